"""What a player who has left may still do, and how later games treat them."""

import pytest

from tests.chat.game.test_plans_change import begin_with_a_guest

SAME_PLAYERS = "Same players as last time"


async def bo_leaves_and_gran_plays_on(club):
    await begin_with_a_guest(club)
    await club.play_until(through_dms=False)
    await club.press(club.bo, "Let the guests play on", await club.say(club.bo, "forever leave"))


async def hand_on_bos_seat(club):
    await club.press(club.bo, "Guests stay with Bo", await club.say(club.bo, "forever seat give", to=club.di))


async def last_game_had_a_guest(club):
    await begin_with_a_guest(club)
    await club.confirm(club.ann, "forever start")


@pytest.mark.parametrize("handed_on", [False, True])
async def test_a_leaver_whose_guest_plays_on_cannot_end_the_game(club, handed_on):
    await bo_leaves_and_gran_plays_on(club)
    if handed_on:
        await hand_on_bos_seat(club)

    for command in ("forever finish", "forever cancel", "forever start"):
        assert "can end a game that you have left" in await club.say(club.bo, command)
    assert "Who won?" in await club.say(club.cy, "forever finish")


async def test_only_the_leaver_left_early_when_their_seat_is_handed_on(club):
    await bo_leaves_and_gran_plays_on(club)
    await hand_on_bos_seat(club)
    await club.finish("Ann")

    players = (await club.say(club.ann, "forever history")).text.split("), ")
    assert [player.split(" (")[0] for player in players if "left early" in player] == ["Bo"]
    await club.press(club.ann, "Rematch")
    assert "1. Ann\n2. Di\n3. Cy\n" in club.board
    assert "Gran has no seat" in club.board


async def test_a_rematch_says_who_left_the_last_game(club):
    await bo_leaves_and_gran_plays_on(club)
    await club.finish("Ann")

    await club.press(club.ann, "Rematch")

    assert "Bo is not seated, because they left the last game early" in club.board


async def test_the_same_players_include_a_new_host_and_their_guest(club):
    await last_game_had_a_guest(club)
    await club.say(club.ann, "forever host", to=club.bo)

    await club.press(club.bo, SAME_PLAYERS)

    assert "1. Ann\n2. Bo\n3. Gran (guest of Bo)\n4. Cy" in club.board


async def test_the_same_players_include_a_manager_who_changed_an_option(club):
    club.members[2] = club.cy = club.moderator
    await last_game_had_a_guest(club)
    await club.say(club.moderator, "forever nudge", remind_after_hours=5)

    await club.press(club.ann, SAME_PLAYERS)

    assert "1. Ann\n2. Bo\n3. Gran (guest of Bo)\n4. Mod" in club.board


async def test_whoever_is_left_out_of_the_same_players_is_named_with_the_reason(club):
    await last_game_had_a_guest(club)
    await club.press(club.cy, "Join")
    await club.press(club.cy, "Leave")
    await club.press(club.member("Gran"), "Join")

    await club.press(club.ann, SAME_PLAYERS)

    assert "Players (3 of 6)\n1. Ann\n2. Bo\n3. Gran\n" in club.board
    assert "Cy is not seated, because they have left this lobby" in club.board
    assert "The guest Gran is not seated, because a player has the same name" in club.board
