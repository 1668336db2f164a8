"""The turn card offers a visit's next step first, within the presses that a turn should take."""

import pytest

from tests.chat.club import labels_of


def first_button(table):
    return table.rows[0][0]


async def on_the_plains(table, *characters, **options):
    """The first player walks there from the Tavern in two presses, and the count starts with those."""
    await table.start(*characters, **options)
    if characters and characters[0] != "warrior":
        await table.stand_at("Tavern")
    table.presses = 0
    await table.press("Roll to move", "↺", dice=[3])


async def test_the_cave_is_drawn_and_pays_in_six_presses_and_is_a_button_for_the_next_visitor(table):
    await on_the_plains(table)

    await table.draw("Cave")
    assert first_button(table) == "Roll for the Cave"
    await table.press("Roll for the Cave", "End turn", dice=[6])

    assert (table.presses, "Ann: gold 1 → 4" in table.club.log) == (6, True)
    await table.stand_at("Tavern")
    await table.press("Roll to move", "↺", dice=[3])
    assert first_button(table) == "Roll for the Cave"


async def test_the_storm_is_drawn_and_three_players_miss_a_turn_in_five_presses(table):
    await on_the_plains(table, "warrior", "thief", "troll")

    await table.draw("Storm")
    assert "Your turn is over." in table.card
    await table.press("End turn")

    assert table.presses == 5
    assert [name for name in ("Ann", "Bo", "Cy") if f"{name} misses a turn" not in table.club.log] == []


async def test_the_fairy_grants_a_strength_in_six_presses(table):
    await on_the_plains(table, "elf", "thief")

    await table.draw("Fairy")
    await table.choose("+1 Strength")
    await table.press("End turn")

    assert (table.presses, "Ann: Strength 3 → 4" in table.club.log) == (6, True)


async def test_the_first_button_follows_the_encounter_numbers(table):
    await table.start()
    await table.go("Hidden Valley")
    await table.draw("Cave, Sword, Wolf")

    for label, dice in (("Fight the Wolf", [6, 6, 1]), ("Keep the trophy", [])):
        assert first_button(table).startswith(label)
        await table.press(label, dice=dice)

    assert (first_button(table), "Ann takes Sword" in table.card) == ("Roll for the Cave", True)


async def test_a_draw_takes_what_it_brought_and_leaves_what_does_not_fit(table):
    await table.start()
    await table.gain("Helmet", "Shield", "Axe")
    await table.go("Hidden Valley")
    await table.draw("Sword, Ring, Unicorn")

    assert [label for label in table.labels if label.startswith("Take")] == ["Take the Ring"]


async def test_end_turn_is_pressed_once_when_a_result_costs_the_only_follower(table, club):
    await table.start(boxes="all", cards=("frozen-bridge",))
    await table.gain("Unicorn")
    await table.go("Lost City #24", "Highland")

    await table.press("Roll for the Lost City", "End turn", "Give up a Follower", dice=[2, 3])

    assert ("Ann: loses Unicorn" in club.log, table.player) == (True, club.bo)


async def test_end_turn_is_pressed_once_when_a_loss_sends_the_figure_away(table, club):
    await table.start(boxes="all", cards=("dark-lord",))
    await table.go("Treasure Chamber #29", "Dungeon")

    await table.press("Fight by Craft", "End turn", dice=[1, 6])
    await table.choose("Ruins")

    assert ("Ann comes to the Ruins" in club.log, table.player) == (True, club.bo)


async def test_a_loss_to_the_dragon_ends_the_turn_whether_the_lemure_is_pressed_or_typed(table, club):
    await table.start()
    await table.go("Ruins")
    await table.draw("Dragon, Lemure")
    assert "Do it anyway" in labels_of((await club.say(club.ann, "talisman fight", theirs="Lemure")).message)
    await table.press("Fight the Dragon", dice=[1, 1, 6])
    assert "Fight the Lemure" not in str(table.labels)

    asked = await club.say(club.ann, "talisman fight", theirs="Lemure")
    await table.press("End turn")

    assert ("Your turn ends" in asked, "skips" in club.log) == (True, False)


async def test_a_fight_out_of_order_asks_first_however_it_is_given_and_keeps_what_was_typed(table, club):
    await table.start("thief", "troll", rules=["armor-rating"])
    await table.go("Ruins")
    await table.draw("Dragon, Lemure")
    await table.reach("Fight…")
    assert "must be beaten first" in await table.choose("Craft 1")

    asked = await club.say(club.ann, "talisman fight", theirs="Lemure 1-1", mine=9, their_armor=2)
    assert "must be beaten first" in asked
    await table.press("Do it anyway", on=asked, dice=[2, 3])

    assert "Ann: Craft 9 + 🎲 2 = 11\nThe Lemure: Craft 0 + 🎲 3 = 3" in table.card


async def test_the_log_names_the_deserts_life_apart_from_the_fights(table):
    await table.start()
    await table.go("Desert by the Temple")
    assert first_button(table) == "Desert: lose a life"

    await table.choose("Strength 9", dice=[1, 1, 6])
    await table.press("Lose a life", "End turn")

    assert "Desert: lose a life.\n📝 Ann: lives 5 → 4." in table.club.log
    assert "lives 4 → 3" in table.club.log


async def test_a_plain_die_after_an_event_is_not_the_harbingers(table):
    await on_the_plains(table, boxes="all", cards=["doom-bringer"])
    await table.choose("An Event")
    assert "The Harbinger comes" in table.card

    await table.reach("Roll a die", dice=[4])

    assert "his chart" not in table.card


async def test_ending_the_turn_without_drawing_is_logged(table):
    await on_the_plains(table)

    await table.press("End turn")

    assert "Ann skips the draw." in table.club.log


@pytest.mark.parametrize(("drawn", "hinted"), [({"name": "Wolf"}, False), ({"name": "Cave"}, True)])
async def test_a_hint_about_some_cards_appears_only_with_one_of_them(table, drawn, hinted):
    await on_the_plains(table, "dwarf", "thief")
    assert "may add 1 in the Cave" not in table.card

    await table.draw(**drawn)

    assert ("may add 1 in the Cave" in table.card) is hinted


async def test_a_card_that_an_ability_may_ignore_is_not_applied_unasked(table):
    await on_the_plains(table, "dwarf", "thief")

    await table.draw("Maze")

    assert (first_button(table), "will miss a turn" in table.card) == ("Maze: miss a turn", False)


async def test_the_priestess_is_reminded_of_cultists_only_when_she_meets_one(table):
    await table.start("dragon-priestess", "thief", boxes="all")
    await table.go("Ruins")
    await table.draw("Wolf")
    assert "Cultists may join" not in table.card

    await table.draw("Hooded One", kind="Enemy", adds="Cultist, Strength 3")

    assert "Cultists may join" in table.card


async def test_the_celestial_is_reminded_of_her_fate_only_when_she_gains_a_life(table):
    await table.start("celestial", "thief", boxes="all")
    await table.go("Village")
    assert "gives 1 fate" not in table.card

    await table.gain("+1 life")

    assert table.card.count("gives 1 fate") == 1


async def test_an_event_that_reaches_six_players_is_seen_whole_and_is_nobodys_edit(table):
    await table.start("warrior", "thief", "troll", "elf", "monk", "priest", boxes="all")
    await table.go("Fields by the Tavern")

    await table.draw("Pestilence")

    assert "Ann draws Pestilence" in table.card
    assert "📝 Ann: lives 5 → 4 · Bo, Di, Ed and Flo: lives 4 → 3 · Cy: lives 6 → 5." in table.card
    assert "(by " not in table.card


async def test_a_card_that_is_drawn_and_kept_shows_its_summary_once(table):
    await table.start()
    await table.go("Fields by the Tavern")

    await table.draw("Water Bottle")
    assert "Water Bottle: The Desert costs no life." in table.card

    await table.press("End turn")
    assert "The Desert" not in table.club.log


async def test_one_end_turn_is_enough_when_a_loss_sends_the_figure_where_it_meets_nothing(table, club):
    await table.start("troll", "thief", boxes="all", cards=("frozen-bridge",))
    await table.go("Eyrie", "Highland")
    await table.press("Fight by Craft", dice=[1, 6])

    await table.press("End turn")

    assert "Ann comes to the Crags" in club.log
    assert table.player is club.bo


async def test_a_die_for_the_harbinger_is_logged_with_his_name(table, club):
    await table.start("troll", "thief", boxes="all", cards=("doom-bringer",))
    await table.go("Fields by the Tavern")
    await table.choose("An Event")
    await table.press("End turn")
    await table.go("Fields by the Tavern")

    await table.press("Roll for the Harbinger", dice=[3])
    await table.press("End turn")

    assert "Bo rolls 🎲 3 for the Harbinger's chart." in club.log
