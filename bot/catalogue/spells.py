"""Describes the Spells in `data/spells.toml`."""

from typing import Annotated, Literal

from pydantic import Field

from bot.catalogue.cards import Sentence
from bot.catalogue.files import BoxId, Model, Record


class Wording(Model):
    when: Sentence
    effect: Sentence


class Spell(Record, Wording):
    box: BoxId
    count: Annotated[int, Field(ge=1, le=20, strict=True)]
    count_basis: Literal["one-source", "unconfirmed"] = "one-source"
    hammock: Wording | None = None  # This is the Spell's wording under Christopher Hammock's optional house rules.
    basis: Literal["cross-checked", "one-source"]
