"""Every way in for a card's name takes a whole name, and asks about anything less."""

import pytest

from bot.rules.play.cards.describing import described
from tests.chat.club import labels_of
from tests.chat.play.test_cards import MARKUP


async def taught(club):
    return [card.name for card in await club.env.bot.services.servers.described(club.guild.id)]


async def at_the_oasis(table, **options):
    """The Oasis draws two cards."""
    await table.start("thief", "monk", **options)
    await table.go("Oasis")


async def test_less_than_a_whole_name_is_asked_about_and_draws_nothing(table, club):
    await at_the_oasis(table, boxes="all")

    asked = {name: labels_of((await table.draw(name)).message) for name in ("Troll", "Zombie", "lance")}

    assert "Draw 2 cards" in table.card
    assert all(labels[-3:] == ["Add it as typed", "Teach it…", "Never mind"] for labels in asked.values())
    assert not [label for label in asked["Troll"] if "Quest" in label]
    assert asked["Zombie"][0].startswith("Zombie Knight")
    assert "Holy Lance" in asked["lance"] and "Lance" not in asked["lance"]


async def test_only_this_games_boxes_and_rules_match(table):
    await at_the_oasis(table, rules=["equipment-slots"])

    assert "I don't know a card called “Inferno Spear”" in await table.draw("Inferno Spear")
    await table.draw("lance")

    assert "Ann draws Lance" in table.card


async def test_whole_names_are_taken_at_once_and_the_rest_are_asked_about_in_turn_even_after_a_restart(table, club):
    await table.start("thief", "monk")

    asked = await club.add_cards(club.ann, f"Ax, holy gr, 2x {MARKUP}, Pip")
    assert "gains Axe" in table.card and "@everyone" not in asked.message.content
    await club.restart()
    asked = await table.press("Add it as typed", on=await table.press("Holy Grail", on=asked))
    form = await table.press("Teach it…", on=asked)
    assert "'Pip'" in str(form.result.modal)
    sheet = await table.fill(form, "Pip", kind="Follower")

    assert f"Axe, Holy Grail, {MARKUP}, {MARKUP}\nFollowers: Pip" in sheet
    assert await taught(club) == ["Pip"]


async def test_two_names_draw_two_cards_and_a_third_is_one_too_many(table):
    await at_the_oasis(table, boxes="all")

    assert "3 cards, but you can draw only 2 more" in await table.draw("Snow Goblin, Dreadwing, Wolf")
    await table.draw("Snow Goblin, Dreadwing")

    assert [label for label in table.labels if "Snow Goblin" in label or "Dreadwing" in label]
    assert ("Snow Goblin" in table.card, "Dreadwing" in table.card, "Wolf" in table.card) == (True, True, False)


async def test_one_undo_takes_back_all_the_cards_of_one_form(table, club):
    await at_the_oasis(table)
    await table.draw("Sword, Mule")
    assert "Draw" not in table.card

    await table.reach("Undo")

    assert "Draw 2 cards" in table.card


async def test_a_refused_form_leaves_a_taught_card_as_it_was(table, club):
    await at_the_oasis(table)
    await table.draw("Pip", kind="Follower", adds="+1 Craft")
    before = await club.env.bot.services.servers.described(club.guild.id)
    form = await table.choose("A card by name…")
    await table.choose("Strength 3")

    assert "nothing was changed" in await table.fill(form, "Pip", adds="+5 Craft")
    assert await club.env.bot.services.servers.described(club.guild.id) == before


async def test_teaching_never_replaces_a_known_card(table, club):
    await table.start("thief", "monk")

    await table.add("Sword", kind="Weapon")
    assert "I already know “Sword”" in await table.add("Sword", kind="Weapon", adds="+5")

    assert await taught(club) == []
    assert "Sword 1" in await fight(table, club)


async def test_a_blank_twin_that_is_already_stored_gives_way(table, club):
    await table.start("thief", "monk")
    await club.env.bot.services.servers.save_described(club.guild.id, described("Sword", "Weapon", ""))

    await table.add("Sword")

    assert "Sword 1" in await fight(table, club)
    assert "described here" not in str(labels_of((await club.say(club.ann, "talisman rule", topic="sword")).message))


async def test_a_taught_card_stays_as_it_was_until_it_is_described_anew(table, club):
    await table.start("thief", "monk")
    await table.add("Bow and Arrow", kind="Weapon", adds="+3")
    await table.add("Bow and Arrow", kind="Weapon", adds="+2")
    await table.add("bow and arrows", kind="Weapon")

    sheet = await club.add_cards(club.ann, "Shield, Bow and Arrow")

    assert "Bow and Arrow, Bow and Arrow, Bow and Arrow, Shield, Bow and Arrow" in sheet
    (card,) = await club.env.bot.services.servers.described(club.guild.id)
    assert card.gives.battle == 2


async def fight(table, club, theirs="3", **options):
    club.load_dice(6, 1)
    answer = await club.say(club.ann, "talisman fight", theirs=theirs, **options)
    return answer.text + table.card


@pytest.mark.parametrize(("psychic", "shown"), [(False, "Strength 7"), (True, "Craft 5")])
async def test_a_taught_enemy_is_fought_by_its_name(table, club, psychic, shown):
    await table.start("thief", "monk")
    refused = await club.add_cards(club.bo, "Gloom Hound", kind=["Enemy"], adds="big")
    assert "give its Strength" in refused and await taught(club) == []
    form = await table.press("Teach it…", by=club.bo, on=refused)
    await table.fill(form, "Gloom Hound", by=club.bo, kind="Enemy", adds="Strength 7 or Craft 5")

    assert f"Gloom Hound: {shown} + " in await fight(table, club, "gloom hound", psychic=psychic)


async def test_a_bribe_for_part_of_a_name_asks_before_any_gold_is_spent(club):
    await club.playing(2, rules=["bribery"])
    await club.list_things(club.bo, "Guide")

    asked = await club.say(club.ann, "talisman bribe", gold=1, follower="Guid")

    assert labels_of(asked.message) == ["Bo's Guide", "Bribe it as typed", "Never mind"]
    assert "Gold 1" in await club.say(club.ann, "talisman sheet")
    await club.press(club.ann, "Bo's Guide", asked)
    assert "Gold 0" in await club.say(club.ann, "talisman sheet")


async def test_a_bribes_question_offers_nothing_that_would_be_refused(club):
    await club.playing(2, rules=["bribery"])
    await club.list_things(club.bo, "Guide, Warhorse")

    animal = await club.say(club.ann, "talisman bribe", gold=1, follower="Warhors")
    too_dear = await club.say(club.ann, "talisman bribe", gold=6, follower="Guid")

    assert labels_of(animal.message) == ["Bribe it as typed", "Never mind"]
    assert "costs 6 gold, and you have 1" in too_dear


async def test_a_taught_event_lies_on_the_table_with_its_text(table):
    await at_the_oasis(table)

    await table.draw("Witching Hour", kind="Event", adds="Spirits +2 until Day")

    assert "🌐 Witching Hour. Spirits +2 until Day" in table.card


async def test_the_look_up_knows_a_us_spelling(club):
    assert "Spectre" in (await club.say(club.ann, "talisman rule", topic="specters")).message.embeds[0].title
