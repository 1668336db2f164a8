"""Four players at one channel of the stand-in, and the audit of what they were shown."""

import asyncio
import itertools
from contextlib import suppress
from random import Random

from bot.chat.calls import arguments
from bot.demo import autoplayer
from bot.demo.autoplayer import Move
from bot.layout import Pages
from bot.render.actions.action import parse
from bot.render.actions.lobby import AllBoxes, Begin, ChooseBoxes, Join
from bot.render.actions.setup import Pick
from bot.render.channel import pages
from bot.rules.game.views import public_view
from bot.services.games import Games
from bot.store.database import Database
from tests.wire import payloads
from tests.wire.interactions import DEADLINE
from tests.wire.payloads import BOT

_users = itertools.count(1000)


def footer(message):
    return message["embeds"][-1].get("footer", {}).get("text", "") if message["embeds"] else ""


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
        messages = self.messages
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
        """What is wrong with the channel and the DMs, against the database and against what was shown before."""
        connection = Database(database)
        games = Games(connection)
        game = await games.in_channel(self.channel)
        log = Pages((await games.load(game.id)).pages.layout, await games.whole_log(game.id))
        await connection.close()
        view, faults = public_view(game), []
        owed = [
            *(part for page in range(log.layout.page) for part in pages.sealed(view, log, page)),
            pages.live(view, log),
        ]
        if [footer(message) for message in self.messages] != [message.mark for message in owed]:
            faults.append(f"a gap or a twin: {[footer(message) for message in self.messages]}")
        elif any(
            m["embeds"] != [e.to_dict() for e in arguments(o)["embeds"]]
            for m, o in zip(self.messages, owed, strict=True)
        ):
            faults.append("a message differs from the database")
        if any(message["components"] for message in self.messages[:-1]):
            faults.append("dead buttons in the log")
        if lost := _log_lines(self.discord.shown[self.channel]) - _log_lines(self.messages):
            faults.append(f"shown and then lost: {lost}")
        for seat, place in enumerate(game.seats):
            player = game.people[place.player].id
            marks = [footer(dm) for dm in self.dms(player)]
            hand = {game.setup.table.cards.characters[card].name for card in game.setup.hand(seat)}
            ever = self.discord.shown[self.discord.dm_channels.get(player)]
            seen = {embed["title"] for dm in ever for embed in dm["embeds"][1:] if "title" in embed}
            if len(marks) != len(set(marks)) or seen != hand:
                faults.append(f"the DMs of seat {seat}: {marks}, {seen} for {hand}")
        return faults


def _awaits_confirmation(message):
    return any(pick.confirmed for pick in actions_on(message, Pick))


def _log_lines(messages):
    untitled = (embed for message in messages for embed in message["embeds"] if "title" not in embed)
    return {line for embed in untitled for line in embed["description"].splitlines()}
