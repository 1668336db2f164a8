"""Opening a game, sitting down, and closing it again."""

import pytest

from bot.rules.game.waiting import DAY
from bot.services import games
from tests.chat.club import BASE, QUIET_CARDS, labels_of


async def test_the_lobby_shows_who_has_joined_and_left(club):
    await club.say(club.ann, "forever start")
    await club.press(club.bo, "Join")
    await club.press(club.cy, "Join")
    await club.press(club.bo, "Leave")

    assert "Players (2 of 6)\n1. Ann\n2. Cy" in club.board
    assert "You have a seat already" in await club.press(club.cy, "Join")
    assert "You have no seat" in await club.press(club.bo, "Leave")


async def test_begin_needs_the_host_the_boxes_and_two_players(club):
    await club.say(club.ann, "forever start")
    assert "First say which boxes you own" in await club.press(club.ann, "Begin")
    assert "Only the host, Ann" in await club.press(club.bo, "All boxes")
    await club.press(club.ann, "All boxes")
    assert "needs 2 to 6 players, and this one has 1" in await club.press(club.ann, "Begin")
    await club.press(club.bo, "Join")

    refusal = await club.press(club.bo, "Begin")

    assert refusal.private
    assert "Only the host, Ann" in refusal
    assert "Lobby" in club.board


async def test_the_host_need_not_play(club):
    await club.open_lobby(3)
    await club.press(club.ann, "Leave")
    await club.press(club.ann, "Begin")

    assert "Turn order: Bo → Cy" in club.log
    assert club.dms(club.ann) == []


async def test_boxes_are_remembered_for_the_host_else_for_the_server(club):
    async def boxes_offered_to(member, then_choose=None):
        await club.say(member, "forever start")
        offered = club.board
        if then_choose:
            await club.choose(member, then_choose)
        await club.confirm(member, "forever cancel")
        return offered

    assert "Not set yet" in await boxes_offered_to(club.ann, "The City")
    assert "The base game and The City" in await boxes_offered_to(club.bo, "The Dragon")
    await club.restart()
    assert "The base game and The City" in await boxes_offered_to(club.ann)
    assert "The base game and The Dragon" in await boxes_offered_to(club.cy)


async def test_cancelling_asks_first_and_leaves_no_buttons(club):
    await club.begin(boxes="all")
    assert "Only its players and host" in await club.say(club.stranger, "forever cancel")
    await club.press(club.bo, "Never mind", await club.say(club.bo, "forever cancel"))
    assert "Waiting for" in club.board

    await club.confirm(club.bo, "forever cancel")

    assert "Bo cancels the game" in club.log
    assert not any(message.components for message in club.channel.history())
    assert "There is no game in this channel" in await club.say(club.ann, "forever status")


async def test_start_offers_a_player_to_replace_the_old_game_in_one_press(club):
    await club.playing()
    assert "This is Ann's game" in await club.say(club.stranger, "forever start")

    await club.press(club.bo, "Close it and start anew", await club.say(club.bo, "forever start"))

    assert "Bo closes this game to start a new one" in club.log
    assert "The host, Bo, presses Begin" in club.board


async def test_anyone_may_replace_a_game_left_for_two_weeks_and_it_never_closes_itself(club):
    await club.begin(boxes="all")
    await club.env.advance_time(14 * DAY + 1)
    assert "Waiting for Ann" in club.board

    offer = await club.say(club.stranger, "forever start")
    await club.press(club.stranger, "Close it and start anew", offer)

    assert "The host, Zed" in club.board


async def test_a_lobby_closes_after_a_day_untouched_even_across_a_restart(club):
    await club.say(club.ann, "forever start")
    await club.env.advance_time(DAY - 60)
    await club.press(club.bo, "Join")
    await club.restart()
    await club.env.advance_time(DAY - 60)
    assert "Lobby" in club.board

    await club.env.advance_time(120)

    assert "Nobody touched this lobby for a day" in club.board
    assert labels_of(club.live) == []


async def test_a_server_runs_several_tables_up_to_its_limit(club, monkeypatch):
    monkeypatch.setattr(games, "MOST_SETUPS", 2)
    second, third = (club.guild.create_text_channel(name) for name in ("second", "third"))
    await club.say(club.ann, "forever start")
    await club.say(club.bo, "forever start", second)

    assert "2 games in the lobby or in setup, which is the limit" in await club.say(club.cy, "forever start", third)
    assert len(second.history()) == 1
    assert third.history() == []


async def test_a_command_in_the_wrong_channel_links_to_the_game_and_lets_the_host_move_it(club):
    await club.begin(boxes="all")
    first, other = club.channel, club.guild.create_text_channel("other")
    assert labels_of((await club.say(club.bo, "forever status", other)).message) == ["Go to game 1"]

    await club.press(club.ann, "Move game 1 here", await club.say(club.ann, "forever status", other))

    assert not any(message.components for message in first.history())
    club.channel = other
    assert "Ann moves the game to this channel" in club.board
    await club.play_until()


async def test_a_pool_too_small_is_refused_before_anything_is_rolled(club):
    await club.open_lobby(6, (BASE,))
    for name in ("Assassin", "Druid", "Dwarf", "Elf", "Ghoul", "Minstrel", "Monk", "Priest", "Thief"):
        await club.say(club.ann, "forever options", ban=name)

    assert "too few characters for 6 players: the deck has 5" in await club.press(club.ann, "Begin")
    assert "First turn" not in club.log

    await club.say(club.ann, "forever options", unban="thief")
    club.stack(start_cards=QUIET_CARDS)
    await club.press(club.ann, "Begin")
    assert "1 secret character (not 2: too few are left in the deck)" in club.log
    assert "Ready to play" in club.log


@pytest.mark.parametrize("command", ["status", "hand", "cancel", "undo", "act", "crown", "died", "finish", "log"])
async def test_a_command_with_no_game_says_how_to_open_one(club, command):
    answer = await club.say(club.ann, f"forever {command}")

    assert answer.private
    assert "Open one with /forever start" in answer


async def test_help_opens_with_the_first_steps_and_names_every_command_behind_its_buttons(club):
    answer = await club.say(club.stranger, "forever help")
    assert answer.private
    assert answer.text.count("/forever") == 1

    pages = " ".join([(await club.press(club.stranger, label, answer)).text for label in labels_of(answer.message)])

    for command in club.stranger.available_commands(club.channel):
        assert command.split()[1] in pages or command == "forever help"
