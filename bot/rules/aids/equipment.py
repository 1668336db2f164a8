"""What a list of Objects and Followers comes to: slots, room and armour."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from bot.catalogue.equipment import Gear, Slot
from bot.catalogue.load import catalogue
from bot.rules.names import fold, tidy
from bot.rules.refusal import Refusal

MOST_THINGS, LONGEST_THING = 60, 40
PACK, SLOTS, HIGHEST_RATING = 4, 5, 5

_UNKNOWN = Gear(id="unknown", name="Object")
_COUNTED = re.compile(r"(?P<before>\d{1,3}) ?[x×] (?P<name>.+)|(?P<thing>.+) [x×] ?(?P<after>\d{1,3})", re.IGNORECASE)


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


def things_in(text: str) -> tuple[str, ...]:
    """Names split by lines, commas or semicolons. "2x Porter" is two."""
    things: list[str] = []
    for part in re.split(r"[\n,;]", text):
        name, times = tidy(part).lstrip("-•* "), 1
        if counted := _COUNTED.fullmatch(name):
            name, times = counted["name"] or counted["thing"], int(counted["before"] or counted["after"])
        if len(name) > LONGEST_THING:
            raise Refusal(f"A name has at most {LONGEST_THING} characters, so put commas in “{name[:LONGEST_THING]}…”.")
        things += [name] * times if name else []
    if len(things) > MOST_THINGS:
        raise Refusal(f"A sheet lists at most {MOST_THINGS} Objects and Followers, and that was {len(things)}.")
    return tuple(things)


def identify(name: str) -> Gear:
    """What the bot knows of a card. Any that it does not know is a plain Object, unless marked "(follower)"."""
    words, known = fold(name).split(), catalogue().gear.values()
    if "follower" in words[-1:]:
        return identify(" ".join(words[:-1])).model_copy(update={"follower": True, "slot": None})
    whole = "".join(words)
    names = [(fold(alias).replace(" ", ""), gear) for gear in known for alias in (gear.name, *gear.aliases)]
    if exact := next((gear for alias, gear in names if whole in (alias, f"{alias}s")), None):
        return exact
    # Rings go by a whole word, or every Herring would be one.
    kin = [
        (len(alias), gear)
        for alias, gear in names
        if gear.family and (alias in words or (gear.slot != "ring" and whole.endswith(alias)))
    ]
    return max(kin, key=lambda match: match[0])[1] if kin else _UNKNOWN


def load_of(things: Sequence[str], strength: int | None, rules: Collection[str]) -> Load:
    """Where two Objects want one slot, the first listed gets it."""
    known = [(name, identify(name)) for name in things]
    objects = [(name, gear) for name, gear in known if not gear.follower]
    slots = "equipment-slots" in rules
    weak = "strength-requirements" in rules and strength is not None
    too_heavy = [name for name, gear in objects if weak and gear.strength > (strength or 0)]
    usable = [(name, gear) for name, gear in objects if name not in too_heavy]
    # Without slots nothing is put away, so the best of each kind counts.
    worn = _equip(usable if slots else sorted(usable, key=lambda thing: -thing[1].armor), both_hands=slots)
    carriers = [gear for _, gear in known if gear.carries]
    room = PACK + (_extra_room(carriers, rules) if slots else 0)
    free_slots = SLOTS - any(gear.two_handed for _, gear in worn.values()) if slots else 0
    see_the_card = bool(carriers) and not slots
    return Load(
        objects=tuple(name for name, _ in objects),
        followers=tuple(name for name, gear in known if gear.follower),
        equipped={slot: name for slot, (name, _) in worn.items() if slots},
        too_weak_for=tuple(too_heavy),
        armor_rating=min(HIGHEST_RATING, sum(gear.armor for _, gear in worn.values()))
        if "armor-rating" in rules
        else 0,
        room=room,
        limit=room + free_slots,
        excess=0 if see_the_card else max(0, len(objects) - (len(worn) if slots else 0) - room),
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
