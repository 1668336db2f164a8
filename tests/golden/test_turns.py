"""A game that a release left in play can go on turn by turn."""

import pytest

from tests.chat.play.tables import Table
from tests.golden.release import RELEASES


@pytest.mark.parametrize("channel", ["playing", "hidden"])
async def test_track_turns_takes_up_a_released_game(club, channel):
    club.channel, table = club.channels[channel], Table(club)
    await club.say(club.ann, "forever status")

    await table.press("Track turns", by=club.ann)
    first = table.player
    if "Roll to move" in table.labels:  # A Toad has no roll.
        await table.press("Roll to move", dice=[1])
    await table.press(table.destinations[0])
    assert "📍" in table.card
    await table.press("End turn")

    assert table.player is not first
    assert "Round 1" in table.card


@pytest.mark.parametrize("release", [name for name in RELEASES if name != "0001"], indirect=True)
async def test_a_turn_a_duel_and_a_queued_answer_carry_on(club):
    table = Table(club)
    club.channel = club.channels["turns"]
    await table.press("Roll to move", dice=[2])
    assert "🎲 5" in table.card  # It had been taken back.
    assert "You hold 2 Spells" in await table.press("My Spells", by=club.ann)

    club.channel = club.channels["duel"]
    await table.press("Keep my roll", "Take 1 gold")
    assert "Ann: gold 1 → 0" in table.card

    club.channel = club.channels["ahead"]
    await club.press(club.ann, "Add the Dungeon")
    assert "Bo adds the Highland" in club.log
