"""Rolls, fights and bribes."""

import sqlite3
from contextlib import closing

import pytest

from bot.render.actions.play import TakeBack
from tests.chat.club import Answer, labels_of, text_of
from tests.chat.play.games import playing_with_a_guest

HANDS = ("troll", "elf", "wizard", "monk", "thief", "druid")


async def test_outside_a_game_a_roll_is_public_nothing_is_stored_and_its_roller_rerolls_once(club):
    club.load_dice(2, 3, 6)
    before = stored(club)
    roll = await club.say(club.ann, "talisman roll", dice=2)
    assert ("Ann rolls 🎲 2 + 🎲 3 = 5" in roll, roll.private) == (True, False)
    assert "only the person who rolled" in await club.press(club.bo, "Light Fate: die 1", roll)
    assert stored(club) == before
    await club.restart()

    await club.press(club.ann, "Light Fate: die 1", roll)

    assert "Ann spends ☀️ light fate: the 2 becomes a 6.\nThat makes 9." in club.log
    assert labels_of(club.channel.last_message) == []
    assert "has been rerolled once already" in await club.press_late(club.ann, roll.message, "Light Fate: die 2")


def stored(club):
    with closing(sqlite3.connect(club.database)) as database:
        return list(database.iterdump())


@pytest.mark.parametrize(
    ("command", "options", "dice", "first", "then"),
    [
        ("fight", {"mine": 3, "theirs": "4"}, (1, 3, 5), "Loss", "The scores are now 8 to 7: a win"),
        ("fight", {"mine": 3, "theirs": "4"}, (6, 3, 4), "Win", "The scores are now 7 to 7: a stand-off"),
        ("roll", {"special": "Command Spell"}, (3, 4), "No effect", "The Spell works"),
        ("bribe", {"gold": 2}, (3, 2), "The bribe fails", "changes sides"),
    ],
)
async def test_outside_a_game_a_reroll_is_judged_again(club, command, options, dice, first, then):
    club.load_dice(*dice)
    made = await club.say(club.ann, f"talisman {command}", **options)
    assert (first in made, then in made) == (True, False)

    assert then in await club.press(club.ann, "Light Fate", made)


async def test_a_reroll_against_someone_outside_the_game_still_follows_the_sheets_cards(club):
    await club.playing_with_every_board(characters=HANDS)
    await club.list_things(club.ann, "Flail of Blood")
    club.load_dice(1, 5, 1, 5)
    fight = await club.say(club.ann, "talisman fight", opponent=club.stranger, theirs="4")
    assert "Win for Ann" in fight

    assert "The scores are now 16 to 5: a loss" in await club.press(club.ann, "Light Fate: die 1", fight)  # On doubles.


async def test_in_a_game_each_die_is_rerolled_once_by_the_right_fate(club):
    await club.playing(2, characters=HANDS)
    club.load_dice(2, 3, 6, 1)
    await club.say(club.ann, "talisman roll", dice=2)
    board = club.live
    assert "Ann rolls 🎲 2 + 🎲 3 = 5" in club.board
    assert "only your own dice" in await club.press(club.bo, "Light Fate: die 1")

    await club.press(club.ann, "Light Fate: die 1")
    await club.press(club.bo, "Do it anyway", await club.press(club.bo, "Dark Fate: die 2"))

    assert "Ann rolls 🎲 6 + 🎲 1 = 7" in club.board
    assert "Bo spends 🌑 dark fate: the 3 becomes a 1" in club.board
    assert (club.live.id, [label for label in labels_of(club.live) if "Fate" in label]) == (board.id, [])


async def test_with_no_turn_card_a_result_stands_at_that_players_next_roll_and_stays_in_the_log(club):
    await club.playing(2, characters=HANDS)
    club.load_dice(1, 2, 3, 4)
    first = await club.say(club.ann, "talisman roll")
    await club.say(club.bo, "talisman roll")
    await club.say(club.ann, "talisman roll")
    assert "Bo rolls 🎲 2.\nAnn rolls 🎲 3" in club.board
    assert (club.log.count("Ann rolls 🎲 1"), club.channel.last_message.id) == (1, club.live.id)

    await club.press(club.ann, "Light Fate", first)
    bos, _ = (await club.press(club.bo, "Open rolls…")).messages
    await club.press(club.bo, "Light Fate", bos)

    assert "Bo's light fate rerolled a 2" in club.board
    assert "Ann spends" not in club.log


async def test_with_no_turn_card_a_typed_fight_is_taken_back_like_any_press(club):
    await club.playing(2, characters=HANDS)
    club.load_dice(1, 6)
    await club.say(club.ann, "talisman fight", theirs="9")
    await club.press(club.ann, "Lose a life")

    await club.press(club.ann, TakeBack)

    assert "Lose a life" in labels_of(club.live)
    assert ("loses to" in club.log, "lives 6 → 5" in club.log) == (False, False)


async def test_a_rivals_typed_roll_is_on_the_turn_card_and_leaves_its_buttons_and_its_undo(table, club):
    await table.start()
    await table.press("Roll to move", dice=[2])
    card, onward = club.live, table.destinations[0]
    club.load_dice(5, 6)

    roll = await club.say(club.bo, "talisman roll")
    await club.press(club.bo, "Light Fate", roll)
    assert ("Bo rolls 🎲 6" in table.card, table.player, club.live.id) == (True, club.ann, card.id)
    await club.press_late(club.ann, card, onward)
    assert "🎲 2 →" in table.card
    for _ in range(4):
        await club.press(club.ann, TakeBack)

    assert "Roll to move" in table.labels


async def test_a_correction_that_hands_a_duel_to_the_other_player_is_answered(table, club):
    await table.start("troll", "thief")
    await table.go("City")
    await table.press("Attack Bo", "Correct…", dice=[6, 1])

    answer = await table.choose("Make it a loss for Ann")

    assert answer.result.acknowledged
    assert ("Win for Bo" in table.card, table.player) == (True, club.bo)


async def test_dice_work_in_a_dm(club):
    club.load_dice(4)

    assert "Bo rolls 🎲 4" in Answer(await club.bo.user.slash("talisman roll"))


@pytest.mark.parametrize(
    ("rules", "result"), [([], "4 to 6. No effect"), (["stronger-command-spell"], "3 to 6. The Spell works")]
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

    asked = await club.say(club.bo, "talisman roll", special="Werewolf's Den")
    fight = await club.press(club.bo, "Roll the dice", asked)  # He has Spells.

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

        assert result in club.board
        assert f"Ann: Strength 6 + 🎲 {die}" in fight
        assert "The creatures: Strength 3 + 4 + 🎲 1 = 8" in fight
        assert result in fight
        assert labels_of(fight.message) == [*outcome, "Light Fate", "Dark Fate"]  # Never for a creature's die.


async def test_between_players_the_attacker_spends_fate_first(club):
    await club.playing(2, characters=HANDS)
    club.load_dice(5, 1, 4)
    fight = await club.say(club.ann, "talisman fight", opponent=club.bo, psychic=True, mine=2)
    await club.press(club.ann, "Do it anyway", fight)
    await club.press(club.bo, "Roll the dice")  # He has Spells, so is asked first.
    fight = club.live
    assert "Ann is ahead" in text_of(fight)
    assert labels_of(fight)[:2] == ["Keep my roll", "Light Fate: Ann's die"]
    assert "Only Ann or the host" in await club.press(club.bo, "Keep my roll")

    await club.press(club.ann, "Keep my roll")

    assert "Light Fate: Ann's die" not in labels_of(club.live)
    await club.press(club.bo, "Light Fate: Bo's die")
    assert "Win for Bo" in club.board


async def test_a_lost_battle_goes_on_to_the_armor_rating_but_psychic_combat_never(club):
    await club.playing(2, rules=["armor-rating"], characters=HANDS)
    await club.list_things(club.ann, "Helmet, Shield")
    club.load_dice(1, 6, 2, 1, 6)
    fight = await club.say(club.ann, "talisman fight", theirs="9")
    assert "Only Ann or the host" in await club.press(club.bo, "Roll Armor Rating")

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
    assert "costs 3 gold, and you have 0" in await club.say(club.bo, "talisman bribe", gold=3)


async def test_a_game_without_the_house_rule_has_no_bribes(club):
    assert not (await club.say(club.ann, "talisman bribe", gold=1)).private
    await club.playing(2)

    assert "not in force in this game" in await club.say(club.ann, "talisman bribe", gold=1)


async def test_a_member_rolls_and_fights_for_their_guest(club):
    await playing_with_a_guest(club, "troll", "wizard", "thief")

    assert "Gran rolls" in await club.say(club.bo, "talisman roll", guest="gran")
    assert "only for yourself, or for a guest" in await club.say(club.ann, "talisman roll", guest="gran")
    assert "use light fate" in await club.press(club.bo, "Dark Fate", await club.say(club.bo, "talisman roll"))
    own, guests = [await club.say(club.bo, "talisman roll", **whose) for whose in ({}, {"guest": "Gran"})]
    assert "Bo spends ☀️ light" in await club.press(club.bo, "Light Fate", own)
    assert "Gran spends ☀️ light" in await club.press(club.bo, "Light Fate", guests)
    assert "Gran: Strength" in await club.say(club.bo, "talisman fight", against_guest="Gran")


async def test_a_roll_goes_with_its_seat(club):
    await club.playing(2)
    await club.say(club.bo, "talisman roll")

    await club.confirm(club.bo, "forever seat give", to=club.cy)

    assert "Only its players and host" in await club.press(club.bo, "Light Fate")
    assert "Cy spends ☀️ light" in await club.press(club.cy, "Light Fate")


async def test_a_creatures_armour_keeps_it_alive(club):
    assert "may roll for armour after a loss. A roll of 3 or less saves" in await club.say(
        club.ann, "talisman fight", theirs="3", mine=3, their_armor=3
    )
    await club.playing(2, rules=["armor-rating"], characters=HANDS)
    club.load_dice(6, 1, 2)
    await club.say(club.ann, "talisman fight", theirs="3", their_armor=3)

    assert "not killed after all" in await club.press(club.ann, "Roll Armor Rating")


async def test_options_that_do_not_go_together_are_named(club):
    assert "has its own dice" in await club.say(club.ann, "talisman roll", dice=9, special="Command Spell")
    assert "only for the Werewolf's Den" in await club.say(club.ann, "talisman roll", mine=5)
    assert "attack yourself" in await club.say(club.ann, "talisman fight", opponent=club.ann, mine=1)
    assert "no game in this channel" in await club.say(club.ann, "talisman roll", guest="Gran")
    assert club.log == ""
