"""Answering before one's turn."""

import pytest

from bot.render.actions.action import parse
from bot.render.actions.ahead import FinishAhead, ShowAhead
from tests.chat.club import QUIET_CARDS, Answer, actions_of, cards_first, controls_of, labels_of, rows_of, text_of

GREEN = 3
BOARDS = ("The Dungeon", "The Highland", "The City")
NOTHING = ("titanias-land", "oberons-land", "doom-bringer", "end-of-days", "dawn-of-dragons", "the-gauntlet")
# With those boxes, each of three players has one board to decide: Ann the Dungeon, Bo the Highland, Cy the City.
ONE_EACH = (
    *("dark-lord", "fight-or-flight", *NOTHING[:2]),
    *("hostile-land", "frozen-bridge", *NOTHING[2:4]),
    *("city-day", "city-night", *NOTHING[4:]),
)


async def turn_to(club, member, words):
    """Opens the panel, and pages on to the first question that has these words on a button or in a menu."""
    panel = await club.press(member, "Answer ahead")
    if len(rows_of(panel.message)) == 1:  # The summary.
        panel = await club.press(member, ShowAhead, panel)
    while "Back" in labels_of(panel.message):
        panel = await club.press(member, "Back", panel)
    while words not in str(controls_of(panel.message)):
        panel = await club.press(member, "Next", panel)
    return panel


async def queue(club, member, label):
    return await club.press(member, label, await turn_to(club, member, label))


async def queue_pick(club, member, card=0):
    name = club.dms(member)[0].embeds[1 + card].title
    await queue(club, member, name)
    return name


@pytest.fixture
async def table(club):
    await club.begin(3, BOARDS, start_cards=ONE_EACH)
    return club


async def test_an_answer_waits_through_a_restart_and_then_reads_like_any_other(table):
    club = table
    panel = await club.press(club.bo, "Answer ahead", club.dms(club.bo)[0])
    assert panel.private
    assert "Saved: Add the Highland" in await club.press(club.bo, "Add the Highland", panel)
    await club.restart()

    await club.press(club.ann, "Add the Dungeon")

    assert "✅ Hostile Land: Bo adds the Highland.\n" in club.log
    assert "ahead" not in club.log
    assert club.asked is club.cy


async def test_it_can_be_changed_and_cleared(table):
    club = table
    await club.press(club.bo, "Leave it out", await queue(club, club.bo, "Add the Highland"))
    assert "Not answered" in await club.press(club.cy, "Clear", await queue(club, club.cy, "Add the City"))

    await club.press(club.ann, "Add the Dungeon")
    assert "❌ Hostile Land: Bo" in club.log
    await club.press(club.bo, "Leave it out")

    assert club.waiting_for == "city-day"


async def test_the_panel_pages_through_every_question_to_a_summary(table):
    club = table
    panel = await club.press(club.bo, "Add the Highland", await club.press(club.bo, "Answer ahead"))
    again = await club.press(club.bo, "Add the Highland", panel)  # A double tap.
    assert again.text == panel.text
    assert [c["label"] for c in controls_of(again.message) if c["style"] == GREEN] == ["Add the Highland"]
    panel = await club.press(club.bo, "Next", await club.press(club.bo, "Next", again))
    character = labels_of(panel.message)[0]

    summary = await club.press(club.bo, "Done", await club.press(club.bo, character, panel))

    assert f"🔒 Hostile Land: Add the Highland\n▫️ Frozen Bridge\n🔒 Character: {character}" in summary
    assert "It is your turn now" in await club.press(club.ann, "Answer ahead")
    assert "no seat" in await club.press(club.stranger, "Answer ahead")


async def test_a_question_reached_while_the_panel_is_open_takes_the_press(table):
    club = table
    panel = await club.press(club.bo, "Answer ahead")
    await club.press(club.ann, "Add the Dungeon")

    after = await club.press(club.bo, "Add the Highland", panel)

    assert club.asked is club.cy
    assert "That question is settled now" in after
    assert actions_of(after.message) == actions_of(after.message, ShowAhead)  # A second tap can answer nothing.
    assert "settled meanwhile" in await club.press_late(club.bo, panel.message, "Leave it out")


async def test_clearing_too_late_says_that_the_answer_was_given(table):
    club = table
    panel = await queue(club, club.bo, "Add the Highland")
    await club.press(club.ann, "Add the Dungeon")

    assert "your answer was given" in await club.press(club.bo, "Clear", panel)


async def test_the_last_pick_is_confirmed_by_whoever_just_pressed_who_keeps_their_undo(table):
    club = table
    await queue(club, club.bo, "Add the Highland")
    await queue(club, club.cy, "Add the City")
    picks = [await queue_pick(club, member, 1) for member in (club.ann, club.bo, club.cy)]
    await club.press(club.ann, "Add the Dungeon")
    assert "Waiting for Ann" in club.board

    await club.press(club.ann, "Undo")
    assert "With it goes this: Hostile Land: Bo adds the Highland." in club.log
    await club.press(club.ann, "Add the Dungeon")
    await club.press(club.ann, "Confirm", club.dms(club.ann)[-1])

    assert "Ready to play" in club.log
    for name, pick in zip(("Ann", "Bo", "Cy"), picks, strict=True):
        assert f"{name} plays the {pick}" in club.log


async def test_each_keeps_their_own_undo_and_is_then_asked(club):
    await club.begin(4, BOARDS, start_cards=(*NOTHING[:3], *ONE_EACH[:2], NOTHING[3], "hostile-land", *NOTHING[4:]))
    await queue(club, club.cy, "Add the Highland")
    await club.press(club.bo, "Add the Dungeon")
    assert club.asked is club.di

    await club.press(club.cy, "Undo")
    assert (club.asked, club.waiting_for) == (club.cy, "hostile-land")
    await club.press(club.bo, "Undo")
    await club.press(club.bo, "Add the Dungeon")

    assert (club.asked, club.waiting_for) == (club.cy, "hostile-land")


async def test_ones_own_answer_ahead_does_not_shield_the_misclick_before_it(club):
    await club.begin(2, BOARDS, start_cards=(*NOTHING, "dark-lord", "hostile-land", "city-day"))
    await queue(club, club.bo, "Add the Highland")
    await club.press(club.bo, "Add the Dungeon")

    await club.press(club.bo, "Undo")
    assert club.waiting_for == "hostile-land"
    await club.press(club.bo, "Undo")
    assert club.waiting_for == "dark-lord"


async def test_the_hosts_undo_is_not_answered_again_from_the_queue(table):
    club = table
    await queue(club, club.bo, "Add the Highland")
    await club.press(club.ann, "Add the Dungeon")

    await club.confirm(club.moderator, "forever undo")

    assert (club.asked, club.waiting_for) == (club.bo, "hostile-land")


async def test_a_pick_changed_by_hand_is_the_one_that_comes_back_after_an_undo(table):
    club = table
    await queue_pick(club, club.bo, 0)
    await club.decline_everything()
    changed = labels_of(club.dms(club.bo)[-1])[2]
    await club.pick(club.bo, changed)

    await club.press(club.cy, "Undo")
    await club.decline_everything()

    assert f"You have picked the {changed}" in text_of(club.dms(club.bo)[-1])


async def test_when_the_host_acts_for_someone_the_queue_runs_on_in_its_owners_name(table):
    club = table
    await queue(club, club.bo, "Add the Highland")

    done = await club.press(club.moderator, "Add the Dungeon", await club.say(club.moderator, "forever act"))

    assert "Their turn is over" in done
    assert "Bo adds the Highland" in club.log
    assert "acts for Bo" not in club.log


async def test_a_seat_is_handed_on_without_what_was_answered_ahead(table):
    club = table
    panel = await queue(club, club.bo, "Add the Highland")
    await club.confirm(club.bo, "forever seat give", to=club.di)

    assert "no longer is" in await club.press(club.bo, "Leave it out", panel)
    assert "Saved" not in await club.press(club.di, "Answer ahead")
    await club.press(club.ann, "Add the Dungeon")
    assert (club.asked, club.waiting_for) == (club.di, "hostile-land")


async def test_a_member_answers_ahead_for_their_guest(club):
    await club.open_lobby(2, BOARDS)
    await club.say(club.bo, "forever seat guest", name="Gran")
    club.stack(start_cards=ONE_EACH)
    await club.press(club.ann, "Begin")
    await queue(club, club.bo, "Add the Highland")

    assert "🔒 City (at Day) (for Gran): Add the City" in await queue(club, club.bo, "Add the City")
    await club.press(club.ann, "Add the Dungeon")
    assert "Gran adds the City" in club.log


@pytest.mark.parametrize(("taken_first", "asked"), [("Demon Lord", True), ("Ice Queen", False)])
async def test_a_removal_is_asked_if_one_of_its_endings_has_gone(club, taken_first, asked):
    await club.begin(6, "all", start_cards=cards_first("bloodbath", "the-lady", "deep-realms"))
    panel = await club.choose(club.bo, "Demon Lord", "Eagle King", on=await turn_to(club, club.bo, "Demon Lord"))
    assert "Chosen 2 of 3" in panel
    assert "Saved" in await club.choose(club.bo, "Wanderlust", on=panel)

    await club.press(club.ann, "Leave it out")
    await club.press(club.ann, "Remove 1 ending…")
    await club.choose(club.ann, taken_first)
    await club.press(club.ann, "Confirm")

    assert (club.waiting_for == "deep-realms") == asked
    assert ("Bo removes" in club.log) != asked


async def test_keeping_every_ending_is_asked_again_once_there_is_a_new_candidate(club):
    await club.begin(6, "all", start_cards=cards_first("revealed-endings", "dark-lord", "deep-realms"))
    await queue(club, club.bo, "Keep them all")

    await club.press(club.ann, "Draw an ending")
    assert "changed since you answered" in await turn_to(club, club.bo, "Keep them all")
    await club.press(club.ann, "Add the Dungeon")

    assert club.waiting_for == "deep-realms"


async def test_bloodbath_offers_its_removal_unless_the_answer_is_yes(club):
    await club.begin(6, "all", start_cards=cards_first("dark-lord", "hostile-land", "bloodbath"))
    assert "only if you say no to Bloodbath" in await queue(club, club.bo, "Keep them all")

    assert "removing endings" not in await queue(club, club.bo, "Use Bloodbath")


async def test_the_lady_chooses_the_omen_and_the_ending_ahead(club):
    await club.begin(6, "all", start_cards=(*QUIET_CARDS[:2], "the-lady", *QUIET_CARDS[3:]))
    assert "Confirm" not in await queue(club, club.bo, "Armageddon")
    await queue(club, club.bo, "The Gauntlet")

    while club.waiting_for != "pick":
        assert club.waiting_for not in ("omen", "ending")
        yes = next(control for control in controls_of(club.live) if control["custom_id"].endswith(":yes"))
        await club.press(club.asked, yes["label"])

    assert "Omen: Armageddon" in club.board
    assert "Ending: The Gauntlet" in club.board


async def test_a_pick_is_asked_again_when_open_war_adds_to_the_hand(club):
    await club.begin(6, "all", start_cards=cards_first("dark-lord", "hostile-land", "open-war"))
    character = await queue_pick(club, club.bo)
    assert "Open War will add a character" in await turn_to(club, club.bo, character)

    await club.decline_everything()

    assert "Bo has picked" not in club.log


async def test_once_the_cards_are_decided_the_button_on_the_hand_gives_the_picker(table):
    club = table
    await club.decline_everything()

    assert "Press the character" in await club.press(club.bo, "Answer ahead", club.dms(club.bo)[0])


async def test_a_second_tap_on_the_way_into_the_panel_clears_nothing(table):
    club = table
    panel = await queue(club, club.bo, "Add the Highland")

    foot = rows_of(panel.message)[-1]["components"]

    assert all(isinstance(parse(button["custom_id"]), ShowAhead | FinishAhead) for button in foot)


async def test_a_host_who_answers_last_for_someone_absent_confirms_the_last_pick(table):
    club = table
    for member in (club.ann, club.bo, club.cy):
        await queue_pick(club, member)
    await queue(club, club.bo, "Add the Highland")
    await club.press(club.ann, "Add the Dungeon")

    await club.press(club.ann, "Add the City", await club.say(club.ann, "forever act"))

    assert "Waiting for Ann" in club.board


async def test_the_endings_can_be_read_and_typed_in_without_losing_the_panel(club):
    await club.begin(2, "all", start_cards=(*QUIET_CARDS[:6], "the-gauntlet", "dawn-of-dragons", "deep-realms"))
    panel = await turn_to(club, club.bo, "Type in")
    (type_in,) = (label for label in labels_of(panel.message) if label.startswith("Type in"))

    form = await club.press(club.bo, type_in, panel)
    assert "Saved" in Answer(await club.bo.submit_modal(form.result, {"text": "Run through it."}))
    assert "Run through it." in await club.press(club.bo, "Back", await club.press(club.bo, "Next", panel))

    panel = await turn_to(club, club.bo, "About the endings")
    assert "choose from the list below" in panel
    assert "Demon Lord: " in await club.press(club.bo, "About the endings", panel)
    assert "Saved: Keep them all" in await club.press(club.bo, "Keep them all", panel)


async def test_a_host_who_acts_for_someone_can_read_the_endings_too(club):
    await club.begin(2, "all", start_cards=cards_first("deep-realms"))
    prompt = await club.say(club.moderator, "forever act")

    assert "Demon Lord: " in await club.press(club.moderator, "About the endings", prompt)

    await club.press(club.moderator, "Keep them all", prompt)
    assert "The Deep Realms: removed none" in club.board


async def test_an_ending_that_needs_the_harbinger_lets_its_holder_choose_the_omen_ahead(club):
    await club.say(club.moderator, "forever cards correct-ending", ending="The Gauntlet", requires="harbinger")
    others = ("open-war", "bloodbath", "city-day", "city-night", "deep-realms")
    await club.begin(2, "all", start_cards=(*NOTHING[:2], *QUIET_CARDS[:4], "the-gauntlet", *others))

    assert "▫️ The Omen" in await club.press(club.bo, "Answer ahead")
    assert "The Omen" not in await club.press(club.ann, "Answer ahead")
