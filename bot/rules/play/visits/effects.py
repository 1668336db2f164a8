"""Applies the effect of a space, a card or a quest. If the effect involves a choice, the player is asked later."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.catalogue.load import catalogue
from bot.catalogue.offers import Belonging, Effect, effects_of
from bot.rules.play.cards import belongings, spells
from bot.rules.play.cards.card import Card
from bot.rules.play.dice.throw import Fight, Foe
from bot.rules.play.fights import fighting
from bot.rules.play.house_rules import Rule
from bot.rules.play.moves import moving
from bot.rules.play.moves.places import CROWN, place_of, places_of
from bot.rules.play.sheets import trading
from bot.rules.play.sheets.counters import ALIGNING, Edit, apply_result
from bot.rules.play.state.events import NotApplied, SheetChanged
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.owed import FaceRoamer, Gain, GiveUp, Journey, PickOne, PickVictim
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.reasons import Because
from bot.rules.play.visits import visiting
from bot.rules.play.visits.conditions import measure, meets
from bot.rules.refusal import Refusal


def apply(keeper: Scorekeeper, seat: int, effect: Effect) -> None:
    if effect.only and (met := meets(keeper, seat, effect.only)) is not True:
        if met is None:
            keeper.events.append(NotApplied(seat, Because.CONDITION_UNKNOWN()))
        elif effect.otherwise:
            apply(keeper, seat, effect.otherwise)
        return
    _on_the_sheet(keeper, seat, effect)
    _on_the_cards(keeper, seat, effect)
    _on_the_figure(keeper, seat, effect)
    first = len(keeper.events)
    reach_others(keeper, seat, effect)
    # Clears `by` so that the log does not credit a player with changes that the card made.
    keeper.events[first:] = (replace(e, by=None) if isinstance(e, SheetChanged) else e for e in keeper.events[first:])
    if shop := effect.shop:  # Each purchase reopens the shop, so that the player can keep buying.
        wares = (
            Effect(label=f"{Card(c).name}, {gold} gold", gold=-gold, gain=c, shop=shop) for c, gold in shop.items()
        )
        keeper.owe(PickOne(seat, (Effect(label="Buy nothing"), *wares)))
    if effect.choose:
        keeper.owe(PickOne(seat, effect.choose))
    if effect.summons:
        if (place := keeper.place(seat)) and keeper.roamers.get(effect.summons) != place:
            moving.put_roamer(keeper, effect.summons, place)
        keeper.owe(FaceRoamer(seat, effect.summons))
    if effect.foe:
        foe = Foe.from_board(effect.foe)
        try:
            fighting.start_with_creatures(keeper, seat, Fight(foe.stat, (foe,)))
        except Refusal:
            stat = "Craft" if foe.stat == "craft" else "Strength"
            keeper.events.append(NotApplied(seat, Because.TOTAL_UNKNOWN(stat, seat=seat)))


def can_pay(state: PlayState, seat: int, cost: Effect) -> bool:
    held = partial(state.spendable, seat)
    to_spare = (
        (held("gold"), cost.gold),
        (held("light") + held("dark"), cost.fate),
        (held("lives") - 1, cost.lives),  # A character cannot pay with its last life.
        (held("strength"), cost.strength),
        (held("craft"), cost.craft),
    )
    counters = all(spare >= -change for spare, change in to_spare if change < 0)
    cards = all(how_many(state, seat, what) >= cost.give_up.count(what) for what in cost.give_up)
    trophies = all(sum(state.sheet(seat).trophy_values(stat)) >= worth for stat, worth in cost.trophies.items())
    return counters and cards and trophies


def can_pick(state: PlayState, seat: int, option: Effect) -> bool:
    if option.shop:
        return can_pay(state, seat, option)
    return all(how_many(state, seat, what) for what in option.give_up)


def how_many(state: PlayState, seat: int, what: Belonging) -> int:
    return state.sheet(seat).spells if what == "spell" else len(belongings.of_kind(state, seat, what))


def gain_card(keeper: Scorekeeper, seat: int, card_id: str) -> None:
    facts = catalogue().adventure_cards[card_id]
    if facts.gold:
        apply_result(keeper, seat, Edit.GOLD_UP, facts.gold)
    else:
        belongings.award(keeper, seat, Card.of(facts))


def pick_victim(keeper: Scorekeeper, seat: int, among: list[int], effect: Effect) -> None:
    if len(among) > 1:
        keeper.owe(PickVictim(seat, tuple(among), effect))
    elif among:
        apply(keeper, among[0], effect)


def reopen(keeper: Scorekeeper, seat: int) -> None:
    """Forgets the character's last action here, so that the same space or card can be used again in this turn."""
    if turn := keeper.turn_of(seat):
        keeper.put_visit(replace(turn.visit, taken=turn.visit.taken[:-1]))


def _on_the_sheet(keeper: Scorekeeper, seat: int, effect: Effect) -> None:
    light = max(effect.fate, -keeper.sheet(seat).light)  # Dark fate is lost only after all light fate is gone.
    for amount, up, down in (
        (effect.strength, Edit.STRENGTH_UP, Edit.STRENGTH_DOWN),
        (effect.craft, Edit.CRAFT_UP, Edit.CRAFT_DOWN),
        (effect.lives, Edit.GAIN_LIFE, Edit.LOSE_LIFE),
        (light, Edit.LIGHT_UP, Edit.LIGHT_DOWN),
        (effect.fate - light, Edit.DARK_UP, Edit.DARK_DOWN),
        (effect.gold, Edit.GOLD_UP, Edit.GOLD_DOWN),
        (effect.spells, Edit.SPELLS_UP, Edit.SPELLS_DOWN),
    ):
        apply_result(keeper, seat, up if amount > 0 else down, abs(amount))
    apply_result(keeper, seat, Edit.HEAL, effect.heal)
    apply_result(keeper, seat, Edit.LIGHT_REPLENISH, effect.replenish)
    if effect.fill == "fate":
        apply_result(keeper, seat, Edit.LIGHT_REPLENISH, measure(keeper, seat, "fate-lost") or 0)
    if effect.fill == "spells":
        apply_result(keeper, seat, Edit.SPELLS_UP, measure(keeper, seat, "spell-room") or 0)
    apply_result(keeper, seat, Edit.SPELLS_UP, effect.spells_to_pick_from, despite=Because.SPELL_LIMIT)
    if effect.discard_spells:
        for spell in spells.hand_of(keeper, seat):
            spells.discard(keeper, seat, spell)
        apply_result(keeper, seat, Edit.SPELLS_DOWN, keeper.sheet(seat).spells)
    if effect.gold_to and (gold := keeper.chargeable(seat, "gold")):
        keeper.put_sheet(seat, keeper.sheet(seat).plus("gold", -gold), logged=False)
        belongings.put_down(keeper, seat, "left", place_of(effect.gold_to).key, [], gold)
    if effect.miss_turns:
        _miss_turns(keeper, seat, effect.miss_turns)
    apply_result(keeper, seat, Edit.TOAD_START, effect.toad)
    apply_result(keeper, seat, Edit.TOAD_END, effect.ends_toad and keeper.sheet(seat).toad_turns > 0)
    apply_result(keeper, seat, Edit.LOSE_LIFE, effect.to_last_life * (keeper.sheet(seat).lives - 1))
    if effect.alignment and effect.alignment != keeper.sheet(seat).alignment:
        apply_result(keeper, seat, ALIGNING[effect.alignment])
    if effect.dies:
        keeper.put_sheet(seat, replace(keeper.sheet(seat), lives=0))


def _on_the_cards(keeper: Scorekeeper, seat: int, effect: Effect) -> None:
    if effect.gain == "talisman" and Rule.TALISMANS_BY_QUEST in keeper.rules:
        keeper.events.append(NotApplied(seat, Because.TALISMAN_BY_QUEST()))
        reopen(keeper, seat)
    elif effect.gain:
        gain_card(keeper, seat, effect.gain)
    if effect.gain_from:
        keeper.owe(Gain(seat, effect.gain_from))
    for what in effect.give_up:
        if how_many(keeper, seat, what):
            keeper.owe(GiveUp(seat, what))
        else:
            keeper.events.append(NotApplied(seat, Because.NONE_TO_GIVE()))
    for stat, worth in effect.trophies.items():
        trading.hand_in(keeper, seat, stat, worth)
    if effect.takes:
        _rob(keeper, seat, *effect.takes)
    if effect.robs and (loot := tuple(_loot(keeper, seat))):
        keeper.owe(PickOne(seat, loot))
    if effect.card_to:
        _move_card(keeper, seat, effect, place_of(effect.card_to).key)
    if effect.random_follower_or_life:
        if followers := keeper.sheet(seat).cards_of("Follower"):
            belongings.lose(keeper, seat, [belongings.at_random(keeper, followers)])
        else:
            apply_result(keeper, seat, Edit.LOSE_LIFE)


def _loot(state: PlayState, seat: int) -> Iterator[Effect]:
    for other in state.in_reach(seat):
        whose = state.character(other).name[:16]
        for card in belongings.of_kind(state, other, "object"):
            yield Effect(label=f"{whose}'s {card.name[:21]}", takes=(other, card.number))
        if gold := state.chargeable(other, "gold"):
            yield Effect(label=f"{whose}'s {gold} gold", takes=(other, 0))


def _rob(keeper: Scorekeeper, seat: int, victim: int, number: int) -> None:
    alive = victim in keeper.table.characters
    if alive and (card := belongings.held(keeper, victim, number)):
        belongings.hand_over(keeper, victim, card, seat)
    elif alive and not number:
        gold = keeper.sheet(victim).gold
        apply_result(keeper, victim, Edit.GOLD_DOWN, gold)
        apply_result(keeper, seat, Edit.GOLD_UP, gold)
    else:
        keeper.events.append(NotApplied(seat, Because.NONE_TO_GIVE()))


def _move_card(keeper: Scorekeeper, seat: int, effect: Effect, to: str) -> None:
    key = keeper.pile_for(keeper.character(seat).id)
    for card in keeper.pile(key).cards:
        if any(effect in effects_of(offer) for offer in card.facts.offers):
            belongings.lift(keeper, key, [card])
            belongings.put_down(keeper, seat, "laid", to, [card])
            return


def _on_the_figure(keeper: Scorekeeper, seat: int, effect: Effect) -> None:
    figure = keeper.sheet(seat).figure
    if effect.next_move or effect.enslaved:
        next_move, enslaved = effect.next_move or figure.next_move, effect.enslaved or figure.enslaved
        keeper.put_figure(seat, replace(figure, next_move=next_move, enslaved=enslaved))
    if effect.foes_to_face:
        keeper.put_figure(seat, replace(figure, foes_left=effect.foes_to_face, held_up=True))
        reopen(keeper, seat)
    goals = places_of(effect.go_to) if effect.go_to else ()
    barred = any(moving.teleport_warnings(keeper, seat, to) for to in goals)
    if effect.teleport and (here := keeper.place(seat)):
        keeper.owe(Journey(seat, regions=(here.region,)))
    elif effect.go_within or len(goals) > 1 or CROWN in goals or barred:
        keeper.owe(Journey(seat, effect.go_to, effect.go_within))
    elif goals and goals[0] != keeper.place(seat):
        moving.send(keeper, seat, goals[0])


def reach_others(keeper: Scorekeeper, seat: int, effect: Effect) -> None:
    others, order, here = keeper.in_reach(seat), keeper.table.turn_order, keeper.place(seat)
    for reached in sorted([seat, *others], key=lambda other: (order.index(other) - order.index(seat)) % len(order)):
        if effect.everyone:
            apply(keeper, reached, effect.everyone)
        if effect.in_region and here and (there := keeper.place(reached)) and there.region == here.region:
            apply(keeper, reached, effect.in_region)
    fewest = min((keeper.sheet(other).lives for other in others), default=0) if effect.weakest_others else 0
    for other in others:
        if effect.others:
            apply(keeper, other, effect.others)
        if effect.weakest_others and keeper.sheet(other).lives == fewest:
            apply(keeper, other, effect.weakest_others)
    if effect.one_other:
        past_the_portal = [other for other in others if (at := keeper.place(other)) and at.is_past_the_portal]
        in_reach = [other for other in others if not (effect.one_other.summons and other in past_the_portal)]
        pick_victim(keeper, seat, in_reach, effect.one_other)


def _miss_turns(keeper: Scorekeeper, seat: int, turns: int) -> None:
    """Also ends the current turn. That turn counts as a missed turn if the character still had cards to encounter."""
    if counts_as_missed := visiting.has_cards_to_meet(keeper, seat):
        keeper.events.append(NotApplied(seat, Because.MISSED_NOW()))
    apply_result(keeper, seat, Edit.MISS_TURN, turns - counts_as_missed)
    visiting.end_turn(keeper, seat)
