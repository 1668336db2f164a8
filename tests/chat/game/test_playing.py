"""The Crown, deaths, the result and the history."""

import re

import pytest

from bot.rules.game.crown_and_exits import JUST_DIED
from tests.chat.club import labels_of
from tests.deals import CARDS

HIDING = ("The Frostmarch", "The Blood Moon")
HANDS = ("troll", "elf", "wizard", "monk", "thief", "druid")


async def test_the_crown_turns_the_hidden_ending_over_after_a_confirmation(club):
    await club.playing(3, HIDING, hidden_order=("ice-queen",))
    prompt = await club.say(club.bo, "forever crown")
    assert "Ice Queen" not in prompt.text + club.log
    await club.restart()

    await club.press(club.bo, "Confirm", prompt)

    assert "Bo reaches the Crown of Command and turns over Ice Queen" in club.log
    assert club.board.count(CARDS.endings["ice-queen"].gist) == 1
    assert "Ending: Ice Queen" in club.board
    assert "reached already" in await club.say(club.cy, "forever crown")
    await club.say(club.cy, "forever died")
    assert "the dead stay dead. Cy is out" in club.log
    assert "Cy · out" in club.board


async def test_the_void_kills_and_the_next_to_arrive_turns_another(club):
    await club.playing(3, HIDING, hidden_order=("horrible-black-void", "ice-queen"))
    twice = [await club.say(member, "forever crown", player="Bo") for member in (club.bo, club.cy)]

    await club.press(club.bo, "Confirm", twice[0])

    assert "nothing was changed" in await club.press(club.cy, "Confirm", twice[1])
    assert "Bo · out" in club.board
    assert "Ending: hidden" in club.board
    assert "out of the game" in await club.say(club.bo, "forever crown")
    await club.confirm(club.cy, "forever crown")
    assert "Ending: Ice Queen" in club.board


@pytest.mark.parametrize(
    ("rules", "belongings"), [([], "stay on the space"), (["inherited-items"], "The new character inherits")]
)
async def test_a_death_deals_an_heir_and_says_what_to_take(club, rules, belongings):
    await club.playing(2, rules=rules, characters=HANDS, heirs=("troll", "wizard", "priest"))
    await club.restart()

    await club.say(club.bo, "forever died")

    assert "Bo loses the Wizard. They start again next turn as the Priest." in club.log
    assert "Take 4 lives, 5 fate, 1 gold and 1 Spell. Start: Chapel." in club.log
    assert belongings in club.log
    assert "Bo · Priest" in club.board


async def test_the_host_undoes_a_death_without_a_redraw(club):
    await club.playing(2, characters=HANDS, heirs=("priest",))
    await club.say(club.bo, "forever died")
    assert "Only the host" in await club.say(club.bo, "forever undo")

    await club.confirm(club.ann, "forever undo")

    assert "Bo · Wizard" in club.board
    await club.say(club.ann, "forever died")
    assert "Ann · Priest" in club.board


@pytest.mark.parametrize("again", ["ann", "bo"])
async def test_a_death_reported_twice_spares_the_heir_whatever_came_between(club, again):
    await club.playing(2, characters=HANDS, heirs=("priest", "druid", "monk"))
    await club.say(club.bo, "forever died")
    await club.say(club.ann, "forever died")

    prompt = await club.say(getattr(club, again), "forever died", player="Bo")

    assert "Bo died as the Wizard. Has the Priest died as well?" in prompt
    assert "Bo · Priest" in club.board
    await club.press(getattr(club, again), "Confirm", prompt)
    assert "💀 Bo loses the Priest" in club.log
    assert ("Ann acts for Bo" in club.log) == (again == "ann")
    await club.finish("Bo")
    assert "Bo (Monk)" in await club.say(club.ann, "forever history")


async def test_a_repeated_report_asks_again_after_an_undo_but_not_once_the_player_has_left(club):
    await club.playing(3, characters=HANDS, heirs=("priest", "druid"))
    await club.say(club.bo, "forever died")
    await club.confirm(club.bo, "forever died")
    await club.confirm(club.ann, "forever undo")

    assert "Has the Priest died as well?" in await club.say(club.bo, "forever died")

    await club.confirm(club.bo, "forever leave")
    assert "out of the game" in await club.say(club.bo, "forever died")


async def test_the_host_undoes_an_arrival_unless_it_turned_an_ending_over(club):
    await club.playing(2)
    await club.confirm(club.bo, "forever crown")
    assert labels_of((await club.confirm(club.ann, "forever undo")).message) == []
    await club.say(club.bo, "forever died")
    assert "They start again" in club.log
    await club.finish()

    await club.playing(2, HIDING, hidden_order=("ice-queen",))
    await club.confirm(club.bo, "forever crown")
    assert "cannot be hidden again" in await club.say(club.ann, "forever undo")


async def test_names_that_are_alike_never_kill_the_wrong_character(club):
    club.members[1:4] = [club.member(f"sam{n}", nick) for n, nick in enumerate(("Sam 🔥", "Sam ❄️", "Sam ❄️"))]
    await club.playing(4, rules=["bloodbath"])
    assert await club.suggestions(club.ann, "forever died", "player", "sam") == [
        "Sam ❄️ (seat 3)",
        "Sam ❄️ (seat 4)",
        "Sam 🔥",
    ]
    for typed in ("sam", "Sam ❄️"):
        assert "Choose one from the list" in await club.say(club.ann, "forever died", player=typed)

    for typed in ("sam 🔥", "Sam ❄️ (seat 4)"):
        await club.say(club.ann, "forever died", player=typed)

    assert [line[0] for line in club.board.splitlines() if line.endswith("· out")] == ["2", "4"]


async def test_under_bloodbath_a_dead_player_is_out(club):
    await club.playing(2, rules=["bloodbath", "inherited-items"])

    await club.say(club.moderator, "forever died", player="Bo")

    assert "Under Bloodbath there is no new character. Bo is out." in club.log
    assert "Playing" in club.board  # The last player must still complete the ending.
    await club.say(club.ann, "forever died")
    assert "Everyone is out" in club.board


async def test_an_empty_deck_is_explained(club):
    await club.playing(6)
    for _ in range(14 - 6):
        await club.say(club.bo, "forever died")
        await club.env.advance_time(JUST_DIED)
    assert "is out" not in club.log

    await club.say(club.bo, "forever died")

    assert "No character is left in the deck. Bo is out." in club.log


@pytest.mark.parametrize(
    ("winners", "line"), [(["Bo"], "Bo wins!"), (["Ann", "Cy"], "Ann and Cy win!"), ([], "Nobody wins.")]
)
async def test_finishing_shows_the_unseen_ending_and_frees_the_channel(club, winners, line):
    await club.playing(3, HIDING, hidden_order=("ice-queen",))
    await club.restart()

    await club.finish(*winners)

    assert line in club.board
    assert "Nobody revealed the ending. It was Ice Queen" in club.board
    assert "Ending: Ice Queen" in club.board
    assert "The lobby is open" in await club.say(club.stranger, "forever start")


@pytest.mark.parametrize("command", ["crown", "died", "finish"])
async def test_out_of_place_or_from_a_stranger_changes_nothing(club, command):
    await club.begin(2)
    assert "The game has begun" not in (early := await club.say(club.ann, f"forever {command}"))
    assert early.private
    await club.play_until()
    before = club.log

    assert "Only its players and host" in await club.say(club.stranger, f"forever {command}")
    if command != "finish":
        assert "Only its players and host" in await club.say(club.stranger, f"forever {command}", player="Bo")
        assert "There is no player called “Nobody”" in await club.say(club.ann, f"forever {command}", player="Nobody")
    assert club.log == before


async def test_the_history_counts_and_pages(club):
    assert "no finished games yet" in await club.say(club.stranger, "forever history")
    for winner in ("Ann", "Bo", "Bo", "Bo", "Bo", "Ann"):
        await club.playing(2, characters=HANDS)
        await club.finish(winner)
    await club.begin(2)
    await club.confirm(club.ann, "forever cancel")
    await club.restart()

    newest = await club.say(club.stranger, "forever history")
    oldest = await club.press(club.stranger, "Older", newest)

    assert "History · 6 games\nWins\nBo ×4, Ann ×2" in newest
    assert "Troll ×6" in newest
    assert "Crown of Command ×6" in newest
    assert re.search(r"Game 1\n<t:17672\d{5}:D>\n🏆 Ann\nAnn \(Troll\), Bo \(Wizard\)", oldest.text)
    assert labels_of(oldest.message) == ["Newer"]
