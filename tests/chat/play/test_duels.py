"""What follows a fight between characters."""

from tests.chat.play.games import playing_with_a_guest, sheet_of


async def test_a_killer_is_offered_what_the_victim_left(table, club):
    await table.start("troll", "thief", heirs=["wizard"])
    await club.list_things(club.bo, "Axe, Talisman")
    await table.press("End turn")
    await table.gain("−1 life", "−1 life", "−1 life")
    await table.press("End turn")
    await table.go("City")
    await table.press("Attack Bo", "Keep my roll", "Keep my roll", "Take a life", "Bo has died", dice=[6, 1])
    assert "There to take: Axe, Talisman, 1 gold" in await sheet_of(club, club.ann)

    await table.press("Take it all")

    assert "Ann takes Axe, Talisman, 1 gold" in table.card
    assert "Roll for the Enchantress" not in table.labels


async def test_a_defender_who_has_kept_their_roll_cannot_come_back_to_it(table, club):
    await table.start("troll", "thief")
    await table.go("City")
    await table.press("Attack Bo", "Keep my roll", dice=[6, 1])
    assert "Light Fate: Bo's die" in table.labels

    await table.press("Keep my roll")

    assert "Light Fate: Bo's die" not in table.labels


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
