"""Rulings, optional and house rules, and bans."""

import pytest

from bot.catalogue.load import catalogue
from bot.catalogue.rulebook import BASE_OPTIONS, HAMMOCK_OPTIONS
from tests.chat.club import QUIET_CARDS, cards_first, controls_of, labels_of


@pytest.mark.parametrize("host", ["ann", "moderator"])
async def test_a_ruling_is_changed_logged_shown_and_remembered(club, host):
    host = getattr(club, host)
    await club.open_lobby(2)
    panel = await club.say(host, "forever options")
    assert "whoever has The Lady chooses the Omen" in panel

    await club.choose(host, "End of Days chooses the Omen, not The Lady", on=panel)
    await club.press(club.ann, "Begin")

    assert f"{host.name} sets the rulings: End of Days chooses the Omen, not The Lady" in club.log
    assert "Rulings: End of Days chooses the Omen, not The Lady" in club.board
    assert "The game has begun" in await club.press(host, "Quicker game", panel)
    await club.confirm(club.ann, "forever cancel")
    await club.say(club.bo, "forever start")
    assert "Rulings: End of Days chooses the Omen, not The Lady" in club.board


@pytest.mark.parametrize("who", ["bo", "stranger"])
async def test_others_can_look_but_not_change(club, who):
    await club.open_lobby(2)
    member = getattr(club, who)

    assert controls_of((await club.press(member, "Options")).message) == []
    assert "Only the host" in await club.say(member, "forever options", ban="Troll")


async def test_bans_are_found_however_they_are_typed_and_are_never_dealt(club):
    await club.open_lobby(2, ("The Nether Realm",))
    assert (await club.suggestions(club.ann, "forever options", "ban", "pandoras"))[0] == "Pandora's Box (ending)"
    assert "Did you mean Wizard" in await club.say(club.ann, "forever options", ban="wizzard")

    for typed in ("TRÖLL ", "pandora’s box", "gauntlet"):
        await club.say(club.ann, "forever options", ban=typed)
    assert "Troll is banned already" in await club.say(club.ann, "forever options", ban="troll")
    assert await club.suggestions(club.ann, "forever options", "unban", "tr") == ["Troll"]
    club.stack(start_cards=QUIET_CARDS, characters=("troll", "elf", "monk"))
    await club.press(club.ann, "Begin")

    assert "Banned: Troll, Pandora's Box, The Gauntlet" in club.board
    assert "is passed over, because its ending is banned" in club.log
    assert labels_of(club.dms(club.ann)[-1])[:2] == ["Elf", "Monk"]


async def test_every_rule_is_offered_singly_and_presets_add_up(club):
    await club.open_lobby(2)
    panel = await club.press(club.ann, "Options")
    offered = {option["value"] for menu in controls_of(panel.message) for option in menu.get("options", ())}
    assert offered >= {*BASE_OPTIONS, *HAMMOCK_OPTIONS}

    await club.press(club.ann, "Quicker game", panel)
    await club.press(club.ann, "All of Hammock's", panel)
    await club.choose(club.ann, "Trophies at 5", "Trophies at 6", on=panel)
    assert "Armor Rating" in club.board
    assert "turns on Trophies at 6; turns off" in club.log

    await club.press(club.ann, "No extra rules", panel)
    assert "Rules:" not in club.board


@pytest.mark.parametrize("rule", ["no-alternative-endings", "sudden-death-crown"])
async def test_the_plain_crown_passes_every_ending_card(club, rule):
    deck = ("revealed-endings", "dawn-of-dragons", "the-gauntlet", "deep-realms", "the-lady", *QUIET_CARDS[:7])
    await club.begin(2, ("The Dragon", "The Nether Realm"), [rule], start_cards=deck)

    assert club.log.count("is passed over, because this game uses the plain Crown of Command") == 4
    assert club.waiting_for == "pick"
    assert "Ending: the plain Crown of Command" in club.board


async def test_bloodbath_as_an_option_passes_its_card(club):
    await club.begin(2, ("The Frostmarch",), ["bloodbath"], start_cards=cards_first("bloodbath"))

    assert "Bloodbath (Ann) is passed over, because the rule is on already" in club.log
    assert club.waiting_for == "pick"


async def test_collisions_are_explained_when_bloodbath_is_offered_and_on_the_checklist(club):
    rules = ["inherited-items", "talismans-by-quest", "split-decks"]
    await club.begin(2, rules=rules, start_cards=cards_first("bloodbath"))
    assert club.board.count("⚠️") == 2

    await club.press(club.ann, "Use Bloodbath")
    await club.play_until()

    checklist = club.log.partition("Ready to play")[2]
    assert checklist.count("⚠️") >= 2
    for topic in (catalogue().topics[rule] for rule in (*rules, "bloodbath")):
        assert f"{topic.name}: {topic.line}" in checklist
        assert all(step in checklist for step in topic.steps)


async def test_letting_last_games_characters_back_keeps_the_bans(club):
    await club.open_lobby(2)
    await club.say(club.ann, "forever options", ban="Troll")
    await club.press(club.ann, "Begin")
    await club.play_until(through_dms=False)
    await club.finish("Bo")
    await club.press(club.ann, "Rematch with new characters")

    await club.press(club.ann, "Let last game's characters back", await club.press(club.ann, "Options"))

    assert "Banned: Troll" in club.board
    assert "left out" not in club.board


@pytest.mark.parametrize("change", ["boxes", "options"])
async def test_a_new_host_keeps_what_they_did_not_change(club, change):
    await club.say(club.bo, "forever start")
    await club.choose(club.bo, "The Dungeon")
    await club.say(club.bo, "forever options", ban="Elf")
    await club.confirm(club.bo, "forever cancel")
    await club.open_lobby(2, ("The City",))
    await club.say(club.ann, "forever options", ban="Monk", unban="Elf")
    await club.say(club.ann, "forever host", to=club.bo)

    if change == "boxes":
        await club.choose(club.bo, "The Highland")
    else:
        await club.say(club.bo, "forever options", ban="Troll")

    await club.confirm(club.bo, "forever cancel")
    await club.say(club.bo, "forever start")
    box, bans = ("The Highland", "Elf") if change == "boxes" else ("The Dungeon", "Monk, Troll")
    assert f"The base game and {box}\nOptions\nBanned: {bans}\n" in club.board


async def test_the_log_lists_only_the_added_endings_that_are_in_the_deck(club):
    for name, needs in (("Tea Party", {}), ("Picnic", {}), ("Siege", {"requires": "city"})):
        await club.say(club.moderator, "forever cards add-ending", name=name, icon="hidden", **needs)
    await club.open_lobby(2)
    await club.say(club.ann, "forever options", ban="Picnic")

    await club.press(club.ann, "Begin")

    assert "decks include cards that this server added: Tea Party." in club.log
