"""Lists and carries out what a player can do with their Spells. Not even the host may use another player's Spells."""

from collections.abc import Iterator

from bot.rules.play.cards import spells
from bot.rules.play.cards.spell_deck import LARGEST_HAND, spell_cards
from bot.rules.play.choices import kinds
from bot.rules.play.choices.kinds import Listed, SpellChoice
from bot.rules.play.fights import fighting
from bot.rules.play.sheets.counters import Edit, Editor, edit_sheet
from bot.rules.play.state.events import SpellMoved
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.owed import Surplus
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.reasons import Because


def listed(state: PlayState, seat: int, hand: tuple[str, ...]) -> Iterator[Listed[SpellChoice]]:
    seats, others, dealing = (seat,), state.in_reach(seat), state.scoreboard.dealing_spells
    warning = fighting.spell_warnings(state, seat) + Because.OFF_THE_BOARD(seat=seat, when=state.is_away(seat))
    warning += Because.ONE_SPELL_ONLY(when=state.turn and seat in state.turn.casters)
    surplus = "You have too many Spells, so discard a Spell first." if Surplus(seat) in state.scoreboard.owed else ""
    for spell in dict.fromkeys(hand):
        for target in (None, *others):
            yield Listed(kinds.Cast(spell, target), seats, warning, surplus, expected=True)
        yield Listed(kinds.PassSpell(spell, "discard"), seats)
        yield from (Listed(kinds.PassSpell(spell, "give", to), seats, refusal=_cannot_hold(state, to)) for to in others)
        yield from (Listed(kinds.PassSpell(spell, "show", to), seats) for to in others)
    if not dealing:
        return
    held = sum(state.sheet(holder).spells_dealt for holder in state.table.characters)
    all_held = held >= len(spell_cards(state.table.owned))
    refusal = "Every Spell is in someone's hand, so there is none to draw." if all_held else _full(state, seat)
    over_the_limit, _ = Editor(state, seat).objections(Edit.SPELLS_UP)
    yield Listed(kinds.DrawSpell(), seats, over_the_limit, refusal, expected=True)
    for other in others:
        if state.sheet(other).spells_dealt:
            yield Listed(kinds.TakeSpell(other), seats, refusal=_cannot_hold(state, seat))
        if hand:
            yield Listed(kinds.ShowHand(other), seats)


def carry_out(keeper: Scorekeeper, choice: SpellChoice, seat: int) -> None:
    match choice:
        case kinds.DrawSpell():
            # This changes only the count of Spells. `spells.deal` deals the card later.
            edit_sheet(keeper, seat, Edit.SPELLS_UP, logged=False)
            keeper.events.append(SpellMoved(seat, "drew"))
        case kinds.Cast(spell, target):
            spells.cast(keeper, seat, spell, target)
        case kinds.PassSpell(spell, how, to):
            if to is None:
                spells.discard(keeper, seat, spell)
            elif how == "give":
                spells.hand_over(keeper, seat, spell, to)
                keeper.events.append(SpellMoved(seat, "gave", other=to))
            else:
                spells.show(keeper, seat, (spell,), to)
        case kinds.ShowHand(viewer):
            spells.show(keeper, seat, spells.hand_of(keeper, seat), viewer)
        case kinds.TakeSpell(victim):
            spells.hand_over(keeper, victim, keeper.luck.shuffled(spells.hand_of(keeper, victim))[0], seat)
            keeper.events.append(SpellMoved(seat, "took", other=victim))


def _full(state: PlayState, seat: int) -> str:
    return f"A hand holds at most {LARGEST_HAND} Spells." if state.sheet(seat).spells >= LARGEST_HAND else ""


def _cannot_hold(state: PlayState, seat: int) -> str:
    return Because.TOAD_GAINS_NO_SPELLS.value if state.sheet(seat).toad_turns else _full(state, seat)
