"""What a space offers whoever has landed there, and taking it up: tables, shops, healers and its own foes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from bot.catalogue.adventure import AdventureCard
from bot.catalogue.board import Space
from bot.catalogue.cards import StatName
from bot.catalogue.load import catalogue
from bot.catalogue.offers import Deck, FateOffer, FightOffer, HealOffer, Offer, RollOffer
from bot.rules.play.dice.throw import (
    MOST_DICE,
    Chart,
    Chasm,
    CommandSpell,
    Fight,
    Foe,
    Plain,
    Roller,
    command_spell_target,
)
from bot.rules.play.dice.totals import dice_against
from bot.rules.play.procedures import belongings, effects, fights, moving, throwing
from bot.rules.play.procedures.counters import Edit, apply_result
from bot.rules.play.procedures.fighters import Fighter, line_up
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.party import Party
from bot.rules.play.state.reasons import Because, Reasons
from bot.rules.play.state.turn import Turn
from bot.rules.refusal import Refusal

_PURCHASE_DECKS = ("weapon", "armour")  # These have several of each card.


def open_offers(party: Party, turn: Turn) -> Iterator[tuple[Space, Offer]]:
    """A visitor takes one of a space's at most, though a shop serves again and plain dice do not count."""
    place, visit = party.place(turn.seat), turn.visit
    still_here = turn.phase == "starting" and party.sheet(turn.seat).figure.held_up
    if place is None or visit.met == "enough":
        return
    for space in party.spaces_met(place):
        taken = [space.offer(offer) for where, offer in visit.taken if where == space.id]
        for offer in space.offers:
            if not (turn.phase == "starting" if offer.before_moving else turn.phase == "arrived" or still_here):
                continue
            another = offer.kind != "dice" and any(other is not offer and other.kind != "dice" for other in taken)
            again = any(other is offer for other in taken) and not offer.repeatable
            if not (another or again) and _is_open_to(party, turn.seat, offer):
                yield space, offer


def out_of_place(party: Party, seat: int, space: Space) -> Reasons:
    """Why what the space offers is not meant for them now, or else nothing."""
    if party.is_shut(space):
        return Because.SHUT(space.name)
    if space.only_alone and party.company(seat):
        return Because.NOT_ALONE()
    return Because.NO_RIVAL(when=space is party.ending and party.has_played_out_ending(seat))


def refills(party: Party, seat: int, offer: HealOffer | FateOffer) -> dict[int, int]:
    """The price of each number of lives or fate that can be had. What is free is taken in full."""
    sheet = party.sheet(seat)
    if offer.kind == "heal":
        limits = [(party.value(seat, "life") or 0) - sheet.lives, offer.most, party.supply_left()["life"]]
        free = offer.free if any(card.id in offer.free_with for card in sheet.cards) else 0
    else:
        limits, free = [(party.value(seat, "fate") or 0) - sheet.fate, party.supply_left()["fate"]], 0
    numbers = range(1, min(limit for limit in limits if limit is not None) + 1)
    prices = {number: max(0, number - free) * offer.price for number in (numbers if offer.price else numbers[-1:])}
    return {number: price for number, price in prices.items() if price <= sheet.gold}


def deck_cards(party: Party, deck: Deck) -> list[AdventureCard]:
    """As many of its cards as the bot knows, less any that someone holds."""
    out = set() if deck in _PURCHASE_DECKS else {card.id for card in party.every_card()}
    cards = (card for card in catalogue().adventure_cards.values() if deck in card.decks and card.id not in out)
    return sorted((card for card in cards if card.is_in(party.table.owned)), key=lambda card: card.name)


def use(keeper: Scorekeeper, space: Space, offer: Offer, detail: str) -> None:
    """`detail` is the stat to fight with, the number of lives or fate, or the card that is sold or dealt."""
    seat = keeper.current.seat
    mark_taken(keeper, space, offer)
    match offer.kind:
        case "roll" | "dice":
            roll_on(keeper, seat, space, offer)
        case "apply":
            effects.apply(keeper, seat, offer.effect)
        case "heal" | "fate":
            apply_result(keeper, seat, Edit.GOLD_DOWN, refills(keeper, seat, offer)[int(detail)])
            refilled = keeper.sheet(seat).plus("lives" if offer.kind == "heal" else "light", int(detail))
            keeper.put_sheet(seat, refilled)
        case "sell":
            belongings.lose(keeper, seat, [card for card in keeper.sheet(seat).cards if str(card.number) == detail])
            apply_result(keeper, seat, Edit.GOLD_UP, offer.price)
        case "deck" | "shop":
            effects.gain_card(keeper, seat, detail)
        case "fight":
            fight = guard_fight(keeper, seat, space, offer, psychic=detail == "craft")
            fights.declare(keeper, line_up(fight, Fighter(Roller(seat)), None, keeper), forewarned=True)
        case "chasm":
            followers = tuple((card.number, card.name) for card in keeper.load(seat).followers[: MOST_DICE - 1])
            throwing.add(keeper, throwing.rolled(keeper, seat, Chasm(followers), 1 + len(followers)))
        case "command-spell":
            cast_command_spell(keeper, seat)
        case _:
            assert_never(offer)


def mark_taken(keeper: Scorekeeper, space: Space, offer: Offer) -> None:
    turn, place = keeper.current, keeper.place(keeper.current.seat)
    visit = replace(turn.visit, taken=tuple(dict.fromkeys((*turn.visit.taken, (space.id, offer.id)))))
    if offer.before_moving:
        keeper.put_visit(visit)
        return
    keeper.put_turn(replace(turn, phase="arrived", visit=replace(visit, met="space")))
    if place and moving.must_be_passed(place) and space == place.space:
        keeper.put_figure(turn.seat, replace(keeper.sheet(turn.seat).figure, held_up=True))


def roll_on(keeper: Scorekeeper, seat: int, space: Space, offer: Offer) -> None:
    assert offer.kind == "roll" or offer.kind == "dice"
    if offer.kind == "dice":
        throw = throwing.rolled(keeper, seat, Plain(), offer.dice, name=offer.id)
    else:
        chart = Chart(space.id, offer.id, less=known_stat(keeper, seat, offer.minus) if offer.minus else 0)
        throw = throwing.rolled(keeper, seat, chart, _dice_for(keeper, seat, offer), name=offer.id)
    throwing.add(keeper, throw)


def guard_fight(
    keeper: Scorekeeper, seat: int, space: Space, offer: FightOffer, *, psychic: bool, value: int | None = None
) -> Fight:
    """A value that was rolled for, or given, stays while the visitor does."""
    foe, figure, here = Foe.from_board(offer.foe), keeper.sheet(seat).figure, space.id in keeper.space_ids(seat)
    stat: StatName | None = foe.stat
    if offer.foe.stat == "either" or offer.psychic_under in keeper.rules:
        stat = "craft" if psychic or offer.psychic_under in keeper.rules else "strength"
    values = [foe.value if value is None else value]
    if offer.value_dice and here and figure.foe_value:
        values = [figure.foe_value]
    elif offer.value_dice:
        roll = keeper.die_for(seat, offer.id, own=False)
        values = [roll() for _ in range(offer.value_dice)] if value is None else values
        if here:
            keeper.put_figure(seat, replace(figure, foe_value=sum(values)))
    return Fight(stat, tuple(replace(foe, stat=stat, value=part) for part in values), guard=(space.id, offer.id))


def command_spell_needs(party: Party) -> int:
    always_hits = party.ending is not None and party.ending.command_always_hits
    return 1 if always_hits else command_spell_target(party.rules, len(party.names))


def command_offers(party: Party, seat: int) -> list[tuple[Space, Offer]]:
    turn = party.turn_of(seat)
    offered = open_offers(party, turn) if turn else ()
    return [(space, offer) for space, offer in offered if offer.kind == "command-spell"]


def cast_command_spell(keeper: Scorekeeper, seat: int) -> None:
    for space, offer in command_offers(keeper, seat):
        mark_taken(keeper, space, offer)
    throw = throwing.rolled(keeper, seat, CommandSpell(command_spell_needs(keeper)), 1)
    throwing.add(keeper, throw, on_card=throwing.goes_on_card(keeper, seat))


def known_stat(party: Party, seat: int, stat: StatName) -> int:
    if (value := party.stat(seat, stat)) is None:
        raise Refusal(f"I don't know {party.names[seat]}'s {stat.capitalize()}. Fill in the values on the sheet.")
    return value


def _dice_for(party: Party, seat: int, offer: RollOffer) -> int:
    return dice_against(party.combatant(seat), offer.minus, offer.id, offer.dice) if offer.minus else offer.dice


def _is_open_to(party: Party, seat: int, offer: Offer) -> bool:
    sheet, owned = party.sheet(seat), set(party.table.owned)
    if offer.alignments and sheet.alignment not in (None, *offer.alignments):
        return False
    if (offer.with_boxes and owned.isdisjoint(offer.with_boxes)) or not owned.isdisjoint(offer.without_boxes):
        return False
    on_table, has_quest = party.scoreboard.counters_on_table, bool(sheet.cards_of("Quest"))  # One at a time.
    match offer.kind:
        case "heal" | "fate":
            return not on_table
        case "apply":
            only_counters = offer.effect.lives or offer.effect.gold or offer.effect.others
            return not (on_table and only_counters) and sheet.gold + offer.effect.gold >= 0
        case "roll":
            first = offer.rows[0].effect
            is_quest = first.gain is not None and catalogue().adventure_cards[first.gain].type == "Quest"
            return not (is_quest and has_quest) and not (first.foes_to_face and sheet.figure.foes_left)
        case "deck":
            return not (offer.deck == "quest" and has_quest)
        case "fight":
            alive = offer.lives == 1 or party.scoreboard.wounds < offer.lives
            return alive and (not offer.one_by_one or sheet.figure.foes_left > 0)
        case "command-spell":
            return bool(party.table.ending) or not (party.company(seat) or party.has_won(seat))
    return True
