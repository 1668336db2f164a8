"""Dealing, casting and passing Spells. A sheet's count of them is always the size of its hand."""

from dataclasses import replace

from bot.rules.play.events import SpellMoved, Switched
from bot.rules.play.keeper import Scorekeeper
from bot.rules.play.sheets.differences import beyond
from bot.rules.play.sheets.edits import Edit, Limit, edit_sheet
from bot.rules.play.sheets.things import cards_held
from bot.rules.play.spells.deck import LARGEST_HAND, Shown, SpellDeck, spell_cards
from bot.rules.refusal import Refusal


def switch(keeper: Scorekeeper, *, on: bool) -> None:
    """Turning it off leaves each holder their list."""
    if on == keeper.scoreboard.dealing_spells:
        raise Refusal(f"Spells are {'being dealt here already' if on else 'not being dealt here'}.")
    keeper.reversible = False
    keeper.spells = keeper.spells or SpellDeck(tuple(keeper.luck.shuffled(spell_cards(keeper.table.owned))))
    keeper.update(dealing_spells=on)
    keeper.events.append(Switched(keeper.presser.person, "spells", on))


def deal(keeper: Scorekeeper) -> None:
    """Gives each character as many as its sheet shows. It follows every press, whatever raised the count."""
    if not keeper.scoreboard.dealing_spells:
        return
    for seat, character in keeper.table.characters.items():
        wanted = keeper.sheet(seat).spells
        while len(_deck(keeper).hand(character)) < min(wanted, LARGEST_HAND) and _draw_one(keeper, character):
            pass
        if (held := len(_deck(keeper).hand(character))) != wanted:
            keeper.update_sheet(seat, spells=held)


def draw(keeper: Scorekeeper, seat: int, *, anyway: bool) -> None:
    if not keeper.scoreboard.dealing_spells:
        raise Refusal("Spells are no longer dealt here, so draw from the deck on the table.")
    _require_room(keeper, seat)
    deck, living = _deck(keeper), keeper.table.characters.values()
    if not (deck.deck or deck.discards or any(hand for holder, hand in deck.hands.items() if holder not in living)):
        raise Refusal("Every Spell is in someone's hand, so there is none to draw.")
    edit_sheet(keeper, seat, Edit.SPELLS_UP, anyway=anyway, logged=False)
    keeper.events.append(SpellMoved(seat, "drew"))


def cast(keeper: Scorekeeper, seat: int, spell: str, *, anyway: bool) -> None:
    sheet, space = keeper.sheet(seat), keeper.space(seat)
    bars = {
        "A Toad casts no Spells.": sheet.toad_turns,
        "The Amulet's holder casts no Spells.": "amulet" in cards_held(sheet.things),
        "No Spell is cast in the Cursed Glade.": space and not space.objects_count,
    }
    if not anyway and (why := " ".join(bar for bar, holds in bars.items() if holds)):
        raise Limit(why)
    _discard(keeper, seat, spell)
    keeper.events.append(SpellMoved(seat, "cast", spell))


def discard(keeper: Scorekeeper, seat: int, spell: str) -> None:
    _discard(keeper, seat, spell)
    keeper.events.append(SpellMoved(seat, "discarded", spell))


def give(keeper: Scorekeeper, seat: int, spell: str, to: int) -> None:
    _pass(keeper, seat, spell, to)
    keeper.events.append(SpellMoved(seat, "gave", other=to))


def take_at_random(keeper: Scorekeeper, seat: int, victim: int) -> None:
    if not (theirs := hand_of(keeper, victim)):
        raise Refusal(f"{keeper.names[victim]} holds no Spell.")
    keeper.reversible = False
    _pass(keeper, victim, keeper.luck.shuffled(theirs)[0], seat)
    keeper.events.append(SpellMoved(seat, "took", other=victim))


def show(keeper: Scorekeeper, seat: int, spells: tuple[str, ...], to: int) -> None:
    if not spells or beyond(spells, hand_of(keeper, seat)):
        raise Refusal("That is not in your hand.")
    deck, keeper.reversible = _deck(keeper), False
    keeper.spells = replace(deck, shown=deck.shown | {to: Shown(seat, spells)})
    keeper.events.append(SpellMoved(seat, "showed", other=to))


def put_back(keeper: Scorekeeper, character: str) -> None:
    """For an heir whose arrival is undone. The same cards are on top when it is dealt again."""
    if deck := keeper.spells:
        keeper.spells = replace(deck.with_hand(character, ()), deck=(*deck.hand(character), *deck.deck))


def hand_of(keeper: Scorekeeper, seat: int) -> tuple[str, ...]:
    return _deck(keeper).hand(keeper.character(seat).id)


def _deck(keeper: Scorekeeper) -> SpellDeck:
    if keeper.spells is None:
        raise Refusal("Spells are not being dealt here. Press Deal Spells here on the board.")
    return keeper.spells


def _draw_one(keeper: Scorekeeper, character: str) -> bool:
    deck = _deck(keeper)
    if not deck.deck:
        living = {holder: hand for holder, hand in deck.hands.items() if holder in keeper.table.characters.values()}
        of_the_dead = [spell for holder, hand in deck.hands.items() if holder not in living for spell in hand]
        shuffled = keeper.luck.shuffled([*deck.discards, *of_the_dead])
        deck, keeper.reversible = replace(deck, deck=tuple(shuffled), discards=(), hands=living), False
    keeper.spells = replace(deck.with_hand(character, (*deck.hand(character), *deck.deck[:1])), deck=deck.deck[1:])
    return bool(deck.deck)


def _require_room(keeper: Scorekeeper, seat: int) -> None:
    if len(hand_of(keeper, seat)) >= LARGEST_HAND:
        raise Refusal(f"A hand holds at most {LARGEST_HAND} Spells.")


def _set_hand(keeper: Scorekeeper, seat: int, hand: tuple[str, ...]) -> None:
    count = keeper.sheet(seat).spells + len(hand) - len(hand_of(keeper, seat))
    keeper.spells = _deck(keeper).with_hand(keeper.character(seat).id, hand)
    keeper.update_sheet(seat, spells=max(0, count), logged=False)


def _take_out(keeper: Scorekeeper, seat: int, spell: str) -> None:
    if spell not in hand_of(keeper, seat):
        raise Refusal("That Spell is no longer in your hand.")
    _set_hand(keeper, seat, beyond(hand_of(keeper, seat), (spell,)))


def _discard(keeper: Scorekeeper, seat: int, spell: str) -> None:
    _take_out(keeper, seat, spell)
    keeper.spells = replace(_deck(keeper), discards=(*_deck(keeper).discards, spell))


def _pass(keeper: Scorekeeper, giver: int, spell: str, taker: int) -> None:
    _require_room(keeper, taker)
    if keeper.sheet(taker).toad_turns:
        raise Refusal("A Toad gains no Spells.")
    _take_out(keeper, giver, spell)
    _set_hand(keeper, taker, (*hand_of(keeper, taker), spell))
