"""How a module of handlers declares its commands and buttons."""

import inspect
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from bot.chat.routing.press import Context

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)
# From what has been typed so far to (label, value) pairs.
Completer = Callable[[Context, str], Awaitable[Iterable[tuple[str, str]]]]


@dataclass(frozen=True)
class Command:
    path: str
    handler: Handler
    completers: dict[str, Completer]


@dataclass(frozen=True)
class ButtonRoute:
    handler: Handler
    types: tuple[type, ...]

    def parse(self, texts: list[str]) -> list[object]:
        return [text == "1" if kind is bool else kind(text) for kind, text in zip(self.types, texts, strict=True)]


@dataclass
class Routes:
    """A handler takes a `Press` first. Its other parameters are a command's options, or the parts of a button's id."""

    commands: list[Command] = field(default_factory=list)
    buttons: dict[str, ButtonRoute] = field(default_factory=dict)

    def command(self, path: str, **completers: Completer) -> Callable[[H], H]:
        """The handler's docstring is what Discord shows for the command and, under Args, for its options."""

        def register(handler: H) -> H:
            self.commands.append(Command(path, handler, completers))
            return handler

        return register

    def button(self, verb: str) -> Callable[[H], H]:
        """Menus and forms are routed the same way."""

        def register(handler: H) -> H:
            _, *parameters = inspect.signature(handler).parameters.values()
            self.buttons[verb] = ButtonRoute(handler, tuple(parameter.annotation for parameter in parameters))
            return handler

        return register
