"""Builds a card that is not in the catalogue from the name, kind and bonus that a player typed."""

import re
from typing import Literal, get_args

from bot.catalogue.adventure import AdventureCard, CardType, EnemyType
from bot.rules.names import fold, one_line
from bot.rules.play.cards.card import LONGEST_NAME, OWN
from bot.rules.play.cards.notes import with_notes
from bot.rules.refusal import Refusal

LONGEST_ADDS = 100
Kind = Literal[CardType, "Weapon", "Armour", "Trinket"]
KINDS: tuple[Kind, ...] = get_args(Kind)

_STAT_FIRST = re.compile(r"\b(?P<stat>strength|str|s|craft|cr|c)[ :=]*(?P<value>[1-9]\d?)\b")
_VALUE_FIRST = re.compile(r"\b(?P<value>[1-9]\d?) ?(?P<stat>strength|str|s|craft|cr|c)\b")
_ROUNDS = re.compile(r"\b(\d) rounds?\b")


def described(name: str, kind: Kind | None, adds: str) -> AdventureCard:
    name, adds = one_line(name), one_line(adds)
    if not 1 <= len(name) <= LONGEST_NAME:
        raise Refusal(f"A card needs a name of up to {LONGEST_NAME} characters.")
    if len(adds) > LONGEST_ADDS:
        raise Refusal(f"Describe the card's bonus in at most {LONGEST_ADDS} characters.")
    plain = AdventureCard(id=OWN, name=name, type="Object", basis="own-card")
    if kind == "Enemy":
        return _enemy(plain, adds)
    if kind in ("Weapon", "Armour", "Trinket"):
        plain, _ = with_notes(plain, kind)
    elif kind:
        plain = plain.model_copy(update={"type": kind})
    rounds = _ROUNDS.search(adds.lower()) if kind == "Event" else None
    card, understood = with_notes(plain, adds if plain.is_carried or kind in ("Path", "Destiny", "Other") else "")
    unsure = "see its note" if not understood or (adds and card == plain) else None
    notes = {"effect": adds or None, "in_battle": unsure, "in_psychic_combat": unsure}
    return card.model_copy(update=notes | {"rounds": int(rounds[1]) if rounds else 0})


def _enemy(plain: AdventureCard, adds: str) -> AdventureCard:
    text = adds.lower()
    form = _VALUE_FIRST if _VALUE_FIRST.match(text) or not _STAT_FIRST.search(text) else _STAT_FIRST
    # The matches are reversed so that, if a stat is given twice, its first number is the one kept.
    found = reversed([*form.finditer(text)])
    values = {"strength" if one["stat"][0] == "s" else "craft": int(one["value"]) for one in found}
    if not values:
        raise Refusal(f"For the Enemy “{plain.name}”, give its Strength or Craft, such as Strength 12.")
    words = [word for word in fold(form.sub(" ", text)).split() if word.isalnum() and word not in ("or", "and")]
    subtype = next((kind for kind in get_args(EnemyType) if [kind.lower()] == words[:1]), None)
    effect = adds if len(words) > bool(subtype) else None
    return plain.model_copy(update={"type": "Enemy", "subtype": subtype, "effect": effect, **values})
