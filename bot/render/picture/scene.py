"""What the picture shows, and the same in words. It imports no Pillow, so describing a table is free."""

from dataclasses import dataclass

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


def alt_text(scene: Scene) -> str:
    """The picture in words. Long names are shortened until it fits, so that no player is left out."""
    texts = (_describe(scene, longest) for longest in range(_LONGEST_NAME, 1, -1))
    # Counted in UTF-16, the stricter of the two ways in which an emoji may be counted.
    return next(text for text in texts if len(text.encode("utf-16-le")) <= 2 * _ALT_LIMIT)


def _describe(scene: Scene, longest: int) -> str:
    def short(name: str, otherwise: str) -> str:
        name = one_line(name) or otherwise
        return name if len(name) <= longest else name[: longest - 1] + "…"

    boards = [f"the {b.title()} at the {corner} corner" for b, corner in CORNERS.items() if b in scene.in_play]
    said = [f"The Talisman board, with {', '.join(boards)}." if boards else "The main Talisman board."]
    if "deep-realms" in scene.in_play:
        said.append("The Deep Realms join the City and the Dungeon.")
    if "harbinger" in scene.in_play:
        omen = f", with the Omen {short(scene.omen, 'unnamed')}" if scene.omen else ""
        said.append(f"The Harbinger is in play{omen}.")
    if "reaper" in scene.in_play:
        said.append("The Grim Reaper is in play.")
    if scene.ending is None:
        said.append("A hidden ending lies face down on the Crown.")
    elif scene.ending == PLAIN_CROWN:
        said.append("The goal is the plain Crown of Command.")
    else:
        said.append(f"The ending is {short(scene.ending, 'face up')}.")
    turns = (
        f"{number}. {short(name, f'Player {number}')} as {short(character, 'a character')}"
        for number, (name, character) in enumerate(scene.players, 1)
    )
    return " ".join([*said, f"Turn order: {'; '.join(turns)}."])
