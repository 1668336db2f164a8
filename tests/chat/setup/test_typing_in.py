"""Typing in from a card what the bot does not know: this game shows it, the server keeps it, and no hand is seen."""

import json

import pytest

from bot.catalogue.load import catalogue
from bot.rules.blanks import blanks, read_typed
from bot.rules.refusal import Refusal
from tests.chat.club import Answer, cards_first, controls_of, labels_of, open_club, text_of

POOL = "New Character pool (print and play)"
GENIE = "Strength: 2\nCraft: 5\nLife: 3\nFate: 0\nGold:\nAlignment: Neutral\nStart: Oasis\nAbilities: Grants wishes"


async def submit(member, form, text):
    return Answer(await member.submit_modal(form.result, {"text": text}))


async def with_a_new_character(club, character="genie"):
    """Ann holds it, and the picks are open."""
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
    await with_a_new_character(club)
    menu = await club.press(club.bo, "Type in from a card…")
    assert (await club.choose(club.bo, "Genie", on=menu)).result.modal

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
    await club.choose(club.ann, "Demon Lord")
    offered = [option["value"] for menu in controls_of(club.live) for option in menu.get("options", ())]

    first = await club.press(club.bo, "About the endings")
    both = first.text + (await club.press(club.bo, "Next", await club.press(club.bo, "About the endings"))).text
    await submit(club.bo, await club.choose(club.bo, "Demon Lord", on=first), "A boss of Craft 12.")

    assert first.private
    for ending in map(catalogue().cards.endings.get, offered):
        assert f"{ending.name}: {ending.gist or 'I don'}" in both
    assert "Chosen 1 of 3:\nDemon Lord: A boss of Craft 12." in club.board


async def test_an_ending_that_is_turned_over_can_be_typed_in_during_play(club):
    await club.playing(2, ("The Sacred Pool", "The Highland"), hidden_order=("demon-lord",))
    assert "Demon Lord" not in str(controls_of(club.live))
    await club.confirm(club.ann, "forever crown")

    await submit(club.bo, await club.press(club.bo, "Type in Demon Lord…"), "Beat him.")

    assert "Ending: Demon Lord. Beat him." in club.board


async def test_a_manager_s_later_correction_is_not_overwritten(club):
    await club.begin(2, ("The Dragon",), start_cards=cards_first("dawn-of-dragons"))
    await club.say(club.moderator, "forever cards correct-ending", ending="Domain of Dragons", summary="Official.")

    await submit(club.bo, await club.press(club.bo, "Type in Domain of Dragons…"), "Mine.")

    assert (await club.env.bot.services.servers.own_cards(club.guild.id))[0].gist == "Official."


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
    menu = await club.press(club.bo, "Type in from a card…")
    await submit(club.bo, await club.choose(club.bo, "Genie", on=menu), GENIE)
    assert "Grants wishes" in text_of(club.dms(club.ann)[-1])
    await club.pick(club.ann)
    await club.pick(club.bo)
    assert "Genie" not in club.log + (await club.say(club.bo, "forever cards list")).text

    await club.finish("Bo")

    assert "Genie" in await club.say(club.bo, "forever cards list")


async def test_nobody_else_can_tell_which_character_is_held_or_typed_in(tmp_path):
    async def as_bo_sees_it(held, typed):
        async with open_club(tmp_path / f"{held}-{typed}.db") as club:
            await with_a_new_character(club, held)
            hand = await club.press(club.ann, "My characters")
            form = await club.press(club.ann, f"Type in {held.capitalize()}…", hand)
            await submit(club.ann, form, typed)
            menu = await club.press(club.bo, "Type in from a card…")
            seen = [controls_of(menu.message), (form := await club.choose(club.bo, "Genie", on=menu)).result.modal]
            seen.append((await submit(club.bo, form, "Life: 7")).text)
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
        ("Craft: 9", "I know its craft already"),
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
