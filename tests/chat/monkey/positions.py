"""Where the monkey starts. To bring a new button within its reach, add a position, or a line to one that shows it.

Each has a channel of its own. Ann hosts and has Manage Server. `secret` is a deck of characters to deal the hands from.
"""

from bot.render.actions.ahead import OpenAhead
from bot.render.actions.setup import Answer, OpenMenus
from bot.render.actions.sheets import EditSheet
from tests.chat.club import actions_of, cards_first, labels_of

POSITIONS = []


def position(moves, *, every_command=True):
    """The monkey presses whatever is new there, fires every command, and then makes this many more moves."""

    def add(arrange):
        POSITIONS.append((arrange, moves, every_command))
        return arrange

    return add


@position(moves=20)
async def lobby(club, secret):
    club.stack(characters=secret)
    await club.open_lobby(3, "all")
    await club.say(club.ann, "forever options", ban="Troll")
    await club.say(club.ann, "talisman rule", topic="fate")


@position(moves=30)
async def questions(club, secret):
    await club.begin(3, "all", characters=secret, start_cards=cards_first("dark-lord", "hostile-land", "grim-reaper"))
    page = (await club.press(club.ann, OpenAhead)).message
    while "Next" in labels_of(page):
        page = (await club.press(club.ann, "Next", page)).message
    await club.press(club.ann, OpenAhead)
    await club.press(club.ann, Answer)


@position(moves=10, every_command=False)
async def removing_endings(club, secret):
    await club.begin(2, "all", characters=secret, start_cards=cards_first("deep-realms", "the-lady"))
    await club.press(club.ann, OpenMenus)


@position(moves=15)
async def picking(club, secret):
    await club.begin(3, characters=secret, start_cards=cards_first())


@position(moves=70)
async def playing(club, secret):
    await club.playing(4, "all", ("bribery", "armor-rating"), characters=secret)
    await club.say(club.bo, "talisman sheet")
    club.load_dice(6, 1)
    await club.say(club.ann, "talisman fight", theirs="3", mine=3, their_armor=3)


@position(moves=10, every_command=False)
async def last_life(club, secret):
    await club.playing(2, characters=secret)
    for _ in range(2):
        sheet = await club.say(club.bo, "talisman sheet")
        lose_one = next(edit for edit in actions_of(sheet.message, EditSheet) if edit.step == "lives.down")
        await club.bo.click(sheet.message, custom_id=lose_one.id)
    for _ in range(2):  # The second report asks whether the heir has died as well.
        await club.say(club.ann, "forever died")
    await club.say(club.ann, "forever undo")


@position(moves=10)
async def finished(club, secret):
    await club.playing(2, characters=secret)
    await club.finish("Bo")


@position(moves=5, every_command=False)
async def rematch(club, secret):
    await club.playing(2, characters=secret)
    await club.finish()
    await club.say(club.ann, "forever history")  # By now it has a second page.
    await club.say(club.ann, "forever rematch", new_characters=True)
    await club.say(club.ann, "forever options")
    await club.say(club.ann, "forever status", club.guild.create_text_channel("wrong"))
