"""Games in play, built through the rules alone."""

from collections import Counter
from dataclasses import replace
from functools import cache
from typing import get_args

from bot.catalogue.load import catalogue
from bot.rules.game import answers, crown_and_exits, playing, undo
from bot.rules.play.cards.card import Card, Pile
from bot.rules.play.cards.describing import described
from bot.rules.play.cards.lists import names_in
from bot.rules.play.cards.names import as_typed, card_named, every_card
from bot.rules.play.cards.spells import hand_of
from bot.rules.play.choices import dice, kinds, sheet, spells, table, throws
from bot.rules.play.choices.preview import as_seen_by, once_standing, turn_choices
from bot.rules.play.fights.foes import read_foes
from bot.rules.play.moves.places import Place, place_of
from bot.rules.play.sheets.counters import Edit
from bot.rules.setup.facts import Arrived, EndingSettled, OmenChosen
from bot.rules.setup.options import Options
from tests.deals import CARDS, HOST, StackedRandomness, begun, holder, lobby_of

SPARE = ("sorceress", "prophetess", "minstrel")  # The heirs, in order.
CORNERS = ("dungeon", "highland", "city", "woodland")


@cache
def game_of(*characters, rules=(), boxes=(), pieces=(), ending=None, hidden=False, heirs=SPARE):
    """Ann, Bo and so on play these, in that order. The `pieces` are in play, and their boxes owned."""
    boxes = dict.fromkeys((*boxes, *pieces, *(CARDS.characters[character].box for character in characters)))
    options = Options(rules=("no-alternative-endings", *rules))
    game = begun(lobby_of(len(characters), [box for box in boxes if box != "base"], options), start_cards=())
    while question := game.table.question:
        game = answers.answer(game, HOST, question.key, question.choices[:1] or ["no"], acting=True)
    for seat in game.table.yet_to_pick:
        game = answers.pick(game, holder(game, seat), seat, game.setup.hand(seat)[0], confirmed=True)
    facts = [Arrived(piece, "ending") for piece in pieces]
    facts += [OmenChosen(0, "armageddon", "brought-harbinger")] if "harbinger" in pieces else []
    if ending:
        facts.append(EndingSettled("hidden", pool=(ending,)) if hidden else EndingSettled("chosen", ending))
    table = game.table
    record = (*table.record[:-1], *facts, replace(table.revealed, characters=characters))
    face_down = replace(game.setup.face_down, picks=characters, heirs=heirs)
    setup = replace(game.setup, table=replace(table, record=record), face_down=face_down)
    return replace(game, setup=setup, happened=())


def place(where):
    """Finds a place by a space's id or a place's key."""
    return Place.parse(where) if "." in where else place_of(where)


def card(card_id):
    return catalogue().adventure_cards[card_id]


def card_called(typed):
    """An unknown card is taught with what follows its name in brackets, or else is added as typed."""
    name, _, adds = typed.removesuffix(")").partition(" (")
    return Card.of(card_named(name) or (described(name, None, adds) if adds else as_typed(name)))


def cards_in(typed):
    names = names_in(typed, every_card()) if typed else ()
    return [replace(card_called(name), number=number) for number, name in enumerate(names, 1)]


def texts(cards):
    return tuple(one.text for one in cards)


def every_spell(spells):
    """Every Spell card in the deck, the discards and the hands."""
    return Counter([*spells.deck, *spells.discards, *(spell for hand in spells.hands.values() for spell in hand)])


def pressed(game, luck, choice, seat=None, *, by=HOST, anyway=False):
    """Applies a choice in the way that the bot does for a press."""
    request = playing.Request(choice, seat, anyway=anyway)
    return playing.follow(game, playing.play(game, by, luck, request), luck)


def every_choice(keeper, wanted=kinds.Choice):
    """Joins the parts of the list, as the bot never does. A costly part is left out if it has no `wanted` kind."""
    with_dice, with_sheets = (
        any(issubclass(kind, wanted) for kind in get_args(part)) for part in (kinds.DiceChoice, kinds.SheetChoice)
    )
    ahead = once_standing(keeper)
    yield from turn_choices(keeper, ahead)
    yield from table.listed(keeper)
    for throw in keeper.throws:
        yield from throws.listed(keeper, throw)
    for seat in keeper.table.characters:
        yield from dice.listed(as_seen_by(keeper, seat, ahead), seat) if with_dice else ()
        yield from sheet.listed(keeper, seat, ahead) if with_sheets else ()
        yield from spells.listed(keeper, seat, hand_of(keeper, seat)) if keeper.spells else ()


def choices_in(game, wanted=kinds.Choice):
    _, keeper = playing.keeper_for(game, HOST, None)
    return [one for one in every_choice(keeper, wanted) if isinstance(one.choice, wanted)]


class Played:
    """A game at Ann's first turn. She hosts and presses. `at` and `sheet` are hers, and `dice` come up next.

    With a `guest`, Bo presses for the last seat too.
    """

    def __init__(self, *characters, tracking=True, dealing=False, guest=False, at=None, dice=(), **options):
        table = {name: options.pop(name) for name in ("ending", "hidden") if name in options}
        table |= {name: tuple(options.pop(name)) for name in ("rules", "boxes", "pieces", "heirs") if name in options}
        self.game, self.luck = game_of(*characters or ("thief", "elf"), **table), StackedRandomness()
        if guest:
            *members, last = self.game.seats
            self.game = replace(self.game, seats=(*members, replace(last, holder=members[1].holder)))
        self.arrange(0, at=at, **options)
        if tracking:
            self.take(kinds.Switch("turns", True))
        if dealing:
            self.take(kinds.Switch("spells", True))
        self.game, self.luck.dice = replace(self.game, happened=()), list(dice)

    # Setting the scene, with no press

    def arrange(self, seat, at=None, things=(), figure=None, **counters):
        sheet = self.sheet(seat)
        moved = replace(sheet.figure, **(figure or {}), place=place(at) if at else sheet.figure.place)
        sheet = replace(sheet, **counters, figure=moved, cards=(*sheet.cards, *self._numbered(things)))
        self._score(sheets=self.play_state.scoreboard.sheets | {self.character(seat): sheet})

    def lay(self, where, *things, gold=0):
        pile = Pile(self._numbered(things), gold)
        self._score(piles=self.play_state.scoreboard.piles | {place(where).key: pile})

    def _numbered(self, things):
        """Each thing is a card, a card's id, or a name as a player would type it."""
        known, first = catalogue().adventure_cards, self.play_state.scoreboard.cards_numbered + 1
        cards = [one if isinstance(one, Card) else Card(one) if one in known else card_called(one) for one in things]
        self._score(cards_numbered=first + len(cards) - 1)
        return tuple(replace(one, number=number) for number, one in enumerate(cards, first))

    def _score(self, **changes):
        play = self.game.play
        self.game = replace(self.game, play=replace(play, scoreboard=replace(play.scoreboard, **changes)))

    # Presses

    def take(self, choice, seat=None, *, dice=(), **how):
        self.luck.dice[:0] = dice
        self.game = pressed(self.game, self.luck, choice, seat, **how)

    def roll(self, *dice):
        self.take(kinds.RollToMove(len(dice)), dice=dice)

    def go(self, where, via="walk", **how):
        self.take(kinds.Go(place(where).key, via), **how)

    def walk(self, die):
        self.roll(die)
        self.take(self.offered(kinds.Go)[0])

    def land(self, where, **how):
        self.take(kinds.GoAnywhere("other", place(where).key), **how)

    def use(self, offer, *dice, detail="", **how):
        space = next(one.choice.space for one in self.listed(kinds.Use) if one.choice.offer == offer)
        self.take(kinds.Use(space, offer, detail), dice=dice, **how)

    def fight(self, foes, *dice, seat=0):
        """Starts a fight as the slash command does, against creatures or a seat."""
        choice = kinds.Attack(foes) if isinstance(foes, int) else kinds.FightFoes(read_foes(foes))
        self.take(choice, seat, dice=dice, anyway=True)
        return self.throw

    def edit(self, *edits, seat=0, anyway=False):
        for edit in edits:
            self.take(kinds.Change(self.character(seat), Edit(edit)), anyway=anyway)

    def accept(self):
        self.take(kinds.Accept(self.throw.id))

    def settle(self, answer, *dice):
        self.take(kinds.Settle(str(answer)), dice=dice)

    def end(self, turns=1):
        for _ in range(turns):
            self.take(kinds.EndTurn())

    def take_back(self, by=HOST):
        self.game = playing.take_back(self.game, by, self.luck, self.game.play.presses)

    def die(self, seat):
        self.take(kinds.RecordDeath(self.character(seat)), anyway=True)

    def reach_crown(self, seat):
        self._report(crown_and_exits.reach_crown(self.game, HOST, seat, len(self.game.table.record)))

    def undo_report(self):
        self._report(undo.undo(self.game, HOST, self.game.moment))

    def _report(self, game):
        self.game = playing.follow(self.game, game, self.luck)

    # How things stand

    @property
    def play_state(self):
        return self.game.play_state

    @property
    def turn(self):
        return self.game.turn

    @property
    def waiting(self):
        return self.play_state.waiting

    @property
    def throw(self):
        """The first open throw, preferring any other to the roll to move."""
        throws = self.play_state.throws
        return next((throw for throw in throws if throw is not (self.turn and self.turn.move)), throws[0])

    def character(self, seat=0):
        return self.game.table.characters[seat]

    def sheet(self, seat=0):
        return self.play_state.sheet(seat)

    def held(self, seat=0):
        return [one.name for one in self.sheet(seat).cards]

    def number(self, name):
        return next(one.number for one in self.play_state.every_card() if one.name == name)

    def lying(self, where):
        return [one.name for one in self.play_state.pile(where if where == "table" else place(where).key).cards]

    def where(self, seat=0):
        return self.play_state.place(seat).name

    def hand(self, seat=0):
        return self.game.play.spells.hand(self.character(seat))

    def logged(self, kind):
        return [event for event in self.game.happened if isinstance(event, kind)]

    def listed(self, kind):
        return choices_in(self.game, kind)

    def offered(self, kind):
        return [one.choice for one in self.listed(kind) if one.is_prominent]

    def offers(self):
        return list(dict.fromkeys(choice.offer for choice in self.offered(kinds.Use | kinds.Buy)))

    def destinations(self):
        return [Place.parse(choice.to).name for choice in self.offered(kinds.Go)]
