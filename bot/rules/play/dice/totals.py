"""What a character or a creature brings to a roll, with the working, and what was left out of it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.catalogue.abilities import Abilities, Fighting
from bot.catalogue.adventure import EnemyType
from bot.catalogue.board import Space
from bot.catalogue.cards import Alignment, Character, StatName
from bot.catalogue.load import catalogue
from bot.rules.play.cards.card import OWN, Card
from bot.rules.play.cards.equipment import armor_rating, in_use, too_heavy
from bot.rules.play.house_rules import Rule, Rules
from bot.rules.play.sheets.sheet import Sheet, Values, total

Part = tuple[str, int]


@dataclass(frozen=True)
class Combatant:
    character: str
    strength: int | None  # Value and counters, or a Toad's own. None if unknown, as is the Craft.
    craft: int | None
    values: Values
    alignment: Alignment | None = None
    toad: bool = False
    cards: Sequence[Card] = ()  # Those that can add something.
    rules: Rules = ()

    @classmethod
    def from_sheet(cls, sheet: Sheet, character: Character, rules: Rules) -> "Combatant":
        strength, craft = total(sheet, character, "strength"), total(sheet, character, "craft")
        idle = ("Enemy", "Quest", *(["Destiny"] if Rule.TITANIAS_LAND in rules else []))
        cards = [card for card in sheet.cards if card.facts.type not in idle]
        return cls(character.id, strength, craft, sheet.values, sheet.alignment, sheet.toad_turns > 0, cards, rules)

    @property
    def abilities(self) -> Abilities:
        """A Toad has none."""
        return Abilities(id=self.character) if self.toad else catalogue().abilities_of(self.character)

    @property
    def favoured_foes(self) -> list[EnemyType]:
        """The kinds of Enemy that it has a bonus against."""
        return list(dict.fromkeys([*self.abilities.against, *(k for c in self.cards for k in c.facts.gives.against)]))

    def own(self, stat: StatName) -> int | None:
        return self.strength if stat == "strength" else self.craft


@dataclass(frozen=True)
class Encounter:
    psychic: bool = False
    space: Space | None = None
    attacking: bool = True  # False only when attacked by a character.
    against_character: bool = False
    against_enemy: bool = True  # False for a creature that is no Enemy card, such as the Sentinel.
    foe_subtypes: Collection[str | None] = (None,)  # Of each creature, with None where it is not known.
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
    if (own := who.own(stat)) is None:
        return None
    cards, barred = _at_hand(who, space, weapons=1)
    adding = _adding(cards, space)
    parts = [(stat.capitalize(), own), *((card.name, _always(card, stat)) for card in adding)]
    uncounted = [f"{card.name} ({why})" for card, why in barred if _always(card, stat)]
    uncounted += [c.name for c in adding if not (c.is_weapon or c.is_armour) and (c.unread or not c.is_known)]
    return Total(_worth_showing(parts), uncounted=tuple(dict.fromkeys(uncounted)))


def dice_against(who: Combatant, stat: StatName, space: str, usual: int) -> int:
    """How many dice are rolled against a stat at the Portal, the Mines or the Crypt."""
    if stat != "craft":
        return usual
    by_card = (card.facts.craft_dice.get(space, usual) for card in _at_hand(who, None, weapons=1)[0])
    return min(who.abilities.craft_dice.get(space, usual), *by_card, usual)


def fight_total(who: Combatant, encounter: Encounter) -> Total | None:
    """None if the character's own Strength or Craft is unknown."""
    if (own := who.own("craft" if encounter.psychic else "strength")) is None:
        return None
    abilities = who.abilities
    fighting = abilities.psychic if encounter.psychic else abilities.battle
    cards, barred = _at_hand(who, encounter.space, fighting.weapons)
    rated, adding = Rule.ARMOR_RATING in who.rules, _adding(cards, encounter.space)
    best_first = sorted(adding, key=lambda card: -_adds(card, encounter))
    # Only one Armour is used at a time, unless a house rule has them worn together.
    armours = len(cards) if rated or Rule.EQUIPMENT_SLOTS in who.rules else 1
    counted = [
        *[card for card in best_first if card.is_weapon][: fighting.weapons],
        *[card for card in best_first if card.is_armour][:armours],
        *(card for card in adding if not (card.is_weapon or card.is_armour)),
    ]
    parts = [
        ("Craft" if encounter.psychic else "Strength", own),
        *((card.name, _adds(card, encounter)) for card in counted),
        *_ability_parts(who, fighting, encounter),
    ]
    worn = [] if encounter.psychic else cards
    saves = [max(1, on - abilities.save_bonus) for card in worn if (on := card.facts.gives.saves_on) and not rated]
    silent = ("Destiny",) if Rule.OBERONS_REALM in who.rules else ()  # Their notes are their abilities.
    uncounted = [
        *(f"{card.name} ({why})" for card, why in barred if _matters(card, encounter)),
        *(f"{card.name} (not here)" for card in cards if card not in adding and _adds(card, encounter)),
        *filter(None, (_left_out(card, encounter, rated) for card in adding if card.facts.type not in silent)),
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


def _at_hand(who: Combatant, space: Space | None, weapons: int) -> tuple[list[Card], list[tuple[Card, str]]]:
    """What can be used, and what cannot with the reason."""
    heavy, may_wear = too_heavy(who.cards, who.strength, who.rules), who.abilities.armour
    usable, barred = [], []
    for card in (card for card in who.cards if not card.packed):
        reasons = {
            "a Toad": who.toad,
            f"not for the {who.alignment}": who.alignment and card.facts.barred_to == who.alignment,
            "may use no Weapon": card.is_weapon and not weapons,
            "may use no Armour": card.is_armour and not may_wear,
            "not here": card.facts.type == "Magic Object" and space and not space.objects_count,
            "too heavy": card in heavy,
        }
        if why := next((reason for reason, holds in reasons.items() if holds), None):
            barred.append((card, why))
        else:
            usable.append(card)
    used = in_use(usable, who.rules, weapons)
    packed = [card for card in usable if card not in used] if len(used) < len(usable) else []
    return used, barred + [(card, "not equipped") for card in packed]


def _adding(cards: Sequence[Card], space: Space | None) -> list[Card]:
    return [card for card in cards if not (card.facts.is_object and space and not space.objects_count)]


def _always(card: Card, stat: StatName) -> int:
    return card.facts.gives.strength if stat == "strength" else card.facts.gives.craft


def _adds(card: Card, encounter: Encounter) -> int:
    gives = card.facts.gives
    if encounter.psychic:
        return gives.craft + gives.psychic
    against = (amount for subtype, amount in gives.against.items() if subtype in encounter.foe_subtypes)
    return gives.strength + max(against, default=gives.battle)


def _matters(card: Card, encounter: Encounter) -> bool:
    return bool(_adds(card, encounter)) or (not encounter.psychic and (card.is_weapon or card.is_armour))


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
        (f"against {kind}s", bonus) for kind, bonus in abilities.against.items() if kind in encounter.foe_subtypes
    )


def _left_out(card: Card, encounter: Encounter, rated: bool) -> str | None:
    facts = card.facts
    if card.unread:
        return f"{card.name} ({card.unread})"
    if encounter.psychic:
        if facts.in_psychic_combat:
            return f"{card.name} ({facts.in_psychic_combat})"
        # Hammock's plain Weapons and Armour are for battle.
        return None if card.is_known or (card.id != OWN and (card.is_weapon or card.is_armour)) else card.name
    if facts.in_battle:
        return f"{card.name} ({facts.in_battle})"
    if missed := _bonuses_missed(facts.gives.against, encounter):
        return f"{card.name} ({', '.join(missed)})"
    if card.is_armour:
        return None if (facts.hammock.armor_rating if rated else facts.gives.saves_on) else card.name
    return None if card.is_known else card.name


def _abilities_left_out(abilities: Abilities, fighting: Fighting, encounter: Encounter) -> Iterator[str]:
    if not abilities.known:
        yield "abilities (see the card)"
    if fighting.adds_movement_roll and encounter.attacking and encounter.movement_roll is None:
        yield "charge (the movement roll)"
    yield from _bonuses_missed(abilities.against, encounter)


def _bonuses_missed(against: dict[EnemyType, int], encounter: Encounter) -> list[str]:
    """Those that an Enemy of unknown kind may call for."""
    if not encounter.against_enemy or encounter.against_character or None not in encounter.foe_subtypes:
        return []
    return [f"+{bonus} against {kind}s" for kind, bonus in against.items() if kind not in encounter.foe_subtypes]


def _worth_showing(parts: Sequence[Part]) -> tuple[Part, ...]:
    return (parts[0], *(part for part in parts[1:] if part[1]))
