"""Turns typed items, trophies and quests into numbered cards. Dropped belongings become piles on the board."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from bot.store.migrations.play_0003 import Json
from bot.store.migrations.play_0003.board import key_of, space_at
from bot.store.migrations.play_0003.cast import Cast
from bot.store.migrations.play_0003.typed_cards import read_card

# This maps (card name, which copy) to a card number. The game and its saved Undo states all use the same map.
# Otherwise an Undo could give a card a different number.
Numbering = dict[tuple[str, int], int]
_Thing = tuple[str, int]

_STARTING_CARDS = 60  # Starting cards have negative card numbers. This many are reserved for each character.
_MOVED = ("things", "trophies", "dropped")
_RETIRED = ("edits", "things_before", "version")
_QUESTS = {
    "Take a life from another character": "quest-take-a-life",
    "Kill an Enemy": "quest-kill-an-enemy",
    "Give up a Follower": "quest-follower",
    "Give up a Magic Object": "quest-magic-object",
    "Give up 3 gold": "quest-3-gold",
    "Give up 2 gold": "quest-2-gold",
}


@dataclass
class Belongings:
    cast: Cast
    numbering: Numbering
    tracked: bool  # This is true if the bot has ever kept track of whose turn it is in this game.
    sheets: dict[str, Json] = field(default_factory=dict)
    piles: dict[str, Json] = field(default_factory=dict)
    _things: dict[str, list[_Thing]] = field(default_factory=dict)
    _copies: Counter[str] = field(default_factory=Counter)

    def read(self, sheets: dict[str, Json], hands: dict[str, list[str]]) -> None:
        departed = [fact["character"] for fact in self.cast.departures]
        for character, old in sheets.items():
            self.sheets[character] = self._sheet(old, len(hands.get(character, ())))
            for pile in old.get("dropped", ()):
                self._lay(character, pile["place"], self._numbered(pile["things"]), pile["gold"])
            if character not in departed:
                self._things[character] = self._numbered(old["things"], character)
                self.sheets[character]["cards"][:0] = map(_card, self._things[character])
        # To convert a dead character, `_depart` needs the converted cards of the character who replaced it.
        # The replacement may have died too, so the latest death is converted first.
        for character in reversed(departed):
            self._depart(character, sheets[character])

    def numbers(self, seat: int, names: Sequence[str]) -> list[int | None]:
        return _matched(names, self._things.get(self.cast.living.get(seat, ""), []))

    def _sheet(self, old: Json, spells_dealt: int) -> Json:
        figure = dict(old.get("figure", {}))
        quest, trial = figure.pop("quest", ""), figure.pop("trial", 0)
        figure["foes_left" if space_at(figure.get("place")) == "pits" else "foe_value"] = trial
        cards = [self._trophy(**trophy) for trophy in old.get("trophies", ())]
        cards += [{"id": _QUESTS[quest], "number": self._number(quest)}] if quest else []
        kept = {name: value for name, value in old.items() if name not in (*_MOVED, *_RETIRED)}
        return kept | {"cards": cards, "figure": figure, "spells_dealt": spells_dealt}

    def _depart(self, character: str, old: Json) -> None:
        """Records where a dead or departed character's belongings went: to its replacement, or to a pile."""
        heir = next((heir for heir, forebear in self.cast.inherited_from.items() if forebear == character), None)
        if heir:
            found = _matched(old["things"], [thing for thing in self._things[heir] if thing[1] > 0])
            things = [(name, number or self._number(name)) for name, number in zip(old["things"], found, strict=True)]
            pile = None
        else:
            things = self._numbered(old["things"], character)
            pile = self._lay(character, old.get("figure", {}).get("place"), things, old["gold"])
        self._things[character] = things
        remains = {"cards": [number for _, number in things], "gold": old["gold"], "pile": pile}
        self.sheets[character] |= {"gold": 0, "remains": remains}

    def _lay(self, owner: str, place: Json | None, things: list[_Thing], gold: int) -> str:
        key = key_of(place) if self.tracked and place and space_at(place) else f"table.{owner}"
        if things or gold:
            pile = self.piles.get(key, {"cards": [], "gold": 0})
            self.piles[key] = {"cards": [*pile["cards"], *map(_card, things)], "gold": pile["gold"] + gold}
        return key

    def _numbered(self, names: Sequence[str], holder: str | None = None) -> list[_Thing]:
        starting: list[_Thing] = []
        if holder in self.cast.played:
            first = -_STARTING_CARDS * (self.cast.played.index(holder) + 1)
            starting = [(name, number) for number, name in enumerate(self.cast.starting_things(holder), first)]
        found = _matched(names, starting)
        return [(name, number or self._number(name)) for name, number in zip(names, found, strict=True)]

    def _number(self, name: str) -> int:
        self._copies[name] += 1
        return self.numbering.setdefault((name, self._copies[name]), len(self.numbering) + 1)

    def _trophy(self, stat: str, value: int) -> Json:
        name = f"{stat.capitalize()} {value}"
        facts = {"id": "own", "name": name, "type": "Enemy", stat: value, "basis": "own-card"}
        return {"id": "own", "described": facts, "number": self._number(name)}


def _matched(names: Sequence[str], among: list[_Thing]) -> list[int | None]:
    left, found = list(among), list[int | None]()
    for name in names:
        thing = next((thing for thing in left if thing[0] == name), None)
        found.append(thing and thing[1])
        if thing:
            left.remove(thing)
    return found


def _card(thing: _Thing) -> Json:
    return _read(thing[0]) | {"number": thing[1]}


_read = lru_cache(maxsize=4096)(read_card)  # This is cached because a game's Undo states repeat the same items.
