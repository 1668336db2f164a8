"""A game that a release left in the middle of a visit carries on, and nothing in it happens twice."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.rules.play.choices import kinds
from bot.rules.play.state.events import LeftUndone
from bot.rules.play.visits import visiting
from tests.deals import StackedRandomness, holder
from tests.golden.release import STOPPED, Recording
from tests.rules.play.keepers import choices_in, pressed


def host_presses(game, choice):
    return pressed(game, StackedRandomness(), choice, by=holder(game, 0))


@pytest.mark.parametrize("release", STOPPED.values(), ids=STOPPED)
def test_the_next_step_of_each_stopped_visit_is_offered_and_skipping_it_is_logged(release):
    idle = [game for game, _ in release.games if game.turn and not game.play_state.scoreboard.owed and not game.closed]
    mid_visit = [game for game in idle if any(step.compulsory for step in visiting.steps(game.play_state))]
    assert len(mid_visit) >= 5

    for game in mid_visit:
        first = next(one.choice for one in choices_in(game) if one.is_prominent)
        ended = host_presses(game, kinds.EndTurn())

        assert isinstance(first, kinds.VisitChoice | kinds.Cross), first
        assert any(isinstance(event, LeftUndone) for event in ended.happened)


def test_only_a_visit_whose_draw_had_an_event_is_marked_as_having_flipped_the_time():
    third = STOPPED["0003"]

    flipped = [third.game(name).turn.visit.drew_event for name in ("omen-turned-in-a-blizzard", "move-made")]

    assert flipped == [True, False]


class WithCardsLying(Recording):
    """Each space that a figure stands on also has a Magic Stream and a Hermit, as the third release stored them."""

    def database(self, path):
        with closing(sqlite3.connect(super().database(path))) as database, database:
            for game_id, text in database.execute("SELECT id, state FROM games").fetchall():
                state = json.loads(text)
                board = state.get("play", {}).get("scoreboard", {})
                for sheet in board.get("sheets", {}).values():
                    if place := sheet.get("figure", {}).get("place"):
                        cards = [{"id": "magic-stream", "number": 900}, {"id": "hermit", "number": 901}]
                        board.setdefault("piles", {})[f"{place['region']}.{place.get('index', 0)}"] = {"cards": cards}
                database.execute("UPDATE games SET state = ? WHERE id = ?", (json.dumps(state), game_id))
        return path


def test_a_card_that_was_followed_by_hand_is_not_played_again_but_the_next_visitor_meets_it():
    game = WithCardsLying(STOPPED["0003"].folder, "0003").game("trophy-kept")
    here, strength = game.play_state.place(0), game.play_state.stat(0, "strength")

    game = host_presses(host_presses(game, kinds.EndTurn()), kinds.GoAnywhere("other", here.key))

    assert game.play_state.stat(0, "strength") == strength
    assert [offer.id for step in visiting.steps(game.play_state) for offer in step.offers] == ["hermit", "magic-stream"]
