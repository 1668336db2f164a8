"""Lets the players pick their characters in secret, and then reveals the picks."""

from dataclasses import replace
from typing import Literal

from bot.catalogue.effects import RevealsTogether
from bot.rules.refusal import Refusal
from bot.rules.setup.facts import PickDropped, Picked, Revealed
from bot.rules.setup.state import Setup
from bot.rules.setup.table import Table


def open_picking(setup: Setup) -> Setup:
    for seat in setup.table.turn_order:
        if len(hand := setup.hand(seat)) == 1:
            setup = _take(setup, seat, hand[0], "only-card")
    return setup


def pick(setup: Setup, seat: int, character: str, *, confirmed: bool) -> Setup:
    """The last pick reveals every player's character and cannot be changed, so it must be confirmed."""
    _require_picking(setup.table)
    if character not in setup.hand(seat):
        raise Refusal("That character is not in your hand.")
    if character == setup.face_down.picks[seat]:
        raise Refusal("That is your pick already.")
    if setup.table.yet_to_pick == (seat,) and not confirmed:
        return replace(setup, face_down=replace(setup.face_down, unconfirmed=character))
    return _take(setup, seat, character, "chose")


def pick_blind(setup: Setup, seat: int, saved: str | None) -> Setup:
    """Picks for an absent player. Prefers their unconfirmed pick, then the pick they `saved`, then a random card."""
    _require_picking(setup.table)
    if seat not in setup.table.yet_to_pick:
        raise Refusal("That player has picked already.")
    hand = setup.hand(seat)
    character = setup.face_down.unconfirmed or saved or hand[setup.face_down.blind_picks[seat] % len(hand)]
    return _take(setup, seat, character, "blind")


def drop_pick(setup: Setup, seat: int) -> Setup:
    table, face_down = setup.table, setup.face_down
    if not table.picking or len(setup.hand(seat)) == 1:
        return setup
    picks = tuple(None if other == seat else held for other, held in enumerate(face_down.picks))
    setup = replace(setup, face_down=replace(face_down, picks=picks, unconfirmed=None))
    if seat in table.yet_to_pick:
        return setup
    setup = setup.after(PickDropped(seat))
    # Only the last player to pick has to confirm. This seat must now pick again, so another player who was
    # waiting to confirm is no longer last. That player's pick is accepted at once.
    return _take(setup, table.yet_to_pick[0], face_down.unconfirmed, "chose") if face_down.unconfirmed else setup


def placing_order(table: Table, revealed: Revealed) -> list[int]:
    return sorted(table.turn_order, key=lambda seat: table.cards.characters[revealed.characters[seat]].placed_last)


def _require_picking(table: Table) -> None:
    if table.revealed:
        raise Refusal("The characters have been revealed, so the picks are final.")
    if not table.picking:
        raise Refusal("You cannot pick a character until the game's ending has been decided.")


def _take(setup: Setup, seat: int, character: str, how: Literal["chose", "only-card", "blind"]) -> Setup:
    picks = tuple(character if s == seat else held for s, held in enumerate(setup.face_down.picks))
    setup = replace(setup, face_down=replace(setup.face_down, picks=picks))
    if seat in setup.table.yet_to_pick:
        setup = setup.after(Picked(seat, how))
    if setup.table.yet_to_pick:
        return setup
    characters = tuple(character for character in picks if character)
    card = next((card for card, _ in setup.table.cards_that(RevealsTogether)), None)
    return _reveal(setup, Revealed(characters, together=card is not None, card=card))


def _reveal(setup: Setup, revealed: Revealed) -> Setup:
    table, typed = setup.table, dict(setup.face_down.typed)
    for character in revealed.characters:
        if character in typed:
            table = table.filled_in(typed.pop(character))
    return Setup(table.after(revealed), replace(setup.face_down, typed=typed, queued=()))
