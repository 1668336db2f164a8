"""Finds the Adventure card that a typed name means."""

from collections.abc import Iterator
from functools import cache

from rapidfuzz.distance import OSA

from bot.catalogue.adventure import AdventureCard
from bot.catalogue.load import catalogue
from bot.rules.names import fold

_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "ff"), ("men", "man"))


def card_named(name: str) -> AdventureCard | None:
    return _cards().get(_key(name))


def card_in_plural(name: str) -> AdventureCard | None:
    """The card of which this names several, as in "Potions of Strength"."""
    return None if card_named(name) else next(filter(None, map(card_named, singulars(name))), None)


def family_of(name: str) -> AdventureCard | None:
    """The plain card that an unknown one is a kind of: a Broadsword or a Sword of Light, but not a Shield Maiden."""
    words = fold(name).partition(" of ")[0].split()
    kin = [
        key
        for key, card in _cards().items()
        if (card.hammock.family == "word" and words[-1:] == [key])
        or (card.hammock.family == "ending" and "".join(words).endswith(key))
    ]
    return _cards()[max(kin, key=len)] if kin else None


def misspelt(name: str) -> AdventureCard | None:
    """The card that is one slip away, or two in a long name."""
    typed = _key(name)
    slips, nearest = min((OSA.distance(typed, key), key) for key in _cards())
    return _cards()[nearest] if len(typed) > 3 and 0 < slips <= (1 if len(typed) < 9 else 2) else None


def singulars(name: str) -> Iterator[str]:
    """Each way that one word of the name could be a plural's singular."""
    words = name.split()
    for place, word in enumerate(words):
        for plural, singular in _PLURALS:
            if word.lower().endswith(plural):
                yield " ".join([*words[:place], word[: -len(plural)] + singular, *words[place + 1 :]])


def _key(name: str) -> str:
    return fold(name.replace("&", " and ")).replace(" ", "")


@cache
def _cards() -> dict[str, AdventureCard]:
    return {_key(name): card for card in catalogue().adventure_cards.values() for name in (card.name, *card.aliases)}
