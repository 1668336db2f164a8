"""Carries out an action that a space or a card offers, such as a roll on a chart, a purchase, healing or a fight."""

from collections.abc import Sequence
from dataclasses import replace

from bot.catalogue.adventure import AdventureCard
from bot.catalogue.cards import StatName
from bot.catalogue.load import catalogue
from bot.catalogue.offers import Deck, FightOffer, Offer
from bot.rules.play.cards import belongings
from bot.rules.play.cards.card import Card
from bot.rules.play.dice import throwing
from bot.rules.play.dice.throw import MOST_DICE, Chart, Chasm, CommandSpell, Fight, Foe, Plain, command_spell_target
from bot.rules.play.fights import fighting
from bot.rules.play.fights.totals import dice_against
from bot.rules.play.moves import moving
from bot.rules.play.sheets.counters import Edit, apply_result
from bot.rules.play.state.events import OfferApplied
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.turns import reminders
from bot.rules.play.visits import availability, conditions, effects, visiting
from bot.rules.play.visits.sources import Source

_PURCHASE_DECKS = ("weapon", "armour")  # These decks have several copies of each card, so they never run out.


def deck_cards(state: PlayState, deck: Deck) -> list[AdventureCard]:
    out = set() if deck in _PURCHASE_DECKS else {card.id for card in state.every_card()}
    cards = (card for card in catalogue().adventure_cards.values() if deck in card.decks and card.id not in out)
    return sorted((card for card in cards if card.is_in(state.table.owned)), key=lambda card: card.name)


def use(keeper: Scorekeeper, source: Source, offer_id: str, detail: str = "") -> None:
    """`detail` is the player's choice: "strength" or "craft", an amount of lives or fate, or a card's id or number."""
    seat, offer = keeper.current.seat, source.offer(offer_id)
    mark_taken(keeper, source, offer)
    key, before = keeper.pile_for(keeper.current.character), keeper.scoreboard
    match offer.kind:
        case "roll" | "dice":
            roll_on(keeper, seat, source, offer)
        case "apply":
            effects.apply(keeper, seat, offer.effect)
            if source.card:
                reminders.hint_to_rivals(keeper, before, {source.id, Card(source.id).facts.type})
        case "heal" | "fate":
            apply_result(keeper, seat, Edit.GOLD_DOWN, availability.refills(keeper, seat, offer)[int(detail)])
            refilled = keeper.sheet(seat).plus("lives" if offer.kind == "heal" else "light", int(detail))
            keeper.put_sheet(seat, refilled)
        case "sell":
            belongings.lose(keeper, seat, [keeper.card(int(detail))])
            apply_result(keeper, seat, Edit.GOLD_UP, offer.price)
        case "deck" | "shop":
            effects.gain_card(keeper, seat, detail)
        case "fight":
            fight = guard_fight(keeper, seat, source, offer, psychic=detail == "craft")
            fighting.start_with_creatures(keeper, seat, fight)
        case "chasm":
            followers = tuple((card.number, card.name) for card in keeper.load(seat).followers[: MOST_DICE - 1])
            throwing.roll(keeper, seat, Chasm(followers), 1 + len(followers))
        case "command-spell":
            cast_command_spell(keeper, seat)
    if keeper.scoreboard is not before:  # An action that changed nothing does not use up the card.
        _use_up(keeper, key, source.card)


def _use_up(keeper: Scorekeeper, key: str, number: int) -> None:
    pile = keeper.pile(key)
    card = next((card for card in pile.cards if card.number == number and card.facts.uses), None)
    if card and card.used + 1 == card.facts.uses:
        belongings.remove(keeper, key, [card])
    elif card:
        cards = (replace(card, used=card.used + 1) if other is card else other for other in pile.cards)
        keeper.put_pile(key, replace(pile, cards=tuple(cards)))


def mark_taken(keeper: Scorekeeper, source: Source, offer: Offer) -> None:
    turn, place = keeper.current, keeper.place(keeper.current.seat)
    keeper.put_visit(replace(turn.visit, taken=tuple(dict.fromkeys((*turn.visit.taken, (source.key, offer.id))))))
    if offer.before_moving or place is None:
        return
    keeper.put_turn(replace(keeper.current, phase="arrived"))
    meet_space(keeper, turn.seat)
    if moving.must_be_passed(place) and source.facts is place.space:
        keeper.put_figure(turn.seat, replace(keeper.sheet(turn.seat).figure, held_up=True))
    if not offer.when_drawn and any(card.number == source.card for card in keeper.pile(place.key).enemies):
        keeper.put_visit(replace(keeper.current.visit, fought=(*keeper.current.visit.fought, source.card)))
    if event := [card for card in keeper.pile(place.key).events if card.number == source.card]:
        belongings.lift(keeper, place.key, event)
    logged_by_the_draw = event and turn.visit.drew_event
    if offer.kind == "apply" and (offer.compulsory or offer.under or source.card) and not logged_by_the_draw:
        keeper.events.append(OfferApplied(source.key, offer.id))


def meet_space(keeper: Scorekeeper, seat: int, foes: Sequence[Foe] = ()) -> None:
    turn = keeper.turn_of(seat)
    if turn is None or turn.phase != "arrived":
        return
    begins, fought = turn.visit.met == "nothing", (*turn.visit.fought, *(foe.card for foe in foes if foe.card))
    keeper.put_visit(replace(turn.visit, met="space" if begins else turn.visit.met, fought=fought))
    for step in visiting.steps(keeper) if begins else ():
        if step.source and step.order == visiting.COST and step.needs_no_decision:
            use(keeper, step.source, step.offers[0].id)


def roll_on(keeper: Scorekeeper, seat: int, source: Source, offer: Offer) -> None:
    assert offer.kind == "roll" or offer.kind == "dice"
    if offer.kind == "dice":
        throwing.roll(keeper, seat, Plain(source.key), offer.dice, name=offer.id)
    elif offer.minus and (less := keeper.stat(seat, offer.minus)) is not None:
        dice = dice_against(keeper.combatant(seat), offer.minus, offer.id, offer.dice)
        shift = sum(card.facts.adds_to_roll.get(offer.id, 0) for card in keeper.sheet(seat).cards)
        throwing.roll(keeper, seat, Chart(source.key, offer.id, less, shift=shift), dice, name=offer.id)
    else:
        throwing.roll(keeper, seat, Chart(source.key, offer.id), offer.dice, name=offer.id)


def guard_fight(
    keeper: Scorekeeper, seat: int, source: Source, offer: FightOffer, *, psychic: bool, value: int | None = None
) -> Fight:
    """A creature whose Strength is rolled keeps that Strength until the character leaves the space."""
    foe, figure, here = Foe.from_board(offer.foe), keeper.sheet(seat).figure, availability.is_here(keeper, seat, source)
    stat: StatName | None = foe.stat
    if offer.foe.stat == "either" or offer.psychic_under in keeper.rules:
        stat = "craft" if psychic or offer.psychic_under in keeper.rules else "strength"
    printed = foe.value + sum(conditions.measure(keeper, seat, what) or 0 for what in offer.foe.plus)
    values = [printed if value is None else value]
    if offer.value_dice and here and figure.foe_value:
        values = [figure.foe_value]
    elif offer.value_dice:
        roll = keeper.die_for(seat, offer.id, own=False)
        values = [roll() for _ in range(offer.value_dice)] if value is None else values
        if here:
            keeper.put_figure(seat, replace(figure, foe_value=sum(values)))
    return Fight(stat, tuple(replace(foe, stat=stat, value=part) for part in values), guard=(source.key, offer.id))


def command_spell_needs(state: PlayState) -> int:
    always_hits = state.ending is not None and state.ending.command_always_hits
    return 1 if always_hits else command_spell_target(state.rules, len(state.names))


def command_offers(state: PlayState, seat: int) -> list[tuple[Source, Offer]]:
    turn = state.turn_of(seat)
    offered = availability.open_offers(state, turn) if turn else ()
    return [(source, offer) for source, offer in offered if offer.kind == "command-spell"]


def cast_command_spell(keeper: Scorekeeper, seat: int) -> None:
    for source, offer in command_offers(keeper, seat):
        mark_taken(keeper, source, offer)
    throwing.roll(keeper, seat, CommandSpell(command_spell_needs(keeper)))
