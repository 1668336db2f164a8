"""Works out which of a character's Objects are in use, how many it can carry, and its Armor Rating."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.catalogue.abilities import Abilities
from bot.catalogue.adventure import Slot
from bot.rules.play.cards.card import Card
from bot.rules.play.house_rules import Rule, Rules

PACK, SLOTS, HIGHEST_RATING = 4, 5, 5


@dataclass(frozen=True)
class Load:
    objects: tuple[Card, ...]
    followers: tuple[Card, ...]
    equipped: dict[Slot, Card]
    too_weak_for: tuple[Card, ...]
    armor_rating: int
    carried: int  # This is the number of Objects that count towards the carrying limit.
    room: int  # This is how many Objects the character can carry besides those that it has equipped.
    limit: int | None  # This is `room` plus the equipment slots, or None if the character has no carrying limit.
    excess: int


def load_of(held: Sequence[Card], strength: int | None, rules: Rules, abilities: Abilities) -> Load:
    objects = [card for card in held if card.facts.is_object]
    heavy = too_heavy(held, strength, rules)
    ready = (card for card in held if not card.packed and card not in heavy)
    usable = [card for card in ready if abilities.armour or not card.is_armour]
    slots = Rule.EQUIPMENT_SLOTS in rules
    equipped = equip(usable) if slots else {}

    free_weapons = min(abilities.free_weapons, sum(card.is_weapon for card in objects))
    carried = _taking_room(objects) - free_weapons
    packed = max(0, carried - _taking_room(equipped.values()))
    carriers = [card for card in held if not (slots and card.facts.hammock.carries)]
    room = PACK + sum(card.facts.gives.carries for card in carriers) + (_hammocks_room(held) if slots else 0)
    limit = room + (SLOTS - any(card.facts.hammock.two_handed for card in equipped.values()) if slots else 0)
    return Load(
        objects=tuple(objects),
        followers=tuple(card for card in held if card.facts.type == "Follower"),
        equipped=equipped,
        too_weak_for=tuple(heavy),
        armor_rating=armor_rating(in_use(usable, rules), abilities) if Rule.ARMOR_RATING in rules else 0,
        carried=carried,
        room=room,
        limit=limit if abilities.object_limit else None,
        excess=max(0, packed - room) if abilities.object_limit else 0,
    )


def too_heavy(cards: Sequence[Card], strength: int | None, rules: Rules) -> list[Card]:
    """Strength that comes from another card, such as a Magic Belt, counts towards a card's Strength requirement."""
    if Rule.STRENGTH_REQUIREMENTS not in rules or strength is None:
        return []
    used = [card for card in cards if not card.packed]
    light = in_use([card for card in used if card.facts.hammock.needs_strength <= strength], rules)
    helped = strength + sum(card.facts.gives.strength for card in light)
    return [card for card in used if card.facts.hammock.needs_strength > helped]


def in_use(usable: Sequence[Card], rules: Rules, weapons: int = 1) -> list[Card]:
    if Rule.EQUIPMENT_SLOTS not in rules:
        return list(usable)
    equipped = equip(usable)
    arms = [card for card in usable if slot_of(card) == "weapon" and not card.facts.hammock.two_handed]
    second = arms[1:weapons] if arms[:1] == [equipped.get("weapon")] else []
    return [*equipped.values(), *second, *(card for card in usable if not slot_of(card))]


def slot_of(card: Card) -> Slot | None:
    return card.facts.hammock.slot or ("weapon" if card.is_weapon else None)


def equip(usable: Iterable[Card]) -> dict[Slot, Card]:
    equipped: dict[Slot, Card] = {}
    for card in usable:
        slot, hands_full = slot_of(card), "weapon" in equipped and equipped["weapon"].facts.hammock.two_handed
        no_free_hand = hands_full if slot == "shield" else card.facts.hammock.two_handed and "shield" in equipped
        if slot and not no_free_hand:
            equipped.setdefault(slot, card)
    return equipped


def armor_rating(worn: Iterable[Card], abilities: Abilities) -> int:
    best: dict[str, int] = {}
    for card in worn:
        kind = slot_of(card) or card.name
        best[kind] = max(best.get(kind, 0), card.facts.hammock.armor_rating)
    rating = sum(best.values())
    return min(HIGHEST_RATING, rating + (abilities.save_bonus if rating else 0))


def _taking_room(objects: Iterable[Card]) -> int:
    return sum(card.facts.subtype != "Trinket" for card in objects)


def _hammocks_room(cards: Sequence[Card]) -> int:
    carriers = [card.facts for card in cards if card.facts.hammock.carries]
    animals = [facts.hammock.carries for facts in carriers if facts.hammock.animal]
    porters = [facts.hammock.carries for facts in carriers if facts.type == "Follower" and not facts.hammock.animal]
    bags = [facts.hammock.carries for facts in carriers if facts.type != "Follower"]
    # The character can use one bag, and each Porter can use one more.
    return sum(animals) + sum(porters) + sum(bags[: 1 + len(porters)])
