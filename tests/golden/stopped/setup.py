"""The setup, a game's end, and what Discord was never told."""

from unittest.mock import patch

from bot.catalogue.load import catalogue
from bot.chat.publishing.delivery import NoPermission
from bot.chat.publishing.post import Post
from bot.chat.publishing.throws import ThrowDelivery
from bot.render.actions.setup import Answer
from tests.chat.club import QUIET_CARDS, actions_of, cards_first
from tests.chat.setup.test_ahead import BOARDS, ONE_EACH, queue
from tests.chat.setup.test_typing_in import GENIE, submit, with_a_new_character
from tests.golden.stopped.games import GAMES, game

# The setup, and a game's end.


@game
async def ending_chosen_by_the_lady(table):
    club = table.club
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
async def open_war_undone_after_a_pick(table):
    await open_war(table.club)
    await table.club.confirm(table.club.ann, "forever undo")


@game
async def open_war_revealed(table):
    await open_war(table.club)
    await table.club.pick(table.club.bo)


@game
async def answers_given_ahead(table):
    """Ann's and Bo's first are given. Cy's answer and pick are waiting."""
    club = table.club
    await club.begin(3, BOARDS, start_cards=ONE_EACH)
    await queue(club, club.bo, "Leave it out")
    await queue(club, club.cy, "Add the City")
    await queue(club, club.cy, club.dms(club.cy)[-1].embeds[1].title)
    await club.press(club.ann, "Add the Dungeon")


@game
async def struck_from_history(table):
    club = table.club
    await GAMES["creature-beaten"](table)
    await club.finish("Ann")
    await club.press(
        club.ann, "Confirm", await club.press(club.ann, "Strike it…", await club.say(club.ann, "forever result"))
    )


@game
async def new_character_typed_unrevealed(table):
    club = table.club
    await with_a_new_character(club)
    await submit(club.ann.user, await club.press(club.ann, "Type in Genie…", club.dms(club.ann)[-1]), GENIE)


@game
async def ending_typed(table):
    club = table.club
    await club.begin(2, ("The Dragon",), start_cards=cards_first("dawn-of-dragons"))
    await submit(club.bo, await club.press(club.bo, "Type in Domain of Dragons…"), "Slay the King.")


# What Discord was never told. The next start posts it.


@game
async def checklist_half_posted(table):
    send = Post.send

    async def first_parts_only(post, message, *args, **options):
        if "part 2" in message.mark:
            raise NoPermission("Not now.")
        return await send(post, message, *args, **options)

    with patch.object(Post, "send", first_parts_only):
        club = table.club
        cards = ("dark-lord", "hostile-land", "city-day", "titanias-land", "grim-reaper", "doom-bringer")
        rules = catalogue().topics.keys() - {"trophies-6", "sudden-death-crown"}  # For a checklist in two parts.
        await club.begin(6, "all", rules, start_cards=cards_first(*cards))
        while club.waiting_for in cards and actions_of(club.live, Answer):
            await club.press(club.asked, Answer)
        await club.play_until("pick")
        for member in club.members:
            await club.pick(member)


@game
async def roll_with_no_game_unposted(table):
    club = table.club
    with patch.object(ThrowDelivery, "run", side_effect=NoPermission("Not now.")):
        await club.say(club.ann, "talisman roll")
