"""What a list of Objects and Followers comes to: slots, room and armour."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from bot.catalogue.equipment import Gear, Slot
from bot.rules.play.sheets.things import identify

PACK, SLOTS, HIGHEST_RATING = 4, 5, 5


@dataclass(frozen=True)
class Load:
    objects: tuple[str, ...]
    followers: tuple[str, ...]
    equipped: dict[Slot, str]
    too_weak_for: tuple[str, ...]
    armor_rating: int
    room: int  # Outside the slots.
    limit: int  # Slots and all.
    excess: int
    see_the_card: bool  # Under the base rules, what a Mule or a bag carries is on its card.


def load_of(things: Sequence[str], strength: int | None, rules: Collection[str]) -> Load:
    """Where two Objects want one slot, the first listed gets it."""
    known = [(name, identify(name)) for name in things]
    objects = [(name, gear) for name, gear in known if not gear.follower]
    weak = "strength-requirements" in rules and strength is not None
    too_heavy = [name for name, gear in objects if weak and gear.strength > (strength or 0)]
    usable = [(name, gear) for name, gear in objects if name not in too_heavy]
    carriers = [gear for _, gear in known if gear.carries]
    if "equipment-slots" in rules:
        worn = equipped = _equip(usable, both_hands=True)
        room = PACK + _extra_room(carriers, rules)
        limit = room + SLOTS - any(gear.two_handed for _, gear in worn.values())
        see_the_card = False
    else:
        # Nothing is put away, so the best of each kind counts.
        worn, equipped = _equip(sorted(usable, key=lambda thing: -thing[1].armor), both_hands=False), {}
        room = limit = PACK
        see_the_card = bool(carriers)
    rating = min(HIGHEST_RATING, sum(gear.armor for _, gear in worn.values()))
    return Load(
        objects=tuple(name for name, _ in objects),
        followers=tuple(name for name, gear in known if gear.follower),
        equipped={slot: name for slot, (name, _) in equipped.items()},
        too_weak_for=tuple(too_heavy),
        armor_rating=rating if "armor-rating" in rules else 0,
        room=room,
        limit=limit,
        excess=0 if see_the_card else max(0, len(objects) - len(equipped) - room),
        see_the_card=see_the_card,
    )


def _equip(objects: Iterable[tuple[str, Gear]], *, both_hands: bool) -> dict[Slot, tuple[str, Gear]]:
    worn: dict[Slot, tuple[str, Gear]] = {}
    for name, gear in objects:
        two_hander = "weapon" in worn and worn["weapon"][1].two_handed
        clash = (gear.two_handed and "shield" in worn) or (gear.slot == "shield" and two_hander)
        if gear.slot and not (both_hands and clash):
            worn.setdefault(gear.slot, (name, gear))
    return worn


def _extra_room(carriers: Sequence[Gear], rules: Collection[str]) -> int:
    animals = [gear.carries for gear in carriers if gear.animal]
    porters = [gear.carries for gear in carriers if gear.follower and not gear.animal]
    bags = [gear.carries for gear in carriers if not gear.follower]
    # One bag for the character's own pack, and one for each Porter's.
    return (
        (max(animals, default=0) if "one-pack-animal" in rules else sum(animals))
        + sum(porters)
        + sum(bags[: 1 + len(porters)])
    )
