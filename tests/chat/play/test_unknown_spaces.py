"""Spaces that a server teaches, and what a menu of places says."""

import pytest

from tests.chat.club import Answer, controls_of, labels_of
from tests.chat.play.tables import Table

BOARDS = ("dark-lord", "city-day")


async def start(club):
    table = Table(club)
    await table.start("warrior", "troll", "dwarf", boxes="all", cards=BOARDS)
    return table


async def submit(member, form, **fields):
    return Answer(await member.submit_modal(form.result, fields))


async def teach(table, space="Dungeon #4", board="Dungeon", **fields):
    await table.go(space, board)
    typed = {"name": "Kennel", "draw": "2", "text": "Dogs add *1*."} | fields
    return await submit(table.player, await table.reach("Teach this space…"), **typed)


async def correct(club, **fields):
    spaces = await club.press(
        club.moderator, "1 space taught in play", await club.say(club.moderator, "forever cards list")
    )
    return await submit(club.moderator, await club.choose(club.moderator, "Dungeon #4: Kennel", on=spaces), **fields)


def described(club):
    options = (option for menu in controls_of(club.live) for option in menu.get("options", ()))
    return {option["label"]: option.get("description") for option in options}


async def test_a_taught_space_applies_at_once_and_is_seen_before_anyone_goes_there(club):
    table = await start(club)
    await teach(table)
    assert "Kennel #4" in table.card and "Draw 2 cards." in table.card
    assert r"Dogs add \*1\*." in club.live.embeds[0].description
    assert "Teach this space…" not in table.labels
    assert "at Kennel #4" in (await table.press("Table")).message.attachments[0].description

    await table.press("End turn")
    await table.reach("Other move…", "Dungeon…")
    assert described(club)["Kennel #4"] == "With Ann · Draw 2 cards. Dogs add *1*."
    await table.press("Back")
    await table.stand_at("Dungeon #2", "Dungeon")
    await table.press("Roll to move", dice=[2])
    assert "Kennel #4: Draw 2 cards. Dogs add" in table.card
    await table.press("Kennel #4 (Ann)")
    assert "→ Kennel #4" in club.log


async def test_a_taught_street_is_known_in_the_next_game_and_the_others_are_not(club):
    await teach(await start(club), "City street #3", "City", name="Cutpurse Alley", draw="0")
    await club.finish()

    table = await start(club)
    await table.go("Cutpurse Alley #3", "City")
    assert "An Event" not in table.options
    await table.go("City street #4", "City")
    assert "An Event" in table.options


async def test_only_a_manager_corrects_or_removes_a_space(club):
    table = await start(club)
    await table.go("Dungeon #4", "Dungeon")
    second_form = await table.reach("Teach this space…", by=club.bo)
    await submit(club.ann, await table.reach("Teach this space…"), name="Kennel", draw="2")
    assert "Manage Server" in await submit(club.bo, second_form, name="Pantry")

    await correct(club, name="Kennel", draw="3")
    assert "Draw 3 cards." in table.card
    assert "I removed" in await correct(club, name="")
    assert "Draw 3" not in table.card and "Teach this space…" in table.labels
    assert "1 space taught in play" not in labels_of((await club.say(club.ann, "forever cards list")).message)


@pytest.mark.parametrize(("fields", "why"), [({"name": " "}, "name must have"), ({"draw": "x"}, "must be 0 to 6")])
async def test_a_bad_form_teaches_nothing(club, fields, why):
    table = await start(club)
    assert why in await teach(table, **fields)
    assert "Teach this space…" in table.labels


async def test_the_form_that_teaches_a_space_also_takes_the_cards_drawn_there(club):
    table = await start(club)
    assert "Kennel is saved" in await teach(table, cards="strength 3, Sword")
    assert "Here: Strength 3, Sword." in table.card and "An Event" not in table.options
    await table.press("Fight the Strength 3", dice=[6, 6, 1])
    await table.press("End turn")
    assert "a trophy of Strength 3" in club.log and "Sword" in club.log.partition("beats")[2]


@pytest.mark.parametrize(("draw", "why"), [("0", "you can draw none here"), ("1", "you can draw only 1 more here")])
async def test_a_space_is_still_taught_if_its_form_names_too_many_cards(club, draw, why):
    table = await start(club)
    assert why in await teach(table, draw=draw, cards="Sword, Axe")
    assert "Kennel #4" in table.card and "Sword" not in table.card


async def test_a_card_is_drawn_once_if_someone_names_it_while_the_space_is_being_taught(club):
    table = await start(club)
    await table.go("Dungeon #4", "Dungeon")
    form = await table.reach("Teach this space…", by=club.bo)
    await table.choose("Strength 3")
    answer = await submit(club.bo, form, name="Kennel", draw="1", cards="Strength 3")
    assert "Kennel is saved" in answer and "moved on" in answer
    assert table.card.count("Ann draws") == 1 and "Fight the Strength 3" in table.labels


async def test_the_form_does_not_ask_for_cards_that_have_been_named_already(club):
    table = await start(club)
    await table.go("Dungeon #4", "Dungeon")
    assert "What you drew" in str((await table.reach("Teach this space…")).result.modal)
    await table.choose("Strength 3")
    assert "What you drew" not in str((await table.reach("Teach this space…")).result.modal)


async def test_erasing_the_server_takes_its_spaces(club):
    def on_disk():
        return b"".join(file.read_bytes() for file in club.database.parent.glob("club.db*"))

    await teach(await start(club), name="Zanzibar")
    assert b"Zanzibar" in on_disk()
    page = await club.say(club.moderator, "forever privacy")
    await club.press(club.moderator, "Confirm", await club.press(club.moderator, "Erase this server…", page))
    assert b"Zanzibar" not in on_disk()


async def test_a_roll_inside_the_city_shows_the_stops_the_streets_and_the_way_out_at_once(club):
    table = await start(club)
    await table.stand_at("Town Square", "City")
    await table.press("Roll to move", dice=[3])
    assert {"Armoury", "City street #2", "City"} <= set(table.options)
    assert {"End turn", "More…", "Sheet"} <= set(table.labels)


@pytest.mark.parametrize(
    ("stop", "roll", "outside"),
    [
        ("City Gate", 1, {"City"}),
        ("City Gate", 2, {"Fields by the City and Hills", "Fields by the City and Woods"}),
        ("Stables", 1, set()),
        ("Stables", 2, {"City"}),
    ],
)
async def test_the_gate_and_the_city_space_each_take_a_step_on_the_way_out(club, stop, roll, outside):
    table = await start(club)
    await table.stand_at(stop, "City")
    await table.press("Roll to move", dice=[roll])
    menus = (menu for menu in controls_of(club.live) if menu.get("placeholder", "").startswith("Or out"))
    assert {option["label"] for menu in menus for option in menu["options"]} == outside


async def test_entering_the_city_marks_its_stops_and_a_shut_shop_asks_first(club):
    table = await start(club)
    await table.go("Town Square", "City")
    await table.add("Bear")
    await table.press("End turn")
    await table.stand_at("City")
    await table.press("Roll to move", "Into the City", dice=[3])
    assert described(club)["Town Square"] == "With Ann · Bear (Strength 3)"
    assert "Armoury" in table.options

    question = await table.choose("Apothecary (shut)")
    assert "The Apothecary is shut." in question
    await table.press("Do it anyway", on=question)
    assert "It is shut." in table.card


async def test_terrain_is_part_of_the_name_of_the_space_that_it_covers(club):
    table = await start(club)
    await table.go("Tavern")
    await table.add("Barrens")
    await table.add("Bear")
    assert "lays Barrens on the Tavern" in table.card and "lays Bear on the Barrens over the Tavern" in table.card
    await table.press("End turn")
    await table.stand_at("Ruins")
    await table.press("Roll to move", dice=[2])
    assert "↺ Barrens over the Tavern (Ann)" in table.destinations
    assert "Barrens over the Tavern: Bear (Strength 3)\n" in table.card
    shown = await table.press("Table")
    assert "Barrens over the Tavern: Bear (Strength 3)\n" in shown.text
    assert "at the Barrens over the Tavern" in shown.message.attachments[0].description


async def test_the_picture_follows_a_flip_under_table(club):
    table = await start(club)
    shown = await table.press("Table")
    for time in ("Night", "Day"):
        shown = await table.press(f"Flip to {time}", on=shown)
        (picture,) = shown.message.attachments
        assert f"by {time}." in picture.description
