"""A server's own characters and endings."""

import pytest

from bot.rules import own_cards
from tests.chat.club import QUIET_CARDS, cards_first, labels_of, text_of

ADD = "forever cards add-character"


@pytest.mark.parametrize("who", ["ann", "bo", "stranger"])
async def test_only_manage_server_changes_cards(club, who):
    await club.open_lobby(2)
    commands = {
        "add-character": {"name": "Baker"},
        "correct-character": {"character": "Troll", "life": 9},
        "add-ending": {"name": "Tea", "icon": "hidden"},
        "correct-ending": {"ending": "Ice Queen", "icon": "hidden"},
        "remove": {"card": "Troll"},
    }

    for command, options in commands.items():
        assert "Manage Server" in await club.say(getattr(club, who), f"forever cards {command}", **options)
    assert "no cards of its own" in await club.say(getattr(club, who), "forever cards list")


async def test_an_added_character_is_dealt_and_a_begun_game_keeps_it_as_it_was(club):
    await club.say(club.moderator, ADD, name="Bäker *@everyone*", life=5, abilities="Bakes; Eats", start="Village")
    await club.begin(2, start_cards=QUIET_CARDS, characters=("own-1",))

    await club.say(club.moderator, "forever cards correct-character", character="baker everyone", life=9)
    await club.say(club.moderator, "forever cards remove", card="own-1")
    await club.restart()

    assert "Life 5\nStarts: Village\n- Bakes\n- Eats" in await club.say(club.ann, "forever hand")
    await club.pick(club.ann, "Bäker *@everyone*")
    await club.pick(club.bo)
    assert "Ann, the Bäker *@everyone*. Take 5 lives. Start: Village. For the rest, see the card." in club.log


async def test_a_new_character_is_filled_in_and_can_be_put_back(club):
    assert "Talisman Island" in await club.say(club.bo, "talisman rule", topic="Genie (character)")
    offered = await club.suggestions(club.moderator, "forever cards correct-character", "character", "devils")
    assert offered[0] == "Devil's Minion (New Character)"

    await club.say(club.moderator, "forever cards correct-character", character="genie", strength=2, craft=5)

    assert "Genie (corrected New Character)" in await club.say(club.bo, "forever cards list")
    await club.begin(
        2, ("New Character pool (print and play)",), start_cards=cards_first("open-war"), new_characters=("genie",)
    )
    assert "Genie\nStrength 2 · Craft 5" in text_of(club.dms(club.ann)[0])
    assert "is back as it came" in await club.say(club.moderator, "forever cards remove", card="Genie")


async def test_an_added_ending_brings_in_what_it_requires(club):
    await club.say(
        club.moderator, "forever cards add-ending", name="Tea Party", icon="hidden", requires="The Highlands"
    )
    await club.say(club.moderator, "forever cards correct-ending", ending="tea party", icon="revealed")
    deck = (
        "revealed-endings",
        *(card for card in QUIET_CARDS if card not in ("hostile-land", "frozen-bridge")),
        "the-lady",
    )
    await club.begin(2, ("The Highland",), start_cards=deck, revealed_order=("own-1",))

    await club.press(club.ann, "Draw an ending")

    assert "Ending: Tea Party" in club.board
    assert "the Highland to the game, because the ending requires it" in club.log


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        (ADD, {"name": "Baker", "life": 3, "strength": 0}, "Strength must be from 1 to 20, not 0"),
        (ADD, {"name": "Baker", "start": "Chappel"}, "no space called “Chappel”. Did you mean Chapel?"),
        (ADD, {"name": "the  TROLL"}, "There is a card called Troll already"),
        (ADD, {"name": "x" * 41}, "1 to 40 characters, not 41"),
        (ADD, {"name": "\u200b"}, "1 to 40 characters, not 0"),
        ("forever cards add-ending", {"name": "Tea", "icon": "hidden", "requires": "city, moon"}, "not “moon”"),
        ("forever cards correct-character", {"character": "Trol", "life": 3}, "Did you mean Troll"),
        ("forever cards correct-character", {"character": "Troll"}, "at least one value"),
    ],
)
async def test_a_bad_card_names_its_cause_and_saves_nothing(club, command, options, cause):
    answer = await club.say(club.moderator, command, **options)

    assert answer.private
    assert cause in answer
    assert "no cards of its own" in await club.say(club.moderator, "forever cards list")


async def test_a_start_is_a_space_however_it_is_spelt_or_is_said_to_be_none(club):
    assert "Starts: Warlock's Cave" in await club.say(club.moderator, ADD, name="A", start="in the warlocks cave")
    assert "I know no space called Next to the Troll" in await club.say(
        club.moderator, ADD, name="B", start="Next to the Troll"
    )
    assert (await club.suggestions(club.moderator, ADD, "start", "chappel"))[0] == "Chapel"


async def test_one_card_too_many_is_refused_and_the_list_is_paged(club, monkeypatch):
    monkeypatch.setattr(own_cards, "MOST_CHARACTERS", 31)
    for number in range(31):
        await club.say(club.moderator, ADD, name=f"Baker {number:02}")

    assert "at most 31 characters" in await club.say(club.moderator, ADD, name="Last")
    last_page = await club.press(club.bo, "Next", await club.say(club.bo, "forever cards list"))
    assert "- Baker 25 (character)" in last_page and "- Baker 30 (character)\nPage 2 of 2" in last_page
    assert labels_of(last_page.message) == ["Previous"]
    assert len(await club.suggestions(club.moderator, "forever cards remove", "card", "")) == 25


async def test_a_suggestions_label_names_its_card(club):
    (label, *_) = await club.suggestions(club.moderator, "forever cards correct-character", "character", "troll")

    assert "Strength 7" in await club.say(
        club.moderator, "forever cards correct-character", character=label, strength=7
    )


async def test_a_name_that_shows_as_nothing_and_an_icon_that_the_rulings_fix_are_refused(club):
    for name in ("\u200d", "\u3164"):
        assert "1 to 40 characters, not 0" in await club.say(club.moderator, "forever cards add-character", name=name)
    for ending in ("War of Seasons", "Horrible Black Void"):
        refusal = await club.say(club.moderator, "forever cards correct-ending", ending=ending, icon="standard")
        assert "cannot be changed. If you do not want this ending, ban it" in refusal


@pytest.mark.parametrize("in_a_new_lobby", [False, True])
async def test_a_ban_outlasts_removing_the_card_and_adding_it_again(club, in_a_new_lobby):
    await club.say(club.moderator, ADD, name="Baker")
    await club.open_lobby(2)
    await club.say(club.ann, "forever options", ban="Baker")
    await club.say(club.moderator, "forever cards remove", card="Baker")
    await club.say(club.moderator, ADD, name="baker")
    if in_a_new_lobby:
        await club.confirm(club.ann, "forever cancel")
        await club.open_lobby(2)
    club.stack(characters=("own-2",))

    await club.press(club.ann, "Begin")

    assert "Banned: baker" in club.board
    assert "baker" not in await club.say(club.ann, "forever hand")


@pytest.mark.parametrize("typed", ["Baker", "Miller"])
async def test_a_renamed_card_is_unbanned_by_either_name(club, typed):
    await club.say(club.moderator, ADD, name="Baker")
    await club.open_lobby(2)
    await club.say(club.ann, "forever options", ban="Baker")
    await club.say(club.moderator, "forever cards correct-character", character="Baker", name="Miller")
    assert "Banned\nMiller" in await club.say(club.ann, "forever options")
    assert await club.suggestions(club.ann, "forever options", "unban", typed) == ["Miller"]

    assert "Banned\nNone" in await club.say(club.ann, "forever options", unban=typed)


async def test_one_ability_is_corrected_and_the_rest_stay(club):
    async def correct(**options):
        return await club.say(club.moderator, "forever cards correct-character", character="Baker", **options)

    await club.say(club.moderator, ADD, name="Baker", abilities="Bakes; Eats; Sleeps")

    assert "- Bakes\n- Fasts; mostly\n- Sleeps\n" in await correct(ability="2", abilities="Fasts; mostly")
    added = await correct(ability="4. A new ability", abilities="Sings", life=3)
    assert "Life 3\n- Bakes\n- Fasts; mostly\n- Sleeps\n- Sings\n" in added
    offered = await club.moderator.autocomplete(
        club.channel, "forever cards correct-character", "ability", "", character="Baker"
    )
    assert [choice["name"] for choice in offered[2:]] == ["3. Sleeps", "4. Sings", "5. A new ability"]
    assert "from 1 to 5, not 6" in await correct(ability="6", abilities="Hums")
    assert "Also type its new text" in await correct(ability="1")
    assert "from the list" in await correct(ability="Bakes", abilities="Hums")
    assert "No longer on the card" not in await correct(life=4)
    assert "No longer on the card\n- Fasts; mostly\n- Sleeps\n- Sings\n" in await correct(abilities="Bakes; Hums")
