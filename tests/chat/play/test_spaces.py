"""Every table, shop and healer of the Outer and Middle Regions, from the press to the sheet."""


async def test_a_table_goes_onto_the_sheet_only_when_it_stands(table):
    await table.start()
    for space, roll, dice, result, logged in (
        ("Village", "Roll for the Mystic", [1], "Turn evil", "Ann: turns evil"),
        ("City", "Roll for the Enchantress", [5], "+1 Strength", "Bo: Strength 3 → 4"),
        ("Tavern", "Roll for the Tavern", [3], "−1 gold", "Ann: gold 1 → 0"),
        ("Forest", "Roll for the Forest", [6], "+1 Craft", "Bo: Craft 3 → 4"),
        ("Temple", "Pray at the Temple", [4, 6], "A Talisman", "Ann: gains Talisman"),
        ("Crags", "Roll for the Crags", [2], "Miss a turn", "Bo: will miss a turn"),
    ):
        player = table.player
        await table.go(space)

        await table.press(roll, dice=dice)
        assert result in table.card
        assert logged not in table.club.log
        await table.press("End turn")

        assert logged in table.club.log
        assert table.player is not player


async def test_fate_changes_a_result_before_it_stands(table):
    await table.start()
    await table.go("Crags")
    assert "You must roll: 1: a Spirit, Craft 4 · 2–3: miss a turn · 4–5: nothing · 6: +1 Strength" in table.card

    await table.press("Roll for the Crags", "Light", "Accept", dice=[2, 6])

    assert "Strength 4 → 5" in table.card
    assert "miss a turn" not in table.card
    assert "Roll for the Crags" not in table.labels


async def test_a_foe_from_a_table_is_fought_and_leaves_no_trophy(table):
    await table.start("thief", "monk")
    await table.go("Forest")

    await table.press("Roll for the Forest", "Fight the Brigand", "End turn", dice=[1, 6, 1])

    assert "Ann beats the Brigand, 9" in table.club.log
    assert "trophy" not in table.club.log


async def test_the_blacksmith_serves_again_and_is_the_one_visit(table):
    await table.start()
    await table.gain(*["+1 gold"] * 4)
    await table.go("Village")

    await table.choose("Sword · 2 gold")
    assert "Roll for the Mystic" not in table.labels
    await table.choose("Helmet · 2 gold")

    assert "gold 5 → 1, gains Sword, Helmet" in table.card
    assert table.options == []  # Nothing costs 1 gold.


async def test_a_healer_offers_what_can_be_paid_for(table):
    await table.start()
    await table.gain(*["−1 life"] * 4, "+1 gold", "+1 gold", "Prince")
    paid = ["1 life · 1 gold", "2 lives · 2 gold", "3 lives · 3 gold"]
    with_the_prince = ["1 life · 0 gold", "2 lives · 0 gold", "3 lives · 1 gold", "4 lives · 2 gold"]
    for space, offered, left in (
        ("Village", paid, "❤️ 4\u2002☀️ 1\u2002💰 0"),
        ("City", paid[:2], "❤️ 3\u2002☀️ 1\u2002💰 1"),
        ("Chapel", paid, "❤️ 4\u2002☀️ 1\u2002💰 0"),
        ("Castle", with_the_prince, "❤️ 5\u2002☀️ 1\u2002💰 1"),
    ):
        await table.go(space)

        assert [option for option in table.options if " li" in option] == offered
        await table.choose(offered[-1])

        assert left in table.card
        await table.reach("Undo")


async def test_the_alchemist_buys_objects(table):
    await table.start()
    await table.gain("Sword", "Helmet", "Mule")
    await table.go("City")

    await table.choose("Sell Sword")
    await table.choose("Sell Helmet")

    assert "gold 1 → 3, loses Sword" in table.card


async def test_a_holy_place_speaks_to_one_alignment(table, club):
    await table.start("monk", "wizard", "thief")
    for player, space, said, offered in (
        (club.ann, "Chapel", "You may heal fully for nothing, or pray.", ["Pray"]),
        (club.bo, "Chapel", "Being evil costs you a life here.", ["Chapel: lose a life"]),
        (club.cy, "Graveyard", "You may refill fate, at 1 gold a token.", []),
        (club.ann, "Graveyard", "Being good costs you a life here.", ["Graveyard: lose a life"]),
        (club.bo, "Graveyard", "You may refill all your fate for nothing, or pray.", ["Pray"]),
    ):
        await table.go(space)

        assert (table.player, f"to the {space}.\n{said}" in table.card) == (player, True)
        assert [label for label in table.labels[: table.labels.index("End turn")] if "Attack" not in label] == offered
        await table.press("End turn")


async def test_the_graveyard_refills_the_fate_that_was_spent(table):
    await table.start("wizard", "troll")
    await table.press("Roll to move", "Light", dice=[2, 3])
    await table.go("Graveyard")

    await table.press("Refill all fate")

    assert "light fate 2 → 3" in table.card


async def test_the_desert_still_says_to_draw_once_the_life_is_lost(table):
    await table.start()
    await table.gain("Water Bottle")
    await table.go("Desert by the Temple")
    assert "With your Water Bottle, you may ignore this space's danger." in table.card

    await table.press("Desert: lose a life")

    assert "lives 5 → 4" in table.card
    assert "Draw 1 card" in table.card


async def test_the_chasm_rolls_for_each_follower(table):
    await table.start()
    await table.gain("Unicorn", "Maiden")
    await table.go("Chasm")

    await table.press("Roll for the Chasm", "Accept", dice=[2, 3, 1])

    assert "lives 5 → 4, loses Maiden" in table.card


async def test_a_draw_space_says_how_many_and_takes_the_gains(table):
    await table.start()
    await table.go("Hidden Valley")
    assert "Draw 3 cards" in table.card

    await table.choose("1 gold")
    await table.draw("unicorn")
    assert "Draw 1 more card" in table.card
    await table.choose("An Event")
    await table.press("End turn")

    assert "Ann takes 1 gold." in table.club.log
    assert "Ann takes Unicorn." in table.club.log


async def test_a_quest_bars_the_portal_until_it_is_paid(table):
    await table.start()
    await table.go("Warlock's Cave")
    await table.press("Roll for a quest", dice=[6])
    await table.come_round()
    await table.stand_at("Castle")
    await table.press("Roll to move", dice=[2])
    assert "You must finish your quest before you try to open the Portal of Power." in table.card
    await table.press("Woods")

    assert not [label for label in table.labels if "Quest" in label]  # She cannot pay yet.
    await table.gain("+1 gold")
    await table.press("Quest done")

    assert "comes to the Warlock's Cave" in table.card
    assert "💰 0" in table.card
    assert "gains Talisman" in table.card


async def test_a_slave_of_the_temple_moves_only_on_4_or_more(table):
    await table.start()
    await table.go("Temple")
    await table.press("Pray at the Temple", dice=[2, 3])
    await table.come_round()

    await table.press("Roll to move", dice=[3])
    assert ("You needed 4 or more, so you stay" in table.card, table.destinations) == (True, [])
    await table.come_round()
    await table.press("Roll to move", dice=[4])

    assert table.destinations == ["↻ Portal of Power", "↺ Warlock's Cave"]


async def test_the_tavern_ferries_or_teleports_on_the_next_move(table):
    await table.start("warrior", "minstrel")
    for die in (6, 5):
        await table.go("Tavern")
        await table.press("Roll for the Tavern", "End turn", dice=[die])

    await table.press("Ferry to the Temple")
    assert "goes to the Temple" in table.card
    await table.press("End turn")
    await table.choose("Village")

    assert "teleports to the Village" in table.card


async def test_with_counters_on_the_table_a_healer_is_told_of_but_not_pressed(table):
    await table.start()
    await table.press("We keep our counters", on=await table.press("Table"))

    await table.go("Castle")

    assert "You may heal, at 1 gold a life" in table.card
    assert not [label for row in table.rows for label in row if "Heal" in label]
