"""Finds the card that a player means by a typed name. A partial or misspelt name gets suggestions instead."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import product
from typing import get_args

from bot.catalogue.adventure import AdventureCard, Gives
from bot.catalogue.cards import StatName
from bot.catalogue.load import catalogue
from bot.rules.names import fold, likeness
from bot.rules.play.cards.card import LONGEST_NAME, OWN, STRONGEST_FOE, Card
from bot.rules.play.house_rules import Rule
from bot.rules.setup.in_force import rules_in_force
from bot.rules.setup.table import Table
from bot.rules.short_cache import cached_if_short

_NEAR = 80  # A name with one typing mistake scores at least this out of 100.
_OF = re.compile("( of )", re.I)
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "ff"), ("ves", "fe"), ("men", "man"))
# Typed names and card names both get these replacements, so a wrong one such as "four" → "for" does no harm.
_US_SPELLINGS = {"our": "or", "axe": "ax", "grey": "gray", "tre": "ter", "bre": "ber", "pedlar": "peddler", "ll": "l"}
_HAMMOCKS_EQUIPMENT = (Rule.EQUIPMENT_SLOTS, Rule.STRENGTH_REQUIREMENTS, Rule.ARMOR_RATING, Rule.ONE_PACK_ANIMAL)
_HAMMOCKS_CARDS = (*_HAMMOCKS_EQUIPMENT, Rule.ANIMAL_FOLLOWERS, Rule.BRIBERY, Rule.HIRELINGS)
_NEVER_DRAWN = ("Quest", "Path", "Destiny", "Terrain")
UNNAMED_EVENT = AdventureCard(id=OWN, name="an Event", type="Event", basis="own-card")


class KnownCards:
    """Looks up cards by name. If a server's own card and a built-in card share a name, the built-in card is used."""

    def __init__(self, table: Table | None = None, taught: Iterable[AdventureCard] = (), *, drawn: bool = False):
        """`table` limits the cards to one game's boxes. `drawn=True` omits Quests, Paths, Destinies and Terrain."""
        hammock = table is None or any(rule in _HAMMOCKS_CARDS for rule in rules_in_force(table))
        self._cards = _shipped(table.owned if table else None, hammock, drawn)
        own = (card for card in taught if not (self.named(card.name) or (drawn and card.type in _NEVER_DRAWN)))
        self._cards = self._cards | {_key(card.name): card for card in own}

    def named(self, name: str) -> AdventureCard | None:
        return self._cards.get(name.casefold()) or self._cards.get(_key(name)) or self.in_plural(name)

    def in_plural(self, name: str) -> AdventureCard | None:
        if _key(name) in self._cards:
            return None
        return next(filter(None, (self._cards.get(_key(one)) for one in _singulars(name))), None)

    def likely(self, name: str) -> list[AdventureCard]:
        return likely_among(name, {card.name: card for card in self._cards.values()}.values())


def likely_among(name: str, cards: Iterable[AdventureCard]) -> list[AdventureCard]:
    scored = sorted(((likeness(name, card), card) for card in cards), key=lambda pair: (-pair[0], pair[1].name))
    return [card for score, card in scored if score >= _NEAR]


@cache
def every_card() -> KnownCards:
    return KnownCards()


@cache
def unnamed_cards() -> dict[str, AdventureCard]:
    """Lets a player type "an Event" or "Strength 3" in place of a drawn card's real name."""
    cards = {"event": UNNAMED_EVENT, "anevent": UNNAMED_EVENT}
    for stat, value in product(get_args(StatName), range(1, STRONGEST_FOE + 1)):
        ways = (f"{stat}{value}", f"{value}{stat}", f"{stat[:3]}{value}", f"enemy{stat}{value}")
        cards |= dict.fromkeys(map(_key, ways), Card.enemy(stat, value).facts)
    return cards


def card_named(name: str) -> AdventureCard | None:
    return every_card().named(name)


def as_typed(name: str) -> AdventureCard:
    """Guesses an unknown card's type from its name: "Broadsword" is a Weapon. The default is a plain Object."""
    fields: dict[str, object] = {"type": "Magic Object" if "magic" in fold(name).split() else "Object"}
    if like := _family_of(name):
        fields |= {"subtype": like.subtype, "hammock": like.hammock, "gives": Gives(carries=like.gives.carries)}
        fields |= {"type": like.type} if like.type == "Follower" else {}
    return AdventureCard.model_validate(
        {"id": OWN, "name": name[:LONGEST_NAME], "type_inferred": True, "basis": "own-card"} | fields
    )


def _family_of(name: str) -> AdventureCard | None:
    """Finds the known card whose name is at the end of `name`. For example, "Broadsword" finds the Sword."""
    words = fold(name).partition(" of ")[0].split() or [""]
    cards, last_word, joined = _shipped(None, True, False), _key(words[-1]), _key(" ".join(words))
    kin = [key for key, card in cards.items() if card.hammock.family and joined.endswith(key)]
    kin = [key for key in kin if key == last_word or cards[key].hammock.family == "ending"]
    return cards[max(kin, key=len)] if kin else None


def _singulars(name: str) -> Iterator[str]:
    head, *rest = _OF.split(name.strip(" .!"), maxsplit=1)
    for plural, singular in _PLURALS:
        if head.lower().endswith(plural):
            yield "".join([head[: -len(plural)], singular, *rest])


@cached_if_short
def _key(name: str) -> str:
    key = fold(name.replace("&", " and ")).replace(" ", "")
    for british, american in _US_SPELLINGS.items():
        key = key.replace(british, american)
    return key


@lru_cache(maxsize=32)
def _shipped(owned: tuple[str, ...] | None, hammock: bool, drawn: bool) -> dict[str, AdventureCard]:
    """Indexes the catalogue by name. If two cards share a name, an Enemy, Object or Follower is preferred."""
    cards = sorted(catalogue().adventure_cards.values(), key=lambda card: card.is_carried or card.type == "Enemy")
    return {
        key: card
        for card in cards
        if (hammock if card.box is None else owned is None or card.is_in(owned))
        and not (drawn and card.type in _NEVER_DRAWN)
        for key in (card.name.casefold(), *map(_key, (card.name, *card.aliases)))
    } | (unnamed_cards() if drawn and owned is not None else {})
