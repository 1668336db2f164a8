"""Cards that cost something, need something, or act in every turn."""

import pytest

from tests.chat.play.tables import Table

HILLS = "Hills near the City"


async def start(club, character="wizard"):
    table = Table(club)
    await table.start(character, "troll", boxes="all")
    return table


@pytest.mark.parametrize(
    ("card", "price", "paid"),
    [("Mercenary", "1 gold", "gold 1 → 0"), ("Miner", "1 gold", "gold 1 → 0"), ("Familiar", "1 life", "lives 4 → 3")],
)
async def test_a_follower_with_a_price_joins_only_when_it_is_paid(club, card, price, paid):
    table = await start(club)
    await table.go(HILLS)
    await table.draw(card)
    assert paid not in table.card
    await table.press(f"Take the {card} for {price}")
    assert f"Ann takes {card}" in table.card and paid in table.card


async def test_a_follower_that_cannot_be_paid_for_gets_no_button(club):
    table = await start(club)
    await table.gain("−1 gold")
    await table.go(HILLS)
    await table.draw("Porter")
    assert "1 gold to hire" in table.card and not any("Porter" in label for label in table.labels)


async def test_a_name_that_begins_with_the_is_not_given_a_second_one(club):
    table = await start(club, "troll")
    await table.go("Ruins")
    await table.draw("The Bride, Strength 1")
    await table.press("Fight the Strength 1", dice=[6, 1])
    assert "Take The Bride for a trophy" in table.labels


@pytest.mark.parametrize("card", ["Spirit of Vengeance", "Centaur", "Oberon's Bow"])
async def test_a_card_that_is_kept_only_on_its_own_terms_is_not_taken_unasked(club, card):
    table = await start(club)
    await table.go(HILLS)
    await table.draw(card)
    assert f"Take the {card}" in table.labels


async def test_a_follower_that_is_an_enemy_until_it_is_fought_offers_the_fight_first(club):
    table = await start(club)
    await table.go(HILLS)
    await table.draw("Haunt")
    assert table.labels[:2] == ["Fight…", "Take the Haunt"]
    await table.press("Fight…")
    await table.choose("Craft 2")
    await table.press("Roll the dice", "Keep the trophy", dice=[6, 1])
    assert "a trophy of Craft 2" in table.card and not {"Fight…", "Take the Haunt"} & set(table.labels)


async def test_an_object_waits_for_a_follower_that_must_be_fought_first(club):
    table = await start(club)
    await table.go("Ruins")
    await table.draw("Haunt, Sword")
    assert "Here: Haunt, Sword." in table.card


async def test_the_harbingers_roll_is_still_due_after_an_attack_on_his_space(club):
    table = Table(club)
    await table.start("troll", "thief", boxes="all", cards=("doom-bringer",))
    await table.go(HILLS)
    await table.choose("An Event")
    await table.press("End turn")
    await table.go(HILLS)
    await table.press("Attack Ann", dice=[1, 6])
    await table.press("Take a life")
    assert "Roll for the Harbinger" in table.labels
    await table.press("End turn")
    assert "skips “Roll for the Harbinger”" in club.log


@pytest.mark.parametrize(
    ("card", "space", "asked"),
    [("Gnome", HILLS, True), ("Gnome", "Plains by the Crags", False), ("Invisibility Potion", HILLS, True)],
)
async def test_a_card_that_lets_its_holder_evade_is_offered_before_the_dice(club, card, space, asked):
    table = await start(club, "thief")
    await table.gain(card)
    await table.go(space)
    await table.choose("Strength 4")
    assert ("I can evade" in table.labels) == asked


@pytest.mark.parametrize(
    ("rival", "card", "hint"),
    [("thief", "Market Day", "a Purchase card is free"), ("gypsy", "Storm", "For the Gypsy: You may ignore any Event")],
)
async def test_a_rival_whom_a_card_reaches_is_reminded_of_their_ability(club, rival, card, hint):
    table = Table(club)
    await table.start("troll", rival, boxes="all")
    await table.go(HILLS)
    await table.draw(card)
    assert hint in club.log


async def test_a_card_for_neutral_characters_is_left_by_the_evil_wizard(club):
    table = await start(club)
    await table.go(HILLS)
    await table.draw("Scales of Balance")
    await table.press("End turn")
    assert "Hills near the City: Scales of Balance" in await table.press("Table")


@pytest.mark.parametrize(("character", "counts"), [("warrior", False), ("troll", True)])
async def test_nuadus_torc_adds_only_to_a_strength_of_five_or_more(club, character, counts):
    table = Table(club)
    await table.start(character, "thief", boxes="all")
    await table.gain("Nuadu's Torc")
    await table.go(HILLS)
    await table.choose("Strength 3", dice=[1, 1, 1])
    assert ("+ Nuadu's Torc 1" in table.card) == counts
    assert ("Nuadu's Torc (needs Strength 5)" in table.card) != counts


async def test_the_bandit_can_be_paid_off_before_any_die_is_rolled(club):
    table = await start(club, "warrior")
    await table.go(HILLS)
    await table.draw("Bandit")
    assert "Fight the Bandit (Strength 4)" in table.labels
    await table.press("Pay the Bandit 1 gold")
    assert not any("Bandit" in label for label in table.labels)
    await table.press("End turn")
    assert "Pay the Bandit" in club.log and "gold 1 → 0" in club.log and "skips" not in club.log
    assert "Bandit (Strength 4)" in await table.press("Table")


async def test_the_bandit_is_fought_at_once_by_a_character_with_no_gold(club):
    table = await start(club, "warrior")
    await table.gain("−1 gold")
    await table.go(HILLS)
    await table.draw("Bandit", dice=[6, 6, 1])
    assert "Win for Ann" in table.card


async def test_a_card_that_acts_every_turn_is_recalled_only_when_it_applies(club):
    table = await start(club)
    await table.gain("Old Man of the Sea", "Everfull Purse")
    await table.come_round()
    assert "Takes 1 Strength or Craft a turn" in table.card and "Everfull Purse" not in table.card
    await table.gain("−1 gold")
    await table.come_round()
    assert "Everfull Purse: Gives 1 gold" in table.card


async def test_the_hag_is_recalled_in_every_turn_that_she_stays(club):
    table = await start(club)
    await table.gain("Cursed by a Hag")
    await table.come_round()
    assert "until you see the Village Mystic" in table.card


async def test_with_real_counters_a_card_is_recalled_whatever_the_sheet_says(club):
    table = await start(club)
    await table.gain("Everfull Purse")
    await table.press("We keep our counters on the table", on=await table.press("Table"))
    await table.come_round()
    assert "Everfull Purse: Gives 1 gold" in table.card


@pytest.mark.parametrize(("card", "left"), [("Map", 5), ("Cursed Talisman", 10), ("Shovel", 7)])
async def test_cards_change_the_roll_in_the_mines(club, card, left):
    table = await start(club)
    await table.gain(card)
    await table.go("Mines")
    await table.press("Roll for the Mines", dice=[4, 4, 4])
    assert f"Subtracting Craft 5 leaves {left}." in table.card


async def test_the_totem_staff_raises_the_spell_limit(club):
    table = await start(club)  # The Wizard starts with two Spells, which is the limit at Craft 5.
    await table.gain("Totem Staff")
    await table.gain("+1 Spell")
    assert "✨ 3" in table.card and "too many" not in table.card


async def test_the_torchbearer_brings_day(club):
    table = await start(club)
    await table.go("Ruins")
    await table.choose("An Event")
    assert "It is Night" in table.card
    await table.draw("Torchbearer")
    assert "It is Day" in table.card


async def test_the_astrolabes_holder_is_asked_before_an_event_applies(club):
    table = await start(club)
    await table.gain("Astrolabe")
    await table.go(HILLS)
    await table.draw("Storm")
    assert "You may ignore any Event" in table.card and "will miss" not in table.card


async def test_a_rival_who_buys_nothing_from_the_menu_on_market_day_is_answered(club):
    table = await start(club)
    await table.press("End turn")
    await table.gain("+1 gold")
    await table.press("End turn")
    await table.go(HILLS)
    await table.draw("Market Day")
    await table.press("Buy nothing")
    assert "Bo may buy any of these" in table.card
    assert (await table.choose("Buy nothing")).result.acknowledged
    assert table.player is club.ann


async def test_a_blizzard_puts_the_moves_of_one_space_first(club):
    table = await start(club)
    await table.go(HILLS)
    await table.draw("Blizzard")
    await table.press("End turn")
    assert table.labels[0] in table.destinations


async def test_moving_off_the_mountain_pass_without_its_die_is_logged(club):
    table = Table(club)
    await table.start("wizard", "troll", boxes="all", cards=("frozen-bridge",))
    await table.reach("Other move…", "Correct my place…", "Highland…")
    await table.choose(next(option for option in table.options if "Mountain Pass" in option))
    await table.press("Roll to move", dice=[1])
    await table.press(table.destinations[0])
    assert "skips “Roll for the Pass”" in table.card


async def test_the_next_enemy_of_three_has_a_button_of_its_own(club):
    table = await start(club)
    await table.go("Hidden Valley")
    await table.draw("Craft 4, Strength 1, Craft 1")
    assert table.labels[0] == "Fight the Strength 1"


async def test_a_typed_fight_with_no_creature_is_refused_where_a_haunt_lies(club):
    table = await start(club)
    await table.go(HILLS)
    await table.draw("Haunt")
    assert "Put a creature's Strength or Craft" in await club.say(club.ann, "talisman fight", mine=5)
    assert "Take the Haunt" in table.labels
