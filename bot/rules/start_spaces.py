"""Works out which space of the main board someone means when they type a character's start space."""

from itertools import chain

from bot.catalogue.board import Space
from bot.catalogue.load import catalogue
from bot.rules.names import fold, likeness, named
from bot.rules.refusal import Refusal

_FILLER = ("start", "starts", "in", "at", "on", "the", "space")
_NEAR = 80  # A similarity of 80 out of 100 allows a typo in a space's name, but not a different word.


def spaces_meant(typed: str) -> list[Space]:
    if not (name := _bare(typed)):
        return []
    board = catalogue().board
    spaces = [board.spaces[space] for space in dict.fromkeys(chain(*board.regions.values()))]
    best = max(_NEAR, *(likeness(name, space) for space in spaces))
    return [space for space in spaces if likeness(name, space) == best]


def checked_start(typed: str) -> str:
    """Returns the space's proper name, but refuses a misspelling. Text that resembles no space is returned as typed."""
    if not (meant := spaces_meant(typed)):
        return typed
    if named(_bare(typed), meant):
        return meant[0].name
    raise Refusal(f"There is no space called “{typed}”. Did you mean {' or '.join(s.name for s in meant[:2])}?")


def _bare(typed: str) -> str:
    return " ".join(word for word in fold(typed).split() if word not in _FILLER)
