"""Questions, the board and the checklist are true, and make sense to someone with no cards."""

import re
from random import Random

import pytest

from bot.render.setup.board import board
from bot.render.setup.question_text import question_text
from bot.rules.game.views import public_view
from bot.rules.setup.facts import OmenChosen, Passed
from tests.chat.club import QUIET_CARDS, cards_first, controls_of, text_of
from tests.deals import CARDS, EVERYTHING, begun, lobby_of, next_move


def checklist_of(club):
    return club.log.partition("Ready to play")[2].partition("Forever Talisman · Playing")[0]


def games_in_steps(count):
    """Plays this many setups, each with random boxes, and yields the list of states that each went through."""
    for seed in range(count):
        luck = Random(seed)
        states = [begun(lobby_of(luck.randint(2, 6), luck.sample(EVERYTHING, luck.randint(1, 17))), seed)]
        while states[-1].stage == "setup":
            states.append(next_move(states[-1], luck))
        yield states


async def test_a_card_that_puts_an_ending_forward_says_what_is_known_of_it(club):
    await club.begin(2, "all", start_cards=cards_first("the-gauntlet", "dawn-of-dragons"))
    assert CARDS.endings["the-gauntlet"].gist in club.board

    await club.press(club.ann, "Put it forward")

    assert "Domain of Dragons: I don't know how this ending is won" in club.board
    assert "Endings proposed so far: The Gauntlet." in club.board


async def test_every_ending_in_a_menu_is_described_in_whole_words(club):
    await club.begin(2, "all", start_cards=cards_first("deep-realms"))
    await club.press(club.ann, "Remove 3 endings…")
    hints = {o["value"]: o["description"] for menu in controls_of(club.live) for o in menu.get("options", ())}

    assert hints["wanderlust"] == "No summary yet. From The Woodland."
    assert hints["war-of-seasons"].endswith("…")
    for ending, hint in hints.items():
        if gist := CARDS.endings[ending].gist:
            assert f"{gist} ".startswith(f"{hint.removesuffix('…')} ")
    await club.choose(club.ann, "War of Seasons")
    assert CARDS.endings["war-of-seasons"].gist in club.board


@pytest.mark.parametrize(
    ("card", "explained"),
    [("hostile-land", "Relics are"), ("titanias-land", "Destinies are"), ("open-war", "A Terrain card covers")],
)
async def test_a_piece_is_explained_where_it_is_named(club, card, explained):
    await club.begin(2, ("The Highland", "The Woodland", "The Firelands"), start_cards=cards_first(card))
    assert explained in club.board
    assert "changes nothing" not in club.board

    await club.ann.click(club.live, custom_id=f"answer:1:{card}.include:0:yes")
    await club.play_until()

    assert explained in checklist_of(club)


async def test_open_war_without_terrain_cards_says_so_and_stays_off_the_checklist(club):
    await club.begin(2, start_cards=cards_first("open-war"))
    assert "it changes nothing in this game" in club.board

    await club.press(club.ann, "Use Open War")
    await club.play_until()

    assert "turns Open War on, but it changes nothing" in club.log
    assert "Open War" not in checklist_of(club) + club.board


def test_what_a_question_promises_of_the_ending_comes_true():
    seen = set()
    for states in games_in_steps(150):
        how = states[-1].table.settled.how
        for table in (game.table for game in states if game.table.question and how in ("hidden", "too-few")):
            text = question_text(table, table.question, None)
            for promise, outcome in (("reaches the Crown.(?! But)", "hidden"), ("Too few endings are left", "too-few")):
                if re.search(promise, text):
                    assert how == outcome
                    seen.add(outcome)
    assert seen == {"hidden", "too-few"}


def test_the_lady_is_promised_all_that_she_gets_and_the_marks_are_true():
    prospects = set()
    for states in games_in_steps(150):
        last = next(game for game in states if game.table.picking)
        table, shown = last.table, str(board(public_view(last), last.table))
        assert ("✅ Bloodbath" in shown) == ("bloodbath" in table.rules_turned_on)
        assert ("✅ The Grim Reaper" in shown) == ("grim-reaper" in table.accepted)
        assert "may choose" not in shown
        for passed in (fact for fact in table.facts(Passed) if fact.card == "the-lady"):
            prospects.add(passed.why)
            if any(omen.right == "the-lady" for omen in table.facts(OmenChosen)):
                assert passed.why in ("later", "omen-later")
            if table.settled.how == "chosen":
                assert passed.why in ("later", "ending-later")
    assert prospects == {"later", "omen-later", "ending-later", "no-choice"}


async def test_the_lady_with_nothing_to_choose_says_so(club):
    await club.begin(2, start_cards=cards_first("the-lady"))

    assert "The Lady: nothing to choose" in club.board
    assert "no Omen or ending for its holder to choose" in club.log


async def test_the_playing_board_shows_what_is_in_force_and_no_spent_card(club):
    await club.begin(2, ("The Frostmarch",), start_cards=cards_first("bloodbath"))
    await club.press(club.ann, "Leave it out")
    await club.press(club.ann, "Remove 1 ending…")
    await club.choose(club.ann, "Ice Queen")
    await club.press(club.ann, "Confirm")
    assert "❌ Bloodbath: no, removed 1 ending" in club.board

    await club.play_until()

    assert "Rules: Light and Dark Fate, Limited Resources\n" in club.board
    assert not any(card in club.board for card in ("Bloodbath", "The Dark Lord", "✅"))
    assert "Warlock Quest cards, with any other box's, into one face-down deck" in checklist_of(club)
    assert "press Deal Spells here" in checklist_of(club)


async def test_the_adventure_deck_is_built_in_order_and_shuffled_last(club):
    await club.playing(2, rules=("balanced-decks", "split-decks", "talismans-by-quest"))

    steps = ("1. Gather", "2. Take the Talismans out", "3. Sort the Adventure", "4. Thin each", "5. Last, shuffle")
    assert [checklist_of(club).count(step) for step in steps] == [1] * 5
    assert "Shuffle the Adventure" not in checklist_of(club)


async def test_the_shops_are_shut_with_what_is_in_the_boxes(club):
    await club.begin(2, ("The City", "The Blood Moon"), start_cards=cards_first("city-day"))
    await club.press(club.ann, "Add the City")
    await club.play_until()

    assert "When the Time card turns to Night, move the covers" in checklist_of(club)
    assert "Day & Night" not in checklist_of(club)


async def test_a_card_changed_for_one_game_only_is_named_in_its_log_and_on_the_card(club):
    await club.say(club.moderator, "forever cards correct-character", character="Troll", strength=12)
    await club.say(club.moderator, "forever cards correct-character", character="Monk", craft=9)
    await club.say(club.moderator, "forever cards add-character", name="The Lich")
    await club.begin(2, start_cards=QUIET_CARDS, characters=("troll", "elf", "own-3", "thief"))
    await club.say(club.moderator, "forever cards remove", card="Troll")

    assert "this server changed or filled in: Monk, Troll." in club.log, "dealt or not"
    assert "this server added: The Lich." in club.log
    assert text_of(club.dms(club.ann)[-1]).count("This card was changed") == 1
    await club.pick(club.ann, "Troll")
    await club.pick(club.bo, "The Lich")

    assert "Ann plays the Troll (✏️ this server's version)\n- Bo plays The Lich (" in club.log
    assert "the The" not in club.log + text_of(*club.dms(club.bo))
