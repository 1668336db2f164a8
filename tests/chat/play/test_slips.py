"""Tests Undo, stale buttons and panels on the turn card."""


async def test_a_roll_that_is_taken_back_comes_up_the_same(table, club):
    await table.start()
    await table.press("Roll to move", "↻", "Undo", "Undo", dice=[2])
    assert (
        "Ann takes back the move.\n↩️ Ann takes back the roll. Rolling again will give the same dice (2)." in table.card
    )
    await club.restart()

    await table.press("Roll to move", dice=[6])

    assert "🎲 2 from the Tavern" in table.card


async def test_undo_names_a_bribe_a_quest_or_a_draw_and_says_what_stays(table, club):
    await table.start("thief", "assassin", rules=["bribery"])
    await club.list_things(club.bo, "Guide")
    await table.add("Kill an Enemy")
    await table.press("Quest done", "Undo")
    assert "takes back the finished quest. It must be done again" in table.card

    await table.go("City")
    club.load_dice(1)
    await club.say(club.ann, "talisman bribe", gold=1, follower="Guide")
    await table.press("Undo")
    assert "takes back the bribe. Its gold is not spent" in table.card
    assert "💰 1" in table.card

    await table.go("Ruins")
    await table.draw("Wolf")
    await table.press("Undo")
    assert "takes back the draw. Say again what was drawn." in table.card
    assert "Draw 2 cards" in table.card


async def test_an_ended_turn_is_taken_back_with_its_result_open_again(table, club):
    await table.start()
    await table.go("Crags")
    await table.press("Roll for the Crags", "End turn", dice=[6])
    assert "Someone else made the latest change" in await table.press("Undo (Ann)", by=club.bo)

    await table.press("Undo (Ann)", by=club.ann)

    assert "Ann takes back the end of the last turn" in club.log
    assert "Round 1 · Bo" not in club.log
    assert ("💪 4" in table.card, "Accept" in table.labels) == (True, True)


async def test_a_button_that_is_pressed_twice_or_late_acts_once(table, club):
    await table.start("warrior", "thief", "monk")
    club.load_dice(2, 6)
    await club.at_once(*[(club.ann, club.live, "Roll to move")] * 2)
    rolled = club.live
    await table.press("↻")
    assert "moved on" in await club.press_late(club.ann, rolled, "↺ Woods")

    await club.at_once(*[(club.ann, club.live, "End turn")] * 2)

    assert "🎲 2 → the Ruins" in club.log
    assert table.player is club.bo


async def test_a_second_press_of_the_same_undo_takes_back_no_more(table, club):
    await table.start()
    await table.press("Roll to move", "↻", dice=[2])
    card = club.live

    await table.press("Undo")

    assert "moved on" in await club.press_late(club.ann, card, "Undo")
    assert ("🎲 2 from the Tavern" in table.card, "→ the Ruins" in table.card) == (True, False)


async def test_a_host_who_skips_an_absent_player_does_not_skip_the_next(table, club):
    await table.start("thief", "monk", "troll")
    await table.press("End turn")
    bos = club.live

    await table.press("End turn", by=club.ann)

    assert "moved on" in await club.press_late(club.ann, bos, "End turn")
    assert table.player is club.cy


async def test_a_panel_closes_once_a_choice_is_taken_from_it(table, club):
    await table.start()
    await table.press("More…", "Other move…", "Correct my place…")

    await table.choose("Tavern")  # The figure is there already, so the turn does not change.

    assert ("Back" in table.labels, "Roll to move" in table.labels) == (False, True)


async def test_gain_or_lose_stays_open_for_the_next_change(table, club):
    await table.start()

    await table.press("More…", "Gain or lose…", "+1 gold", "+1 gold")

    assert ("💰 3" in table.card, "+1 life" in table.labels) == (True, True)
