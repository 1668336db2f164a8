"""A second tap does nothing, whatever has come to lie under it. The times are those in Discord's ids."""

from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from bot.chat.routing.double_tap import DoubleTapGuard
from bot.render.actions.lobby import Join
from tests.chat.club import cards_first, labels_of, open_club, text_of
from tests.chat.play.tables import Table

THREE_BOARDS = cards_first("dark-lord", "hostile-land", "frozen-bridge", "city-day", "city-night")


@pytest.fixture
async def club(tmp_path, caplog):
    """Presses come a second apart, unless a test says otherwise."""
    async with open_club(tmp_path / "club.db", double_tap=0.8) as club:
        club.simulator.pace(1)
        yield club
    assert caplog.get_records("call") == []


async def asked_twice_running(club):
    """Ann answers for her guest too, so the Highland's question is followed by her own about the City."""
    club.stack(start_cards=THREE_BOARDS)
    await club.open_lobby(1, "all")
    await club.say(club.ann, "forever seat guest", name="Gus")
    await club.press(club.ann, "Begin")
    while "Add the Highland" not in labels_of(club.live):
        await club.press(club.ann, "Leave it out")


@pytest.mark.parametrize("gap", [0, 0.3, 0.79])
async def test_a_second_tap_does_not_answer_the_next_question(club, gap):
    await asked_twice_running(club)
    await club.press(club.ann, "Add the Highland")
    before = club.log, labels_of(club.live)
    club.simulator.pace(gap)

    second = await club.press(club.ann, "Leave it out")

    assert second.result.deferred and not second.result.followups
    assert (club.log, labels_of(club.live)) == before
    assert club.log.count("adds the Highland") == 1


async def test_the_time_runs_from_the_last_press_that_was_taken(club):
    await asked_twice_running(club)
    await club.press(club.ann, "Add the Highland")
    club.simulator.pace(0.41)

    await club.press(club.ann, "Leave it out")
    await club.press(club.ann, "Add the City")

    assert "adds the City" in club.log


async def test_other_people_and_other_channels_are_not_held_up(club):
    other = club.guild.create_text_channel("other")
    await club.say(club.ann, "forever start")
    await club.say(club.ann, "forever start", other)
    club.simulator.pace(0.1)

    await club.press(club.bo, Join)
    await club.press(club.cy, Join)
    await club.press(club.bo, Join, other.history()[-1])

    assert "Bo" in club.board and "Cy" in club.board
    assert "Bo" in text_of(other.history()[-1])


async def test_two_taps_on_miss_a_turn_cost_one_turn(club):
    table = Table(club)
    await table.start()
    await table.press("More…")
    card = club.live
    await table.press("Miss a turn")
    club.simulator.pace(0.3)

    await club.press_late(club.ann, card, "Miss a turn")

    club.simulator.pace(1)
    await table.come_round()
    assert club.log.count("Ann misses a turn") == 1


async def test_a_counter_counts_every_tap_but_not_one_that_was_meant_for_the_button_before_it(club):
    await club.playing(2)
    sheet = await club.say(club.ann, "talisman sheet")
    cards = await club.press(club.ann, "Cards…", sheet)
    sheet = await club.press(club.ann, "Back", cards)
    club.simulator.pace(0.3)

    assert "Gold 1" in await club.press(club.ann, "💰 +", sheet)
    club.simulator.skip(1)
    for _ in range(5):
        sheet = await club.press(club.ann, "💰 +", sheet)

    assert "Gold 6" in sheet


async def test_a_menu_is_taken_however_soon_it_comes_and_a_tap_after_it_is_not(club):
    await club.open_lobby(2)
    await club.press(club.ann, "All boxes")
    club.simulator.pace(0.3)

    await club.choose(club.ann, "The City")
    await club.press(club.ann, "Begin")

    assert "The City" in club.board and "The Dungeon" not in club.board
    assert "Begin" in labels_of(club.live)


async def test_a_form_is_taken_however_soon_it_comes(club):
    await club.playing(2)
    cards = await club.press(club.ann, "Cards…", await club.say(club.ann, "talisman sheet"))
    form = await club.press(club.ann, "Add cards…", cards)
    club.simulator.pace(0.3)

    await club.ann.submit_modal(form.result, {"text": "Axe"})

    assert "Axe" in await club.say(club.ann, "talisman sheet")


def tap(guard, seconds, user=1):
    at = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(seconds=seconds)
    press = SimpleNamespace(
        created_at=at, user=SimpleNamespace(id=user), channel_id=1, message=None, data={"component_type": 2}
    )
    return guard.takes(press, Join(1))


def test_presses_that_arrive_out_of_order_are_judged_by_when_they_were_made():
    guard = DoubleTapGuard(0.8)

    assert [tap(guard, at) for at in (10.3, 10.0, 5.0, 10.6, 11.1)] == [True, False, True, False, True]


def test_only_the_last_minute_is_remembered():
    guard = DoubleTapGuard(0.8)

    assert all(tap(guard, second, user=second) for second in range(1000))
    assert len(guard._taken) == 61
