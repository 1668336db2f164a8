"""What the picture shows, and the same in words. It imports no Pillow, so describing a table is free."""

from dataclasses import dataclass

from bot.catalogue.load import catalogue
from bot.rules.names import one_line

PLAIN_CROWN = "Crown of Command"
# Clockwise from the top left, as the main board is drawn.
CORNERS = {"woodland": "Village", "highland": "Chapel", "city": "City", "dungeon": "Tavern"}

_ALT_LIMIT = 1024  # Discord's limit on an attachment's description.
_LONGEST_NAME = 60


@dataclass(frozen=True)
class Figure:
    region: str | None  # "outer", "middle", "inner", "crown", a corner board's id, or None for no place yet.
    index: int = 0  # The place among the Region's spaces, clockwise.
    toad: bool = False
    has_turn: bool = False
    out: bool = False  # Out of the game, and so off the board.


@dataclass(frozen=True)
class Scene:
    in_play: frozenset[str]
    omen: str | None
    ending: str | None  # The face-up ending's name, or None while it is face down.
    players: tuple[tuple[str, str], ...]  # Each player's name and character, in turn order.
    figures: tuple[Figure, ...] = ()  # One for each player, once turns are tracked.


def corner_boards_in(scene: Scene) -> list[str]:
    """Those in play, and any other that a figure has been put on."""
    stood_on = {figure.region for figure in scene.figures}
    return [board for board in CORNERS if board in scene.in_play or board in stood_on]


def space_at(region: str, index: int) -> str:
    return catalogue().board.regions[region][index]


def space_name(region: str, index: int) -> str:
    return catalogue().board.spaces[space_at(region, index)].name


def alt_text(scene: Scene) -> str:
    """The picture in words. Long names are shortened until it fits, so that no player is left out."""
    describe = _describe_play if scene.figures else _describe_setup
    texts = (describe(scene, longest) for longest in range(_LONGEST_NAME, 1, -1))
    # Counted in UTF-16, the stricter of the two ways in which an emoji may be counted.
    return next(text for text in texts if len(text.encode("utf-16-le")) <= 2 * _ALT_LIMIT)


def _describe_setup(scene: Scene, longest: int) -> str:
    boards = [f"the {board.title()} at the {CORNERS[board]} corner" for board in corner_boards_in(scene)]
    said = [f"The Talisman board, with {', '.join(boards)}." if boards else "The main Talisman board."]
    if "deep-realms" in scene.in_play:
        said.append("The Deep Realms join the City and the Dungeon.")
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
    said = ["Where everyone stands on the Talisman board."]
    for player, figure in zip(_players(scene, longest), scene.figures, strict=True):
        toad = ", now a Toad," if figure.toad and not figure.out else ""
        turn = ", and has the turn" if figure.has_turn else ""
        said.append(f"{player}{toad} {_whereabouts(figure)}{turn}.")
    return " ".join(said)


def _whereabouts(figure: Figure) -> str:
    if figure.out:
        return "is out"
    if figure.region is None:
        return "has no place yet"
    if figure.region in CORNERS:
        return f"is on the {figure.region.title()} board"
    if figure.region == "crown":
        return f"is on the {PLAIN_CROWN}"
    region, index, ring = figure.region, figure.index, catalogue().board.regions[figure.region]
    between = ""
    if ring.count(ring[index]) > 1:
        between = f" between {space_name(region, index - 1)} and {space_name(region, (index + 1) % len(ring))}"
    return f"is at the {space_name(region, index)}{between} ({region.title()} Region)"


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
