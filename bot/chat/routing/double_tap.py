"""Tells the second tap of a double tap by its time. What lies under it depends on wrapping and scrolling."""

from collections import OrderedDict
from dataclasses import dataclass
from datetime import datetime, timedelta

import discord

from bot.chat.routing.commands import Interaction
from bot.render.actions.action import Action

_REMEMBERED = timedelta(minutes=1)  # Far longer than one press can lag behind another.


@dataclass(frozen=True)
class _Tap:
    at: datetime  # By Discord's clock, so the bot's own delays do not count.
    message: int | None
    repeats: bool


class DoubleTapGuard:
    def __init__(self, seconds: float) -> None:
        self._window = timedelta(seconds=seconds)
        self._taken: OrderedDict[tuple[int, int | None], _Tap] = OrderedDict()  # By user and channel, oldest first.

    def takes(self, interaction: Interaction, action: Action) -> bool:
        """A menu or a form is always taken, since no stray tap can send one. A tap just after it can stray."""
        tap = _Tap(interaction.created_at, interaction.message.id if interaction.message else None, action.repeats)
        who = interaction.user.id, interaction.channel_id
        last = self._taken.get(who)
        if last and _is_button(interaction) and self._is_second(tap, last):
            return False
        if last is None or last.at <= tap.at:
            self._taken[who] = tap
            self._taken.move_to_end(who)
        while tap.at - next(iter(self._taken.values())).at > _REMEMBERED:
            self._taken.popitem(last=False)
        return True

    def _is_second(self, tap: _Tap, last: _Tap) -> bool:
        if abs(tap.at - last.at) >= self._window:  # Presses may arrive out of order.
            return False
        # Even a counter is hit by mistake when the first tap has only just put it there.
        return not tap.repeats or (tap.message == last.message and not last.repeats)


def _is_button(interaction: Interaction) -> bool:
    return dict(interaction.data or {}).get("component_type") == discord.ComponentType.button.value
