"""The same four players, going on from the setup to take turns."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from bot.demo import turn_player
from bot.demo.autoplayer import Move
from bot.render.actions.action import parse
from bot.render.actions.dice import Accept, RollArmor, SpendFate
from bot.render.actions.setup import Answer
from bot.render.actions.spells import DealSpells
from bot.render.actions.turns import TrackTurns
from tests.wire import payloads
from tests.wire.audit import is_page
from tests.wire.interactions import DEADLINE
from tests.wire.table import WireTable, actions_on, until


class TurnTable(WireTable):
    """`asides` is the share of its presses that make or change a throw with a message of its own."""

    def __init__(self, discord, number=0, seed=0, asides=0):
        super().__init__(discord, number, seed)
        self.asides = asides

    @property
    def live(self):
        return next(filter(is_page, reversed(self.discord.messages[self.channel].values())))

    @property
    def turns(self):
        """By the headings in the log, which a turn gets when it ends or comes to a duel."""
        embeds = (embed for message in self.messages for embed in message["embeds"] if "title" not in embed)
        return sum(embed["description"].count("**Round ") for embed in embeds)

    def next_move(self):
        """They decline Bloodbath, with which a long game would run out of players."""
        found = super().next_move()
        if found and isinstance(action := parse(found[2].custom_id), Answer) and action.key == "bloodbath.include":
            return *found[:2], Move(replace(action, choice="no").id)
        return found

    async def play_turns(self, turns):
        await self.play()
        async with asyncio.timeout(400):
            while self.turns < turns:
                await self.take_step()

    async def take_step(self):
        """Makes the next press of play, and waits for its answer and for the next card."""
        await until(lambda: self.live["components"], 90)
        shown = self.discord.shown[self.channel]
        before = len(shown)
        interaction = await self._press_something()
        self.presses.append(interaction)
        with suppress(TimeoutError):
            await asyncio.wait_for(interaction.answered.wait(), DEADLINE)
            if interaction.said:  # Refused, perhaps for being too fast.
                await asyncio.sleep(0.1)
            else:
                await until(lambda: len(shown) > before and self.live["components"], self.seconds_to_change)

    async def _press_something(self):
        live = self.live
        if switches := [switch for kind in (DealSpells, TrackTurns) for switch in actions_on(live, kind) if switch.on]:
            return await self.press(self.players[0], live, Move(switches[0].id))
        if self.luck.random() < self.asides:
            return await self._aside()
        moves = {player: self._move_of(player, live) for player in self.players}
        player = self.luck.choice([player for player, move in moves.items() if move])
        return await self.press(player, live, moves[player])

    def _move_of(self, player, card):
        name = payloads.user(player)["username"]
        return turn_player.play(card["content"], card["components"], f"<@{player}>", name, self.luck)

    async def _aside(self):
        player = next(player for player in self.players if self.live["content"].startswith(f"<@{player}>"))
        throws = [message for message in self.messages if not is_page(message)][-1:]
        offered = [action for t in throws for kind in (SpendFate, RollArmor, Accept) for action in actions_on(t, kind)]
        if offered and self.luck.random() < 0.5:
            return await self.press(player, throws[0], Move(self.luck.choice(offered).id))
        if self.luck.random() < 0.5:
            return await self.slash(player, "talisman fight", theirs="3")
        return await self.slash(player, "talisman roll")
