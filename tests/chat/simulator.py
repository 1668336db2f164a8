"""All that the tests use of simcord's private parts, so that a new version of it breaks only this file."""

import asyncio
import pickle
from contextlib import contextmanager
from itertools import count
from operator import attrgetter
from types import SimpleNamespace
from unittest.mock import patch

from simcord import _runtime, components, gateway, results
from simcord.actors import _component_interaction
from simcord.backend.models import Message, Overwrite
from simcord.http import router
from simcord.interactions import command_leaves

from bot.chat.routing import throttle
from tests.chat.shortcuts import commands_read_once, pictures_drawn_once, queries_without_threads

_INTERACTION, _UPDATE = "INTERACTION_CREATE", 7
_MESSAGE_FIELDS = ("id", "channel_id", "author_id", "content", "flags", "embeds", "components", "interaction_metadata")


@contextmanager
def brisk():
    """Makes the throttle see a second pass between presses, and turns on the shortcuts that make tests quicker."""
    with (
        patch.object(throttle, "perf_counter", count().__next__),
        patch.object(components, "deepcopy", _copy),
        patch.object(results, "deepcopy", _copy),
        patch.object(gateway, "copy", SimpleNamespace(deepcopy=_copy)),
        patch.object(router, "copy", SimpleNamespace(deepcopy=_copy)),
        patch.object(_runtime, "_track_callback", _track_callback),
        commands_read_once(),
        pictures_drawn_once(),
        queries_without_threads(),
    ):
        yield


def _copy(payload):
    """Does what deepcopy does, several times as fast."""
    return pickle.loads(pickle.dumps(payload))


def _track_callback(work, schedule, callback, args, *, track=_runtime._track_callback, when, context, **rest):
    """simcord waits for the bot's tasks anyway, so it needs no record of their steps. Each record would be garbage."""
    if when is None and isinstance(task := getattr(callback, "__self__", None), asyncio.Task) and task in work.tasks:
        return schedule(callback, *args, context=context)
    return track(work, schedule, callback, args, when=when, context=context, **rest)


def messages_of(result):
    """Returns the messages that answered an interaction, leaving out an empty edit that only clears a menu."""
    callback = f"/interactions/{result._interaction.id}/"
    bodies = (request.json for request in reversed(result._env.http_requests) if request.path.startswith(callback))
    body = next(bodies)
    only_cleared = result.followups and body["type"] == _UPDATE and "embeds" not in body["data"]
    return [sent.message for sent in (None if only_cleared else result.response, *result.followups) if sent]


def dump_message(state):
    return dict(zip(_MESSAGE_FIELDS, state, strict=True))


class Simulator:
    def __init__(self, env):
        self._env, self._backend = env, env.backend

    @property
    def commands(self):
        return list(self._backend.commands[None].values())

    @property
    def subcommands(self):
        """Maps each subcommand's path to its registration."""
        return {" ".join(path): spec for command in self.commands for path, spec in command_leaves(command)}

    @property
    def seconds(self):
        return self._backend.clock.elapsed

    def skip(self, seconds):
        """Moves the clock without firing any timer."""
        self._backend.clock.advance(seconds)

    def pace(self, seconds):
        """From now on, each interaction is made this long after the one before."""

        def later(*args, **kwargs):
            self.skip(seconds)
            return type(self._backend).new_interaction(self._backend, *args, **kwargs)

        self._backend.new_interaction = later

    async def interact(self, actor, message, data):
        """Uses a control, whether or not the message still has it."""
        return await self.interact_by_id(actor, message.channel.id, message.id, data)

    async def interact_by_id(self, actor, channel, message, data):
        return await _component_interaction(actor, self._backend.get_message(channel, message), data)

    @contextmanager
    def overlapping(self):
        """Actions return without waiting for the bot."""

        async def unsettled(**_):
            pass

        with patch.object(self._env, "_settle_internal", unsettled):
            yield

    def altering(self, change):
        """Each interaction's payload goes through `change` on its way to the bot."""
        emit = self._backend.emit
        return patch.object(
            self._backend, "emit", lambda event, sent: emit(event, change(sent) if event == _INTERACTION else sent)
        )

    def deny(self, channel, member_id, permissions):
        self._backend.set_overwrite(channel.id, Overwrite(member_id, 1, deny=permissions.value))

    def delete_message(self, message):
        self._backend.delete_message(message.channel.id, message.id)

    def delete_channel(self, channel):
        self._backend.delete_channel(channel.id)

    def remove_bot(self, guild):
        self._backend.remove_guild(guild.id)

    def newest_first(self, channel):
        """Unlike `channel.history()`, this builds only the messages that are read."""
        for _, message in sorted(self._backend.messages.get(channel.id, {}).items(), reverse=True):
            if message.visible_to(None):
                yield results.to_discord_message(self._env, message)

    def message_states(self):
        """Maps each message's id to a tuple that is quick to make and to compare. `dump_message` names its parts."""
        state = attrgetter(*_MESSAGE_FIELDS)
        return {id_: state(message) for channel in self._backend.messages.values() for id_, message in channel.items()}

    def dump_messages(self):
        return [*map(dump_message, self.message_states().values())]

    def load_messages(self, dumped):
        for fields in dumped:
            message = Message(**fields, timestamp=self._backend.now_iso())
            self._backend.messages.setdefault(message.channel_id, {})[message.id] = message
