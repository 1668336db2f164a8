"""Writes the text of a turn's message: where the player is, what the space does, and what to do next."""

from collections.abc import Iterator
from typing import assert_never

from bot.catalogue.board import Space
from bot.catalogue.load import catalogue
from bot.catalogue.offers import Roamer, RollOffer, Row
from bot.render.play import words
from bot.render.play.menus import offered, the_place
from bot.render.play.overview import omen_line, shut_line
from bot.render.play.throws import ThrowText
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
    "good": "Your alignment is good, so you may encounter a character only if they are evil.",
    "evil": "Your alignment is evil, so you must encounter a character that you land on.",
}
_MOST_EXPLAINED, _MOST_THROWS = 3, 6


def situation(card: CardControls, just_said: str = "") -> Iterator[str]:
    """Yields a turn's text. `just_said` is the log line shown above that text, so the text avoids repeating it."""
    state, turn, duty = card.state, card.state.turn, card.state.waiting
    place = state.place(card.seat)
    yield from (ThrowText(throw, state.names).line() for throw in reversed(card.other_throws[:_MOST_THROWS]))
    if duty and not isinstance(duty, Throw):
        yield from _duty(state, duty)
    elif card.throw and not (turn and card.throw.throw is turn.move):
        yield from card.throw.wording.lines()
        yield from _rule_rolled_for(state, card.throw.throw)
        yield from card.throw.prompts()
    elif turn is None:
        return
    elif place is None:
        start = state.character(turn.seat).start
        yield f"**Where does your figure start?**{f' Its card says: {escape(start)}.' if start else ''}"
    elif place.space is None:
        yield f"**Where on the {place.corner.name if place.corner else ''} board is your figure?**"
    elif card.throw:
        yield from _TurnLines(card, turn, place).after_rolling(card.throw.throw)
    elif turn.phase == "starting":
        yield from _TurnLines(card, turn, place).before_moving()
    elif turn.visit.crossing:
        yield from _TurnLines(card, turn, place).crossing(turn.visit.crossing)
    else:
        yield from _TurnLines(card, turn, place).after_landing(just_said)
    for item in (card.ahead or state).scoreboard.owed:
        if isinstance(item, owed.Journey) and item.space == "crown-of-command":
            yield f"👑 {bold(state.names[item.seat])} is about to reach the Crown. After that, whoever dies is out."
    if turn and not duty:
        yield from _the_end(state, turn.seat)


def in_force(state: PlayState) -> Iterator[str]:
    if state.omen and state.omen.in_force and state.turn and state.turn.phase in ("starting", "choosing"):
        yield omen_line(state)
    for card in state.pile(TABLE).cards[:_MOST_EXPLAINED]:
        yield f"🌐 {bold(card.text)}. {escape(card.facts.effect or '')}".strip()
    if more := state.pile(TABLE).cards[_MOST_EXPLAINED:]:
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
        case owed.PickOne(effects=effects):
            yield f"{name} may buy any of these, one at a time." if effects[-1].shop else f"{name} must choose one."
        case owed.PickVictim(effect=effect):
            fate = f"meets the {words.roamer(effect.summons)}" if effect.summons else "dies" if effect.dies else ""
            yield f"{name} picks who {fate or 'is struck'}."
        case owed.Journey():
            yield f"Where does {name} go?"
            if space := state.space(duty.seat):
                yield escape(space.text)  # The space's text is shown because it says who picks the destination.
        case owed.MoveRoamer(_, figure, roll):
            stops = ", or to the first character on the way" if figure == "werewolf" and state.night else ""
            start = escape(the_place(state, state.roamers[figure]))
            how = f"**{counted(roll, 'space')}** from {start}{stops}" if roll else "anywhere outside the Inner Region"
            yield f"{words.ICONS[figure]} {name} rolled a 1, and so must move the {words.roamer(figure)} {how}."
            if not duties.answers(state, duty):
                yield "I cannot work out that move. Press **Skip**, and then press **Table** to move the figure."
        case owed.FaceRoamer(_, figure):
            yield from _reached(state, duty.seat, figure)
        case owed.LastLife():
            yield f"💀 {name} has lost their last life. Record the death, unless a card saves them."
        case owed.Surplus():
            how = " Press **My Spells** to do so." if state.sheet(duty.seat).spells_dealt else ""
            yield f"✨ {name} holds {counted(state.surplus(duty.seat), 'Spell')} too many, and must discard.{how}"
        case _:
            assert_never(duty)


def _reached(state: PlayState, seat: int, figure: Roamer) -> Iterator[str]:
    space = catalogue().board.spaces[catalogue().board.figures[figure].card]
    yield f"{words.ICONS[figure]} The {words.roamer(figure)} has come for {bold(state.names[seat])}. {space.text}"
    yield from (_table(offer, alone=True) for offer in space.offers if offer.kind == "roll")


def _rule_rolled_for(state: PlayState, throw: Throw) -> Iterator[str]:
    """Quotes the rule that called for this roll, because the dice alone would not tell the players what happens."""
    for figure, roamer in catalogue().board.figures.items():
        if isinstance(throw.purpose, Chart) and throw.purpose.space == roamer.card and throw.has_outcome:
            yield from _reached(state, throw.seat, figure)
    if isinstance(throw.purpose, Plain) and throw.purpose.source:
        facts = Source.parse(throw.purpose.source).facts
        yield facts.text if isinstance(facts, Space) else facts.effect or ""


class _TurnLines:
    def __init__(self, card: CardControls, turn: Turn, place: Place) -> None:
        self.card, self.state, self.turn, self.seat, self.place = card, card.state, turn, turn.seat, place
        self.sheet, self.space = card.state.sheet(turn.seat), card.state.space(turn.seat)
        self.here = escape(the_place(card.state, place))
        self.moves = offered(card.listed, kinds.Go)

    def before_moving(self) -> Iterator[str]:
        state, sheet, space = self.state, self.sheet, self.space
        others = listed(escape(state.names[other]) for other in state.standing_on(self.place, but=self.seat))
        yield f"📍 At {self.here}, with {others}." if others else f"📍 At {self.here}."
        yield from self._overloaded()
        yield from self._abilities("start", *(["move"] if self.place.region != "inner" else []))
        for card in reminders.at_the_start(state, self.seat):
            icon = "💡" if card.facts.each_turn else "🌿"
            yield f"{icon} {bold(card.name)}: {escape(card.facts.effect or 'see the card.')}"
        match moving.one_space_because(state, self.seat):
            case "toad":
                turns = counted(sheet.toad_turns, "more turn")
                yield f"🐸 You are a Toad for {turns}. You move one space, with no die, and use no abilities or Spells."
            case "card":
                yield f"The {escape(with_trait(sheet.cards, 'one-space')[0].name)} limits you to one space a turn."
            case "retreat":
                yield "You are retreating to the Plain of Peril, one space a turn."
            case "inner":
                yield "Here you move one space a turn, with no die."
        if space and sheet.figure.held_up:
            yield from self._rules_of(space)
        elif space and self.place.corner and (space.draw_new or space.draw is None) and space.id != "unknown":
            yield escape(space.text)  # The space's rules are shown because they can affect the next move.
        if sheet.figure.enslaved:
            yield f"⛓️ You are enslaved, so you move only on a roll of {moving.FREES_A_SLAVE} or more."
        if offered(self.card.listed, kinds.GoInstead, how="teleport"):
            yield next(teleport_limits(state, self.seat))
        if offered(self.card.listed, kinds.GoInstead, how="raft") and with_trait(sheet.cards, "raft"):
            yield "You can use your Raft only on this turn."
        for quest in sheet.cards_of("Quest"):
            yield f"📜 {escape(quest.text)}. {escape(quest.facts.effect or '')}".strip()
        yield from self._destinations()

    def after_rolling(self, throw: Throw) -> Iterator[str]:
        wording, side = ThrowText(throw, self.state.names), throw.sides[0]
        roll = f"**{wording.faces(side)}{f' = {side.score}' if len(side.dice) > 1 or side.correction else ''}**"
        held = f"{roll}. ⛓️ You needed {moving.FREES_A_SLAVE} or more, so you stay at {self.here}."
        yield held if self.sheet.figure.enslaved and not self.moves else f"{roll} from {self.here}. Where to?"
        yield from wording.rerolls(side)
        if moving.is_natural_one(throw) and (figures := order.moved_by_a_one(self.state)):
            yield f"You rolled a 1, so move {listed(f'the {words.roamer(one)}' for one in figures)} after this turn."
        yield from self._destinations()
        if any(Place.parse(move.to).region == "city" for move in self.moves):
            yield shut_line(self.state)

    def _destinations(self) -> Iterator[str]:
        for to in dict.fromkeys(Place.parse(move.to) for move in self.moves if move.via not in ("stop", "end")):
            there = [escape(awaits)] if (awaits := words.awaiting(self.state, to)) else []
            there += ["the Harbinger"] if self.state.roamers.get("harbinger") == to else []
            if there:
                yield f"🃏 {bold(self.state.name_of(to))}: {', '.join(there)}"
        forbidden = (one for one in self.card.listed if isinstance(one.choice, kinds.Go) and not one.is_prominent)
        yield from map(in_words, dict.fromkeys(one.warning for one in forbidden))

    def crossing(self, move: Move) -> Iterator[str]:
        if move.via == "sentinel":
            strength, goal = catalogue().board.sentinel.value, escape(the_place(self.state, move.to))
            yield f"The Sentinel (Strength {strength}) bars the way to {goal}. Beat or evade him, or stop here."
        else:
            yield "To open the Portal, roll your Strength or Craft or less. If you fail, you lose 1 of that stat."
        yield from self._abilities(*self.state.space_ids(self.seat))

    def after_landing(self, just_said: str) -> Iterator[str]:
        state, turn, visit, pile = self.state, self.turn, self.turn.visit, self.state.pile(self.place.key)
        first, *rest = list(filter(None, self._encounter())) or [""]
        name, lying = escape(state.name_of(self.place)), words.lying_on(state, self.place.key, 160)
        yield first if name in just_said else f"📍 **{name}.** {first}".strip()
        yield from rest
        if lying and not just_said.endswith(f" {lying}."):
            yield f"🃏 Here: {lying}."
        if (pile.loot or pile.gold) and turn.meets_space and not visit.to_draw:
            yield in_words(visiting.cannot_take(state, self.seat))
        explained = [one for one in pile.cards if one.facts.type in ("Stranger", "Place", "Token") and one.facts.effect]
        carried = (card for card in (*pile.loot, *self.sheet.cards) if card.facts.effect and not card.trophy)
        explained += {card.name: card for card in carried if f" {escape(card.name)}" in just_said}.values()
        yield from (f"{bold(card.name)}: {escape(card.facts.effect or '')}" for card in explained[:_MOST_EXPLAINED])
        unmet = (card for card in pile.cards if card.number not in visit.fought)
        if turn.meets_space and (reminder := reminders.at_cards(state, self.seat, unmet, an_event=visit.drew_event)):
            yield f"💡 {reminder}"
        if visit.met == "nothing" and (others := state.company(self.seat)):
            yield from self._company(others)
        yield from self._overloaded()
        if not visit.to_draw:
            yield from self._abilities("end")

    def _encounter(self) -> Iterator[str]:
        state, visit, on_the_crown = self.state, self.turn.visit, self.place == CROWN
        if visit.met == "over" and not visiting.steps(state):
            yield "Your turn is over."
            return
        if visit.met == "enough":
            yield "You are retreating, so you ignore this space." if self.sheet.figure.retreating else ""
            return
        if on_the_crown:
            yield self._crown()
        if state.is_shut(self.space):
            yield "🚪 It is shut."
        for space in state.spaces_met(self.place):
            said_already = on_the_crown and (space is self.place.space or self._out_of_place(space))
            if all(where != space.id for where, _ in visit.taken) and not said_already:
                yield from self._rules_of(space)
            for path in self.sheet.cards_of("Path") if space.leaves_to else ():
                yield f"🌿 {bold(path.name)}: {escape(path.facts.meeting or 'see the card.')}"
        if self.turn.may_draw:
            yield self._drawing()
        if visit.met == "nothing":
            yield from self._abilities(*(["draw"] if self.turn.may_draw else []), *state.space_ids(self.seat))

    def _out_of_place(self, space: Space) -> Reasons:
        return availability.out_of_place(self.state, self.seat, Source.of(space))

    def _drawing(self) -> str:
        harbinger, region, left = self.state.harbinger_on_landing, self.place.region, self.turn.visit.to_draw
        his = harbinger is not None and harbinger.region == region
        if not (left and self.space):
            return "Any card that you draw here comes from the Harbinger deck." if his else ""
        more = "more " if left < (self.space.draw or 0) + self.space.draw_new else ""
        split = Rule.SPLIT_DECKS in self.state.rules and region in ("outer", "middle") and not his
        deck = f" from the {region.capitalize()} deck" if split else ""
        return f"🃏 **Draw {counted(left, more + ('Harbinger card' if his else 'card'))}{deck}.**"

    def _crown(self) -> str:
        state = self.state
        casts = any(offer.kind == "command-spell" for _, offer in availability.open_offers(state, self.turn))
        barred = fighting.spell_warnings(state, self.seat, "Command Spell") if casts else ()
        if state.table.ending and state.ending:
            ending, shows_a_table = state.table.cards.endings[state.table.ending], state.ending.offers[0].kind == "roll"
            gist = "" if shows_a_table or state.has_played_out_ending(self.seat) else ending.gist or ""
            why_not = in_words(barred or (self._out_of_place(state.ending) if state.ending.only_alone else ()))
            return " ".join(filter(None, [f"👑 Follow the card, {bold(ending.name)}.", escape(gist), escape(why_not)]))
        if casts and not barred:
            needs = offers.command_spell_needs(state)
            return f"👑 You must cast the Command Spell. If you roll {needs} to 6, everyone else loses a life."
        return escape(in_words(barred))

    def _company(self, others: list[int]) -> Iterator[str]:
        names, them = listed(bold(self.state.names[other]) for other in others), "one of them" if others[1:] else "them"
        if self.place != CROWN:
            yield f"👥 Also here: {names}. Encounter {them} or the space, not both."
            if Rule.ROLEPLAYED_ALIGNMENT in self.state.rules and self.sheet.alignment in _ROLEPLAY:
                yield _ROLEPLAY[self.sheet.alignment]
        elif self.state.table.ending:
            yield f"👥 Also here: {names}. You encounter {them} only if the ending's card says so."
        else:
            yield f"👥 Also here: {names}. You must encounter {them}."
        yield from self._abilities("meet")

    def _rules_of(self, space: Space) -> Iterator[str]:
        state, sheet = self.state, self.sheet
        on_offer = [offer for where, offer in availability.open_offers(state, self.turn) if where.facts is space]
        by_alignment = [text for side, text in space.by_alignment.items() if sheet.alignment in (None, side)]
        yield " ".join(filter(None, [escape(space.text), *by_alignment]))
        if sheet.figure.foe_value:
            yield f"You face the same creature as last time. Its Strength is still **{sheet.figure.foe_value}**."
        if state.healing_forbidden and any(offer.kind == "heal" for offer in on_offer):
            yield "⚠️ With this game's ending, nobody regains a life."
        for offer in on_offer:
            if offer.kind == "roll" and not offer.rows[0].effect.foes_to_face:
                yield _table(offer, alone=len(on_offer) == 1 or offer.compulsory)
        sparing = {card for offer in on_offer for card in offer.spared_by}
        for name in dict.fromkeys(card.name for card in sheet.cards if card.id in sparing):
            yield f"💡 With your {name}, you may ignore this space's danger."

    def _overloaded(self) -> Iterator[str]:
        if excess := self.state.load(self.seat).excess:
            yield f"⚠️ You carry {counted(excess, 'Object')} too many. Open your **Sheet** to ditch some."

    def _abilities(self, *steps: str) -> Iterator[str]:
        return (f"💡 {reminder}" for step in steps if (reminder := reminders.in_turn(self.state, self.seat, step)))


def _the_end(state: PlayState, seat: int) -> Iterator[str]:
    if state.has_won(seat):
        why = "The first to the Crown wins" if state.others(seat) else "You are the last one left, and hold the Crown"
        yield f"🏆 **{why}.**"
    elif state.has_played_out_ending(seat):
        yield "👑 **That looks like a win.** If the ending card asks for nothing more, finish the game."
    elif not state.others(seat):
        task = "complete the ending" if state.table.ending or state.table.face_down else "reach the Crown"
        yield f"You are the last one left, but must still {task}."
    if state.omens_ran_out:
        yield "🔮 **The Omens have run out, so everybody loses.** Finish the game with no winner."


def _table(offer: RollOffer, *, alone: bool) -> str:
    def span(row: Row) -> str:
        if offer.minus and row is offer.rows[-1]:
            return f"{row.low}+"
        return f"{row.low}–{row.high}" if row.high > row.low else str(row.low)

    verb = "must" if offer.compulsory else "may"
    heading = f"You {verb} roll" if alone else offer.label.removeprefix("Roll for the ")
    return f"{heading}: " + " · ".join(f"**{span(row)}:** {row.text}" for row in offer.rows)
