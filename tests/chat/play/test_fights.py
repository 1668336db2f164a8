"""Fights that know the sheet, and their outcomes, as the players see them."""

import pytest

from tests.chat.club import labels_of, text_of
from tests.chat.play.games import exported_log, playing_as, sheet_of

EITHER_WAY = pytest.mark.parametrize("tracking", [False, True], ids=["untracked", "tracked"])


async def chosen_fight(club, foe, *dice):
    """Starts a fight for Ann with no typing, from the turn card or else from the board's Dice button."""
    club.load_dice(*dice)
    if "Dice…" in labels_of(club.live):
        await club.choose(club.ann, foe, on=await club.press(club.ann, "Dice…"))
        return club.live
    if "Fight…" not in labels_of(club.live):
        await club.press(club.ann, "More…")
    await club.press(club.ann, "Fight…")
    await club.choose(club.ann, foe)
    return club.live


async def attack(club, *dice):
    club.load_dice(*dice)
    duel = await club.say(club.ann, "talisman fight", opponent=club.bo)
    if "Do it anyway" in labels_of(duel.message):  # With turns tracked, they are on different spaces.
        await club.press(club.ann, "Do it anyway", duel)
    assert f"{club.bo.mention}, you are attacked" in club.live.content


@EITHER_WAY
async def test_a_chosen_foe_is_fought_with_the_sheet_and_its_trophy_cashed_in(club, tracking):
    await playing_as(club, "warrior", "thief", tracking=tracking)
    await club.list_things(club.ann, "sword and axe, Lucky Charm")

    fight = await chosen_fight(club, "Strength 7", 2, 5, 3)

    assert "Ann: Strength 4 + Sword 1 + Axe 1 + 🎲 2 or 🎲 5 = 11" in text_of(fight)
    assert "Strength 7 + 🎲 3 = 10\nNot counted: Lucky Charm" in text_of(fight)
    await club.press(club.ann, "Keep the trophy", fight)
    assert "1 point of Strength. Each point costs trophies worth 7.\nSpend 7." in await club.say(
        club.ann, "talisman trophies"
    )
    cashed = await club.press(club.ann, "Trophies → 1 Strength (7)", await sheet_of(club, club.ann))
    assert "Strength 5" in cashed
    assert "Trophies" not in cashed


@EITHER_WAY
async def test_a_loss_offers_the_armour_and_the_last_life_leads_to_the_death(club, tracking):
    await playing_as(club, "thief", "troll", tracking=tracking, heirs=("priest",))
    sheet = await club.list_things(club.ann, "Helmet, Shield")
    for _ in range(3):
        await club.press(club.ann, "❤️ −", sheet)
    fight = await chosen_fight(club, "Strength 9", 1, 6, 4)

    assert "🎲 4, so the armour fails" in await club.press(club.ann, "Roll for Armour (5+)", fight)
    await club.press(club.ann, "Lose a life", fight)
    await club.press(club.ann, "Ann has died", club.channel.last_message)

    assert "Ann · Priest" in await sheet_of(club, club.ann)


async def test_a_typed_foe_and_a_given_total(club):
    await playing_as(club, "thief", "troll")
    await club.list_things(club.ann, "Sword")
    for options, shown in (
        ({"theirs": "wolf"}, "Strength 3 + Sword 1 + 🎲 3 = 7\nThe Wolf: Strength 2 + 🎲 3 = 5"),
        ({"theirs": "dragon 7"}, "The Dragon: Strength 7 + 🎲 3 = 10"),
        ({"theirs": "4-1"}, "The creature: Strength 3 + 🎲 3 = 6"),
        ({"theirs": "Ghost"}, "Ann: Craft 3 + 🎲 3 = 6\nThe Ghost: Craft 4"),
        ({"theirs": "4", "mine": 2}, "Ann: Strength 2 + 🎲 3 = 5"),
    ):
        club.load_dice(3, 3)

        assert shown in await club.say(club.ann, "talisman fight", **options)


async def test_an_ability_that_is_a_choice_is_recalled_and_the_fight_corrected_without_rolling_again(club):
    await playing_as(club, "assassin", "troll")
    club.load_dice(2, 6)
    fight = await club.say(club.ann, "talisman fight", theirs="5")
    assert ("you may assassinate" in fight, "🎲" in fight) == (True, False)
    await club.press(club.ann, "Roll the dice", fight)
    assert "Only Ann or the host" in await club.choose(club.bo, "The foe: +3")

    assert "Strength 5 + no die = 5" in await club.choose(club.ann, "The foe: one die fewer")
    corrected = await club.choose(club.ann, "Ann: +1")

    assert "Strength 3 + 🎲 2 + corrected 1 = 6" in corrected
    assert "Win for Ann" in corrected


@EITHER_WAY
async def test_the_winner_takes_a_life_an_object_or_a_gold(club, tracking):
    await playing_as(club, "troll", "thief", tracking=tracking)
    await club.list_things(club.bo, "Axe, Guide")
    for take, spoils, left in (
        (club.press, "Take a life", "Lives 3 of 4"),
        (club.press, "Take 1 gold", "Gold 0"),
        (club.choose, "Axe", "(0 of 4)"),
    ):
        await attack(club, 6, 1)

        await take(club.ann, spoils)

        assert left in await sheet_of(club, club.bo)


async def test_the_losers_save_survives_the_winners_next_roll(club):
    await playing_as(club, "troll", "thief")
    await club.list_things(club.bo, "Helmet")
    await attack(club, 6, 1, 2, 3, 6)
    await club.press(club.ann, "Take a life")

    await club.say(club.ann, "talisman roll")

    duel, _ = (await club.press(club.bo, "Open rolls…")).messages
    failed = await club.press(club.bo, "Roll for Armour (6+)", duel)
    assert "the armour fails" in failed
    assert "the armour holds" in await club.press(club.bo, "Light Fate", failed)
    assert "Lives 4 of 4" in await sheet_of(club, club.bo)


async def test_a_fight_with_someone_outside_the_game_reads_the_sheet_and_changes_nothing(club):
    await playing_as(club, "thief", "troll")
    await club.list_things(club.ann, "Sword")
    assert "don't know Zed's Strength" in await club.say(club.ann, "talisman fight", opponent=club.stranger)
    club.load_dice(1, 3, 6)

    fight = await club.say(club.ann, "talisman fight", opponent=club.stranger, theirs="4")
    rerolled = await club.press(club.ann, "Light Fate", fight)

    assert "Ann: Strength 3 + Sword 1 + 🎲 1 = 5" in rerolled
    assert "The scores are now 10 to 7: a win" in rerolled
    assert "Fate 2 of 2" in await sheet_of(club, club.ann)


async def test_a_typed_roll_leaves_the_roll_to_move_open(club):
    await playing_as(club, "thief", "troll", tracking=True)
    club.load_dice(2, 5, 3)
    await club.press(club.ann, "Roll to move")
    card = club.live

    assert "Ann rolls 🎲 5" in await club.say(club.ann, "talisman roll")
    assert "the 2 becomes a 3" in await club.press(club.ann, "Light Fate", card)


async def test_the_werewolfs_odds_are_given_only_where_they_hold(club):
    await playing_as(club, "warrior", "thief")

    assert "The chances were" not in await club.say(club.ann, "talisman roll", special="Werewolf's Den")
    assert "The chances were" in await club.say(club.bo, "talisman roll", special="Werewolf's Den")
    assert "The Werewolf has Strength" in await club.say(club.stranger, "talisman roll", special="Werewolf's Den")


async def test_the_command_spell_takes_lives_but_not_for_a_toad_or_the_amulets_holder(club):
    await playing_as(club, "warrior", "thief", "assassin")
    await club.list_things(club.bo, "Amulet")
    await club.choose(club.cy, "Become a Toad", on=await sheet_of(club, club.cy))
    club.load_dice(4)

    assert "who has the Amulet cannot cast any Command Spell" in await club.say(
        club.bo, "talisman roll", special="Command Spell"
    )
    assert "A Toad casts no Command Spell" in await club.say(club.cy, "talisman roll", special="Command Spell")
    await club.press(club.ann, "Take their lives", await club.say(club.ann, "talisman roll", special="Command Spell"))
    assert "Lives 3 of 4" in await sheet_of(club, club.bo)


async def test_the_odds_know_the_sheet(club):
    assert "give your total in the “mine” option" in await club.say(club.ann, "talisman odds", theirs=5)
    await playing_as(club, "warrior", "thief")
    await club.list_things(club.ann, "Sword")

    odds = await club.say(club.ann, "talisman odds", theirs=5)

    assert "Your 5 against a creature's 5\nStrength 4, Sword 1. The highest of 2 dice counts." in odds
    assert "125, 36 and 55 ways in 216" in odds


async def test_the_finish_sums_the_game_up_and_the_export_has_every_roll(club):
    await playing_as(club, "thief", "troll", tracking=True, heirs=("priest",))
    await club.press(club.ann, "Keep the trophy", await chosen_fight(club, "Strength 2", 6, 1))
    await club.press(club.ann, "End turn")
    club.load_dice(1, 2, 3)
    await club.say(club.bo, "talisman roll", dice=2)
    await club.say(club.bo, "forever died")
    await club.say(club.ann, "talisman roll")

    await club.finish("Ann")

    assert "2 rounds, 3 turns." in club.board
    assert "Ann: 1 fight won, 0 deaths and 2 dice averaging 4.50." in club.board
    assert "Bo: 0 fights won, 1 death and 2 dice averaging 1.50.\nA fair die averages 3.50." in club.board
    log = await exported_log(club)
    assert "**Ann** beats the creature, 9 (🎲 6) to 3 (🎲 1)." in log
    assert [log.count(roll) for roll in ("**Bo** rolls 🎲 1 + 🎲 2", "**Ann** rolls 🎲 3")] == [1, 1]
    assert log.index("**Ann** rolls 🎲 3") < log.index("**Ann** wins!")
