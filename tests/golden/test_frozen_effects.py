"""A released game's facts are given what its start cards did, just as a new game's facts keep it."""

from dataclasses import replace
from itertools import takewhile

from bot.rules.setup.facts import Answered, Arrived, Dealt, EndingSettled, OmenChosen, Passed, Removed, Rolled
from bot.rules.setup.phases import order
from bot.rules.setup.state import Setup
from bot.services.games import Games
from bot.store.sqlite.database import Database
from bot.store.sqlite.upgrade import upgrade
from tests.golden.test_stored_values import rows


def choices_of(fact):
    match fact:
        case Answered():
            return [order.YES if fact.yes else order.NO]
        case Removed():
            return fact.endings
        case OmenChosen():
            return [fact.omen]
        case EndingSettled(how="chosen"):
            return [fact.ending]
    return None


def effects_in(record):
    """Less The Lady, whose reason now says whether she can still act."""
    kept = (fact for fact in record if isinstance(fact, Answered | Passed | EndingSettled))
    return [fact for fact in kept if not (isinstance(fact, Passed) and fact.card == "the-lady")]


async def test_the_same_answers_today_bring_about_the_same_things(release, tmp_path):
    upgrade(path := release.database(tmp_path / "old.db"))
    games, pieces = Games(Database(path)), set()
    for (game_id,) in rows(path, "SELECT id FROM games WHERE card_set IS NOT NULL"):
        old = (await games.load(game_id)).game.setup
        record = old.table.record
        dealt = tuple(takewhile(lambda fact: isinstance(fact, Rolled | Dealt | Arrived), record))
        blank = replace(old.face_down, picks=(None,) * len(old.table.turn_order))
        again = order.advance(Setup(replace(old.table, record=dealt, question=None), blank))
        for choices in map(choices_of, record):
            again = again if choices is None else order.answer(again, choices)

        assert effects_in(again.table.record) == effects_in(record)
        assert again.table.in_play == old.table.in_play
        assert old.table.set_aside == ("domain-of-dragons", "the-gauntlet")
        pieces |= {answer.piece for answer in old.table.accepted.values()}
    await games.database.close()

    assert pieces >= {"dungeon", "highland"}
