"""After Erase me, no file that the bot made holds the person's name or id."""

import pytest

from bot.rules.game.waiting import DAY
from bot.store.rows.posted import Sent
from bot.store.sqlite import migrate, set_aside
from bot.store.sqlite.backups import copies_of
from bot.store.sqlite.upgrade import MIGRATIONS, revisions
from tests.chat.club import QUIET_CARDS
from tests.chat.play.games import exported_log, playing_as
from tests.traces import traces_in


@pytest.fixture
def bart(club):
    club.members[1] = club.bo = club.member("Bartholomew")
    return club.bo


async def erase(club, member):
    page = await club.say(member, "forever privacy")
    return await club.press(member, "Confirm", await club.press(member, "Erase me…", page))


def traces(club, member):
    ids = member.id, member.user.dm_channel.id
    return traces_in(club.database.parent, names=["Bartholomew"], ids=ids)


async def back_up(club):
    await club.env.bot.services.games.database.keep_backups()
    assert traces_in(club.database.parent, names=["Bartholomew"]) and copies_of(club.database)


async def test_a_warning_that_named_them_then_names_someone(club, bart):
    await playing_as(club, "troll", "wizard")
    await club.say(club.ann, "talisman roll")
    warning = await club.press(bart, "Dark Fate")
    await club.press(bart, "Do it anyway", warning)
    await club.finish("Ann")
    assert "Bartholomew's sheet has no dark fate" in await exported_log(club)
    await back_up(club)

    await erase(club, bart)

    assert "Someone's sheet has no dark fate" in await exported_log(club)
    assert (traces(club, bart), len(copies_of(club.database))) == ([], 1)


@pytest.mark.parametrize("renamed", [False, True])
async def test_the_guest_whose_seat_they_took_over_under_their_own_name_goes_too(club, bart, renamed):
    await club.open_lobby(1)
    await club.say(club.ann, "forever seat guest", name="bartholomew")
    club.stack(start_cards=QUIET_CARDS)
    await club.press(club.ann, "Begin")
    await club.confirm(club.ann, "forever seat give", to=bart, player="bartholomew")
    if renamed:
        club.env.backend.get_member(club.guild.id, bart.id).nick = "Barty"
    await club.confirm(bart, "forever cancel")

    await erase(club, bart)

    assert traces_in(club.database.parent, names=["artholomew", "Barty"], ids=[bart.id]) == []


ENDINGS = {
    "finished": lambda club: club.finish("Bartholomew"),
    "cancelled": lambda club: club.confirm(club.ann, "forever cancel"),
    "replaced": lambda club: club.confirm(club.ann, "forever start"),
}


@pytest.mark.parametrize("how", ENDINGS)
async def test_a_request_in_a_running_game_is_carried_out_when_it_ends(club, bart, how):
    await club.playing(2)
    assert "You are in 1 running game" in await erase(club, bart)
    await club.restart()
    await club.say(bart, "forever died")
    assert "Bartholomew" in club.board

    await ENDINGS[how](club)

    assert (traces(club, bart), len(copies_of(club.database))) == ([], 1)
    assert traces_in(club.database.parent, ids=[club.ann.id])


async def test_a_request_by_a_host_is_carried_out_when_their_lobby_expires(club, bart):
    await club.say(bart, "forever start")
    await erase(club, bart)
    await club.press(bart, "All boxes")

    await club.env.advance_time(DAY + 60)

    assert "it has closed" in club.log
    assert traces(club, bart) == []


async def test_a_request_outlasts_dealing_again(club, bart):
    await club.begin(2)
    await erase(club, bart)
    await club.confirm(club.ann, "forever redeal")
    assert "2. Bartholomew" in club.board

    await club.confirm(club.ann, "forever cancel")

    assert traces(club, bart) == []


async def test_a_slow_post_does_not_bring_their_dms_back(club, bart):
    await club.playing(2)
    await club.finish("Ann")
    games = club.env.bot.services.games
    posted = (await games.load(1)).posted
    posted.dms[f"{bart.id}:1:hand"] = Sent(bart.user.dm_channel.id, 1, "")
    await erase(club, bart)

    await games.note_posted(1, posted, None)

    assert traces(club, bart) == []


async def test_a_request_that_changes_nothing_leaves_the_backups(club, bart):
    await club.playing(2)
    await back_up(club)
    before = [(copy, copy.stat().st_ino) for copy in copies_of(club.database)]

    assert "erased from 0 finished games" in await erase(club, club.stranger)

    assert [(copy, copy.stat().st_ino) for copy in copies_of(club.database)] == before


async def test_a_running_game_that_was_set_aside_comes_back_with_a_seat_to_hand_on(club, bart):
    await club.begin(2, start_cards=QUIET_CARDS)
    with migrate._transaction(str(club.database)) as connection:
        (rows,) = set_aside.everything(connection)
        set_aside.remove(connection, rows)
        set_aside.keep(connection, rows, revisions()[-1])

    assert "also erased from 1 game that can no longer be played" in await erase(club, bart)
    assert traces(club, bart) == []

    migrate.migrate(club.database, MIGRATIONS, revisions()[-1])
    await club.say(club.ann, "forever status")
    await club.confirm(club.ann, "forever seat give", to=club.cy, player="Someone")
    assert "Ann hands the seat of Someone to Cy" in club.log
