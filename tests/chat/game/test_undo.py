"""Taking back a misclick."""

import pytest

from tests.chat.club import QUIET_CARDS, cards_first, labels_of, text_of

DECK = cards_first("dark-lord", "hostile-land", "city-day", "titanias-land")


async def test_a_player_takes_back_their_own_answer_in_one_press(club):
    await club.begin(6, "all", start_cards=DECK)
    await club.press(club.ann, "Add the Dungeon")
    await club.press(club.ann, "Add the Highland")
    await club.press(club.bo, "Add the City")
    await club.restart()

    await club.press(club.bo, "Undo")

    assert "City (at Day): Bo adds the City.\n↩️ Bo undoes this: City (at Day): Bo adds the City." in club.log
    assert "In play: Main board, Dungeon, Highland, Harbinger\n" in club.board
    assert "Add the City" in labels_of(club.live)
    assert "only your own last answer" in await club.say(club.bo, "forever undo")


async def test_it_works_after_the_turn_has_passed_but_not_once_someone_else_has_acted(club):
    await club.begin(
        6,
        "all",
        start_cards=cards_first(
            "dark-lord", "the-lady", "hostile-land", "fight-or-flight", "city-day", "titanias-land"
        ),
    )
    await club.press(club.ann, "Add the Dungeon")
    await club.press(club.bo, "Add the Highland")
    assert "Waiting for Cy" in club.board
    await club.say(club.bo, "forever undo")
    assert club.live.content.startswith(club.bo.mention)

    await club.press(club.bo, "Leave it out")
    await club.press(club.cy, "Add the City")

    assert "The host, Ann, can undo earlier answers" in await club.press(club.bo, "Undo")
    assert "Only its players and host" in await club.press(club.stranger, "Undo")


@pytest.mark.parametrize("who", ["ann", "moderator"])
async def test_the_host_goes_further_back_after_a_prompt_that_says_what(club, who):
    host = getattr(club, who)
    await club.begin(6, "all", start_cards=DECK)
    assert "nothing to undo" in await club.say(host, "forever undo")
    for member, label in ((club.ann, "Add the Dungeon"), (club.ann, "Add the Highland"), (club.bo, "Add the City")):
        await club.press(member, label)

    prompt = await club.say(host, "forever undo")
    assert prompt.private
    assert "Bo adds the City" in prompt
    await club.press(host, "Undo another…", await club.press(host, "Confirm", prompt))
    await club.press(host, "Confirm", club.channel.history(viewer=host)[-1])

    assert f"{host.name} undoes this: Hostile Land: Ann adds the Highland" in club.log
    assert "Add the Highland" in labels_of(club.live)


async def test_a_prompt_that_the_game_has_outrun_undoes_nothing(club):
    await club.begin(6, "all", start_cards=DECK)
    await club.press(club.ann, "Add the Dungeon")
    prompt = await club.say(club.moderator, "forever undo")
    await club.press(club.ann, "Add the Highland")

    assert "nothing was changed" in await club.press(club.moderator, "Confirm", prompt)


async def test_a_shown_draw_needs_the_host_is_flagged_and_comes_up_the_same(club):
    await club.begin(
        6,
        ("The Frostmarch",),
        start_cards=(*QUIET_CARDS[:2], "revealed-endings", *QUIET_CARDS[2:]),
        revealed_order=("ice-queen",),
    )
    await club.press(club.bo, "Draw an ending")
    hand = text_of(club.dms(club.cy)[-1])
    await club.pick(club.cy)
    assert "a random draw is shown" in await club.press(club.bo, "Undo")

    await club.confirm(club.ann, "forever undo")
    assert "takes back a draw that everyone saw" in club.log
    assert "The character picks are cleared" in club.log
    assert labels_of(club.dms(club.cy)[-1]) == ["Answer ahead", "Back to the table"]
    await club.press(club.bo, "Draw an ending")

    assert "Ending: Ice Queen" in club.board
    assert text_of(club.dms(club.cy)[-1]) == hand


async def test_nothing_before_the_reveal_can_be_undone_after_it(club):
    await club.playing(2, ("The Dungeon",))

    assert "this command undoes only dying, leaving the game or" in await club.say(club.ann, "forever undo")


async def test_undo_after_a_pick_does_not_reopen_a_start_card(club):
    await club.begin(3, ("The Dungeon",), start_cards=(*QUIET_CARDS[2:8], "dark-lord", *QUIET_CARDS[8:], "the-lady"))
    await club.press(club.bo, "Add the Dungeon")
    await club.pick(club.bo)

    assert "To change your pick" in await club.say(club.bo, "forever undo")
    assert club.waiting_for == "pick"


async def test_after_a_hand_over_an_undo_names_whoever_gave_the_answer(club):
    await club.begin(3, "all", start_cards=cards_first("dark-lord", "hostile-land"))
    await club.press(club.ann, "Add the Dungeon")
    await club.confirm(club.ann, "forever seat give", to=club.di)
    await club.press(club.di, "Add the Highland")
    await club.restart()

    await club.confirm(club.moderator, "forever undo")
    prompt = await club.say(club.moderator, "forever undo")
    await club.press(club.moderator, "Confirm", prompt)
    await club.press(club.di, "Leave it out")
    await club.press(club.di, "Undo")

    assert "Ann adds the Dungeon" in prompt
    assert "Mod undoes this: Hostile Land: Di adds the Highland" in club.log
    assert "Mod undoes this: The Dark Lord: Ann adds the Dungeon" in club.log
    assert "Di undoes this: The Dark Lord: Di " in club.log


async def test_an_undo_says_all_that_leaves_with_the_answer(club):
    await club.begin(2, "all", start_cards=cards_first("dark-lord", "city-day", "city-night", "deep-realms"))
    await club.press(club.ann, "Add the Dungeon")
    await club.press(club.ann, "Add the City")
    assert "I add the Deep Realms to the game" in club.log

    await club.press(club.ann, "Undo")

    said = club.log.partition("Ann undoes this")[2]
    assert "Out of play again: the Deep Realms." in said
    assert "No longer in force: City" in said
    assert "No longer skipped: City (at Night)." in said


async def test_a_secret_draw_that_follows_does_not_cost_a_player_their_undo(club):
    await club.begin(6, "all", start_cards=cards_first("the-lady", "dark-lord", "hostile-land", "open-war"))
    await club.press(club.ann, "Add the Dungeon")
    await club.press(club.bo, "Add the Highland")
    hand = text_of(club.dms(club.bo)[-1])

    await club.press(club.bo, "Undo")
    assert "Bo puts the extra character back" in club.log
    assert "draw that everyone saw" not in club.log
    assert text_of(club.dms(club.bo)[-1]) != hand

    await club.press(club.bo, "Leave it out")
    assert text_of(club.dms(club.bo)[-1]) == hand


async def test_picks_and_nudges_do_not_outrun_the_hosts_prompt_and_it_counts_once(club):
    await club.begin(3, ("The Dungeon", "The City"), start_cards=QUIET_CARDS)
    await club.decline_everything()
    prompt = await club.say(club.moderator, "forever undo")
    assert "before you confirm, that pick is cleared too" in prompt
    await club.pick(club.cy)
    await club.say(club.ann, "forever nudge")

    await club.press(club.moderator, "Confirm", prompt)

    assert "The character picks are cleared" in club.log
    assert "ending is undecided again" in club.log
    assert "nothing was changed" in await club.press_late(club.moderator, prompt.message, "Confirm")
    assert club.log.count("undoes this") == 1


async def test_the_prompt_to_undo_a_death_outlasts_dice_but_not_another_death(club):
    await club.playing(3)
    await club.say(club.bo, "forever died")
    outrun = await club.say(club.ann, "forever undo")
    await club.say(club.cy, "forever died")
    prompt = await club.say(club.ann, "forever undo")
    await club.say(club.bo, "talisman roll")
    await club.confirm(club.bo, "forever seat give", to=club.di)

    assert "nothing was changed" in await club.press(club.ann, "Confirm", outrun)
    await club.press(club.ann, "Confirm", prompt)
    assert "Ann undoes this: Cy loses" in club.log
