"""What a list of Objects and Followers comes to: what is in use, slots, room and armour."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from bot.catalogue.abilities import Abilities
from bot.catalogue.adventure import Slot
from bot.rules.play.sheets.things import Thing, identify

PACK, SLOTS, HIGHEST_RATING = 4, 5, 5


@dataclass(frozen=True)
class Load:
    objects: tuple[str, ...]  # Trinkets and all.
    followers: tuple[str, ...]
    equipped: dict[Slot, str]
    too_weak_for: tuple[str, ...]
    armor_rating: int
    carried: int  # The Objects that count towards the limit.
    packed: int  # Those of them that are outside the slots.
    room: int  # Outside the slots.
    limit: int | None  # Slots and all. None for a character with no limit.
    excess: int
    see_the_card: bool  # Something carries more, but only its card says how much.


def load_of(
    things: Sequence[str], strength: int | None, rules: Collection[str], abilities: Abilities | None = None
) -> Load:
    """`strength` is the character's own. Where two Objects want one slot, the first listed gets it."""
    held = [identify(name) for name in things]
    objects = [thing for thing in held if not thing.follower]
    heavy = too_heavy(held, strength, rules)
    may_wear = abilities is None or abilities.armour
    usable = [thing for thing in held if thing.used and thing not in heavy and (may_wear or not thing.armour)]
    slots = "equipment-slots" in rules
    equipped = equip(usable) if slots else {}

    free_weapons = min(abilities.free_weapons, sum(thing.weapon for thing in objects)) if abilities else 0
    carried = sum(not thing.trinket for thing in objects) - free_weapons
    packed = max(0, carried - sum(not thing.trinket for thing in equipped.values()))
    room = PACK + (_hammocks_room(held, rules) if slots else sum(thing.gives.carries for thing in held))
    limit = room + (SLOTS - any(thing.hammock.two_handed for thing in equipped.values()) if slots else 0)
    limited = abilities is None or abilities.object_limit
    see_the_card = not slots and any(thing.hammock.carries and not thing.gives.carries for thing in held)
    return Load(
        objects=tuple(thing.name for thing in objects),
        followers=tuple(thing.name for thing in held if thing.follower),
        equipped={slot: thing.name for slot, thing in equipped.items()},
        too_weak_for=tuple(thing.name for thing in heavy),
        armor_rating=armor_rating(in_use(usable, rules), abilities) if "armor-rating" in rules else 0,
        carried=carried,
        packed=packed,
        room=room,
        limit=limit if limited else None,
        excess=max(0, packed - room) if limited and not see_the_card else 0,
        see_the_card=see_the_card,
    )


def too_heavy(things: Sequence[Thing], strength: int | None, rules: Collection[str]) -> list[Thing]:
    """Under Strength requirements. What a Magic Belt or a Unicorn adds helps to meet them."""
    if "strength-requirements" not in rules or strength is None:
        return []
    light = in_use([thing for thing in things if thing.used and thing.hammock.needs_strength <= strength], rules)
    helped = strength + sum(thing.gives.strength for thing in light)
    return [thing for thing in things if thing.used and thing.hammock.needs_strength > helped]


def in_use(usable: Sequence[Thing], rules: Collection[str], weapons: int = 1) -> list[Thing]:
    """All of them, but with slots only what is equipped or needs no slot. A second Weapon is held besides."""
    if "equipment-slots" not in rules:
        return list(usable)
    equipped = equip(usable)
    arms = [thing for thing in usable if thing.hammock.slot == "weapon" and not thing.hammock.two_handed]
    second = arms[1:weapons] if arms[:1] == [equipped.get("weapon")] else []
    return [*equipped.values(), *second, *(thing for thing in usable if not thing.hammock.slot)]


def equip(usable: Iterable[Thing]) -> dict[Slot, Thing]:
    equipped: dict[Slot, Thing] = {}
    for thing in usable:
        slot, hands_full = thing.hammock.slot, "weapon" in equipped and equipped["weapon"].hammock.two_handed
        if slot and not (thing.hammock.two_handed and "shield" in equipped) and not (slot == "shield" and hands_full):
            equipped.setdefault(slot, thing)
    return equipped


def armor_rating(worn: Iterable[Thing], abilities: Abilities | None) -> int:
    """The best of each kind counts."""
    best: dict[str, int] = {}
    for thing in worn:
        kind = thing.hammock.slot or thing.name
        best[kind] = max(best.get(kind, 0), thing.hammock.armor_rating)
    rating = sum(best.values())
    return min(HIGHEST_RATING, rating + (abilities.save_bonus if abilities and rating else 0))


def _hammocks_room(things: Sequence[Thing], rules: Collection[str]) -> int:
    carriers = [thing for thing in things if thing.hammock.carries]
    animals = [thing.hammock.carries for thing in carriers if thing.hammock.animal]
    porters = [thing.hammock.carries for thing in carriers if thing.follower and not thing.hammock.animal]
    bags = [thing.hammock.carries for thing in carriers if not thing.follower]
    # One bag for the character's own pack, and one for each Porter's.
    return (
        (max(animals, default=0) if "one-pack-animal" in rules else sum(animals))
        + sum(porters)
        + sum(bags[: 1 + len(porters)])
    )
