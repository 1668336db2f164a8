"""The card says why something cannot be done, and who decides."""


async def test_a_toad_is_told_why_what_it_drew_stays_on_the_space(table):
    await table.start()
    await table.go("City")
    await table.press("Roll for the Enchantress", "Accept", dice=[1])
    await table.go("Hills by the Sentinel")

    await table.draw("Axe")

    assert "A Toad carries nothing." in table.card


async def test_the_way_out_of_the_treasure_chamber_is_not_shown_as_a_free_choice(table):
    await table.start(boxes=("The Dungeon",), cards=["dark-lord"])
    await table.go("Treasure Chamber #29", "Dungeon")

    await table.press("Fight by Craft", "Lose a life", dice=[1, 6])

    assert "Where does Ann go?" in table.card
    assert "the board says where you come out" in table.card


async def test_the_mountain_pass_is_rolled_for_before_the_next_move_with_its_rule_beside_the_die(table):
    await table.start(boxes=("The Highland",), cards=["frozen-bridge"])
    await table.go("Mountain Pass #14", "Highland")
    assert "Roll for the Pass" not in table.labels
    await table.come_round()

    await table.press("Roll for the Pass", dice=[4])
    assert "4–5 move as usual" in table.card
    assert "Roll for the Pass" not in table.labels
    await table.press("Roll to move", dice=[2])

    assert "Hills #16" in table.destinations
