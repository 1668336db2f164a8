"""Rolls, fights and bribes."""

import pytest

from tests.chat.club import Answer, labels_of, text_of
from tests.chat.play.games import playing_with_a_guest

HANDS = ("troll", "elf", "wizard", "monk", "thief", "druid")


async def test_a_roll_is_public_and_each_die_is_rerolled_once_by_the_right_fate(club):
    club.load_dice(2, 3, 6, 1)
    roll = await club.say(club.ann, "talisman roll", dice=2)
    assert "Ann rolls 🎲 2 + 🎲 3 = 5" in club.log
    assert "only your own dice" in await club.press(club.bo, "Light Fate: die 1", roll)
    assert "use light fate" in await club.press(club.ann, "Dark Fate: die 1", roll)
    await club.restart()

    await club.press(club.ann, "Light Fate: die 1", roll)
    assert "rerolled once at most" in await club.press_late(club.bo, roll.message, "Dark Fate: die 1")
    assert "may do so only once" in await club.press_late(club.ann, roll.message, "Light Fate: die 2")
    await club.press(club.bo, "Dark Fate: die 2", roll)

    assert "Ann rolls 🎲 6 + 🎲 1 = 7" in club.log
    assert "Bo spends 🌑 dark fate: the 3 becomes a 1" in club.log
    assert labels_of(club.channel.last_message) == []


async def test_a_result_stands_at_that_players_next_roll(club):
    first = await club.say(club.ann, "talisman roll")
    others = await club.say(club.bo, "talisman roll")
    await club.say(club.ann, "talisman roll")

    assert "That result stands" in await club.press_late(club.bo, first.message, "Dark Fate")
    assert "dark fate" in await club.press(club.ann, "Dark Fate", others)


async def test_dice_work_in_a_dm(club):
    club.load_dice(4)

    assert "Bo rolls 🎲 4" in Answer(await club.bo.user.slash("talisman roll"))


@pytest.mark.parametrize(
    ("rules", "result"), [([], "4 to 6. No effect"), (["stronger-command-spell"], "3 to 6. It hits")]
)
async def test_the_command_spell_follows_the_option(club, rules, result):
    await club.playing(5, rules=rules)
    club.load_dice(3)

    assert result in await club.say(club.ann, "talisman roll", special="Command Spell")


@pytest.mark.parametrize(
    ("rules", "line"), [([], "Bo: Strength 2 + 🎲 5 = 7"), (["psychic-werewolf"], "Bo: Craft 5 + 🎲 5 = 10")]
)
async def test_the_werewolf_follows_the_house_rule(club, rules, line):
    await club.playing(2, rules=rules, characters=HANDS)
    club.load_dice(3, 4, 5, 1)

    fight = await club.say(club.bo, "talisman roll", special="Werewolf's Den")

    assert line in fight
    assert "3 + 4 + 🎲 1 = 8" in fight
    assert ("Win for Bo" if rules else "Loss") in fight


async def test_a_fight_with_creatures_takes_its_total_from_the_sheet(club):
    await club.playing(2, characters=HANDS)
    for die, result, outcome in (
        (3, "Win for Ann", ["Keep the trophy"]),
        (2, "Stand-off", []),
        (1, "Loss. Ann loses 1 life", ["Lose a life"]),
    ):
        club.load_dice(die, 1)

        fight = await club.say(club.ann, "talisman fight", theirs="3+4")

        assert not fight.private
        assert f"Ann: Strength 6 + 🎲 {die}" in fight
        assert "The creatures: Strength 3 + 4 + 🎲 1 = 8" in fight
        assert result in fight
        assert labels_of(fight.message) == [*outcome, "Light Fate", "Dark Fate"]  # Never for a creature's die.


async def test_between_players_the_attacker_spends_fate_first(club):
    await club.playing(2, characters=HANDS)
    club.load_dice(6, 1, 4)
    fight = await club.say(club.ann, "talisman fight", opponent=club.bo, psychic=True, mine=2)
    await club.press(club.ann, "Do it anyway", fight)
    (fight,) = (message for message in club.channel.history() if "Psychic combat" in text_of(message))
    fight = (await club.press(club.bo, "Roll the dice", fight)).message  # He has Spells, so is asked first.
    assert "Ann is ahead" in text_of(fight)
    assert labels_of(fight) == ["Keep my roll", "Light Fate: Ann's die"]
    assert "Only Ann or the host" in await club.press(club.bo, "Keep my roll", fight)

    kept = await club.press(club.ann, "Keep my roll", fight)

    assert "Only its players and host" in await club.press(club.stranger, "Dark Fate: Ann's die", kept)
    assert "cannot come back to it" in await club.press_late(club.ann, fight, "Light Fate: Ann's die")
    assert "Win for Bo" in await club.press(club.bo, "Light Fate: Bo's die", kept)


async def test_a_lost_battle_goes_on_to_the_armor_rating_but_psychic_combat_never(club):
    await club.playing(2, rules=["armor-rating"], characters=HANDS)
    await club.list_things(club.ann, "Helmet, Shield")
    club.load_dice(1, 6, 2, 1, 6)
    fight = await club.say(club.ann, "talisman fight", theirs="9")
    assert "Only Ann or the host" in await club.press(club.bo, "Roll Armor Rating", fight)

    assert "Armor Rating 2: 🎲 2, so the armour holds" in await club.press(club.ann, "Roll Armor Rating", fight)
    assert "Armor Rating" not in await club.say(club.ann, "talisman fight", theirs="9", psychic=True)


async def test_fate_and_gold_come_off_the_sheet(club):
    await club.playing(2, rules=["bribery"], characters=HANDS)
    await club.press(club.bo, "💰 +", await club.say(club.bo, "talisman sheet"))
    assert "Animal Follower cannot be bribed" in await club.say(club.bo, "talisman bribe", gold=1, follower="mule")
    club.load_dice(3, 2, 1)

    bribe = await club.say(club.bo, "talisman bribe", gold=2, follower="Guide")
    assert "The bribe fails" in bribe
    assert "The Guide changes sides" in await club.press(club.bo, "Light Fate", bribe)

    assert "Gold 0\n☀️ Fate 2 of 3: 2 light, 0 dark" in await club.say(club.bo, "talisman sheet")
    assert "That takes 3 gold, and the sheet has 0" in await club.say(club.bo, "talisman bribe", gold=3)


async def test_a_game_without_the_house_rule_has_no_bribes(club):
    assert not (await club.say(club.ann, "talisman bribe", gold=1)).private
    await club.playing(2)

    assert "not in force in this game" in await club.say(club.ann, "talisman bribe", gold=1)


async def test_a_member_rolls_and_fights_for_their_guest(club):
    await playing_with_a_guest(club, "troll", "wizard", "thief")

    own = await club.say(club.bo, "talisman roll")
    assert "Gran rolls" in await club.say(club.bo, "talisman roll", guest="gran")
    assert "only for yourself or your guest" in await club.say(club.ann, "talisman roll", guest="gran")
    assert "Gran: Strength" in await club.say(club.bo, "talisman fight", against_guest="Gran")
    duel = await club.say(club.bo, "talisman fight", against_guest="Gran")
    asked = await club.press(club.bo, "Dark Fate: Bo's die", await club.press(club.bo, "Keep my roll", duel))
    await club.press(club.bo, "Do it anyway", asked)
    assert "Gran spends 🌑 dark" in club.log
    assert "That result stands" in await club.press_late(club.bo, own.message, "Light Fate")

    own, guests = [await club.say(club.bo, "talisman roll", **whose) for whose in ({}, {"guest": "Gran"})]
    assert "use light fate" in await club.press(club.bo, "Dark Fate", own)
    assert "Bo spends ☀️ light" in await club.press(club.bo, "Light Fate", own)
    assert "Gran spends ☀️ light" in await club.press(club.bo, "Light Fate", guests)


async def test_a_roll_goes_with_its_seat_and_stands_once_its_game_is_over(club):
    await club.playing(2)
    anns, bos = [await club.say(member, "talisman roll") for member in (club.ann, club.bo)]

    await club.confirm(club.bo, "forever seat give", to=club.cy)
    assert "Only its players and host" in await club.press(club.bo, "Light Fate", bos)
    assert "Cy spends ☀️ light" in await club.press(club.cy, "Light Fate", bos)
    await club.finish()
    await club.playing(2)
    assert "That result stands" in await club.press_late(club.ann, anns.message, "Light Fate")


async def test_a_creatures_armour_keeps_it_alive(club):
    club.load_dice(6, 1, 2)
    fight = await club.say(club.ann, "talisman fight", theirs="3", mine=3, their_armor=3)

    assert "not killed after all" in await club.press(club.ann, "Roll Armor Rating", fight)


async def test_options_that_do_not_go_together_are_named(club):
    assert "has its own dice" in await club.say(club.ann, "talisman roll", dice=9, special="Command Spell")
    assert "only at the Werewolf's Den" in await club.say(club.ann, "talisman roll", mine=5)
    assert "attack yourself" in await club.say(club.ann, "talisman fight", opponent=club.ann, mine=1)
    assert "no game in this channel" in await club.say(club.ann, "talisman roll", guest="Gran")
    assert club.log == ""
