"""Decides when to ping, nudge or remind the player whom a game is waiting for, and when to close a forgotten lobby.

Times are seconds since the epoch, and the caller always supplies them.
"""

from dataclasses import replace
from math import ceil

from bot.rules.game.events import Closed, Reminded, ReminderSet
from bot.rules.game.state import Actor, Game
from bot.rules.play.state.owed import Gain
from bot.rules.play.visits import visiting
from bot.rules.refusal import Refusal
from bot.rules.setup.facts import Died

HOUR, DAY = 3600, 86400
NUDGE_COOLDOWN = 120
LOBBY_LIFE = DAY
LONGEST_REMINDER = 7 * 24
LULL = 300  # After this many seconds with no press by anyone, the players are no longer assumed to be watching.


def awaited(game: Game) -> tuple[int, ...]:
    """Lists who must act next in the turn. If a drawn card must be named, the host is listed too, in last place."""
    if game.turn is None or (state := game.play_state) is None or state.asked is None:
        return ()
    holder = game.seats[state.asked].holder
    draws = game.turn.may_draw and (game.turn.visit.to_draw is not None or game.turn.visit.met == "nothing")
    if state.waiting:
        reading = isinstance(state.waiting, Gain)
    else:
        reading = draws or any(offer.kind == "deck" for step in visiting.steps(state) for offer in step.offers)
    return (holder, game.host) if reading and game.host != holder and game.people[game.host].id else (holder,)


def must_ping(before: Game, game: Game) -> bool:
    """A player is pinged when the turn starts to wait for them, unless they have pressed a button recently."""
    return _passed_to(before, game) not in (None, *game.active)


def nudge(game: Game, actor: Actor, now: float) -> Game:
    _require_a_wait(game)
    game.require_at_table(actor, "nudge")
    host_alone = all(seat.holder == game.host for seat in game.seats)
    if game.stage == "lobby" and host_alone and game.people[game.host].id == actor.id:
        raise Refusal("Nobody else has joined yet, so there is nobody to nudge.")
    # The cooldown is ignored if the last nudge is dated in the future, which happens if the clock is set back.
    if 0 < (left := game.nudged_at + NUDGE_COOLDOWN - now) <= NUDGE_COOLDOWN:
        raise Refusal(f"They have just been nudged. You can nudge again in {ceil(left)} seconds.")
    return replace(game, nudged_at=now).log_act(actor, "nudged")


def set_reminder(game: Game, actor: Actor, hours: int) -> Game:
    _require_a_wait(game)
    game.require_host(actor, "set the reminder")
    if not 0 <= hours <= LONGEST_REMINDER:
        raise Refusal(f"Give a number of hours from 1 to {LONGEST_REMINDER}, or 0 to turn the reminder off.")
    game, by = game.include(actor)
    return replace(game, reminder_hours=hours, reminded=False).log(ReminderSet(by, hours))


def stamp(before: Game, game: Game, actor: Actor | None, now: float) -> Game:
    # A stored time can be in the future if the system clock was set back. Such a time is reset to now.
    died_at = {character: min(at, now) for character, at in game.died_at.items()}
    died_at |= {event.character: now for event in game.happened[len(before.happened) :] if isinstance(event, Died)}
    game = replace(game, touched_at=min(game.touched_at, now), moved_at=min(game.moved_at, now), died_at=died_at)
    game = _note_who_is_active(before, game, actor, now)
    # Only a player or the host updates `touched_at`, so that spectators cannot keep an abandoned game alive.
    # Once a game is closed, `touched_at` stays fixed, because it records when the game ended.
    if actor and game.is_at_table(actor) and not before.closed:
        game = replace(game, touched_at=now)
    return replace(game, moved_at=now, reminded=False) if _wait(game) != _wait(before) else game


def _note_who_is_active(before: Game, game: Game, actor: Actor | None, now: float) -> Game:
    presser = {place for place, person in enumerate(game.people) if actor and person.id == actor.id}
    active = set(presser)
    if now < game.touched_at + LULL:
        # If the game has just stopped waiting for the host to name a drawn card, the host also counts as active.
        active |= {*game.active, *(set(awaited(before)[1:]) - set(awaited(game)))}
    unpinged = _passed_to(before, game) in active - presser
    return replace(game, active=() if game.closed else tuple(sorted(active)), unpinged=unpinged)


def _passed_to(before: Game, game: Game) -> int | None:
    """Returns the person who must act next, if no message has told them so yet.

    Returns None when play passes to another seat, because the bot announces that in a new message.
    """
    old, new = before.play_state, game.play_state
    if not (before.turn and game.turn and old and new) or old.asked != new.asked:
        return None
    was, now = awaited(before), awaited(game)
    still_untold = before.unpinged and game.nudged_at == before.nudged_at
    host_stands_in = game.turn.acted_for and len(now) == 1
    return now[-1] if (was[-1] != now[-1] or still_untold) and not host_stands_in else None


def _wait(game: Game) -> object:
    """Returns a snapshot of the game's progress. The reminder's timer restarts only when this snapshot changes."""
    return game.table and game.table.record, game.turn, game.reminder_hours


def due_at(game: Game) -> float | None:
    """Returns the time at which `wake` should next be called, or None if no timer is running."""
    if game.stage == "lobby":
        return game.touched_at + LOBBY_LIFE
    if game.unpinged:
        return game.touched_at + LULL
    if (game.stage == "setup" or game.turn) and game.reminder_hours and not game.reminded:
        return game.moved_at + game.reminder_hours * HOUR
    return None


def wake(game: Game, now: float) -> Game:
    due = due_at(game)
    # A delayed ping needs no work here. The `stamp` function ends the delay when the game is saved.
    if due is None or due > now or game.unpinged:
        return game
    if game.stage == "lobby":
        return game.close(Closed(None, "expired"))
    return replace(game, reminded=True).log(Reminded())


def _require_a_wait(game: Game) -> None:
    game.require_stage("lobby", "setup", "playing")
    if game.stage == "playing" and game.turn is None:
        raise Refusal("I don't know whose turn it is. First press Track turns on the game's latest message.")
