"""Decides when to remind a player of an ability that the bot does not apply for them."""

from collections.abc import Iterable

from bot.rules.play.cards.card import Card
from bot.rules.play.dice.throw import Throw
from bot.rules.play.procedures import fights
from bot.rules.play.state.party import Party


def in_fight(party: Party, throw: Throw) -> str | None:
    """For whoever decides next, while they can still use it."""
    fight, undecided = throw.fight, throw.before_dice or throw.stage in ("rolled", "defender-fate")
    if not (undecided and fight and fight.stat) or fight.tactics:
        return None
    applies = fights.ability_applies(party, throw)
    return party.abilities(throw.seat).reminders.get("fight") if applies else None


def in_turn(party: Party, seat: int, step: str) -> str | None:
    """`step` is one of a turn's, or a space's id."""
    abilities = party.abilities(seat)
    enough = abilities.remind_when.spells_below
    if step == "start" and enough and party.sheet(seat).spells >= enough:
        return None
    return abilities.reminders.get(step)


def at_cards(party: Party, seat: int, cards: Iterable[Card], *, an_event: bool = False) -> str | None:
    """Gives the reminder of an ability that bears on one of these cards, or on an Event that has no name."""
    abilities = party.abilities(seat)
    met = {name for card in cards for name in (card.id, card.facts.type, card.facts.subtype)}
    applies = (met | {"Event"} if an_event else met).intersection(abilities.remind_when.cards)
    return abilities.reminders.get("card") if applies else None


def has_gained(before: Party, party: Party, seat: int) -> bool:
    """Says whether the character has just gained something that its ability rewards."""
    counters = party.abilities(seat).remind_when.gains
    return any(party.sheet(seat).count(counter) > before.sheet(seat).count(counter) for counter in counters)
