"""Lets a player carry out an Event, a Stranger or a Place whose effect the bot does not know."""

from bot.catalogue.offers import Effect
from bot.rules.play.choices.kinds import ApplyByHand, Reach
from bot.rules.play.sheets.counters import Edit, left_to_the_table
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.turn import Turn
from bot.rules.play.visits import effects, visiting

_GAINS = (Edit.STRENGTH_UP, Edit.CRAFT_UP, Edit.GAIN_LIFE, Edit.GOLD_UP, Edit.LIGHT_UP, Edit.SPELLS_UP)
_LOSSES = (Edit.LOSE_LIFE, Edit.GOLD_DOWN, Edit.LIGHT_DOWN, Edit.MISS_TURN)
SEVERAL: tuple[Reach, ...] = ("everyone", "others", "in_region")
# Only the commonest effects are listed, because a Discord menu holds at most 25 options.
_LIKELY = (
    *(ApplyByHand("self", edit) for edit in (*_GAINS, Edit.STRENGTH_DOWN, Edit.CRAFT_DOWN, *_LOSSES)),
    *(ApplyByHand(reach, edit) for reach in SEVERAL for edit in _LOSSES),
)
_EFFECT_FIELDS = {"light": "fate", "miss": "miss_turns"}


def likely(state: PlayState, turn: Turn, steps: list[visiting.Step]) -> list[ApplyByHand]:
    """Lists the effects to offer. The list is empty until it is time to encounter a card that the bot does not know."""
    lying = state.pile(state.pile_for(turn.character)).cards
    orders = [card.facts.encounter_number for card in lying if card.is_applied_by_hand]
    orders += [visiting.EVENTS] if turn.visit.drew_unknown_event else []
    if not (orders and turn.meets_space) or visiting.out_of_order(turn, steps, min(orders)):
        return []
    return [choice for choice in _LIKELY if not left_to_the_table(state, choice.edit)]


def carry_out(keeper: Scorekeeper, choice: ApplyByHand, seat: int) -> None:
    counter, _, way = choice.edit.partition(".")
    change = {_EFFECT_FIELDS.get(counter, counter): -1 if way == "down" else 1}
    if choice.reach == "self":
        effects.apply(keeper, seat, Effect.model_validate(change))
    else:
        effects.reach_others(keeper, seat, Effect.model_validate({choice.reach: change}))
