"""Games in play, built through the rules alone."""

from collections import Counter
from dataclasses import replace
from functools import cache

from bot.rules.game import answers, playing
from bot.rules.play.keeper import Presser, Scorekeeper
from bot.rules.play.turns import order
from bot.rules.play.turns.movement import Place, place_of
from bot.rules.setup.options import Options
from tests.deals import CARDS, HOST, PLAYERS, StackedRandomness, begun, holder, lobby_of

SPARE = ("sorceress", "prophetess", "minstrel")  # The heirs, in order.


@cache
def game_of(*characters, rules=(), boxes=(), in_play=False):
    """Ann, Bo and so on play these, in that order, for the plain Crown. `in_play` says yes to every start card."""
    boxes = tuple(dict.fromkeys((*boxes, *(CARDS.characters[character].box for character in characters))))
    options = Options(rules=("no-alternative-endings", *rules))
    cards = ("grim-reaper", "doom-bringer") if in_play else ()
    game = begun(lobby_of(len(characters), [box for box in boxes if box != "base"], options), start_cards=cards)
    while question := game.table.question:
        answer = question.choices[:1] or ["yes" if in_play and question.subject != "bloodbath" else "no"]
        game = answers.answer(game, HOST, question.key, answer, acting=True)
    for seat in game.table.yet_to_pick:
        game = answers.pick(game, holder(game, seat), seat, game.setup.hand(seat)[0], confirmed=True)
    return _dealt(game, characters)


def keeper_of(*characters, rules=(), boxes=(), in_play=False, tracking=True, at=None, dice=(), **sheet):
    """Ann, the host, presses, and it is her turn. `at` and `sheet` are hers. `keeper.luck.dice` loads more dice."""
    game = game_of(*characters or ("warrior", "thief"), rules=tuple(rules), boxes=tuple(boxes), in_play=in_play)
    names = [player.name for player in PLAYERS[: len(game.seats)]]
    luck = StackedRandomness()
    luck.dice = list(dice)
    keeper = Scorekeeper(game.table, game.play.scoreboard, Presser(0, (0,), hosts=True), names, luck, 1, None, [])
    keeper.update_sheet(0, **sheet)
    if at:
        keeper.update_figure(0, place=at if isinstance(at, Place) else place_of(at))
    if tracking:
        order.switch(keeper, on=True)
    keeper.events.clear()
    return keeper


def changed(game, step, luck):
    """After a report such as a death, with play kept in step as the bot keeps it."""
    return playing.follow(game, step(game), luck)


def _dealt(game, characters):
    table = game.table
    record = (*table.record[:-1], replace(table.revealed, characters=characters))
    face_down = replace(game.setup.face_down, picks=characters, heirs=SPARE)
    return replace(game, setup=replace(game.setup, table=replace(table, record=record), face_down=face_down))


def every_spell(spells):
    """Every Spell card in the deck, the discards and the hands."""
    return Counter([*spells.deck, *spells.discards, *(spell for hand in spells.hands.values() for spell in hand)])
