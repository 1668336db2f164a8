"""Four players at one channel of the stand-in, and the audit of what they were shown."""

import asyncio
import itertools
from contextlib import suppress
from random import Random

from bot.chat.calls import arguments
from bot.demo import autoplayer
from bot.demo.autoplayer import Move
from bot.layout import Pages
from bot.render.channel import pages
from bot.rules.game.views import public_view
from bot.services.games import Games
from bot.store.database import Database
from tests.wire.payloads import BOT
from tests.wire.standin import DEADLINE

_users = itertools.count(1000)


def footer(message):
    return message["embeds"][-1].get("footer", {}).get("text", "") if message["embeds"] else ""


async def until(condition, patience=60):
    async with asyncio.timeout(patience):
        while not condition():  # noqa: ASYNC110 (the state changes in another process)
            await asyncio.sleep(0.002)


class WireTable:
    def __init__(self, discord, number=0, seed=0):
        places = ((server, channel) for server, channels in discord.servers.items() for channel in channels)
        self.server, self.channel = next(itertools.islice(places, number, None))
        self.discord, self.luck = discord, Random(seed)
        self.players = [next(_users) for _ in range(4)]
        self.presses = []

    @property
    def messages(self):
        return [m for _, m in sorted(self.discord.messages[self.channel].items()) if m["author"]["id"] == str(BOT)]

    @property
    def title(self):
        """Of the board, if the newest message has one."""
        titles = [embed.get("title", "") for message in self.messages[-1:] for embed in message["embeds"]]
        return next((title for title in titles if title.startswith("Forever Talisman")), "")

    @property
    def ready(self):
        return "Playing" in self.title

    def dms(self, player):
        return [m for _, m in sorted(self.discord.messages[self.discord.mailboxes.get(player)].items())]

    async def slash(self, player, name):
        group, command = name.split()
        data = {"id": "1", "name": group, "type": 1, "options": [{"name": command, "type": 1, "options": []}]}
        return await self.discord.interact(player, self.server, self.channel, data)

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
        if "Lobby" in self.title:
            shown = str(live["embeds"])
            absent = [player for player in self.players if f"Player{player}" not in shown]
            verb = "join" if absent else "all-boxes" if "Not set yet" in shown else "begin"
            return (
                (absent or self.players)[0],
                live,
                Move(autoplayer.controls(live["components"], verb)[0]["custom_id"]),
            )
        for player in (player for player in self.players if f"<@{player}>" in live["content"]):
            if move := autoplayer.answer(live["components"], self.luck):
                return player, live, move
            for letter in self.dms(player):
                if move := autoplayer.pick(letter["components"], self.luck):
                    return player, letter, move
        return None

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
        interaction = await (self.press(*move) if move else self.slash(self.players[0], "forever start"))
        self.presses.append(interaction)
        with suppress(TimeoutError):
            await asyncio.wait_for(interaction.answered.wait(), DEADLINE)
            # A pick that has yet to be confirmed changes only the DM.
            if interaction.channel == self.channel or interaction.said or "Confirm" not in str(move[1]["components"]):
                await until(lambda: len(shown) > before, DEADLINE)

    async def play(self, until_title="Playing"):
        async with asyncio.timeout(240):
            while until_title not in self.title:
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
            marks = [footer(letter) for letter in self.dms(player)]
            hand = {game.setup.table.cards.characters[card].name for card in game.setup.hand(seat)}
            ever = self.discord.shown[self.discord.mailboxes.get(player)]
            seen = {embed["title"] for letter in ever for embed in letter["embeds"][1:] if "title" in embed}
            if len(marks) != len(set(marks)) or seen != hand:
                faults.append(f"the DMs of seat {seat}: {marks}, {seen} for {hand}")
        return faults


def _log_lines(messages):
    untitled = (embed for message in messages for embed in message["embeds"] if "title" not in embed)
    return {line for embed in untitled for line in embed["description"].splitlines()}
