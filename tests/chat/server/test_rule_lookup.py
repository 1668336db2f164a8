"""`/talisman rule`."""

from bot.lookup.entries import shipped
from bot.render.rulebook.answers import answer as render_answer
from bot.rules.game.views import public_view
from tests.chat.club import Answer, cards_first, labels_of


async def says(club, expected):
    """Checks that the answer for each topic contains the given words."""
    for topic, words in expected.items():
        assert words in await club.say(club.bo, "talisman rule", topic=topic), topic


async def test_an_answer_is_private_names_its_source_and_can_be_shown(club):
    answer = await club.say(club.bo, "talisman rule", topic="armour rating")
    assert answer.private
    assert "A house rule by Christopher Hammock" in answer
    assert club.log == ""
    await club.restart()

    await club.press(club.bo, "Show the table", answer)

    assert club.log == answer.text


async def test_autocomplete_forgives_spellings_typos_and_words_from_the_body(club):
    for typed, wanted in (
        ("armour", "Armor Rating"),
        ("sentinal", "Sentinel"),
        ("webcam zzz", None),
        ("relic", "Hostile Land"),
    ):
        found = await club.suggestions(club.bo, "talisman rule", "topic", typed)
        assert any(wanted in label for label in found[:5]) if wanted else found == []


async def test_in_a_game_it_says_whether_the_rule_is_in_force_and_what_overrides_it(club):
    await club.playing(2, ("The Dungeon",), ["equipment-slots"], start_cards=cards_first("fight-or-flight"))

    assert "✅ In force" in await club.say(club.bo, "talisman rule", topic="Equipment slots")
    assert "❌ Not in force" in await club.say(club.bo, "talisman rule", topic="Hirelings")
    objects = await club.say(club.bo, "talisman rule", topic="Objects")
    assert "In force, with changes" in objects
    assert "five slots as well as a pack" in objects
    in_force = await club.say(club.bo, "talisman rule")
    assert all(rule in in_force for rule in ("Limited Resources", "Fight or Flight", "Equipment slots"))
    assert "Hirelings" not in in_force
    await club.press(club.bo, "Show the table", in_force)
    assert club.log.endswith(in_force.text)


async def test_cards_can_be_looked_up_even_in_a_dm(club):
    assert "Strength 6 · Craft 1" in Answer(await club.bo.user.slash("talisman rule", topic="troll"))
    assert "An Omen set" in await club.say(club.bo, "talisman rule", topic="Shattered World")
    assert "Hidden only" in await club.say(club.bo, "talisman rule", topic="Judged by Fate")


async def test_an_unknown_topic_gets_a_private_reason(club):
    answer = await club.say(club.bo, "talisman rule", topic="qqqzzz")

    assert answer.private
    assert "qqqzzz" in answer


async def test_the_answer_follows_the_ending_the_crown_and_the_boards(club):
    async def rule(topic):
        return await club.say(club.bo, "talisman rule", topic=topic)

    await club.playing(2, ("The Frostmarch", "The Blood Moon", "The Dungeon"), hidden_order=("ice-queen",))
    assert "A hidden ending lies on the Crown" in await rule("winning")
    assert "The ending lies face down on the Crown" in await rule("what is the ending")
    assert "Not in play." in await rule("dungeon")
    assert "Not owned." in await rule("highland")

    await club.confirm(club.ann, "forever crown")

    assert "The ending is Ice Queen, and its card has priority" in await rule("command spell")
    assert "The ending is Ice Queen.\n" in await rule("what is the ending")
    assert "If the game has an ending card" not in await rule("winning")
    assert "a player whose character dies is out" in await rule("Replacing a dead character")


async def test_the_omen_is_the_one_on_top_of_this_games_stack(club):
    async def turn_the_omens(times):
        for _ in range(times):
            await club.press(club.ann, "Next Omen", await club.say(club.ann, "talisman table"))

    await club.begin(2, ("The Harbinger",), start_cards=cards_first("doom-bringer"))
    await says(club, {"what is the Omen": "still to be chosen"})
    await club.press(club.asked, "Armageddon")
    await club.play_until()
    await says(club, {"what is the Omen": "The Omen set is Armageddon. Its Prophecy card is on top"})
    await turn_the_omens(2)
    await says(
        club,
        {
            "what is the Omen": "The Omen is Plague.\nOmen 2 of the Armageddon set.",
            "Doom (Omen)": "It has been discarded",
            "Plague (Omen)": "It is on top of the Omen stack",
            "War (Omen)": "It is in this game's Omen stack",
        },
    )
    await turn_the_omens(6)
    await says(club, {"what is the Omen": "The Omens have run out"})


async def test_a_name_for_several_things_offers_each_as_a_button(club):
    choices = await club.say(club.bo, "talisman rule", topic="alchemist")
    assert choices.private
    assert labels_of(choices.message) == ["Alchemist (character)", "Alchemist (Follower)", "City (space)"]
    await club.restart()

    city = await club.press(club.bo, "City (space)", choices)

    assert city.private
    assert "Alchemist: pays 1 gold for each Object" in city
    await club.press(club.bo, "Show the table", city)
    assert club.log == city.text


async def test_an_answer_has_buttons_for_near_entries(club):
    answer = await club.say(club.bo, "talisman rule", topic="fate")

    assert "light side up" in await club.press(club.bo, "Light and Dark Fate (Forever Talisman)", answer)


async def test_spaces_spells_and_adventure_cards_say_what_is_known(club):
    await says(
        club,
        {
            "Oasis": "In the Middle Region.\nDraw 2 cards.",
            "blacksmith": "Helmet 2, Sword 2, Axe 3, Shield 3, Armour 4 gold",
            "Temple": "(2 dice)\n- 2: −2 lives",
            "Crags": "If the Highland board is in play, you can enter it from here",
            "Temporal Warp": "You get three turns in a row",
            "Ogre": "Enemy (Monster), from the base game.\nStrength 5",
            "Crystal Shard": "+1 Craft.",
            "Pool of Life": "see the card",
        },
    )


async def test_a_lobby_says_what_is_banned_not_owned_or_not_in_play_yet(club):
    await club.open_lobby(2, boxes=())
    await says(club, {"Relics": "has not chosen the boxes", "Troll": "Not in play so far"})
    await club.choose(club.ann, "The Highland", "The Frostmarch")
    for card in ("Troll", "Ice Queen"):
        await club.say(club.ann, "forever options", ban=card)

    await says(
        club,
        {
            "Troll": "Banned",
            "Ice Queen": "Banned",
            "Amazon": "Not owned. You need The Dungeon",
            "Destinies": "Not owned. You need The Woodland",
            "Total Law": "Not owned. You need The City and The Blood Moon",
            "Terrain cards": "Not owned. You need The Firelands or The Harbinger or The Cataclysm",
            "Shattered World": "Not owned",
            "Finger of Death": "Not owned",
            "The Dark Lord": "The Dungeon: ❌ Not owned",
            "Relics": "Not in play so far. It needs the Highland",
            "Harpy": "Not in play so far",
            "Glacier": "Not in play so far",
            "Lucky Charm": "✅ In play",
            "Plague (Omen)": "Not owned",
            "Werewolf (figure)": "Not owned. You need The Blood Moon",
            "Toadify": "✅ In play",
            "Hirelings": "The host can turn it on",
            "Hidden pool": "This rule depends on the ending",
        },
    )


async def test_hidden_ending_rules_are_not_in_force_beside_a_face_up_ending(club):
    await club.begin(2, ("The Frostmarch",), start_cards=cards_first("revealed-endings"))
    await club.press(club.ann, "Draw an ending")
    await club.decline_everything()

    hidden_rules = ("rule:hidden-pool", "rule:turning-the-ending", "rule:drawing-hidden-ending")
    await says(club, dict.fromkeys(hidden_rules, "Not in force. This game's ending is face up"))
    await says(club, {"rule:ending-on-the-crown": "✅ In force", "card:revealed-endings": "The answer was yes"})


async def test_house_rules_in_force_show_on_the_cards_and_spaces_that_they_change(club):
    rules = ["changed-spells", "armor-rating", "psychic-werewolf", "talismans-by-quest"]
    await club.playing(2, ("The Reaper",), rules, characters=("troll", "elf", "wizard", "monk"))

    await says(
        club,
        {
            "Fireball": "older edition",
            "Destroy Magic": "Cancels a Spell just cast",
            "Helmet": "With Armor Rating, it adds 1",
            "space:werewolf-den": "fights in psychic combat",
            "Temple": "roll again on a 10",
            "Troll": "Played by Ann",
            "Elf": "Not in play. It is in the character deck",
            "rule:natural-one": "Not in play. It needs the Grim Reaper",
        },
    )


async def test_every_entry_says_how_it_stands_at_every_stage(club):
    async def check():
        view = public_view(await club.env.bot.services.games.in_channel(club.channel.id))
        for entry in shipped().values():
            (here,) = render_answer(entry, view).fields
            assert here.value[0] in "✅❌⏳🚫❔🃏", entry.key

    await club.open_lobby(3, "all")
    await check()
    await club.press(club.ann, "Begin")
    await check()
    await club.play_until()
    await check()
