"""Deals, casts and passes Spells. A Spell that someone has seen never goes back on top of the deck."""

from dataclasses import replace
from typing import Literal

from bot.rules.play.cards.spell_deck import LARGEST_HAND, Shown, SpellDeck, spell_cards
from bot.rules.play.state.events import SpellMoved, Switched
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.owed import GiveUp

_RECENT_SPELLS = 4  # A fight's message names at most this many of the Spells cast before the fight.


def switch(keeper: Scorekeeper, *, on: bool) -> None:
    keeper.reversible = False
    keeper.spells = keeper.spells or SpellDeck(tuple(keeper.luck.shuffled(spell_cards(keeper.table.owned))))
    keeper.scoreboard = replace(keeper.scoreboard, dealing_spells=on)
    keeper.events.append(Switched(keeper.presser.person, "spells", on))


def deal(keeper: Scorekeeper) -> None:
    if not keeper.scoreboard.dealing_spells:
        return
    for seat, character in keeper.table.characters.items():
        sheet = keeper.sheet(seat)
        if sheet.spells == sheet.spells_dealt:
            continue
        while len(hand_of(keeper, seat)) < min(sheet.spells, LARGEST_HAND) and _draw_one(keeper, character):
            pass
        held = len(hand_of(keeper, seat))
        keeper.put_sheet(seat, replace(sheet, spells=held, spells_dealt=held))


def cast(keeper: Scorekeeper, seat: int, spell: str, target: int | None) -> None:
    _spend(keeper, seat, spell, "cast", target)
    if keeper.turn or any(throw.fight for throw in keeper.throws):
        lately = (*keeper.scoreboard.spells_cast, spell)[-_RECENT_SPELLS:]
        keeper.scoreboard = replace(keeper.scoreboard, spells_cast=lately)
    if (turn := keeper.turn) and turn.seat != seat:
        keeper.put_turn(replace(turn, casters=(*turn.casters, seat)))
        keeper.recall("no-interrupting")
    if spell == "feral-hunger":
        keeper.recall("feral-hunger")


def discard(keeper: Scorekeeper, seat: int, spell: str) -> None:
    _spend(keeper, seat, spell, "discarded", None)
    if GiveUp(seat, "spell") in keeper.scoreboard.owed:
        keeper.strike_off(GiveUp(seat, "spell"))


def hand_over(keeper: Scorekeeper, giver: int, spell: str, taker: int) -> None:
    _set_hand(keeper, giver, _less(hand_of(keeper, giver), spell))
    _set_hand(keeper, taker, (*hand_of(keeper, taker), spell))


def show(keeper: Scorekeeper, seat: int, spells: tuple[str, ...], to: int) -> None:
    keeper.spells = replace(_deck(keeper), shown=_deck(keeper).shown | {to: Shown(seat, spells)})
    keeper.events.append(SpellMoved(seat, "showed", other=to))


def discard_hand(keeper: Scorekeeper, seat: int, character: str) -> None:
    if deck := keeper.spells:
        keeper.spells = replace(deck.with_hand(character, ()), discards=(*deck.discards, *deck.hand(character)))
        keeper.events += (SpellMoved(seat, "discarded", spell) for spell in deck.hand(character))


def take_back(keeper: Scorekeeper, character: str, spell: str) -> None:
    """Undoes a cast or a discard. Nothing happens if the discards have since been shuffled into the deck."""
    if (deck := keeper.spells) and spell in deck.discards:
        hand = (*deck.hand(character), spell)
        keeper.spells = replace(deck.with_hand(character, hand), discards=_less(deck.discards, spell))


def recount(keeper: Scorekeeper) -> bool:
    wrong = [seat for seat in keeper.table.characters if len(hand_of(keeper, seat)) != keeper.sheet(seat).spells_dealt]
    for seat in wrong:
        _set_hand(keeper, seat, hand_of(keeper, seat))
    return bool(wrong)


def hand_of(keeper: Scorekeeper, seat: int) -> tuple[str, ...]:
    return keeper.spells.hand(keeper.character(seat).id) if keeper.spells else ()


def _deck(keeper: Scorekeeper) -> SpellDeck:
    assert keeper.spells is not None
    return keeper.spells


def _draw_one(keeper: Scorekeeper, character: str) -> bool:
    deck = _deck(keeper)
    if not deck.deck:
        living = {holder: hand for holder, hand in deck.hands.items() if holder in keeper.table.characters.values()}
        of_the_dead = [spell for holder, hand in deck.hands.items() if holder not in living for spell in hand]
        shuffled = tuple(keeper.luck.shuffled([*deck.discards, *of_the_dead]))
        deck = replace(deck, deck=shuffled, discards=(), hands=living)
    keeper.spells = replace(deck.with_hand(character, (*deck.hand(character), *deck.deck[:1])), deck=deck.deck[1:])
    return bool(deck.deck)


def _set_hand(keeper: Scorekeeper, seat: int, hand: tuple[str, ...]) -> None:
    sheet = keeper.sheet(seat)
    keeper.spells = _deck(keeper).with_hand(keeper.character(seat).id, hand)
    count = max(len(hand), sheet.spells + len(hand) - sheet.spells_dealt)
    keeper.put_sheet(seat, replace(sheet, spells=count, spells_dealt=len(hand)), logged=False)


def _spend(keeper: Scorekeeper, seat: int, spell: str, how: Literal["cast", "discarded"], target: int | None) -> None:
    _set_hand(keeper, seat, _less(hand_of(keeper, seat), spell))
    keeper.spells = replace(_deck(keeper), discards=(*_deck(keeper).discards, spell))
    keeper.spells_spent.append((keeper.character(seat).id, spell))
    keeper.events.append(SpellMoved(seat, how, spell, target))


def _less(spells: tuple[str, ...], spell: str) -> tuple[str, ...]:
    place = spells.index(spell)
    return (*spells[:place], *spells[place + 1 :])
