"""Erasing a person or a server."""

from bot.rules.game.waiting import DAY
from tests.chat.club import labels_of
from tests.chat.play.games import exported_log, playing_as
from tests.chat.play.tables import Table


def on_disk(club):
    return b"".join(file.read_bytes() for file in club.database.parent.glob("club.db*"))


async def test_a_user_is_erased_from_finished_games_down_to_the_file(club):
    club.members[1] = leaver = club.member("Bartholomew")
    await club.playing(2)
    await club.say(club.ann, "talisman roll")
    await club.press(leaver, "Dark Fate")
    await club.finish("Bartholomew")
    assert b"Bartholomew" in on_disk(club)
    page = await club.say(leaver, "forever privacy")
    assert labels_of(page.message) == ["Erase me…"]

    answer = await club.press(leaver, "Confirm", await club.press(leaver, "Erase me…", page))

    assert "erased from 1 finished game" in answer
    assert "🏆 Someone" in await club.say(club.ann, "forever history")
    assert b"Bartholomew" not in on_disk(club)
    assert str(leaver.id).encode() not in on_disk(club)
    await club.press(club.ann, "Rematch")
    assert "Players (1 of 6)" in club.board


async def test_nothing_of_them_stays_in_turns_spells_fights_or_rolls_outside_a_game(club):
    club.members[1] = leaver = club.member("Bartholomew")
    elsewhere = club.guild.create_text_channel("dice")
    await club.say(leaver, "talisman roll", elsewhere)
    await playing_as(club, "troll", "wizard", tracking=True)
    table = Table(club)
    await table.press("More…", "Deal Spells here", "Roll to move")
    await table.press("Dark Fate", by=leaver)
    hand = await table.press("My Spells", by=leaver)
    await club.press(leaver, labels_of(hand.message)[0], hand)
    await club.say(leaver, "talisman fight", opponent=club.ann)
    await club.finish("Ann")

    await club.press(
        leaver, "Confirm", await club.press(leaver, "Erase me…", await club.say(leaver, "forever privacy"))
    )

    assert "**Someone** casts" in await exported_log(club)
    assert not any(trace in on_disk(club) for trace in (b"Bartholomew", str(leaver.id).encode()))


async def mid_turn(club):
    """Bo's seat has described a card that lies on a space, and owes a Follower to the Temple."""
    table = Table(club)
    await table.start("warrior", "thief")
    await table.press("End turn")
    await table.add("Guide")
    await table.go("Temple")
    await table.add("Xanadu Inn", kind="Place", adds="Quince for all")
    await table.press("Pray", dice=(2, 2))
    await table.press("Accept")
    return table


async def test_an_erased_players_cards_and_debts_stay_in_the_log_without_their_name(club):
    club.members[1] = leaver = club.member("Bartholomew")
    table = await mid_turn(club)
    await table.press("Skip")
    await club.finish("Ann")

    await club.press(
        leaver, "Confirm", await club.press(leaver, "Erase me…", await club.say(leaver, "forever privacy"))
    )

    log = (await exported_log(club)).replace("*", "")
    assert "Someone lays Xanadu Inn on the Temple" in log and "Someone skips" in log
    assert not any(trace in on_disk(club) for trace in (b"Bartholomew", str(leaver.id).encode()))


async def test_erasing_a_server_takes_its_described_cards_and_what_lies_on_its_boards(club):
    await mid_turn(club)
    assert b"Xanadu" in on_disk(club) and b'"give-up"' in on_disk(club)
    page = await club.say(club.moderator, "forever privacy")

    await club.press(club.moderator, "Confirm", await club.press(club.moderator, "Erase this server…", page))

    assert not any(trace in on_disk(club) for trace in (b"Xanadu", b"Quince", b'"give-up"'))


async def test_a_manager_erases_the_server(club):
    await club.say(club.moderator, "forever cards add-character", name="Zanzibar Baker")
    await club.playing(2)
    await club.say(club.bo, "talisman roll")
    page = await club.say(club.moderator, "forever privacy")

    await club.press(club.moderator, "Confirm", await club.press(club.moderator, "Erase this server…", page))

    assert "no longer stored" in await club.press(club.bo, "My characters")
    assert not any(trace in on_disk(club) for trace in (b"Zanzibar", str(club.bo.id).encode()))


async def test_a_server_that_removed_the_bot_is_erased_after_30_days(club):
    await club.begin(2)
    club.simulator.remove_bot(club.guild)
    await club.env.advance_time(29 * DAY)
    await club.restart()
    assert str(club.bo.id).encode() in on_disk(club)

    await club.env.advance_time(DAY + 60)

    assert str(club.bo.id).encode() not in on_disk(club)
