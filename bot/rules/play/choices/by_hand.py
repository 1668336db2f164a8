"""Lets a player carry out an Event, a Stranger or a Place whose effect the bot does not know."""

from dataclasses import replace

from bot.catalogue.adventure import ENCOUNTER_NUMBERS
from bot.catalogue.offers import Effect
from bot.rules.play.choices.kinds import ApplyByHand, Reach
from bot.rules.play.sheets.counters import Edit, left_to_the_table
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.turn import Turn
from bot.rules.play.turns import reminders
from bot.rules.play.visits import effects, offers, visiting

_GAINS = (Edit.STRENGTH_UP, Edit.CRAFT_UP, Edit.GAIN_LIFE, Edit.GOLD_UP, Edit.LIGHT_UP, Edit.SPELLS_UP)
_LOSSES = (Edit.LOSE_LIFE, Edit.GOLD_DOWN, Edit.LIGHT_DOWN, Edit.MISS_TURN)
SEVERAL: tuple[Reach, ...] = ("everyone", "others", "in_region")
# Only the commonest effects are listed, because a Discord menu holds at most 25 options.
_LIKELY = (
    *(ApplyByHand("self", edit) for edit in (None, *_GAINS, Edit.STRENGTH_DOWN, Edit.CRAFT_DOWN, *_LOSSES)),
    *(ApplyByHand(reach, edit) for reach in SEVERAL for edit in _LOSSES),
)
_TYPES = {number: card_type for card_type, number in ENCOUNTER_NUMBERS.items()}
_EFFECT_FIELDS = {"light": "fate", "miss": "miss_turns"}


def likely(state: PlayState, turn: Turn, steps: list[visiting.Step]) -> list[ApplyByHand]:
    changes = [replace(one, card_type=_TYPES[step.order]) for one in _LIKELY] if (step := _due(turn, steps)) else []
    return [one for one in changes if not (one.edit and left_to_the_table(state, one.edit))]


def carry_out(keeper: Scorekeeper, choice: ApplyByHand, seat: int) -> None:
    # The "draw" step is ignored, because a player may carry out an Event before naming the other cards drawn.
    if step := _due(keeper.current, [step for step in visiting.steps(keeper) if step.kind != "draw"]):
        offers.meet_space(keeper, seat)
        keeper.put_visit(replace(keeper.current.visit, by_hand=(*keeper.current.visit.by_hand, step.order)))
    before = keeper.scoreboard
    counter, _, way = (choice.edit or "").partition(".")
    change = {_EFFECT_FIELDS.get(counter, counter): -1 if way == "down" else 1} if counter else {}
    if choice.reach == "self":
        effects.apply(keeper, seat, Effect.model_validate(change))
    else:
        effects.reach_others(keeper, seat, Effect.model_validate({choice.reach: change}))
    if step and step.order == visiting.EVENTS:
        reminders.hint_to_rivals(keeper, before, {"Event"})


def pass_over(keeper: Scorekeeper) -> bool:
    """Skips unknown Events and Strangers as a turn ends. Otherwise they would stop the player from taking Objects."""
    orders = visiting.unknown_before_loot(keeper)
    keeper.put_visit(replace(keeper.current.visit, by_hand=(*keeper.current.visit.by_hand, *orders)))
    return bool(orders)


def _due(turn: Turn, steps: list[visiting.Step]) -> visiting.Step | None:
    step = next((step for step in steps if step.kind == "unknown"), None)
    return step if step and step.order in _TYPES and not visiting.out_of_order(turn, steps, step.order) else None
