"""A game that a release left at any point of play goes on from the buttons that it had posted."""

import re

import pytest

from tests.chat.club import text_of
from tests.chat.simulator import dump_message
from tests.golden.presses import buttons, pressed
from tests.golden.release import STOPPED
from tests.golden.test_stored_values import rows

# The second release's that only bring back the present screen. Most named a card by its text, or left out the space.
RENEWED = re.compile(
    r" (offer|fight|give-up|quest-done|gain-card|drop-card|pick-up|spoils-object):|:put:| take:| show:"
    r"|^(corner-board-rolled go|on-every-corner-board roll-move)"  # The player must first say where the figure stands.
    r"|^(duel-|death-unrecorded|last-life-lost|follower-owed)\S* (end-turn|roll-move)"  # Something is owed first.
    r"|^armour-left-at-end-of-turn correct| 0:loss"  # The fight is decided, or is a loss already.
)
# And those that still act, under a rule that has been mended since.
MENDED = re.compile(
    r"^(typed-|duel-)\S* sheet:.*lives.down|^typed-fight-beside-a-move go"  # An open fight is settled by it.
    r"|^(armour-unrolled|table-foe-called|natural-one-at-night) end-turn"  # The turn waits for what that calls for.
    r"|^spells-of-the-dead use-spell.*cast"  # A cast needs only that the Spell be held, here by the heir.
    r"|toad.start|trophies.strength"  # The log tells it in other lines.
)


def sample(every, then):
    """Each game's first that changed anything, and one of each form and result. All of them take half a minute."""
    firsts = {button.channel: button for button in reversed(every) if button.name in then}
    forms = {re.sub(r"\d+", "", f"{button.data['custom_id']} {then.get(button.name)}"): button for button in every}
    return {button.name: button for button in (*firsts.values(), *forms.values())}.values()


def still_has(club, button):
    lines = dump_message(club.simulator.message_states()[button.message["id"]])["components"]
    return button.data["custom_id"] in [control.get("custom_id") for row in lines for control in row["components"]]


@pytest.mark.parametrize("release", STOPPED.values(), ids=STOPPED)
async def test_a_button_does_what_it_did_or_brings_back_the_present_screen(release, club):
    then, second, different = release.presses, release.revision == "0002", {}
    chosen = sample(buttons(release, club), then)
    assert len(chosen) >= 150

    async for button, answer, logged in pressed(club, chosen):
        assert "no longer works" not in answer, button.name
        if logged == then.get(button.name):
            continue
        if second and logged is None and RENEWED.search(button.name):
            assert not still_has(club, button) or "These are today's" in answer, button.name
        elif not (second and logged is not None and MENDED.search(button.name)):
            different[button.name] = then.get(button.name), logged

    assert different == {}


@pytest.mark.parametrize("release", STOPPED.values(), ids=STOPPED)
async def test_what_discord_was_never_told_is_posted_and_then_not_owed(club):
    assert "Ann rolls" in text_of(*club.channels["roll-with-no-game-unposted"].history())
    assert rows(club.database, "SELECT channel FROM throws WHERE owed") == []
    assert await club.env.bot.services.games.owed() == []
