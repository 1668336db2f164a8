"""A table with turns tracked, and the presses that get a test to where it starts."""

from bot.demo.messages import rows_of
from bot.render.actions.turns import MoveTo
from tests.chat.club import BASE, actions_of, cards_first, controls_of, labels_of
from tests.chat.play.games import hands_for


class Table:
    """Whoever has the turn presses, unless someone is named."""

    def __init__(self, club, restarts=False):
        self.club, self.restarts, self.presses = club, restarts, 0

    @property
    def card(self):
        return self.club.board

    @property
    def labels(self):
        return labels_of(self.club.live)

    @property
    def rows(self):
        """From the top: each button's label, or a menu's prompt."""
        return [[c.get("label") or c["placeholder"] for c in row["components"]] for row in rows_of(self.club.live)]

    @property
    def destinations(self):
        wanted = {action.id for action in actions_of(self.club.live, MoveTo)}
        return [control["label"] for control in controls_of(self.club.live) if control["custom_id"] in wanted]

    @property
    def player(self):
        return next(member for member in self.club.members if self.club.live.content.startswith(member.mention))

    async def start(self, *characters, boxes=(BASE,), rules=(), cards=(), **decks):
        """Ann, Bo and so on play these. Each of `cards` is a start card that is said yes to."""
        club, characters = self.club, characters or ("warrior", "thief")
        hands = hands_for(characters, boxes, decks.get("heirs", ()))
        await club.begin(len(characters), boxes, rules, start_cards=cards_first(*cards), characters=hands, **decks)
        while club.waiting_for in cards and (yes := [label for label in self.labels if label.startswith("Add")]):
            await club.press(club.asked, yes[0])
        await club.decline_everything()
        for member in club.members[: len(characters)]:
            await club.pick(member)
        await self.press("Track turns", by=club.ann)

    async def press(self, *labels, dice=(), by=None, on=None):
        """A label may be given by any part that no other has."""
        self.club.load_dice(*dice)
        for label in labels:
            await self._before_a_press()
            offered = labels_of(on.message) if on else self.labels
            found = [label] if label in offered else [each for each in offered if label in each]
            assert len(found) == 1, (label, offered, self.card)
            answer = await self.club.press(by or self.player, found[0], on)
        return answer

    async def choose(self, *labels, dice=(), by=None, on=None):
        self.club.load_dice(*dice)
        await self._before_a_press()
        return await self.club.choose(by or self.player, *labels, on=on)

    async def go(self, space):
        """As a card would take the figure there."""
        if "Other move…" not in self.labels:
            await self.press("More…")
        await self.press("Other move…")
        return await self.choose(space)

    async def stand_at(self, space):
        await self.press("Other move…", "Correct my place…")
        await self.choose(space)

    async def gain(self, *things):
        """Cards by name, and counters by their button."""
        await self.press("More…", "Gain or lose…")
        for thing in things:
            await (self.press(thing) if thing[0] in "+−" else self.choose(thing))
        await self.press("Back")

    async def come_round(self):
        """Ends this turn, and everyone else's."""
        player = self.player
        await self.press("End turn")
        while self.player is not player:
            await self.press("End turn")

    async def _before_a_press(self):
        self.presses += 1
        if self.restarts:
            await self.club.restart()
