"""Where a roll can take a figure."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal

from bot.catalogue.board import Crossing
from bot.catalogue.load import catalogue
from bot.rules.play.moves.places import Place, along, place_of, places

Way = Literal["clockwise", "anticlockwise", "onwards", "back"]
# The bridge is free, outwards. The Sentinel must be beaten first, and the Portal opened. A "step" takes no roll.
# At a "stop" or the "end" of a track the player says where the roll led, since the bot cannot count it out.
Via = Literal["walk", "bridge", "sentinel", "portal", "corner", "out", "ferry", "step", "stop", "end"]

_STEPS: dict[Way, int] = {"clockwise": 1, "anticlockwise": -1, "onwards": 1, "back": -1}
_ROUND: tuple[Way, ...] = ("clockwise", "anticlockwise")


@dataclass(frozen=True)
class Move:
    to: Place
    way: Way | None  # After the last crossing.
    via: Via
    then_portal: bool = False  # Past the Sentinel, the Portal must be opened too.
    retreat: bool = False  # Back towards the Plain of Peril, ignoring the space.
    steps_left: int = 0  # This much of the roll goes unused.


@dataclass(frozen=True)
class Walker:
    """How a figure's walk differs from a character's."""

    boards: frozenset[str]  # The corner boards in play.
    roams: bool = False  # It crosses the bridge freely, and never passes the Portal or enters the Deep Realms.
    takes_ferry: bool = False
    stopped_by: tuple[Place, ...] = ()


@dataclass(frozen=True)
class _Link:
    to: Place
    via: Via


@lru_cache(maxsize=512)
def moves(start: Place, roll: int, walker: Walker) -> tuple[Move, ...]:
    """Every end of a roll, the plain walks first. The Inner Region has no roll, and so none."""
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
    """One step in the Inner Region, onwards first. A retreat cannot be given up before the Plain of Peril."""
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
    """One way along this ring or track, turning off at any link. `came_from` keeps a link from being crossed back."""
    for way in ("onwards", "back") if start.corner else _ROUND:
        here: Place | None = start
        for taken in range(left):
            assert here is not None
            for link in _links(here, walker):
                if link.to not in came_from:
                    yield from _across(link, way if taken else None, left - taken - 1, walker, (*came_from, here))
            here = _next(here, way)
            if here is None or here in walker.stopped_by or here.ends_a_track:
                break
        if here:
            yield Move(here, way, "walk", steps_left=left - taken - 1)


def _across(link: _Link, way: Way | None, left: int, walker: Walker, came_from: tuple[Place, ...]) -> Iterator[Move]:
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
    ways = _ROUND
    for beyond in range(roll):
        reached = {way: along(place_of(corner.entrance), beyond * _STEPS[way]) for way in ways}
        yield from (Move(to, None, "out") for to in reached.values())
        ways = tuple(way for way in ways if reached[way] not in walker.stopped_by)


def _next(place: Place, way: Way) -> Place | None:
    """None off either end of a track."""
    if place.corner is None:
        return along(place, _STEPS[way])
    following = Place(place.region, place.index + _STEPS[way])
    return following if following.space else None


def _links(place: Place, walker: Walker) -> Iterator[_Link]:
    for link in _all_links().get(place, ()):
        if link.via == "ferry" and not walker.takes_ferry:
            continue
        if link.via == "corner" and link.to.region not in walker.boards:
            continue
        if not (walker.roams and link.via == "portal"):
            yield replace(link, via="bridge") if walker.roams and link.via == "sentinel" else link


@cache
def _all_links() -> dict[Place, list[_Link]]:
    board = catalogue().board
    pairs: list[tuple[Place, Place, Via, Via | None]] = [
        (*_ends(board.crossings.portal), "portal", None),
        (*_ends(board.crossings.bridge), "sentinel", "bridge"),
        (*_ends(board.crossings.ferry), "ferry", "ferry"),
    ]
    for region, corner in board.corners.items():
        if corner.entrance:
            pairs.append((place_of(corner.entrance), places(region)[0], "corner", "out"))
    links: dict[Place, list[_Link]] = {}
    for outside, inside, inwards, outwards in pairs:
        links.setdefault(outside, []).append(_Link(inside, inwards))
        if outwards:
            links.setdefault(inside, []).append(_Link(outside, outwards))
    return links


def _distance(start: Place, end: Place) -> int:
    clockwise = (end.index - start.index) % len(places(start.region))
    return min(clockwise, len(places(start.region)) - clockwise)


def _ends(crossing: Crossing) -> tuple[Place, Place]:
    return Place(*crossing.outside), Place(*crossing.inside)
