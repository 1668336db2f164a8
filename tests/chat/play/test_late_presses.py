"""A press does what its label said, or nothing. A change that does not affect a control leaves it working."""

from tests.chat.club import controls_of, labels_of
from tests.chat.play.games import sheet_of

LATE = "The game has moved on since that was shown, so nothing was changed."


async def test_keep_the_trophy_does_nothing_once_dark_fate_has_made_the_fight_a_loss(table, club):
    await table.start("thief", "wizard")
    await table.gain("Helmet")
    await club.choose(club.bo, "Turn a light fate dark", on=await sheet_of(club, club.bo))
    await table.go("Hidden Valley")
    await table.choose("1 gold")
    await table.choose("1 gold")
    await table.choose("Strength 4")
    await table.press("Fight the Strength 4", dice=[6, 3])
    won = club.live
    await table.press("Dark Fate", dice=[1], by=club.bo)

    for label in ("Keep the trophy", "End turn"):
        answer = await club.press_late(club.ann, won, label)

        assert LATE in answer
        assert "Roll for Armour (6+)" in labels_of(answer.message)
    assert "❤️ 4" in table.card


async def test_a_host_who_presses_keep_my_roll_twice_does_not_answer_for_the_defender(table, club):
    await table.start("monk", "thief")
    await table.go("City")
    await table.press("Attack Bo", dice=[4, 3])
    attackers = club.live
    await table.press("Keep my roll")

    assert LATE in await club.press_late(club.ann, attackers, "Keep my roll")
    assert "Now Bo may spend fate" in table.card


async def test_a_draw_that_the_player_and_the_host_both_name_is_one_card(table, club):
    await table.start()
    await table.press("End turn")
    await table.go("Hidden Valley")
    forms = {member: await table.choose("A card by name…", by=member) for member in (club.bo, club.ann)}

    answers = [await table.fill(form, "Sword", by=member) for member, form in forms.items()]

    assert [LATE in answer for answer in answers] == [False, True]
    assert "Draw 2 more cards" in table.card


async def test_a_card_form_that_is_sent_after_a_death_gives_nothing_and_teaches_nothing(table, club):
    await table.start()
    form = await table.reach("Add cards…")
    await club.say(club.ann, "forever died")

    answer = await table.fill(form, "Old Tome", by=club.ann, kind="Object", adds="+2 Craft")

    assert LATE in answer
    assert "Old Tome" not in await sheet_of(club, club.ann)
    assert not await club.env.bot.services.servers.described(club.guild.id)


async def test_a_correction_that_is_chosen_twice_counts_once(table, club):
    await table.start()
    await table.go("Crags")
    await table.press("Roll for the Crags", "Correct…", dice=[3])
    card, menu = club.live, controls_of(club.live)[0]

    answers = [await club.use(club.ann, card, menu) for _ in range(2)]

    assert [LATE in answer for answer in answers] == [False, True]
    assert "= 4" in table.card


async def test_a_rivals_sheet_and_the_turn_card_leave_each_other_working(table, club):
    await table.start()
    card, sheet = club.live, (await sheet_of(club, club.bo)).message
    club.load_dice(2)

    for _ in range(3):
        await club.press_late(club.bo, sheet, "💰 +")
    await club.press_late(club.ann, card, "Roll to move")
    await club.press_late(club.bo, sheet, "💰 +")

    assert "🎲 2 from the Tavern" in table.card
    assert "Gold 5" in await sheet_of(club, club.bo)


async def test_an_extra_turn_is_offered_only_once_the_taverns_result_has_been_seen_to(table):
    await table.start("thief", "monk")
    await table.go("Tavern")
    await table.press("Roll for the Tavern", "More…", dice=[2])
    assert {"Extra turn", "Other move…"}.isdisjoint(table.labels)

    await table.press("Back", "Fight the Farmer", "More…", dice=[6, 1])

    assert LATE not in await table.press("Extra turn")


async def test_a_panel_that_a_step_has_closed_stays_closed_when_the_step_is_undone(table):
    await table.start()
    await table.go("Crags")

    await table.press("Undo")

    assert "Roll to move" in table.labels
