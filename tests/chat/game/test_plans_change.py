"""Someone leaves, arrives or hands a seat on after Begin."""

import pytest

from tests.chat.club import QUIET_CARDS, actions_of, labels_of, text_of

HIDING = ("The Frostmarch", "The Blood Moon")
HANDS = ("troll", "elf", "wizard", "monk", "thief", "druid")


async def begin_with_a_guest(club):
    """Ann, Bo, his guest Gran, and Cy."""
    await club.open_lobby(3)
    await club.say(club.bo, "forever seat guest", name="Gran")
    club.stack(start_cards=QUIET_CARDS)
    await club.press(club.ann, "Begin")


@pytest.mark.parametrize(("who", "options"), [("bo", {}), ("ann", {"player": "Bo"}), ("moderator", {"player": "Bo"})])
async def test_a_player_leaves_and_the_game_goes_on(club, who, options):
    await club.playing(3, characters=HANDS)
    assert "Only the host" in await club.say(club.cy, "forever leave", player="Bo")
    assert "Only its players and host" in await club.say(club.stranger, "forever leave")
    prompt = await club.say(getattr(club, who), "forever leave", **options)
    assert "Take Bo and the Wizard out of the game?" in prompt
    await club.restart()

    await club.press(getattr(club, who), "Confirm", prompt)

    assert "Bo leaves the game, so the Wizard is removed" in club.board
    assert "Bo · out" in club.board
    assert "Playing" in club.board
    for command in ("forever leave", "forever died", "forever crown"):
        assert "out of the game" in await club.say(club.bo, command)
    assert "out of the game" in await club.press_late(getattr(club, who), prompt.message, "Confirm")


@pytest.mark.parametrize(("who", "options"), [("bo", {}), ("ann", {"player": "Bo"})], ids=["left", "removed"])
async def test_someone_who_is_gone_has_no_say_until_that_is_undone(club, who, options):
    await club.playing(3, characters=HANDS)
    won = await club.choose(club.bo, "Bo", on=await club.say(club.bo, "forever finish"))
    cancel = await club.say(club.bo, "forever cancel")
    await club.confirm(getattr(club, who), "forever leave", **options)
    board = club.board

    for answer in (
        await club.press(club.bo, "Confirm", won),
        await club.press(club.bo, "Confirm", cancel),
        await club.say(club.bo, "forever died", player="Cy"),
        await club.say(club.bo, "forever crown", player="Cy"),
        await club.press(club.bo, "Track turns"),
    ):
        assert "You are out of the game. Only its players and host" in answer
    assert club.board == board

    await club.confirm(club.ann, "forever undo")
    assert "cancelled" in await club.confirm(club.bo, "forever cancel")


async def test_the_host_undoes_a_leaving(club):
    await club.playing(2, characters=HANDS)
    await club.confirm(club.bo, "forever leave")
    assert "You are out of the game" in await club.say(club.bo, "forever undo")

    await club.confirm(club.ann, "forever undo")

    assert "Bo · Wizard" in club.board


@pytest.mark.parametrize(("button", "out"), [("Confirm", 2), ("Let the guests play on", 1)])
async def test_a_leaver_says_whether_their_guests_go_too(club, button, out):
    await begin_with_a_guest(club)
    await club.play_until(through_dms=False)
    prompt = await club.say(club.bo, "forever leave")
    assert "also takes out the guest Gran" in prompt

    await club.press(club.bo, button, prompt)

    assert club.board.count("· out") == out
    assert "Who won?" not in await club.say(club.bo, "forever finish")


async def test_in_a_lobby_it_leaves_the_lobby_and_says_where_the_guests_went(club):
    await club.open_lobby(3)
    await club.say(club.bo, "forever seat guest", name="Gran")

    assert "Bo has left the lobby" in await club.say(club.bo, "forever leave")

    assert "1. Ann\n2. Cy\n" in club.board
    assert "Gran leaves too, because they are the guest of Bo" in club.log


async def test_a_host_who_gives_up_their_seat_keeps_their_guests(club):
    await club.open_lobby(2)
    await club.say(club.ann, "forever seat guest", name="Gran")

    await club.press(club.ann, "Leave")

    assert "1. Gran (guest of Ann)\n2. Bo\n" in club.board


async def test_guests_sit_beside_their_member(club):
    await club.open_lobby(3)

    await club.say(club.ann, "forever seat guest", name="Gran", beside=club.bo)
    await club.say(club.bo, "forever seat guest", name="Gramps")
    await club.say(club.ann, "forever seat guest", name="Kid")

    circle = "1. Ann\n2. Kid (guest of Ann)\n3. Bo\n4. Gran (guest of Bo)\n5. Gramps (guest of Bo)\n6. Cy"
    assert circle in club.board


@pytest.mark.parametrize("command", ["forever leave", "forever seat remove"])
async def test_during_the_setup_the_host_deals_again_without_the_leaver(club, command):
    await begin_with_a_guest(club)
    assert "Ask the host, Ann, to deal again with /forever redeal" in await club.say(club.cy, "forever leave")
    prompt = await club.say(club.ann, command, player="Cy")
    assert "Deal again without Cy?" in prompt

    await club.press(club.ann, "Confirm", prompt)

    assert "Players (3 of 6)\n1. Ann\n2. Bo\n3. Gran (guest of Bo)\n" in club.board
    assert "Ann cancels this setup, to deal the characters again" in club.log
    assert "That game is over" in await club.press_late(club.ann, prompt.message, "Confirm")


async def test_dealing_again_lets_a_latecomer_in_with_the_same_boxes_and_options(club):
    await club.open_lobby(2, HIDING, rules=["starting-bonus"])
    assert "Nothing has been dealt yet" in await club.say(club.ann, "forever redeal")
    await club.say(club.ann, "forever options", ban="Troll")
    lobby = club.live
    await club.press(club.ann, "Begin")
    assert "must deal again with /forever redeal" in await club.press_late(club.cy, lobby, "Join")
    assert "Only the host" in await club.say(club.bo, "forever redeal")

    await club.confirm(club.moderator, "forever redeal")
    await club.press(club.cy, "Join")

    for kept in ("1. Ann\n2. Bo\n3. Cy", "The host, Ann", "The Blood Moon", "Starting bonus", "Banned: Troll"):
        assert kept in club.board
    await club.press(club.ann, "Begin")
    assert "Game 2" in text_of(club.dms(club.bo)[-1])


async def test_dealing_again_after_the_reveal_counts_for_nothing_and_shows_no_secret(club):
    await club.playing(3, HIDING, hidden_order=("ice-queen",), characters=HANDS)
    await club.confirm(club.cy, "forever leave")

    await club.confirm(club.ann, "forever redeal")

    assert "Players (2 of 6)" in club.board
    assert not any(secret in club.log for secret in ("Ice Queen", "Elf", "Monk"))
    assert "no finished games yet" in await club.say(club.ann, "forever history")


async def test_a_hand_over_names_the_seat_and_waits_for_a_confirmation(club):
    await club.begin(2, start_cards=QUIET_CARDS)
    before = club.log

    prompt = await club.say(club.ann, "forever seat give", to=club.cy)

    assert "Hand the seat of Ann to Cy?" in prompt
    assert club.log == before
    await club.restart()
    await club.press(club.ann, "Confirm", prompt)
    assert "Ann hands their seat to Cy" in club.log
    assert "no longer has a seat" in await club.press_late(club.ann, prompt.message, "Confirm")


async def test_a_hand_over_takes_the_guests_along(club):
    await begin_with_a_guest(club)
    prompt = await club.say(club.bo, "forever seat give", to=club.di)
    assert labels_of(prompt.message) == ["Confirm", "Guests stay with Bo", "Never mind"]

    await club.press(club.bo, "Confirm", prompt)

    assert "Gran (guest of Di)" in club.board
    assert "You have no seat" in await club.say(club.bo, "forever hand")


async def test_a_hand_over_follows_its_player_round_a_changing_lobby(club):
    await club.open_lobby(3)
    prompt = await club.say(club.ann, "forever seat give", to=club.di, player="Bo")
    await club.press(club.ann, "Leave")

    await club.press(club.ann, "Confirm", prompt)

    assert "1. Di\n2. Cy\n" in club.board


async def test_a_guests_picker_and_ping_say_whose_they_are(club):
    await begin_with_a_guest(club)
    await club.decline_everything()
    own, guests = (await club.press(club.bo, "My characters")).messages
    await club.press(club.bo, labels_of(own)[0], own)

    assert club.live.content == (
        f"{club.ann.mention} {club.cy.mention}, pick your character.\n"
        f"{club.bo.mention}, pick a character for your guest, **Gran**."
    )
    assert [label.endswith(" for Gran") for label in labels_of(guests)[:2]] == [True, True]
    assert guests.embeds[0].colour != own.embeds[0].colour
    assert "Gran has picked" in await club.press(club.bo, labels_of(guests)[0], guests)


async def test_a_hand_says_which_server_and_channel_it_is_from(club):
    await club.begin(2, start_cards=QUIET_CARDS)

    assert f"on {club.guild.name}, in <#{club.channel.id}>" in text_of(club.dms(club.bo)[-1])


@pytest.mark.parametrize(("nudger", "nudged"), [("bo", ["ann"]), ("ann", ["bo", "cy"])])
async def test_a_lobby_can_be_nudged(club, nudger, nudged):
    await club.open_lobby(1)
    assert "nobody to nudge" in await club.say(club.ann, "forever nudge")
    for member in (club.bo, club.cy):
        await club.press(member, "Join")
    before = club.live.id

    await club.say(getattr(club, nudger), "forever nudge")

    assert club.live.id > before
    assert club.live.raw_mentions == [getattr(club, name).id for name in nudged]
    assert "Begin" in labels_of(club.live)
    assert "You can nudge again" in await club.say(club.cy, "forever nudge")


async def test_ready_to_play_pings_the_table_once(club):
    await begin_with_a_guest(club)
    await club.play_until(through_dms=False)

    (checklist,) = (message for message in club.channel.history() if message.content)

    assert "Ready to play" in text_of(checklist)
    assert sorted(checklist.raw_mentions) == [club.ann.id, club.bo.id, club.cy.id]


async def test_an_old_button_points_to_the_newer_game_if_there_is_one(club):
    await club.open_lobby(2)
    lobby = club.live
    club.stack(start_cards=QUIET_CARDS)
    await club.press(club.ann, "Begin")
    picker = club.dms(club.bo)[-1]
    pick = labels_of(picker)[0]
    await club.confirm(club.ann, "forever cancel")
    assert "Open a new one with /forever start" in await club.press_late(club.bo, picker, pick)

    await club.open_lobby(2)

    assert (await club.press_late(club.bo, picker, pick)).text == (
        f"That game is over. A newer one is open in <#{club.channel.id}>."
    )
    assert "A newer one is open here" in await club.press_late(club.cy, lobby, "Join")


@pytest.mark.parametrize("command", ["forever redeal", "forever cancel"])
async def test_a_hand_that_was_called_off_says_so(club, command):
    await club.begin(2, "all", start_cards=QUIET_CARDS)

    await club.confirm(club.ann, command)

    (hand,) = club.dms(club.bo)
    assert "no longer count" in text_of(hand)
    assert actions_of(hand) == []


async def test_dealing_again_without_someone_names_the_guests_who_go_too(club):
    await club.open_lobby(3)
    await club.say(club.bo, "forever seat guest", name="Gus")
    await club.press(club.ann, "Begin")

    assert "without Bo and the guest Gus?" in await club.say(club.ann, "forever leave", player="Bo")


async def test_a_leaver_is_told_what_is_still_theirs_and_their_seat_is_not_handed_on_unwarned(club):
    await club.playing(3)

    assert "Ann stays the host" in await club.say(club.ann, "forever leave")
    await club.confirm(club.bo, "forever leave")

    assert "That seat is out of the game" in await club.say(club.bo, "forever seat give", to=club.stranger)


@pytest.mark.parametrize(
    ("status", "code", "said"), [(404, 10007, "no longer on this server"), (403, 50001, "Press Confirm again")]
)
async def test_a_hand_over_that_discord_cannot_name_changes_nothing(club, status, code, said):
    await club.begin(2)
    prompt = await club.say(club.bo, "forever seat give", to=club.stranger)
    club.env.inject_error("GET", f"/guilds/{club.guild.id}/members/{club.stranger.id}", status=status, code=code)

    assert said in await club.press(club.bo, "Confirm", prompt)
    assert "Zed" not in club.log

    await club.press(club.bo, "Confirm", prompt)
    assert "Zed" in club.board
