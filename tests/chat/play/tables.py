"""A table with turns tracked, and the presses that get a test to where it starts."""

from bot.demo.messages import rows_of
from bot.render.actions.play import Choose
from tests.chat.club import BASE, Answer, actions_of, cards_first, controls_of, labels_of
from tests.chat.play.games import hands_for


class Table:
    """Whoever the card is waiting for presses, unless someone is named. Each press, choice and form is counted."""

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
        """Lists the card's rows from the top, giving each button's label or a menu's prompt."""
        return [[c.get("label") or c["placeholder"] for c in row["components"]] for row in rows_of(self.club.live)]

    @property
    def options(self):
        return options_of(self.club.live)

    @property
    def destinations(self):
        wanted = {action.id for action in actions_of(self.club.live, Choose) if action.choice.startswith("go:")}
        return [control["label"] for control in controls_of(self.club.live) if control["custom_id"] in wanted]

    @property
    def player(self):
        return next(member for member in self.club.members if self.club.live.content.startswith(member.mention))

    async def start(self, *characters, boxes=(BASE,), rules=(), cards=(), **decks):
        """Starts a game with these characters, in which the players say yes to each start card in `cards`."""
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
        """Presses each button in turn. Part of a label is enough, if no other label contains it."""
        self.club.load_dice(*dice)
        for label in labels:
            await self._before_a_press()
            found = self._meant(label, labels_of(on.message) if on else self.labels)
            answer = await self.club.press(by or self.player, found, on)
        return answer

    async def choose(self, label, dice=(), by=None, on=None):
        """Chooses the option from whichever menu has it."""
        self.club.load_dice(*dice)
        await self._before_a_press()
        found = self._meant(label, options_of(on.message) if on else self.options)
        return await self.club.choose(by or self.player, found, on=on)

    async def fill(self, form, name, dice=(), by=None, kind=None, adds=""):
        """Fills in the form that asks for a card's name."""
        fields = {"text": name, "adds": adds} | ({"kind": [kind]} if kind else {})
        self.club.load_dice(*dice)
        await self._before_a_press()
        return Answer(await (by or self.player).submit_modal(form.result, fields))

    async def draw(self, name, dice=(), **fields):
        return await self.fill(await self.choose("A card by name…"), name, dice, **fields)

    async def reach(self, *labels, **options):
        """Presses the buttons, after opening More… if the first one is not on the card."""
        if labels[0] not in self.labels:
            await self.press("More…")
        return await self.press(*labels, **options)

    async def go(self, space, board=None):
        """Moves the figure to the space with Other move…, as if a card had sent it there."""
        await self.reach("Other move…", *([f"{board}…"] if board else []))
        return await self.choose(space)

    async def stand_at(self, space, board=None):
        await self.reach("Other move…", "Correct my place…", *([f"{board}…"] if board else []))
        await self.choose(space)

    async def add(self, name, **fields):
        return await self.fill(await self.reach("Add cards…"), name, **fields)

    async def gain(self, *things):
        """Gains each thing, which is either a card's name or the label of a counter's button."""
        if counters := [thing for thing in things if thing[0] in "+−"]:
            await self.reach("Gain or lose…", *counters)
            if "Back" in self.labels:
                await self.press("Back")
        for card in (thing for thing in things if thing not in counters):
            await self.add(card)

    async def come_round(self):
        """Ends this turn, and everyone else's."""
        player = self.player
        await self.press("End turn")
        while self.player is not player:
            await self.press("End turn")

    def _meant(self, label, offered):
        found = {label} if label in offered else {each for each in offered if label in each}
        assert len(found) == 1, (label, offered, self.card)
        return found.pop()

    async def _before_a_press(self):
        self.presses += 1
        if self.restarts:
            await self.club.restart()


def options_of(message):
    return [option["label"] for menu in controls_of(message) for option in menu.get("options", ())]
