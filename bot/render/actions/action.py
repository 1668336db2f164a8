"""Turns an action into the id of a button, such as `answer:7:dark-lord.include:0:yes`, and back again."""

import re
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Literal, dataclass_transform, get_args, get_origin
from zlib import crc32

ACTIONS: dict[str, type["Action"]] = {}  # Maps each verb (the first word of a button's id) to its action class.
_FORM_SUFFIX = re.compile(r"#[0-9a-f]{8}$")


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Action:
    verb: ClassVar[str]
    _repeats: ClassVar[bool]

    def __init_subclass__(cls, verb: str = "", repeats: bool = False) -> None:
        """`verb` is the first word of a button's id. A class with no verb is just a base for other actions."""
        if verb in ACTIONS:
            raise TypeError(f"{cls.__name__} and {ACTIONS[verb].__name__} both have the verb '{verb}'")
        cls.verb, cls._repeats = verb, repeats
        dataclass(frozen=True, repr=False)(cls)
        if verb:
            ACTIONS[verb] = cls

    def __repr__(self) -> str:
        return self.id

    @property
    def repeats(self) -> bool:
        """If this is true, two quick taps both count, as they should on a button that adds 1 gold."""
        return self._repeats

    @property
    def id(self) -> str:
        values = (int(value) if isinstance(value, bool) else value for value in vars(self).values())
        return ":".join((self.verb, *map(str, values)))


class GameAction(Action):
    game_id: int


def form_id(action: Action, contents: str) -> str:
    """Adds a checksum of the form's contents to its id. Otherwise a phone could show an old, cached form."""
    return f"{action.id}#{crc32(contents.encode()):08x}"


def parse(custom_id: str) -> Action:
    text = _FORM_SUFFIX.sub("", custom_id)
    if (action := ACTIONS.get(text.partition(":")[0])) is None:
        raise ValueError(custom_id)
    texts = text.split(":", len(fields(action)))[1:]  # The last field may itself contain colons.
    return action(*(_read(field.type, text) for field, text in zip(fields(action), texts, strict=True)))


def _read(kind: Any, text: str) -> object:
    if get_origin(kind) is Literal:
        return get_args(kind)[get_args(kind).index(text)]
    return text == "1" if kind is bool else kind(text)
