"""The same four players, going on from the setup to take turns. They know a few labels, and else press the first."""

import asyncio
from dataclasses import replace

from bot.demo.autoplayer import Move
from bot.render.actions.action import parse
from bot.render.actions.setup import Answer
from tests.wire.audit import is_page
from tests.wire.table import WireTable, buttons, labelled
from tests.wire.waiting import HUNG

_FIRST_PRESSES = 3  # A turn's, before End turn is preferred: the roll, the move, and what the space offers.


class TurnTable(WireTable):
    """`asides` is the share of its presses that make or change a throw with a message of its own."""

    def __init__(self, discord, number=0, seed=0, asides=0):
        super().__init__(discord, number, seed)
        self.asides, self.turns = asides, 0
        self._tried = []  # This turn's presses, each with the card as it was.

    @property
    def pinged(self):
        """In the order that the card names them."""
        content = self.live["content"]
        return sorted((p for p in self.players if f"<@{p}>" in content), key=lambda p: content.index(f"<@{p}>"))

    def next_move(self):
        """They decline Bloodbath, with which a long game would run out of players."""
        found = super().next_move()
        if found and isinstance(action := parse(found[2].custom_id), Answer) and action.key == "bloodbath.include":
            return *found[:2], Move(replace(action, choice="no").id)
        return found

    async def play_turns(self, turns):
        await self.play()
        while self.turns < turns:
            async with asyncio.timeout(HUNG):
                await self.play_turn()

    async def play_turn(self):
        turns = self.turns
        while self.turns == turns:
            await self.take_step()

    async def take_step(self):
        """Makes the next press of play, and waits for the bot to finish with it."""
        if not self.has_board:
            await self.discord.pause()
        elif switch := labelled(self.live, "Deal Spells here") or labelled(self.live, "Track turns"):
            await self.make(self.press(self.players[0], self.live, switch))
        elif self.pinged and self.luck.random() < self.asides:
            await self.make(self._aside())
        elif press := self.next_press():
            card, (player, move) = self.live, press
            self._tried.append((str(card), player, move))
            ending = move == labelled(card, "End turn")
            await self.make(self.press(player, card, move))
            if ending and self.live["id"] != card["id"]:
                self.turns, self._tried = self.turns + 1, []
        else:  # Its next wording is still owed, or every press on it was lost.
            self._tried.clear()
            await self.discord.pause()

    def next_press(self):
        """The likeliest that has not been tried on the card as it is now, and who makes it."""
        card = self.live
        every = [Move(button["custom_id"]) for button in buttons(card)]
        first = [move for move in every[:1] if not buttons(card)[0].get("label", "").endswith("…")]
        early = [labelled(card, "Roll to move"), *first] if len(self._tried) < _FIRST_PRESSES else []
        likely = (*early, labelled(card, "End turn"), *every)
        presses = ((player, move) for move in likely if move for player in self.pinged)
        return next((press for press in presses if (str(card), *press) not in self._tried), None)

    async def _aside(self):
        throws = [message for message in self.messages if not is_page(message)]
        if throws and (offered := buttons(throws[-1])) and self.luck.random() < 0.5:
            return await self.press(self.pinged[0], throws[-1], Move(self.luck.choice(offered)["custom_id"]))
        if self.luck.random() < 0.5:
            return await self.slash(self.pinged[0], "talisman fight", theirs="3")
        return await self.slash(self.pinged[0], "talisman roll")
