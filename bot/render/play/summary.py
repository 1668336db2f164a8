"""Sums up a finished game."""

from collections.abc import Iterator

from bot.render.text import bold, counted, listed
from bot.rules.game.views import PublicView
from bot.rules.play.house_rules import Rule
from bot.rules.play.state.play_state import PlayState
from bot.rules.setup.facts import Died


def summary_lines(view: PublicView, state: PlayState) -> Iterator[str]:
    """Sums up the game. Players often distrust a bot's dice, so their average rolls are compared with a fair die's."""
    board, deaths = state.scoreboard, [death.seat for death in state.table.facts(Died)]
    if board.turn:
        yield f"{counted(board.turn.round, 'round')}, {counted(board.turn.number, 'turn')}."
    yield from score_lines(state)
    for seat in state.table.turn_order if board.dice or deaths else ():
        count, pips = board.dice.get(seat, (0, 0))
        won = counted(board.fights_won.get(seat, 0), "fight")
        rolled = f"{counted(count, 'die', 'dice')} averaging {pips / count:.2f}" if count else "no dice"
        yield f"{bold(view.name(seat))}: {listed([f'{won} won', counted(deaths.count(seat), 'death'), rolled])}."
    if board.dice:
        yield "A fair die averages 3.50. After 30 rolls, an average from 2.9 to 4.1 is ordinary luck."


def score_lines(state: PlayState) -> Iterator[str]:
    if Rule.SUDDEN_DEATH_TIMED in state.rules and state.table.characters:
        ranked = sorted(state.table.characters, key=state.score, reverse=True)
        yield f"Scores: {', '.join(f'{bold(state.names[seat])} {state.score(seat)}' for seat in ranked)}."
        yield f"Leading on points: {listed(bold(state.names[seat]) for seat in state.leaders())}."
