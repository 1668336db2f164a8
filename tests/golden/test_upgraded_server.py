"""After an upgrade, the commands keep their options and the games can be finished from their redrawn buttons."""

import pytest

from tests.chat.club import controls_of, labels_of, text_of


def posted(club, channel, label):
    """The newest message there, private or not, that has this button."""
    seen = {
        m.id: m for viewer in (*club.members, club.moderator) for m in club.channels[channel].history(viewer=viewer)
    }
    return next(message for _, message in sorted(seen.items(), reverse=True) if label in labels_of(message))


async def test_every_command_keeps_its_options(release, club):
    def options(command, path=()):
        path = (*path, command["name"])
        choices = {choice["value"] for choice in command.get("choices", ())}
        yield path, (command["type"], choices, command.get("required", False))
        for option in command.get("options", ()):
            yield from options(option, path)

    then = dict(pair for command in release.discord["commands"] for pair in options(command))
    now = dict(pair for command in club.simulator.commands for pair in options(command))

    assert then.keys() <= now.keys()
    for path, (kind, choices, required) in now.items():
        old_kind, old_choices, was_required = then.get(path, (kind, set(), path[:-1] not in then))
        assert (kind, old_choices <= choices, required <= was_required) == (old_kind, True, True), path


@pytest.mark.parametrize("release", ["0003"], indirect=True)  # The answer is the same whatever the format was.
async def test_a_button_that_the_bot_does_not_know_changes_nothing_and_shows_the_game(club):
    club.channel = club.channels["playing"]
    before = club.log

    answer = await club.use(club.ann, club.live, {"custom_id": "end-turn:7:3", "type": 2})

    assert "The game has moved on since that was shown, so nothing was changed." in answer
    assert labels_of(answer.message) == labels_of(club.live)
    assert club.log == before


@pytest.mark.parametrize("channel", ["question", "removal", "omen", "picking", "lobby", "rematch"])
async def test_a_setup_goes_on_to_a_winner(club, channel):
    club.channel = club.channels[channel]
    before = [message.id for message in club.channel.history()[:-1]]
    if channel == "picking":
        await club.press(club.di, "Confirm", next(dm for dm in club.dms(club.di) if "Confirm" in labels_of(dm)))
    elif channel in ("lobby", "rematch"):
        await club.press(club.bo, "Begin")
    await club.play_until(through_dms=False)
    await club.press(club.bo, "Confirm", await club.choose(club.bo, "Bo", on=await club.say(club.bo, "forever finish")))

    footers = [message.embeds[-1].footer.text for message in club.channel.history()]
    assert "Bo wins" in club.board
    assert len(footers) == len(set(footers))
    assert [message.id for message in club.channel.history()][: len(before)] == before


async def test_the_endings_ticked_before_the_upgrade_are_the_ones_removed(club):
    club.channel = club.channels["removal"]
    ticked = [o["label"] for menu in controls_of(club.live) for o in menu.get("options", ()) if o.get("default")]

    await club.press(club.ann, "Confirm")

    removal = club.log.partition("Ann removes")[2].splitlines()[0]
    assert [ending in removal for ending in ticked] == [True] * 3


async def test_the_hidden_ending_is_the_one_that_was_dealt(club):
    club.channel = club.channels["hidden"]

    await club.confirm(club.bo, "forever crown")

    assert "turns over Demon Lord" in club.log


async def test_sheets_and_open_rolls_carry_on(club):
    club.channel = club.channels["playing"]
    club.load_dice(1, 6)

    for roller, label in ((club.bo, "Light Fate: die 2"), (club.cy, "Roll Armor Rating")):
        await club.press(roller, "Open rolls…")
        await club.press(roller, label, posted(club, "playing", label))
    sheet = text_of((await club.say(club.ann, "talisman sheet")).message)

    assert "Bo rolls 🎲 5 + 🎲 1" in club.board
    assert "The armour fails (🎲 6)" in club.board
    assert all(words in sheet for words in ("Toad", "Sword", "Helmet", "Mule", "Evil"))
    assert "Night" in await club.say(club.ann, "talisman table")
    await club.press(club.ann, "Confirm", posted(club, "playing", "Nobody won"))
    assert "Bo wins" in club.board


async def test_the_history_is_whole(club):
    history = await club.say(club.ann, "forever history")

    assert "8 games" in history
    assert "Ann ×6" in history


async def test_a_posted_undo_still_takes_an_answer_back(club):
    club.channel = club.channels["omen"]
    undone = club.log.count("undoes this")

    await club.press(club.moderator, "Confirm", await club.press(club.moderator, "Undo"))

    assert club.log.count("undoes this") == undone + 1
