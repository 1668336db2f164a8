"""Character sheets, the supply and the table's overview."""

import pytest

from bot.demo.messages import rows_of
from tests.chat.club import Answer, cards_first, labels_of
from tests.chat.play.games import exported_log, playing_as, sheet_of
from tests.chat.play.tables import options_of

HANDS = ("troll", "elf", "wizard", "monk", "thief", "druid")


@pytest.fixture
async def sheet(club):
    """Opens the sheet of Bo, who plays the Wizard."""
    await club.playing(2, characters=HANDS, heirs=("priest",))
    return await club.say(club.bo, "talisman sheet")


async def test_it_is_filled_in_changes_a_press_a_step_and_adds_no_message(club, sheet):
    assert all(line in sheet for line in ("Strength 2", "Craft 5", "Lives 4 of 4", "Spells 2 of 2", "Evil"))
    before = len(club.channel.history())

    await club.press(club.bo, "🧠 +", sheet)
    await club.restart()
    await club.choose(club.bo, "Turn a light fate dark", on=sheet)
    changed = await club.choose(club.bo, "Become good", on=sheet)

    assert all(line in changed for line in ("Craft 6", "2 light, 1 dark", "Spells 2 of 3", "Good"))
    assert "Craft 23 · life 14" in await club.say(club.bo, "talisman table")
    assert "Bo: turns good, Craft 5 → 6, light fate 3 → 2, dark fate 0 → 1." in club.board
    assert len(club.channel.history()) == before


async def test_only_the_owner_or_a_host_changes_it_and_two_at_once_both_count(club, sheet):
    assert labels_of((await club.say(club.bo, "talisman sheet", player="Ann")).message) == ["Abilities"]
    hosts = await club.say(club.ann, "talisman sheet", player="Bo")

    await club.at_once((club.bo, sheet.message, "💰 +"), (club.ann, hosts.message, "💰 +"))
    await club.say(club.ann, "forever host", to=club.cy)

    assert "Only Bo or the host" in await club.press(club.ann, "💰 +", hosts)
    assert "Gold 3" in await club.say(club.stranger, "talisman sheet", player="Bo")


@pytest.mark.parametrize(
    ("label", "warning", "result"),
    [
        ("❤️ +", "Healing stops at the character's Life value of 4", "Lives 5 of 4"),
        ("💪 −", "never falls below its starting value of 2", "Strength 1"),
    ],
)
async def test_a_limit_warns_and_can_be_overridden(club, sheet, label, warning, result):
    prompt = await club.press(club.bo, label, sheet)

    assert warning in prompt
    assert result in await club.press(club.bo, "Do it anyway", prompt)


async def test_an_empty_supply_says_so_and_overridden_shows_as_overdrawn(club, sheet):
    for _ in range(8):
        await club.press(club.bo, "💰 +", sheet)
    prompt = await club.press(club.bo, "💰 +", sheet)
    assert "The shared supply of gold is empty" in prompt

    await club.press(club.bo, "Do it anyway", prompt)

    assert "gold ⚠️ overdrawn by 1" in await club.say(club.ann, "talisman table")
    await club.press(club.bo, "💰 −", sheet)
    assert "gold empty" in await club.say(club.ann, "talisman table")


async def test_the_last_life_leads_to_a_death_and_an_undo_finds_the_old_sheet(club, sheet):
    await club.press(club.bo, "🧠 +", sheet)
    for _ in range(4):
        last = await club.press(club.bo, "❤️ −", sheet)
    assert "has no lives left" in last
    spare = await club.say(club.bo, "talisman sheet")

    await club.press(club.bo, "Bo has died", last)

    assert "Bo · Priest" in await club.say(club.bo, "talisman sheet")
    assert "no longer in the game" in await club.press(club.bo, "Bo has died", spare)
    assert "no longer in the game" in await club.press_late(club.bo, spare.message, "💰 +")
    await club.confirm(club.ann, "forever undo")
    assert "Craft 6\n❤️ Lives 1 of 4" in await club.say(club.bo, "talisman sheet")
    assert "is not dead" in await club.press_late(club.bo, spare.message, "Bo has died")


async def test_a_toad_lasts_three_turns_while_its_counters_wait(club, sheet):
    await club.press(club.bo, "🧠 +", sheet)
    toad = await club.choose(club.bo, "Become a Toad", on=sheet)
    assert "A Toad for 3 more turns" in toad
    assert "Craft 1" in toad

    for _ in range(3):
        toad = await club.choose(club.bo, "End a Toad turn", on=toad)

    assert "A Toad" not in toad
    assert "Craft 6" in toad


async def test_one_list_gives_slots_room_weakness_and_armor_rating(club):
    await club.playing(2, rules=["equipment-slots", "strength-requirements", "armor-rating"], characters=HANDS)

    sheet = await club.list_things(club.ann, "helmet\nArmour; Morning Star, Mule, Rubber *Duck*, Guide")

    assert "Objects (4 of 17): Helmet (helmet slot), Armour (armor slot)" in sheet
    assert "Rubber *Duck*" in sheet
    assert "Armor Rating 3" in sheet
    assert "Followers: Mule, Guide" in sheet
    assert "too weak to use: Armour" in await club.list_things(club.bo, "Armor")
    assert "1 to 20 cards" in await club.list_things(club.bo, "99x Sword")


async def test_a_card_that_is_too_heavy_is_worn_by_a_press_that_asks_first(club):
    await club.playing(2, rules=["strength-requirements", "armor-rating"], characters=HANDS)
    cards = await club.press(club.bo, "Cards…", await club.list_things(club.bo, "Armour"))
    assert "Armor Rating 0" in cards

    asked = await club.press(club.bo, "Equip it", await club.choose(club.bo, "Armour", on=cards))
    assert "You need a Strength of" in asked
    worn = await club.press(club.bo, "Do it anyway", asked)

    assert ("too weak" in worn, "Armor Rating 2" in worn) == (False, True)


async def test_a_sheet_says_when_it_has_more_talismans_than_the_game(club, sheet):
    assert "too many in play" not in await club.list_things(club.bo, "4x Talisman")
    assert "2 Talismans too many in play. The game comes with only 4." in await club.list_things(club.bo, "2x Talisman")


async def test_a_form_opened_before_a_restart_still_saves(club, sheet):
    form = await club.press(club.bo, "Values…", await club.press(club.bo, "Cards…", sheet))
    await club.restart()

    assert "Strength 7" in Answer(await club.bo.submit_modal(form.result, {"text": "7, 5, 4, 3"}))


async def test_the_table_shows_everyone_and_flips_day_and_night(club):
    await club.begin(2, ("The City", "The Blood Moon"), start_cards=cards_first("city-day"))
    await club.press(club.ann, "Add the City")
    await club.play_until()
    table = await club.say(club.bo, "talisman table")
    assert all(line in table for line in ("It is Day", "Academy", "Ann · ", "Bo · ", "Strength 24"))

    night = await club.press(club.bo, "Flip to Night", table)

    assert "Closed in the City: Armoury" in night
    onlookers = await club.say(club.stranger, "talisman table")
    assert "Only its players and host" in await club.press(club.stranger, "Flip to Day", onlookers)
    assert "Only its players and host" in await club.press(club.stranger, "Show the table", onlookers)
    await club.press(club.bo, "Show the table", night)
    assert club.log.endswith(night.text)


async def test_the_numbers_and_the_common_changes_fit_a_phone_with_the_abilities_a_press_away(club, sheet):
    assert len(sheet.text.splitlines()) <= 7
    assert [len(row["components"]) for row in rows_of(sheet.message)] == [4, 4, 2, 1]

    abilities = await club.press(club.bo, "Abilities", sheet)

    assert "psychic combat" in abilities
    assert "Lives 4 of 4" in await club.press(club.bo, "Back", abilities)


@pytest.mark.parametrize("tracking", [False, True])
async def test_every_edit_is_seen_with_who_made_it_and_adds_no_message(club, tracking):
    await playing_as(club, "thief", "troll", tracking=tracking)
    hosts, messages = await club.say(club.ann, "talisman sheet", player="Bo"), len(club.channel.history())

    for label in ("💰 +", "💰 +", "❤️ −"):
        await club.press(club.ann, label, hosts)

    assert "Bo: gold 1 → 3, lives 6 → 5 (by Ann)." in club.board
    assert len(club.channel.history()) == messages
    assert "lives 6 → 5 (by Ann)" in await exported_log(club)


async def test_a_warning_stays_on_its_sheet_and_a_double_tap_on_do_it_anyway_counts_once(club, sheet):
    asked = await club.press(club.bo, "❤️ +", sheet)
    assert asked.message.id == sheet.message.id

    await club.press(club.bo, "Do it anyway", asked)
    again = await club.press_late(club.bo, asked.message, "Do it anyway")

    assert again.message.id == sheet.message.id
    assert "Lives 5 of 4" in again


async def test_a_refused_press_still_brings_the_sheet_up_to_date(club, sheet):
    await club.press(club.ann, "💰 −", await club.say(club.ann, "talisman sheet", player="Bo"))

    refused = await club.press(club.bo, "💰 −", sheet)

    assert "has no gold to lose" in refused
    assert "Gold 0" in refused


async def test_a_toad_drops_its_belongings_gets_no_armour_gains_no_spells_and_can_come_back_for_them(club, sheet):
    await club.list_things(club.bo, "Armour, Guide")

    toad = await club.choose(club.bo, "Become a Toad", on=sheet)

    assert all(words in toad for words in ("Gold 0", "Objects (0 of 4): none", "Dropped: Armour, Guide, 1 gold"))
    assert "A Toad gains no Spells" in await club.choose(club.bo, "Gain a Spell", on=toad)
    club.load_dice(1, 6)
    assert labels_of((await club.say(club.bo, "talisman fight", theirs="3")).message)[0] == "Lose a life"
    back = await club.choose(club.bo, "Stop being a Toad", on=await sheet_of(club, club.bo))
    assert "Objects (1 of 4): Armour\nFollowers: Guide" in await club.press(club.bo, "Take it all", back)


async def test_cards_and_trophies_are_added_and_discarded_with_no_command(club, sheet):
    async def cards():
        return await club.press(club.bo, "Cards…", sheet)

    for name in ("sword", "alchemist"):
        form = await club.press(club.bo, "Add cards…", await cards())
        await club.bo.submit_modal(form.result, {"text": name})
    changed = await club.choose(club.bo, "Craft 4", on=await cards())
    assert "Objects (1 of 4): Sword\nFollowers: Alchemist\nTrophies: Craft 4" in changed

    for name in ("Craft 4", "Sword"):
        dropped = await club.press(club.bo, "Discard it", await club.choose(club.bo, name, on=await cards()))

    assert dropped.text.endswith("Objects (0 of 4): none\nFollowers: Alchemist")


async def test_the_fullest_sheet_fits(club, sheet):
    for first in range(0, 60, 10):
        full = await club.list_things(
            club.bo, "\n".join(f"{first + n} things *and* _more_ {'z' * 30}" for n in range(10))
        )

    cards = await club.press(club.bo, "Cards…", full)
    assert sum("things" in option for option in options_of(cards.message)) == 60


async def test_the_starting_bonus_is_taken_once(club):
    await playing_as(club, "thief", "troll", rules=["starting-bonus"])
    sheet = await sheet_of(club, club.ann)
    assert "Choose your starting bonus" in sheet

    taken = await club.press(club.ann, "Bonus: Craft", sheet)

    assert "Craft 4" in taken
    assert "bonus" not in str(rows_of(taken.message)).lower()


async def test_a_private_copy_of_the_board_stays_the_board(club, sheet):
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    copy = await club.say(club.bo, "forever status")

    dealt = await club.press(club.bo, "Deal Spells here", copy)

    assert labels_of(dealt.messages[0])[:2] == ["Track turns", "My Spells"]
