"""Absent players, seats, the host's role, rematches and the log."""

import pytest

from bot.rules.game.waiting import DAY, HOUR, NUDGE_COOLDOWN
from tests.chat.club import QUIET_CARDS, cards_first, labels_of, text_of

BO_IS_ASKED = (*QUIET_CARDS[2:8], "dark-lord", "deep-realms", *QUIET_CARDS[8:])
BOXES = ("The Dungeon", "The Frostmarch")
hosts = pytest.mark.parametrize("host", ["ann", "moderator"])


async def test_a_nudge_pings_afresh_and_has_a_cooldown(club):
    await club.begin(2, BOXES, start_cards=BO_IS_ASKED)
    before = club.live.id
    assert "Only its players and host" in await club.say(club.stranger, "forever nudge")

    await club.say(club.ann, "forever nudge")

    assert club.live.id > before
    assert club.live.content.startswith(club.bo.mention)
    assert "You can nudge again in 120 seconds" in await club.say(club.moderator, "forever nudge")
    await club.env.advance_time(NUDGE_COOLDOWN)
    assert "I sent the nudge" in await club.say(club.moderator, "forever nudge")


async def test_the_reminder_comes_once_and_decides_nothing(club):
    await club.begin(2, BOXES, start_cards=BO_IS_ASKED)
    assert "Only the host" in await club.say(club.bo, "forever nudge", remind_after_hours=3)
    assert "hours from 1 to 168" in await club.say(club.ann, "forever nudge", remind_after_hours=999)
    await club.say(club.ann, "forever nudge", remind_after_hours=3)
    await club.restart()
    await club.env.advance_time(3 * HOUR - 1)
    await club.say(club.ann, "forever status")  # The same wait goes on.
    assert "A reminder" not in club.log

    await club.env.advance_time(HOUR)
    assert "A reminder" in club.log
    await club.env.advance_time(3 * DAY)

    assert club.log.count("A reminder") == 1
    assert club.live.content.startswith(club.bo.mention)
    assert "Add the Dungeon" in labels_of(club.live)


@hosts
async def test_the_host_answers_a_whole_turn_for_an_absent_player(club, host):
    host = getattr(club, host)
    await club.begin(2, BOXES, start_cards=BO_IS_ASKED)
    for refused in (club.bo, club.stranger):
        assert "Only the host, Ann" in await club.say(refused, "forever act")

    prompt = await club.press(host, "Add the Dungeon", await club.say(host, "forever act"))
    prompt = await club.press(host, "Remove 3 endings…", prompt)
    prompt = await club.choose(host, "Ice Queen", "Warlock Quests", "Crown and Sceptre", on=prompt)
    assert "has no more questions for now" in await club.press(host, "Confirm", prompt)

    assert f"{host.name} acts for Bo:\n✅ The Dark Lord: Bo adds the Dungeon" in club.log
    assert "Bo removes Crown and Sceptre, Ice Queen and Warlock Quests" in club.log


async def test_acting_for_a_character_is_a_blind_pick(club):
    await club.begin(3, start_cards=QUIET_CARDS, characters=("elf", "monk", "troll", "wizard"))

    answer = await club.press(club.ann, "Pick for Bo", await club.say(club.ann, "forever act"))

    assert "Bo gets the character that they had chosen, or else a random one" in club.log
    assert not any(name in answer.text + club.log for name in ("Troll", "Wizard"))
    assert "You have picked" in text_of(club.dms(club.bo)[-1])


@pytest.mark.parametrize("character", ["Troll", "Wizard"])
async def test_acting_for_a_last_player_who_missed_confirm_keeps_their_choice(club, character):
    await club.begin(2, start_cards=QUIET_CARDS, characters=("elf", "monk", "troll", "wizard"))
    await club.decline_everything()
    await club.pick(club.ann)
    await club.press(club.bo, character, club.dms(club.bo)[-1])

    await club.press(club.ann, "Pick for Bo", await club.say(club.ann, "forever act"))

    assert f"Bo plays the {character}" in club.log


async def test_a_guest_outlasts_the_member_that_they_came_with(club):
    await club.open_lobby(2)
    await club.say(club.bo, "forever seat guest", name="Gran")
    await club.press(club.ann, "Begin")
    await club.press(club.bo, "Guests stay with Bo", await club.say(club.bo, "forever seat give", to=club.cy))

    await club.confirm(club.bo, "forever seat give", to=club.ann, player="Gran")

    assert "Bo hands the guest Gran to Ann, who now sees and plays that seat" in club.log
    assert "Gran (guest of Ann)" in club.board
    assert "You have no seat" in await club.say(club.bo, "forever hand")
    assert "your guest, Gran" in await club.say(club.ann, "forever hand")


@hosts
async def test_the_host_removes_and_reorders_players_in_the_lobby(club, host):
    host = getattr(club, host)
    await club.open_lobby(4)
    assert await club.suggestions(host, "forever seat remove", "player", "c") == ["Cy"]
    for refused in (club.bo, club.stranger):
        assert "Only the host" in await club.say(refused, "forever seat remove", player="Cy")
        assert "Only the host" in await club.say(refused, "forever seat move", player="Cy", position=1)
    assert "from 1 to 4" in await club.say(host, "forever seat move", player="Di", position=9)

    await club.say(host, "forever seat remove", player="cy")
    await club.say(host, "forever seat move", player=club.di.mention, position=1)

    assert "1. Di\n2. Ann\n3. Bo\n" in club.board
    assert f"{host.name} removes Cy from the lobby" in club.log
    assert f"{host.name} changes the seating order: Di, Ann, Bo" in club.log


@pytest.mark.parametrize("giver", ["ann", "bo", "moderator"])
async def test_a_seat_goes_on_with_its_cards_and_the_old_buttons_stop(club, giver):
    await club.begin(3, start_cards=QUIET_CARDS, characters=("elf", "monk", "troll", "wizard"))
    picker = club.dms(club.bo)[-1]
    for refused in (club.cy, club.stranger):
        assert "Only the host" in await club.say(refused, "forever seat give", to=club.di, player="Bo")
    assert "has a seat already" in await club.say(club.ann, "forever seat give", to=club.cy, player="Bo")

    await club.confirm(getattr(club, giver), "forever seat give", to=club.di, player="Bo")

    assert " to Di, who takes over its cards" in club.log
    assert "not in your hand" in await club.press_late(club.bo, picker, "Troll")
    assert "Troll" not in text_of(*club.dms(club.bo))
    assert club.dms(club.di) == []  # Di has pressed nothing yet.
    await club.press(club.di, "Wizard", await club.press(club.di, "My characters"))
    await club.play_until()
    assert "Di plays the Wizard" in club.log


async def test_a_member_presses_for_their_guest(club):
    await club.open_lobby(2, BOXES)
    assert "must join before" in await club.say(club.stranger, "forever seat guest", name="Gran")
    assert "Someone called bo has a seat" in await club.say(club.bo, "forever seat guest", name=" bo ")
    await club.say(club.bo, "forever seat guest", name="Gran")
    club.stack(start_cards=(*QUIET_CARDS[2:10], "dark-lord", *QUIET_CARDS[10:], "the-lady"))
    await club.press(club.ann, "Begin")
    assert text_of(club.live).startswith(f"{club.bo.mention}, it's your turn, for Gran.")

    await club.press(club.bo, "Add the Dungeon")
    own, guests = (await club.press(club.bo, "My characters")).messages
    assert "The characters of your guest, Gran" in text_of(guests)
    for picker in (own, guests):
        await club.press(club.bo, labels_of(picker)[0], picker)
    await club.pick(club.ann)

    assert f"Gran plays the {labels_of(guests)[0].removesuffix(' for Gran')}" in club.log


@hosts
async def test_the_host_role_is_handed_on(club, host):
    await club.open_lobby(2)
    for refused in (club.bo, club.stranger):
        assert "Only the host" in await club.say(refused, "forever host", to=refused)

    await club.say(getattr(club, host), "forever host", to=club.bo)

    assert "makes Bo the host" in club.log
    assert "Only the host, Bo" in await club.press(club.ann, "Begin")
    await club.press(club.bo, "Begin")
    assert "Bo begins the setup" in club.log


async def test_a_rematch_keeps_seats_boxes_and_options_in_one_press(club):
    assert "No game has finished" in await club.say(club.ann, "forever rematch")
    await club.playing(3, ("The Frostmarch",), rules=["starting-bonus"])
    await club.finish("Bo")
    assert "Only its players and host" in await club.press(club.stranger, "Rematch")
    letters = len(club.dms(club.cy))

    await club.press(club.bo, "Rematch")

    assert "1. Ann\n2. Bo\n3. Cy" in club.board
    assert "The base game and The Frostmarch" in club.board
    assert "Starting bonus" in club.board
    await club.press(club.bo, "Begin")
    assert len(club.dms(club.cy)) == letters + 1  # Cy joined the last game.


async def test_a_rematch_can_leave_out_last_games_characters(club):
    await club.playing(2, characters=("troll", "elf", "wizard", "monk"))
    await club.finish("Bo")

    await club.say(club.moderator, "forever rematch", new_characters=True)
    assert "Played last time, so left out: Troll, Wizard" in club.board
    await club.press(club.moderator, "Begin")

    assert labels_of((await club.say(club.ann, "forever hand")).message)[:2] == ["Elf", "Monk"]


async def test_characters_left_out_of_a_rematch_can_be_let_back(club):
    await club.playing(6)
    for _ in range(3):
        await club.say(club.bo, "forever died")
        await club.env.advance_time(HOUR)
    await club.finish("Bo")
    await club.press(club.ann, "Rematch with new characters")
    logs = (await club.say(club.ann, "forever log")).messages
    assert [log.content for log in logs] == ["The log of game 1.", "The log of game 2."]
    assert "Allow more characters under Options" in await club.press(club.ann, "Begin")

    await club.press(club.ann, "Let last game's characters back", await club.press(club.ann, "Options"))
    await club.press(club.ann, "Begin")

    assert "Ann allows the last game's characters to be dealt again" in club.log
    assert "Phase" in club.board


async def test_the_log_is_a_markdown_file_for_anyone(club):
    await club.begin(2, BOXES, start_cards=cards_first("dark-lord"), characters=("troll",))
    await club.press(club.ann, "Add the Dungeon")

    (file,) = (await club.say(club.stranger, "forever log")).message.attachments
    text = (await file.read()).decode()

    assert file.filename == "forever-talisman-1.md"
    assert text.startswith("# Forever Talisman: game 1")
    assert "*The Dark Lord*: **Ann** adds the Dungeon" in text
    assert "Troll" not in text
