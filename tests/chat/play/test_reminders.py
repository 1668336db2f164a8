"""What people forget is recalled when it matters, and only in a game that has it."""

import pytest

from tests.chat.club import text_of


async def test_a_one_has_the_reaper_and_the_werewolf_moved_before_the_turn_passes(table, club):
    await table.start(boxes=("The Reaper", "The Blood Moon"), cards=["grim-reaper"])
    await table.press("Roll to move", dice=[1])
    assert "You rolled a 1, so move the Grim Reaper and the Werewolf" in table.card
    await table.press("↻")
    await table.choose("An Event")
    assert "It is Night" in table.card

    await table.press("End turn", dice=[4, 2])
    assert "Ann rolled a 1, and so must move the Grim Reaper 4 spaces from the Portal of Power." in table.card
    await table.press("↻")
    assert "the Werewolf 2 spaces from the Forest, or to the first character on the way" in table.card
    await table.press("Skip moving the Werewolf")

    assert "Ann skips moving the Werewolf" in club.log
    assert table.player is club.bo


async def test_from_the_end_of_a_corner_board_the_werewolf_jumps(table, club):
    await table.start(boxes=("The Blood Moon", "The Highland"), cards=["frozen-bridge"])
    places = await table.choose("The Werewolf", on=await table.press("Table"))
    await table.choose("Eyrie #29", on=await table.press("Highland", on=places))

    await table.press("Roll to move", "End turn", dice=[1])
    assert "Ann rolled a 1, and so must move the Werewolf anywhere outside the Inner Region." in table.card
    await table.choose("Temple")

    assert "Ann moves the Werewolf in one jump, to the Temple." in club.log


async def test_the_base_game_has_none_of_them(table, club):
    await table.start()
    start = len(club.channel.history()) - 1

    await table.press("Roll to move", "↻", dice=[1])
    card = table.card
    await table.press("End turn")

    said = card + text_of(*club.channel.history()[start:])
    assert [word for word in ("Reaper", "Werewolf", "Day", "Event", "Harbinger", "Being") if word in said] == []


async def test_an_event_brings_the_harbinger_and_the_city_has_shut_shops(table):
    await table.start(boxes=("The Harbinger", "The City"), cards=["doom-bringer", "city-day"])
    await table.press("Roll to move", "↻", dice=[1])
    await table.choose("An Event")
    assert "The Harbinger comes to the Fields by the Tavern" in table.card

    await table.press("End turn", "Roll to move", dice=[2])

    assert "Closed in the City: Academy" in table.card


async def test_meeting_a_character_recalls_alignment_and_abilities(table):
    await table.start("monk", "wizard", "minstrel", "thief", rules=["roleplayed-alignment"])
    for said in (
        "Your alignment is good, so you may encounter a character only if they are evil.",
        "Your alignment is evil, so you must encounter a character that you land on.",
        "💡 You may lure away the Maiden or the Princess.",
    ):
        await table.go("City")

        assert "or the space, not both." in table.card
        assert said in table.card
        await table.press("End turn")


async def test_a_missed_turn_and_a_stat_that_cannot_be_lost_bring_their_rules(table, club):
    await table.start()
    await table.gain("+1 Craft")
    assert "you must therefore lose Craft" in await table.press("💪 −", on=await table.press("Sheet"))

    await table.press("More…", "Miss a turn", "More…", "Miss a turn")
    await table.come_round()

    assert (club.log.count("Ann misses a turn"), club.log.count("do not happen in a missed turn")) == (2, 1)


async def test_the_rules_on_spells_come_with_the_first_cast_that_they_touch(table, club):
    await table.start("wizard", "prophetess", boxes="all")
    club.randomness.spells = ("feral-hunger", "hex", "nullify")
    await table.press("More…", "Deal Spells here")

    await table.press("Cast Feral Hunger", on=await table.press("My Spells"))
    assert ("both dice into sixes" in table.card, "current player acts first" in club.log) == (True, False)
    await table.press("Cast Nullify", by=club.bo, on=await table.press("My Spells", by=club.bo))

    assert "The current player acts first" in table.card


async def test_a_lost_follower_recalls_the_valkyrie_once(table, club):
    await table.start("warrior", "valkyrie", boxes=("The Highland",))
    await club.list_things(club.ann, "Guide, Maiden")

    await table.reach("Gain or lose…")
    await table.choose("Discard Guide")
    await table.choose("Discard Maiden")

    assert club.log.count("only if the effect that removes it says “killed”") == 1


async def test_a_card_given_to_a_toad_brings_its_rule(table, club):
    await table.start()
    await table.gain("Sword")
    await table.choose("Become a Toad", by=club.bo, on=await table.press("Sheet", by=club.bo))

    sword = await table.choose("Sword", on=await table.press("Cards…", on=await table.press("Sheet")))
    await table.choose("Bo", on=sword)

    assert "A card given to a Toad" in table.card


async def test_total_law_is_recalled_on_entering_the_city(table):
    await table.start(boxes=("The City", "The Blood Moon"), cards=["city-day", "city-night"])
    assert "Total Law" not in table.card

    await table.go("Town Square", "City")

    assert "Total Law: you may not evade the City Watch" in table.card


async def test_lycanthropes_are_recalled_in_a_battle_royale_on_the_crown(table):
    await table.start("troll", "thief", boxes="all", hidden_order=["battle-royale"])
    await table.press("Confirm", on=await table.go("Crown of Command"))
    await table.press("End turn")
    await table.go("Crown of Command")
    assert "Lycanthrope" not in table.card

    await table.press("Attack Ann")

    assert "Lycanthrope cards do nothing in a fight on the Crown" in table.card


@pytest.mark.parametrize(
    ("character", "enemy", "dice", "recalled"),
    [
        ("ghoul", "Wolf", [6, 1], True),
        ("ghoul", "Wolf", [1, 6], False),
        ("ghoul", "Wraith", [6, 1], False),
        ("priest", "Spectre", [], True),
        ("priest", "Wolf", [], False),
    ],
)
async def test_an_ability_is_recalled_only_in_a_fight_that_it_can_change(table, character, enemy, dice, recalled):
    await table.start(character, "thief")
    await table.go("Fields by the Tavern")

    await table.draw(enemy, dice=dice)

    assert ("💡" in table.card) is recalled


async def test_drawing_a_spell_is_recalled_only_without_one(table):
    await table.start("prophetess", "thief")
    assert "If you hold no Spell" not in table.card

    await table.choose("Lose a Spell", on=await table.press("Sheet"))

    assert "💡 If you hold no Spell, draw one." in table.card


async def test_the_ghoul_is_asked_before_a_battle_only_once_he_has_a_kill_to_raise(table):
    await table.start("ghoul", "thief")
    await table.go("Fields by the Tavern")
    await table.draw("Wolf", dice=[6, 1])
    assert "Keep the trophy" in table.labels

    await table.come_round()
    await table.go("Plains by the Tavern")
    await table.draw("Bear")

    assert "Roll the dice" in table.labels


async def test_an_enemy_with_a_strength_is_not_taken_for_a_spirit(table):
    await table.start("priest", "thief")
    await table.go("Fields by the Tavern")

    await table.choose("Strength 5")

    assert "Strength 5" in table.card and "Spirit" not in table.card
