"""What holds for answering ahead, with any collection, shuffle and answers."""

from dataclasses import replace
from random import Random

from hypothesis import given

from bot.render.message import fitted
from bot.render.setup.ahead import panel
from bot.rules.game import ahead, answers, undo
from bot.rules.game.views import ahead_view, public_view
from bot.rules.setup.ahead import PICK
from bot.rules.setup.facts import Answered, Picked, Removed
from bot.rules.setup.phases import order
from bot.rules.setup.rewind import answerer, shows_a_draw
from bot.rules.setup.upcoming import upcoming
from tests.deals import any_answer, begun, holder, next_move, played_out
from tests.rules.test_any_game import channel, lobbies, seeds


def with_some_queued(game, luck):
    """By players whose names have changed, which must not show either."""
    for seat in game.table.turn_order:
        player = replace(holder(game, seat), name="Renamed")
        for question in ahead_view(game, seat).questions:
            if luck.random() < 0.8 and question in ahead_view(game, seat).questions:
                game = ahead.answer(game, player, seat, question.key, any_answer(question, luck))
        game = ahead.pick(game, player, seat, luck.choice(game.setup.hand(seat)))
    return game


def choices_of(fact):
    if isinstance(fact, Answered):
        return ["yes" if fact.yes else "no"]
    return fact.endings if isinstance(fact, Removed) else [getattr(fact, "omen", None) or fact.ending]


@given(lobbies, seeds)
def test_a_queue_shows_nothing_and_gives_the_game_that_pressing_would(waiting, seed):
    dealt, luck = begun(waiting, seed), Random(seed)
    if not dealt.table.question:
        return
    game = with_some_queued(dealt, luck)
    assert public_view(game) == public_view(dealt)
    assert channel(game) == channel(dealt)

    record, pressed = played_out(game, luck).table.record, dealt.setup
    for fact in record:
        if answerer(fact) is not None:
            pressed = order.answer(pressed, choices_of(fact))
    assert record[: len(pressed.table.record)] == pressed.table.record
    assert all(isinstance(fact, Picked) for fact in record[len(pressed.table.record) : -1])


@given(lobbies, seeds)
def test_whoever_presses_can_undo_it_whatever_was_queued_behind(waiting, seed):
    game, luck = begun(waiting, seed), Random(seed)
    while question := game.table.question:
        before, player, choices = with_some_queued(game, luck), holder(game, question.seat), any_answer(question, luck)
        undone = game = answers.answer(before, player, question.key, choices)
        alone = order.answer(before.setup, choices).table
        if alone.revealed:
            return
        assert game.stage == "setup"
        # A draw that one's own answer shows is the host's to undo, whether it was pressed or queued.
        if not shows_a_draw(game.table.record[len(before.table.record) :]):
            while len(undone.table.record) > len(before.table.record):
                undone = undo.undo_misclick(undone, player, undone.moment)
            assert undone.table == before.table


@given(lobbies, seeds)
def test_every_card_and_omen_was_on_offer_ahead_and_the_panel_fits(waiting, seed):
    game, luck = begun(waiting, seed), Random(seed)
    table = game.table
    offered = {(seat, question.key) for seat in table.turn_order for question in upcoming(table, seat)}
    if table.question:
        seats = [ahead_view(with_some_queued(game, luck), seat) for seat in table.turn_order[:1]]
        for key in (PICK, *(question.key for question in seats[0].questions)):
            message = panel(public_view(game), table, seats, (table.turn_order[0], key))
            assert fitted(message) == message
            assert len(message.rows) <= 5

    while question := game.table.question:
        assert question.kind == "ending" or (question.seat, question.key) in offered
        game = next_move(game, luck)
