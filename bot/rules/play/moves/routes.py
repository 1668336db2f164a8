"""Works out where a roll can take a figure."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from bot.catalogue.board import Crossing
from bot.catalogue.load import catalogue
from bot.rules.play.moves.places import Place, along, place_of, places

Way = Literal["clockwise", "anticlockwise", "onwards", "back"]
# Via is the kind of move. "sentinel" means fighting the Sentinel, and "bridge" means crossing his bridge with no fight.
# "step" is a one-space move in the Inner Region. "stop" and "end" are for corner boards that are not fully mapped:
# with "stop" the player says where they landed, and with "end" they say that they reached the board's last space.
Via = Literal["walk", "bridge", "sentinel", "portal", "corner", "out", "ferry", "step", "stop", "end"]

_STEPS: dict[Way, int] = {"clockwise": 1, "anticlockwise": -1, "onwards": 1, "back": -1}
_ROUND: tuple[Way, ...] = ("clockwise", "anticlockwise")


@dataclass(frozen=True)
class Move:
    to: Place
    way: Way | None  # This is the direction of travel in the Region where the move ends.
    via: Via
    then_portal: bool = False  # This is true if the character must open the Portal after passing the Sentinel.
    retreat: bool = False  # A retreat goes back towards the Plain of Peril, and encounters nothing.
    steps_left: int = 0  # If the move ends early, this many steps of the movement roll are unused.


@dataclass(frozen=True)
class Walker:
    boards: frozenset[str]  # The figure may enter these corner boards.
    roams: bool = False  # This is true for the Reaper and Werewolf, who ignore the Sentinel and cannot use the Portal.
    takes_ferry: bool = False
    stopped_by: tuple[Place, ...] = ()


@lru_cache(maxsize=512)
def moves(start: Place, roll: int, walker: Walker) -> tuple[Move, ...]:
    if start.is_past_the_portal or start.space is None or roll < 1:
        return ()
    corner = start.corner
    ends = _from_a_stop(start, roll, walker) if corner and corner.shape == "stops" else _walks(start, roll, walker)
    found = sorted(ends, key=lambda move: move.via not in ("walk", "stop"))
    if corner and corner.shape == "track" and all(move.to != places(start.region)[-1] for move in found):
        found.append(Move(places(start.region)[-1], None, "end"))
    for region, other in catalogue().board.corners.items():
        if region in walker.boards and not walker.roams:
            found += (
                Move(place_of(stop), None, "corner") for by, stop in other.reached_from.items() if by == start.region
            )
    unique: dict[tuple[Place, Via], Move] = {}
    for move in found:
        unique.setdefault((move.to, move.via), move)
    return tuple(unique.values())


def inner_moves(start: Place, retreating: bool) -> tuple[Move, ...]:
    portal, plain = _ends(catalogue().board.crossings.portal)
    valley, crown = _ends(catalogue().board.crossings.crown)
    if start.region != plain.region:
        return ()
    steps = [Move(along(start, _STEPS[way]), way, "step") for way in _ROUND]
    if start == plain:
        return (*steps, Move(portal, None, "step"))
    back = [step for step in steps if _distance(step.to, plain) < _distance(start, plain)]
    onwards = [Move(crown, None, "step")] if start == valley else [step for step in steps if step not in back]
    return (*(() if retreating else onwards), *(replace(step, retreat=True) for step in back))


def _walks(start: Place, left: int, walker: Walker, came_from: tuple[Place, ...] = ()) -> Iterator[Move]:
    """Yields every move of `left` steps from `start`. A move cannot go back over a border that it has crossed."""
    for way in ("onwards", "back") if start.corner else _ROUND:
        here: Place | None = start
        for taken in range(left):
            assert here is not None
            for link in _links(walker).get(here, ()):
                if link.to not in came_from:
                    yield from _across(link, way if taken else None, left - taken - 1, walker, (*came_from, here))
            here = _next(here, way)
            if here is None or here in walker.stopped_by or here.ends_a_track:
                break
        if here:
            yield Move(here, way, "walk", steps_left=left - taken - 1)


def _across(link: Move, way: Way | None, left: int, walker: Walker, came_from: tuple[Place, ...]) -> Iterator[Move]:
    corner = link.to.corner
    if link.via == "portal" or not left or link.to in walker.stopped_by:
        yield Move(link.to, way if link.via == "portal" else None, link.via, steps_left=left)
    elif corner and corner.shape == "stops":
        yield Move(Place(link.to.region), None, link.via)
    else:
        for move in _walks(link.to, left, walker, came_from):
            if link.via == "sentinel":
                yield replace(move, via="sentinel", then_portal=move.via == "portal")
            else:
                yield replace(move, via=link.via) if move.via == "walk" else move


def _from_a_stop(start: Place, roll: int, walker: Walker) -> Iterator[Move]:
    corner = start.corner
    assert corner is not None and start.space is not None
    if corner.entrance is None:
        yield from (Move(Place(by), None, "out") for by, stop in corner.reached_from.items() if stop == start.space.id)
        return
    yield from (Move(stop, None, "stop") for stop in places(start.region))
    # The exit is at the board's first space. From any other space the distance is unknown, so every distance is tried.
    gate, out = places(start.region)[0], Move(place_of(corner.entrance), None, "out")
    for left in [roll - 1] if start == gate else range(roll - 1):
        yield from _across(out, None, left, walker, (gate,))


def _next(place: Place, way: Way) -> Place | None:
    if place.corner is None:
        return along(place, _STEPS[way])
    following = Place(place.region, place.index + _STEPS[way])
    return following if following.space else None


@lru_cache(maxsize=64)
def _links(walker: Walker) -> dict[Place, list[Move]]:
    board = catalogue().board
    links: dict[Place, list[Move]] = {}

    def join(outside: Place, inside: Place, inwards: Via | None, outwards: Via | None) -> None:
        for start, end, via in ((outside, inside, inwards), (inside, outside, outwards)):
            if via:
                links.setdefault(start, []).append(Move(end, None, via))

    join(*_ends(board.crossings.portal), None if walker.roams else "portal", None)
    join(*_ends(board.crossings.bridge), "bridge" if walker.roams else "sentinel", "bridge")
    if walker.takes_ferry:
        join(*_ends(board.crossings.ferry), "ferry", "ferry")
    for region, corner in board.corners.items():
        if corner.entrance:
            join(place_of(corner.entrance), places(region)[0], "corner" if region in walker.boards else None, "out")
    return links


def _distance(start: Place, end: Place) -> int:
    clockwise = (end.index - start.index) % len(places(start.region))
    return min(clockwise, len(places(start.region)) - clockwise)


def _ends(crossing: Crossing) -> tuple[Place, Place]:
    return Place(*crossing.outside), Place(*crossing.inside)
