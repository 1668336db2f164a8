"""Decides which actions the current character can take on its space, including actions that cards offer."""

from collections.abc import Iterator

from bot.catalogue.board import Space
from bot.catalogue.load import catalogue
from bot.catalogue.offers import Offer, RefillOffer
from bot.rules.play.sheets.counters import Edit, Editor, left_to_the_table
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.reasons import Because, Reasons
from bot.rules.play.state.turn import Turn
from bot.rules.play.visits import conditions
from bot.rules.play.visits.sources import Source


def sources(state: PlayState, seat: int) -> dict[Source, list[Offer]]:
    place, space = state.place(seat), state.space(seat)
    if place is None:
        return {}
    paths = state.sheet(seat).cards_of("Path") if space and space.leaves_to else []
    cards = [card for card in (*state.pile(place.key).cards, *paths) if card.facts.offers]
    of_cards = {Source.of(card): card.offers for card in cards}
    # On the Meeting with Destiny space, a Path card that lists actions is used instead of the space.
    replaced = space if any(path.facts.offers for path in paths) else None
    return of_cards | {Source.of(met): list(met.offers) for met in state.spaces_met(place) if met is not replaced}


def is_here(state: PlayState, seat: int, source: Source) -> bool:
    return source in sources(state, seat) if source.card else source.id in state.space_ids(seat)


def open_offers(state: PlayState, turn: Turn) -> Iterator[tuple[Source, Offer]]:
    """Yields the actions still available. A space or card allows only one action, not counting "dice" actions."""
    visit = turn.visit
    still_here = turn.phase == "starting" and state.sheet(turn.seat).figure.held_up
    for source, made in sources(state, turn.seat).items():
        if source.card in visit.fought or (visit.met == "enough" and source.id not in state.roamers_in_play):
            continue
        taken = [source.offer(offer) for where, offer in visit.taken if where == source.key]
        for offer in made:
            if not (turn.phase == "starting" if offer.before_moving else turn.phase == "arrived" or still_here):
                continue
            another = offer.kind != "dice" and any(other.id != offer.id and other.kind != "dice" for other in taken)
            again = any(other.id == offer.id for other in taken) and not offer.repeatable
            if not (another or again) and _is_open_to(state, turn.seat, offer):
                yield source, offer


def out_of_place(state: PlayState, seat: int, source: Source) -> Reasons:
    if not isinstance(space := source.facts, Space):
        return ()
    if state.is_shut(space):
        return Because.SHUT(space.name)
    if space.only_alone and state.company(seat):
        return Because.NOT_ALONE()
    return Because.NO_RIVAL(when=space is state.ending and state.has_played_out_ending(seat))


def refills(state: PlayState, seat: int, offer: RefillOffer) -> dict[int, int]:
    """Returns {amount: price} for buying lives or fate. If the offer is free, only the largest amount is listed."""
    sheet, heals = state.sheet(seat), offer.kind == "heal"
    lost = conditions.measure(state, seat, "lives-lost" if heals else "fate-lost") or 0
    limits = (lost, offer.most, state.supply_left()["life" if heals else "fate"])
    free = offer.free if any(card.id in offer.free_with for card in sheet.cards) else 0
    numbers = range(1, min(limit for limit in limits if limit is not None) + 1)
    prices = {number: max(0, number - free) * offer.price for number in (numbers if offer.price else numbers[-1:])}
    return {number: price for number, price in prices.items() if price <= sheet.gold}


def _is_open_to(state: PlayState, seat: int, offer: Offer) -> bool:
    sheet, owned = state.sheet(seat), set(state.table.owned)
    if conditions.meets(state, seat, offer) is False or (offer.under and offer.under not in state.rules):
        return False
    if (offer.with_boxes and owned.isdisjoint(offer.with_boxes)) or not owned.isdisjoint(offer.without_boxes):
        return False
    has_quest = bool(sheet.cards_of("Quest"))
    match offer.kind:
        case "heal" | "fate":
            return not left_to_the_table(state, Edit.HEAL)
        case "apply":
            sells_spell = offer.effect.gold < 0 < offer.effect.spells
            in_vain = sells_spell and Editor(state, seat).reasons_against(Edit.SPELLS_UP)
            return state.spendable(seat, "gold") + offer.effect.gold >= 0 and not in_vain
        case "roll":
            first = offer.rows[0].effect
            is_quest = first.gain is not None and catalogue().adventure_cards[first.gain].type == "Quest"
            return not (is_quest and has_quest) and not (first.foes_to_face and sheet.figure.foes_left)
        case "deck":
            return not (offer.deck == "quest" and has_quest)
        case "fight":
            alive = offer.lives == 1 or state.scoreboard.wounds < offer.lives
            return alive and (not offer.one_by_one or sheet.figure.foes_left > 0)
        case "command-spell":
            return bool(state.table.ending) or not (state.company(seat) or state.has_won(seat))
        case _:
            return True
