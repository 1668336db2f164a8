"""Lists and carries out the choices of a turn, including the decisions that the turn is waiting for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.catalogue.offers import Effect, Offer, ShopOffer
from bot.rules.play.cards import belongings
from bot.rules.play.cards.card import Card
from bot.rules.play.cards.names import UNNAMED_EVENT
from bot.rules.play.choices import by_hand, kinds
from bot.rules.play.choices.kinds import Listed, TurnChoice
from bot.rules.play.dice import throwing
from bot.rules.play.dice.throw import Movement, Roller, Throw
from bot.rules.play.fights import encounters, fighting
from bot.rules.play.fights.fighters import Fighter
from bot.rules.play.moves import moving
from bot.rules.play.moves.places import Place
from bot.rules.play.sheets.counters import Edit, apply_result
from bot.rules.play.sheets.sheet import STATS
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.owed import Journey
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.reasons import Because, Reasons
from bot.rules.play.state.turn import Turn
from bot.rules.play.turns import duties, order
from bot.rules.play.visits import availability, drawing, effects, offers, visiting
from bot.rules.play.visits.sources import Source

_STRONGEST_DRAWN, _HIGHEST_PRICE = 10, 24
_BAGS_OF_GOLD = {1: "bag-of-gold", 2: "two-bags-of-gold"}
_DRAWS: tuple[TurnChoice, ...] = (
    kinds.Draw("event"),
    *(kinds.Draw("gold", gold) for gold in _BAGS_OF_GOLD),
    *(kinds.Draw(stat, value) for stat in STATS for value in range(1, _STRONGEST_DRAWN + 1)),
)


def listed(state: PlayState, given: TurnChoice | None = None) -> Iterator[Listed[TurnChoice]]:
    if waiting := state.waiting:
        if not isinstance(waiting, Throw):
            for answer in duties.answers(state, waiting):
                goal = Place.parse(answer) if isinstance(waiting, Journey) else None
                warning = moving.teleport_warnings(state, waiting.seat, goal) if goal else ()
                yield Listed(kinds.Settle(answer), (waiting.seat,), warning, expected=True)
            yield Listed(kinds.Skip(), (waiting.seat,))
        return
    if (turn := state.turn) is None or turn.phase == "ending":
        return
    seats = (turn.seat,)
    yield from _visiting(state, turn, given)
    yield from _moving(state, turn)
    for quest in state.sheet(turn.seat).cards_of("Quest"):
        can_pay = effects.can_pay(state, turn.seat, quest.facts.cost or Effect())
        no_reward = belongings.out_of_stock(state, Card("talisman"))
        refusal = "" if can_pay else "Your character does not have what this quest asks for."
        yield Listed(kinds.FinishQuest(quest.number), seats, no_reward, refusal, expected=True)
    yield Listed(kinds.EndTurn(), seats)
    closed: Reasons = ()
    if isinstance(given, kinds.GoAnywhere):
        closed = shut(state, given.to) + moving.teleport_warnings(state, turn.seat, state.place_named(given.to))
    yield from (Listed(kinds.GoAnywhere(how), seats, closed) for how in ("other", "teleport"))
    yield Listed(kinds.TakeExtraTurn(), seats)
    yield Listed(kinds.ApplyByHand(), seats)
    yield from (Listed(kinds.HandOn(seat), seats) for seat in state.table.characters)


def carry_out(keeper: Scorekeeper, choice: TurnChoice, seat: int) -> None:
    match choice:
        case kinds.RollToMove(dice):
            visiting.log_skipped(keeper)
            throwing.roll(keeper, seat, Movement(), dice, name="move")
        case kinds.Go(to, via):
            moving.go(keeper, Place.parse(to), via)
        case kinds.GoInstead(how, to) | kinds.GoAnywhere(how, to):
            moving.land(keeper, keeper.place_named(to), how)
        case kinds.Cross(crossing):
            encounters.cross(keeper, crossing)
        case kinds.Use(space, offer, detail):
            offers.use(keeper, Source.parse(space), offer, detail)
        case kinds.Buy(space, offer, card, price):
            apply_result(keeper, seat, Edit.GOLD_DOWN, price)
            offers.use(keeper, Source.parse(space), offer, card)
        case kinds.Draw():
            drawing.draw(keeper, _card_drawn(choice))
        case kinds.DrawNamed(facts):
            assert facts is not None
            drawing.draw(keeper, Card.of(facts))
        case kinds.FightHere(stat, number, total, armor, their_armor, weakened):
            enemies = visiting.unfought(keeper, seat)
            cards = [card for card in enemies if card.value(stat) and number in (None, card.number)]
            encounters.fight_cards(keeper, cards, stat, Fighter(Roller(seat), total, armor), their_armor, weakened)
        case kinds.ApplyByHand():
            by_hand.carry_out(keeper, choice, seat)
        case kinds.FinishQuest(number):
            encounters.finish_quest(keeper, keeper.card(number))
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


def _card_drawn(draw: kinds.Draw) -> Card:
    if draw.what == "event":
        return Card.of(UNNAMED_EVENT)
    return Card(_BAGS_OF_GOLD[draw.amount]) if draw.what == "gold" else Card.enemy(draw.what, draw.amount)


def shut(state: PlayState, key: str) -> Reasons:
    goal = state.space_at(state.place_named(key))
    return Because.SHUT(goal.name) if goal and state.is_shut(goal) else ()


def _moving(state: PlayState, turn: Turn) -> Iterator[Listed[TurnChoice]]:
    seats, place = (turn.seat,), state.place(turn.seat)
    for move, obstacle in moving.routes(state, turn).items():
        yield Listed(kinds.Go(move.to.key, move.via), seats, obstacle + shut(state, move.to.key), expected=not obstacle)
    if turn.phase == "starting" and moving.rolls_to_move(state, turn.seat):
        yield from (Listed(kinds.RollToMove(dice), seats) for dice in (1, 2))
    instead = [*moving.instead_of_rolling(state, turn.seat)] if turn.phase == "starting" else []
    if place and place.space and turn.phase != "arrived" and ("stay", place) not in instead:
        instead.append(("stay", place))
    yield from (Listed(kinds.GoInstead(how, to.key), seats) for how, to in instead)
    if (crossing := turn.visit.crossing) and crossing.via == "sentinel":
        yield Listed(kinds.Cross("fight"), seats, refusal=_unknown(state, turn.seat))
        yield Listed(kinds.Cross("evade"), seats)
    elif crossing:
        yield from (Listed(kinds.Cross(stat), seats, refusal=_unknown(state, turn.seat)) for stat in STATS)


def _visiting(state: PlayState, turn: Turn, given: TurnChoice | None) -> Iterator[Listed[TurnChoice]]:
    seats, steps = (turn.seat,), visiting.steps(state)
    yield from (Listed(choice, seats, expected=True) for choice in by_hand.likely(state, turn, steps))
    for step in steps:
        too_soon = visiting.out_of_order(turn, steps, step.order)
        if step.kind == "draw":
            named = given.card if isinstance(given, kinds.DrawNamed) else None
            yield Listed(kinds.DrawNamed(), seats, too_soon + drawing.warnings(state, turn.seat, named), expected=True)
            yield from (Listed(draw, seats, too_soon, expected=True) for draw in _DRAWS)
        yield from _fights(state, turn.seat, step.cards if step.kind == "fight" else (), too_soon, given)
        for offer in step.offers:
            assert step.source is not None
            warning = too_soon or availability.out_of_place(state, turn.seat, step.source)
            for way in _ways_to_take(state, turn.seat, step.source, offer):
                yield replace(way, warning=way.warning or warning, expected=offer.kind == "heal" and not too_soon)
    # If the character skips this space, its Enemies are still listed, because a card may allow a fight with them.
    if not turn.meets_space:
        enemies = visiting.unfought(state, turn.seat)
        yield from _fights(state, turn.seat, enemies, visiting.out_of_order(turn, steps, visiting.SPACE), given)


def _fights(
    state: PlayState, seat: int, enemies: Sequence[Card], warning: Reasons, given: TurnChoice | None
) -> Iterator[Listed[TurnChoice]]:
    has_total = isinstance(given, kinds.FightHere) and given.total is not None
    for stat in STATS:
        numbers = [card.number for card in enemies if card.value(stat)]
        for number in [None, *numbers] if len(numbers) > 1 else numbers:
            yield Listed(kinds.FightHere(stat, number), (seat,), warning, "" if has_total else _unknown(state, seat))


def _ways_to_take(state: PlayState, seat: int, source: Source, offer: Offer) -> Iterator[Listed[TurnChoice]]:
    details, refusal = [""], ""
    warning: Reasons = ()
    match offer.kind:
        case "shop":
            yield from _purchases(state, seat, source, offer)
            return
        case "heal" | "fate":
            details = [str(number) for number in availability.refills(state, seat, offer)]
            warning = Because.NO_HEALING(when=offer.kind == "heal" and state.healing_forbidden)
        case "sell":
            details = [str(card.number) for card in state.load(seat).objects]
        case "deck":
            details = [card.id for card in offers.deck_cards(state, offer.deck)]
        case "fight":
            details = [*STATS] if offer.foe.stat == "either" else details
            refusal = _unknown(state, seat) if offer.foe.stat != "dice" else ""
        case "roll":
            refusal = _unknown(state, seat) if offer.minus else ""
        case "command-spell":
            warning = fighting.spell_warnings(state, seat, "Command Spell")
        case "apply" | "dice" | "chasm":
            pass
    yield from (Listed(kinds.Use(source.key, offer.id, detail), (seat,), warning, refusal) for detail in details)


def _purchases(state: PlayState, seat: int, source: Source, shop: ShopOffer) -> Iterator[Listed[TurnChoice]]:
    gold = state.spendable(seat, "gold")
    for card in (*shop.prices, *shop.unpriced):
        full = belongings.no_room(state, seat, [Card(card)])
        warning = belongings.second_pack_animal(state, seat, [Card(card)])
        for price in [shop.prices[card]] if card in shop.prices else range(min(gold, _HIGHEST_PRICE) + 1):
            short = f"That costs {price} gold, and you have {gold}." if price > gold else ""
            yield Listed(kinds.Buy(source.key, shop.id, card, price), (seat,), warning, short or full)


def _unknown(state: PlayState, seat: int) -> str:
    who = state.combatant(seat)
    if None in (who.strength, who.craft):
        return "I don't know this character's Strength and Craft. Press Sheet to fill them in."
    return ""
