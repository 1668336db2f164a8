"""Asks questions in players' own words. `pytest -s` prints each set's score."""

from collections import Counter
from pathlib import Path

import pytest

from bot.catalogue.load import catalogue
from bot.lookup.entries import shipped
from bot.lookup.search import look_up
from bot.lookup.terms import words

# Each set has a minimum share of right answers and a maximum share of wrong answers.
SETS = {"tuning": (0.85, 0.05), "held-out-1": (0.85, 0.05), "held-out-2": (0.85, 0.05), "held-out-3": (0.75, 0.07)}


def lines(name):
    text = (Path(__file__).parent / "questions" / f"{name}.txt").read_text("utf-8")
    return [line for line in text.splitlines() if not line.startswith("#")]


def outcome(line):
    question, keys = line.split(" | ")
    wanted = set(keys.split())
    assert wanted <= shipped().keys()
    answer, near = look_up(question, catalogue().cards)
    if answer:
        return "answered" if answer.key in wanted else "wrong"
    return "offered" if wanted & {entry.key for entry in near} else "missed"


@pytest.mark.parametrize(("name", "answered", "wrong"), [(name, *bounds) for name, bounds in SETS.items()])
def test_nine_in_ten_are_answered_or_offered_and_few_are_answered_wrongly(name, answered, wrong):
    score = Counter(map(outcome, lines(name)))
    print(name, dict(score))

    assert score["answered"] + score["offered"] >= 0.9 * score.total()
    assert score["answered"] >= answered * score.total()
    assert score["wrong"] <= wrong * score.total()


def test_no_question_is_in_two_sets():
    every = [line for name in SETS for line in lines(name)]
    asked = Counter(tuple(words(line.split(" | ")[0])) for line in every)
    assert [question for question, times in asked.items() if times > 1] == []
