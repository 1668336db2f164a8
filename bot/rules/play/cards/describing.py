"""Makes a card that the bot does not know from its name, its kind and what it adds."""

import re
from typing import Literal, get_args

from bot.catalogue.adventure import AdventureCard, CardType
from bot.rules.names import one_line
from bot.rules.play.cards.card import LONGEST_NAME, OWN, Card
from bot.rules.play.cards.notes import with_notes
from bot.rules.refusal import Refusal

LONGEST_ADDS = 100
Kind = Literal[CardType, "Weapon", "Armour", "Trinket"]
KINDS: tuple[Kind, ...] = get_args(Kind)

_ENEMY = re.compile(r"(?:(?P<before>s|c)[a-z]* ?)?(?P<value>\d\d?)(?: ?(?P<after>s|c)[a-z]*)?")
_ROUNDS = re.compile(r"\b(\d) rounds?\b")


def described(name: str, kind: Kind | None, adds: str) -> AdventureCard:
    """With no kind it is an Object. What cannot be counted is kept as a note, which a fight names."""
    name, adds = one_line(name), one_line(adds)
    if not 1 <= len(name) <= LONGEST_NAME or len(adds) > LONGEST_ADDS:
        raise Refusal(f"A card needs a name of up to {LONGEST_NAME} characters, and adds up to {LONGEST_ADDS}.")
    if kind == "Enemy":
        return _enemy(name, adds)
    plain = AdventureCard(id=OWN, name=name, type="Object", basis="own-card")
    if kind in ("Weapon", "Armour", "Trinket"):
        plain = with_notes(plain, "armor" if kind == "Armour" else kind).facts
    elif kind:
        plain = plain.model_copy(update={"type": kind})
    rounds = _ROUNDS.search(adds.lower()) if kind == "Event" else None
    card = with_notes(plain, adds) if plain.is_carried or kind in ("Path", "Destiny", "Other") else Card.of(plain)
    unsure = "see its note" if card.unread or (adds and card.facts == plain) else None
    notes = {"effect": adds or None, "in_battle": unsure, "in_psychic_combat": unsure}
    return card.facts.model_copy(update=notes | {"rounds": int(rounds[1]) if rounds else 0})


def _enemy(name: str, adds: str) -> AdventureCard:
    found = _ENEMY.fullmatch(adds.lower())
    if not found or not (found["before"] or found["after"]) or not int(found["value"]):
        raise Refusal(f"For the Enemy “{name}”, say what it has, such as Strength 12 or Craft 5.")
    by_strength = "s" in (found["before"], found["after"])
    return Card.enemy("strength" if by_strength else "craft", int(found["value"]), name).facts
