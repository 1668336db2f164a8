"""Format 0003 stored a warning as a sentence, which could hold a name."""

import json

import pytest
from pydantic import TypeAdapter

from bot.rules.play.state.events import Overruled
from bot.rules.play.state.reasons import in_words
from bot.store.migrations.changes_0004 import StoredGame
from bot.store.migrations.changes_0004.reasons import sentences_to_codes

NAMES = ["Ann", "Dr. Bo's twin"]


def upgraded(sentence):
    state = {"people": [{"name": name} for name in reversed(NAMES)], "seats": [{"player": 1}, {"player": 0}]}
    event = {"kind": "overruled", "by": 0, "rule": sentence}
    sentences_to_codes(StoredGame(state, {}, {}, [event]))
    stored = json.dumps(event)
    return stored, in_words(TypeAdapter(Overruled).validate_json(stored).reasons, NAMES)


@pytest.mark.parametrize(
    "sentence",
    [
        "Dr. Bo's twin's sheet has no dark fate. Going on spends one of the 3 light.",
        "Ann is on another space. Only an ability or a card lets you attack by Craft.",
        "A Toad gains no Spells. The shared supply of lives is empty. Nobody gains any until some comes back.",
        "A Toad casts no Command Spell. It is cast from the Crown of Command.",
        "Every Talisman card is in play already: the game has 4.",
    ],
)
def test_it_reads_the_same_and_stores_no_name(sentence):
    stored, shown = upgraded(sentence)

    assert shown == sentence
    assert [name for name in NAMES if name in stored] == []


@pytest.mark.parametrize(
    ("sentence", "words"),
    [("Cyril is on another space.", "Someone is on another space."), ("Cyril broke an unknown rule.", "")],
)
def test_a_name_that_no_seat_has_any_more_is_dropped(sentence, words):
    stored, shown = upgraded(sentence)

    assert (shown, "Cyril" in stored) == (words, False)
