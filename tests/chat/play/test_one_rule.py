"""The card and the typed commands agree, the card offers nothing that it would refuse, and the log is exact."""

from tests.chat.club import labels_of
from tests.chat.play.games import sheet_of

PLAIN = ["no-alternative-endings"]


async def test_the_amulets_holder_is_not_told_to_cast_the_command_spell(table, club):
    await table.start(rules=PLAIN)
    await table.gain("Amulet")

    await table.press("Confirm", on=await table.go("Crown of Command"))

    typed = await club.say(club.ann, "talisman roll", special="Command Spell")
    assert all("who has the Amulet cannot cast any Command Spell" in said for said in (typed, table.card))
    assert "must cast" not in table.card
    assert "Cast the Command Spell" not in table.labels


async def test_a_typed_fight_in_the_den_is_the_werewolfs_and_opens_the_way(table, club):
    await table.start("troll", "thief")
    await table.go("Werewolf Den")
    club.load_dice(6, 1)

    await club.say(club.ann, "talisman fight", theirs="Werewolf 7")
    await table.come_round()

    assert "trophy" not in club.log
    assert "Retreat: Death" in table.destinations
    assert "until you beat this space" not in table.card


async def test_a_typed_attack_that_breaks_rules_names_them_and_dice_notation_is_no_foe(table, club):
    await table.start()

    asked = await club.say(club.ann, "talisman fight", opponent=club.bo, psychic=True)
    dice = await club.say(club.ann, "talisman fight", theirs="2d6")

    assert "Bo is on another space. You need an ability or a card to attack a character in psychic combat." in asked
    assert (asked.private, dice.private, "2d6" in dice) == (True, True, True)


async def test_what_would_be_refused_is_not_offered(table, club):
    await table.start("wizard", "thief")
    await table.press("Roll to move", "Light Fate", dice=[2, 3])
    assert not [label for label in table.labels if "Fate" in label]

    await table.reach("Gain or lose…", "−1 gold")

    assert "−1 gold" not in table.labels
    assert "💰 −" not in labels_of((await sheet_of(club, club.ann)).message)


async def test_an_old_confirm_does_not_reach_the_crown_after_a_retreat(table, club):
    await table.start(rules=PLAIN)
    await table.stand_at("Valley of Fire")
    asked = await table.press("Crown of Command")
    await table.press("Retreat: Werewolf Den")

    assert "moved on" in await table.press("Confirm", on=asked)
    assert "moves to the Werewolf Den" in table.card


async def test_the_log_tells_a_teleport_from_a_walk_and_counts_what_was_lost(table, club):
    await table.start("thief", "monk")
    await table.gain("−1 life", "−1 life", "−1 life")
    await table.press("More…", "Miss a turn", "More…", "Miss a turn")
    assert "will miss 2 turns" in table.card
    await table.press("Roll to move", dice=[4])
    await table.reach("Other move…", "Teleport…")
    await table.choose("Temple")
    assert "Ann teleports to the Temple" in table.card
    assert "2: −2 lives · 3: −1 life" in table.card

    await table.press("Pray at the Temple", "Accept", dice=[1, 1])

    assert "lives 1 → 0" in table.card
    assert [wrong for wrong in ("→ the Temple", "Not put on") if wrong in club.log] == []
