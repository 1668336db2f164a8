"""After an upgrade, every game that a release left in mid-play is redrawn, and goes on from its new buttons."""

import pytest

from bot.render.actions.action import parse
from bot.render.actions.play import Choose
from tests.chat.club import controls_of
from tests.golden.release import STOPPED


@pytest.mark.parametrize("release", STOPPED.values(), ids=STOPPED)
async def test_the_start_leaves_nothing_owed_and_the_first_choice_on_each_turn_card_is_taken(club):
    games, pressed = club.env.bot.services.games, 0
    assert await games.owed() == []

    for name, channel in club.channels.items():
        club.channel, game = channel, await games.in_channel(channel.id)
        buttons = [one for one in controls_of(club.live) if "label" in one] if game and game.turn else []
        if choices := [button for button in buttons if isinstance(parse(button["custom_id"]), Choose)]:
            answer = await club.use(club.moderator, club.live, choices[0])
            assert "moved on" not in answer, name
            pressed += 1

    assert pressed >= 50
