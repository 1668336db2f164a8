"""Games built through the rules alone, for tests that need no Discord."""

from dataclasses import replace
from random import Random

from bot.catalogue.load import catalogue
from bot.layout import Layout, Pages, lay_out
from bot.rules.game import answers, lobby
from bot.rules.game.state import Actor
from bot.rules.setup.chance import shuffle
from bot.rules.setup.options import Options
from bot.services.randomness import Randomness

CARDS = catalogue().cards
EVERYTHING = tuple(CARDS.boxes)
PLAYERS = [Actor(number, name) for number, name in enumerate(("Ann", "Bo", "Cy", "Di", "Ed", "Flo"), 1)]
HOST = PLAYERS[0]


def lobby_of(players, boxes=(), options=None):
    game = lobby.open_lobby(1, 10, HOST, ("base", *boxes), options or Options())
    for player in PLAYERS[1:players]:
        game = lobby.join(game, player)
    return game


def stacked(cards=CARDS, seed=0, **decks):
    """Chance in which the first seat goes first, and these cards lie on top."""
    chance = replace(shuffle(cards, Random(seed)), dice=(6, 1, 1, 1, 1, 1))
    return replace(chance, **{deck: (*top, *getattr(chance, deck)) for deck, top in decks.items()})


def begun(game, seed=0, **decks):
    return lobby.begin(game, HOST, CARDS, stacked(seed=seed, **decks) if decks else shuffle(CARDS, Random(seed)))


def holder(game, seat):
    person = game.people[game.seats[seat].holder]
    return Actor(person.id, person.name)


def any_answer(question, luck):
    if question.kind == "remove":
        return luck.sample(question.choices, luck.choice((0, question.count)))
    return [luck.choice(question.choices or ("yes", "no"))]


def next_move(game, luck):
    table = game.setup.table
    seat = table.waiting_for[0]
    if table.question:
        return answers.answer(
            game, holder(game, seat), table.question.key, any_answer(table.question, luck), confirmed=True
        )
    return answers.pick(game, holder(game, seat), seat, luck.choice(game.setup.hand(seat)), confirmed=True)


def played_out(game, luck):
    for _ in range(40):
        if game.stage == "playing":
            return game
        game = next_move(game, luck)
    raise AssertionError("The setup did not end.")


class StackedRandomness(Randomness):
    """Seeded, except for the cards and dice that a test puts on top."""

    def __init__(self, seed=0):
        self.source, self.seed, self.decks, self.dice, self.spells = Random(seed), seed, {}, [], ()

    def chance(self, cards):
        return stacked(cards, self.seed, **self.decks)

    def die(self):
        return self.dice.pop(0) if self.dice else super().die()

    def shuffled(self, cards):
        return sorted(super().shuffled(cards), key=lambda card: (*self.spells, card).index(card))


def pages_of(game):
    """The whole log of a game that has never been saved, laid out in one go."""
    layout, entries = lay_out(Layout(), replace(game, setup=None, moment=0, happened=()), game)
    return Pages(layout, tuple(entries))
