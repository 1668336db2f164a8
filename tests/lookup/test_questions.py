"""Questions in players' own words. `pytest -s` prints each set's score."""

from collections import Counter
from pathlib import Path

import pytest

from bot.catalogue.load import catalogue
from bot.lookup.entries import shipped
from bot.lookup.search import look_up


def outcome(line):
    question, keys = line.split(" | ")
    wanted = set(keys.split())
    assert wanted <= shipped().keys()
    answer, near = look_up(question, catalogue().cards)
    if answer:
        return "answered" if answer.key in wanted else "wrong"
    return "offered" if wanted & {entry.key for entry in near} else "missed"


@pytest.mark.parametrize("name", ["tuning", "held-out-1", "held-out-2"])
def test_nine_in_ten_are_answered_or_offered_and_few_are_answered_wrongly(name):
    lines = (Path(__file__).parent / "questions" / f"{name}.txt").read_text("utf-8").splitlines()
    score = Counter(outcome(line) for line in lines if not line.startswith("#"))
    print(name, dict(score))

    assert score["answered"] + score["offered"] >= 0.9 * score.total()
    assert score["answered"] >= 0.75 * score.total()
    assert score["wrong"] <= 0.05 * score.total()
