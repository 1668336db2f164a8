"""The one-press changes to a sheet. A limit of the rules warns; only the impossible is refused outright."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from bot.catalogue.cards import Character
from bot.rules.play.sheets.sheet import TOAD_TURNS, Sheet, Stat, cap, own_total, spells_allowed
from bot.rules.refusal import Refusal

_MOST = 99


class Limit(Refusal):
    """A rule says no, but a card may say otherwise."""


@dataclass(frozen=True)
class Change:
    sheet: Sheet
    character: Character
    rules: Collection[str]
    warnings: list[str] = field(default_factory=list)  # The limits that the step has broken.

    def apply(self, step: str) -> Sheet:
        sheet = self.sheet
        match step.split("."):
            case ["strength" | "craft" as stat, "up" | "down" as way] if sheet.toad_turns:
                return _add(sheet, f"toad_{stat}", 1 if way == "up" else -1)
            case ["strength" | "craft" as stat, way]:
                return self._raise(stat) if way == "up" else self._lower(stat)
            case ["bonus", "strength" | "craft" as stat]:
                self.warn(not sheet.bonus_waiting, "The starting bonus has been taken already.")
                return replace(self._raise(stat), bonus_waiting=False)
            case ["lives", "heal"]:
                self._warn_at(
                    sheet.lives, sheet.values.life, "Healing stops at the Life value, {}. Only gaining goes past it."
                )
                return self._gain_life()
            case ["lives", "gain"]:
                return self._gain_life()
            case ["light" | "dark" as side, "replenish"]:
                self._warn_at(
                    sheet.fate,
                    sheet.values.fate,
                    "Replenishing stops at the Fate value, {}. Only gaining goes past it.",
                )
                return _add(sheet, side, 1)
            case ["turn", side]:
                return _add(_add(sheet, "dark" if side == "light" else "light", -1), side, 1)
            case ["spells", "up"]:
                limit = spells_allowed(sheet, self.character)
                self._warn_at(sheet.spells, limit, "At this Craft the limit on Spells is {}, unless a card adds Craft.")
                return _add(sheet, "spells", 1)
            case ["lives" | "light" | "dark" | "gold" | "spells" as what, "up" | "down" as way]:
                return _add(sheet, what, 1 if way == "up" else -1)
            case ["align", "good" | "neutral" | "evil" as alignment]:
                return replace(sheet, alignment=alignment)
            case ["toad", "start"]:
                return replace(sheet, toad_turns=TOAD_TURNS)
            case ["toad", "turn"] if sheet.toad_turns > 1:
                return replace(sheet, toad_turns=sheet.toad_turns - 1)
            case ["toad", "turn" | "end"]:
                return replace(sheet, toad_turns=0, toad_strength=0, toad_craft=0)
        raise Refusal("That button no longer works. Open the sheet again with /talisman sheet.")

    def warn(self, broken: bool, why: str) -> None:
        if broken:
            self.warnings.append(why)

    def _raise(self, stat: Stat) -> Sheet:
        now, most = own_total(self.sheet, self.character, stat) or 0, cap(self.sheet, stat, self.rules)
        self._warn_at(now, most, f"{stat.capitalize()} is capped at twice its starting value: {{}}.")
        return _add(self.sheet, stat, 1)

    def _lower(self, stat: Stat) -> Sheet:
        counters, now = getattr(self.sheet, stat), own_total(self.sheet, self.character, stat)
        if counters > 0 or not now:
            return _add(self.sheet, stat, -1)
        self.warn(True, f"{stat.capitalize()} never falls below its starting value, {now - counters}.")
        return replace(self.sheet, **{stat: counters - 1})

    def _gain_life(self) -> Sheet:
        most = cap(self.sheet, "life", self.rules)
        self._warn_at(self.sheet.lives, most, "Lives are capped at twice the starting value: {}.")
        return _add(self.sheet, "lives", 1)

    def _warn_at(self, now: int, limit: int | None, why: str) -> None:
        self.warn(limit is not None and now >= limit, why.format(limit))


def _add(sheet: Sheet, counter: str, amount: int) -> Sheet:
    held = getattr(sheet, counter) + amount
    if held < 0 and amount < 0:
        raise Refusal("There is none left to lose.")
    if held > _MOST:
        raise Refusal(f"A sheet counts up to {_MOST}.")
    return replace(sheet, **{counter: held})
