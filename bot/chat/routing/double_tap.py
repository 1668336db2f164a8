"""Ignores the second tap of a double tap, even on a different button, as the first tap may have moved the buttons."""

from collections import OrderedDict
from dataclasses import dataclass
from datetime import datetime, timedelta

import discord

from bot.chat.routing.commands import Interaction
from bot.render.actions.action import Action

_REMEMBERED = timedelta(minutes=1)  # Presses can arrive out of order, but never by this much.


@dataclass(frozen=True)
class _Tap:
    at: datetime  # This is Discord's time, so the bot's own delays do not count.
    message: int | None
    repeats: bool


class DoubleTapGuard:
    def __init__(self, seconds: float) -> None:
        self._window = timedelta(seconds=seconds)
        # The keys are (user, channel), and the oldest accepted tap comes first.
        self._taken: OrderedDict[tuple[int, int | None], _Tap] = OrderedDict()

    def takes(self, interaction: Interaction, action: Action) -> bool:
        """Menus and forms are always accepted, since a stray tap cannot submit one."""
        tap = _Tap(interaction.created_at, interaction.message.id if interaction.message else None, action.repeats)
        who = interaction.user.id, interaction.channel_id
        last = self._taken.get(who)
        is_button = dict(interaction.data or {}).get("component_type") == discord.ComponentType.button.value
        if last and is_button and self._is_second(tap, last):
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
        # `repeats` marks a button that is meant to be tapped quickly several times. A tap on it is still ignored if the
        # last tap was on an ordinary button of the same message, because that tap may have just put it there.
        return not tap.repeats or (tap.message == last.message and not last.repeats)
