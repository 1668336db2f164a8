"""Starts the setup: rolls for the first turn, then deals the characters and the cards that shape the game."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from bot.catalogue.cards import BASE, NEW_CHARACTERS, Cards
from bot.catalogue.effects import ArrivesWithTwin, PutForward
from bot.catalogue.start_cards import START_CARDS
from bot.rules.refusal import Refusal
from bot.rules.setup.chance import Chance, stacked
from bot.rules.setup.facts import Arrived, Dealt, Rolled
from bot.rules.setup.options import Options
from bot.rules.setup.phases.endings import allowed_endings
from bot.rules.setup.state import FaceDown, Setup
from bot.rules.setup.table import Table

FEWEST_PLAYERS, MOST_PLAYERS = 2, 6

_CORNER_BOARDS = {"dungeon", "highland", "city", "woodland"}
_START_CARDS_EACH = {2: (6, 6), 3: (4, 4, 4), 4: (3, 3, 3, 3), 5: (3, 2, 2, 2, 3), 6: (2,) * 6}


def deal(cards: Cards, boxes: Collection[str], options: Options, players: int, chance: Chance) -> Setup:
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise Refusal(f"A game needs {FEWEST_PLAYERS} to {MOST_PLAYERS} players, and this one has {players}.")
    owned = tuple(box for box in cards.boxes if box == BASE or box in boxes)
    banned = options.banned("character")
    allowed = [c for c in cards.characters.values() if c.box in owned and c.id not in banned]
    deck = [c.id for c in allowed if c.box != NEW_CHARACTERS]
    pool = [c.id for c in allowed if c.box == NEW_CHARACTERS]
    if len(deck) < players:
        raise Refusal(
            f"There are too few characters for {players} players: the deck has {len(deck)}. "
            "Allow more characters under Options, or add an expansion."
        )

    rounds, first = roll_off(players, iter(chance.dice))
    turn_order = tuple((first + step) % players for step in range(players))
    usual_size = 3 if _CORNER_BOARDS.intersection(owned) else 2
    hand_size = min(usual_size, len(deck) // players)
    start_cards = _hands(stacked(chance.start_cards, START_CARDS), _START_CARDS_EACH[players], turn_order)
    endings = allowed_endings(cards, owned, options)

    table = Table(cards, owned, options, turn_order, start_cards, endings)
    set_aside = tuple(card.may.ending for card in START_CARDS.values() if isinstance(card.may, PutForward))
    own_characters = tuple(character.id for character in allowed if character.basis == "own-card")
    own_endings = tuple(ending for ending in endings if cards.endings[ending].basis == "own-card")
    table = table.after(*rounds, Dealt(hand_size, usual_size, set_aside, own_characters, own_endings))
    for card, arrives in table.cards_that(ArrivesWithTwin):
        if arrives.twin in table.holders and arrives.piece in owned and arrives.piece not in table.in_play:
            table = table.after(Arrived(arrives.piece, "both-cards", (arrives.twin, card)))
    face_down = FaceDown(
        hands=_hands(stacked(chance.characters, deck), [hand_size] * players, turn_order),
        new_character=next(iter(stacked(chance.new_characters, pool)), None),
        revealed_order=stacked(chance.revealed_order, endings),
        tie_order=stacked(chance.tie_order, endings),
        hidden_order=stacked(chance.hidden_order, endings),
        heirs=stacked(chance.heirs, deck),
        blind_picks=chance.blind_picks[:players],
        picks=(None,) * players,
    )
    return Setup(table, face_down)


def roll_off(players: int, dice: Iterator[int]) -> tuple[list[Rolled], int]:
    rounds = []
    rolling = list(range(players))
    while len(rolling) > 1:
        rolls = tuple(zip(rolling, dice, strict=False))
        if len(rolls) < len(rolling):
            raise Refusal("The scenario lists too few dice rolls to decide who goes first.")
        highest = max(die for _, die in rolls)
        rolling = [seat for seat, die in rolls if die == highest]
        rounds.append(Rolled(rolls))
    return rounds, rolling[0]


def _hands(deck: Sequence[str], sizes: Sequence[int], turn_order: Sequence[int]) -> tuple[tuple[str, ...], ...]:
    top = iter(deck)
    drawn = {seat: tuple(islice(top, size)) for seat, size in zip(turn_order, sizes, strict=True)}
    return tuple(drawn[seat] for seat in sorted(drawn))
