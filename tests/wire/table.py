"""Four players at one channel of the stand-in, through a setup."""

import asyncio
import itertools
from contextlib import suppress
from random import Random

from bot.demo import autoplayer
from bot.demo.autoplayer import Move
from bot.render.actions.action import parse
from bot.render.actions.lobby import AllBoxes, Begin, ChooseBoxes, Join
from bot.render.actions.setup import Pick
from tests.wire import payloads
from tests.wire.audit import audit, is_page
from tests.wire.interactions import DEADLINE
from tests.wire.payloads import BOT

_users = itertools.count(1000)


def actions_on(message, kind):
    return [parse(control["custom_id"]) for control in autoplayer.controls(message["components"], kind)]


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110 (the state changes in another process)
            await asyncio.sleep(0.002)


class WireTable:
    def __init__(self, discord, number=0, seed=0):
        places = ((server, channel) for server, channels in discord.servers.items() for channel in channels)
        self.server, self.channel = next(itertools.islice(places, number, None))
        self.discord, self.luck = discord, Random(seed)
        self.players = [next(_users) for _ in range(4)]
        self.presses, self.seconds_to_change = [], DEADLINE

    @property
    def messages(self):
        return [m for _, m in sorted(self.discord.messages[self.channel].items()) if m["author"]["id"] == str(BOT)]

    @property
    def stage(self):
        """As the channel shows it: "lobby", "setup", "playing", or None between two live messages."""
        messages = [*filter(is_page, self.messages)]  # A throw may come after the live message.
        if not messages or not messages[-1]["components"]:
            return None
        if actions_on(messages[-1], Join):
            return "lobby"
        titles = (embed.get("title", "") for message in messages for embed in message["embeds"])
        return "playing" if any("Ready to play" in title for title in titles) else "setup"

    @property
    def ready(self):
        return self.stage == "playing"

    def dms(self, player):
        return [m for _, m in sorted(self.discord.messages[self.discord.dm_channels.get(player)].items())]

    async def slash(self, player, command, **options):
        return await self.discord.interact(player, self.server, self.channel, payloads.command(command, options))

    async def press(self, player, message, move):
        data = {"custom_id": move.custom_id, "component_type": 2}
        data |= {"component_type": 3, "values": move.values} if move.values is not None else {}
        channel = int(message["channel_id"])
        return await self.discord.interact(
            player, self.server if channel == self.channel else None, channel, data, message
        )

    def next_move(self):
        """(player, message, move), or None while the bot owes the next message."""
        live = self.messages[-1]
        if self.stage == "lobby":
            return self._lobby_move(live)
        if not live["components"]:  # Such as the checklist, which pings everyone.
            return None
        for player in (player for player in self.players if f"<@{player}>" in live["content"]):
            if move := autoplayer.answer(live["components"], self.luck):
                return player, live, move
            for dm in self.dms(player):
                if move := autoplayer.pick(dm["components"], self.luck):
                    return player, dm, move
        return None

    def _lobby_move(self, lobby):
        absent = [player for player in self.players if payloads.user(player)["username"] not in str(lobby["embeds"])]
        if absent:
            return absent[0], lobby, Move(actions_on(lobby, Join)[0].id)
        (boxes,) = autoplayer.controls(lobby["components"], ChooseBoxes)
        boxes_set = any(option.get("default") for option in boxes["options"])
        return self.players[0], lobby, Move(actions_on(lobby, Begin if boxes_set else AllBoxes)[0].id)

    async def step(self):
        """Makes the next press, and waits for its answer and for the channel to change."""
        shown = self.discord.shown[self.channel]
        move = None
        async with asyncio.timeout(90):
            while self.messages and not self.ready and not (move := self.next_move()):  # noqa: ASYNC110
                await asyncio.sleep(0.002)
        if self.ready:
            return
        before = len(shown)
        confirming = move and _awaits_confirmation(move[1])
        interaction = await (self.press(*move) if move else self.slash(self.players[0], "forever start"))
        self.presses.append(interaction)
        with suppress(TimeoutError):
            await asyncio.wait_for(interaction.answered.wait(), DEADLINE)
            # A pick that has yet to be confirmed changes only the DM.
            if not move or confirming or not _awaits_confirmation(move[1]):
                await until(lambda: len(shown) > before, self.seconds_to_change)

    async def fill_lobby(self):
        """Up to the moment before Begin."""
        while not self.stage or not isinstance(parse(self.next_move()[2].custom_id), Begin):
            await self.step()

    async def play(self, until_stage="playing"):
        async with asyncio.timeout(400):
            while self.stage != until_stage:
                await self.step()

    async def audit(self, database):
        return await audit(self.discord, self.channel, database)


def _awaits_confirmation(message):
    return any(pick.confirmed for pick in actions_on(message, Pick))
