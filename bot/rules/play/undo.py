"""Taking back a press in play. A die or a draw that has been seen is never made again by doing so."""

from dataclasses import replace

from bot.rules.play.events import TakenBack
from bot.rules.play.keeper import Scorekeeper
from bot.rules.play.party import Party
from bot.rules.play.state import Checkpoint, Play
from bot.rules.play.turns import order
from bot.rules.refusal import Refusal

DEPTH = 5
_DICE_REMEMBERED = 60


def saved(before: Play, keeper: Scorekeeper, first_event: int) -> Play:
    """The play after a press, with a checkpoint if that press can be taken back."""
    old, new = before.scoreboard, keeper.scoreboard
    play = Play(new, keeper.spells, (), before.presses + 1, tuple(keeper.taken_back))
    # A throw's own message cannot be unsent.
    if not keeper.reversible or new.throws != old.throws:
        return play
    if new is old and keeper.spells is before.spells:
        return before
    party = Party(keeper.table, old)
    sheets = {name: party.sheet_of(name) for name, sheet in new.sheets.items() if sheet is not old.sheets.get(name)}
    checkpoint = Checkpoint(
        keeper.presser.person,
        (first_event, len(keeper.events)),
        replace(old, sheets=sheets, throws=(), dice={}),
        None if keeper.spells is before.spells else before.spells,
        tuple(keeper.dice_rolled),
    )
    return replace(play, checkpoints=(*before.checkpoints, checkpoint)[-DEPTH:])


def take_back(play: Play, keeper: Scorekeeper) -> Play:
    if not play.checkpoints:
        raise Refusal("There is no press to take back. A sheet, a figure or a turn can still be put right by hand.")
    last, now = play.checkpoints[-1], play.scoreboard
    if not (last.by == keeper.presser.person or keeper.presser.hosts):
        raise Refusal("The last press was someone else's, so only they or the host can take it back.")
    turn, ended_turn = last.scoreboard.turn, False
    if turn and now.turn:
        ended_turn = turn.number != now.turn.number
        acted_for = turn.acted_for or (now.turn.acted_for and not ended_turn)
        turn = replace(turn, step=now.turn.step + 1, acted_for=acted_for, undone_at=play.presses + 1)
    # The versions go on growing, so that a button that has been used stays used.
    sheets = {
        name: replace(sheet, version=now.sheets[name].version + 1) for name, sheet in last.scoreboard.sheets.items()
    }
    keeper.scoreboard = replace(
        last.scoreboard, sheets=now.sheets | sheets, turn=turn, throws=now.throws, dice=now.dice
    )
    keeper.events.append(TakenBack(keeper.presser.person, last.events, bool(last.dice), ended_turn))
    if ended_turn:
        order.announce(keeper, "resumed")
    seen = (*last.dice, *play.taken_back)[:_DICE_REMEMBERED]
    return Play(keeper.scoreboard, last.spells or play.spells, play.checkpoints[:-1], play.presses + 1, seen)
