"""A roll is not final until the player's next press. This module previews the game as if the roll were final."""

from collections.abc import Iterator

from bot.rules.play.choices import kinds, turn
from bot.rules.play.choices.kinds import Listed, TurnChoice
from bot.rules.play.dice import outcomes
from bot.rules.play.fights.fighters import stat_for
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.owed import Gain
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.visits import automatic_steps, visiting


def once_standing(state: PlayState) -> PlayState | None:
    """Previews the game with the last roll applied. Returns None if that would cause a move, a roll or a decision."""
    now = state.turn
    if now is None or state.waiting or not outcomes.open_results(state, now.seat):
        return state
    keeper = Scorekeeper.for_trial(state)
    outcomes.apply_open_results(keeper, now.seat)
    automatic_steps.go_on(keeper)
    moved, fight_begun = keeper.place(now.seat) != state.place(now.seat), bool(keeper.dice_rolled)
    if moved or fight_begun or not isinstance(keeper.waiting, Gain | None):
        return None
    return PlayState(state.table, keeper.scoreboard, state.names)


def as_seen_by(state: PlayState, seat: int, ahead: PlayState | None) -> PlayState:
    return ahead if ahead and state.turn_of(seat) else state


def turn_choices(
    state: PlayState, ahead: PlayState | None, given: TurnChoice | None = None
) -> Iterator[Listed[TurnChoice]]:
    """`ahead` is a preview of the game with the player's last roll applied."""
    if ahead:
        yield from turn.listed(ahead, given)
    if state.turn and not state.waiting and (ahead is None or ahead.waiting):
        yield Listed(kinds.EndTurn(), (state.turn.seat,))


def warned_fight(state: PlayState, seat: int, typed: kinds.FightFoes) -> kinds.FightHere | None:
    """Finds a Fight button that has a warning and the same foes as `typed`, so that the slash command warns too."""
    ahead, foes = once_standing(state), typed.foes
    lying, values = visiting.unfought(ahead or state, seat), sorted(foe.value + foe.weakened for foe in foes)
    stat, weakened = stat_for({foe.stat for foe in foes}, psychic=typed.psychic), sum(foe.weakened for foe in foes)
    for one in turn_choices(state, ahead):
        if isinstance(fight := one.choice, kinds.FightHere) and fight.stat == stat and one.warning:
            cards = [card for card in lying if card.value(stat) and fight.card in (None, card.number)]
            named = {foe.name for foe in foes} <= {"", *(card.name for card in cards)}
            if cards and named and values == sorted(card.value(stat) or 0 for card in cards):
                return kinds.FightHere(stat, fight.card, typed.total, typed.armor, typed.their_armor or 0, weakened)
    return None
