"""Defines the base class for stored types that are members of a union, such as the log's events."""

from dataclasses import dataclass
from inspect import get_annotations
from typing import ClassVar, Literal, dataclass_transform


@dataclass_transform(frozen_default=True)
class Tagged:
    """Makes each subclass a frozen dataclass with a `kind` field, which pydantic uses to tell the subclasses apart."""

    kind: ClassVar[str]

    def __init_subclass__(cls, kind: str) -> None:
        cls.__annotations__ = get_annotations(cls) | {"kind": Literal[kind]}
        cls.kind = kind
        dataclass(frozen=True)(cls)
