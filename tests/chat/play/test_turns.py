"""Taking turns by the card: what a turn costs, whose it is, and who may press."""

from bot.rules.game.waiting import DAY, HOUR
from tests.chat.club import controls_of, labels_of, text_of
from tests.chat.play.tables import options_of

THREE = ("warrior", "thief", "monk")


async def test_an_ordinary_turn_is_3_presses_1_message_and_4_requests(table, club):
    await table.start(*THREE)
    await table.press("End turn")
    card, messages, requests = club.live, len(club.channel.history()), len(club.env.http_requests)
    assert card.raw_mentions == [club.bo.id]

    await table.press("Roll to move", dice=[3])
    assert "🎲 3 from the City" in table.card
    assert table.destinations == ["↻ Plains by the Hills and Woods", "↺ Plains by the Crags"]
    await table.press("by the Crags", "End turn")

    *ended, live = club.channel.history()
    assert (len(ended), len(club.env.http_requests) - requests) == (messages, 4)
    assert text_of(ended[-1]).startswith("Round 1 · Bo, the Thief\n🎲 3 → the Plains")
    assert controls_of(ended[-1]) == []
    assert live.raw_mentions == [club.cy.id]


async def test_a_group_that_tracks_nothing_gets_no_more_messages(club):
    await club.playing()
    messages = [message.id for message in club.channel.history()]
    assert "Track turns" in club.board

    await club.press(club.bo, "Table")
    await club.press(club.bo, "Sheet")
    await club.env.advance_time(7 * DAY)

    assert [message.id for message in club.channel.history()] == messages
    assert "Track turns" in await club.say(club.ann, "forever nudge")


async def test_tracking_stops_and_takes_up_where_it_was(table, club):
    await table.start()
    await table.press("End turn", "Roll to move", dice=[5])

    await table.press("More…", "Stop tracking")
    await table.press("Track turns", by=club.ann)

    assert (table.player, "🎲 5 from the City" in table.card) == (club.bo, True)


async def test_missed_extra_and_handed_turns(table, club):
    await table.start(*THREE)
    await table.press("More…", "Miss a turn", "More…", "Extra turn", "End turn")
    assert table.player is club.ann

    await table.press("More…")
    await table.choose("Hand the turn to Cy")
    await table.press("End turn")

    assert "(an extra turn)" in club.log
    assert "Ann misses a turn" in club.log
    assert "Round 2 · Bo" in table.card


async def test_a_toad_hops_for_three_turns_and_can_come_back_for_its_things(table, club):
    await table.start()
    await table.gain("Sword")
    await table.go("City")
    await table.press("Enchantress", dice=[1])
    for left, step in (("3 more turns", "↻ Fields"), ("2 more turns", "↻ Hills"), ("1 more turn", "↺ Fields")):
        await table.come_round()
        assert f"You are a Toad for {left}" in table.card
        assert "Roll to move" not in table.labels
        await table.press(step)
    await table.come_round()

    await table.press("Roll to move", "City", dice=[1])
    assert "Here: Sword, 1 gold." in table.card
    await table.press("Take it all")

    assert "Ann takes Sword, 1 gold" in table.card


async def test_a_last_life_holds_the_turn_for_the_death_and_the_heir_starts_next_round(table, club):
    await table.start("thief", "monk", heirs=["priest"])
    await table.gain("−1 life", "−1 life")
    await table.go("Temple")

    await table.press("Pray at the Temple", "End turn", dice=[1, 1])
    await table.press("Ann has died")
    assert table.player is club.bo
    assert "Take 4 lives" in club.log
    assert "Priest" not in table.card
    await club.confirm(club.ann, "forever undo")
    assert "Round 1 · Ann, the Thief" in table.card
    assert "Ann is back, with at least one life and what they left behind." in table.card
    await table.gain("−1 life")
    await table.press("Ann has died", "End turn")

    assert "Round 2 · Ann, the Priest" in table.card
    assert "At the Chapel" in table.card


async def test_players_who_leave_are_passed_over_until_one_is_left(table, club):
    await table.start(*THREE)
    await table.press("End turn")

    await club.confirm(club.bo, "forever leave")
    assert table.player is club.cy
    await club.confirm(club.ann, "forever leave")

    assert "You are the last one left, but must still reach the Crown." in table.card
    assert "🏆" not in table.card
    assert "Cy" in options_of((await table.reach("Finish the game…")).message)


async def test_the_spy_starts_where_another_character_started(table, club):
    await table.start("warrior", "spy", boxes="all")
    assert "Bo" not in table.card
    await table.press("Roll to move", "↻", "End turn", dice=[3])

    await table.press("With Ann, at the Tavern")

    assert "At the Tavern" in table.card
    assert "Roll to move" in table.labels


async def test_only_the_player_or_the_host_takes_a_turn(table, club):
    await table.start(*THREE)
    await table.press("End turn")
    assert "Only Bo or the host" in await table.press("Roll to move", by=club.cy)
    assert "Only its players and host" in await table.press("Roll to move", by=club.stranger)

    acting = await club.say(club.ann, "forever act")
    acting = await table.press("Roll to move", by=club.ann, on=acting, dice=[2])
    await table.press("↻", by=club.ann, on=acting)

    assert acting.private
    assert club.log.count("Ann acts for Bo") == 1
    assert "🎲 2 → the Hills" in table.card


async def test_a_member_is_pinged_for_their_guest_and_a_seat_is_handed_over_mid_turn(table, club):
    club.stack()
    await club.open_lobby(1)
    await club.say(club.ann, "forever seat guest", name="Gus")
    await club.press(club.ann, "Begin")
    await club.play_until(through_dms=False)
    await table.press("Track turns", by=club.ann)
    await table.press("End turn")
    assert f"{club.ann.mention}, your turn, for Gus." in table.card

    await club.confirm(club.ann, "forever seat give", to=club.cy, player="Gus")

    assert club.live.raw_mentions == [club.cy.id]
    await table.press("End turn", by=club.cy)
    assert "Round 2 · Ann" in table.card


async def test_nudges_reminders_and_status_bring_the_card_down_as_it_was(table, club):
    await table.start()
    await table.press("End turn", "Roll to move", "↺", dice=[4])
    cards = [club.live.id]

    await club.say(club.ann, "forever nudge")
    cards.append(club.live.id)
    await club.say(club.ann, "forever nudge", remind_after_hours=3)
    await club.restart()
    await club.env.advance_time(3 * DAY + HOUR)
    cards.append(club.live.id)
    assert club.live.raw_mentions == [club.bo.id]
    await club.say(club.ann, "forever status")

    assert len({*cards, club.live.id}) == 4
    assert club.log.count("A reminder") == 1
    assert "Crags. You must roll" in table.card
    assert [message.id for message in club.channel.history() if "End turn" in labels_of(message)] == [club.live.id]


async def test_the_exported_log_has_the_turns_and_what_was_taken_back(table, club):
    await table.start()
    await table.press("Roll to move", "↻", "Undo", "↺", "End turn", dice=[2])

    (file,) = (await club.say(club.bo, "forever log")).message.attachments
    log = (await file.read()).decode()

    story = ("Round 1 · Ann", "🎲 2 → the Ruins", "takes back", "🎲 2 → the Woods", "Round 1 · Bo")
    assert [log.index(line) for line in story] == sorted(log.index(line) for line in story)


async def test_the_picture_says_where_everyone_stands(table, club):
    await table.start(*THREE)
    await table.press("Roll to move", "↻", dice=[2])
    await club.confirm(club.cy, "forever leave")

    shown = await table.press("Table", by=club.bo)

    (picture,) = shown.message.attachments
    assert shown.private
    assert picture.description.startswith(
        "The Talisman board. 1. Ann as Warrior is at the Ruins (Outer Region), and has the "
        "turn. 2. Bo as Thief is at the City (Outer Region). 3. Cy is out."
    )
