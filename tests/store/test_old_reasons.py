"""Format 0003 stored a warning as a sentence, which could hold a name."""

import json

import pytest
from pydantic import TypeAdapter

from bot.rules.play.state.events import NotApplied, Overruled
from bot.rules.play.state.reasons import Because, in_words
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
    ("sentence", "reasons"),
    [
        (
            "Dr. Bo's twin's sheet has no dark fate. Going on spends one of the 3 light.",
            Because.NO_FATE("dark", seat=1) + Because.SPENDS_OTHER_FATE(3, "light"),
        ),
        (
            "Ann is on another space. Only an ability or a card lets you attack by Craft.",
            Because.NOT_HERE(seat=0) + Because.NO_PSYCHIC_ATTACK(),
        ),
        (
            "A Toad gains no Spells. The shared supply of lives is empty. Nobody gains any until some comes back.",
            Because.TOAD_GAINS_NO_SPELLS() + Because.SUPPLY_EMPTY("lives"),
        ),
        (
            "A Toad casts no Command Spell. It is cast from the Crown of Command.",
            Because.TOAD_CANNOT_CAST("Command Spell") + Because.COMMAND_FROM_CROWN(),
        ),
        ("Every Talisman card is in play already: the game has 4.", Because.OUT_OF_STOCK("Talisman", 4)),
    ],
)
def test_it_keeps_its_meaning_and_stores_no_name(sentence, reasons):
    stored, shown = upgraded(sentence)

    assert shown == in_words(reasons, NAMES)
    assert [name for name in NAMES if name in stored] == []


def test_a_result_that_was_not_applied_for_want_of_a_total_keeps_the_seat_and_not_the_name():
    state = {"people": [{"name": "Ann"}], "seats": [{"player": 0}]}
    why = "I have no sheet with Ann's Craft. Give that total in /talisman fight, or fill in the values on the sheet."
    event = {"kind": "not-applied", "seat": 0, "why": why}

    sentences_to_codes(StoredGame(state, {}, {}, [event]))

    assert TypeAdapter(NotApplied).validate_python(event) == NotApplied(0, Because.TOTAL_UNKNOWN("Craft", seat=0))
    assert "Ann" not in json.dumps(event)


@pytest.mark.parametrize(
    ("sentence", "words"),
    [("Cyril is on another space.", "Someone is on another space."), ("Cyril broke an unknown rule.", "")],
)
def test_a_name_that_no_seat_has_any_more_is_dropped(sentence, words):
    stored, shown = upgraded(sentence)

    assert (shown, "Cyril" in stored) == (words, False)
