"""A game that a release left at any point of play goes on from the buttons that it had posted."""

import pytest

from bot.demo.messages import live_message
from tests.chat.club import controls_of
from tests.golden.release import STOPPED


@pytest.mark.parametrize("release", STOPPED.values(), ids=STOPPED)
async def test_the_first_button_on_each_card_is_understood(release, club):
    cards = {name: live_message(club.channels[name]) for name in release.discord["channels"] if "no-game" not in name}
    assert len(cards) >= 90

    for name, card in cards.items():
        first = next(control for control in controls_of(card) if not control.get("disabled"))
        answer = await club.use(club.ann, card, first)
        assert "no longer works" not in answer, name
        assert controls_of(live_message(club.channels[name])), name
