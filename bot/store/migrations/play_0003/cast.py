"""Works out a game's characters from its events, and builds the character sheets that were not stored."""

import re
from dataclasses import dataclass
from functools import cached_property

from bot.store.migrations.play_0003 import Json

_TAKEN_CARD = re.compile(r"(?:(?P<count>\d) × )?(?P<name>.+) \(.+ deck\)")


@dataclass
class Cast:
    record: list[Json]
    rules: list[str]
    characters: dict[str, Json]

    @cached_property
    def departures(self) -> list[Json]:
        return [fact for fact in self.record if fact["kind"] in ("died", "left")]

    @cached_property
    def first(self) -> list[str]:
        """Lists the characters that the game began with, in seat order."""
        return next((fact["characters"] for fact in self.record if fact["kind"] == "revealed"), [])

    @cached_property
    def played(self) -> list[str]:
        return [*self.first, *(fact["heir"] for fact in self.departures if fact.get("heir"))]

    @cached_property
    def living(self) -> dict[int, str]:
        latest = dict(enumerate(self.first)) | {fact["seat"]: fact.get("heir") for fact in self.departures}
        return {seat: character for seat, character in latest.items() if character}

    @cached_property
    def inherited_from(self) -> dict[str, str]:
        """Maps each replacement character to the dead one whose belongings it inherited."""
        deaths = self.departures if "inherited-items" in self.rules else []
        return {death["heir"]: death["character"] for death in deaths if death.get("heir")}

    def starting_things(self, character: str) -> list[str]:
        taken = filter(None, map(_TAKEN_CARD.fullmatch, self.characters[character].get("takes", ())))
        return [card["name"] for card in taken for _ in range(int(card["count"] or 1))]

    def sheet_of(self, character: str, stored: dict[str, Json]) -> Json:
        if character in stored:
            return stored[character]
        card, forebear = self.characters[character], self.inherited_from.get(character)
        bequest: Json = self.sheet_of(forebear, stored) if forebear else {"gold": 0, "things": []}
        return {
            "values": {name: card.get(name) for name in ("strength", "craft", "life", "fate")},
            "alignment": card.get("alignment"),
            "lives": card.get("life") or 0,
            "light": card.get("fate") or 0,
            "gold": (1 if card.get("gold") is None else card["gold"]) + bequest["gold"],
            "spells": card.get("spells") or 0,
            "things": [*self.starting_things(character), *bequest["things"]],
            "bonus_waiting": "starting-bonus" in self.rules and character in self.first,
        }
