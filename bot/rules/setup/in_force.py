"""The rules that a table plays by, and what follows from them."""

from dataclasses import dataclass

from bot.catalogue.rulebook import STANDING
from bot.rules.setup.facts import RulesSettled
from bot.rules.setup.table import Table

_FAE = {
    "titanias-land": ("titanias-land", "oberons-land"),
    "oberons-realm": ("oberons-land", "titanias-land"),
}


@dataclass(frozen=True)
class Supply:
    strength: int
    craft: int
    life: int
    fate: int | None  # None where the ending lifts the limit.
    gold: int


def card_rules(table: Table) -> tuple[str, ...]:
    """The rules that the start cards bring, as things stand."""
    if settled := table.latest(RulesSettled):
        return settled.in_force
    drawn, owned, in_play = table.holders, table.owned, table.in_play
    holds = {
        "fight-or-flight": "fight-or-flight" in drawn and "dungeon" in owned,
        "hostile-land": "hostile-land" in drawn and "highland" in in_play,
        "total-law": {"city-day", "city-night"} <= drawn.keys() and {"city", "blood-moon"} <= set(owned),
        "titanias-land": _fae_rule_holds(table, "titanias-land"),
        "oberons-realm": _fae_rule_holds(table, "oberons-realm"),
        "open-war": "open-war" in table.accepted,
        "bloodbath": "bloodbath" in table.accepted,
    }
    return (*(rule for rule, held in holds.items() if held), *_shop_rule(table))


def settle_rules(table: Table) -> RulesSettled:
    in_force = card_rules(table)
    expected = [rule for rule, (card, _) in _FAE.items() if card in table.holders and "woodland" in table.in_play]
    return RulesSettled(in_force, lapsed=tuple(rule for rule in expected if rule not in in_force))


def rules_in_force(table: Table) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*STANDING, *card_rules(table), *table.options.rules)))


def relic_remover(table: Table) -> int | None:
    return table.turn_order[-1] if "hostile-land" in card_rules(table) else None


def supply(table: Table) -> Supply:
    players = len(table.turn_order)
    fate = None if table.ending == "a-hero-rises" else 6 * players
    return Supply(strength=12 * players, craft=12 * players, life=12 * players, fate=fate, gold=5 * players)


def _fae_rule_holds(table: Table, rule: str) -> bool:
    card, opposite = _FAE[rule]
    if card not in table.holders or "woodland" not in table.in_play:
        return False
    if opposite not in table.holders:
        return True
    one_hand = table.holders[card] == table.holders[opposite]
    return one_hand and table.options.rulings.both_fae_in_one_hand == "both"


def _shop_rule(table: Table) -> tuple[str, ...]:
    drawn = [card for card in table.holders if card in ("city-day", "city-night")]
    if not drawn or "city" not in table.in_play:
        return ()
    if "blood-moon" in table.owned:
        return ("city-day-night",)
    deciding = next((card for card in drawn if card in table.accepted), drawn[0])
    return ("city-always-day" if deciding == "city-day" else "city-always-night",)
