"""A game that a release left in play can go on turn by turn."""

import pytest

from tests.chat.play.tables import Table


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
