"""What a character or a creature brings to a roll, with the working, and what was left out of it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.catalogue.abilities import Abilities, Fighting
from bot.catalogue.board import Space
from bot.catalogue.cards import Alignment, Character, StatName
from bot.catalogue.load import catalogue
from bot.rules.play.sheets.equipment import armor_rating, in_use, too_heavy
from bot.rules.play.sheets.sheet import Sheet, Values, total
from bot.rules.play.sheets.things import Thing, identify

Part = tuple[str, int]


@dataclass(frozen=True)
class Combatant:
    character: str
    strength: int | None  # Value and counters, or a Toad's own. None if unknown, as is the Craft.
    craft: int | None
    values: Values
    alignment: Alignment | None = None
    toad: bool = False
    things: Sequence[str] = ()
    rules: Collection[str] = ()

    @classmethod
    def from_sheet(cls, sheet: Sheet, character: Character, rules: Collection[str]) -> "Combatant":
        strength, craft = total(sheet, character, "strength"), total(sheet, character, "craft")
        toad = sheet.toad_turns > 0
        return cls(character.id, strength, craft, sheet.values, sheet.alignment, toad, sheet.things, rules)

    @property
    def abilities(self) -> Abilities:
        """A Toad has none."""
        return Abilities(id=self.character) if self.toad else catalogue().abilities_of(self.character)


@dataclass(frozen=True)
class Encounter:
    psychic: bool = False
    space: Space | None = None
    attacking: bool = True  # False only when attacked by a character.
    against_character: bool = False
    against_enemy: bool = True  # False for a creature that is no Enemy card, such as the Sentinel.
    foe_subtype: str | None = None
    movement_roll: int | None = None  # This turn's: 0 if there was none, and None if it is not known.


@dataclass(frozen=True)
class Total:
    parts: tuple[Part, ...]
    dice: int = 1
    keep: Literal["sum", "highest"] = "sum"
    wins_ties: bool = False
    saves_on: int | None = None  # The least on a die that saves the life.
    armor_rating: int = 0
    uncounted: tuple[str, ...] = ()

    @property
    def value(self) -> int:
        return sum(amount for _, amount in self.parts)

    def score(self, faces: Sequence[int]) -> int:
        return self.value + (max(faces) if self.keep == "highest" else sum(faces))


def standing_total(who: Combatant, stat: StatName, space: Space | None = None) -> Total | None:
    """Strength or Craft outside a fight. None if the character's own is unknown."""
    own: int | None = getattr(who, stat)
    if own is None:
        return None
    things, barred = _at_hand(who, space, weapons=1)
    parts = [(stat.capitalize(), own), *((thing.label, getattr(thing.gives, stat)) for thing in _adding(things, space))]
    unknown = [thing for thing in _adding(things, space) if not (thing.weapon or thing.armour)]
    uncounted = [f"{thing.label} ({why})" for thing, why in barred if getattr(thing.gives, stat)]
    uncounted += [thing.label for thing in unknown if not thing.known or thing.unread]
    return Total(_worth_showing(parts), uncounted=tuple(dict.fromkeys(uncounted)))


def dice_against(who: Combatant, stat: StatName, space: str, usual: int) -> int:
    """How many dice are rolled against a stat at the Portal, the Mines or the Crypt."""
    if stat != "craft":
        return usual
    cards = [thing.card for thing in _at_hand(who, None, weapons=1)[0] if thing.card]
    return min(
        who.abilities.craft_dice.get(space, usual), *(card.craft_dice.get(space, usual) for card in cards), usual
    )


def fight_total(who: Combatant, encounter: Encounter) -> Total | None:
    """None if the character's own Strength or Craft is unknown."""
    own = who.craft if encounter.psychic else who.strength
    if own is None:
        return None
    abilities = who.abilities
    fighting = abilities.psychic if encounter.psychic else abilities.battle
    things, barred = _at_hand(who, encounter.space, fighting.weapons)
    # Only one Armour is used at a time, unless a house rule has them worn together.
    together = "armor-rating" in who.rules or "equipment-slots" in who.rules
    most = {"weapon": fighting.weapons, "armour": len(things) if together else 1}
    adding = _adding(things, encounter.space)
    counted = [thing for thing in adding if not (thing.weapon or thing.armour)]
    for kind in ("armour", "weapon"):
        of_kind = [thing for thing in adding if getattr(thing, kind)]
        counted[:0] = sorted(of_kind, key=lambda thing: -_adds(thing, encounter))[: most[kind]]
    parts = [
        ("Craft" if encounter.psychic else "Strength", own),
        *((thing.label, _adds(thing, encounter)) for thing in counted),
        *_ability_parts(who, fighting, encounter),
    ]
    rated = "armor-rating" in who.rules
    worn = [] if encounter.psychic else things
    saves = [max(1, t.gives.saves_on - abilities.save_bonus) for t in worn if t.gives.saves_on and not rated]
    uncounted = [
        *(f"{thing.label} ({why})" for thing, why in barred if _matters(thing, encounter)),
        *(f"{t.label} (not here)" for t in things if t not in adding and _adds(t, encounter)),
        *filter(None, (_left_out(thing, encounter, rated) for thing in adding)),
        *_abilities_left_out(abilities, fighting, encounter),
    ]
    return Total(
        _worth_showing(parts),
        dice=fighting.dice,
        keep="highest" if fighting.dice > 1 else "sum",
        wins_ties=abilities.wins_ties,
        saves_on=min(filter(None, (*saves, fighting.saves_on)), default=None),
        armor_rating=armor_rating(worn, abilities) if rated else 0,
        uncounted=tuple(dict.fromkeys(uncounted)),
    )


def creature_parts(values: Sequence[int], space: Space | None, night: bool | None) -> tuple[Part, ...]:
    """Creatures that fight as one have one score. `night` is None without The Blood Moon."""
    parts = [("", value) for value in values]
    if space and space.creature_bonus:
        parts.append((space.name, space.creature_bonus))
    if night:
        parts.append(("Night", 1))
    elif night is not None and sum(amount for _, amount in parts) > 0:  # With its die, it still scores at least 1.
        parts.append(("Day", -1))
    return tuple(parts)


def _at_hand(who: Combatant, space: Space | None, weapons: int) -> tuple[list[Thing], list[tuple[Thing, str]]]:
    """What can be used, and what cannot with the reason."""
    held = [thing for thing in map(identify, who.things) if thing.used]
    heavy = too_heavy(held, who.strength, who.rules)
    usable, barred = [], []
    for thing in held:
        reasons = {
            "a Toad": who.toad,
            f"not for the {who.alignment}": who.alignment and thing.card and thing.card.barred_to == who.alignment,
            "may use no Weapon": thing.weapon and not weapons,
            "may use no Armour": thing.armour and not who.abilities.armour,
            "not here": thing.magic and not thing.follower and space and not space.objects_count,
            "too heavy": thing in heavy,
        }
        if why := next((reason for reason, holds in reasons.items() if holds), None):
            barred.append((thing, why))
        else:
            usable.append(thing)
    used = in_use(usable, who.rules, weapons)
    return used, barred + [(thing, "not equipped") for thing in usable if thing not in used]


def _adding(things: Sequence[Thing], space: Space | None) -> list[Thing]:
    return [thing for thing in things if thing.follower or not space or space.objects_count]


def _adds(thing: Thing, encounter: Encounter) -> int:
    gives = thing.gives
    if encounter.psychic:
        return gives.craft + gives.psychic
    against = (amount for subtype, amount in gives.against.items() if subtype == encounter.foe_subtype)
    return gives.strength + next(against, gives.battle)


def _matters(thing: Thing, encounter: Encounter) -> bool:
    return bool(_adds(thing, encounter)) or (not encounter.psychic and (thing.weapon or thing.armour))


def _ability_parts(who: Combatant, fighting: Fighting, encounter: Encounter) -> Iterator[Part]:
    abilities = who.abilities
    yield "ability", fighting.bonus
    if fighting.adds_craft_value:
        yield "Craft value", who.values.craft or 0
    if fighting.adds_movement_roll and encounter.attacking:
        yield "charge", encounter.movement_roll or 0
    if encounter.against_enemy and not encounter.against_character:
        yield "against Enemies", abilities.against_enemies
    yield from (
        (f"against {kind}s", bonus) for kind, bonus in abilities.against.items() if kind == encounter.foe_subtype
    )


def _left_out(thing: Thing, encounter: Encounter, rated: bool) -> str | None:
    card = thing.card
    if thing.unread:
        return f"{thing.label} ({thing.unread})"
    if encounter.psychic:
        if card and card.in_psychic_combat and not encounter.against_character:
            return f"{thing.label} ({card.in_psychic_combat})"
        # Hammock's plain Weapons and Armour are for battle.
        return None if thing.known or (card and (thing.weapon or thing.armour)) else thing.label
    if card and card.in_battle:
        return f"{thing.label} ({card.in_battle})"
    if thing.gives.against and _foe_unknown(encounter):
        return (
            f"{thing.label} ({', '.join(f'+{bonus} against {kind}s' for kind, bonus in thing.gives.against.items())})"
        )
    if thing.armour and card:
        return None if (thing.hammock.armor_rating if rated else thing.gives.saves_on) else thing.label
    return None if thing.known else thing.label


def _abilities_left_out(abilities: Abilities, fighting: Fighting, encounter: Encounter) -> Iterator[str]:
    if not abilities.known:
        yield "abilities (see the card)"
    if fighting.adds_movement_roll and encounter.attacking and encounter.movement_roll is None:
        yield "charge (the movement roll)"
    if _foe_unknown(encounter):
        yield from (f"+{bonus} against {kind}s" for kind, bonus in abilities.against.items())


def _foe_unknown(encounter: Encounter) -> bool:
    return encounter.against_enemy and not encounter.against_character and encounter.foe_subtype is None


def _worth_showing(parts: Sequence[Part]) -> tuple[Part, ...]:
    return (parts[0], *(part for part in parts[1:] if part[1]))
