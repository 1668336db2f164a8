"""What people forget is recalled when it matters, and only in a game that has it."""

import pytest

from tests.chat.club import text_of


async def test_a_one_moves_the_reaper_and_the_werewolf_once_the_turn_is_over(table):
    await table.start(boxes=("The Reaper", "The Blood Moon"), cards=["grim-reaper"])
    await table.press("Roll to move", dice=[1])
    assert "A 1 also moves the Grim Reaper and the Werewolf" in table.card
    await table.press("↻", "Event: flip to Night")
    assert "It is Night" in table.card
    assert not [label for label in table.labels if "flip" in label]

    await table.press("End turn", dice=[4, 2])

    assert "Ann rolled a 1, so moves the Grim Reaper 4 spaces. One character there rolls on his card." in table.card
    assert "Likewise the Werewolf 2 spaces, stopping at the first character" in table.card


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
    assert "An Event brings the Harbinger to your space." in table.card

    await table.press("End turn", "Roll to move", dice=[2])

    assert "Shut in the City: Academy" in table.card


@pytest.mark.parametrize(
    ("character", "said"),
    [
        ("monk", "Being good, you may encounter only an evil character."),
        ("wizard", "Being evil, you must encounter a character that you land on."),
        ("minstrel", "💡 You may lure away the Maiden or the Princess."),
    ],
)
async def test_meeting_a_character_recalls_alignment_and_abilities(table, character, said):
    await table.start(character, "thief", rules=["roleplayed-alignment"])

    await table.go("City")

    assert "Also here: Bo. Encounter them or the space, not both." in table.card
    assert said in table.card
