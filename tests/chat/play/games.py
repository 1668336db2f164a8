"""A game in play with chosen characters, and the sheets as their players see them."""

from itertools import islice

from bot.render.actions.setup import Pick
from tests.chat.club import BASE, QUIET_CARDS, Answer

_SPARE = (
    *("assassin", "ghoul", "druid", "dwarf", "elf", "minstrel"),
    *("sorceress", "monk", "priest", "troll", "prophetess", "wizard"),
)
_CORNER_BOXES = {"The Dungeon", "The Highland", "The City", "The Woodland"}


async def playing_as(club, *characters, rules=(), boxes=(), tracking=False, heirs=()):
    """Starts a game in which Ann, Bo and so on play these characters."""
    hands = hands_for(characters, boxes, heirs)
    await club.playing(len(characters), (BASE, *boxes), rules, characters=hands, heirs=heirs)
    if tracking:
        await club.press(club.ann, "Track turns")


async def playing_with_a_guest(club, *characters):
    """Starts a game in which Ann, Bo and Bo's guest Gran play these characters."""
    await club.open_lobby(2)
    await club.say(club.bo, "forever seat guest", name="Gran")
    club.stack(start_cards=QUIET_CARDS, characters=hands_for(characters))
    await club.press(club.ann, "Begin")
    await club.decline_everything()
    for member in (club.ann, club.bo):
        for number in range(len(club.dms(member))):
            await club.press(member, Pick, club.dms(member)[number])
    await club.press(club.bo, "Confirm", club.dms(club.bo)[-1])


async def sheet_of(club, member):
    return await club.say(member, "talisman sheet")


async def exported_log(club):
    return (await (await club.say(club.ann, "forever log")).message.attachments[0].read()).decode()


def now(club, sent):
    """Returns the latest version of a public message, or of the message that came as an answer."""
    wanted = sent.message if isinstance(sent, Answer) else sent
    return next(message for message in club.channel.history() if message.id == wanted.id)


def hands_for(characters, boxes=(), heirs=()):
    """Returns a deck order that puts each of these first in a hand. With a corner board, a hand has three cards."""
    spare = (character for character in _SPARE if character not in (*characters, *heirs))
    more = 2 if boxes == "all" or _CORNER_BOXES.intersection(boxes) else 1
    return tuple(card for character in characters for card in (character, *islice(spare, more)))
