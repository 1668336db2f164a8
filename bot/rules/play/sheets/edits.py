"""The one-press changes to a sheet. A limit of the rules warns; only the impossible is refused outright."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import assert_never

from bot.catalogue.cards import StatName
from bot.rules.play.events import NotApplied
from bot.rules.play.keeper import Scorekeeper
from bot.rules.play.party import Party
from bot.rules.play.sheets.differences import beyond
from bot.rules.play.sheets.sheet import TOAD_TURNS, Pile, Sheet, Trophy, cap, own_total
from bot.rules.play.sheets.trophies import best_trade, trophy_rate
from bot.rules.refusal import Refusal

_MOST = 99


class Edit(StrEnum):
    """The values are in posted buttons."""

    STRENGTH_UP, STRENGTH_DOWN, STRENGTH_BONUS = "strength.up", "strength.down", "bonus.strength"
    CRAFT_UP, CRAFT_DOWN, CRAFT_BONUS = "craft.up", "craft.down", "bonus.craft"
    HEAL, GAIN_LIFE, LOSE_LIFE = "lives.heal", "lives.gain", "lives.down"
    LIGHT_REPLENISH, LIGHT_UP, LIGHT_DOWN, TURN_LIGHT = "light.replenish", "light.up", "light.down", "turn.light"
    DARK_REPLENISH, DARK_UP, DARK_DOWN, TURN_DARK = "dark.replenish", "dark.up", "dark.down", "turn.dark"
    GOLD_UP, GOLD_DOWN = "gold.up", "gold.down"
    SPELLS_UP, SPELLS_DOWN = "spells.up", "spells.down"
    GOOD, NEUTRAL, EVIL = "align.good", "align.neutral", "align.evil"
    TOAD_START, TOAD_TURN, TOAD_END = "toad.start", "toad.turn", "toad.end"
    MISS_TURN, MISS_LESS, QUEST_OVER = "miss.up", "miss.down", "quest.end"
    CASH_FOR_STRENGTH, CASH_FOR_CRAFT = "trophies.strength", "trophies.craft"
    CASH_FOR_LIFE, CASH_FOR_SPELL = "trophies.life", "trophies.spell"


# The trophies that each trade spends, and what a point buys.
TRADES: dict[Edit, tuple[StatName, Edit]] = {
    Edit.CASH_FOR_STRENGTH: ("strength", Edit.STRENGTH_UP),
    Edit.CASH_FOR_CRAFT: ("craft", Edit.CRAFT_UP),
    Edit.CASH_FOR_LIFE: ("strength", Edit.GAIN_LIFE),
    Edit.CASH_FOR_SPELL: ("craft", Edit.SPELLS_UP),
}


class Limit(Refusal):
    """A rule says no, but a card may say otherwise."""


def edit_sheet(keeper: Scorekeeper, seat: int, edit: Edit, *, anyway: bool = False, logged: bool = True) -> None:
    """Every limit in the way is named at once, since one press overrides them all."""
    editor = _Editor(keeper, seat)
    before = keeper.sheet(seat)
    after = editor.apply(before, edit)
    for kind, left in keeper.supply_left().items():
        gain, name = after.counters[kind] - before.counters[kind], kind.replace("str", "Str").replace("cr", "Cr")
        editor.warn(
            left is not None and gain > max(0, left) and not keeper.scoreboard.counters_on_table,
            f"The shared supply of {name} is empty. Nobody gains any until some comes back.",
        )
    if editor.warnings and not anyway:
        raise Limit(" ".join(dict.fromkeys(editor.warnings)))
    keeper.put_sheet(seat, after, logged=logged)
    if edit is Edit.TOAD_START and keeper.turn and keeper.turn.seat == seat:
        keeper.update_turn(as_toad=False)  # Its three begin with the next.


def apply_result(keeper: Scorekeeper, seat: int, edit: Edit, times: int = 1) -> None:
    """For what the dice or a space have decided. A limit keeps it off the sheet, and the log says why."""
    if keeper.scoreboard.counters_on_table and edit.partition(".")[0] in (
        "strength",
        "craft",
        "lives",
        "light",
        "gold",
    ):
        return
    try:
        for _ in range(times):
            edit_sheet(keeper, seat, edit)
    except Refusal as refusal:
        keeper.events.append(NotApplied(seat, str(refusal)))


def trades_open(party: Party, seat: int) -> list[Edit]:
    """What the trophies on a sheet can buy now."""
    sheet, rules = party.sheet(seat), party.rules

    def capped(stat: StatName) -> bool:
        most = cap(sheet, stat, rules)
        return most is not None and (own_total(sheet, party.character(seat), stat) or 0) >= most

    allowed = {
        Edit.CASH_FOR_LIFE: "trophies-for-life" in rules or capped("strength"),
        Edit.CASH_FOR_SPELL: "trophies-for-spell" in rules or capped("craft"),
    }
    return [
        trade
        for trade, (stat, _) in TRADES.items()
        if sum(_trophies(sheet, stat)) >= trophy_rate(rules) and allowed.get(trade, True)
    ]


@dataclass
class _Editor:
    party: Party
    seat: int
    warnings: list[str] = field(default_factory=list)  # The limits that the edit has broken.

    def apply(self, sheet: Sheet, edit: Edit) -> Sheet:
        what, way = edit.split(".")
        stat: StatName = "strength" if "strength" in edit else "craft"
        match edit:
            case Edit.STRENGTH_UP | Edit.CRAFT_UP:
                return _add(sheet, f"toad_{stat}", 1) if sheet.toad_turns else self._raise(sheet, stat)
            case Edit.STRENGTH_DOWN | Edit.CRAFT_DOWN:
                return _add(sheet, f"toad_{stat}", -1) if sheet.toad_turns else self._lower(sheet, stat)
            case Edit.STRENGTH_BONUS | Edit.CRAFT_BONUS:
                self.warn(not sheet.bonus_waiting, "The starting bonus has been taken already.")
                return replace(self._raise(sheet, stat), bonus_waiting=False)
            case Edit.HEAL:
                self._warn_at(sheet.lives, sheet.values.life, "Healing stops at the Life value, {}.")
                return self.apply(sheet, Edit.GAIN_LIFE)
            case Edit.GAIN_LIFE:
                most = cap(sheet, "life", self.party.rules)
                self._warn_at(sheet.lives, most, "Lives are capped at twice the starting value: {}.")
                return _add(sheet, "lives", 1)
            case Edit.LIGHT_REPLENISH | Edit.DARK_REPLENISH:
                self._warn_at(sheet.fate, sheet.values.fate, "Replenishing stops at the Fate value, {}.")
                return _add(sheet, what, 1)
            case Edit.TURN_LIGHT | Edit.TURN_DARK:
                return _add(_add(sheet, "dark" if way == "light" else "light", -1), way, 1)
            case Edit.LIGHT_UP | Edit.DARK_UP | Edit.GOLD_UP:
                return _add(sheet, what, 1)
            case Edit.LOSE_LIFE | Edit.LIGHT_DOWN | Edit.DARK_DOWN | Edit.GOLD_DOWN:
                return _add(sheet, what, -1)
            case Edit.SPELLS_UP:
                self.warn(sheet.toad_turns > 0, "A Toad gains no Spells.")
                self._warn_at(
                    sheet.spells, self.party.spell_limit(self.seat), "At this Craft the limit on Spells is {}."
                )
                return _add(sheet, what, 1)
            case Edit.SPELLS_DOWN:
                if self.party.scoreboard.dealing_spells:
                    raise Refusal("Its holder chooses which Spell goes, under My Spells.")
                return _add(sheet, what, -1)
            case Edit.GOOD | Edit.NEUTRAL | Edit.EVIL:
                fixed = self.party.abilities(self.seat).alignment_fixed
                self.warn(fixed and way != sheet.alignment, "This character's alignment never changes.")
                return replace(
                    sheet, alignment="good" if edit is Edit.GOOD else "evil" if edit is Edit.EVIL else "neutral"
                )
            case Edit.TOAD_START:
                dropped = (*sheet.dropped, Pile(self.party.place(self.seat), sheet.things, sheet.gold))
                dropped = tuple(pile for pile in dropped if pile.things or pile.gold)
                return replace(sheet, toad_turns=TOAD_TURNS, things=(), gold=0, dropped=dropped)
            case Edit.TOAD_TURN if sheet.toad_turns > 1:
                return _add(sheet, "toad_turns", -1)
            case Edit.TOAD_TURN | Edit.TOAD_END:
                return replace(sheet, toad_turns=0, toad_strength=0, toad_craft=0)
            case Edit.MISS_TURN | Edit.MISS_LESS:
                misses = min(_MOST, max(0, sheet.figure.misses + (1 if way == "up" else -1)))
                return replace(sheet, figure=replace(sheet.figure, misses=misses))
            case Edit.QUEST_OVER:
                return replace(sheet, figure=replace(sheet.figure, quest=""))
            case Edit.CASH_FOR_STRENGTH | Edit.CASH_FOR_CRAFT | Edit.CASH_FOR_LIFE | Edit.CASH_FOR_SPELL:
                return self._cash_in(sheet, *TRADES[edit])
            case _:
                assert_never(edit)

    def warn(self, broken: bool, why: str) -> None:
        if broken:
            self.warnings.append(why)

    def _raise(self, sheet: Sheet, stat: StatName) -> Sheet:
        now, most = own_total(sheet, self.party.character(self.seat), stat) or 0, cap(sheet, stat, self.party.rules)
        self._warn_at(now, most, f"{stat.capitalize()} is capped at twice its starting value: {{}}.")
        return _add(sheet, stat, 1)

    def _lower(self, sheet: Sheet, stat: StatName) -> Sheet:
        counters, now = getattr(sheet, stat), own_total(sheet, self.party.character(self.seat), stat)
        if counters > 0 or not now:
            return _add(sheet, stat, -1)
        self.warn(True, f"{stat.capitalize()} never falls below its starting value, {now - counters}.")
        return replace(sheet, **{stat: counters - 1})

    def _cash_in(self, sheet: Sheet, stat: StatName, reward: Edit) -> Sheet:
        rate = trophy_rate(self.party.rules)
        trade = best_trade(_trophies(sheet, stat), rate)
        if not trade.points:
            raise Refusal(f"A point takes {rate} in trophies, and the sheet has {sum(trade.kept)}.")
        sheet = replace(sheet, trophies=beyond(sheet.trophies, [Trophy(stat, value) for value in trade.spent]))
        for _ in range(trade.points):
            sheet = self.apply(sheet, reward)
        return sheet

    def _warn_at(self, now: int, limit: int | None, why: str) -> None:
        self.warn(limit is not None and now >= limit, why.format(limit))


def _trophies(sheet: Sheet, stat: StatName) -> list[int]:
    return [trophy.value for trophy in sheet.trophies if trophy.stat == stat]


def _add(sheet: Sheet, counter: str, amount: int) -> Sheet:
    held = getattr(sheet, counter) + amount
    if held < 0 and amount < 0:
        raise Refusal("There is none left to lose.")
    if held > _MOST:
        raise Refusal(f"A sheet counts up to {_MOST}.")
    return replace(sheet, **{counter: held})
