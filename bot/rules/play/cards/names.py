"""The one reader of card names. It takes a whole name, and for anything less it only suggests."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from bot.catalogue.adventure import AdventureCard, Gives
from bot.catalogue.load import catalogue
from bot.rules.names import fold, likeness
from bot.rules.play.cards.card import LONGEST_NAME, OWN
from bot.rules.play.house_rules import Rule
from bot.rules.setup.in_force import rules_in_force
from bot.rules.setup.table import Table
from bot.rules.short_cache import cached_if_short

_NEAR = 80  # Out of 100. A name with one slip in it scores at least this.
_OF = re.compile("( of )", re.I)
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "ff"), ("ves", "fe"), ("men", "man"))
# Both spellings of a word are rewritten alike, so it does no harm that "four" becomes "for".
_US_SPELLINGS = {"our": "or", "axe": "ax", "grey": "gray", "tre": "ter", "bre": "ber", "pedlar": "peddler", "ll": "l"}
_HAMMOCKS_EQUIPMENT = (Rule.EQUIPMENT_SLOTS, Rule.STRENGTH_REQUIREMENTS, Rule.ARMOR_RATING, Rule.ONE_PACK_ANIMAL)
_HAMMOCKS_CARDS = (*_HAMMOCKS_EQUIPMENT, Rule.ANIMAL_FOLLOWERS, Rule.BRIBERY, Rule.HIRELINGS)
_NEVER_DRAWN = ("Quest", "Path", "Destiny", "Terrain")


class KnownCards:
    """The cards that a typed name can mean. A card of the catalogue wins over a taught card of the same name."""

    def __init__(self, table: Table | None = None, taught: Iterable[AdventureCard] = (), *, drawn: bool = False):
        """With no `table` the cards of every box match. With `drawn`, only those that a space's draw can bring do."""
        hammock = table is None or any(rule in _HAMMOCKS_CARDS for rule in rules_in_force(table))
        self._cards = _shipped(table.owned if table else None, hammock, drawn)
        own = (card for card in taught if not (self.named(card.name) or (drawn and card.type in _NEVER_DRAWN)))
        self._cards = self._cards | {_key(card.name): card for card in own}

    def named(self, name: str) -> AdventureCard | None:
        """The card with this whole name, whatever its case, punctuation, plural or US spelling."""
        return self._cards.get(name.casefold()) or self._cards.get(_key(name)) or self.in_plural(name)

    def in_plural(self, name: str) -> AdventureCard | None:
        """The card of which this names several, as in "Potions of Strength"."""
        if _key(name) in self._cards:
            return None
        return next(filter(None, (self._cards.get(_key(one)) for one in _singulars(name))), None)

    def likely(self, name: str) -> list[AdventureCard]:
        return likely_among(name, {card.name: card for card in self._cards.values()}.values())


def likely_among(name: str, cards: Iterable[AdventureCard]) -> list[AdventureCard]:
    """The cards that a part of a name, or a name with a slip in it, may mean. The likeliest is first."""
    scored = sorted(((likeness(name, card), card) for card in cards), key=lambda pair: (-pair[0], pair[1].name))
    return [card for score, card in scored if score >= _NEAR]


@cache
def every_card() -> KnownCards:
    return KnownCards()


def card_named(name: str) -> AdventureCard | None:
    """For a name that is already settled, such as one in the data or the log. Any box's card matches."""
    return every_card().named(name)


def as_typed(name: str) -> AdventureCard:
    """An unknown card is a plain Object, unless its name says otherwise, as that of a Broadsword or Magic Cape does."""
    fields: dict[str, object] = {"type": "Magic Object" if "magic" in fold(name).split() else "Object"}
    if like := _family_of(name):
        fields |= {"subtype": like.subtype, "hammock": like.hammock, "gives": Gives(carries=like.gives.carries)}
        fields |= {"type": like.type} if like.type == "Follower" else {}
    return AdventureCard.model_validate(
        {"id": OWN, "name": name[:LONGEST_NAME], "type_inferred": True, "basis": "own-card"} | fields
    )


def _family_of(name: str) -> AdventureCard | None:
    """A Broadsword and a Sword of Light are kinds of Sword, but a Shield Maiden is no kind of Shield."""
    words = fold(name).partition(" of ")[0].split() or [""]
    cards, last_word, joined = _shipped(None, True, False), _key(words[-1]), _key(" ".join(words))
    kin = [key for key, card in cards.items() if card.hammock.family and joined.endswith(key)]
    kin = [key for key in kin if key == last_word or cards[key].hammock.family == "ending"]
    return cards[max(kin, key=len)] if kin else None


def _singulars(name: str) -> Iterator[str]:
    """Each way that the name could be a plural. The plural is in its last word, or else in the one before "of"."""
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
    """By key, and by exact name, which tells Champion from The Champion. A shared key goes to a card that is met."""
    cards = sorted(catalogue().adventure_cards.values(), key=lambda card: card.is_carried or card.type == "Enemy")
    return {
        key: card
        for card in cards
        if (hammock if card.box is None else owned is None or card.is_in(owned))
        and not (drawn and card.type in _NEVER_DRAWN)
        for key in (card.name.casefold(), *map(_key, (card.name, *card.aliases)))
    }
