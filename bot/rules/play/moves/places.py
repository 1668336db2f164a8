"""Lists and names the places on every board."""

from dataclasses import dataclass
from functools import cache, lru_cache

from bot.catalogue.board import UNKNOWN_SPACE, CornerBoard, Space
from bot.catalogue.cards import Character
from bot.catalogue.load import catalogue
from bot.rules.refusal import Refusal
from bot.rules.start_spaces import spaces_meant


@dataclass(frozen=True)
class Place:
    """In a Region, `index` counts clockwise from 0. On a corner board, it counts from 1, and 0 means unknown."""

    region: str  # This is "outer", "middle", "inner", "crown" or a corner board's id.
    index: int = 0

    @classmethod
    def parse(cls, key: str) -> "Place":
        if key not in _by_key():
            raise Refusal("That space is not on the board.")
        return _by_key()[key]

    @property
    def key(self) -> str:
        return f"{self.region}.{self.index}"

    @property
    def corner(self) -> CornerBoard | None:
        return catalogue().board.corners.get(self.region)

    @property
    def ends_a_track(self) -> bool:
        return self.corner is not None and self.corner.shape == "track" and self == places(self.region)[-1]

    @property
    def is_past_the_portal(self) -> bool:
        return self.region in ("inner", "crown")

    @property
    def space(self) -> Space | None:
        """Returns the space that is printed here, ignoring any Terrain or ending that covers it."""
        return _spaces().get(self)

    @property
    def name(self) -> str:
        """This name may be shared by several places. Use `exact_name` to tell them apart."""
        space, corner = self.space, self.corner
        if corner is None or (space and space.id != UNKNOWN_SPACE):
            assert space is not None
            return space.name
        if space is None:  # Adds "board" if a space has the same name as the corner board, as the City does.
            return corner.name + (" board" if self.region in catalogue().board.spaces else "")
        return corner.name if corner.shape == "track" else f"{corner.name} street"

    @property
    def exact_name(self) -> str:
        return f"{self.name} {landmark(self)}".strip()


CROWN = Place("crown")


@cache
def _spaces() -> dict[Place, Space]:
    board = catalogue().board
    rings = ((Place(region, n), space) for region, ring in board.regions.items() for n, space in enumerate(ring))
    corners = (
        (Place(region, n), space) for region, corner in board.corners.items() for n, space in enumerate(corner.laid, 1)
    )
    return {place: board.spaces[space] for place, space in (*rings, *corners)}


@cache
def _by_key() -> dict[str, Place]:
    return {place.key: place for place in (*_spaces(), *map(Place, catalogue().board.corners))}


@cache
def places(region: str) -> tuple[Place, ...]:
    return tuple(place for place in _spaces() if place.region == region)


@cache
def places_of(space: str) -> tuple[Place, ...]:
    return tuple(place for place, printed in _spaces().items() if printed.id == space)


def place_of(space: str) -> Place:
    return places_of(space)[0]


def start_of(character: Character) -> Place | None:
    """Returns None if the player must choose where to start, as for the Spy or a character who starts in any Woods."""
    return _start(character.start or "")


def along(start: Place, steps: int) -> Place:
    ring = places(start.region)
    return ring[(start.index + steps) % len(ring)]


@cache
def landmark(place: Place) -> str:
    """Returns a suffix, such as "by the Chapel" or "#8", for a space that shares its name. Otherwise returns ""."""
    if corner := place.corner:
        number = place.index if corner.shape == "track" else place.index - len(corner.spaces)
        unknown_end = not corner.length_known and place.index == len(corner.laid)
        return "" if number < 1 or unknown_end else f"#{number}"
    twins = [twin for twin in _namesakes(place) if twin != place]
    if not twins:
        return ""
    for distance in (1, 2):
        marks = [mark for mark in _either_side(place, distance) if len(_namesakes(mark)) == 1]
        own = [mark for mark in marks if not any(mark in _either_side(twin, distance) for twin in twins)]
        if own:
            return f"{'by' if distance == 1 else 'near'} the {own[0].name}"
    before, after = sorted(_either_side(place, 1), key=lambda side: len(_namesakes(side)))
    return f"by the {before.name} and {after.name}"


@lru_cache(maxsize=256)
def _start(typed: str) -> Place | None:
    found = [place for space in spaces_meant(typed) for place in places_of(space.id) if not place.corner]
    return found[0] if len(found) == 1 else None


def _either_side(place: Place, distance: int) -> tuple[Place, Place]:
    return along(place, -distance), along(place, distance)


def _namesakes(place: Place) -> list[Place]:
    assert place.space is not None
    return [other for other in places_of(place.space.id) if not other.corner]
