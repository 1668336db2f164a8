"""Four players at one channel of the stand-in, through a setup."""

import asyncio
import itertools
from random import Random

from bot.demo import autoplayer
from bot.demo.autoplayer import Move
from bot.render.actions.action import parse
from bot.render.actions.lobby import AllBoxes, Begin, ChooseBoxes, Join
from tests.wire import payloads
from tests.wire.audit import audit, footer, is_owed, is_page
from tests.wire.payloads import BOT
from tests.wire.waiting import HUNG

_users = itertools.count(1000)


def actions_on(message, kind):
    return [parse(control["custom_id"]) for control in autoplayer.controls(message["components"], kind)]


def buttons(message):
    controls = (control for row in message["components"] for control in row["components"])
    return [item for item in controls if item["type"] == 2 and "custom_id" in item and not item.get("disabled")]


def labelled(message, label):
    return next((Move(button["custom_id"]) for button in buttons(message) if button.get("label") == label), None)


def chosen(message, label):
    menus = (control for row in message["components"] for control in row["components"] if "options" in control)
    options = ((menu, option) for menu in menus for option in menu["options"] if option["label"] == label)
    return next(Move(menu["custom_id"], [option["value"]]) for menu, option in options)


def _is_checklist(message):
    return any("Ready to play" in embed.get("title", "") for embed in message["embeds"])


class WireTable:
    def __init__(self, discord, number=0, seed=0, players=4):
        places = ((server, channel) for server, channels in discord.servers.items() for channel in channels)
        self.server, self.channel = next(itertools.islice(places, number, None))
        self.discord, self.seed, self.luck = discord, seed, Random(seed)
        self.players = [next(_users) for _ in range(players)]
        self.presses = []

    @property
    def messages(self):
        return [m for _, m in sorted(self.discord.messages[self.channel].items()) if m["author"]["id"] == str(BOT)]

    @property
    def live(self):
        """The newest page. A throw may come after it."""
        return next(filter(is_page, reversed(self.discord.messages[self.channel].values())), None)

    @property
    def has_board(self):
        """Or a turn card. Between two, the newest page is a sealed one."""
        live = self.live
        return bool(live and live["components"] and not _is_checklist(live) and ", part " not in footer(live))

    @property
    def stage(self):
        """As the channel shows it: "lobby", "setup", "playing", or None between two live messages."""
        if not self.has_board:
            return None
        if actions_on(self.live, Join):
            return "lobby"
        return "playing" if any(map(_is_checklist, self.messages)) else "setup"

    @property
    def ready(self):
        return self.stage == "playing"

    def dms(self, player):
        return [m for _, m in sorted(self.discord.messages[self.discord.dm_channels.get(player)].items())]

    async def interact(self, player, data, message=None, kind=None):
        channel = int(message["channel_id"]) if message else self.channel
        server = self.server if channel == self.channel else None
        return await self.discord.interact(player, server, channel, data, message, kind=kind, seed=self._seed())

    async def slash(self, player, command, /, **options):
        return await self.interact(player, payloads.command(command, options))

    async def say(self, player, command, /, **options):
        """A command, when the bot has finished with it."""
        return await (await self.slash(player, command, **options)).handled()

    async def press(self, player, message, move):
        data = {"custom_id": move.custom_id, "component_type": 2}
        data |= {"component_type": 3, "values": move.values} if move.values is not None else {}
        return await self.interact(player, data, message)

    def _seed(self):
        """The deal is the same however many presses the lobby took."""
        return f"{self.seed} {0 if self.live and actions_on(self.live, Join) else len(self.presses)}"

    def next_move(self):
        """(player, message, move), or None while the bot owes the next message."""
        live = self.live
        if self.stage == "lobby":
            return self._lobby_move(live)
        if not self.has_board:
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
        """Makes the setup's next press, and waits for the bot to finish with it."""
        if not self.live:
            await self.make(self.slash(self.players[0], "forever start"))
        elif move := self.next_move():
            await self.make(self.press(*move))
        else:
            await self.discord.pause()

    async def make(self, pressing):
        shown = self.discord.shown[self.channel]
        before = len(shown)
        self.presses.append(interaction := await pressing)
        await interaction.handled()
        if (
            len(shown) == before and self.discord.limits.on_edits
        ):  # It may have been made on a message whose edit is still owed.
            await self.discord.pause()
        return interaction

    async def fill_lobby(self):
        """Up to the moment before Begin."""
        while not self.stage or not isinstance(parse(self.next_move()[2].custom_id), Begin):
            await self.step()

    async def play(self, until_stage="playing"):
        async with asyncio.timeout(HUNG):
            while self.stage != until_stage:
                await self.step()

    async def audit(self, database):
        """When the bot says that it owes this channel nothing."""
        async with asyncio.timeout(HUNG):
            while is_owed(self.channel, database):
                await self.discord.pause()
        return await audit(self.discord, self.channel, database)
