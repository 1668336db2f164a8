"""What the holder of a hand of Spells can do with it. Nobody else may, not even the host."""

from collections.abc import Iterator
from typing import assert_never

from bot.rules.play.cards.spell_deck import LARGEST_HAND, spell_cards
from bot.rules.play.choices import kinds
from bot.rules.play.choices.kinds import Listed, SpellChoice
from bot.rules.play.procedures import fights, spells
from bot.rules.play.procedures.counters import Edit, Editor
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.owed import Surplus
from bot.rules.play.state.party import Party
from bot.rules.play.state.reasons import Because


def listed(party: Party, seat: int, hand: tuple[str, ...]) -> Iterator[Listed[SpellChoice]]:
    seats, others, dealing = (seat,), party.in_reach(seat), party.scoreboard.dealing_spells
    doubt = fights.spell_bars(party, seat) + Because.OFF_THE_BOARD(seat=seat, when=party.is_away(seat))
    doubt += Because.ONE_SPELL_ONLY(when=party.turn and seat in party.turn.casters)
    surplus = "A surplus Spell is discarded, not cast." if Surplus(seat) in party.scoreboard.owed else ""
    for spell in dict.fromkeys(hand):
        for target in (None, *others):
            yield Listed(kinds.Cast(spell, target), seats, doubt, surplus, expected=True)
        yield Listed(kinds.PassSpell(spell, "discard"), seats)
        yield from (Listed(kinds.PassSpell(spell, "give", to), seats, bar=_cannot_hold(party, to)) for to in others)
        yield from (Listed(kinds.PassSpell(spell, "show", to), seats) for to in others)
    if not dealing:
        return
    held = sum(party.sheet(holder).spells_dealt for holder in party.table.characters)
    all_held = held >= len(spell_cards(party.table.owned))
    bar = "Every Spell is in someone's hand, so there is none to draw." if all_held else _full(party, seat)
    over_the_limit, _ = Editor(party, seat).objections(Edit.SPELLS_UP)
    yield Listed(kinds.DrawSpell(), seats, over_the_limit, bar, expected=True)
    for other in others:
        if party.sheet(other).spells_dealt:
            yield Listed(kinds.TakeSpell(other), seats, bar=_cannot_hold(party, seat))
        if hand:
            yield Listed(kinds.ShowHand(other), seats)


def carry_out(keeper: Scorekeeper, choice: SpellChoice, seat: int) -> None:
    match choice:
        case kinds.DrawSpell():
            spells.draw(keeper, seat)
        case kinds.Cast(spell, target):
            spells.cast(keeper, seat, spell, target)
        case kinds.PassSpell(spell, how, to):
            if to is None:
                spells.discard(keeper, seat, spell)
            elif how == "give":
                spells.give(keeper, seat, spell, to)
            else:
                spells.show(keeper, seat, (spell,), to)
        case kinds.ShowHand(viewer):
            spells.show(keeper, seat, spells.hand_of(keeper, seat), viewer)
        case kinds.TakeSpell(victim):
            spells.take_at_random(keeper, seat, victim)
        case _:
            assert_never(choice)


def _full(party: Party, seat: int) -> str:
    return f"A hand holds at most {LARGEST_HAND} Spells." if party.sheet(seat).spells >= LARGEST_HAND else ""


def _cannot_hold(party: Party, seat: int) -> str:
    return "A Toad gains no Spells." if party.sheet(seat).toad_turns else _full(party, seat)
