"""Adds up a fighter's Strength or Craft, and lists the cards and abilities that the players must add by hand."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import get_args

from bot.catalogue.abilities import Abilities
from bot.catalogue.adventure import Bonus, Circumstance, EnemyType, FightCondition
from bot.catalogue.board import Space
from bot.catalogue.cards import Alignment, Character, StatName
from bot.catalogue.load import catalogue
from bot.rules.play.cards.card import OWN, Card
from bot.rules.play.cards.equipment import armor_rating, in_use, too_heavy
from bot.rules.play.dice.throw import Foe, Trigger
from bot.rules.play.house_rules import Rule, Rules
from bot.rules.play.sheets.sheet import Sheet, Values, total

Part = tuple[str, int]


@dataclass(frozen=True)
class Combatant:
    character: str
    strength: int | None  # Strength and Craft include counters but not cards. Each is None if it is unknown.
    craft: int | None
    values: Values
    alignment: Alignment | None = None
    toad: bool = False
    cards: Sequence[Card] = ()  # This omits the cards that never help in a fight, such as trophies.
    rules: Rules = ()
    has_destiny: bool = False
    light_lead: int = 0  # This is the character's light fate minus its dark fate.

    @classmethod
    def from_sheet(cls, sheet: Sheet, character: Character, rules: Rules) -> "Combatant":
        strength, craft = total(sheet, character, "strength"), total(sheet, character, "craft")
        idle = ("Enemy", "Quest", *(["Destiny"] if Rule.TITANIAS_LAND in rules else []))
        cards = [card for card in sheet.cards if card.facts.type not in idle]
        toad, destined, lead = sheet.toad_turns > 0, bool(sheet.cards_of("Destiny")), sheet.light - sheet.dark
        return cls(character.id, strength, craft, sheet.values, sheet.alignment, toad, cards, rules, destined, lead)

    @property
    def abilities(self) -> Abilities:
        return Abilities(id=self.character) if self.toad else catalogue().abilities_of(self.character)

    def favoured_foes(self, *, psychic: bool) -> list[EnemyType]:
        bonuses = (*self.abilities.bonuses, *(bonus for card in self.cards for bonus in card.facts.bonuses))
        kinds = {foe for one in bonuses if ("battle" if psychic else "psychic") not in one.when for foe in one.against}
        return [kind for kind in get_args(EnemyType) if kind in kinds]

    def own(self, stat: StatName) -> int | None:
        return self.strength if stat == "strength" else self.craft

    def lacks(self, stat: StatName, least: int, card: Card) -> bool:
        """A card's own bonus does not count towards the Strength or Craft that is needed to use it."""
        bonus: int = sum(getattr(other.facts.gives, stat) for other in self.cards if other.id != card.id)
        return (own := self.own(stat)) is not None and own + bonus < least


@dataclass(frozen=True)
class Encounter:
    psychic: bool = False
    space: Space | None = None
    attacking: bool = True  # This is False only for the defender in a fight between characters.
    foes: Sequence[Foe] = (Foe("", None, 0),)  # This is empty in a fight between characters.
    movement_roll: int | None = None  # The roll is 0 if the character did not roll to move, and None if it is unknown.
    night: bool | None = None  # This is None in a game without The Blood Moon.
    board: str | None = None  # This names a Region or a corner board, and is None if the place is not known.


@dataclass(frozen=True)
class Total:
    parts: tuple[Part, ...]
    dice: int = 1  # This many dice are rolled, and only the highest counts.
    wins_ties: bool = False
    saves_on: int | None = None  # An armour roll of at least this number prevents the loss of a life.
    armor_rating: int = 0
    uncounted: tuple[str, ...] = ()
    added_dice: tuple[str, ...] = ()  # This names each card that adds a die to the score.
    triggers: tuple[Trigger, ...] = ()

    @property
    def value(self) -> int:
        return sum(amount for _, amount in self.parts)


def standing_total(who: Combatant, stat: StatName, space: Space | None = None) -> Total | None:
    if (own := who.own(stat)) is None:
        return None
    cards, unusable = _usable_cards(who, space, weapons=1)
    adding = _counted_here(cards, space)
    parts = [(stat.capitalize(), own), *((card.name, getattr(card.facts.gives, stat)) for card in adding)]
    uncounted = [f"{card.name} ({why})" for card, why in unusable if getattr(card.facts.gives, stat)]
    uncounted += [c.name for c in adding if not (c.is_weapon or c.is_armour) and (c.unread or not c.is_known)]
    return Total(_without_zero_bonuses(parts), uncounted=tuple(dict.fromkeys(uncounted)))


def dice_against(who: Combatant, stat: StatName, space: str, usual: int) -> int:
    if stat != "craft":
        return usual
    by_card = (card.facts.craft_dice.get(space, usual) for card in _usable_cards(who, None, weapons=1)[0])
    return min(who.abilities.craft_dice.get(space, usual), *by_card, usual)


def fight_total(who: Combatant, encounter: Encounter) -> Total | None:
    if (own := who.own("craft" if encounter.psychic else "strength")) is None:
        return None
    abilities = who.abilities
    fighting = abilities.psychic if encounter.psychic else abilities.battle
    cards, unusable = _usable_cards(who, encounter.space, fighting.weapons)
    rated, adding = Rule.ARMOR_RATING in who.rules, _counted_here(cards, encounter.space)
    judge = Judge(who, encounter, armed=any(card.is_weapon for card in adding))
    best_first = sorted(adding, key=lambda card: -judge.worth(card))
    armours = len(cards) if rated or Rule.EQUIPMENT_SLOTS in who.rules else 1
    counted = [
        *[card for card in best_first if card.is_weapon][: fighting.weapons],
        *[card for card in best_first if card.is_armour][:armours],
        *(card for card in adding if not (card.is_weapon or card.is_armour)),
    ]
    charge = encounter.movement_roll if fighting.adds_movement_roll and encounter.attacking else 0
    parts = [
        ("Craft" if encounter.psychic else "Strength", own),
        *((card.name, judge.adds(card)) for card in counted),
        *((bonus.label, judge.amount(bonus)) for bonus in abilities.bonuses if judge.fits(bonus)),
        ("charge", charge or 0),
    ]
    worn = [] if encounter.psychic else cards
    saves = [max(1, on - abilities.save_bonus) for card in worn if (on := card.facts.gives.saves_on) and not rated]
    saves += [bonus.saves_on for card in cards for bonus in judge.bonuses(card) if bonus.saves_on]
    saves += [bonus.saves_on for bonus in abilities.bonuses if bonus.saves_on and judge.fits(bonus)]
    used = [card for card in adding if card in counted or not card.is_weapon]
    for_battle = [card for card, _ in unusable if (card.is_weapon or card.is_armour) and not encounter.psychic]
    uncounted = [
        *(f"{card.name} ({why})" for card, why in unusable if judge.worth(card) or card in for_battle),
        *(f"{card.name} (not here)" for card in cards if card not in adding and judge.worth(card)),
        *filter(None, map(judge.left_out, adding)),
        *([] if abilities.known else ["abilities (see the card)"]),
        *(["charge (the movement roll)"] if charge is None else []),
        *judge.undecided(abilities.bonuses),
    ]
    return Total(
        _without_zero_bonuses(parts),
        dice=fighting.dice,
        wins_ties=abilities.wins_ties,
        saves_on=min(saves, default=None),
        armor_rating=armor_rating(worn, abilities) if rated else 0,
        uncounted=tuple(dict.fromkeys(uncounted)),
        added_dice=tuple(card.name for card in counted for bonus in judge.bonuses(card) if bonus.adds_die),
        triggers=tuple(trigger for card in used for trigger in judge.triggers(card)),
    )


def creature_parts(
    values: Sequence[int], space: Space | None, night: bool | None, *, one_creature: bool = False
) -> tuple[Part, ...]:
    parts = [("", value) for value in values]
    creatures = 1 if one_creature else len(values)  # The Werewolf's two Strength dice count as one creature.
    if space and space.creature_bonus:
        parts.append((space.name, space.creature_bonus))
    if night:
        parts.append(("Night", creatures))
    elif night is not None and (before := sum(amount for _, amount in parts)):
        parts.append(("Day", -min(creatures, before)))
    return tuple(parts)


@dataclass(frozen=True)
class Judge:
    who: Combatant
    encounter: Encounter
    armed: bool = False

    def fits(self, condition: FightCondition) -> bool | None:
        """Says whether this fight meets the condition, or returns None if unsure. Ignores any condition on the dice."""
        who, fight = self.who, self.encounter
        enemy = any(foe.enemy for foe in fight.foes)
        holds: dict[Circumstance, bool] = {
            "battle": not fight.psychic,
            "psychic": fight.psychic,
            "day": fight.night is False,
            "night": fight.night is True,
            "character": not fight.foes,
            "creature": bool(fight.foes),
            "enemy": enemy,
            "several-enemies": enemy and len(fight.foes) > 1,
            "attacking": fight.attacking,
            "defending": not fight.attacking,
            "armed": self.armed,
            "has-destiny": who.has_destiny,
            "lightbound": who.light_lead > 0,
            "darkbound": who.light_lead < 0,
        }
        answers: list[bool | None] = [holds.get(word, True) for word in condition.when]
        if condition.against and all({foe.subtype, foe.name}.isdisjoint(condition.against) for foe in fight.foes):
            by_kind = condition.against[0] in get_args(EnemyType)
            unknown = any(foe.enemy and not (foe.subtype if by_kind else foe.name) for foe in fight.foes)
            answers.append(None if unknown else False)
        if condition.on and {fight.board, fight.space and fight.space.id}.isdisjoint(condition.on):
            answers.append(False if fight.board else None)
        return False if False in answers else None if None in answers else True

    def bonuses(self, card: Card) -> list[Bonus]:
        return [bonus for bonus in card.facts.bonuses if not bonus.waits_for_dice and self.fits(bonus)]

    def amount(self, bonus: Bonus) -> int:
        return bonus.adds + bonus.adds_craft_value * (self.who.values.craft or 0)

    def adds(self, card: Card) -> int:
        gives = card.facts.gives
        always = gives.craft + gives.psychic if self.encounter.psychic else gives.strength + gives.battle
        return always + sum(map(self.amount, self.bonuses(card)))

    def undecided(self, bonuses: Iterable[Bonus]) -> Iterator[str]:
        for bonus in (bonus for bonus in bonuses if self.fits(bonus) is None):
            where = [f"against {foe}s" for foe in bonus.against] + [f"in the {board.title()}" for board in bonus.on]
            yield f"{bonus.adds:+} {' or '.join(where)}"

    def worth(self, card: Card) -> float:
        return self.adds(card) + 3.5 * sum(bonus.adds_die for bonus in self.bonuses(card))

    def note(self, card: Card) -> str:
        facts = card.facts
        note = facts.in_psychic_combat if self.encounter.psychic else facts.in_battle
        # The Oberon's Realm rule cancels the abilities of Destiny cards, so their reminders are not shown.
        silenced = facts.type == "Destiny" and Rule.OBERONS_REALM in self.who.rules
        return f"{card.name} ({note})" if note and not silenced and self.fits(facts.named) is not False else ""

    def triggers(self, card: Card) -> Iterator[Trigger]:
        for bonus in card.facts.bonuses:
            if bonus.waits_for_dice and self.fits(bonus):
                yield Trigger(card.name, bonus.after_dice, bonus.rolls, bonus.adds, bonus.loses)
        if (named := card.facts.named).waits_for_dice and self.note(card):
            yield Trigger(self.note(card), named.after_dice, named.rolls)

    def left_out(self, card: Card) -> str:
        facts, psychic = card.facts, self.encounter.psychic
        if card.unread:
            return f"{card.name} ({card.unread})"
        if self.note(card) and not facts.named.waits_for_dice:
            return self.note(card)
        if missed := ", ".join(self.undecided(facts.bonuses)):
            return f"{card.name} ({missed})"
        if psychic:  # Ordinary Weapons and Armour do nothing in psychic combat, so players need no reminder of them.
            known = card.is_known or (card.id != OWN and (card.is_weapon or card.is_armour))
        elif card.is_armour and not facts.bonuses:
            known = bool(facts.hammock.armor_rating if Rule.ARMOR_RATING in self.who.rules else facts.gives.saves_on)
        else:
            known = card.is_known
        return "" if known else card.name


def _usable_cards(who: Combatant, space: Space | None, weapons: int) -> tuple[list[Card], list[tuple[Card, str]]]:
    heavy, may_wear = too_heavy(who.cards, who.strength, who.rules), who.abilities.armour
    usable, unusable = [], []
    for card in (card for card in who.cards if not card.packed):
        reasons = {
            "a Toad": who.toad,
            f"not for the {who.alignment}": who.alignment and card.facts.barred_to == who.alignment,
            f"only for the {card.facts.only_for}": who.alignment and card.facts.only_for not in (None, who.alignment),
            "may use no Weapon": card.is_weapon and not weapons,
            "may use no Armour": card.is_armour and not may_wear,
            "not here": card.facts.type == "Magic Object" and space and not space.objects_count,
            "too heavy": card in heavy,
            **{f"needs {stat.capitalize()} {n}": who.lacks(stat, n, card) for stat, n in card.facts.needs.items()},
        }
        if why := next((reason for reason, holds in reasons.items() if holds), None):
            unusable.append((card, why))
        else:
            usable.append(card)
    used = in_use(usable, who.rules, weapons)
    return used, unusable + [(card, "not equipped") for card in usable if card not in used]


def _counted_here(cards: Sequence[Card], space: Space | None) -> list[Card]:
    return [card for card in cards if not (card.facts.is_object and space and not space.objects_count)]


def _without_zero_bonuses(parts: Sequence[Part]) -> tuple[Part, ...]:
    return (parts[0], *(part for part in parts[1:] if part[1]))
