"""Describes what the picture of the board shows, both as data for drawing it and as alt text."""

from dataclasses import dataclass
from typing import Literal

from bot.catalogue.load import catalogue
from bot.catalogue.offers import Roamer
from bot.rules.names import one_line
from bot.rules.play.moves.places import CROWN, Place, landmark

PLAIN_CROWN = "Crown of Command"
# Each corner board lies beside one corner space of the main board. The order is clockwise from the top left.
CORNERS = {"woodland": "Village", "highland": "Chapel", "city": "City", "dungeon": "Tavern"}

_ALT_LIMIT = 1024  # Discord allows this many characters in an attachment's description.
_LONGEST_NAME = 60


@dataclass(frozen=True)
class Figure:
    place: Place | None  # The place is None if it is not known yet, or the player is out of the game.
    toad: bool = False
    has_turn: bool = False
    out: bool = False


@dataclass(frozen=True)
class Mark:
    """A small square drawn on a space. Each Enemy gets its own square. Other cards share one square for each kind."""

    kind: Literal["Strength", "Craft", "Terrain", "Loot", "Other card"]
    value: int = 0


@dataclass(frozen=True)
class Scene:
    in_play: frozenset[str]
    omen: str | None
    ending: str | None  # This is the ending's name, or None while the ending is hidden.
    players: tuple[tuple[str, str], ...]  # Each pair is a player's name and character, in turn order.
    figures: tuple[Figure, ...] = ()  # This is empty unless the bot is tracking turns.
    roamers: tuple[tuple[Roamer, Place], ...] = ()
    marks: tuple[tuple[Place, tuple[Mark, ...]], ...] = ()  # Each space lists its most important card first.
    time: Literal["Day", "Night"] | None = None
    names: tuple[tuple[Place, str], ...] = ()  # These spaces have been renamed, for example by a Terrain card.

    def name_of(self, place: Place, longest: int) -> str:
        return _short(dict(self.names).get(place, ""), longest)


def corner_boards_in(scene: Scene) -> list[str]:
    return [board for board in CORNERS if board in scene.in_play]


def space_at(region: str, index: int) -> str:
    return catalogue().board.regions[region][index]


def alt_text(scene: Scene) -> str:
    """Long names are shortened until the text fits Discord's limit, so that no player is left out."""
    describe = _describe_play if scene.figures else _describe_setup
    texts = (describe(scene, longest) for longest in range(_LONGEST_NAME, 1, -1))
    return _with_marks(next(filter(_fits, texts)), scene)


def _fits(text: str) -> bool:
    """The length is counted in UTF-16, in case Discord counts an emoji as two characters."""
    return len(text.encode("utf-16-le")) <= 2 * _ALT_LIMIT


def _describe_setup(scene: Scene, longest: int) -> str:
    boards = [f"the {board.title()} at the {CORNERS[board]} corner" for board in corner_boards_in(scene)]
    said = [f"The Talisman board, with {', '.join(boards)}." if boards else "The main Talisman board."]
    if "deep-realms" in scene.in_play:
        said.append("The Deep Realms connect the City to the Dungeon.")
    if "harbinger" in scene.in_play:
        omen = f", with the Omen {_short(scene.omen, longest) or 'unnamed'}" if scene.omen else ""
        said.append(f"The Harbinger is in play{omen}.")
    if "reaper" in scene.in_play:
        said.append("The Grim Reaper is in play.")
    if scene.ending is None:
        said.append("A hidden ending lies face down on the Crown.")
    elif scene.ending == PLAIN_CROWN:
        said.append("The goal is the plain Crown of Command.")
    else:
        said.append(f"The ending is {_short(scene.ending, longest) or 'face up'}.")
    return " ".join([*said, f"Turn order: {'; '.join(_players(scene, longest))}."])


def _describe_play(scene: Scene, longest: int) -> str:
    said = [f"The Talisman board, by {scene.time}." if scene.time else "The Talisman board."]
    for player, figure in zip(_players(scene, longest), scene.figures, strict=True):
        toad = ", now a Toad," if figure.toad else ""
        nowhere = "is out" if figure.out else "has no place yet"
        where = f"is {_at(figure.place, scene, longest)}" if figure.place else nowhere
        turn = ", and has the turn" if figure.has_turn else ""
        said.append(f"{player}{toad} {where}{turn}.")
    figures = catalogue().board.figures
    said += [f"The {figures[roamer].name} is {_at(place, scene, longest)}." for roamer, place in scene.roamers]
    return " ".join(said)


def _with_marks(text: str, scene: Scene) -> str:
    spaces = [f"{', '.join(map(_in_words, marks))} {_at(place, scene, _LONGEST_NAME)}." for place, marks in scene.marks]
    for told in range(len(spaces), -1, -1):
        rest = [f"Other spaces with cards: {len(spaces) - told}."] if spaces[told:] else []
        if _fits(whole := " ".join([text, *spaces[:told], *rest])):
            return whole
    return text


def _in_words(mark: Mark) -> str:
    return f"{mark.kind} {mark.value}" if mark.value else mark.kind


def _at(place: Place, scene: Scene, longest: int) -> str:
    board = place.corner.name if place.corner else f"{place.region.title()} Region"
    if place.space is None:
        return f"somewhere on the {board} board"
    name = f"{scene.name_of(place, longest) or place.name} {landmark(place)}".strip()
    name = name if "#" in name else f"the {name}"
    return f"at {name}" if board in name or place == CROWN else f"at {name} ({board})"


def _players(scene: Scene, longest: int) -> list[str]:
    said = []
    for number, player in enumerate(scene.players, 1):
        name, character = (_short(text, longest) for text in player)
        who = f"{name} as {character}" if name and character else name or character or f"Player {number}"
        said.append(f"{number}. {who}")
    return said


def _short(name: str, longest: int) -> str:
    name = one_line(name)
    return name if len(name) <= longest else name[: longest - 1] + "…"
