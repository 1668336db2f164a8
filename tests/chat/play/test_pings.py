"""The bot pings whoever can move the game on, and leaves a group that is playing live alone."""

import pytest

from bot.rules.game.waiting import DAY, HOUR
from tests.chat.club import QUIET_CARDS
from tests.chat.play.games import hands_for, playing_with_a_guest

MINUTE = 60
FIELDS = "Fields by the Tavern"


class Phones:
    """Only a new message notifies anyone, and then only the people whom it is allowed to mention."""

    def __init__(self, club):
        self.club, self.seen = club, len(club.env.http_requests)

    def pinged(self):
        """Lists the names that each message has pinged since the last look."""
        club, requests = self.club, list(self.club.env.http_requests)
        new, self.seen = requests[self.seen :], len(requests)
        sent = (one.json for one in new if one.method == "POST" and one.path.endswith(f"/{club.channel.id}/messages"))
        names = {str(member.id): member.name for member in club.members}
        return [{names[str(user)] for user in body["allowed_mentions"].get("users", ())} for body in sent]


@pytest.fixture
async def phones(table, club):
    """Ann hosts, and it has been Bo's turn for a day."""
    await table.start("warrior", "thief", "troll")
    await table.press("End turn")
    await club.env.advance_time(DAY)
    return Phones(club)


async def test_over_days_a_draw_pings_the_host_and_the_card_then_pings_the_player(table, club, phones):
    await table.go(FIELDS)
    assert phones.pinged() == [{"Ann", "Bo"}]
    assert f"{club.ann.mention}, what does Bo find?" in table.card

    await club.restart()
    await club.env.advance_time(3 * HOUR)
    await table.choose("Strength 7", dice=[3, 3], by=club.ann)
    assert phones.pinged() == [{"Bo"}]
    assert "Light Fate" in table.labels

    await club.env.advance_time(DAY)
    assert phones.pinged() == []


async def test_the_player_is_pinged_only_when_the_last_card_is_in(table, club, phones):
    await table.go("Ruins")
    await club.env.advance_time(HOUR)
    phones.pinged()

    await table.choose("1 gold", by=club.ann)
    assert phones.pinged() == []
    await table.choose("Strength 2", by=club.ann)
    assert phones.pinged() == [{"Bo"}]


async def test_a_space_with_nothing_to_draw_does_not_trouble_the_host(table, club, phones):
    await table.go("Tavern")
    await club.env.advance_time(DAY)

    assert phones.pinged() == []


async def test_a_host_is_not_pinged_for_their_own_draw(table, club):
    await table.start()
    await club.env.advance_time(DAY)
    phones = Phones(club)

    await table.go(FIELDS)
    await club.env.advance_time(DAY)
    await table.choose("1 gold")

    assert phones.pinged() == []


async def test_a_host_who_takes_an_absent_players_turn_does_not_ping_them_for_the_card(table, club, phones):
    await table.press("Other move…", by=club.ann)
    await table.choose(FIELDS, by=club.ann)
    await table.choose("1 gold", by=club.ann)
    await club.env.advance_time(HOUR)

    assert phones.pinged() == []


async def test_someone_who_has_only_just_gone_is_pinged_once_when_the_table_falls_quiet(table, club):
    await table.start()
    await table.press("End turn")
    phones = Phones(club)

    await table.go(FIELDS)
    await club.env.advance_time(4 * MINUTE)
    assert phones.pinged() == []

    await club.restart()
    await club.env.advance_time(2 * MINUTE)
    assert phones.pinged() == [{"Ann", "Bo"}]
    await club.env.advance_time(DAY)
    assert phones.pinged() == []


async def test_a_live_group_gets_one_message_a_turn_though_its_host_never_presses(table, club):
    await club.open_lobby(3)
    await club.press(club.ann, "Leave")
    club.stack(start_cards=QUIET_CARDS, characters=hands_for(("warrior", "thief")))
    await club.press(club.ann, "Begin")
    for member in (club.bo, club.cy):
        await club.pick(member)
    await table.press("Track turns", by=club.bo)
    phones = Phones(club)

    async def take_turns(*spaces):
        for space in spaces:
            await table.go(space)
            await club.env.advance_time(2 * MINUTE)
            await table.choose("1 gold")
            await club.env.advance_time(2 * MINUTE)
            await table.press("End turn")
        return len(phones.pinged())

    assert await take_turns(FIELDS, "Sentinel", FIELDS, "Sentinel") == 4
    await club.env.advance_time(HOUR)
    assert await take_turns(FIELDS, "Sentinel", FIELDS) == 3 + 1  # After the break, the host is called back once.


async def test_nudges_and_reminders_ping_everyone_who_can_move_the_game_on(table, club, phones):
    await club.say(club.ann, "forever nudge", remind_after_hours=2)
    await table.go(FIELDS)
    phones.pinged()

    await club.say(club.cy, "forever nudge")
    await club.env.advance_time(3 * HOUR)
    assert phones.pinged() == [{"Ann", "Bo"}] * 2
    assert club.log.count("A reminder") == 1

    await table.choose("1 gold")
    await club.say(club.cy, "forever nudge")
    assert phones.pinged() == [{"Bo"}]


async def test_a_nudge_takes_the_place_of_the_ping_that_was_put_off(table, club):
    await table.start()
    await table.press("End turn")
    await table.go(FIELDS)
    phones = Phones(club)

    await club.say(club.bo, "forever nudge")
    assert phones.pinged() == [{"Ann", "Bo"}]
    await club.env.advance_time(HOUR)
    assert phones.pinged() == []


async def test_any_seated_player_may_say_what_was_drawn_but_may_not_take_the_turn(table, club, phones):
    await table.go("Ruins")
    assert "Only its players and host" in await table.choose("1 gold", by=club.stranger)
    assert "Only its players and host" in await table.choose("A card by name…", by=club.stranger)

    await table.choose("1 gold", by=club.cy)
    await table.fill(await table.choose("A card by name…", by=club.cy), "Wolf", by=club.cy)

    assert "Bo draws Wolf" in club.log and "by Cy" in club.log
    assert "Only Bo or the host" in await table.press("Fight the Wolf", by=club.cy)


async def test_a_guests_member_is_pinged_for_the_guests_card(table, club):
    await playing_with_a_guest(club, "warrior", "thief", "troll")
    await table.press("Track turns", by=club.ann)
    await table.press("End turn", "End turn")
    await club.env.advance_time(DAY)
    await table.go(FIELDS)
    assert "what does Gran find?" in table.card
    await club.env.advance_time(DAY)
    phones = Phones(club)

    await table.choose("1 gold", by=club.ann)

    assert phones.pinged() == [{"Bo"}]


@pytest.mark.parametrize(("space", "board"), [("#5", "Dungeon"), ("Woodland Entrance", "Woodland")])
async def test_an_unknown_space_and_a_path_to_deal_wait_for_the_host_too(table, club, space, board):
    await table.start(boxes=("The Dungeon", "The Woodland"), cards=["dark-lord", "titanias-land"])
    await table.press("End turn")
    await club.env.advance_time(DAY)
    phones = Phones(club)

    await table.go(space, board)

    assert phones.pinged() == [{"Ann", "Bo"}]


async def test_a_fight_pings_the_defender_and_then_the_attacker_but_not_the_host(table, club, phones):
    await table.go("Crags")
    await table.press("Attack Cy", dice=[6, 2])
    assert (table.player, phones.pinged()) == (club.cy, [{"Cy"}])
    await club.env.advance_time(HOUR)

    await table.press(table.labels[0])

    assert phones.pinged() == [{"Bo"}]


async def test_a_rival_whom_the_reaper_reaches_is_pinged_for_their_roll(table, club):
    await table.start("warrior", "thief", boxes=("The Reaper",), cards=["grim-reaper"])
    await table.press("End turn")
    await table.go("Castle")
    await table.press("End turn", "Roll to move", "End turn", dice=[1, 1])
    await club.env.advance_time(DAY)
    phones = Phones(club)

    await table.press("Castle")

    assert phones.pinged() == [{"Bo"}]


async def test_a_new_host_takes_over_the_wait_for_a_draw(table, club, phones):
    await table.go(FIELDS)
    phones.pinged()

    await club.say(club.ann, "forever host", to=club.cy)

    assert phones.pinged() == [{"Bo", "Cy"}]


async def test_a_host_who_asked_to_be_erased_is_pinged_until_the_game_ends_and_never_after(table, club, phones):
    asked = await club.press(club.ann, "Erase me…", await club.say(club.ann, "forever privacy"))
    await club.press(club.ann, "Confirm", asked)
    await table.go(FIELDS)
    assert phones.pinged() == [{"Ann", "Bo"}]
    await table.choose("1 gold", by=club.ann)

    await club.finish("Bo")
    phones.pinged()
    await club.env.advance_time(DAY)

    assert phones.pinged() == []


async def test_a_quest_that_is_dealt_from_the_boxes_pings_the_host_and_then_the_player(table, club):
    await table.start("warrior", "thief", boxes="all")
    await table.press("End turn")
    await club.env.advance_time(DAY)
    phones = Phones(club)

    await table.go("Warlock's Cave")
    assert phones.pinged() == [{"Ann", "Bo"}]

    await club.env.advance_time(HOUR)
    await table.choose("Deliver Three Gold", by=club.ann)
    assert phones.pinged() == [{"Bo"}]
