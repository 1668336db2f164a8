"""`/talisman rule`."""

from tests.chat.club import Answer, cards_first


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
    assert "Not in play." in await rule("dungeon")
    assert "Not owned." in await rule("highland")

    await club.confirm(club.ann, "forever crown")

    assert "The ending is Ice Queen, and its card comes first" in await rule("command spell")
    assert "If the game has an ending card" not in await rule("winning")
    assert "a player whose character dies is out" in await rule("Replacing a dead character")
