"""What a character can do where it has landed: tables, shops, healers, trials, crossings and fights."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from bot.catalogue.board import Effect, FateOffer, HealOffer, Offer, RollOffer, TrialOffer
from bot.catalogue.cards import StatName
from bot.catalogue.load import catalogue
from bot.rules.play.dice import outcomes, rolls
from bot.rules.play.dice.fights import Fight, werewolf_fight
from bot.rules.play.dice.foes import Foe
from bot.rules.play.dice.throws import MOST_DICE, Side, Throw, dice
from bot.rules.play.dice.totals import dice_against
from bot.rules.play.events import Attacked
from bot.rules.play.keeper import Scorekeeper
from bot.rules.play.party import Party
from bot.rules.play.sheets import belongings
from bot.rules.play.sheets.edits import Edit, apply_result
from bot.rules.play.sheets.things import cards_held
from bot.rules.play.turns import moving, rolling
from bot.rules.play.turns.movement import place_of
from bot.rules.play.turns.turn import Turn
from bot.rules.refusal import Refusal
from bot.rules.setup.facts import CrownReached

_MEETING_PLACES = ("plain-of-peril", "valley-of-fire")  # In the Inner Region.


def offers(party: Party, turn: Turn) -> list[Offer]:
    """A visitor takes one at most, though a shop serves again."""
    space, sheet = party.space(turn.seat), party.sheet(turn.seat)
    if space is None or turn.space_closed or not (turn.moved or sheet.figure.held_up):
        return []
    return [
        offer
        for offer in space.offers
        if _is_open_to(party, turn.seat, offer)
        and (turn.visited is None or (turn.visited == offer.id and offer.kind in ("shop", "sell")))
    ]


def has_won(party: Party, seat: int) -> bool:
    """By the plain rules. An ending's card has its own."""
    first_there = next((arrival.seat for arrival in party.table.facts(CrownReached)), None)
    return list(party.table.characters) == [seat] or ("sudden-death-crown" in party.rules and seat == first_there)


def quest_cost(party: Party, seat: int) -> Effect:
    """As much of finishing the quest as the bot can do."""
    effects, quest = catalogue().board.spaces["warlocks-cave"].effects, party.sheet(seat).figure.quest
    return next((effect.quest_cost for effect in effects if effect.quest == quest and effect.quest_cost), Effect())


def may_meet(turn: Turn) -> bool:
    """A character encounters either another character or the space."""
    return not (turn.space_closed or turn.visited or turn.fought)


def company(party: Party, seat: int) -> list[int]:
    """The characters that can be encountered here."""
    place = party.place(seat)
    if place and place.region == "inner" and place.space and place.space.id not in _MEETING_PLACES:
        return []
    return party.standing_on(place, but=seat)


def refills(party: Party, seat: int, offer: HealOffer | FateOffer) -> dict[int, int]:
    """The price of each number of lives or fate that can be had."""
    sheet = party.sheet(seat)
    if offer.kind == "heal":
        limits = [(sheet.values.life or 0) - sheet.lives, offer.most, party.supply_left()["life"]]
        free = offer.free if cards_held(sheet.things).intersection(offer.free_with) else 0
    else:
        limits, free = [(sheet.values.fate or 0) - sheet.fate, party.supply_left()["fate"]], 0
    most = min(limit for limit in limits if limit is not None)
    prices = {number: max(0, number - free) * offer.price for number in range(1, most + 1)}
    return {number: price for number, price in prices.items() if price <= sheet.gold}


def use(keeper: Scorekeeper, offer_id: str, choices: Sequence[str]) -> None:
    """`choices` are the card bought, the number of lives or fate, or the Objects sold."""
    outcomes.stand(keeper)
    seat = keeper.current.seat
    offer = next((offer for offer in offers(keeper, keeper.current) if offer.id == offer_id), None)
    if offer is None:
        raise Refusal("That is no longer on offer here.")
    keeper.update_turn(visited=offer.id, moved=True)
    match offer.kind:
        case "roll":
            _roll_on_card(keeper, offer, _table_roll(keeper, seat, offer))
        case "trial":
            _roll_on_card(keeper, offer, _trial(keeper, seat, offer))
        case "apply":
            outcomes.apply_effect(keeper, seat, offer.effect)
        case "shop":
            _pay(keeper, seat, offer.prices[choices[0]])
            belongings.gain_card(keeper, seat, choices[0])
        case "heal" | "fate":
            prices = refills(keeper, seat, offer)
            if int(choices[0]) not in prices:
                raise Refusal("The sheet has changed since that was offered. Choose again.")
            _pay(keeper, seat, prices[int(choices[0])])
            apply_result(keeper, seat, Edit.HEAL if offer.kind == "heal" else Edit.LIGHT_REPLENISH, int(choices[0]))
        case "sell":
            belongings.lose(keeper, seat, choices)
            apply_result(keeper, seat, Edit.GOLD_UP, offer.price * len(choices))
        case _:
            assert_never(offer)


def fight(keeper: Scorekeeper, foes: Sequence[Foe]) -> None:
    """A fight before the move, as a card may call for, leaves the move to be made."""
    seat = keeper.current.seat
    rolling.throw_for_a_card(keeper, lambda: rolls.throw_fight(keeper, Fight(rolls.fighter(keeper, seat), foes=foes)))
    keeper.update_turn(crossing=None, fought=True)


def attack(keeper: Scorekeeper, defender: int, *, psychic: bool) -> None:
    outcomes.stand(keeper)
    seat = keeper.current.seat
    keeper.update_turn(moved=True, crossing=None, space_closed=True)
    keeper.events.append(Attacked(seat, defender))
    duel = Fight(rolls.fighter(keeper, seat), rolls.fighter(keeper, defender), psychic=psychic)
    rolls.put_on_card(keeper, rolls.throw_fight(keeper, duel))


def bribe(keeper: Scorekeeper, owner: int, follower: str, gold: int) -> None:
    outcomes.stand(keeper)
    keeper.update_turn(space_closed=True)
    rolls.put_on_card(keeper, rolls.throw_bribe(keeper, keeper.current.seat, gold, follower, owner))


def fight_sentinel(keeper: Scorekeeper) -> None:
    sentinel = Fight(rolls.fighter(keeper, keeper.current.seat), foes=[Foe.from_board(catalogue().board.sentinel)])
    outcomes.stand(keeper)
    rolls.put_on_card(keeper, rolls.throw_fight(keeper, sentinel))


def evade_sentinel(keeper: Scorekeeper) -> None:
    outcomes.stand(keeper)
    moving.end_crossing(keeper, through=True)


def try_portal(keeper: Scorekeeper, stat: StatName) -> None:
    outcomes.stand(keeper)
    seat = keeper.current.seat
    count = dice_against(keeper.combatant(seat), stat, "portal-of-power", 2)
    throw = rolls.throw_dice(keeper, seat, "portal", count)
    rolls.put_on_card(keeper, replace(throw, target=_known_stat(keeper, seat, stat), subject=(stat,)))


def followers_to_discard(party: Party, throw: Throw) -> Sequence[str]:
    """Those that could still save a life from the Vampire."""
    offer, row = throw.space_offer, throw.row
    if offer and offer.kind == "roll" and offer.followers_save_lives and row and throw.lives_spared < -row.effect.lives:
        return party.load(throw.seat).followers
    return ()


def give_up_follower(keeper: Scorekeeper, name: str) -> None:
    """To the Temple, or to the Vampire in place of a life."""
    turn = keeper.current
    belongings.lose(keeper, turn.seat, [name])
    spared = turn.throw and replace(turn.throw, lives_spared=turn.throw.lives_spared + 1, final=True)
    keeper.update_turn(owes_follower=False, throw=spared)


def finish_quest(keeper: Scorekeeper) -> None:
    """One that was finished before this turn's move leaves the move to be made, from the Cave."""
    rolling.settle(keeper)
    seat, cave = keeper.current.seat, place_of("warlocks-cave")
    if not keeper.sheet(seat).figure.quest:
        raise Refusal("There is no quest on the sheet.")
    cost = quest_cost(keeper, seat)
    _pay(keeper, seat, -cost.gold)
    apply_result(keeper, seat, Edit.QUEST_OVER)
    if keeper.current.moved:
        moving.land(keeper, cave, "sent")
        keeper.update_turn(space_closed=True)
    else:
        moving.put(keeper, seat, cave)
    belongings.gain_card(keeper, seat, "talisman")
    keeper.update_turn(owes_follower=cost.lose_follower and bool(keeper.load(seat).followers))


def _is_open_to(party: Party, seat: int, offer: Offer) -> bool:
    sheet = party.sheet(seat)
    if offer.alignments and sheet.alignment not in (None, *offer.alignments):
        return False
    match offer.kind:
        case "heal" | "fate":
            return not party.scoreboard.counters_on_table
        case "apply":
            return not party.scoreboard.counters_on_table and sheet.gold + offer.effect.gold >= 0
        case "roll":
            return not (sheet.figure.quest and offer.rows[0].effect.quest)  # One quest at a time.
        case "trial" if offer.trial == "command-spell":
            return not (company(party, seat) or party.table.ending or sheet.toad_turns or has_won(party, seat))
    return True


def _roll_on_card(keeper: Scorekeeper, offer: Offer, throw: Throw) -> None:
    space = keeper.space(keeper.current.seat)
    assert space is not None
    if moving.has_trial(place_of(space.id)):
        keeper.update_figure(keeper.current.seat, held_up=True)
    rolls.put_on_card(keeper, replace(throw, offer=(space.id, offer.id)))


def _table_roll(keeper: Scorekeeper, seat: int, offer: RollOffer) -> Throw:
    if offer.minus is None:
        return rolls.throw_dice(keeper, seat, "table", offer.dice, purpose=offer.id)
    count = dice_against(keeper.combatant(seat), offer.minus, offer.id, offer.dice)
    throw = rolls.throw_dice(keeper, seat, "table", count, purpose=offer.id)
    return replace(throw, target=_known_stat(keeper, seat, offer.minus), subject=(offer.minus,))


def _trial(keeper: Scorekeeper, seat: int, offer: TrialOffer) -> Throw:
    carried_over = keeper.sheet(seat).figure.trial
    match offer.trial:
        case "chasm":
            followers = keeper.load(seat).followers[: MOST_DICE - 1]
            return replace(rolls.throw_dice(keeper, seat, "chasm", 1 + len(followers)), subject=followers)
        case "pits" if carried_over and offer.foe:
            return rolls.throw_fight(keeper, Fight(rolls.fighter(keeper, seat), foes=[Foe.from_board(offer.foe)]))
        case "pits":
            return rolls.throw_dice(keeper, seat, "fiends", 1)
        case "werewolf":
            roll = keeper.die_for(seat, "werewolf", own=False)
            strength = [carried_over] if carried_over else [roll(), roll()]
            keeper.update_figure(seat, trial=sum(strength))
            return rolls.throw_fight(keeper, werewolf_fight(rolls.fighter(keeper, seat), strength, keeper.rules))
        case "death":
            throw = rolls.throw_dice(keeper, seat, "death", 2)
            death = Side(None, dice(2, keeper.die_for(seat, "foe", own=False)), name="Death")
            return replace(throw, sides=(*throw.sides, death))
        case "command-spell":
            return rolls.throw_dice(keeper, seat, "command-spell", 1)


def _known_stat(keeper: Scorekeeper, seat: int, stat: StatName) -> int:
    if (value := keeper.stat(seat, stat)) is None:
        raise Refusal(f"I don't know {keeper.names[seat]}'s {stat.capitalize()}. Fill in the values on the sheet.")
    return value


def _pay(keeper: Scorekeeper, seat: int, price: int) -> None:
    if price > keeper.sheet(seat).gold and not keeper.scoreboard.counters_on_table:
        raise Refusal(f"That costs {price} gold, and the sheet has {keeper.sheet(seat).gold}.")
    apply_result(keeper, seat, Edit.GOLD_DOWN, price)
