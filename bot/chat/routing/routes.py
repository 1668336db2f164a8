"""Lets a module of handlers declare its commands and buttons."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from typing import Concatenate, ParamSpec, TypeVar

from bot.chat.routing.press import Context, Press
from bot.render.actions.action import ACTIONS, Action

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)
P = ParamSpec("P")
ButtonHandler = Callable[Concatenate[Press, P], Awaitable[None]]
# A completer takes what has been typed so far, and returns (label, value) pairs to suggest.
Completer = Callable[[Context, str], Awaitable[Iterable[tuple[str, str]]]]


@dataclass(frozen=True)
class Command:
    path: str
    handler: Handler
    completers: dict[str, Completer]


@dataclass
class Routes:
    """Each handler's first argument is a `Press`. The rest are the command's options or the button's action fields."""

    commands: list[Command] = field(default_factory=list)
    buttons: list[tuple[object, Handler]] = field(default_factory=list)

    def command(self, path: str, **completers: Completer) -> Callable[[H], H]:
        """Registers a slash command. The handler's docstring describes the command and its options in Discord."""

        def register(handler: H) -> H:
            self.commands.append(Command(path, handler, completers))
            return handler

        return register

    def button(self, action: Callable[P, Action]) -> Callable[[ButtonHandler[P]], ButtonHandler[P]]:
        def register(handler: ButtonHandler[P]) -> ButtonHandler[P]:
            self.buttons.append((action, handler))
            return handler

        return register


def button_handlers(modules: Iterable[Routes]) -> dict[object, Handler]:
    routes = [route for module in modules for route in module.buttons]
    handlers = Counter(action for action, _ in routes)
    for verb, action in ACTIONS.items():
        if handlers[action] != 1:
            raise TypeError(f"The action '{verb}' needs one handler, and has {handlers[action]}")
    return dict(routes)
