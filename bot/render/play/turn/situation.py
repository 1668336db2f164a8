"""What the turn card says: where the player is, what the space does, what is owed, and what people forget."""

from collections.abc import Iterator
from typing import assert_never

from bot.catalogue.board import Space
from bot.catalogue.load import catalogue
from bot.catalogue.offers import Offer, Roamer, RollOffer, Row
from bot.render.play import words
from bot.render.play.menus import the_place
from bot.render.play.overview import omen_line, shut_line
from bot.render.play.throw_message import fight_reminders
from bot.render.play.throws import Telling
from bot.render.play.turn.controls import CardControls
from bot.render.play.turn.panels import teleport_limits
from bot.render.text import bold, counted, escape, listed
from bot.rules.play.cards.card import with_trait
from bot.rules.play.choices import kinds
from bot.rules.play.dice.throw import Chart, Plain, Throw
from bot.rules.play.fights import fighting
from bot.rules.play.house_rules import Rule
from bot.rules.play.moves import moving
from bot.rules.play.moves.places import CROWN, Place
from bot.rules.play.moves.routes import Move
from bot.rules.play.state import owed
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.reasons import Reasons, in_words
from bot.rules.play.state.scoreboard import TABLE
from bot.rules.play.state.turn import Turn
from bot.rules.play.turns import duties, order, reminders
from bot.rules.play.visits import availability, offers, visiting
from bot.rules.play.visits.sources import Source

_ROLEPLAY = {
    "good": "Being good, you may encounter only an evil character.",
    "evil": "Being evil, you must encounter a character that you land on.",
}
_EXPLAINED = 3  # Of the cards that lie on a space.
_OTHER_THROWS = 6


def situation(card: CardControls, just_said: str = "") -> Iterator[str]:
    """`just_said` is the line of the log above it, which is not repeated."""
    state, turn, duty = card.play_state, card.play_state.turn, card.play_state.waiting
    place = state.place(card.seat)
    yield from (Telling(throw, state.names).line() for throw in reversed(card.other_throws[:_OTHER_THROWS]))
    if duty and not isinstance(duty, Throw):
        yield from _duty(state, duty)
    elif card.throw and not (turn and card.throw.throw is turn.move):
        yield from card.throw.telling.lines()
        yield from _rule_rolled_for(state, card.throw.throw)
        yield card.throw.waits_for()
        yield from fight_reminders(card.throw.throw, state)
    elif turn is None:
        return
    elif place is None:
        start = state.character(turn.seat).start
        yield f"**Where does your figure start?**{f' Its card says: {escape(start)}.' if start else ''}"
    elif place.space is None:
        yield f"**Where on the {place.corner.name if place.corner else ''} board is your figure?**"
    elif card.throw:
        yield from _rolled(state, turn, place, card)
    elif turn.phase == "starting":
        yield from _before_moving(state, turn, place, card)
    elif turn.visit.crossing:
        yield _crossing(state, turn.visit.crossing)
        yield from _ability(state, turn, *state.space_ids(turn.seat))
    else:
        yield from _landed(state, turn, place, just_said)
    for item in (card.ahead or state).scoreboard.owed:
        if isinstance(item, owed.Journey) and item.space == "crown-of-command":
            yield f"👑 {bold(state.names[item.seat])} then goes to the Crown, after which the dead stay dead."
    if turn and not duty:
        yield from _the_end(state, turn.seat)


def in_force(state: PlayState) -> Iterator[str]:
    """What lies on the table for everyone. An Omen is recalled until the move is chosen."""
    if state.omen and state.omen.in_force and state.turn and state.turn.phase in ("starting", "choosing"):
        yield omen_line(state)
    for card in state.pile(TABLE).cards[:_EXPLAINED]:
        yield f"🌐 {bold(card.text)}. {escape(card.facts.effect or '')}".strip()
    if more := state.pile(TABLE).cards[_EXPLAINED:]:
        yield f"🌐 And {counted(len(more), 'more card')} on the **Table**."


def _duty(state: PlayState, duty: owed.Duty) -> Iterator[str]:
    name = bold(state.names[duty.seat])
    match duty:
        case owed.GiveUp():
            dealt_here = duty.what == "spell" and state.sheet(duty.seat).spells_dealt
            how = " Discard it under **My Spells**." if dealt_here else ""
            yield f"{name} must give up {words.BELONGINGS[duty.what]}.{how}"
        case owed.Gain():
            yield f"{name} takes {words.DECKS[duty.deck]}. Which card is it?"
        case owed.PickOne():
            yield f"{name} must choose one."
        case owed.PickVictim(effect=effect):
            fate = f"meets the {words.roamer(effect.summons)}" if effect.summons else "dies" if effect.dies else ""
            yield f"{name} picks who {fate or 'is struck'}."
        case owed.Journey():
            yield f"Where does {name} go?"
            if space := state.space(duty.seat):
                yield escape(space.text)  # It says whether the choice is theirs.
        case owed.MoveRoamer(_, figure, roll):
            stops = ", or to the first character on the way" if figure == "werewolf" and state.night else ""
            start = escape(the_place(state, state.roamers[figure]))
            how = f"**{counted(roll, 'space')}** from {start}{stops}" if roll else "anywhere outside the Inner Region"
            yield f"{words.ICONS[figure]} {name} rolled a 1, so moves the {words.roamer(figure)} {how}."
            if not duties.answers(state, duty):
                yield "I cannot count that out from there. Skip it, and put him right on the **Table**."
        case owed.FaceRoamer(_, figure):
            yield from _reached(state, duty.seat, figure)
        case owed.LastLife():
            yield f"💀 {name} has lost the last life. Record the death, unless a card saves them."
        case owed.Surplus():
            how = ", under **My Spells**" if state.sheet(duty.seat).spells_dealt else ""
            yield f"✨ {name} holds {counted(state.surplus(duty.seat), 'Spell')} too many, and must discard{how}."
        case _:
            assert_never(duty)


def _reached(state: PlayState, seat: int, figure: Roamer) -> Iterator[str]:
    space = catalogue().board.spaces[catalogue().board.figures[figure].card]
    yield f"{words.ICONS[figure]} The {words.roamer(figure)} has come for {bold(state.names[seat])}. {space.text}"
    yield from (_table(offer, alone=True) for offer in space.offers if offer.kind == "roll")


def _rule_rolled_for(state: PlayState, throw: Throw) -> Iterator[str]:
    """Plain dice have no result, and a figure's die is rolled unasked, so the players need the rule beside them."""
    for figure, roamer in catalogue().board.figures.items():
        if isinstance(throw.purpose, Chart) and throw.purpose.space == roamer.card:
            yield from _reached(state, throw.seat, figure)
    if isinstance(throw.purpose, Plain) and throw.purpose.source:
        facts = Source.parse(throw.purpose.source).facts
        yield facts.text if isinstance(facts, Space) else facts.effect or ""


def _before_moving(state: PlayState, turn: Turn, place: Place, controls: CardControls) -> Iterator[str]:
    sheet, others, space = state.sheet(turn.seat), state.standing_on(place, but=turn.seat), state.space(turn.seat)
    company = f", with {listed(escape(state.names[other]) for other in others)}" if others else ""
    yield f"📍 At {escape(the_place(state, place))}{company}."
    yield from _overloaded(state, turn.seat)
    yield from _ability(state, turn, "start", *(["move"] if place.region != "inner" else []))
    for card in sheet.cards_of("Path", *(() if Rule.OBERONS_REALM in state.rules else ("Destiny",))):
        yield f"🌿 {bold(card.name)}: {escape(card.facts.effect or 'see the card.')}"
    match moving.one_space_because(state, turn.seat):
        case "toad":
            yield f"🐸 A Toad for {counted(sheet.toad_turns, 'more turn')}: one space, no die, no abilities, no Spells."
        case "card":
            yield f"The {escape(with_trait(sheet.cards, 'one-space')[0].name)} holds you to one space a turn."
        case "retreat":
            yield "You are retreating to the Plain of Peril, one space a turn."
        case "inner":
            yield "One space a turn, with no die."
    if space and sheet.figure.held_up:
        yield from _space(state, turn, space)
    elif space and place.corner and (space.draw_new or space.draw is None) and space.id != "unknown":
        yield escape(space.text)  # It may change the next move.
    if sheet.figure.enslaved:
        yield f"⛓️ You move only on a roll of {moving.FREES_A_SLAVE} or more."
    instead = {one.choice.how for one in controls.listed if isinstance(one.choice, kinds.GoInstead)}
    if "teleport" in instead:
        yield next(teleport_limits(state, turn.seat))
    if "raft" in instead and with_trait(sheet.cards, "raft"):
        yield "Your Raft serves for this move or not at all."
    yield from (
        f"📜 {escape(card.text)}. {escape(card.facts.effect or '')}".strip() for card in sheet.cards_of("Quest")
    )
    yield from _on_the_way(state, controls)


def _overloaded(state: PlayState, seat: int) -> Iterator[str]:
    if excess := state.load(seat).excess:
        yield f"⚠️ {counted(excess, 'Object')} too many. Ditch some, on your **Sheet**."


def _rolled(state: PlayState, turn: Turn, place: Place, card: CardControls) -> Iterator[str]:
    assert card.throw is not None
    telling, side, here = card.throw.telling, card.throw.throw.sides[0], escape(the_place(state, place))
    roll = f"**{telling.faces(side)}{f' = {side.score}' if len(side.dice) > 1 or side.correction else ''}**"
    if state.sheet(turn.seat).figure.enslaved and not _moves(card):
        yield f"{roll}. ⛓️ You needed {moving.FREES_A_SLAVE} or more, so you stay at {here}."
    else:
        yield f"{roll} from {here}. Where to?"
    yield from telling.rerolls(side)
    if moving.is_natural_one(card.throw.throw) and (figures := order.moved_by_a_one(state)):
        yield f"A 1 also moves {listed(f'the {words.roamer(figure)}' for figure in figures)}, once your turn is over."
    yield from _on_the_way(state, card)
    if any(Place.parse(move.to).region == "city" for move in _moves(card)):
        yield shut_line(state)


def _moves(card: CardControls) -> dict[kinds.Go, Reasons]:
    """Returns the listed moves, each with its warning. A shut shop says that in its own label."""
    return {one.choice: () if one.expected else one.warning for one in card.listed if isinstance(one.choice, kinds.Go)}


def _on_the_way(state: PlayState, card: CardControls) -> Iterator[str]:
    """Says what lies where each move ends. A menu of stops says that in its own options."""
    routes = _moves(card)
    for to in dict.fromkeys(Place.parse(move.to) for move in routes if move.via not in ("stop", "end")):
        there = [escape(awaits)] if (awaits := words.awaiting(state, to)) else []
        there += ["the Harbinger"] if state.roamers.get("harbinger") == to else []
        if there:
            yield f"🃏 {bold(state.name_of(to))}: {', '.join(there)}"
    yield from map(in_words, dict.fromkeys(filter(None, routes.values())))


def _crossing(state: PlayState, move: Move) -> str:
    if move.via == "sentinel":
        strength, goal = catalogue().board.sentinel.value, escape(the_place(state, move.to))
        return f"The Sentinel, Strength {strength}, bars the way to {goal}. Beat or evade him, or stop here."
    return "To open the Portal, roll no more than your Strength or your Craft. Failing costs 1 of it."


def _landed(state: PlayState, turn: Turn, place: Place, just_said: str) -> Iterator[str]:
    seat, pile = turn.seat, state.pile(place.key)
    first, *rest = list(filter(None, _encounter(state, turn, place))) or [""]
    name, lying = escape(state.name_of(place)), words.lying_on(state, place.key, 160)
    yield first if name in just_said else f"📍 **{name}.** {first}".strip()
    yield from rest
    if lying and not just_said.endswith(f" {lying}."):
        yield f"🃏 Here: {lying}."
    if (pile.loot or pile.gold) and turn.meets_space and not turn.visit.to_draw:
        yield in_words(visiting.cannot_take(state, seat))
    explained = [card for card in pile.cards if card.facts.type in ("Stranger", "Place", "Token") and card.facts.effect]
    carried = (card for card in (*pile.loot, *state.sheet(seat).cards) if card.facts.effect and not card.trophy)
    explained += {card.name: card for card in carried if f" {escape(card.name)}" in just_said}.values()
    yield from (f"{bold(card.name)}: {escape(card.facts.effect or '')}" for card in explained[:_EXPLAINED])
    unmet = (card for card in pile.cards if card.number not in turn.visit.fought)
    if turn.meets_space and (reminder := reminders.at_cards(state, seat, unmet, an_event=turn.visit.drew_event)):
        yield f"💡 {reminder}"
    if turn.visit.met == "nothing":
        yield from _company(state, turn, place)
    yield from _overloaded(state, seat)
    if not turn.visit.to_draw:
        yield from _ability(state, turn, "end")


def _encounter(state: PlayState, turn: Turn, place: Place) -> Iterator[str]:
    seat, visit = turn.seat, turn.visit
    if visit.met == "over" and not visiting.steps(state):
        yield "Your turn is over."
        return
    if visit.met == "enough":
        yield "You are retreating, so the space is ignored." if state.sheet(seat).figure.retreating else ""
        return
    if place == CROWN:
        yield _crown(state, turn)
    if state.is_shut(state.space(seat)):
        yield "🚪 It is shut."
    for space in state.spaces_met(place):
        said_by_the_crown = place == CROWN and (
            space is place.space or availability.out_of_place(state, seat, Source.of(space))
        )
        if all(where != space.id for where, _ in visit.taken) and not said_by_the_crown:
            yield from _space(state, turn, space)
        if space.leaves_to:
            yield from (
                f"🌿 {bold(c.name)}: {escape(c.facts.meeting or 'see the card.')}"
                for c in state.sheet(seat).cards_of("Path")
            )
    if turn.may_draw:
        yield _drawing(state, turn, place)
        yield from _ability(state, turn, "draw") if visit.met == "nothing" else ()
    if visit.met == "nothing":
        yield from _ability(state, turn, *state.space_ids(seat))


def _drawing(state: PlayState, turn: Turn, place: Place) -> str:
    harbinger, space, left = state.harbinger_on_landing, state.space(turn.seat), turn.visit.to_draw
    his = harbinger is not None and harbinger.region == place.region
    if not (left and space):
        return "Cards drawn here are the Harbinger's." if his else ""
    more = "more " if left < (space.draw or 0) + space.draw_new else ""
    split = Rule.SPLIT_DECKS in state.rules and place.region in ("outer", "middle") and not his
    deck = f" from the {place.region.capitalize()} deck" if split else ""
    return f"🃏 **Draw {counted(left, more + ('Harbinger card' if his else 'card'))}{deck}.**"


def _crown(state: PlayState, turn: Turn) -> str:
    casts = any(offer.kind == "command-spell" for _, offer in availability.open_offers(state, turn))
    barred = fighting.spell_warnings(state, turn.seat, "Command Spell") if casts else ()
    if state.table.ending and state.ending:
        ending, table = state.table.cards.endings[state.table.ending], state.ending.offers[0].kind == "roll"
        gist = "" if table or state.has_played_out_ending(turn.seat) else ending.gist or ""  # A table is shown whole.
        out_of_place = (
            availability.out_of_place(state, turn.seat, Source.of(state.ending)) if state.ending.only_alone else ()
        )
        why_not = in_words(barred or out_of_place)
        return " ".join(filter(None, [f"👑 Follow the card, {bold(ending.name)}.", escape(gist), escape(why_not)]))
    if casts and not barred:
        needs = offers.command_spell_needs(state)
        return f"👑 Alone here, you must cast the Command Spell. On {needs} to 6, everyone else loses a life."
    return escape(in_words(barred))


def _the_end(state: PlayState, seat: int) -> Iterator[str]:
    if state.has_won(seat):
        why = "The first to the Crown wins" if state.others(seat) else "You are the last one left, and hold the Crown"
        yield f"🏆 **{why}.**"
    elif state.has_played_out_ending(seat):
        yield "👑 **That looks like a win.** If the card asks for no more, finish the game."
    elif not state.others(seat):
        task = "complete the ending" if state.table.ending or state.table.face_down else "reach the Crown"
        yield f"You are the last one left, but must still {task}."
    if state.omens_ran_out:
        yield "🔮 **The Omens have run out, so everybody loses.** Finish the game with no winner."


def _company(state: PlayState, turn: Turn, place: Place) -> Iterator[str]:
    if not (others := state.company(turn.seat)):
        return
    names, them = listed(bold(state.names[other]) for other in others), "one of them" if others[1:] else "them"
    if place != CROWN:
        yield f"👥 Also here: {names}. Encounter {them} or the space, not both."
    elif state.table.ending:
        yield f"👥 Also here: {names}. You encounter {them} only if the card says so."
    else:
        yield f"👥 Also here: {names}. You must encounter {them}."
    alignment = state.sheet(turn.seat).alignment
    if Rule.ROLEPLAYED_ALIGNMENT in state.rules and place != CROWN and alignment in _ROLEPLAY:
        yield _ROLEPLAY[alignment]
    yield from _ability(state, turn, "meet")


def _space(state: PlayState, turn: Turn, space: Space) -> Iterator[str]:
    sheet = state.sheet(turn.seat)
    open_: list[Offer] = [offer for where, offer in availability.open_offers(state, turn) if where.facts is space]
    by_alignment = [text for side, text in space.by_alignment.items() if sheet.alignment in (None, side)]
    yield " ".join(filter(None, [escape(space.text), *by_alignment]))
    if sheet.figure.foe_value:
        yield f"Yours is still a **{sheet.figure.foe_value}**."
    if state.healing_forbidden and any(offer.kind == "heal" for offer in open_):
        yield "⚠️ Under this ending nobody regains a life."
    yield from (
        _table(offer, alone=len(open_) == 1 or offer.compulsory)
        for offer in open_
        if offer.kind == "roll" and not offer.rows[0].effect.foes_to_face
    )
    sparing = {card for offer in open_ for card in offer.spared_by}
    for name in dict.fromkeys(card.name for card in sheet.cards if card.id in sparing):
        yield f"💡 With your {name}, you may skip that."


def _table(offer: RollOffer, *, alone: bool) -> str:
    def span(row: Row) -> str:
        if offer.minus and row is offer.rows[-1]:
            return f"{row.low}+"
        return f"{row.low}–{row.high}" if row.high > row.low else str(row.low)

    heading = (
        f"You {'must' if offer.compulsory else 'may'} roll" if alone else offer.label.removeprefix("Roll for the ")
    )
    return f"{heading}: " + " · ".join(f"**{span(row)}:** {row.text}" for row in offer.rows)


def _ability(state: PlayState, turn: Turn, *steps: str) -> Iterator[str]:
    return (f"💡 {reminder}" for step in steps if (reminder := reminders.in_turn(state, turn.seat, step)))
