"""The ways that game bots fail their players. Those that need a real process are in tests/wire."""

from random import Random

import discord
import pytest
from sqlalchemy import event

from bot.chat import calls, codes
from bot.chat.routing import router, throttle
from bot.demo.play import take_turn
from bot.rules.game import answers
from bot.rules.game.waiting import DAY
from tests.chat.club import QUIET_CARDS, cards_first, labels_of, text_of

TWO_QUESTIONS = cards_first("dark-lord", "hostile-land")


def deny(club, **permissions):
    club.simulator.deny(club.channel, club.guild.me.id, discord.Permissions(**permissions))


async def test_every_button_works_after_a_restart_at_every_step(club):
    club.stack(
        start_cards=cards_first(
            "deep-realms", "the-lady", "dawn-of-dragons", "the-gauntlet", "doom-bringer", "end-of-days"
        )
    )
    await club.say(club.ann, "forever start")
    for member, label in ((club.bo, "Join"), (club.ann, "All boxes"), (club.ann, "Begin")):
        await club.restart()
        await club.press(member, label)
    dealt = text_of(club.dms(club.bo)[0])
    for label in ("Remove 3 endings…", "Go back", "Keep them all", "Put it forward", "Put it forward"):
        await club.restart()
        await club.press(club.ann, label)
    while club.waiting_for:
        await club.restart()
        assert await take_turn(club.channel, club.members, Random(1))

    assert text_of(club.dms(club.bo)[0]) == dealt
    assert "chooses the Omen" in club.log
    assert "chooses the ending" in club.log
    assert club.log.count("Ready to play") == 1


@pytest.mark.parametrize("who", ["bo", "stranger", "moderator"])
async def test_a_press_out_of_turn_says_whom_the_table_is_waiting_for(club, who):
    await club.begin(2, "all", start_cards=TWO_QUESTIONS)
    before = club.log

    answer = await club.press(getattr(club, who), "Add the Dungeon")

    assert answer.private
    assert "That question is for Ann" in answer
    assert "The table is waiting for Ann" in answer
    assert club.log == before


async def test_old_buttons_change_nothing_and_say_why(club):
    await club.open_lobby(2, "all")
    lobby = club.live
    await club.say(club.ann, "forever options", ban="Troll")  # This keeps its message, as the log's first page.
    club.stack(start_cards=TWO_QUESTIONS)
    await club.press(club.ann, "Begin")
    question = club.live
    await club.press(club.ann, "Add the Dungeon")
    before = club.log

    assert "The game has begun" in await club.press_late(club.cy, lobby, "Join")
    assert "has moved on" in await club.press_late(club.ann, question, "Leave it out")
    assert club.log == before


async def test_a_double_tap_counts_once(club):
    await club.begin(2, "all", start_cards=TWO_QUESTIONS)

    await club.at_once(*[(club.ann, club.live, "Add the Dungeon")] * 2)

    assert club.log.count("adds the Dungeon") == 1
    assert "Hostile Land: deciding" in club.board


async def test_six_picks_at_once_all_count_with_one_reveal(club):
    await club.begin(6, start_cards=QUIET_CARDS)
    pickers = [club.dms(member)[-1] for member in club.members]
    picks = [labels_of(picker)[0] for picker in pickers]

    await club.at_once(*zip(club.members, pickers, picks, strict=True))
    (last,) = (member for member in club.members if "Confirm" in labels_of(club.dms(member)[-1]))
    await club.at_once(*[(last, club.dms(last)[-1], "Confirm")] * 2)

    assert club.log.count("The characters are revealed") == 1
    assert all(f"{member.name} plays the {pick}" in club.log for member, pick in zip(club.members, picks, strict=True))


async def test_two_race_for_the_last_seat(club):
    await club.open_lobby(5)

    answers = await club.at_once((club.flo, club.live, "Join"), (club.stranger, club.live, "Join"))

    assert sum("All 6 seats are taken" in answer for answer in answers) == 1
    assert ("Flo" in club.board) != ("Zed" in club.board)


@pytest.mark.parametrize("order", [1, -1])
async def test_join_races_begin(club, order):
    await club.open_lobby(2, "all")

    answers = await club.at_once(*[(club.cy, club.live, "Join"), (club.ann, club.live, "Begin")][::order])

    assert "Waiting for" in club.board
    assert ("Cy" in club.board) == bool(club.dms(club.cy)) != ("The game has begun" in answers[::order][0])


async def test_a_closed_dm_holds_up_nobody_and_is_tried_only_once(club):
    path = f"/channels/{club.bo.user.dm_channel.id}/messages"
    club.env.inject_error("POST", path, status=403, code=50007, times=None)
    await club.begin(3, "all")
    assert "Bo: I can't DM you, so press My characters" in club.board
    await club.play_until("pick")

    picker = await club.press(club.bo, "My characters")
    await club.press(club.bo, labels_of(picker.message)[0], picker)
    await club.play_until()

    assert f"Bo plays the {labels_of(picker.message)[0]}" in club.log
    assert sum(request.path == path for request in club.env.http_requests) == 1


@pytest.mark.parametrize("quota_spent", [False, True])
async def test_the_board_still_updates_the_next_day(club, quota_spent):
    await club.begin(3, start_cards=QUIET_CARDS)
    await club.env.advance_time(DAY)
    if quota_spent:
        old = f"/channels/{club.channel.id}/messages/{club.live.id}"
        club.env.inject_error("PATCH", old, status=429, code=codes.TOO_MANY_OLD_EDITS, times=None)

    await club.pick(club.bo)

    assert "Bo · has picked" in club.board
    assert club.log.count("Phase 7") == 1


@pytest.mark.parametrize("action", ["pick", "status"])
async def test_a_board_deleted_while_the_bot_is_down_comes_back(club, action):
    await club.begin(3, start_cards=QUIET_CARDS)
    club.simulator.delete_message(club.live)
    await club.restart()

    await (club.pick(club.bo) if action == "pick" else club.say(club.bo, "forever status"))

    assert club.waiting_for == "pick"


async def test_a_deleted_channel_keeps_its_game_for_another(club):
    await club.begin(3, start_cards=QUIET_CARDS)
    other = club.guild.create_text_channel("other")
    club.simulator.delete_channel(club.channel)
    picker = club.dms(club.bo)[-1]
    assert "The game's channel is gone" in await club.press(club.bo, labels_of(picker)[0], picker)
    requests = len(club.env.http_requests)
    await club.env.advance_time(DAY)
    assert len(club.env.http_requests) == requests

    club.channel = other
    await club.press(club.ann, "Move game 1 here", await club.say(club.ann, "forever status"))

    assert "Bo · has picked" in club.board
    await club.play_until()


async def test_a_missing_permission_is_named_before_the_game_starts(club):
    deny(club, embed_links=True, attach_files=True)

    assert "missing Embed Links and Attach Files" in await club.say(club.ann, "forever start")
    assert club.channel.history() == []


async def test_a_permission_taken_away_is_named_and_what_is_owed_follows_its_return(club):
    await club.begin(6, "all", start_cards=TWO_QUESTIONS)
    await club.press(club.ann, "Add the Dungeon")
    deny(club, send_messages=True)
    assert "missing Send Messages" in await club.press(club.ann, "Add the Highland")
    private = await club.say(club.cy, "forever status")
    assert "Add the City" in labels_of(private.message)
    await club.press(club.cy, "Add the City", private)

    deny(club)
    await club.env.settle()

    assert 0 < club.log.index("adds the Highland") < club.log.index("adds the City")
    assert club.log.count("adds the City") == 1
    assert "Waiting for Di" in club.board


async def test_an_outage_is_told_and_then_made_up_unasked(club, monkeypatch):
    monkeypatch.setattr(calls, "PAUSES", ())
    await club.begin(6, "all", start_cards=TWO_QUESTIONS)
    await club.press(club.ann, "Add the Dungeon")
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=503)
    assert "I will keep trying" in await club.press(club.ann, "Add the Highland")

    await club.env.advance_time(10)

    assert "Waiting for Cy" in club.board


@pytest.mark.parametrize("pragma", ["query_only=1", "max_page_count=1"], ids=["read-only", "full"])
async def test_a_disk_that_will_not_save_is_named_and_the_game_is_whole(club, caplog, pragma):
    await club.open_lobby(2, "all")
    engine = club.env.bot.services.games.database.engine

    def cripple(connection, *_):
        connection.cursor().execute(f"PRAGMA {pragma}")

    event.listen(engine.sync_engine, "checkout", cripple)
    assert "Nothing was saved" in await club.press(club.ann, "Begin")
    assert "would not save" in caplog.text
    caplog.clear()
    assert "Lobby" in club.board

    await club.restart()
    await club.press(club.ann, "Begin")
    await club.play_until()


async def test_a_handler_that_fails_still_answers_and_logs_no_secret(club, monkeypatch, caplog):
    def broken(game, *_, **__):
        raise ValueError(game.setup.face_down)

    await club.begin(2, "all", start_cards=TWO_QUESTIONS, characters=("troll",))
    monkeypatch.setattr(answers, "answer", broken)

    answer = await club.press(club.ann, "Add the Dungeon")

    assert "Something went wrong on my side" in answer
    assert "ValueError while handling answer" in caplog.text
    assert "troll" not in caplog.text + answer.text
    caplog.clear()


async def test_presses_past_the_limit_are_refused_for_that_user_only(club, monkeypatch):
    await club.say(club.ann, "forever start")
    monkeypatch.setattr(throttle, "perf_counter", lambda: 0)

    answers = await club.at_once(*[(club.bo, club.live, "Leave")] * (throttle.PRESSES_AT_ONCE + 5))
    await club.press(club.cy, "Join")

    assert sum("Too fast: the limit is 10 presses a second" in answer for answer in answers) == 5
    assert "Cy" in club.board


async def test_commands_past_the_limit_are_refused_for_that_user_only(club, monkeypatch):
    monkeypatch.setattr(throttle, "perf_counter", lambda: 0)
    monkeypatch.setattr(router, "COMMANDS_AT_ONCE", 3)
    await club.restart()

    answers = [await club.say(club.bo, "talisman roll") for _ in range(5)]

    assert ["Too fast" in answer for answer in answers] == [False] * 3 + [True] * 2
    assert "Too fast" not in await club.say(club.cy, "talisman roll")


async def test_status_pings_nobody(club):
    await club.begin(2, "all", start_cards=TWO_QUESTIONS)
    assert club.live.mentions

    await club.say(club.stranger, "forever status")

    assert club.ann.mention in club.live.content
    *_, send = (r for r in club.env.http_requests if r.method == "POST" and r.path.endswith("/messages"))
    assert not send.json["allowed_mentions"].get("users")


@pytest.mark.parametrize("plays_there_too", [False, True])
async def test_after_a_restore_an_old_dm_button_says_nothing_of_the_game_that_took_its_id(club, plays_there_too):
    await club.begin(2, start_cards=QUIET_CARDS)
    bo, picker = club.bo, club.dms(club.bo)[-1]
    club.database = club.database.with_name("restored.db")
    await club.restart()
    club.guild = club.env.create_guild("Elsewhere")
    club.channel = club.guild.create_text_channel("talisman")
    club.ann = club.member("Secret Sam")
    club.members = [club.ann, club.guild.add_member(bo.user) if plays_there_too else club.member("Secret Sue")]
    await club.begin(2, start_cards=QUIET_CARDS)
    board = club.board

    answer = await club.press(bo, labels_of(picker)[0], picker)

    assert answer.text == "That game is no longer stored. Open a new one with /forever start."
    assert club.board == board
