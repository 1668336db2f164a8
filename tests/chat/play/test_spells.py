"""Secret Spells, as their holders and the others see them."""

import json
import logging
import re
from collections import Counter

import pytest

from bot.rules.play.cards.spell_deck import spell_cards
from tests.chat.club import controls_of, labels_of, open_club
from tests.chat.play.games import exported_log, playing_as, playing_with_a_guest, sheet_of
from tests.rules.play.keepers import every_spell

ON_TOP = ("hex", "nullify", "alchemy", "divination", "mesmerism")  # The base game has one of each.


async def dealt(club, *characters, on_top=ON_TOP, **options):
    """By default, Ann the Thief holds nothing, and Bo the Wizard holds Hex and Nullify."""
    await playing_as(club, *characters or ("thief", "wizard"), **options)
    club.randomness.spells = on_top
    await club.press(club.ann, "Deal Spells here")


async def hand_of(club, member):
    return await club.press(member, "My Spells")


def names_in(hand):
    return [field.name for field in hand.message.embeds[0].fields]


async def held_by(club, member):
    return names_in(await hand_of(club, member))


async def opened(club, member, spell):
    return await club.choose(member, spell, on=await hand_of(club, member))


async def draw_anyway(club, member):
    answer = await club.press(member, "Draw", await hand_of(club, member))
    return await club.press(member, "Do it anyway", answer) if "Does a card say otherwise?" in answer else answer


async def assert_every_spell_is_in_one_place(club):
    game = await club.env.bot.services.games.in_channel(club.channel.id)
    deck = game.play.spells
    assert every_spell(deck) == Counter(spell_cards(game.table.owned))


async def test_the_checklist_offers_them_and_each_holder_alone_sees_what_is_dealt(club):
    await dealt(club)

    hand = await hand_of(club, club.bo)

    assert "Keep Spells secret: press Deal Spells here" in club.log
    assert hand.private
    assert "You hold 2 Spells, and may hold 2.\nHex\n" in hand
    assert labels_of(hand.message) == ["Cast Hex", "Cast Nullify", "Draw"]
    assert await held_by(club, club.ann) == []
    assert "✨ 2" in await club.say(club.ann, "talisman table")
    assert "no character in this game" in await hand_of(club, club.stranger)
    assert "Hex" not in club.log


async def test_the_host_can_neither_see_nor_use_another_hand(club):
    await dealt(club)
    bos = await hand_of(club, club.bo)

    answers = [await club.use(club.ann, bos.message, control) for control in controls_of(bos.message)]

    assert {answer.text for answer in answers} == {"Those Spells are not yours."}
    assert await held_by(club, club.bo) == ["Hex", "Nullify"]


@pytest.mark.parametrize("tracking", [False, True], ids=["untracked", "tracked"])
async def test_a_cast_and_a_discard_go_face_up_once_and_a_draw_does_not(club, tracking):
    await dealt(club)
    if tracking:
        await club.press(club.ann, "Track turns")
    hand = await hand_of(club, club.bo)

    await club.press(club.bo, "Cast Hex", hand)
    assert "moved on" in await club.press_late(club.bo, hand.message, "Cast Hex")
    await club.press(club.bo, "Discard it", await opened(club, club.bo, "Nullify"))
    drawn = await club.press(club.bo, "Draw", await hand_of(club, club.bo))

    assert names_in(drawn) == ["Alchemy"]
    assert club.log.count("✨ Bo casts Hex: Lies on an Outer or Middle space") == 1
    assert "✨ Bo discards Nullify.\n✨ Bo draws a Spell." in club.board
    assert "Spells 1 of 2" in await sheet_of(club, club.bo)


async def test_a_spell_is_given_taken_and_shown_without_being_named(club):
    await dealt(club, "thief", "wizard", "troll")

    await club.choose(club.bo, "Show it to Cy", on=await opened(club, club.bo, "Hex"))
    assert "Last shown to you, by Bo\nHex" in await hand_of(club, club.cy)
    assert "Hex" not in await hand_of(club, club.ann)
    await club.choose(club.bo, "Give it to Ann", on=await opened(club, club.bo, "Hex"))
    taken = await club.choose(club.ann, "Take one at random from Bo", on=await hand_of(club, club.ann))
    await club.choose(club.ann, "Show them all to Bo", on=taken)

    assert names_in(taken) == ["Hex", "Nullify"]
    assert "may hold 1. ⚠️ Discard the rest." in taken
    assert re.search("You hold 0 Spells.*by Ann\nHex.*Nullify", (await hand_of(club, club.bo)).text, re.DOTALL)
    assert "Bo gives Ann a Spell.\n✨ Ann takes a Spell from Bo, at random." in club.board
    assert not re.search("Hex|Nullify", club.log + await exported_log(club))


async def test_the_limit_asks_and_a_sheet_gains_a_spell_from_the_deck(club):
    await dealt(club)

    asked = await club.press(club.bo, "Draw", await hand_of(club, club.bo))
    assert "Craft limits its number of Spells to 2" in asked
    await club.press(club.bo, "Do it anyway", asked)
    await club.press_late(club.bo, asked.message, "Do it anyway")
    await club.choose(club.ann, "Gain a Spell", on=await sheet_of(club, club.ann))

    assert await held_by(club, club.bo) == ["Hex", "Nullify", "Alchemy"]
    assert await held_by(club, club.ann) == ["Divination"]


async def test_a_toad_keeps_its_spells_but_neither_casts_nor_gains_any(club):
    await dealt(club, "wizard", "prophetess")
    before = await opened(club, club.bo, "Alchemy")
    await club.choose(club.ann, "Become a Toad", on=await sheet_of(club, club.ann))

    assert "A Toad casts no Spells" in await club.press(club.ann, "Cast Hex", await hand_of(club, club.ann))
    assert "A Toad gains no Spells" in await club.press(club.ann, "Draw", await hand_of(club, club.ann))
    (menu,) = (one for one in controls_of(before.message) if one.get("placeholder") == "Give it, or show it…")
    given = await club.use(club.bo, before.message, menu)

    assert ("A Toad gains no Spells" in given, names_in(given)) == (True, ["Alchemy"])
    assert await held_by(club, club.ann) == ["Hex", "Nullify"]


@pytest.mark.parametrize("rules", [[], ["changed-spells"]])
async def test_hammocks_four_read_his_way_where_that_rule_is_on(club, rules):
    four = ("destroy-magic", "fireball", "magic-shell", "restoration")
    his = ("Cancels a Spell just cast", "The Fireball's Strength", "even magic just used", "an Event did to you")
    await dealt(club, "wizard", "thief", on_top=four, rules=rules, boxes=["The Reaper", "The Dungeon"])
    for _ in range(2):
        hand = await draw_anyway(club, club.ann)

    await club.press(club.ann, "Skip discarding a surplus Spell")
    await club.press(club.ann, "Cast Destroy Magic", await hand_of(club, club.ann))

    assert [words in hand for words in his] == [bool(rules)] * 4
    assert (his[0] in club.board) == bool(rules)


async def test_turning_it_off_leaves_each_holder_their_list(club):
    await dealt(club)
    before = await hand_of(club, club.bo)

    await club.press(club.ann, "Stop dealing Spells", await club.press(club.ann, "Table"))

    hand = await club.press(club.bo, "Draw", before)
    assert "You can still cast those that I have already dealt you" in hand
    assert await held_by(club, club.bo) == ["Hex", "Nullify"]
    assert labels_of(hand.message) == ["Cast Hex", "Cast Nullify"]
    await club.press(club.ann, "Deal Spells here")
    assert await held_by(club, club.bo) == ["Hex", "Nullify"]


async def test_a_member_sees_their_guests_hand_apart_from_their_own(club):
    await playing_with_a_guest(club, "thief", "wizard", "prophetess")
    club.randomness.spells = ON_TOP
    await club.press(club.ann, "Deal Spells here")

    hands = await hand_of(club, club.bo)
    await club.press(club.bo, "Cast Alchemy", hands)

    assert [hand.embeds[0].title for hand in hands.messages] == ["Your Spells", "The Spells of your guest, Gran"]
    assert "Gran casts Alchemy" in club.board


async def test_a_spell_that_has_been_seen_outlasts_an_undo_and_is_never_drawn_by_another(club):
    await dealt(club)
    await club.press(club.ann, "Track turns")
    await club.press(club.ann, "Draw", await hand_of(club, club.ann))

    await club.press(club.ann, "Undo")

    assert "I cannot take back a Spell once it is seen" in club.board
    assert await held_by(club, club.ann) == ["Alchemy"]
    assert names_in(await draw_anyway(club, club.bo)) == ["Hex", "Nullify", "Divination"]


async def test_every_spell_stays_in_one_place_across_a_death_its_undo_a_hand_over_and_restarts(club):
    await dealt(club, heirs=("prophetess",))
    bos = await hand_of(club, club.bo)
    steps = [
        (lambda: club.say(club.bo, "forever died"), club.bo, ["Alchemy"]),
        (lambda: club.confirm(club.ann, "forever undo"), club.bo, ["Hex", "Nullify"]),
        (lambda: club.confirm(club.bo, "forever seat give", to=club.cy), club.cy, ["Hex", "Nullify"]),
        (lambda: club.say(club.cy, "forever died"), club.cy, ["Divination"]),
        (lambda: club.confirm(club.cy, "forever leave"), club.ann, []),
    ]
    for step, holder, hand in steps:
        await step()
        await club.restart()
        assert await held_by(club, holder) == hand
        await assert_every_spell_is_in_one_place(club)

    assert "Hex" not in await club.press(club.bo, "Cast Hex", bos)
    assert "casts" not in club.log


async def others_view(database, bos):
    """Returns all that the channel and the host are sent while Bo's and Cy's Spells move about face down."""
    async with open_club(database) as club:
        await dealt(club, "thief", "wizard", "troll", on_top=("divination", *bos), heirs=("prophetess",))
        await club.press(club.ann, "Track turns")
        await club.press(club.bo, "Cast Divination", await hand_of(club, club.bo))
        hand = names_in(await draw_anyway(club, club.bo))
        await club.choose(club.bo, "Show it to Cy", on=await opened(club, club.bo, hand[0]))
        await club.choose(club.bo, "Give it to Cy", on=await opened(club, club.bo, hand[1]))
        await club.choose(club.cy, "Take one at random from Bo", on=await hand_of(club, club.cy))
        await club.choose(club.ann, "Gain a Spell", on=await club.say(club.ann, "talisman sheet", player="Bo"))
        await club.say(club.bo, "forever died")
        await club.confirm(club.ann, "forever undo")
        await hand_of(club, club.ann)
        await club.say(club.ann, "talisman table")
        await club.say(club.ann, "talisman rule", topic="Hex")
        await club.finish("Ann")
        seen = [
            [(r.method, r.path, r.json) for r in club.env.http_requests if "/channels/" in r.path],
            await exported_log(club),
            [
                (m.content, [e.to_dict() for e in m.embeds], [r.to_dict() for r in m.components])
                for m in club.channel.history(viewer=club.ann)
            ],
        ]
    return json.dumps(seen), hand


async def test_two_games_that_differ_only_in_spell_hands_send_the_same_public_bytes(tmp_path, caplog):
    caplog.set_level(logging.DEBUG, "bot")

    one, hand = await others_view(tmp_path / "one.db", ("hex", "nullify"))
    other, other_hand = await others_view(tmp_path / "other.db", ("alchemy", "mesmerism"))

    assert (hand, other_hand) == (["Hex", "Nullify"], ["Alchemy", "Mesmerism"])
    assert one == other
    assert not re.search("nullify|alchemy|mesmerism", caplog.text, re.IGNORECASE)


async def test_a_fight_names_the_spell_that_it_does_not_count(table, club):
    await dealt(club, "wizard", "thief", on_top=("psionic-blast",))
    await table.press("Track turns", by=club.ann)
    await table.go("Plains by the Crags")
    await table.choose("Strength 6")
    await club.press(club.ann, "Cast Psionic Blast", await hand_of(club, club.ann))

    await table.press("Roll the dice", dice=[3, 3])

    assert "I do not count Psionic Blast in the scores. To add a Spell's effect, use Correct…." in table.card
    await table.press("Lose a life", "End turn")
    await table.go("Plains by the Tavern")
    await table.choose("Strength 2")
    assert "Psionic Blast" not in table.card


async def test_a_cast_that_is_taken_back_keeps_its_line_and_no_longer_calls_its_target(table, club):
    await dealt(club, "wizard", "thief")
    await table.press("Track turns", by=club.ann)
    await club.choose(club.ann, "Cast it at Bo", on=await opened(club, club.ann, "Nullify"))
    assert "a Spell is cast at you" in table.card

    await table.press("Undo")

    assert "Ann casts Nullify at Bo" in table.card
    assert "Ann takes back the cast. Everyone has seen the Spell" in table.card
    assert "cast at you" not in table.card


async def test_an_omen_changes_the_spell_limit(table, club):
    await table.start("wizard", "thief", boxes=("The Harbinger",), cards=["doom-bringer"])
    await table.press("More…", "Deal Spells here", "More…", "Next Omen")
    assert "Spell limit +1" in table.card

    assert "You hold 3 Spells, and may hold 3." in await club.press(club.ann, "Draw", await hand_of(club, club.ann))
