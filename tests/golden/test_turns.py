"""A game that a release left in play can go on turn by turn."""

import pytest

from bot.render.actions.play import Choose
from tests.chat.club import actions_of, labels_of
from tests.golden.release import RELEASES


async def take(club, verb):
    """The card's first button for that kind of choice, pressed by the host."""
    action = next(action for action in actions_of(club.live, Choose) if action.choice.partition(":")[0] == verb)
    await club.ann.click(club.live, custom_id=action.id)


async def test_track_turns_takes_up_a_released_game(club):
    club.channel = club.channels["hidden"]
    await club.say(club.ann, "forever status")

    await club.press(club.ann, "Track turns")
    first = club.asked
    for verb in ("roll", "go", "end"):
        await take(club, verb)

    assert club.asked is not first
    assert "Round 1" in club.board


async def test_a_death_that_was_never_recorded_is_asked_for(club):
    club.channel = club.channels["playing"]

    await club.say(club.ann, "forever status")

    assert "Ed has lost their last life" in club.board
    assert "Ed has died" in labels_of(club.live)


@pytest.mark.parametrize("release", [name for name in RELEASES if name != "0001"], indirect=True)
async def test_a_turn_a_duel_and_a_queued_answer_carry_on(club):
    club.channel = club.channels["turns"]
    club.load_dice(2)
    await club.press(club.asked, "Roll to move")
    assert "🎲 5" in club.board  # It had been taken back.
    assert "You hold 2 Spells" in await club.press(club.ann, "My Spells")

    club.channel = club.channels["duel"]
    await club.press(club.cy, "Keep my roll")
    await club.press(club.ann, "Keep my roll")
    await club.press(club.cy, "Take 1 gold")
    assert "Ann: gold 1 → 0" in club.board

    club.channel = club.channels["ahead"]
    await club.press(club.ann, "Add the Dungeon")
    assert "Bo adds the Highland" in club.log
