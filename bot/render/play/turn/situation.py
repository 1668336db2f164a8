"""What the turn card says: where the player is, what the space does, and what people forget."""

from collections.abc import Iterable, Iterator

from bot.catalogue.board import Offer, RollOffer, Row, Space
from bot.catalogue.load import catalogue
from bot.render.play.menus import the_place
from bot.render.play.throw_buttons import fate_line
from bot.render.play.throws import Telling
from bot.render.text import bold, counted, escape, listed, some_of
from bot.rules.game.views import PublicView
from bot.rules.play.dice.throws import Throw, command_spell_target
from bot.rules.play.state.events import Roamer
from bot.rules.play.party import Party
from bot.rules.play.sheets.things import cards_held
from bot.rules.play.turns import moving, order, spaces
from bot.rules.play.turns.movement import Place, landmark
from bot.rules.play.turns.turn import Turn

_OBSTACLES: dict[moving.Obstacle, str] = {
    "quest": "The Portal cannot be tried with a quest unfinished.",
    "no-talisman": "The Valley of Fire needs a Talisman, and the sheet has none.",
    "held-up": "You must pass this space to go on, or else retreat. If you have passed it, use **Other move…**.",
}
_ROAMERS: dict[Roamer, str] = {"reaper": "the Grim Reaper", "werewolf": "the Werewolf"}
_ROLEPLAY = {
    "good": "Being good, you may encounter only an evil character.",
    "evil": "Being evil, you must encounter a character that you land on.",
}


def situation(view: PublicView, party: Party, turn: Turn) -> Iterator[str]:
    place = party.place(turn.seat)
    if place is None:
        start = party.character(turn.seat).start
        yield f"**Where does your figure start?**{f' Its card says: {escape(start)}.' if start else ''}"
    elif turn.move_throw:
        yield from _rolled(view, party, turn, place, turn.move_throw)
    elif turn.throw:
        telling = Telling(turn.throw, view.names)
        yield from telling.lines()
        if turn.throw.is_fight:
            yield from _ability(party, turn, "fight")
        if turn.throw.between_characters:
            yield fate_line(telling)
    elif not turn.moved:
        yield from _before_moving(view, party, turn, place)
    elif turn.crossing:
        yield _crossing(turn.crossing.via, turn.crossing.to)
        yield from _ability(party, turn, place.space.id if place.space else "")
    else:
        yield from _landed(view, party, turn, place)
    if turn.owes_follower:
        yield "Choose the Follower that you lose."
    if spaces.has_won(party, turn.seat):
        alone = len(party.table.characters) == 1
        yield "🏆 **You are the last one left.**" if alone else "🏆 **The first to the Crown wins.**"
    for seat in party.lifeless():
        yield f"💀 {bold(view.name(seat))} has lost the last life. Unless a card saves them, record the death."


def teleport_limits(party: Party) -> Iterator[str]:
    if "no-inner-teleport" in party.rules:
        yield "⚠️ By Hammock's rule, a teleport into the Inner Region ends on the Portal of Power."
    if party.table.ending or party.table.face_down:
        yield "⚠️ Teleporting to the Crown without the cards that its ending needs ends on the Portal of Power."


def _before_moving(view: PublicView, party: Party, turn: Turn, place: Place) -> Iterator[str]:
    sheet, others = party.sheet(turn.seat), party.standing_on(place, but=turn.seat)
    company = f", with {listed(escape(view.name(other)) for other in others)}" if others and place.space else ""
    yield f"📍 {'At' if place.space else 'In'} {_where(place)}{company}."
    yield from _ability(party, turn, "start")
    if place.region != "inner":
        yield from _ability(party, turn, "move")
    if sheet.toad_turns:
        yield f"🐸 A Toad for {counted(sheet.toad_turns, 'more turn')}: one space, no die, no abilities, no Spells."
    elif "poltergeist" in cards_held(sheet.things):
        yield "The Poltergeist holds you to one space a turn, until you cross the river."
    elif sheet.figure.retreating:
        yield "You are retreating to the Plain of Peril, one space a turn."
    elif place.region == "inner":
        yield "One space a turn, with no die."
    if sheet.figure.held_up and place.space:
        yield from _space(party, turn, place.space)
    if sheet.figure.enslaved:
        yield f"⛓️ Enslaved: you move only on a roll of {moving.FREES_A_SLAVE} or more."
    if "raft" in cards_held(sheet.things):
        yield "Your Raft serves for this move or not at all."
    yield from _quest(party, turn)
    yield from _obstacles(party, turn)
    if unplaced := [bold(view.name(seat)) for seat in party.table.characters if party.place(seat) is None]:
        yield f"{listed(unplaced)}: say where your figure starts, on your **Sheet**."


def _rolled(view: PublicView, party: Party, turn: Turn, place: Place, throw: Throw) -> Iterator[str]:
    telling, side = Telling(throw, view.names), throw.sides[0]
    total = f" = {side.score}" if len(side.dice) > 1 else ""
    roll = f"**{telling.faces(side)}{total}**"
    if party.sheet(turn.seat).figure.enslaved and side.score < moving.FREES_A_SLAVE:
        yield f"{roll}. ⛓️ You needed {moving.FREES_A_SLAVE} or more, so you stay enslaved at {_where(place)}."
    elif place.space:
        yield f"{roll} from {_where(place)}. Where to?"
    else:
        yield f"{roll} in {_where(place)}. Move your figure there. Does it come out?"
    yield from telling.rerolls(side)
    if moving.is_natural_one(throw) and (figures := order.roamers(party)):
        yield f"A 1 also moves {listed(_ROAMERS[figure] for figure in figures)}, once your turn is over."
    yield from _ability(party, turn, "move")
    yield from _obstacles(party, turn)
    if place.region == "city" or any(move.to.region == "city" for move in moving.routes(party, turn)):
        yield from _shut_shops(party)


def _crossing(via: str, to: Place) -> str:
    if via == "sentinel":
        strength = catalogue().board.sentinel.value
        return f"The Sentinel, Strength {strength}, bars the way to {the_place(to)}. Beat or evade him, or stop here."
    return "To open the Portal, roll no more than your Strength or your Craft. Failing costs 1 of it."


def _landed(view: PublicView, party: Party, turn: Turn, place: Place) -> Iterator[str]:
    seat = turn.seat
    first, *rest = list(filter(None, _encounter(party, turn, place))) or [""]
    yield f"📍 **{place.name}.** {first}".strip()
    yield from rest
    if spaces.may_meet(turn):
        yield from _company(view, party, turn, place)
    for character, piles in party.piles_at(place).items():
        gold, things = sum(pile.gold for pile in piles), [escape(name) for pile in piles for name in pile.things]
        left = some_of([*([f"{gold} gold"] if gold else []), *things], 120)
        owner = escape(party.table.cards.characters[character].name)
        yield f"🎒 Left {'here' if place.space else 'on this board'} ({owner}): {left}."
    if excess := party.load(seat).excess:
        yield f"⚠️ {counted(excess, 'Object')} too many. Drop some from your **Sheet**."
    yield from _quest(party, turn)
    yield from _ability(party, turn, "end")


def _encounter(party: Party, turn: Turn, place: Place) -> Iterator[str]:
    sheet, space = party.sheet(turn.seat), place.space
    if turn.space_closed:
        yield "You are retreating, so the space is ignored." if sheet.figure.retreating else ""
    elif space is None:
        yield "Follow your space on that board."
        if place.region == "city":
            yield from _shut_shops(party)
        yield _on_an_event(party, turn)
    elif place == moving.CROWN:
        yield _crown(party, turn)
    elif not turn.fought:
        if turn.visited is None:
            yield from _space(party, turn, space)
        if space.draw:
            yield f"🃏 **Draw {counted(space.draw, 'card')}**, less any already here."
            yield _on_an_event(party, turn)
            yield from _ability(party, turn, "draw")
        if turn.visited is None:
            yield from _ability(party, turn, space.id)


def _crown(party: Party, turn: Turn) -> str:
    if party.table.ending:
        ending = party.table.cards.endings[party.table.ending]
        return f"👑 Follow the card, {bold(ending.name)}. {escape(ending.gist or '')}".strip()
    if spaces.offers(party, turn):
        needs = command_spell_target(party.rules, len(party.table.turn_order))
        return f"👑 Alone here, you must cast the Command Spell. On {needs} to 6, everyone else loses a life."
    return "🐸 A Toad cannot cast the Command Spell." if party.sheet(turn.seat).toad_turns else ""


def _company(view: PublicView, party: Party, turn: Turn, place: Place) -> Iterator[str]:
    if not (others := spaces.company(party, turn.seat)):
        return
    names, them = listed(bold(view.name(other)) for other in others), "one of them" if others[1:] else "them"
    if place.space is None:
        yield f"👥 Also on this board: {names}."
    elif place != moving.CROWN:
        yield f"👥 Also here: {names}. Encounter {them} or the space, not both."
    elif party.table.ending:
        yield f"👥 Also here: {names}. You encounter {them} only if the card says so."
    else:
        yield f"👥 Also here: {names}. You must encounter {them}."
    alignment = party.sheet(turn.seat).alignment
    if "roleplayed-alignment" in party.rules and place != moving.CROWN and alignment in _ROLEPLAY:
        yield _ROLEPLAY[alignment]
    yield from _ability(party, turn, "meet")


def _space(party: Party, turn: Turn, space: Space) -> Iterator[str]:
    sheet, offers = party.sheet(turn.seat), spaces.offers(party, turn)
    by_alignment = [text for side, text in space.by_alignment.items() if sheet.alignment in (None, side)]
    yield " ".join(filter(None, [space.text, *by_alignment]))
    if sheet.figure.trial and space.id == "werewolf-den":
        yield f"Yours is still a **{sheet.figure.trial}**."
    yield from (_table(offer, alone=len(offers) == 1) for offer in offers if offer.kind == "roll")
    yield from _spared(space.offers if party.scoreboard.counters_on_table else offers, cards_held(sheet.things))


def _table(offer: RollOffer, *, alone: bool) -> str:
    def span(row: Row) -> str:
        if offer.minus and row is offer.rows[-1]:
            return f"{row.low}+"
        return f"{row.low}–{row.high}" if row.high > row.low else str(row.low)

    must = "must" if offer.compulsory else "may"
    heading = f"You {must} roll" if alone else offer.label.removeprefix("Roll for the ")
    return f"{heading}: " + " · ".join(f"**{span(row)}** {row.text}" for row in offer.rows)


def _spared(offers: Iterable[Offer], held: set[str]) -> Iterator[str]:
    for card in dict.fromkeys(card for offer in offers for card in offer.spared_by if card in held):
        yield f"💡 With your {catalogue().adventure_cards[card].name}, you may skip that."


def _on_an_event(party: Party, turn: Turn) -> str:
    effects = []
    if party.night == turn.night:
        effects.append(f"flips to {'Day' if party.night else 'Night'}")
    if "harbinger" in party.table.in_play:
        effects.append("brings the Harbinger to your space")
    return f"An Event {listed(effects)}." if effects else ""


def _shut_shops(party: Party) -> Iterator[str]:
    if shut := party.shut_shops():
        yield f"🚪 Shut in the City: {listed(shut)}."


def _quest(party: Party, turn: Turn) -> Iterator[str]:
    if quest := party.sheet(turn.seat).figure.quest:
        yield f"📜 Your quest: {quest}."


def _obstacles(party: Party, turn: Turn) -> Iterable[str]:
    return dict.fromkeys(_OBSTACLES[obstacle] for obstacle in moving.routes(party, turn).values() if obstacle)


def _where(place: Place) -> str:
    return f"{the_place(place)} {landmark(place)}".strip()


def _ability(party: Party, turn: Turn, *steps: str) -> Iterator[str]:
    reminders = party.abilities(turn.seat).reminders
    return (f"💡 {reminders[step]}" for step in steps if step in reminders)
