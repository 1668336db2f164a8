"""Games stopped at each point of play, for the recorder. Each is in a channel of its own, which has its name.

Unless a game says otherwise, turns are tracked, and it is the turn of Ann, the Warrior, against Bo, the Thief.
"""

from dataclasses import replace

from bot.chat.calls import now
from bot.render.actions import play as actions
from bot.render.actions.setup import Answer
from bot.rules.game import playing
from bot.rules.play.cards.names import card_named
from bot.rules.play.choices import kinds
from bot.rules.play.moves.places import place_of
from bot.rules.play.sheets.counters import Edit
from tests.chat.club import BASE, actions_of, cards_first, controls_of
from tests.chat.play.games import hands_for
from tests.deals import holder
from tests.rules.play.keepers import card_called, every_choice

GAMES = {}
_ONLY_SHOW = (
    actions.ShowSheet
    | actions.TurnSheetPage
    | actions.ShowPiles
    | actions.ShowSpells
    | actions.OpenSpell
    | actions.OpenDice
)


class Players:
    """They take the rules' choices in the running bot, which posts the result. So no label is named here."""

    def __init__(self, club):
        self.club = club

    async def start(self, *characters, boxes=(BASE,), rules=(), cards=(), tracking=True, **decks):
        """Ann, Bo and so on play these. Each of `cards` is a start card that is said yes to."""
        club, characters = self.club, characters or ("warrior", "thief")
        hands = hands_for(characters, boxes, decks.get("heirs", ()))
        await club.begin(len(characters), boxes, rules, start_cards=cards_first(*cards), characters=hands, **decks)
        while club.waiting_for in cards and actions_of(club.live, Answer):
            await club.press(club.asked, Answer)
        await club.decline_everything()
        for member in club.members[: len(characters)]:
            await club.pick(member)
        if tracking:
            await self.take(kinds.Switch, what="turns")

    async def game(self):
        return await self.club.env.bot.services.games.in_channel(self.club.channel.id)

    async def take(self, *choices, dice=(), seat=None, by=None, anyway=False, **values):
        """Of each kind, the first on the list with these values. Another seat can press `by` as the host."""
        self.club.load_dice(*dice)
        for kind in choices:
            game = await self.game()
            listed = _first_listed(game, kind, seat, values, anyway)
            taker = seat if seat in listed.seats else next(iter(listed.seats), 0)
            request = playing.Request(replace(listed.choice, **values), taker, anyway=anyway)
            await self._change(playing.play, holder(game, taker if by is None else by), request)

    async def undo(self):
        game = await self.game()
        await self._change(playing.take_back, holder(game, 0), game.play.presses)

    async def go(self, space):
        """As a card would take the figure there."""
        await self.take(kinds.GoAnywhere, to=space if "." in space else place_of(space).key, anyway=True)

    async def stand_at(self, space):
        await self.take(kinds.Put, to=place_of(space).key)

    async def hold(self, *typed, seat=0):
        for name in typed:
            await self.take(kinds.AddCard, card=card_called(name).facts, seat=seat, anyway=True)

    async def draw(self, name, dice=()):
        await self.take(kinds.DrawNamed, card=card_named(name), dice=dice)

    async def change(self, *edits, seat=0):
        for edit in edits:
            await self.take(kinds.Change, edit=Edit(edit), seat=seat, anyway=True)

    async def come_round(self):
        """Lets the open result stand, and ends turns until Ann's next."""
        began = (await self.game()).turn.number
        while (turn := (await self.game()).turn).number == began or turn.seat:
            await self.take(kinds.EndTurn)

    async def open_panel(self, *names):
        """Each from the one before."""
        for name in names:
            action = next(action for action in actions_of(self.club.live, actions.OpenPanel) if action.panel == name)
            await self.club.ann.click(self.club.live, custom_id=action.id)

    async def open_screens(self, command=None):
        """Leaves Ann a copy of each private screen that is two presses or fewer from the card or a command."""
        club = self.club

        async def reached_by(*controls):
            message = (await club.say(club.ann, command)).message if command else club.live
            for control in controls:
                message = (await club.use(club.ann, message, control)).message
            return message

        for first in _ways_to_look(await reached_by()):
            for second in _ways_to_look(await reached_by(first)):
                await reached_by(first, second)

    async def _change(self, step, actor, *values):
        services, game = self.club.env.bot.services, await self.game()
        luck = self.club.randomness
        await services.games.change(game.id, lambda game: step(game, actor, luck, *values), now(), actor)
        await services.publisher.resume(game.id)


def _ways_to_look(message):
    wanted = {action.id for action in actions_of(message, _ONLY_SHOW)}
    return [control for control in controls_of(message) if control.get("custom_id") in wanted]


def _first_listed(game, kind, seat, values, anyway):
    keeper = playing.keeper_for(game, None, None)[1]
    for listed in every_choice(keeper):
        theirs = isinstance(listed.choice, kind) and (seat is None or seat in listed.seats)
        if (
            theirs
            and not listed.refusal
            and (anyway or not listed.warning)
            and replace(listed.choice, **values) == listed.choice
        ):
            return listed
    raise AssertionError(f"No {kind.__name__} with {values} is offered.")


def game(play):
    GAMES[play.__name__.replace("_", "-")] = play
    return play


def after(name, earlier, *choices, **how):
    """The game that another one becomes with a few more choices."""

    async def play(players):
        await GAMES[earlier](players)
        await players.take(*choices, **how)

    GAMES[name] = play


def at(name, space, *choices, things=(), characters=(), **how):
    """Ann gains these things, is taken to a space, and takes these choices."""

    async def play(players):
        await players.start(*characters)
        if things:
            await players.hold(*things)
        await players.go(space)
        await players.take(*choices, **how)

    GAMES[name] = play


def with_panel(name, earlier, *panels):
    async def play(players):
        await GAMES[earlier](players)
        await players.open_panel(*panels)

    GAMES[name] = play


def a_round_on(name, earlier):
    async def play(players):
        await GAMES[earlier](players)
        await players.come_round()

    GAMES[name] = play


async def fight(players, stat, value, *dice):
    await players.go("fields")
    await players.take(kinds.Draw, what=stat, amount=value, dice=dice)
