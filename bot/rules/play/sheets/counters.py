"""Changes a character sheet. A change that breaks a rule gets a warning, and an impossible change is refused."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from bot.catalogue.cards import Alignment, Character, StatName
from bot.rules.play.cards import belongings
from bot.rules.play.cards.card import with_trait
from bot.rules.play.numbers import numbers_in
from bot.rules.play.sheets.sheet import TOAD_TURNS, Counter, Sheet, Values, cap, new_sheet, own_total
from bot.rules.play.state.events import NotApplied
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.reasons import Because, Impossible, Reasons
from bot.rules.refusal import Refusal

_MOST = 99
_NAMES = {"strength": "Strength", "craft": "Craft", "light": "light fate", "dark": "dark fate", "spells": "Spells"}


class Edit(StrEnum):
    STRENGTH_UP, STRENGTH_DOWN, STRENGTH_BONUS = "strength.up", "strength.down", "bonus.strength"
    CRAFT_UP, CRAFT_DOWN, CRAFT_BONUS = "craft.up", "craft.down", "bonus.craft"
    HEAL, GAIN_LIFE, LOSE_LIFE = "lives.heal", "lives.gain", "lives.down"
    LIGHT_REPLENISH, LIGHT_UP, LIGHT_DOWN, TURN_LIGHT = "light.replenish", "light.up", "light.down", "turn.light"
    DARK_REPLENISH, DARK_UP, DARK_DOWN, TURN_DARK = "dark.replenish", "dark.up", "dark.down", "turn.dark"
    GOLD_UP, GOLD_DOWN = "gold.up", "gold.down"
    SPELLS_UP, SPELLS_DOWN = "spells.up", "spells.down"
    GOOD, NEUTRAL, EVIL = "align.good", "align.neutral", "align.evil"
    TOAD_START, TOAD_TURN, TOAD_END = "toad.start", "toad.turn", "toad.end"
    MISS_TURN, MISS_LESS = "miss.up", "miss.down"


ALIGNING: dict[Alignment, Edit] = {"good": Edit.GOOD, "neutral": Edit.NEUTRAL, "evil": Edit.EVIL}
_ON_THE_TABLE = {
    *(Edit.STRENGTH_UP, Edit.STRENGTH_DOWN, Edit.CRAFT_UP, Edit.CRAFT_DOWN, Edit.GOLD_UP, Edit.GOLD_DOWN),
    *(Edit.HEAL, Edit.GAIN_LIFE, Edit.LOSE_LIFE, Edit.LIGHT_REPLENISH, Edit.LIGHT_UP, Edit.LIGHT_DOWN, Edit.DARK_DOWN),
}


@dataclass
class Editor:
    state: PlayState
    seat: int
    _warnings: Reasons = ()

    @cached_property
    def _supply(self) -> dict[str, int | None]:
        return {} if self.state.scoreboard.counters_on_table else self.state.supply_left()

    def attempt(self, edit: Edit, times: int = 1) -> tuple[Sheet, Reasons]:
        """Returns the edited sheet and all the warnings together, so that the player has to confirm only once."""
        before = after = self.state.sheet(self.seat)
        self._warnings = ()
        for _ in range(times):
            after = self._apply(after, edit)
        held = before.supply_held
        for kind, count in after.supply_held.items():
            if count > held[kind] and (left := self._supply.get(kind)) is not None:
                self._warnings += Because.SUPPLY_EMPTY(_NAMES.get(kind, kind), when=count - held[kind] > left)
        return after, tuple(dict.fromkeys(self._warnings))

    def objections(self, edit: Edit, times: int = 1) -> tuple[Reasons, str]:
        try:
            return self.attempt(edit, times)[1], ""
        except Refusal as refusal:
            return (), str(refusal)

    def reasons_against(self, edit: Edit) -> Reasons:
        try:
            return self.attempt(edit)[1]
        except Impossible as refusal:
            return refusal.reasons

    def _apply(self, sheet: Sheet, edit: Edit) -> Sheet:
        state, seat = self.state, self.seat
        match edit:
            case Edit.STRENGTH_UP | Edit.CRAFT_UP:
                return self._raise(sheet, "strength" if edit is Edit.STRENGTH_UP else "craft")
            case Edit.STRENGTH_DOWN | Edit.CRAFT_DOWN:
                return self._lower(sheet, "strength" if edit is Edit.STRENGTH_DOWN else "craft")
            case Edit.STRENGTH_BONUS | Edit.CRAFT_BONUS:
                _require(sheet.bonus_waiting, Because.NO_BONUS)
                # If the character is a Toad, the bonus raises its normal stat and not the Toad's.
                own = replace(sheet, toad_turns=0)
                raised = self._raise(own, "strength" if edit is Edit.STRENGTH_BONUS else "craft")
                return replace(raised, bonus_waiting=False, toad_turns=sheet.toad_turns)
            case Edit.HEAL:
                self._warn_at(sheet.lives, state.value(seat, "life"), Because.HEALED_FULLY)
                return self._apply(sheet, Edit.GAIN_LIFE)
            case Edit.GAIN_LIFE:
                self._warn_at(sheet.lives, cap(sheet, "life", state.rules), Because.LIVES_CAPPED)
                self._warnings += Because.NO_HEALING(when=state.healing_forbidden)
                return _add(sheet, "lives", 1)
            case Edit.LOSE_LIFE:
                return _add(sheet, "lives", -1)
            case Edit.LIGHT_REPLENISH | Edit.DARK_REPLENISH:
                self._warn_at(sheet.fate, state.value(seat, "fate"), Because.REPLENISHED_FULLY)
                return _add(sheet, "light" if edit is Edit.LIGHT_REPLENISH else "dark", 1)
            case Edit.TURN_LIGHT:
                return _add(_add(sheet, "dark", -1), "light", 1)
            case Edit.TURN_DARK:
                return _add(_add(sheet, "light", -1), "dark", 1)
            case Edit.LIGHT_UP | Edit.LIGHT_DOWN:
                return _add(sheet, "light", 1 if edit is Edit.LIGHT_UP else -1)
            case Edit.DARK_UP | Edit.DARK_DOWN:
                return _add(sheet, "dark", 1 if edit is Edit.DARK_UP else -1)
            case Edit.GOLD_UP | Edit.GOLD_DOWN:
                return _add(sheet, "gold", 1 if edit is Edit.GOLD_UP else -1)
            case Edit.SPELLS_UP:
                self._warnings += Because.TOAD_GAINS_NO_SPELLS(when=sheet.toad_turns)
                self._warn_at(sheet.spells, state.spell_limit(seat), Because.SPELL_LIMIT)
                return _add(sheet, "spells", 1)
            case Edit.SPELLS_DOWN:
                _require(not 0 < sheet.spells <= sheet.spells_dealt, Because.HOLDER_DISCARDS)
                return _add(sheet, "spells", -1)
            case Edit.GOOD | Edit.NEUTRAL | Edit.EVIL:
                alignment = next(side for side, aligning in ALIGNING.items() if aligning is edit)
                _require(alignment != sheet.alignment, Because.ALREADY_SO, alignment)
                self._warnings += Because.ALIGNMENT_FIXED(when=state.abilities(seat).alignment_fixed)
                return replace(sheet, alignment=alignment)
            case Edit.TOAD_START:
                return replace(sheet, toad_turns=TOAD_TURNS)
            case Edit.TOAD_TURN if sheet.toad_turns > 1:
                return replace(sheet, toad_turns=sheet.toad_turns - 1)
            case Edit.TOAD_TURN | Edit.TOAD_END:
                _require(sheet.toad_turns > 0, Because.NO_TOAD)
                return replace(sheet, toad_turns=0, toad_strength=0, toad_craft=0)
            case Edit.MISS_TURN | Edit.MISS_LESS:
                misses = sheet.figure.misses + (1 if edit is Edit.MISS_TURN else -1)
                _require(0 <= misses <= _MOST, Because.MISSES_COUNTED, _MOST)
                _require(edit is Edit.MISS_LESS or state.turn is not None, Because.NOT_TRACKED)
                return replace(sheet, figure=replace(sheet.figure, misses=misses))

    def _raise(self, sheet: Sheet, stat: StatName) -> Sheet:
        now = own_total(sheet, self.state.character(self.seat), stat) or 0
        if not sheet.toad_turns:
            self._warn_at(now, cap(sheet, stat, self.state.rules), Because.STAT_CAPPED, stat.capitalize())
        return _add(sheet, stat, 1)

    def _lower(self, sheet: Sheet, stat: StatName) -> Sheet:
        counters, now = sheet.count(stat), own_total(sheet, self.state.character(self.seat), stat)
        if counters > 0 or not now or sheet.toad_turns:
            return _add(sheet, stat, -1)
        self._warnings += Because.BELOW_START(stat.capitalize(), now - counters)
        other: StatName = "craft" if stat == "strength" else "strength"
        self._warnings += Because.LOSE_THE_OTHER(other.capitalize(), when=sheet.count(other) > 0)
        return sheet.plus(stat, -1)

    def _warn_at(self, now: int, limit: int | None, why: Because, *details: str) -> None:
        self._warnings += why(*details, limit, when=limit is not None and now >= limit)


def edit_sheet(keeper: Scorekeeper, seat: int, edit: Edit, *, logged: bool = True) -> None:
    keeper.put_sheet(seat, Editor(keeper, seat).attempt(edit)[0], logged=logged)
    if edit is Edit.TOAD_START:
        belongings.leave(keeper, seat, "left", keeper.sheet(seat).carried, keeper.sheet(seat).gold)
        belongings.lose(keeper, seat, with_trait(keeper.sheet(seat).cards, "lost-as-a-toad"))
        if turn := keeper.turn_of(seat):
            # A Toad lasts three turns. The current turn counts as the first only if the character has not moved yet.
            keeper.put_turn(replace(turn, as_toad=turn.phase in ("starting", "choosing")))


def left_to_the_table(state: PlayState, edit: Edit) -> bool:
    return state.scoreboard.counters_on_table and edit in _ON_THE_TABLE


def apply_result(keeper: Scorekeeper, seat: int, edit: Edit, times: int = 1, despite: Because | None = None) -> None:
    if left_to_the_table(keeper, edit):
        return
    for done in range(times):
        if edit is Edit.SPELLS_UP and seat in keeper.spells_kept:
            keeper.spells_kept.remove(seat)
        elif why := tuple(one for one in Editor(keeper, seat).reasons_against(edit) if one.code is not despite):
            # If the character loses all it has and still owes more, no warning is logged, because that is normal.
            if not (done and why[0].code is Because.NONE_TO_LOSE):
                keeper.events.append(NotApplied(seat, why))
            return
        else:
            edit_sheet(keeper, seat, edit)
        if edit is Edit.SPELLS_UP and keeper.scoreboard.dealing_spells:
            keeper.spells_won.append(seat)


def charge_fate(keeper: Scorekeeper, seat: int, *, light: bool) -> tuple[int, int] | None:
    """Spends one fate, of the other kind if necessary. Returns the remaining (light, dark), or None if unpaid."""
    sides: tuple[Counter, ...] = ("light", "dark") if light else ("dark", "light")
    if (spent := next((side for side in sides if keeper.chargeable(seat, side)), None)) is None:
        return None
    keeper.put_sheet(seat, sheet := keeper.sheet(seat).plus(spent, -1), logged=False)
    return sheet.light, sheet.dark


def set_values(keeper: Scorekeeper, seat: int, typed: str) -> None:
    numbers = numbers_in(typed, "the values", most=4, low=0, high=20)
    if len(numbers) < 4:
        raise Refusal("Give four numbers: Strength, Craft, Life and Fate, such as 3 3 4 3.")
    sheet, (*_, life, fate) = keeper.sheet(seat), numbers
    lives = life if sheet.values.life is None and not sheet.lives else sheet.lives
    light = fate if sheet.values.fate is None and not sheet.fate else sheet.light
    keeper.put_sheet(seat, replace(sheet, values=Values(*numbers), lives=lives, light=light))


def follow_card(keeper: Scorekeeper, seat: int, was: Character) -> None:
    sheet, old, new = keeper.sheet(seat), new_sheet(was), new_sheet(keeper.character(seat))
    if sheet.values == old.values:  # Numbers that a player set by hand are kept when the character card is edited.
        lives, light = sheet.lives + new.lives - old.lives, sheet.light + new.light - old.light
        sheet = replace(sheet, values=new.values, lives=max(0, lives), light=max(0, light))
    if sheet.alignment == old.alignment:
        sheet = replace(sheet, alignment=new.alignment)
    gold, spells = sheet.gold + new.gold - old.gold, sheet.spells + new.spells - old.spells
    keeper.put_sheet(seat, replace(sheet, gold=max(0, gold), spells=max(sheet.spells_dealt, spells)))


def _require(possible: bool, why_not: Because, *details: object) -> None:
    if not possible:
        raise Impossible(why_not(*details))


def _add(sheet: Sheet, counter: Counter, amount: int) -> Sheet:
    count = sheet.count(counter) + amount
    name = "fate" if counter in ("light", "dark") and not sheet.fate else _NAMES.get(counter, counter)
    _require(count >= 0 or amount > 0, Because.NONE_TO_LOSE, name)
    _require(count <= _MOST or amount < 0, Because.COUNTER_FULL, _MOST)
    return sheet.plus(counter, amount)
