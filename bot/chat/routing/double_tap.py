"""Ignores the second tap of a double tap. That tap could hit the wrong button if the first tap moved the buttons."""

from collections import OrderedDict
from dataclasses import dataclass
from datetime import datetime, timedelta

import discord

from bot.chat.routing.commands import Interaction
from bot.render.actions.action import Action

_REMEMBERED = timedelta(minutes=1)  # A tap is remembered for this long, in case presses arrive out of order.


@dataclass(frozen=True)
class _Tap:
    at: datetime  # This time is from Discord's clock, so a delay in the bot cannot change the gap between taps.
    message: int | None
    repeats: bool


class DoubleTapGuard:
    def __init__(self, seconds: float) -> None:
        self._window = timedelta(seconds=seconds)
        # Maps (user id, channel id) to the last accepted tap. The oldest tap comes first.
        self._taken: OrderedDict[tuple[int, int | None], _Tap] = OrderedDict()

    def takes(self, interaction: Interaction, action: Action) -> bool:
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
        if abs(tap.at - last.at) >= self._window:  # `abs` is needed because presses may arrive out of order.
            return False
        # A repeatable button, such as +1 gold, accepts quick taps. But ignore the tap if the previous tap was on an
        # ordinary button of the same message, because that tap may have put this button under the user's finger.
        return not tap.repeats or (tap.message == last.message and not last.repeats)
