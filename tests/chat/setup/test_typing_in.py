"""Typing in from a card what the bot does not know: this game shows it, the server keeps it, and no hand is seen."""

import json

import pytest
from pydantic import TypeAdapter

from bot.catalogue.cards import Character, Ending
from bot.catalogue.load import catalogue
from bot.rules.blanks import blanks, read_typed
from bot.rules.game.state import Actor
from bot.rules.game.typing_in import type_in
from bot.rules.own_cards import with_own
from bot.rules.refusal import Refusal
from tests.chat.club import Answer, cards_first, controls_of, labels_of, open_club, text_of
from tests.stored import own_cards_of

POOL = "New Character pool (print and play)"
GENIE = "Strength: 2\nCraft: 5\nLife: 3\nFate: 0\nGold:\nAlignment: Neutral\nStart: Oasis\nAbilities: Grants wishes"


async def submit(member, form, text):
    return Answer(await member.submit_modal(form.result, {"text": text}))


async def with_a_new_character(club, character="genie"):
    """Plays up to the picks, with this character in Ann's hand."""
    await club.begin(2, (POOL,), start_cards=cards_first("open-war"), new_characters=(character,))
    await club.decline_everything()


async def test_a_menu_that_opens_a_form_or_is_refused_can_be_chosen_again(club):
    def edits_of(message):
        sent = (request for request in club.env.http_requests if request.path.startswith("/webhooks/"))
        return [set(request.json) for request in sent if request.path.endswith(f"/messages/{message.id}")]

    await club.open_lobby(2, None)
    lobby = club.live
    assert (await club.choose(club.bo, POOL)).result.response.ephemeral
    await club.confirm(club.ann, "forever cancel")
    await club.begin(2, "all", start_cards=cards_first("deep-realms"))
    menu = await club.press(club.bo, "About the endings")
    assert (await club.choose(club.bo, "Dragon King", on=menu)).result.modal

    for (fields,) in (edits_of(lobby), edits_of(menu.message)):
        assert not fields & {"content", "embeds", "components", "attachments"}


async def test_an_ending_typed_in_at_its_question_is_shown_and_kept(club):
    await club.begin(2, ("The Dragon",), start_cards=cards_first("dawn-of-dragons"))
    assert "Only its players and host" in await club.press(club.stranger, "Type in Domain of Dragons…")

    saved = await submit(club.bo, await club.press(club.bo, "Type in Domain of Dragons…"), "Slay teh *King*")
    await submit(club.bo, await club.press(club.bo, "Correct it…", saved), "Slay the *King*")
    await club.restart()

    assert "Bo types in Domain of Dragons from its card: Slay the *King*" in club.board
    assert "Domain of Dragons: Slay the *King*" in club.board
    assert not any("Type in" in label for label in labels_of(club.live))
    await club.press(club.ann, "Put it forward")
    await club.play_until()
    assert "face up on the Crown. Slay the *King*" in club.log

    await club.confirm(club.ann, "forever cancel")
    await club.begin(2, None, start_cards=cards_first("dawn-of-dragons"))
    assert "Domain of Dragons: Slay the *King*" in club.board


async def test_a_removal_lists_every_ending_in_full_and_typing_keeps_the_ticks(club):
    await club.begin(2, "all", start_cards=cards_first("deep-realms"))
    await club.press(club.ann, "Remove 3 endings…")
    await club.choose(club.ann, "Dragon King")
    offered = [option["value"] for menu in controls_of(club.live) for option in menu.get("options", ())]

    first = await club.press(club.bo, "About the endings")
    both = first.text + (await club.press(club.bo, "Next", await club.press(club.bo, "About the endings"))).text
    await submit(club.bo, await club.choose(club.bo, "Dragon King", on=first), "A boss of Craft 12.")

    assert first.private
    for ending in map(catalogue().cards.endings.get, offered):
        assert f"{ending.name}: {ending.gist or 'I don'}" in both
    assert "Chosen 1 of 3:\nDragon King: A boss of Craft 12." in club.board


async def test_an_ending_that_is_turned_over_can_be_typed_in_during_play(club):
    await club.playing(2, ("The Firelands", "The Highland"), hidden_order=("crown-of-flame",))
    assert "Crown of Flame" not in str(controls_of(club.live))
    await club.confirm(club.ann, "forever crown")

    await submit(club.bo, await club.press(club.bo, "Type in Crown of Flame…"), "Beat him.")

    assert "Ending: Crown of Flame. Beat him." in club.board


async def test_a_manager_s_later_correction_is_not_overwritten(club):
    await club.begin(2, ("The Dragon",), start_cards=cards_first("dawn-of-dragons"))
    await club.say(club.moderator, "forever cards correct-ending", ending="Domain of Dragons", summary="Official.")

    saved = await submit(club.bo, await club.press(club.bo, "Type in Domain of Dragons…"), "Mine.")

    assert "for this game only" in saved and "Domain of Dragons: Mine." in club.board
    assert (await own_cards_of(club))[0].gist == "Official."


async def test_a_summary_is_kept_beside_a_manager_s_correction_of_something_else(club):
    await club.begin(2, ("The Dragon",), start_cards=cards_first("dawn-of-dragons"))
    await club.say(club.moderator, "forever cards correct-ending", ending="Domain of Dragons", requires="city")

    saved = await submit(club.bo, await club.press(club.bo, "Type in Domain of Dragons…"), "Mine.")

    assert "for this game, and for later games on this server" in saved
    (kept,) = await own_cards_of(club)
    assert (kept.gist, kept.requires) == ("Mine.", ("city",))


async def manager_types(club, card, text):
    listing = await club.say(club.moderator, "forever cards list")
    page = await club.press(club.moderator, "Go through the unknown cards", listing)
    if page.message.embeds[0].title != card:
        page = await club.choose(club.moderator, card, on=page)
    await submit(club.moderator, await club.press(club.moderator, "Send a photo, or type it in…", page), text)


async def test_a_manager_s_summary_reaches_a_setup_under_way(club):
    await club.begin(2, ("The Dragon",), start_cards=cards_first("dawn-of-dragons"))

    await manager_types(club, "Domain of Dragons", "Slay the King.")

    assert "Domain of Dragons: Slay the King." in club.board
    assert not any("Type in" in label for label in labels_of(club.live))


async def test_a_manager_s_values_fill_the_gaps_in_a_hand_and_replace_nothing(club):
    await with_a_new_character(club)
    await submit(club.ann.user, await club.press(club.ann, "Type in Genie…", club.dms(club.ann)[-1]), "Life: 6")

    await manager_types(club, "Genie", GENIE)

    assert "Strength 2 · Craft 5 · Life 6" in text_of(club.dms(club.ann)[-1])


async def test_a_new_character_says_how_far_its_abilities_can_be_trusted(club):
    await with_a_new_character(club, "martyr")
    hand = text_of(club.dms(club.ann)[-1])
    assert "May give up a life to win a battle" in hand and "This list of abilities is incomplete." in hand
    assert "the digital edition's. Forever Talisman's version of this character may differ" in hand

    form = await club.press(club.ann, "Type in Martyr…", club.dms(club.ann)[-1])
    await submit(club.ann.user, form, f"Abilities: {'Heals a friend. ' * 15}; {'Prays twice. ' * 15}")

    hand = text_of(club.dms(club.ann)[-1])
    assert "Prays twice" in hand
    assert not any(words in hand for words in ("give up a life", "incomplete", "digital"))


def test_a_correction_from_an_earlier_release_keeps_its_text_and_gains_what_it_lacked():
    stored = [
        '{"id":"demon-lord","name":"Demon Lord","box":"sacred-pool","icon":"standard","gist":"Us","basis":"own-card"}',
        '{"id":"the-hunt","name":"The Chase","box":"nether-realm","icon":"revealed","basis":"own-card"}',
        '{"id":"ninja","name":"Ninja","box":"new-characters","abilities":["Hides"],"basis":"own-card"}',
        '{"id":"shaman","name":"Shaman","box":"new-characters","start":"Forest","basis":"own-card"}',
    ]
    cards = with_own(catalogue().cards, map(TypeAdapter(Character | Ending).validate_json, stored))
    ninja, shaman = cards.characters["ninja"], cards.characters["shaman"]

    assert cards.endings["demon-lord"].gist == "Us"
    assert (cards.endings["the-hunt"].name, "four Nether creatures" in cards.endings["the-hunt"].gist) == (
        "The Chase",
        True,
    )
    assert (ninja.abilities, ninja.digital) == (("Hides",), False)
    assert (shaman.start, shaman.abilities[0], shaman.digital) == ("Forest", "Need not roll in the Forest", True)


async def test_the_fight_or_flight_question_says_where_its_rule_is_printed(club):
    await club.begin(2, ("The Dungeon",), start_cards=cards_first("fight-or-flight"))

    assert "page 11 of The Dungeon's rulebook" in club.board


async def test_a_new_character_typed_in_by_its_holder_comes_out_at_the_reveal(club):
    await with_a_new_character(club)

    await submit(club.ann.user, await club.press(club.ann, "Type in Genie…", club.dms(club.ann)[-1]), GENIE)

    assert "Strength 2 · Craft 5 · Life 3 · Fate 0\nNeutral · Starts: Oasis" in text_of(club.dms(club.ann)[-1])
    await club.pick(club.ann, "Genie")
    await club.pick(club.bo)
    assert "Ann, the Genie. Take 3 lives. Start: Oasis." in club.log
    assert "Genie" in await club.say(club.bo, "forever cards list")


async def test_an_unpicked_character_is_kept_only_once_the_game_is_over(club):
    await with_a_new_character(club)
    await submit(club.ann.user, await club.press(club.ann, "Type in Genie…", club.dms(club.ann)[-1]), GENIE)
    assert "Grants wishes" in text_of(club.dms(club.ann)[-1])
    await club.pick(club.ann)
    await club.pick(club.bo)
    assert "Genie" not in club.log + (await club.say(club.bo, "forever cards list")).text

    await club.finish("Bo")

    assert "Genie" in await club.say(club.bo, "forever cards list")


async def test_nobody_else_can_type_in_a_secret_character_or_tell_which_is_held(tmp_path):
    async def as_bo_sees_it(held, typed):
        async with open_club(tmp_path / f"{held}-{typed}.db") as club:
            await with_a_new_character(club, held)
            hand = await club.press(club.ann, "My characters")
            form = await club.press(club.ann, f"Type in {held.capitalize()}…", hand)
            await submit(club.ann, form, typed)
            with pytest.raises(Refusal, match="only a player who was dealt it") as refusal:
                game = await club.env.bot.services.games.in_channel(club.channel.id)
                type_in(game, Actor(club.bo.id, "Bo"), "genie", {"life": 7}, photo=1)
            seen = [str(refusal.value)]
            for command, options in (("forever cards list", {}), ("talisman rule", {"topic": "Genie"})):
                seen.append((await club.say(club.bo, command, **options)).text)
            return json.dumps([*seen, club.log, controls_of(club.live)])

    assert await as_bo_sees_it("genie", "Life: 4") == await as_bo_sees_it("martyr", "")


async def test_a_slip_is_named_and_the_text_is_given_back(club):
    await with_a_new_character(club)
    form = await club.press(club.ann, "Type in Genie…", await club.press(club.ann, "My characters"))

    refusal = await submit(club.ann, form, "Life: 99\nAbilities: Grants wishes")

    assert "Life" in refusal.text.partition("You typed")[0]
    assert "Life: 99\nAbilities: Grants wishes" in refusal


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("strength 2, CRAFT 3, Lives: 4", {"strength": 2, "life": 4}),
        ("2 3 4 0", {"strength": 2, "life": 4, "fate": 0}),
        ("Strength: \r\nGold = 1\r\nStarts: Crags", {"gold": 1, "start": "Crags"}),
        (
            "Abilities: Flies\nAdd 1 to Strength 2 times\nPact: yes",
            {"abilities": "Flies;Add 1 to Strength 2 times;Pact: yes"},
        ),
        ("Life: four", "Life must be a whole number"),
        ("Alignment: chaotic", "good, neutral or evil"),
        ("Craft: 9", "I already know this card's craft"),
        ("Strength:\nLife:", {}),
    ],
)
def test_what_is_typed_is_read_as_it_was_meant(typed, read):
    minion = catalogue().cards.characters["devils-minion"]  # Only its Craft of 3 is known.
    if isinstance(read, str):
        with pytest.raises(Refusal, match=read):
            read_typed(minion, typed, blanks(minion))
    else:
        assert read_typed(minion, typed, blanks(minion)) == read


@pytest.mark.parametrize(("own_text", "may"), [(None, True), ("Banishes ghosts", False)])
async def test_play_follows_a_new_character_s_abilities_until_the_server_replaces_them(club, own_text, may):
    if own_text:
        await club.say(club.moderator, "forever cards correct-character", character="Exorcist", abilities=own_text)
    await with_a_new_character(club, "exorcist")
    await club.pick(club.ann, "Exorcist")
    await club.pick(club.bo)

    game = await club.env.bot.services.games.in_channel(club.channel.id)

    assert game.play_state.abilities(0).psychic_attack == may
