"""From Begin to Ready to play, as the players see it."""

import re
from random import Random
from statistics import mean

import pytest

from bot.chat.publishing import picture_worker
from bot.demo.play import take_turn
from tests.chat.club import BASE, QUIET_CARDS, cards_first, controls_of, labels_of, text_of

HANDS = ("troll", "wizard", "elf", "thief", "monk", "druid")


@pytest.mark.parametrize("boxes", [(BASE,), "all"], ids=["base", "everything"])
@pytest.mark.parametrize("players", range(2, 7))
async def test_a_whole_setup(club, players, boxes):
    await club.begin(players, boxes, seed=players)
    await club.play_until("pick", seed=players)
    hands = [[embed.title for embed in club.dms(m)[-1].embeds[1:-1]] for m in club.members[:players]]
    assert {len(hand) for hand in hands} <= ({3, 4} if boxes == "all" else {2})
    for member, hand in zip(club.members, hands, strict=False):
        assert [card for card in labels_of(club.dms(member)[-1]) if card[-1] != "…"] == [*hand, "Back to the table"]
        await club.pick(member, hand[-1])

    *story, board = club.channel.history()
    assert [label for message in story for label in labels_of(message)] == ["Other rules"]
    (checklist,) = (m for m in story if "Ready to play" in (m.embeds[0].title or ""))
    assert checklist.attachments[0].description.startswith("The ")
    assert f"{12 * players} Strength" in club.log
    for member, hand in zip(club.members, hands, strict=False):
        assert f"{member.name} plays the {hand[-1]}\n" in club.log
        assert f"{member.name} · {hand[-1]}" in text_of(board)
        assert not any(f"the {unpicked}\n" in club.log or f"· {unpicked}\n" in club.log for unpicked in hand[:-1])
    dealt = re.search(r"dealt face up:\n((?:- .*\n)+)", club.log)[1]
    cards = [card for line in dealt.splitlines() for card in line.split(": ")[1].split(", ")]
    assert len(set(cards)) == 12
    assert all(
        re.search(rf"{re.escape(card)}(:| \(\w+\) (is passed|asks nothing))", text_of(*story[1:], story[0]))
        for card in cards
    )


async def test_a_question_pings_its_player_and_explains_both_answers(club):
    await club.begin(
        3,
        ("The Dungeon", "The City"),
        start_cards=cards_first("dark-lord", "hostile-land", "frozen-bridge", "oberons-land"),
    )

    assert club.live.content == f"{club.ann.mention}, it's your turn."
    assert labels_of(club.live) == ["My characters", "Answer ahead", "Add the Dungeon", "Leave it out"]
    assert "Add the Dungeon: This extra board" in club.board
    assert "Phase 4 of 8" in club.board
    first = club.live.id

    await club.press(club.ann, "Add the Dungeon")

    assert club.live.id != first
    assert club.live.content == f"{club.bo.mention}, it's your turn."
    assert "In play: Main board, Dungeon" in club.board
    assert "Hostile Land (Ann) is passed over, because The Highland is not owned" in club.log
    assert "Fight or Flight (Bo) is passed over, because the Dungeon is in play already" in club.log


async def test_the_log_gives_the_reason_for_what_happens_unasked(club):
    await club.begin(2, "all", start_cards=cards_first("deep-realms", "dark-lord", "city-day"))
    await club.press(club.ann, "Keep them all")
    await club.press(club.ann, "Add the Dungeon")
    await club.press(club.ann, "Add the City")
    await club.play_until("pick")

    assert "the Harbinger to the game, because The Doom Bringer and End of Days were both drawn" in club.log
    assert (
        "Deep Realms to the game, because The Deep Realms was drawn, and the Dungeon and the City are both in play"
        in club.log
    )
    assert "Bo, who holds End of Days, chooses the Omen" in club.log
    assert "Total Law applies: both City cards were drawn" in club.log


async def test_removing_endings_is_choose_then_confirm_across_menus(club):
    await club.begin(2, "all", start_cards=cards_first("deep-realms"))
    await club.press(club.ann, "Remove 3 endings…")
    assert "Horrible Black Void" not in str(controls_of(club.live))
    await club.choose(club.ann, "A Hero Rises", "Demon Lord")
    assert "Confirm" not in labels_of(club.live)
    await club.choose(club.ann, "Wanderlust", "The Hunt")
    assert "Untick 1" in club.board
    await club.choose(club.ann, "Wanderlust")
    assert "removes" not in club.log

    await club.press(club.ann, "Confirm")

    assert "The Deep Realms: Ann removes Demon Lord, A Hero Rises and Wanderlust" in club.log


async def test_the_lady_chooses_the_ending(club):
    quiet = QUIET_CARDS[:9]
    await club.begin(
        2, ("The Dragon", "The Nether Realm"), start_cards=("dawn-of-dragons", "the-gauntlet", *quiet, "the-lady")
    )
    await club.press(club.ann, "Put it forward")
    await club.press(club.ann, "Put it forward")
    assert "Phase 6 of 8" in club.board

    await club.press(club.bo, "The Gauntlet")

    assert "Bo, who holds The Lady, chooses the ending: The Gauntlet" in club.log
    assert "Ending: The Gauntlet" in text_of(club.dms(club.ann)[-1])


async def test_picks_can_change_until_the_last_is_confirmed(club):
    await club.begin(2, start_cards=QUIET_CARDS, characters=HANDS)
    await club.pick(club.ann, "Troll")
    assert "Ann · has picked" in club.board
    board = club.board
    await club.pick(club.ann, "Wizard")
    assert club.board == board

    await club.press(club.bo, "Elf", club.dms(club.bo)[-1])
    assert club.board == board
    await club.press(club.bo, "Thief", club.dms(club.bo)[-1])
    await club.press(club.bo, "Confirm", club.dms(club.bo)[-1])

    assert "Ann plays the Wizard\n- Bo plays the Thief" in club.log
    assert "Ann, the Wizard. Take 4 lives, 3 fate, 1 gold and 2 Spells. Start: Graveyard." in club.log
    assert "Troll" not in club.log
    assert labels_of(club.dms(club.ann)[-1]) == ["Back to the table"]


async def test_my_characters_is_private_and_only_for_players(club):
    await club.begin(2, "all", characters=HANDS)

    for answer in (await club.press(club.bo, "My characters"), await club.say(club.bo, "forever hand")):
        assert answer.private
        assert [embed.title for embed in answer.message.embeds][1:4] == ["Thief", "Monk", "Druid"]
        assert labels_of(answer.message) == ["Answer ahead", "Back to the table"]
    assert "You have no seat" in await club.press(club.moderator, "My characters")


async def test_the_checklist_holds_only_what_applies(club):
    await club.playing(2)

    assert "You play for the plain Crown of Command" in club.log
    checklist = club.log.partition("Ready to play")[2].partition("Forever Talisman · Playing")[0]
    assert not any(word in checklist for word in ("Dungeon", "Omen", "Relic", "Reaper", "hidden"))
    assert "Keep Spells secret" in checklist


async def test_status_brings_the_board_down_and_leaves_one_set_of_buttons(club):
    await club.begin(boxes="all")
    await club.bo.send(club.channel, "brb")

    assert (await club.say(club.stranger, "forever status")).private

    assert [message.id for message in club.channel.history() if message.components] == [club.channel.last_message.id]


async def test_a_setup_is_cheap_in_clicks_and_in_requests(club):
    await club.open_lobby(4, "all")
    await club.confirm(club.ann, "forever cancel")
    interactions, luck = [], Random(0)
    for seed in range(5):
        club.stack(seed)
        await club.open_lobby(4, boxes=None)
        await club.press(club.ann, "Begin")
        interactions.append(5)
        while club.waiting_for:
            on_a_start_card, before = "Phase 4" in club.board, len(club.env.http_requests)
            await take_turn(club.channel, club.members, luck)
            interactions[-1] += 1
            in_channel = [
                r for r in club.env.http_requests[before:] if "/callback" in r.path or str(club.channel.id) in r.path
            ]
            assert len(in_channel) <= 2 or not on_a_start_card
        await club.confirm(club.ann, "forever cancel")

    assert mean(interactions) <= 25


async def test_the_checklist_is_complete_without_its_picture(club, monkeypatch, caplog):
    monkeypatch.setattr(picture_worker, "draw", lambda _: 1 / 0)

    await club.playing(2)

    assert "Players, in placing order" in club.log
    assert not any(message.attachments for message in club.channel.history())
    assert "while drawing the table" in caplog.text
    caplog.clear()
