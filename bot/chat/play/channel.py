"""What the aids' handlers share."""

import asyncio
from weakref import WeakValueDictionary

from bot.chat.routing.press import Press
from bot.services.dice import Aids

_turns: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()


def aids(press: Press) -> Aids:
    return Aids(press.games, press.interaction.guild_id, press.channel)


def in_order(press: Press) -> asyncio.Lock:
    """Held from saving to showing, so that of two presses on one message the later state is shown last."""
    return _turns.setdefault(press.reply.message_id, asyncio.Lock())
