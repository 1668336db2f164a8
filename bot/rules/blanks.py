"""Finds the details that are missing from an ending or a character card, and parses what players type in for them."""

import re
from collections.abc import Collection
from typing import get_args

from bot.catalogue.cards import NEW_CHARACTERS, Alignment, Character, Ending
from bot.rules.refusal import Refusal

PHOTO = "photo"
STATS = ("strength", "craft", "life", "fate")
_NUMBERS = (*STATS, "gold", "spells")
_FIELDS = (*_NUMBERS, "alignment", "start", "abilities")
_SPELLINGS = {"lives": "life", "spell": "spells", "starts": "start", "ability": "abilities"}

_LABELLED = re.compile(r"(\w+)\s*[:=]\s*(.*)")
_NUMBER = rf"({'|'.join((*_NUMBERS, 'lives', 'spell'))})[\s:=]*(\d{{1,9}})[\s,;.·]*"


def blanks(card: Character | Ending) -> tuple[str, ...]:
    """Lists the fields that any player may fill in. A missing photo is listed only along with another field."""
    fields = _improvable(card) if isinstance(card, Ending) or card.box == NEW_CHARACTERS else ()
    return (*fields, PHOTO) if fields and not card.photo else fields


def fields_for_manager(card: Character | Ending) -> tuple[str, ...]:
    return ("gist", PHOTO) if isinstance(card, Ending) else (*_improvable(card), PHOTO)


def is_unknown(card: Character | Ending) -> bool:
    return not card.photo and any(field in ("gist", "abilities", *STATS) for field in missing(card))


def read_typed(card: Character | Ending, text: str, open_fields: Collection[str]) -> dict[str, object]:
    typed: dict[str, object] = {"gist": text.strip()} if isinstance(card, Ending) else _character_fields(text)
    fields = {field: value for field, value in typed.items() if str(value) not in ("", as_typed(card, field))}
    for field, value in fields.items():
        if field not in open_fields and str(value).casefold() != as_typed(card, field).casefold():
            raise Refusal(
                f"I already know this card's {field}. To change the card, use /forever cards correct-character."
            )
    return {field: value for field, value in fields.items() if field in open_fields}


def as_typed(card: Character | Ending, field: str) -> str:
    value = getattr(card, field)
    return "; ".join(value) if field == "abilities" else "" if value is None else str(value)


def missing(card: Character | Ending) -> tuple[str, ...]:
    if isinstance(card, Ending):
        return () if card.gist else ("gist",)
    return tuple(field for field in _FIELDS if getattr(card, field) in (None, ()) and field not in card.variable)


def _improvable(card: Character | Ending) -> tuple[str, ...]:
    if isinstance(card, Ending):
        return ("gist",) if card.partial else missing(card)
    return (*missing(card), "abilities") if card.digital else missing(card)


def _character_fields(text: str) -> dict[str, object]:
    """Reads lines such as "Life: 4", "Strength 3, Craft 2" or "3 2 4 1". Any other line is an ability."""
    fields: dict[str, object] = {}
    abilities = []
    for line in map(str.strip, text.splitlines()):
        labelled = _LABELLED.fullmatch(line)
        if re.fullmatch(f"(?:{_NUMBER})+", line, re.IGNORECASE):
            fields |= {_field(name): int(number) for name, number in re.findall(_NUMBER, line, re.IGNORECASE)}
        elif re.fullmatch(r"(\d{1,9}[\s,/]+){3}\d{1,9}", line):
            fields |= zip(STATS, map(int, re.findall(r"\d+", line)), strict=True)
        elif not labelled or (field := _field(labelled[1])) not in _FIELDS:
            abilities.append(line)
        elif field == "abilities":
            abilities.append(labelled[2])
        elif labelled[2]:
            fields[field] = _in_words(field, labelled[2])
    if any(abilities):
        fields["abilities"] = ";".join(filter(None, abilities))
    return fields


def _field(label: str) -> str:
    return _SPELLINGS.get(label.casefold(), label.casefold())


def _in_words(field: str, value: str) -> str:
    if field in _NUMBERS:
        raise Refusal(f"{field.capitalize()} must be a whole number, not “{value[:40]}”.")
    if field != "alignment":
        return value
    if value.casefold() not in get_args(Alignment):
        raise Refusal(f"The alignment must be good, neutral or evil, not “{value[:40]}”.")
    return value.casefold()
