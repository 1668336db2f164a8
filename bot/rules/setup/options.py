"""Defines the host's options: how to interpret unclear rules, which extra rules to use, and which cards to ban."""

from dataclasses import dataclass, replace
from typing import Literal

from bot.rules.refusal import Refusal

MOST_BANS = 150

# A game can use only one rule from each pair.
_EITHER_OR = (("trophies-5", "trophies-6"), ("sudden-death-crown", "sudden-death-timed"))
QUICK_GAME = frozenset({"starting-bonus", "trophies-5", "stronger-command-spell"})


@dataclass(frozen=True)
class Rulings:
    candidates_removable: bool = True
    both_fae_in_one_hand: Literal["both", "neither"] = "both"
    omen_chooser: Literal["the-lady", "end-of-days"] = "the-lady"


@dataclass(frozen=True)
class Ban:
    what: Literal["character", "ending"]
    id: str
    name: str


@dataclass(frozen=True)
class Options:
    rulings: Rulings = Rulings()
    rules: tuple[str, ...] = ()
    bans: tuple[Ban, ...] = ()

    @property
    def plain_crown(self) -> bool:
        return "no-alternative-endings" in self.rules or "sudden-death-crown" in self.rules

    def banned(self, what: Literal["character", "ending"]) -> set[str]:
        return {ban.id for ban in self.bans if ban.what == what}

    def with_rules(self, rules: set[str]) -> "Options":
        """If two rules exclude each other, the newly chosen rule replaces the rule that was already on."""
        for pair in _EITHER_OR:
            if rules.issuperset(pair):
                if not set(pair) & set(self.rules):
                    raise Refusal("Choose at most one trophy rule and at most one Sudden Death rule.")
                rules = rules - (set(pair) & set(self.rules))
        return replace(self, rules=tuple(sorted(rules)))

    def with_ban(self, ban: Ban) -> "Options":
        if ban.id in self.banned(ban.what):
            raise Refusal(f"{ban.name} is banned already.")
        if len(self.bans) >= MOST_BANS:
            raise Refusal(f"You can ban at most {MOST_BANS} cards. Unban one first.")
        return replace(self, bans=(*self.bans, ban))

    def without_ban(self, card: str) -> "Options":
        return replace(self, bans=tuple(ban for ban in self.bans if ban.id != card))
