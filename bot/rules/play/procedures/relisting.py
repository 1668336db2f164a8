"""Retyping a sheet's Objects and Followers as a list, while the game goes on."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from zlib import crc32

from bot.rules.play.cards.card import Card, without
from bot.rules.play.cards.notes import read_card
from bot.rules.play.procedures import belongings
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.party import Party


def list_lines(party: Party, seat: int) -> tuple[str, ...]:
    return tuple(card.text for card in party.sheet(seat).carried)


def list_mark(party: Party, seat: int) -> int:
    """It changes with the Objects and Followers, so that a form can tell whether its list is still true."""
    return crc32(repr([card.number for card in party.sheet(seat).carried]).encode())


def relist(keeper: Scorekeeper, seat: int, typed: Sequence[str], opened: Sequence[str]) -> None:
    """Makes only the changes from `opened` to `typed`, so that whatever has come or gone meanwhile stays so."""
    sheet, cards = keeper.sheet(seat), [read_card(line) for line in typed]
    before, now = Counter(opened), Counter(list_lines(keeper, seat))
    listed = Counter(card.text for card in cards)
    struck_off = _last_of(sheet.carried, (before & now) - listed)
    keeper.put_sheet(seat, replace(sheet, cards=without(sheet.cards, struck_off)))
    added = _last_of(cards, listed - (before | now))
    for gone in (before - (listed | now)).elements():  # A line that was only reworded does not bring its card back.
        if reworded := next((card for card in added if card.name == read_card(gone).name), None):
            added.remove(reworded)
    belongings.gain(keeper, seat, added)


def _last_of(cards: Sequence[Card], wanted: Counter[str]) -> list[Card]:
    """As many with each text as are wanted."""
    found = []
    for card in reversed(cards):
        if wanted[card.text]:
            wanted[card.text] -= 1
            found.append(card)
    return found[::-1]
