"""What the turn card says: where the player is, what the space does, and what people forget."""

from collections.abc import Iterator

from bot.catalogue.board import Offer, RollOffer, Space
from bot.catalogue.load import catalogue
from bot.render.play.menus import the_place
from bot.render.play.throw_buttons import fate_line
from bot.render.play.throws import Telling
from bot.render.text import bold, counted, escape, listed, some_of
from bot.rules.game.views import PublicView
from bot.rules.play.party import Party
from bot.rules.play.sheets.things import cards_held
from bot.rules.play.turns import moving, spaces
from bot.rules.play.turns.movement import Place, landmark
from bot.rules.play.turns.turn import Turn

_OBSTACLES: dict[moving.Obstacle, str] = {
    "quest": "The Portal cannot be tried with a quest unfinished.",
    "no-talisman": "The Valley of Fire needs a Talisman, and the sheet has none.",
    "held-up": "You must pass this space before you go on, or else retreat.",
}
_ROLEPLAY = {
    "good": "Being good, you may encounter only an evil character.",
    "evil": "Being evil, you must encounter one.",
}


def situation(view: PublicView, party: Party, turn: Turn) -> Iterator[str]:
    place = party.place(turn.seat)
    if place is None:
        start = party.character(turn.seat).start
        yield f"**Where does your figure start?**{f' Its card says: {escape(start)}.' if start else ''}"
    elif turn.throw and turn.throw.kind != "move":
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
    for seat in party.lifeless():
        yield f"💀 {bold(view.name(seat))} has lost the last life. Unless a card saves them, record the death."


def teleport_limits(party: Party) -> Iterator[str]:
    if "no-inner-teleport" in party.rules:
        yield "⚠️ By Hammock's rule, a teleport into the Inner Region ends on the Portal of Power."
    if party.table.ending or party.table.face_down:
        yield "⚠️ Teleporting to the Crown without the cards that its ending needs ends on the Portal of Power."


def _before_moving(view: PublicView, party: Party, turn: Turn, place: Place) -> Iterator[str]:
    sheet, where = party.sheet(turn.seat), f"{the_place(place)} {landmark(place)}".strip()
    if throw := turn.throw:
        telling, side = Telling(throw, view.names), throw.sides[0]
        total = f" = {side.score}" if len(side.dice) > 1 else ""
        yield f"**{telling.faces(side)}{total}** from {where}. Where to?"
        yield from telling.rerolls(side)
        if moving.is_natural_one(throw) and (figures := _figures_moved_by_a_one(party)):
            yield f"A 1 also moves {figures}, once your turn is over."
        yield from _ability(party, turn, "move")
    else:
        yield f"📍 At {where}{_others_here(view, party, turn.seat)}."
        yield from _ability(party, turn, "start", "move")
        if sheet.toad_turns:
            yield f"🐸 A Toad for {counted(sheet.toad_turns, 'more turn')}: one space, no die, no abilities, no Spells."
        elif "poltergeist" in cards_held(sheet.things):
            yield "The Poltergeist holds you to one space a turn, until you cross the river."
        elif place.region == "inner":
            yield (
                "One space a turn, with no die."
                + " You are retreating to the Plain of Peril." * sheet.figure.retreating
            )
        if sheet.figure.quest:
            yield f"📜 Your quest: {sheet.figure.quest}."
    if sheet.figure.enslaved:
        yield f"⛓️ Enslaved: you move only on a roll of {moving.FREES_A_SLAVE} or more."
    yield from dict.fromkeys(_OBSTACLES[obstacle] for obstacle in moving.routes(party, turn).values() if obstacle)


def _crossing(via: str, to: Place) -> str:
    if via == "sentinel":
        strength = catalogue().board.sentinel.value
        return f"The Sentinel, Strength {strength}, bars the way to {the_place(to)}. Beat or evade him, or stop here."
    return "To open the Portal, roll no more than your Strength or your Craft. Failing costs 1 of it."


def _landed(view: PublicView, party: Party, turn: Turn, place: Place) -> Iterator[str]:
    seat, space = turn.seat, place.space
    if turn.owes_follower:
        yield "Choose the Follower that you lose."
    if turn.space_closed:
        if party.sheet(seat).figure.retreating:
            yield "You are retreating, so the space is ignored."
        return
    if place == moving.CROWN and party.table.ending:
        ending = party.table.cards.endings[party.table.ending]
        yield f"👑 Follow the card, {bold(ending.name)}. {escape(ending.gist or '')}".strip()
    elif space is None:
        yield f"Follow your space on {the_place(place)}. When you come out, say where with **Other move…**."
    elif turn.visited is None and not turn.fought:
        yield from _space(party, turn, space)
    if place.region == "city" and (shut := party.shut_shops()):
        yield f"🚪 Shut: {listed(shut)}."
    if others := spaces.company(party, seat):
        rule = "You must encounter one." if place == moving.CROWN else "Encounter one of them or the space, not both."
        if len(others) == 1:
            rule = rule.replace("one of them", "them").replace("one.", "them.")
        roleplay = _ROLEPLAY.get(party.sheet(seat).alignment or "") if "roleplayed-alignment" in party.rules else None
        yield f"👥 Also here: {listed(bold(view.name(other)) for other in others)}. {rule}"
        if roleplay and place != moving.CROWN:
            yield roleplay
        yield from _ability(party, turn, "meet")
    for character, piles in party.piles_at(place).items():
        gold, things = sum(pile.gold for pile in piles), [escape(name) for pile in piles for name in pile.things]
        left = some_of([*([f"{gold} gold"] if gold else []), *things], 120)
        yield f"🎒 Left here ({escape(party.table.cards.characters[character].name)}): {left}."
    if excess := party.load(seat).excess:
        yield f"⚠️ {counted(excess, 'Object')} too many. Drop some from your **Sheet**."
    yield from _ability(party, turn, "end")


def _space(party: Party, turn: Turn, space: Space) -> Iterator[str]:
    sheet, offers = party.sheet(turn.seat), spaces.offers(party, turn)
    by_alignment = [text for side, text in space.by_alignment.items() if sheet.alignment in (None, side)]
    yield " ".join(filter(None, [space.text, *by_alignment]))
    yield from (_table(offer, alone=len(offers) == 1) for offer in offers if offer.kind == "roll")
    yield from _spared(offers, cards_held(sheet.things))
    if space.draw:
        yield f"🃏 **Draw {counted(space.draw, 'card')}**, less any already here."
        if event := _on_an_event(party):
            yield f"An Event {event}."
        yield from _ability(party, turn, "draw")
    yield from _ability(party, turn, space.id)


def _table(offer: RollOffer, *, alone: bool) -> str:
    def span(low: int, high: int) -> str:
        return f"{low}+" if offer.minus and high == offer.rows[-1].high else f"{low}–{high}" if high > low else str(low)

    rows = " · ".join(f"**{span(row.low, row.high)}** {row.text}" for row in offer.rows)
    return f"{'Roll' if alone else offer.label.removeprefix('Roll for the ')}: {rows}"


def _spared(offers: list[Offer], held: set[str]) -> Iterator[str]:
    for card in dict.fromkeys(card for offer in offers for card in offer.spared_by if card in held):
        yield f"💡 With your {catalogue().adventure_cards[card].name}, you may skip that."


def _on_an_event(party: Party) -> str:
    flips = [] if party.night is None else [f"flips to {'Day' if party.night else 'Night'}"]
    return listed([*flips, *["brings the Harbinger to you"] * ("harbinger" in party.table.in_play)])


def _figures_moved_by_a_one(party: Party) -> str:
    return listed(
        ["the Grim Reaper"] * ("reaper" in party.table.in_play) + ["the Werewolf"] * (party.night is not None)
    )


def _others_here(view: PublicView, party: Party, seat: int) -> str:
    others = party.standing_on(party.place(seat), but=seat)
    return f", with {listed(escape(view.name(other)) for other in others)}" if others else ""


def _ability(party: Party, turn: Turn, *steps: str) -> Iterator[str]:
    reminders = party.abilities(turn.seat).reminders
    return (f"💡 {reminders[step]}" for step in steps if step in reminders)
