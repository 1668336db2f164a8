"""Reads the creatures in a fight as people type them: "3 4", "Wolf and Bear", "dragon 7", "craft 4" or "4-1"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import get_args
from unicodedata import normalize

from bot.catalogue.adventure import EnemyType
from bot.catalogue.cards import StatName
from bot.catalogue.load import catalogue
from bot.rules.names import fold, one_line
from bot.rules.play.cards.card import Card
from bot.rules.play.cards.names import KnownCards, every_card
from bot.rules.play.dice.throw import Foe
from bot.rules.play.numbers import HIGHEST_TOTAL
from bot.rules.refusal import Refusal

MOST_FOES = 10

_HOW = "Give each creature's name, or its Strength or Craft. Try “Wolf”, “dragon 7”, or “3 4” for two creatures."
_DICE_NOTATION = re.compile(r"(?<![^\W\d_])\d* ?d ?\d+|\d* ?(?<![^\W\d_])(?:dice|die)\b", re.I)
_SEPARATOR = re.compile(r"[,;+&、]|\band\b", re.I)
_STATS: dict[str, StatName] = {
    **dict.fromkeys(("strength", "str", "s"), "strength"),
    **dict.fromkeys(("craft", "cr", "c"), "craft"),
}
_NAME = r"[^\W\d_](?:[^\W\d_]|['’]|[ -](?=[^\W\d_]))*"
_FOE = re.compile(
    rf"(?:(?P<count>\d{{1,2}}) ?[x×] ?(?=[^\W\d_]))?(?P<name>{_NAME})? ?(?P<value>\d+)?(?P<less>(?: ?- ?\d+)*)"
    rf"(?: ?(?P<stat>{'|'.join(_STATS)})(?! ?\d)\b)? ?",
    re.I,
)
_NUMBER_FIRST = re.compile(rf"(?P<number>\d{{1,2}}) (?![xX][ -])(?P<name>{_NAME})")
_COUNT_LAST = re.compile(r"(?P<name>.+) (?P<count>[x×] ?\d{1,2}|\d{1,2} ?[x×])", re.I)


@dataclass(frozen=True)
class _Enemies:
    known: KnownCards
    psychic: bool

    def named(self, name: str) -> Foe | None:
        card = self.known.named(name)
        if card is None or card.type != "Enemy":
            return _on_the_board().get(fold(name))
        return Foe.from_card(Card.of(card), "craft" if self.psychic and card.craft else None)


def read_foes(text: str, known: KnownCards | None = None, *, psychic: bool = False) -> tuple[Foe, ...]:
    enemies = _Enemies(known or every_card(), psychic)
    if (foe := enemies.named(text)) and foe.value and not enemies.known.in_plural(text):
        # The whole text is one card's name. It is not split, because a name may contain digits, commas or "and".
        return (foe,)
    plain = re.sub(r"[()\[\]:=]", " ", re.sub("[−–—]", "-", normalize("NFKC", text)))
    if dice := _DICE_NOTATION.search(plain):
        raise Refusal(
            f"“{dice[0].strip()[:20]}” is dice notation, which I don't roll here. "
            "Roll the dice with /talisman roll, and then give their total here."
        )
    foes = [foe for part in _SEPARATOR.split(plain) for foe in _foes_in(one_line(part), enemies)]
    if not 1 <= len(foes) <= MOST_FOES:
        raise Refusal(f"Give 1 to {MOST_FOES} creatures, such as “Wolf and Bear”. You gave {len(foes)}.")
    for foe in foes:
        if not 0 <= foe.value <= foe.value + foe.weakened <= HIGHEST_TOTAL:
            raise Refusal(f"A creature's Strength or Craft must be from 0 to {HIGHEST_TOTAL}.")
    if len({foe.stat for foe in foes if foe.stat}) > 1:
        raise Refusal("One creature fights with Strength and another with Craft, so fight them one at a time.")
    return tuple(foes)


def _foes_in(part: str, enemies: _Enemies) -> Iterator[Foe]:
    if (found := _NUMBER_FIRST.fullmatch(part)) and fold(found["name"]) not in _STATS:
        part = _name_first(int(found["number"]), found["name"], enemies)
    elif found := _COUNT_LAST.fullmatch(part):
        part = f"{found['count'].strip('x×X ')}x {found['name']}"
    position = 0
    while position < len(part):
        found = _FOE.match(part, position)
        if not found or not (found["name"] or found["value"]) or len(found[0]) > 80:
            raise Refusal(f"I can't read “{part[:40]}”. {_HOW}")
        name = found["name"] or ""
        if not found["count"] and (card := enemies.known.in_plural(name)) and card.type == "Enemy":
            raise Refusal(f"Say how many creatures you are fighting, such as 2x {card.name}.")
        if fold(name) in ("v", "vs", "versus", "against"):
            raise Refusal(f"Give only the creatures, and leave out your own total. {_HOW}")
        if fold(name) == "x":
            raise Refusal(f"“{part[:40]}” could mean several things. For two creatures of Strength 3, write “3 3”.")
        position = found.end()
        *others, last = _named(name, int(found["value"]) if found["value"] else None, enemies)
        less = sum(map(int, re.findall(r"\d+", found["less"])))
        stat = _STATS[found["stat"].lower()] if found["stat"] else last.stat
        yield from others
        yield from [replace(last, stat=stat, value=last.value - less, weakened=less)] * int(found["count"] or 1)


def _name_first(number: int, name: str, enemies: _Enemies) -> str:
    if enemies.known.in_plural(name):
        return f"{number}x {name}"
    if not (foe := enemies.named(name)) or number not in (1, foe.value):
        name = name[:40]
        raise Refusal(
            f"For {number} creatures, write “{number}x {name}”. If its value is {number}, write “{name} {number}”."
        )
    return name if foe.value else f"{name} {number}"


def _named(name: str, value: int | None, enemies: _Enemies) -> list[Foe]:
    words = [word for word in name.split() if fold(word) not in ("a", "an", "the")]
    stat = _STATS.get(fold(words[-1])) if words else None
    words = words[:-1] if stat else words
    foes = _run_of_known(words, replace(enemies, psychic=stat == "craft") if stat else enemies)
    if value is None and foes and not foes[-1].value:
        raise Refusal(f"Give the {foes[-1].name}'s Strength or Craft too, such as {foes[-1].name} 7.")
    if not foes:
        if value is None:
            raise Refusal(_unknown(" ".join(words), enemies.known))
        subtype = next((kind for kind in get_args(EnemyType) if fold(kind) in map(fold, words)), None)
        foes = [Foe(" ".join(words)[:40], "craft" if subtype == "Spirit" else None, value, subtype)]
    last = foes[-1]
    # Text such as "Wolf Bear 9" is read as one unknown Enemy, because 9 is not the Bear's printed Strength.
    if len(foes) > 1 and value not in (None, last.value):
        return [Foe(" ".join(words)[:40], stat, value or 0)]
    return [*foes[:-1], replace(last, stat=stat or last.stat, value=last.value if value is None else value)]


def _run_of_known(words: list[str], enemies: _Enemies) -> list[Foe]:
    for length in range(len(words), 0, -1):
        if foe := enemies.named(" ".join(words[:length])):
            rest = _run_of_known(words[length:], enemies)
            return [foe, *rest] if rest or length == len(words) else []
    return []


def _unknown(name: str, known: KnownCards) -> str:
    if not name:
        return f"A creature's Strength or Craft is missing. {_HOW}"
    near = " or ".join([card.name for card in known.likely(name) if card.type == "Enemy"][:2])
    guess = f" Did you mean {near}?" if near else ""
    return f"I don't know an Enemy called “{name[:40]}”.{guess} Give its Strength or Craft too, such as {name[:40]} 4."


@cache
def _on_the_board() -> dict[str, Foe]:
    """Returns the creatures printed on the board. Omits the Crags' Spirit, because many Enemy cards are Spirits too."""
    board = catalogue().board
    creatures = [board.sentinel]
    for space in board.spaces.values():
        creatures += [effect.foe for effect in space.effects if effect.foe]
        creatures += [offer.foe for offer in space.offers if offer.kind == "fight"]
    named = (creature for creature in creatures if creature.name != creature.subtype and creature.stat != "dice")
    return {fold(creature.name): Foe.from_board(creature) for creature in named}
