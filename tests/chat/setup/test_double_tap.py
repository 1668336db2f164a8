"""The second tap of a double tap does nothing, however narrow the screen is."""

from random import Random

import pytest

from bot.demo import autoplayer
from bot.render.actions.action import parse
from bot.render.actions.game import Undo
from bot.render.actions.lobby import Begin
from bot.render.actions.setup import MarkChoices, ShowHand
from bot.render.actions.typing_in import ListBlankCards, OpenTypeIn
from tests.chat.club import QUIET_CARDS, cards_first, labels_of, rows_of

ASKING = ("deep-realms", "bloodbath", "grim-reaper", "dawn-of-dragons", "the-gauntlet", "doom-bringer", "the-lady")
HARMLESS = MarkChoices | ShowHand | ListBlankCards | OpenTypeIn  # Each only opens something.


def row_from_foot(message, custom_id):
    """That row and all below it must hold one control each, or else wrapping could move it."""
    for height, row in enumerate(reversed(rows_of(message))):
        (control,) = row["components"]
        if control.get("custom_id") == custom_id:
            return height
    raise AssertionError(f"{custom_id} is not there.")


def assert_harmless(message, height):
    rows = rows_of(message)[::-1]
    for row in rows[: height + 1]:
        assert len(row["components"]) == 1
    for row in rows[height : height + 1]:
        (control,) = row["components"]
        assert control.get("disabled") or isinstance(parse(control["custom_id"]), HARMLESS), control


async def tap(club, member, custom_id):
    height = row_from_foot(club.live, custom_id)
    await member.click(club.live, custom_id=custom_id)
    assert_harmless(club.live, height)


@pytest.mark.parametrize("seed", range(6))
async def test_no_second_tap_answers_anything_from_begin_to_the_picks(club, seed):
    """Ann presses for her guest too, so every question is hers."""
    luck = Random(seed)
    club.stack(seed, start_cards=luck.sample(deck := cards_first(*ASKING)[:12], len(deck)))
    await club.open_lobby(1, "all")
    await club.say(club.ann, "forever seat guest", name="Gus")
    await tap(club, club.ann, autoplayer.controls(rows_of(club.live), Begin)[0]["custom_id"])
    taps = 0
    while move := autoplayer.answer(rows_of(club.live), luck):
        if move.values is None:
            await tap(club, club.ann, move.custom_id)
            taps += 1
        else:
            await club.ann.select(club.live, move.values, custom_id=move.custom_id)

    assert club.waiting_for == "pick"
    assert taps >= 8


@pytest.mark.parametrize("answer", ["Use Open War", "Leave it out"])
async def test_a_second_tap_on_undo_does_not_answer_again(club, answer):
    await club.begin(2, start_cards=cards_first("open-war"))
    await club.press(club.ann, answer)

    await tap(club, club.ann, autoplayer.controls(rows_of(club.live), Undo)[0]["custom_id"])

    assert club.waiting_for == "open-war"


async def test_the_menus_can_be_left_without_answering(club):
    await club.begin(2, "all", start_cards=cards_first("deep-realms"))
    before = rows_of(club.live)
    await club.press(club.ann, "Remove 3 endings…")
    await club.choose(club.ann, "Demon Lord")

    await club.press(club.ann, "Go back")

    assert rows_of(club.live) == before


async def test_confirm_appears_without_moving_the_characters(club):
    await club.begin(2, start_cards=QUIET_CARDS)
    await club.pick(club.ann)
    before = club.dms(club.bo)[-1]
    *characters, foot = ([button["label"] for button in row["components"]] for row in rows_of(before))

    await club.press(club.bo, labels_of(before)[0], before)

    after = [[button["label"] for button in row["components"]] for row in rows_of(club.dms(club.bo)[-1])]
    assert len(foot) == 1
    assert after == [*characters, ["Confirm"]]
