"""Converts a stored turn.

The old format used booleans. The new one stores the turn's phase, what the player has done on the space, and a list
of what must still be resolved, such as a fight.
"""

from bot.store.migrations.play_0003 import Json
from bot.store.migrations.play_0003.board import DRAWS, OFFERS, key_of, space_at
from bot.store.migrations.play_0003.sheets import Belongings
from bot.store.migrations.play_0003.throws import new_throw

_KEPT = ("seat", "character", "round", "number", "roll", "natural_one", "as_toad", "extra_turns", "acted_for")


def new_turn(old: Json, belongings: Belongings) -> Json:
    move = new_throw(old["throw"], on_card=True) if _thrown_for(old) == "move" else None
    phase = "choosing" if move else "arrived" if old["moved"] else "starting"
    visit = _visit(old, belongings) if phase == "arrived" else {}
    return {name: old[name] for name in _KEPT} | {"phase": phase, "move": move, "visit": visit}


def owed_by_turn(old: Json, belongings: Belongings) -> list[Json]:
    if belongings.cast.living.get(old["seat"]) != old["character"]:
        return []
    owed: list[Json] = [{"kind": "give-up", "seat": old["seat"], "what": "follower"}] if old["owes_follower"] else []
    if _thrown_for(old) not in (None, "move"):
        crossing = _crossing(old) if _is_being_crossed(old) else None
        owed.append(new_throw(old["throw"], on_card=True, crossing=crossing, numbers=belongings.numbers))
    return owed


def unrecorded_deaths(turn: Json | None, belongings: Belongings) -> list[Json]:
    """Lists a death for each character that has no lives left.

    Each death records the turn in which it happened, because a death from an earlier turn must not end the current one.
    """
    sheets = ((seat, belongings.sheets.get(character)) for seat, character in belongings.cast.living.items())
    lifeless = (seat for seat, sheet in sheets if sheet and sheet["values"]["life"] and not sheet["lives"])
    now = turn["number"] if turn else 0
    earlier = turn["seat"] if turn and turn["began_lifeless"] else None
    return [{"kind": "last-life", "seat": seat, "turn": now - (seat == earlier)} for seat in lifeless]


def _visit(old: Json, belongings: Belongings) -> Json:
    """Converts what the player has done on this space. A player who has fought has no more cards to draw."""
    place = belongings.sheets.get(old["character"], {}).get("figure", {}).get("place")
    space, offer = space_at(place), old["visited"]
    taken = [[space, "fiends" if _thrown_for(old) == "fiends" else offer]] if offer in OFFERS.get(space, ()) else []
    lying = len(belongings.piles.get(key_of(place), {}).get("cards", ())) if place else 0
    return {
        "met": "enough" if old["space_closed"] else "space" if offer or old["fought"] else "nothing",
        "taken": taken,
        "to_draw": 0 if old["space_closed"] or old["fought"] else max(0, DRAWS.get(space, 0) - lying),
        "crossing": None if _is_being_crossed(old) else _crossing(old),
    }


def _thrown_for(turn: Json) -> str | None:
    return turn["throw"]["kind"] if turn["throw"] else None


def _is_being_crossed(turn: Json) -> bool:
    """Returns whether the player is rolling to enter another Region, either in a fight or at the Portal of Power."""
    return _thrown_for(turn) in ("portal", "battle", "psychic")


def _crossing(turn: Json) -> Json | None:
    return turn["crossing"] and {name: turn["crossing"][name] for name in ("to", "way", "via", "then_portal")}
