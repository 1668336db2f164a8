"""What holds for answering ahead, with any collection, shuffle and answers."""

from collections import Counter
from dataclasses import replace
from random import Random

from hypothesis import given

from bot.render.actions.setup import ConfirmAnswer
from bot.render.message import fitted
from bot.render.setup.answer_ahead import panel
from bot.rules.game import answer_ahead, answers, undo
from bot.rules.game.views import ahead_view, public_view
from bot.rules.setup.early_answers import PICK
from bot.rules.setup.facts import Answered, EndingSettled, OmenChosen, Picked, Removed
from bot.rules.setup.phases import order
from bot.rules.setup.phases.deciding import DRAWN
from bot.rules.setup.phases.endings import removable
from bot.rules.setup.rewind import answerer, shows_a_draw
from bot.rules.setup.upcoming import upcoming
from tests.deals import CARDS, EVERYTHING, any_answer, begun, holder, lobby_of, next_move, played_out
from tests.rules.test_any_game import channel, lobbies, seeds


def with_some_queued(game, luck):
    """Queues random answers. The players use new names, because a changed name would give the queuing away."""
    for seat in game.table.turn_order:
        player = replace(holder(game, seat), name="Renamed")
        for question in ahead_view(game, seat).questions:
            if luck.random() < 0.8 and question != game.table.question and question in ahead_view(game, seat).questions:
                game = answer_ahead.answer(game, player, seat, question.key, any_answer(question, luck))
        game = answer_ahead.pick(game, player, seat, luck.choice(game.setup.hand(seat)))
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
            pressed = order.decide(pressed, pressed.table.question, choices_of(fact))
    assert record[: len(pressed.table.record)] == pressed.table.record
    assert all(isinstance(fact, Picked) for fact in record[len(pressed.table.record) : -1])


@given(lobbies, seeds)
def test_whoever_presses_can_undo_it_whatever_was_queued_behind(waiting, seed):
    game, luck = begun(waiting, seed), Random(seed)
    while question := game.table.question:
        before, player, choices = with_some_queued(game, luck), holder(game, question.seat), any_answer(question, luck)
        try:
            undone = game = answers.answer(before, player, question.key, choices)
        except answers.SetsOffReveal:
            assert answers.answer(before, player, question.key, choices, confirmed=True).stage == "playing"
            return
        if order.answer(before.setup, choices).table.revealed:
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
        assert (question.seat, question.key) in offered
        game = next_move(game, luck)


def with_everything_answered(game, seat, luck):
    """Answers all of the seat's questions ahead. Returns the game, and the answers by their questions' keys."""
    said, player = {}, holder(game, seat)
    while game.table.question:
        view = ahead_view(game, seat)
        question = next((question for question in view.questions if question.key not in view.standing), None)
        if question is None:
            said[PICK] = luck.choice(view.hand.hand).id
            return answer_ahead.pick(game, player, seat, said[PICK]), said
        in_order = question.kind == "ending"
        said[question.key] = (
            luck.sample(question.choices, len(question.choices)) if in_order else any_answer(question, luck)
        )
        game = answer_ahead.answer(game, player, seat, question.key, said[question.key])
    said[PICK] = luck.choice(game.setup.hand(seat))
    return answers.pick(game, player, seat, said[PICK]), said


def test_whoever_has_answered_everything_is_never_asked_and_gets_what_they_said():
    seen = Counter()
    for seed in range(300):
        luck, said = Random(seed), {}
        game = begun(lobby_of(4, EVERYTHING), seed)
        *early, late = luck.sample(range(4), 4)
        for seat in early:
            game, said[seat] = with_everything_answered(game, seat, luck)
        while game.stage == "setup":
            assert game.table.waiting_for == (late,), seed
            game = next_move(game, luck)

        table = game.table
        drawn = next((answer.candidate for answer in table.accepted.values() if answer.drawn), None)
        for place, fact in enumerate(table.record):
            if answerer(fact) not in early:
                continue
            then, saved = replace(table, record=table.record[:place]), said[fact.seat]
            match fact:
                case Answered(card=card):
                    expected = saved[f"{card}.include"]
                case Removed(card=card):
                    expected = [ending for ending in saved[f"{card}.remove"] if ending in removable(then)]
                    seen["fewer removed"] += expected != saved[f"{card}.remove"]
                case OmenChosen():
                    expected = saved["omen.omen"]
                case EndingSettled():
                    ranked = [drawn if choice == DRAWN else choice for choice in saved["ending.ending"]]
                    expected = [ending for ending in ranked if ending in then.candidates][:1]
                    seen["second choice"] += expected != ranked[:1]
                    seen["whatever is drawn"] += DRAWN in saved["ending.ending"] and expected == [drawn]
            assert list(choices_of(fact)) == expected, seed
        assert [table.characters[seat] for seat in early] == [said[seat][PICK] for seat in early], seed
        seen["New Character"] += any(said[seat][PICK] == game.setup.face_down.new_character for seat in early)

    assert len(+seen) == 4, seen


def test_the_longest_answer_fits_in_its_confirm_button():
    longest = sorted(CARDS.endings, key=len)[-3:]

    assert len(ConfirmAnswer(10**9, "deep-realms.remove", True, ",".join(longest)).id) <= 100
