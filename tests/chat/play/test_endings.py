"""Every ending that the bot follows is played to its end, and any other has the general presses."""

from tests.chat.club import controls_of
from tests.chat.play.games import sheet_of


async def crowned(table, ending, *rivals):
    """Ann, the Troll, has turned this ending over. Bo is the Thief."""
    await table.start("troll", "thief", *rivals, boxes="all", hidden_order=[ending])
    await table.press("Confirm", on=await table.go("Crown of Command"))
    assert len(controls_of(table.club.live)) <= 10, table.rows


async def ann_wins(table):
    await table.press("Confirm", on=await table.choose("Ann", on=await table.press("Finish the game…")))
    assert "Ann wins!" in table.club.log


async def test_under_crown_and_sceptre_the_spell_always_hits_and_healing_asks_first(table, club):
    await crowned(table, "crown-and-sceptre")
    await table.press("Cast the Command Spell", "End turn", dice=[1])
    await table.go("Chapel")
    assert "With this game's ending, nobody regains a life" in table.card
    assert "nobody regains a life" in await table.choose("1 life · 1 gold")
    await table.press("End turn")
    club.load_dice(2)
    typed = await club.say(club.ann, "talisman roll", special="Command Spell")
    assert "cannot miss under this ending. The Spell works" in typed
    await table.come_round()
    assert "Lives 2 of 4" in await sheet_of(club, club.bo)
    await table.press("Cast the Command Spell", dice=[3])
    await table.come_round()

    await table.press("Cast the Command Spell", "Take their lives", "Bo has died", dice=[1])

    await ann_wins(table)


async def test_the_eternal_crown_kills_the_weakest(table, club):
    await crowned(table, "the-eternal-crown", "warrior")
    await table.press("Roll for the Eternal Crown", "Accept", "Bo has died", dice=[6])
    assert "Lives 5 of 5" in await sheet_of(club, club.cy)
    await table.come_round()

    await table.press("Roll for the Eternal Crown", "Accept", "Cy has died", dice=[6])

    await ann_wins(table)


async def test_the_hand_of_doom_kills_the_one_who_is_picked_and_then_the_rest(table, club):
    await crowned(table, "hand-of-doom", "warrior")
    await table.press("Roll for the Hand of Doom", "Accept", "Cy", dice=[4])
    assert table.player is club.cy
    await table.press("Cy has died")
    await table.come_round()

    await table.press("Roll for the Hand of Doom", "Accept", "Bo has died", dice=[6])
    await table.press("End turn")

    assert ("That looks like a win" in table.card, "must roll" in table.card) == (True, False)
    assert (table.labels[0], "Roll for the Hand of Doom" in table.labels) == ("Finish the game…", False)
    await ann_wins(table)


async def test_when_everyone_is_out_there_are_no_turns_to_track(table):
    await crowned(table, "hand-of-doom")

    await table.press("Roll for the Hand of Doom", "Accept", "Ann has died", "Bo has died", dice=[1])

    assert "Everyone is out." in table.card
    assert "Track turns" not in table.labels
    asked = await table.press("Finish the game…", by=table.club.ann)
    assert "no winner" in await table.press("Nobody won", on=asked, by=table.club.ann)


async def test_the_eagle_king_has_four_lives(table):
    await crowned(table, "eagle-king")
    await table.gain("+1 Strength", "+1 Strength")

    for _ in range(4):
        await table.press("Fight by Strength", dice=[6, 1])
        assert len(controls_of(table.club.live)) <= 10, table.rows
    await table.press("Go on")

    assert "the Eagle King has 0 lives left" in table.card
    assert "That looks like a win" in table.card
    assert (table.labels[0], "Fight by Strength" in table.labels) == ("Finish the game…", False)
    await ann_wins(table)


async def test_any_other_ending_has_a_fight_a_roll_and_a_life_from_everyone(table, club):
    await crowned(table, "ice-queen")
    assert {"Fight…", "Roll a die"} <= set(table.labels)

    await table.press(*["Take a life from everyone else"] * 4, "Bo has died")

    assert "You are the last one left, but must still complete the ending." in table.card
    assert "🏆" not in table.card
    await ann_wins(table)


async def test_when_the_omens_run_out_the_card_offers_to_finish(table):
    await table.start(boxes=("The Harbinger",), cards=["doom-bringer"])

    while "Finish the game…" not in table.labels:
        await table.press("More…", "Next Omen")

    assert "The Omens have run out, so everybody loses." in table.card
    assert table.labels[0] == "Finish the game…"
    assert "by the rules nobody won" in await table.press("Finish the game…")


async def test_a_spell_that_cannot_miss_has_one_way_on_and_no_fate(table):
    await crowned(table, "crown-and-sceptre")

    await table.press("Cast the Command Spell", dice=[6])

    assert [label for label in table.labels if "Take" in label or "Fate" in label] == ["Take their lives"]


async def test_the_eternal_crown_is_rolled_for_only_alone(table):
    await crowned(table, "the-eternal-crown", "warrior")
    await table.press("End turn")

    await table.go("Crown of Command")

    assert ("no other character is on this space" in table.card, "must roll" in table.card) == (True, False)
    assert "Roll for the Eternal Crown" not in table.labels


async def test_whoever_the_eagle_king_throws_back_meets_nothing_on_the_crags(table, club):
    await crowned(table, "eagle-king")

    await table.press("Fight by Craft", "Lose a life", dice=[1, 6])

    assert "the Crags" in table.card
    assert "Roll for the Crags" not in table.labels
    await table.press("End turn")
    assert table.player is club.bo


async def test_a_typed_crowns_confirm_does_nothing_once_the_figure_has_moved(table, club):
    await table.start("troll", "thief", boxes="all", hidden_order=["ice-queen"])
    await table.stand_at("Valley of Fire")
    old = await club.say(club.ann, "forever crown")
    await table.go("Village")

    assert "has moved on" in await club.press(club.ann, "Confirm", old)
    assert "Ice Queen" not in table.card
    await club.press(club.ann, "Confirm", await club.say(club.ann, "forever crown"))
    assert "turns over Ice Queen" in club.log


async def test_undo_names_the_press_and_not_the_roll_that_it_closed(table, club):
    await crowned(table, "crown-of-flame")

    await table.press("Roll a die", "Take a life from everyone else", "Undo", dice=[3])

    assert "Ann takes back the change to a sheet" in table.card
