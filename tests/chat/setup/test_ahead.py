"""Answering before one's turn."""

import pytest

from bot.render.actions import setup
from bot.render.actions.answer_ahead import ShowAhead
from tests.chat.club import QUIET_CARDS, Answer, cards_first, controls_of, labels_of, rows_of, text_of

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
    assert "🔒 Hostile Land: Add the Highland" in await club.press(club.bo, "Add the Highland", panel)
    await club.restart()

    await club.press(club.ann, "Add the Dungeon")

    assert "✅ Hostile Land: Bo adds the Highland.\n" in club.log
    assert "ahead" not in club.log
    assert club.asked is club.cy


async def test_it_can_be_changed_and_cleared(table):
    club = table
    await queue(club, club.bo, "Add the Highland")
    await queue(club, club.bo, "Leave it out")
    await queue(club, club.cy, "Add the City")
    assert "You have not answered this" in await club.press(
        club.cy, "Clear", await turn_to(club, club.cy, "Add the City")
    )

    await club.press(club.ann, "Add the Dungeon")
    assert "❌ Hostile Land: Bo" in club.log
    await club.press(club.bo, "Leave it out")

    assert club.waiting_for == "city-day"


async def test_each_answer_takes_one_press_and_the_panel_moves_on(table):
    club = table
    panel = await club.press(club.bo, "Leave it out", await club.press(club.bo, "Answer ahead"))
    assert "Bo · Frozen Bridge" in panel
    panel = await club.press(club.bo, "Next", panel)
    character = labels_of(panel.message)[0]

    summary = await club.press(club.bo, character, panel)

    assert f"🔒 Hostile Land: Leave it out\n▫️ Frozen Bridge\n🔒 Character: {character}\n1 still to answer" in summary
    first = await club.press(club.bo, "Change my answers", summary)
    assert [c["label"] for c in controls_of(first.message) if c["style"] == GREEN] == ["Leave it out"]
    done = await club.press(club.bo, "Add the Highland", first)
    assert "You have answered every question" in done
    assert "Frozen Bridge" not in done  # The other Highland card has decided it.
    assert "no seat" in await club.press(club.stranger, "Answer ahead")


async def test_the_panel_starts_with_the_open_question(table):
    club = table
    panel = await club.press(club.ann, "Answer ahead")
    assert "It is your turn now" in panel

    assert "Ann · Pick a character" in await club.press(club.ann, "Add the Dungeon", panel)
    assert "Ann adds the Dungeon" in club.log


async def test_a_question_reached_while_the_panel_is_open_takes_the_press(table):
    club = table
    panel = await club.press(club.bo, "Answer ahead")
    await club.press(club.ann, "Add the Dungeon")

    after = await club.press(club.bo, "Add the Highland", panel)

    assert club.asked is club.cy
    assert "Bo · Pick a character" in after
    assert "was settled after" in await club.press_late(club.bo, panel.message, "Leave it out")


async def test_clearing_too_late_says_that_the_answer_was_given(table):
    club = table
    await queue(club, club.bo, "Add the Highland")
    panel = await turn_to(club, club.bo, "Add the Highland")
    await club.press(club.ann, "Add the Dungeon")

    assert "has been used already" in await club.press(club.bo, "Clear", panel)


async def test_only_the_press_that_sets_off_the_reveal_is_confirmed(table):
    club = table
    await queue(club, club.bo, "Add the Highland")
    await queue(club, club.cy, "Add the City")
    picks = [await queue_pick(club, member, 1) for member in (club.ann, club.bo, club.cy)]
    before = club.log

    await club.press(club.ann, "Never mind", await club.press(club.ann, "Add the Dungeon"))
    prompt = await club.press(club.ann, "Add the Dungeon")
    assert (prompt.private, club.log) == (True, before)
    await club.press(club.ann, "Confirm", prompt)

    assert "Ann adds the Dungeon" in club.log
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

    assert "has no more questions for now" in done
    assert "Bo adds the Highland" in club.log
    assert "acts for Bo" not in club.log


async def test_a_seat_is_handed_on_without_what_was_answered_ahead(table):
    club = table
    await queue(club, club.bo, "Add the Highland")
    panel = await turn_to(club, club.bo, "Add the Highland")
    await club.confirm(club.bo, "forever seat give", to=club.di)

    assert "only for yourself" in await club.press(club.bo, "Leave it out", panel)
    assert "🔒" not in await club.press(club.di, "Answer ahead")
    await club.press(club.ann, "Add the Dungeon")
    assert (club.asked, club.waiting_for) == (club.di, "hostile-land")


async def test_whoever_is_handed_a_seat_picks_for_themselves(table):
    club = table
    await queue_pick(club, club.bo, 0)
    await club.decline_everything()
    await club.pick(club.ann)
    await club.press(club.cy, labels_of(club.dms(club.cy)[-1])[0], club.dms(club.cy)[-1])  # Only Confirm is missing.

    await club.confirm(club.bo, "forever seat give", to=club.di)

    assert "Waiting for Di\n" in club.board
    picker = await club.press(club.di, "My characters")
    character = labels_of(picker.message)[2]
    await club.press(club.di, "Confirm", await club.press(club.di, character, picker))
    assert f"Di plays the {character}" in club.log


async def test_a_member_answers_ahead_for_their_guest(club):
    await club.open_lobby(2, BOARDS)
    await club.say(club.bo, "forever seat guest", name="Gran")
    club.stack(start_cards=ONE_EACH)
    await club.press(club.ann, "Begin")
    await queue(club, club.bo, "Add the Highland")

    assert "🔒 City (at Day) (for Gran): Add the City" in await queue(club, club.bo, "Add the City")
    await club.press(club.ann, "Add the Dungeon")
    assert "Gran adds the City" in club.log


@pytest.mark.parametrize(
    ("ticked", "logged"),
    [(["Demon Lord", "Eagle King"], None), (["Demon Lord", "Eagle King", "Wanderlust"], "Eagle King and Wanderlust.")],
)
async def test_a_saved_removal_takes_what_is_left_and_a_half_ticked_one_is_asked(club, ticked, logged):
    await club.begin(6, "all", start_cards=cards_first("bloodbath", "the-lady", "deep-realms"))
    panel = await club.choose(club.bo, *ticked[:2], on=await turn_to(club, club.bo, "Demon Lord"))
    assert "2 ticked, 3 needed" in panel
    for ending in ticked[2:]:
        assert "🔒 The Deep Realms" in await club.choose(club.bo, ending, on=panel)

    await club.press(club.ann, "Leave it out")
    await club.press(club.ann, "Remove 1 ending…")
    await club.choose(club.ann, "Demon Lord")
    await club.press(club.ann, "Confirm")

    assert f"Bo removes {logged}" in club.log if logged else club.waiting_for == "deep-realms"


async def test_keeping_every_ending_stands_when_a_new_candidate_comes_up(club):
    await club.begin(6, "all", start_cards=cards_first("revealed-endings", "dark-lord", "deep-realms"))
    await queue(club, club.bo, "Keep them all")

    await club.press(club.ann, "Draw an ending")
    await club.press(club.ann, "Add the Dungeon")

    assert "Bo removes no ending" in club.log


async def test_bloodbath_offers_its_removal_unless_the_answer_is_yes(club):
    await club.begin(6, "all", start_cards=cards_first("dark-lord", "hostile-land", "bloodbath"))
    assert "only if you say no to Bloodbath" in await turn_to(club, club.bo, "Keep them all")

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


async def test_the_lady_puts_whatever_is_drawn_among_the_candidates(club):
    cards = ("revealed-endings", "the-gauntlet", "dawn-of-dragons", *QUIET_CARDS[:3], "the-lady", *QUIET_CARDS[3:8])
    await club.begin(2, ("The Dragon", "The Nether Realm"), start_cards=cards)
    panel = await turn_to(club, club.bo, "Whatever is drawn")
    saved = await club.choose(club.bo, "Whatever is drawn, then The Gauntlet", on=panel)
    assert "The ending: Whatever is drawn, then The Gauntlet, then Domain of Dragons" in saved

    await club.press(club.ann, "Draw an ending")
    drawn = club.board.partition("put forward: ")[2].partition(")")[0]
    assert f"The ending: {drawn}, then The Gauntlet" in await club.press(club.bo, "Answer ahead")
    for _ in range(2):
        await club.press(club.ann, setup.Answer)

    assert f"Bo, who holds The Lady, chooses the ending: {drawn}." in club.log


async def test_open_wars_holder_can_pick_their_new_character_ahead(club):
    await club.begin(6, "all", start_cards=cards_first("dark-lord", "hostile-land", "open-war"))
    dealt = club.dms(club.bo)[0].embeds[1].title
    extra = labels_of((await turn_to(club, club.bo, dealt)).message)[3]
    await queue(club, club.bo, extra)
    assert extra not in club.log

    await club.decline_everything()

    assert f"You have picked the {extra}" in text_of(club.dms(club.bo)[-1])


async def test_once_the_cards_are_decided_the_button_on_the_hand_gives_the_picker(table):
    club = table
    await club.decline_everything()

    assert "Press the character" in await club.press(club.bo, "Answer ahead", club.dms(club.bo)[0])


async def test_a_host_who_answers_last_for_someone_absent_confirms_the_reveal(table):
    club = table
    for member in (club.ann, club.bo, club.cy):
        await queue_pick(club, member)
    await queue(club, club.bo, "Add the Highland")
    await club.press(club.ann, "Add the Dungeon")

    prompt = await club.press(club.moderator, "Add the City", await club.say(club.moderator, "forever act"))
    await club.press(club.moderator, "Confirm", prompt)

    assert "Mod acts for Cy" in club.log
    assert "Ready to play" in club.log


async def test_the_endings_can_be_read_and_typed_in_without_losing_the_panel(club):
    await club.begin(2, "all", start_cards=(*QUIET_CARDS[:6], "the-gauntlet", "dawn-of-dragons", "deep-realms"))
    panel = await turn_to(club, club.bo, "Type in")
    (type_in,) = (label for label in labels_of(panel.message) if label.startswith("Type in"))

    form = await club.press(club.bo, type_in, panel)
    redrawn = Answer(await club.bo.submit_modal(form.result, {"text": "Run through it."}))
    assert "Run through it." in redrawn
    assert (redrawn.message.id, labels_of(redrawn.message)) == (panel.message.id, labels_of(panel.message))

    panel = await turn_to(club, club.bo, "About the endings")
    assert "choose from the list below" in panel
    assert "Demon Lord: " in await club.press(club.bo, "About the endings", panel)
    assert "removing endings: Keep them all" in await club.press(club.bo, "Keep them all", panel)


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
