"""The same four players, going on from the setup to take turns as the demo's players do."""

import asyncio
import re
from dataclasses import replace

from bot.demo import turn_player
from bot.demo.autoplayer import Move
from bot.render.actions.action import parse
from bot.render.actions.setup import Answer
from bot.rules.play.choices.kinds import DrawNamed
from tests.wire import payloads
from tests.wire.audit import DESCRIBED
from tests.wire.table import WireTable, labelled
from tests.wire.waiting import HUNG

FORM_SENT = 5
TEACH = "Teach this space…"
_DESCRIPTIONS = (("Enemy", "Strength 5"), ("Place", "Heal a life"), ("Stranger", ""), ("Weapon", "+1 in battle"))


class TurnTable(WireTable):
    """`asides` is the share of its presses that type a roll or a fight. With any, the players also name each other's
    draws, name several cards at once, teach spaces, and change every sheet for a card that the bot does not know.

    `describing` is the share of the cards that they name which the bot does not know.
    """

    def __init__(self, discord, number=0, seed=0, asides=0, describing=0.1, players=4):
        super().__init__(discord, number, seed, players)
        self.asides, self.describing, self._turns_seen = asides, describing, set()

    @property
    def turns(self):
        """How many have ended."""
        if self.has_board and (title := re.match(r"Round \d+", self.live["embeds"][0].get("title", ""))):
            player = re.search(r"<@\d+>(?=, your turn)|(?<=the turn of )<@\d+>", self.live["content"])
            self._turns_seen.add((title[0], player[0]))
        return max(0, len(self._turns_seen) - 1)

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
        elif self.pinged and self.asides and labelled(self.live, TEACH):
            await self.teach(self.luck.choice(self.players))
        elif self.pinged and (move := turn_player.play(str(self.live["embeds"]), self.live["components"], self.luck)):
            is_draw = bool(move.values) and move.values[0].startswith(DrawNamed.verb)
            player, card = self.luck.choice(self.players) if self.asides and is_draw else self.pinged[0], self.live
            if form := (await self.make(self.press(player, card, move))).form:
                typed = self._cards_drawn(card)
                await self.make(self.fill(player, form, typed, card))
                if self.asides and "kind" in typed:
                    await self.press_while_shown(player, "Gain or lose…", "Everyone…", "+1 gold")
        else:  # Its next wording is still owed.
            await self.discord.pause()

    async def press_while_shown(self, player, *labels):
        """Returns the last press that was made."""
        pressed = None
        for label in labels:
            if not (move := labelled(self.live, label)):
                break
            pressed = await self.make(self.press(player, self.live, move))
        return pressed

    async def fill(self, player, form, typed, card=None):
        return await self.interact(player, payloads.form(form["custom_id"], typed), card or self.live, kind=FORM_SENT)

    async def teach(self, player):
        if form := (await self.press_while_shown(player, TEACH)).form:
            typed = {"name": f"{DESCRIBED} Hall", "draw": "2", "text": "", "cards": self.luck.choice(("", "Craft 2"))}
            await self.make(self.fill(player, form, typed))

    def _cards_drawn(self, card):
        if self.luck.random() >= self.describing:
            count = int(due[1]) if self.asides and (due := re.search(r"\*\*Draw (\d)", str(card["embeds"]))) else 1
            return {"text": ", ".join(turn_player.card_drawn(self.luck) for _ in range(count))}
        kind, adds = self.luck.choice(_DESCRIPTIONS)
        return {"text": f"{DESCRIBED} {kind} {self.luck.randrange(20)}", "kind": [kind], "adds": adds}

    async def _aside(self):
        if self.luck.random() < 0.5:
            return await self.slash(self.pinged[0], "talisman fight", theirs="3")
        return await self.slash(self.pinged[0], "talisman roll")
