"""Decides when to remind a player of an ability that the bot does not apply for them."""

from collections.abc import Iterable

from bot.rules.play.cards.card import Card, with_trait
from bot.rules.play.dice.throw import Throw
from bot.rules.play.fights import fighting
from bot.rules.play.house_rules import Rule
from bot.rules.play.state.events import Hinted
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.scoreboard import Scoreboard
from bot.rules.play.visits.conditions import meets


def in_fight(state: PlayState, throw: Throw) -> str | None:
    fight, abilities = throw.fight, state.abilities(throw.seat)
    if not (fight and fight.stat) or fight.tactics or not fighting.ability_applies(state, throw):
        return None
    timely = throw.before_dice or throw.stage in ("rolled", "defender-fate")
    if not throw.before_dice and abilities.remind_after is not None:
        result = "stand-off" if throw.winner is None else "win" if throw.winner.seat == throw.seat else "loss"
        timely = result in abilities.remind_after
    return abilities.reminders.get("fight") if timely else None


def in_turn(state: PlayState, seat: int, step: str) -> str | None:
    """`step` is either a space's id or a point in the turn, such as "start"."""
    abilities = state.abilities(seat)
    enough = abilities.remind_when.spells_below
    if step == "start" and enough and state.sheet(seat).spells >= enough:
        return None
    return abilities.reminders.get(step)


def at_cards(state: PlayState, seat: int, cards: Iterable[Card], *, an_event: bool = False) -> str | None:
    abilities = state.abilities(seat)
    met = {name for card in cards for name in (card.id, card.facts.type, card.facts.subtype)}
    met |= {"Event"} if an_event else set()
    if "Event" in met and (held := with_trait(state.sheet(seat).cards, "ignores-events")):
        return f"{held[0].name}: {held[0].facts.effect}"
    return abilities.reminders.get("card") if met.intersection(abilities.remind_when.cards) else None


def hint_to_rivals(keeper: Scorekeeper, before: Scoreboard, names: set[str]) -> None:
    for seat in keeper.others(keeper.current.seat):
        character, asked = keeper.character(seat).id, any(item.seat == seat for item in keeper.scoreboard.owed)
        changed = keeper.scoreboard.sheets.get(character) != before.sheets.get(character)
        if (asked or changed) and names.intersection(keeper.abilities(seat).remind_when.cards):
            keeper.events.append(Hinted(character, "card"))


def at_the_start(state: PlayState, seat: int) -> list[Card]:
    sheet = state.sheet(seat)
    lasting = sheet.cards_of("Path", *(() if Rule.OBERONS_REALM in state.rules else ("Destiny",)))
    unsure = state.scoreboard.counters_on_table  # The sheet's numbers are out of date if players use real counters.
    due = (c for c in sheet.cards if (when := c.facts.each_turn) and (unsure or meets(state, seat, when) is not False))
    return [*lasting, *{card.id: card for card in due}.values()]


def has_gained(before: PlayState, state: PlayState, seat: int) -> bool:
    counters = state.abilities(seat).remind_when.gains
    return any(state.sheet(seat).count(counter) > before.sheet(seat).count(counter) for counter in counters)
