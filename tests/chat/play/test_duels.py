"""What follows a fight between characters."""

import pytest

from tests.chat.club import Answer
from tests.chat.play.games import playing_with_a_guest, sheet_of


async def test_a_killer_is_offered_what_the_victim_left(table, club):
    await table.start("troll", "thief", heirs=["wizard"])
    await club.list_things(club.bo, "Axe, Talisman")
    await table.press("End turn")
    await table.gain("−1 life", "−1 life", "−1 life")
    await table.press("End turn")
    await table.go("City")
    await table.press("Attack Bo", "Take a life", "Bo has died", dice=[6, 1])
    assert "There to take: Axe, Talisman, 1 gold" in await sheet_of(club, club.ann)

    await table.press("Take it all")

    assert "Ann takes Axe, Talisman, 1 gold" in table.card
    assert "Roll for the Enchantress" not in table.labels


async def test_in_a_guests_turn_a_typed_command_is_the_guests(table, club):
    await playing_with_a_guest(club, "troll", "wizard", "thief")
    await table.press("Track turns", by=club.ann)
    await table.press("End turn")
    assert "Bo rolls" in await club.say(club.bo, "talisman roll")
    await table.press("End turn")

    assert "Gran rolls" in await club.say(club.bo, "talisman roll")
    assert "Bo rolls" in await club.say(club.bo, "talisman roll", guest="Bo")
    await club.say(club.bo, "forever died")
    assert "Wizard" in await club.say(club.bo, "talisman sheet", player="Bo")
    assert "Thief" not in await club.say(club.bo, "talisman sheet", player="Gran")


async def test_after_a_typed_attack_the_turn_waits_for_the_life_that_armour_did_not_save(table, club):
    await table.start("troll", "thief")
    await club.list_things(club.bo, "Shield")
    await table.go("City")
    club.load_dice(6, 1)
    await club.say(club.ann, "talisman fight", opponent=club.bo)

    await table.press("Take a life", "Roll for Armour", dice=[2])

    assert (table.player, "End turn" in table.labels) == (club.bo, False)
    await table.press("Lose a life")
    assert table.player is club.ann
    assert "Lives 3 of 4" in await sheet_of(club, club.bo)


async def bo_is_beaten(table):
    await table.go("City")
    await table.press("Attack Bo", "Keep my roll", dice=[1, 2])


@pytest.mark.parametrize("decided", [False, True])
async def test_a_life_taken_off_by_hand_asks_first_and_leaves_the_winner_the_prize(table, club, decided):
    await table.start("troll", "thief")
    await bo_is_beaten(table)
    if decided:
        await table.press("Keep my roll")

    asked = await club.press(club.bo, "❤️ −", await sheet_of(club, club.bo))

    assert "has yet to choose a prize" in asked
    assert "Lives 4 of 4" in asked
    assert "Lives 3 of 4" in await club.press(club.bo, "Do it anyway", asked)
    assert ("Take a life" if decided else "Keep my roll") in table.labels


async def test_a_late_do_it_anyway_takes_no_second_life(table, club):
    await table.start("troll", "thief")
    await bo_is_beaten(table)
    asked = await club.press(club.bo, "❤️ −", await sheet_of(club, club.bo))
    await table.press("Keep my roll", "Take a life")

    late = await club.press(club.bo, "Do it anyway", asked)

    assert "so nothing was changed" in late
    assert "Lives 3 of 4" in late


async def test_a_form_opened_before_a_fight_adds_its_card_and_does_not_bring_back_the_prize(table, club):
    await table.start("troll", "thief")
    await club.list_things(club.bo, "Axe, Talisman")
    form = await club.press(club.bo, "Add cards…", await club.press(club.bo, "Cards…", await sheet_of(club, club.bo)))
    await bo_is_beaten(table)
    await table.press("Keep my roll")
    await table.choose("Talisman")

    saved = Answer(await club.bo.submit_modal(form.result, {"text": "Shield"}))

    assert "Objects (2 of 4): Axe, Shield" in saved
    assert "Objects (1 of 4): Talisman" in await sheet_of(club, club.ann)
