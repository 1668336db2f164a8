"""Places on the board, and where a figure can go from each."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from bot.catalogue.board import Crossing, Space
from bot.catalogue.cards import Character
from bot.catalogue.load import catalogue
from bot.rules.names import fold, likeness
from bot.rules.refusal import Refusal

Way = Literal["clockwise", "anticlockwise"]
Via = Literal["walk", "bridge", "sentinel", "portal", "corner", "step"]

_WAYS: dict[Way, int] = {"clockwise": 1, "anticlockwise": -1}
_FILLER = ("start", "starts", "in", "at", "on", "the", "space")
_NEAR = 80  # A slip in a space's name, but not another word.


@dataclass(frozen=True)
class Place:
    """A corner board is one place, since its spaces are not known."""

    region: str  # outer, middle, inner, crown, or a corner board's id.
    index: int = 0

    @classmethod
    def parse(cls, key: str) -> "Place":
        for place in places(key.partition(".")[0]):
            if place.key == key:
                return place
        raise Refusal("That space is not on the board.")

    @property
    def key(self) -> str:
        return f"{self.region}.{self.index}"

    @property
    def space(self) -> Space | None:
        board = catalogue().board
        return board.spaces[board.regions[self.region][self.index]] if self.region in board.regions else None

    @property
    def name(self) -> str:
        if space := self.space:
            return space.name
        # The City is a space as well.
        return self.region.capitalize() + (" board" if self.region in catalogue().board.spaces else "")


@dataclass(frozen=True)
class Move:
    to: Place
    way: Way | None  # After the bridge, if it is crossed.
    via: Via  # The bridge is free, outwards. The Sentinel must be beaten first, and the Portal opened.
    then_portal: bool = False  # Past the Sentinel, the Portal must be opened too.
    spaces_in: int = 0  # How far into a corner board the roll goes.
    retreat: bool = False  # Back towards the Plain of Peril, ignoring the space.


@cache
def _places() -> dict[str, tuple[Place, ...]]:
    board = catalogue().board
    sizes = {region: len(spaces) for region, spaces in board.regions.items()} | dict.fromkeys(board.corners, 1)
    return {region: tuple(Place(region, index) for index in range(size)) for region, size in sizes.items()}


def places(region: str) -> tuple[Place, ...]:
    """Clockwise."""
    return _places().get(region, ())


def place_of(space: str) -> Place:
    """The first, where there are several."""
    return _places_of(space)[0]


def entrance_of(corner: str) -> Place:
    """The space that a corner board is entered from."""
    return place_of(catalogue().board.corners[corner])


def start_of(character: Character) -> Place | None:
    """None where the player has to say, as for the Spy or a start of "Woods"."""
    typed = " ".join(word for word in fold(character.start or "").split() if word not in _FILLER)
    if not typed:
        return None
    scores = {space.id: likeness(typed, space) for space in catalogue().board.spaces.values()}
    best = max(_NEAR, *scores.values())
    found = [place for space, score in scores.items() if score == best for place in _places_of(space)]
    return found[0] if len(found) == 1 else None


@cache
def landmark(place: Place) -> str:
    """What tells a space from others of its name, such as "by the Chapel". Empty if there are no others."""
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


def moves(start: Place, roll: int, boards_in_play: Collection[str]) -> tuple[Move, ...]:
    """Every end of a roll in the Outer or Middle Region, the plain walks first. Elsewhere there are none."""
    if start.region not in ("outer", "middle") or roll < 1:
        return ()
    found = list(_within_region(start, roll, boards_in_play))
    outside, inside = _ends(catalogue().board.crossings.bridge)
    near, far = (outside, inside) if start.region == outside.region else (inside, outside)
    for _, left in _passing(start, roll, near):
        for move in _within_region(far, left - 1, boards_in_play):
            if far == inside:
                found.append(replace(move, via="sentinel", then_portal=move.via == "portal"))
            else:
                found.append(replace(move, via="bridge") if move.via == "walk" else move)
    unique: dict[tuple[Place, Via], Move] = {}
    for move in found:
        unique.setdefault((move.to, move.via), move)
    return tuple(unique.values())


def inner_moves(start: Place, retreating: bool) -> tuple[Move, ...]:
    """One step in the Inner Region, onwards first. A retreat cannot be given up before the Plain of Peril."""
    portal, plain = _ends(catalogue().board.crossings.portal)
    valley, crown = _ends(catalogue().board.crossings.crown)
    if start.region != plain.region:
        return ()
    steps = [Move(_along(start, way, 1), way, "step") for way in _WAYS]
    if start == plain:
        return (*steps, Move(portal, None, "step"))
    back = [step for step in steps if _distance(step.to, plain) < _distance(start, plain)]
    onwards = [Move(crown, None, "step")] if start == valley else [step for step in steps if step not in back]
    return (*(() if retreating else onwards), *(replace(step, retreat=True) for step in back))


def _within_region(start: Place, roll: int, boards_in_play: Collection[str]) -> Iterator[Move]:
    for way in _WAYS:
        yield Move(_along(start, way, roll), way if roll else None, "walk")
    portal, plain = _ends(catalogue().board.crossings.portal)
    for towards, _ in _passing(start, roll, portal):
        yield Move(plain, towards, "portal")
    for corner in catalogue().board.corners:
        if corner in boards_in_play:
            for towards, left in _passing(start, roll, entrance_of(corner)):
                yield Move(Place(corner), towards, "corner", spaces_in=left)


def _passing(start: Place, roll: int, place: Place) -> Iterator[tuple[Way | None, int]]:
    """Each way that reaches a place with some of the roll to spare, and how much."""
    if start.region == place.region:
        for way in _WAYS:
            steps = _steps(start, way, place)
            if steps < roll:
                yield way if steps else None, roll - steps


def _along(start: Place, way: Way, steps: int) -> Place:
    ring = places(start.region)
    return ring[(start.index + _WAYS[way] * steps) % len(ring)]


def _steps(start: Place, way: Way, end: Place) -> int:
    return (end.index - start.index) * _WAYS[way] % len(places(start.region))


def _distance(start: Place, end: Place) -> int:
    return min(_steps(start, way, end) for way in _WAYS)


def _either_side(place: Place, distance: int) -> tuple[Place, Place]:
    return _along(place, "anticlockwise", distance), _along(place, "clockwise", distance)


def _ends(crossing: Crossing) -> tuple[Place, Place]:
    return Place(*crossing.outside), Place(*crossing.inside)


@cache
def _places_of(space: str) -> tuple[Place, ...]:
    return tuple(place for ring in _places().values() for place in ring if place.space and place.space.id == space)


def _namesakes(place: Place) -> tuple[Place, ...]:
    return _places_of(place.space.id) if place.space else (place,)
