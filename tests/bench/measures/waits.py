"""How long the setup takes a group that is never online together. It plays the real rules, with no Discord.

The clock starts at Begin, and each player first looks in at a random time in the next 12 hours. At each look they
answer every question that is open to them, and every question that the Answer ahead panel shows as unanswered.
"""

from random import Random
from statistics import median, quantiles

from bot.demo.autoplayer import REMOVAL_RATE, YES_RATE
from bot.rules.game import answer_ahead, answers
from bot.rules.game.views import ahead_view
from bot.rules.setup.early_answers import PICK
from tests.bench.figures import Figure
from tests.deals import EVERYTHING, begun, holder, lobby_of

PLAYERS, DEALS = 5, 400
BETWEEN_LOOKS = 0.5  # Days.
MOST_LOOKS = 40


async def measure(_folder):
    for name, answering_ahead in (("answering ahead", True), ("without answering ahead", False)):
        days = [days_to_ready(seed, answering_ahead=answering_ahead) for seed in range(DEALS)]
        detail = f"9 in 10 within {quantiles(days, n=10)[-1]:.2f}"
        yield Figure(f"Days to Ready to play {name}, median", median(days), detail=detail)


def days_to_ready(seed, *, answering_ahead):
    """From Begin, at which nobody is taken to be looking."""
    game, luck = begun(lobby_of(PLAYERS, EVERYTHING), seed), Random(f"players {seed}")
    offsets = sorted((luck.uniform(0, BETWEEN_LOOKS), seat) for seat in range(PLAYERS))
    for lap in range(MOST_LOOKS):
        for offset, seat in offsets:
            game = answer_what_is_open(game, seat, luck)
            if game.stage == "playing":
                return lap * BETWEEN_LOOKS + offset
            if answering_ahead and game.table.question:
                game = _answer_everything(game, seat, luck)
    raise AssertionError("The setup did not end.")


def answer_what_is_open(game, seat, luck):
    player = holder(game, seat)
    while (question := game.table.question) and question.seat == seat:
        game = answers.answer(game, player, question.key, decide(question, luck), confirmed=True)
    if game.table.picking and seat in game.table.yet_to_pick:
        game = answers.pick(game, player, seat, luck.choice(game.setup.hand(seat)), confirmed=True)
    return game


def _answer_everything(game, seat, luck):
    """All that the panel shows as unanswered."""
    player = holder(game, seat)
    while True:
        view = ahead_view(game, seat)
        question = next((question for question in view.questions if question.key not in view.standing), None)
        if question is None:
            break
        game = answer_ahead.answer(game, player, seat, question.key, decide(question, luck))
    return game if PICK in view.standing else answer_ahead.pick(game, player, seat, luck.choice(view.hand.hand).id)


def decide(question, luck):
    if question.kind == "include":
        return ["yes" if luck.random() < YES_RATE else "no"]
    if question.kind == "remove" and luck.random() >= REMOVAL_RATE:
        return []
    return luck.sample(question.choices, question.count)
