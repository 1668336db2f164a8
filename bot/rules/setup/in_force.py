"""Works out which rules a game is played by, and what they mean for the setup."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from bot.catalogue.effects import BringsRule, ShutsShops
from bot.catalogue.rulebook import STANDING, Topic
from bot.rules.setup.facts import RulesSettled
from bot.rules.setup.table import Table

_BOXES_WITH_TERRAIN = frozenset({"firelands", "harbinger", "cataclysm"})


@dataclass(frozen=True)
class Supply:
    strength: int
    craft: int
    life: int
    fate: int | None  # None means that the ending lifts the limit on fate.
    gold: int


def card_rules(table: Table) -> tuple[str, ...]:
    """Returns the rules turned on by cards dealt in the setup. The list can change until the setup is over."""
    return (table.latest(RulesSettled) or settle_rules(table)).in_force


def settle_rules(table: Table) -> RulesSettled:
    due = [(card, brings) for card, brings in table.cards_that(BringsRule) if _conditions_met(table, brings)]
    brought = [brings.rule for card, brings in due if not _is_cancelled(table, card, brings)]
    in_force = tuple(dict.fromkeys((*brought, *table.rules_turned_on, *_shop_rule(table))))
    return RulesSettled(in_force, lapsed=tuple(brings.rule for _, brings in due if brings.rule not in in_force))


def rules_in_force(table: Table) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*STANDING, *card_rules(table), *table.options.rules)))


def other_rules(topics: Mapping[str, Topic], owned: Collection[str]) -> list[str]:
    """Returns the rules from the rulebook's "Other rules" section that apply with these boxes."""
    listed = (topic for topic in topics.values() if topic.kind == "reference" and topic.line)
    return [topic.id for topic in listed if set(topic.needs) <= set(owned)]


def changes_nothing(table: Table, rule: str) -> bool:
    """Returns True for the Open War rule if no owned box has Terrain cards, because the rule affects only Terrain."""
    return rule == "open-war" and _BOXES_WITH_TERRAIN.isdisjoint(table.owned)


def rules_that_matter(table: Table) -> tuple[str, ...]:
    return tuple(rule for rule in rules_in_force(table) if not changes_nothing(table, rule))


def relic_remover(table: Table) -> int | None:
    return table.turn_order[-1] if "hostile-land" in card_rules(table) else None


def supply(table: Table) -> Supply:
    players = len(table.turn_order)
    fate = None if table.ending == "a-hero-rises" else 6 * players
    return Supply(strength=12 * players, craft=12 * players, life=12 * players, fate=fate, gold=5 * players)


def _conditions_met(table: Table, brings: BringsRule) -> bool:
    return (
        set(table.owned).issuperset(brings.owned)
        and table.in_play.issuperset(brings.in_play)
        and brings.with_card in (None, *table.holders)
    )


def _is_cancelled(table: Table, card: str, brings: BringsRule) -> bool:
    if brings.cancelled_by not in table.holders:
        return False
    one_hand = table.holders[card] == table.holders[brings.cancelled_by]
    return not one_hand or table.options.rulings.both_fae_in_one_hand == "neither"


def _shop_rule(table: Table) -> tuple[str, ...]:
    drawn = table.cards_that(ShutsShops)
    if not drawn or "city" not in table.in_play:
        return ()
    accepted = [(card, shuts) for card, shuts in drawn if card in table.accepted]
    _, shuts = (accepted or drawn)[0]
    return (shuts.with_blood_moon if "blood-moon" in table.owned else shuts.without,)
