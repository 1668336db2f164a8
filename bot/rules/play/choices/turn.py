"""What the player whose turn it is may do, and what is owed before they go on."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from bot.catalogue.offers import Effect, Offer, ShopOffer
from bot.rules.play.board.places import Place
from bot.rules.play.cards.card import Card
from bot.rules.play.cards.sources import Source
from bot.rules.play.choices import kinds
from bot.rules.play.choices.kinds import Listed, TurnChoice
from bot.rules.play.dice.throw import Throw
from bot.rules.play.procedures import (
    availability,
    belongings,
    drawing,
    duties,
    effects,
    encounters,
    fights,
    moving,
    offers,
    order,
    visits,
)
from bot.rules.play.procedures.counters import Edit, apply_result
from bot.rules.play.sheets.sheet import STATS
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.party import Party
from bot.rules.play.state.reasons import Because, Reasons
from bot.rules.play.state.turn import Turn

_STRONGEST_DRAWN, _MOST_GOLD_DRAWN, _HIGHEST_PRICE = 10, 2, 24
_DRAWS: tuple[TurnChoice, ...] = (
    kinds.Draw("event"),
    *(kinds.Draw("gold", gold) for gold in range(1, _MOST_GOLD_DRAWN + 1)),
    *(kinds.Draw(stat, value) for stat in STATS for value in range(1, _STRONGEST_DRAWN + 1)),
)
_EFFECTS = {
    Edit.GOLD_UP: Effect(gold=1),
    Edit.GOLD_DOWN: Effect(gold=-1),
    Edit.GAIN_LIFE: Effect(lives=1),
    Edit.LOSE_LIFE: Effect(lives=-1),
    Edit.STRENGTH_UP: Effect(strength=1),
    Edit.STRENGTH_DOWN: Effect(strength=-1),
    Edit.CRAFT_UP: Effect(craft=1),
    Edit.CRAFT_DOWN: Effect(craft=-1),
    Edit.LIGHT_UP: Effect(fate=1),
    Edit.LIGHT_DOWN: Effect(fate=-1),
    Edit.SPELLS_UP: Effect(spells=1),
    Edit.MISS_TURN: Effect(miss_turns=1),
}


def listed(party: Party, given: TurnChoice | None = None) -> Iterator[Listed[TurnChoice]]:
    """The likeliest first."""
    if waiting := party.waiting:
        if not isinstance(waiting, Throw):
            for answer in duties.answers(party, waiting):
                yield Listed(kinds.Settle(answer), (waiting.seat,), duties.doubt(party, waiting, answer), expected=True)
            yield Listed(kinds.Skip(), (waiting.seat,))
        return
    if (turn := party.turn) is None or turn.phase == "ending":
        return
    seats = (turn.seat,)
    yield from _visiting(party, turn, given)
    yield from _moving(party, turn)
    for quest in party.sheet(turn.seat).cards_of("Quest"):
        can_pay = effects.can_pay(party, turn.seat, quest.facts.cost or Effect())
        no_reward = belongings.out_of_stock(party, Card("talisman"))
        bar = "" if can_pay else "The sheet lacks what that takes."
        yield Listed(kinds.FinishQuest(quest.number), seats, no_reward, bar, expected=True)
    yield Listed(kinds.EndTurn(), seats)
    goal = given.to if isinstance(given, kinds.GoAnywhere) else None
    closed = (
        () if goal is None else shut(party, goal) + moving.teleport_barred(party, turn.seat, party.place_named(goal))
    )
    yield from (Listed(kinds.GoAnywhere(how), seats, closed) for how in ("other", "teleport"))
    yield Listed(kinds.TakeExtraTurn(), seats)
    yield Listed(kinds.ChangeSeveral(), seats)
    yield from (Listed(kinds.HandOn(seat), seats) for seat in party.table.characters)


def carry_out(keeper: Scorekeeper, choice: TurnChoice, seat: int) -> None:
    match choice:
        case kinds.RollToMove(dice):
            moving.roll_to_move(keeper, dice)
        case kinds.Go(to, via):
            moving.go(keeper, Place.parse(to), via)
        case kinds.GoInstead(how, to) | kinds.GoAnywhere(how, to):
            moving.land(keeper, keeper.place_named(to), how)
        case kinds.Cross(crossing):
            encounters.cross(keeper, crossing)
        case kinds.Use(space, offer, detail):
            offers.use(keeper, *_offer(space, offer), detail)
        case kinds.Buy(space, offer, card, price):
            apply_result(keeper, seat, Edit.GOLD_DOWN, price)
            offers.use(keeper, *_offer(space, offer), card)
        case kinds.Draw(what, amount):
            enemy = Card.enemy(what, amount) if what == "strength" or what == "craft" else None
            drawing.draw(keeper, enemy, gold=amount if what == "gold" else 0)
        case kinds.DrawNamed(facts):
            assert facts is not None
            drawing.draw(keeper, Card.of(facts))
        case kinds.FightHere(stat, number):
            enemies = visits.unfought(keeper, seat)
            cards = [card for card in enemies if card.value(stat) and number in (None, card.number)]
            encounters.fight_cards(keeper, cards, stat)
        case kinds.ChangeSeveral(reach, edit):
            effects.apply(keeper, seat, Effect.model_validate({reach: _EFFECTS[edit]}))
        case kinds.FinishQuest(number):
            quest = belongings.held(keeper, seat, number)
            assert quest is not None
            encounters.finish_quest(keeper, quest)
        case kinds.TakeExtraTurn():
            order.add_extra_turn(keeper)
        case kinds.HandOn(to_seat):
            order.end_turn(keeper, hand_to=to_seat)
        case kinds.EndTurn():
            order.end_turn(keeper)
        case kinds.Settle() | kinds.Skip():
            duty = keeper.waiting
            assert duty is not None and not isinstance(duty, Throw)
            if isinstance(choice, kinds.Settle):
                duties.settle(keeper, duty, choice.answer)
            else:
                duties.skip(keeper, duty)
        case _:
            assert_never(choice)


def shut(party: Party, key: str) -> Reasons:
    goal = party.space_at(party.place_named(key))
    return Because.SHUT(goal.name) if goal and party.is_shut(goal) else ()


def _moving(party: Party, turn: Turn) -> Iterator[Listed[TurnChoice]]:
    seats, place = (turn.seat,), party.place(turn.seat)
    if turn.phase == "starting" and moving.rolls_to_move(party, turn.seat):
        yield from (Listed(kinds.RollToMove(dice), seats) for dice in (1, 2))
    for move, obstacle in moving.routes(party, turn).items():
        yield Listed(kinds.Go(move.to.key, move.via), seats, obstacle + shut(party, move.to.key), expected=not obstacle)
    instead = [*moving.instead_of_rolling(party, turn.seat)] if turn.phase == "starting" else []
    if place and place.space and turn.phase != "arrived" and ("stay", place) not in instead:
        instead.append(("stay", place))
    yield from (Listed(kinds.GoInstead(how, to.key), seats) for how, to in instead)
    if (crossing := turn.visit.crossing) and crossing.via == "sentinel":
        yield Listed(kinds.Cross("fight"), seats, bar=_unknown(party, turn.seat))
        yield Listed(kinds.Cross("evade"), seats)
    elif crossing:
        yield from (Listed(kinds.Cross(stat), seats, bar=_unknown(party, turn.seat)) for stat in STATS)


def _visiting(party: Party, turn: Turn, given: TurnChoice | None) -> Iterator[Listed[TurnChoice]]:
    """Lists the ways to take each step, in order. A step that must wait for an earlier one has a warning."""
    seats, steps = (turn.seat,), visits.steps(party)
    for step in steps:
        too_soon = visits.out_of_turn(turn, steps, step.order)
        if step.kind == "draw":
            named = given.card if isinstance(given, kinds.DrawNamed) else None
            yield Listed(kinds.DrawNamed(), seats, too_soon + drawing.doubts(party, turn.seat, named), expected=True)
            yield from (Listed(draw, seats, too_soon, expected=True) for draw in _DRAWS)
        yield from _fights(party, turn.seat, step.cards if step.kind == "fight" else (), too_soon)
        for offer in step.offers:
            assert step.source is not None
            warning = too_soon or availability.out_of_place(party, turn.seat, step.source)
            for choice, doubt, bar in _ways_to_take(party, turn.seat, step.source, offer):
                yield Listed(choice, seats, doubt or warning, bar, expected=offer.kind == "heal" and not too_soon)
    if not turn.meets_space:  # A card may allow a fight that the rules do not.
        enemies = visits.unfought(party, turn.seat)
        yield from _fights(party, turn.seat, enemies, visits.out_of_turn(turn, steps, visits.SPACE))


def _fights(party: Party, seat: int, enemies: Sequence[Card], doubt: Reasons) -> Iterator[Listed[TurnChoice]]:
    for stat in STATS:
        numbers = [card.number for card in enemies if card.value(stat)]
        for number in [None, *numbers] if len(numbers) > 1 else numbers:
            yield Listed(kinds.FightHere(stat, number), (seat,), doubt, _unknown(party, seat))


def _ways_to_take(party: Party, seat: int, source: Source, offer: Offer) -> Iterator[tuple[TurnChoice, Reasons, str]]:
    """Each with its doubt and its bar."""
    details, bar = [""], ""
    doubt: Reasons = ()
    match offer.kind:
        case "shop":
            yield from _purchases(party, seat, source, offer)
            return
        case "heal" | "fate":
            details = [str(number) for number in availability.refills(party, seat, offer)]
            doubt = Because.NO_HEALING(when=offer.kind == "heal" and party.healing_barred)
        case "sell":
            details = [str(card.number) for card in party.load(seat).objects]
        case "deck":
            details = [card.id for card in offers.deck_cards(party, offer.deck)]
        case "fight":
            details = [*STATS] if offer.foe.stat == "either" else details
            bar = _unknown(party, seat) if offer.foe.stat != "dice" else ""
        case "roll":
            bar = _unknown(party, seat) if offer.minus else ""
        case "command-spell":
            doubt = fights.spell_bars(party, seat, "Command Spell")
    yield from ((kinds.Use(source.key, offer.id, detail), doubt, bar) for detail in details)


def _purchases(party: Party, seat: int, source: Source, shop: ShopOffer) -> Iterator[tuple[TurnChoice, Reasons, str]]:
    """Where the bot does not know a price, at each that the buyer could pay."""
    gold = party.spendable(seat, "gold")
    for card in (*shop.prices, *shop.unpriced):
        full = belongings.no_room(party, seat, [Card(card)])
        doubt = belongings.second_pack_animal(party, seat, [Card(card)])
        for price in [shop.prices[card]] if card in shop.prices else range(min(gold, _HIGHEST_PRICE) + 1):
            short = f"That costs {price} gold, and the sheet has {gold}." if price > gold else ""
            yield kinds.Buy(source.key, shop.id, card, price), doubt, short or full


def _unknown(party: Party, seat: int) -> str:
    who = party.combatant(seat)
    if None in (who.strength, who.craft):
        return "I don't know this character's values. Fill them in on the Sheet."
    return ""


def _offer(key: str, offer_id: str) -> tuple[Source, Offer]:
    source = Source.parse(key)
    return source, source.offer(offer_id)
