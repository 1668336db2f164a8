"""The one-press changes to a sheet. A limit of the rules warns; only the impossible is refused outright."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from bot.catalogue.cards import Character
from bot.rules.aids.sheet import TOAD_TURNS, Sheet, Stat, own_total, spell_limit
from bot.rules.refusal import Refusal

_MOST = 99


class Limit(Refusal):
    """A rule says no, but a card may say otherwise."""


@dataclass(frozen=True)
class Change:
    sheet: Sheet
    character: Character
    rules: Collection[str]
    anyway: bool = False

    def apply(self, step: str) -> Sheet:
        sheet = self.sheet
        match step.split("."):
            case ["strength" | "craft" as stat, way]:
                return self._raise(stat) if way == "up" else self._lower(stat)
            case ["bonus", "strength" | "craft" as stat]:
                self._warn(sheet.bonus_taken, "The starting bonus has been taken already.")
                return replace(self._raise(stat), bonus_taken=True)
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
                craft = own_total(sheet, self.character, "craft")
                limit = None if craft is None else spell_limit(craft)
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

    def _raise(self, stat: Stat) -> Sheet:
        if self.sheet.toad_turns:
            return _add(self.sheet, f"toad_{stat}", 1)
        value = getattr(self.sheet.values, stat)
        if "stat-caps" in self.rules and value is not None:
            now = own_total(self.sheet, self.character, stat) or 0
            self._warn_at(now, 2 * value, f"{stat.capitalize()} is capped at twice its starting value: {{}}.")
        return _add(self.sheet, stat, 1)

    def _lower(self, stat: Stat) -> Sheet:
        counter = f"toad_{stat}" if self.sheet.toad_turns else stat
        value = getattr(self.sheet.values, stat)
        if getattr(self.sheet, counter) or self.sheet.toad_turns or not value or stat in self.character.variable:
            return _add(self.sheet, counter, -1)
        self._warn(True, f"{stat.capitalize()} never falls below its starting value, {value}.")
        return replace(self.sheet, values=replace(self.sheet.values, **{stat: value - 1}))

    def _gain_life(self) -> Sheet:
        if "life-cap" in self.rules and self.sheet.values.life:
            self._warn_at(
                self.sheet.lives, 2 * self.sheet.values.life, "Lives are capped at twice the starting value: {}."
            )
        return _add(self.sheet, "lives", 1)

    def _warn_at(self, now: int, limit: int | None, why: str) -> None:
        self._warn(limit is not None and now >= limit, why.format(limit))

    def _warn(self, broken: bool, why: str) -> None:
        if broken and not self.anyway:
            raise Limit(why)


def _add(sheet: Sheet, counter: str, amount: int) -> Sheet:
    held = getattr(sheet, counter) + amount
    if held < 0:
        raise Refusal("There is none left to lose.")
    if held > _MOST:
        raise Refusal(f"A sheet counts up to {_MOST}.")
    return replace(sheet, **{counter: held})
