"""Undoes a button press. Undo cannot change luck: a repeated roll gives the same result, and dealt Spells are kept."""

from dataclasses import replace

from bot.rules.play.cards import spells
from bot.rules.play.state import events
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.scoreboard import Checkpoint, Play
from bot.rules.play.turns import duties, order
from bot.rules.refusal import Refusal

DEPTH = 5
_DICE_REMEMBERED = 60


def saved(before: Play, keeper: Scorekeeper, first_event: int, name: events.Undone | None) -> Play:
    old, new = before.scoreboard, keeper.scoreboard
    if new is old and keeper.reversible:
        return replace(before, spells=keeper.spells)
    play = Play(new, keeper.spells, (), before.presses + 1, tuple(keeper.taken_back), tuple(keeper.spells_kept))
    if not keeper.reversible:
        return play
    state = PlayState(keeper.table, old, keeper.names)
    sheets = {name: state.sheet_of(name) for name, sheet in new.sheets.items() if sheet is not old.sheets.get(name)}
    piles = {key: state.pile(key) for key in (*old.piles, *new.piles) if old.piles.get(key) is not new.piles.get(key)}
    changed_a_sheet = any(isinstance(event, events.SheetChanged) for event in keeper.events)
    checkpoint = Checkpoint(
        keeper.presser.person,
        (first_event, len(keeper.events)),
        replace(old, sheets=sheets, piles=piles, dice={}),
        tuple(keeper.dice_rolled),
        tuple(keeper.spells_spent),
        tuple(keeper.spells_won),
        name or ("roll" if keeper.dice_rolled else "sheet" if changed_a_sheet else None),
    )
    return replace(play, checkpoints=(*before.checkpoints, checkpoint)[-DEPTH:])


def take_back(play: Play, keeper: Scorekeeper) -> Play:
    if not play.checkpoints:
        raise Refusal(
            "There is no button press to take back. You can still correct a sheet, a figure or a turn by hand."
        )
    last, now = play.checkpoints[-1], play.scoreboard
    if not (last.by == keeper.presser.person or keeper.presser.hosts):
        raise Refusal("Someone else made the latest change, so only they or the host can take it back.")
    turn, ended_turn = last.scoreboard.turn, False
    if turn and now.turn:
        ended_turn = turn.number != now.turn.number
        turn = replace(turn, acted_for=turn.acted_for or (now.turn.acted_for and not ended_turn))
    keeper.scoreboard = replace(
        last.scoreboard,
        sheets=now.sheets | last.scoreboard.sheets,
        piles={key: pile for key, pile in (now.piles | last.scoreboard.piles).items() if pile},
        turn=turn,
        cards_numbered=now.cards_numbered,  # Card numbers are never reused, because old buttons refer to them.
        throws_numbered=now.throws_numbered,
        dice=now.dice,
    )
    keeper.before = PlayState(keeper.table, keeper.scoreboard, keeper.names)
    for character, spell in last.spent:
        spells.take_back(keeper, character, spell)
    spell_stays = spells.recount(keeper)
    duties.review(keeper)
    by, faces = keeper.presser.person, tuple(die.face for die in last.dice)
    keeper.events.append(events.TakenBack(by, last.events, bool(faces), ended_turn, spell_stays, last.what, faces))
    if ended_turn:
        order.announce(keeper, "resumed")
    seen, kept = (*last.dice, *play.taken_back)[:_DICE_REMEMBERED], (*play.spells_kept, *last.spells_won)
    return Play(keeper.scoreboard, keeper.spells, play.checkpoints[:-1], play.presses + 1, seen, kept)
