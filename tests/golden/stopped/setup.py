"""The setup, a game's end, and what Discord was never told."""

from dataclasses import replace
from unittest.mock import patch

from bot.catalogue.load import catalogue
from bot.chat.publishing.delivery import Delivery, NoPermission
from bot.chat.publishing.post import Post
from bot.render.actions.setup import Answer
from bot.render.actions.typing_in import OpenTypeIn
from bot.rules.play.choices.kinds import EndTurn
from tests.chat.club import QUIET_CARDS, actions_of, cards_first
from tests.chat.setup.test_ahead import BOARDS, ONE_EACH, queue, turn_to
from tests.chat.setup.test_photos import send
from tests.chat.setup.test_typing_in import GENIE, submit, with_a_new_character
from tests.golden.stopped.games import GAMES, game
from tests.photos import BLUE, photo

# The setup, and a game's end.


@game
async def ending_chosen_by_the_lady(players):
    club = players.club
    cards = ("dawn-of-dragons", "the-gauntlet", *QUIET_CARDS[:9], "the-lady")
    await club.begin(2, ("The Dragon", "The Nether Realm"), start_cards=cards)
    for _ in range(2):
        await club.press(club.ann, "Put it forward")
    await club.press(club.bo, "The Gauntlet")


async def open_war(club):
    await club.begin(2, start_cards=cards_first("open-war"))
    await club.press(club.ann, "Use Open War")
    await club.pick(club.ann)


@game
async def open_war_undone_after_a_pick(players):
    await open_war(players.club)
    await players.club.confirm(players.club.ann, "forever undo")


@game
async def open_war_revealed(players):
    await open_war(players.club)
    await players.club.pick(players.club.bo)


@game
async def answers_given_ahead(players):
    """Ann's and Bo's first are given. Cy's answer and pick are waiting."""
    club = players.club
    await club.begin(3, BOARDS, start_cards=ONE_EACH)
    await queue(club, club.bo, "Leave it out")
    await queue(club, club.cy, "Add the City")
    await queue(club, club.cy, club.dms(club.cy)[-1].embeds[1].title)
    await club.press(club.ann, "Add the Dungeon")


@game
async def removal_half_ticked(players):
    club = players.club
    await club.begin(6, "all", start_cards=cards_first("bloodbath", "the-lady", "deep-realms"))
    await club.choose(club.bo, "Demon Lord", on=await turn_to(club, club.bo, "Demon Lord"))


@game
async def pick_dropped_with_its_seat(players):
    club = players.club
    await club.begin(3, start_cards=QUIET_CARDS)
    await club.pick(club.bo)
    await club.confirm(club.ann, "forever seat give", to=club.di, player="Bo")


@game
async def last_players_on_offer(players):
    club = players.club
    await club.playing(2)
    await club.finish()
    await club.say(club.ann, "forever start")


@game
async def same_players_less_a_guest(players):
    """The guest's member had erased himself."""
    club = players.club
    member = club.member("Gus")
    await club.open_lobby(2)
    await club.press(member, "Join")
    await club.say(member, "forever seat guest", name="Gran")
    club.stack(start_cards=QUIET_CARDS)
    await club.press(club.ann, "Begin")
    await club.play_until(through_dms=False)
    await club.finish()
    await club.press(
        member, "Confirm", await club.press(member, "Erase me…", await club.say(member, "forever privacy"))
    )
    await club.say(club.ann, "forever start")
    await club.press(club.ann, "Same players as last time")


@game
async def struck_from_history(players):
    club = players.club
    await GAMES["creature-beaten"](players)
    await club.finish("Ann")
    await club.press(
        club.ann, "Confirm", await club.press(club.ann, "Strike it…", await club.say(club.ann, "forever result"))
    )


@game
async def new_character_typed_unrevealed(players):
    club = players.club
    await with_a_new_character(club)
    await submit(club.ann.user, await club.press(club.ann, "Type in Genie…", club.dms(club.ann)[-1]), GENIE)


@game
async def character_photographed(players):
    """It is this game's alone until the reveal."""
    club = players.club
    await with_a_new_character(club)
    await send(club.ann.user, await club.press(club.ann, OpenTypeIn, club.dms(club.ann)[-1]), photo(BLUE))


# What Discord was never told. The next start posts it.


@game
async def checklist_half_posted(players):
    send = Post.send

    async def first_parts_only(post, message, *args, **options):
        if "part 2" in message.mark:
            raise NoPermission("Not now.")
        return await send(post, message, *args, **options)

    with patch.object(Post, "send", first_parts_only):
        club = players.club
        cards = ("dark-lord", "hostile-land", "city-day", "titanias-land", "grim-reaper", "doom-bringer")
        # For a checklist in two parts: nearly every rule, and boxes that the server has not had together.
        rules = catalogue().topics.keys() - {"trophies-6", "sudden-death-crown"}
        boxes = [box.name for box in catalogue().cards.boxes.values() if box.id != "danse-macabre"]
        await club.begin(6, boxes, rules, start_cards=cards_first(*cards))
        while club.waiting_for in cards and actions_of(club.live, Answer):
            await club.press(club.asked, Answer)
        await club.play_until("pick")
        for member in club.members:
            await club.pick(member)


@game
async def host_asked_to_be_erased(players):
    club = players.club
    host = club.member("Hal")
    await club.say(host, "forever start")
    await club.press(host, "Confirm", await club.press(host, "Erase me…", await club.say(host, "forever privacy")))


@game
async def last_edit_waiting(players):
    """As for a rate limit."""

    async def postponed(delivery, sent, *_):
        return replace(sent, digest="")

    await players.start()
    with patch.object(Delivery, "_edit", postponed):
        await players.take(EndTurn)
