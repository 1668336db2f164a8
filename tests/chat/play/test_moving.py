"""From the Sentinel's bridge to the Crown, and the corner boards."""

from tests.chat.club import BASE

HIDING = ("The Frostmarch", "The Blood Moon")
PLAIN = ["no-alternative-endings"]


async def test_dark_fate_changes_the_destinations(table, club):
    await table.start()
    await table.press("Roll to move", dice=[2])

    asked = await table.press("Dark", by=club.bo)
    await table.press("Do it anyway", by=club.bo, on=asked, dice=[6])

    assert table.destinations == ["↻ Village", "↺ City (Bo)"]


async def test_the_sentinel_is_fought_for_the_rest_of_the_roll(table):
    await table.start("troll", "thief")
    await table.stand_at("Graveyard")
    await table.press("Roll to move", dice=[5])
    assert table.destinations == ["↻ Fields", "↺ Plains", "Sentinel, then Runes", "Sentinel, then Black Knight"]
    await table.press("then Runes", "More…", "Roll a die")

    await table.press("Fight the Sentinel", "End turn", dice=[6, 1])

    assert "to the Runes by the Cursed Glade.\nCreatures fought here get +2." in table.card


async def test_an_axe_builds_a_raft_to_the_space_opposite(table):
    await table.start("elf", "thief")
    await table.gain("Axe")

    await table.choose("Castle")

    assert "Ann crosses by Raft to the Castle" in table.card


async def test_the_portal_and_then_a_retreat(table):
    await table.start("troll", "thief")
    await table.stand_at("Castle")
    await table.press("Roll to move", "Portal, to the Plain of Peril", "By Strength 6", "Go through", dice=[2, 3, 3])
    await table.come_round()
    assert table.destinations == ["Mines", "Crypt", "Portal of Power"]
    await table.press("Crypt", "Roll for the Crypt", dice=[1, 2, 3])
    await table.come_round()
    await table.press("Death", "Dice with Death", "Lose a life", dice=[1, 1, 6, 6])
    await table.come_round()
    assert "Dice with Death" in table.labels

    await table.press("Retreat: Crypt")

    assert "you ignore this space" in table.card
    await table.come_round()
    assert table.destinations == ["Retreat: Plain of Peril"]


async def test_the_werewolf_and_the_fiends_wait_for_the_next_turn(table):
    await table.start()
    await table.go("Werewolf Den")
    await table.press("Face the Werewolf", "End turn", dice=[5, 6, 1, 1, 1])
    await table.go("Pits")
    await table.press("Face the Fiends", "Accept", "Fight a Fiend (3 left)", "Go on", dice=[3, 6, 1])

    await table.press("End turn")
    assert "the same creature as last time. Its Strength is still 11" in table.card
    await table.press("End turn")

    assert "Fight a Fiend (2 left)" in table.labels
    assert table.destinations == ["Retreat: Vampire's Tower"]


async def test_the_highland_is_entered_by_choice_and_left_by_walking_back(table):
    await table.start("troll", "thief", boxes=("The Highland",), cards=["frozen-bridge"])
    await table.press("Roll to move", dice=[3])
    await table.press("Into the Highland: Cliff #3")
    await table.come_round()
    await table.press("Roll to move", dice=[5])
    assert table.destinations == ["Cliff #8", "Out to the Woods", "Out to the Chapel"]

    await table.press("Out to the Chapel")

    assert "🎲 5 → the Chapel" in table.card


async def test_the_city_is_entered_and_only_those_at_one_stop_are_together(table):
    await table.start("thief", "assassin", boxes=("The City",), cards=["city-day"])
    await table.press("Roll to move", "Into the City board", dice=[3])
    await table.choose("Town Square")
    await table.press("End turn")

    await table.go("Jail", "City")
    assert "Attack Ann" not in table.labels
    await table.go("Town Square", "City")

    assert "Attack Ann" in table.labels


async def test_the_limits_on_teleporting_are_said_for_a_teleport_and_no_other_move(table):
    await table.start(boxes=(*HIDING, "The Highland"), rules=["no-inner-teleport"])
    await table.gain("Arnkell")
    limits = (
        "clockwise or anticlockwise",
        "into the Inner Region ends on the Portal",
        "that the ending needs",
        "cursed Follower",
    )

    await table.press("Other move…")
    assert [limit for limit in limits if limit in table.card] == []
    await table.press("Teleport…")

    assert [limit for limit in limits if limit not in table.card] == []


async def test_the_crown_turns_the_ending_over_after_the_same_confirmation(table, club):
    await table.start(boxes=HIDING, hidden_order=["horrible-black-void", "ice-queen"])
    for _ in ("Ann", "Bo"):
        await table.stand_at("Valley of Fire")
        asked = await table.press("Crown of Command")
        assert (asked.private, "Ice Queen" in club.log) == (True, False)
        await table.press("Confirm", on=asked)

    assert "Round 1 · Bo" in table.card
    assert "Ann is out" in club.log
    assert "Follow the card, Ice Queen" in table.card
    assert "Cast the Command Spell" not in table.labels


async def test_an_arrival_at_the_crown_is_undone(table, club):
    await table.start(rules=PLAIN)
    await table.stand_at("Valley of Fire")
    await table.press("Confirm", on=await table.press("Crown of Command"))
    assert "If you roll 4 to 6, everyone else loses a life" in table.card

    await club.confirm(club.ann, "forever undo")

    assert "At the Valley of Fire" in table.card
    assert "Crown of Command" in table.destinations


async def test_a_second_character_on_the_crown_must_be_encountered(table):
    await table.start(boxes=(BASE,), rules=PLAIN)
    await table.press("Confirm", on=await table.go("Crown of Command"))
    await table.press("End turn")

    await table.go("Crown of Command")
    await table.press("End turn")

    assert "Also here: Bo. You must encounter them." in table.card
    assert table.rows[0] == ["Attack Bo"]


async def test_in_the_deep_realms_a_player_presses_on_to_the_boss(table):
    boxes, cards = ("The City", "The Dungeon", "The Deep Realms"), ["city-day", "dark-lord", "deep-realms"]
    await table.start("troll", "thief", boxes=boxes, cards=cards)
    await table.stand_at("Rat Queen's Lair", "Deep Realms")
    assert "Roll to move" in table.labels

    await table.press("Press on: Rat Queen's Lair", "Fight the Rat Queen", dice=[6, 1])

    assert "Not counted: +1 for each Object in the Nest" in table.card
    assert "Name one card of the loot…" in table.labels
