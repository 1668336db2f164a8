"""Converts a stored roll or fight (a "throw"). The fields `purpose` and `stage` replace `kind` and several booleans."""

from collections.abc import Callable, Sequence

from bot.store.migrations.play_0003 import Json

# This is a function that takes a seat and card names, and returns those cards' numbers on the seat's sheet.
Numbers = Callable[[int, Sequence[str]], Sequence[int | None]]

_STATS = {"battle": "strength", "psychic": "craft", "death": None}
_SUBTYPES = ("Animal", "Monster", "Dragon", "Spirit")


def _unknown(seat: int, names: Sequence[str]) -> list[None]:
    return [None] * len(names)


def new_throw(old: Json, *, on_card: bool, crossing: Json | None = None, numbers: Numbers = _unknown) -> Json:
    """Converts a roll or fight. Do not drop or reorder fields, because revision 0003 compared rolls as JSON text."""
    sides = [_side(side, old) for side in old["sides"]]
    return {
        "id": old["id"],
        "purpose": _purpose(old, sides, crossing, numbers),
        "sides": sides,
        "stage": _stage(old, sides),
        "save": old["save"] and _side(old["save"], None),
        "on_card": on_card,
        "kind": "throw",
    }


def new_event(old: Json) -> Json:
    event = {field: value for field, value in old.items() if field != "on_card"}
    return event | {"throw": new_throw(old["throw"], on_card=old.get("on_card", True))}


def new_die(seen: Json, turn: Json | None) -> Json:
    """Converts a remembered die. The bot remembers dice so that rolling again after Undo gives the same result."""
    against_a_creature = turn is not None and turn["seat"] == seen["seat"]
    renamed = {
        "death": "attack",
        "another die 0": "attack",
        "another die 1": "foe" if against_a_creature else "defence",
    }
    return seen | {"purpose": renamed.get(seen["purpose"], seen["purpose"])}


def _side(old: Json, throw: Json | None) -> Json:
    name = old.get("name", "")
    if throw and not (name or old["roller"]):
        name = "Werewolf" if throw.get("werewolf") else "creatures" if len(old["adds"]) > 1 else "creature"
    return {
        "roller": _roller(old["roller"]),
        "dice": [_die(die) for die in old["dice"]],
        "adds": old["adds"],
        "armor_rating": old["armor_rating"],
        "labels": old.get("labels") or [""] * len(old["adds"]),
        "name": name,
        "highest_die": old.get("highest_die", False),
        "wins_ties": old.get("wins_ties", False),
        "saves_on": old.get("saves_on"),
        "uncounted": old.get("uncounted", []),
        "correction": old.get("correction", 0),
    }


def _roller(old: Json | None) -> Json | None:
    return old and {"seat": None, "user": 0, "name": ""} | old


def _die(old: Json) -> Json:
    reroll = old["reroll"] and old["reroll"] | {"by": _roller(old["reroll"]["by"]), "left": old["reroll"].get("left")}
    return {"face": old["face"], "reroll": reroll, "use": old.get("use", "rolled")}


def _purpose(old: Json, sides: list[Json], crossing: Json | None, numbers: Numbers) -> Json:
    target, subject = old["target"], old.get("subject", [])
    match old["kind"]:
        case "dice":
            return {"kind": "plain"}
        case "move":
            return {"kind": "movement"}
        case "table" | "fiends":
            space, offer = old["offer"] if old["kind"] == "table" else ("pits", "fiends")
            spared = old["lives_spared"]
            return {"space": space, "offer_id": offer, "less": target, "lives_spared": spared, "kind": "chart"}
        case "portal":
            return {"stat": subject[0], "most": target, "crossing": crossing, "kind": "portal"}
        case "command-spell":
            return {"least": target, "kind": "command-spell"}
        case "bribe":
            return _bribe(old, subject[0] if subject else "", numbers)
        case "chasm":
            found = numbers(sides[0]["roller"]["seat"], subject)
            return {"followers": [[n or 0, name] for n, name in zip(found, subject, strict=True)], "kind": "chasm"}
    return _fight(old, sides[-1], crossing)


def _bribe(old: Json, follower: str, numbers: Numbers) -> Json:
    owner = old.get("owner")
    return {
        "gold": old["target"],
        "follower": follower,
        "owner": owner,
        "card": None if owner is None else numbers(owner, [follower])[0],
        "gold_left": old.get("gold_left"),
        "unpaid": old.get("unpaid", False),
        "kind": "bribe",
    }


def _fight(old: Json, defender: Json, crossing: Json | None) -> Json:
    stat = _STATS[old["kind"]]
    return {
        "stat": stat,
        "foes": [] if defender["roller"] else _foes(defender, stat, old.get("trophies", [])),
        "guard": ["werewolf-den", "werewolf"] if old.get("werewolf") else old.get("offer"),
        "crossing": crossing,
        "verdict": old.get("verdict"),
        "tactics": [],
        "only_a_life": False,
        "taken": old.get("taken", ""),
        "kind": "fight",
    }


def _foes(side: Json, stat: str | None, trophies: list[Json]) -> list[Json]:
    """Rebuilds the creatures in a fight. The old format stored each one's Strength or Craft as a bonus with no label.

    A creature is marked as an Enemy if it matches one of the fight's `trophies`.
    """
    values = [value for label, value in zip(side["labels"], side["adds"], strict=True) if not label] or [0]
    name = "" if side["name"] in ("creature", "creatures") else side["name"]
    subtype = next((kind for kind in _SUBTYPES if kind in name.title().split()), None)
    foes = [
        {"name": name, "stat": stat, "value": value, "subtype": subtype, "enemy": False, "weakened": 0, "card": None}
        for value in values
    ]
    for printed in sorted(trophy["value"] for trophy in trophies):
        fitting = (foe for foe in foes if not foe["enemy"] and foe["value"] <= printed)
        foe = max(fitting, key=lambda foe: foe["value"])
        foe.update(enemy=True, weakened=printed - foe["value"])
    return foes


def _stage(old: Json, sides: list[Json]) -> str:
    """Returns the roll's new stage, chosen so that players see the same buttons as before the upgrade."""
    if old.get("closed"):
        return "applied" if old.get("applied") or old["kind"] in ("move", "bribe") else "set-aside"
    if old["save"]:
        return "saving"
    rollers = [side["roller"] for side in sides if side["roller"]]
    has_prize = len(rollers) == 2 and rollers[0]["seat"] is not None
    if old["life_claimed"] or (old.get("final") and len(sides) == 2 and not has_prize):
        return "armour"
    return "decided" if len(rollers) == 2 and (old["attacker_decided"] or old.get("final")) else "rolled"
