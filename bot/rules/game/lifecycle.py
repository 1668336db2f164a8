"""A game's life outside its turns: nudges, reminders, moving, the Crown, deaths and closing.

Times are seconds since the epoch, and are always handed in.
"""

from collections.abc import Collection
from dataclasses import replace
from math import ceil

from bot.rules.game.events import Acted, Closed, Reminded, ReminderSet
from bot.rules.game.state import Actor, Game
from bot.rules.refusal import Refusal
from bot.rules.setup import crown
from bot.rules.setup.endings import hidden_ending
from bot.rules.setup.facts import Died
from bot.rules.setup.state import Setup

HOUR, DAY = 3600, 86400
NUDGE_COOLDOWN = 120
SAME_DEATH = 120
LOBBY_LIFE = DAY
ABANDONED_AFTER = 14 * DAY
LONGEST_REMINDER = 7 * 24


def bring_down(game: Game) -> Game:
    game.require_stage("lobby", "setup", "playing")
    return game.turn_page()


def move_to(game: Game, actor: Actor, channel: int) -> Game:
    game.require_stage("lobby", "setup", "playing")
    game.require_host(actor, "move the game")
    if channel == game.channel:
        raise Refusal("The game is here already.")
    game, by = game.include(actor)
    return replace(game, channel=channel).turn_page().log(Acted(by, "moved-game"))


def nudge(game: Game, actor: Actor, now: float) -> Game:
    game.require_stage("setup")
    game.require_at_table(actor, "nudge")
    if (left := game.nudged_at + NUDGE_COOLDOWN - now) > 0:
        raise Refusal(f"They have just been nudged. You can nudge again in {ceil(left)} seconds.")
    game, by = game.include(actor)
    return replace(game, nudged_at=now).turn_page().log(Acted(by, "nudged"))


def set_reminder(game: Game, actor: Actor, hours: int) -> Game:
    game.require_stage("lobby", "setup")
    game.require_host(actor, "set the reminder")
    if not 0 <= hours <= LONGEST_REMINDER:
        raise Refusal(f"A reminder comes after 1 to {LONGEST_REMINDER} hours. 0 turns it off.")
    game, by = game.include(actor)
    return replace(game, reminder_hours=hours, reminded=False).log(ReminderSet(by, hours))


def stamp(before: Game, game: Game, actor: Actor | None, now: float) -> Game:
    """Notes the time of a change."""
    if actor and game.is_at_table(actor):  # An onlooker does not keep an abandoned game alive.
        game = replace(game, touched_at=now)
    # Looking at the board does not end a wait.
    moved = game.setup is not before.setup or game.reminder_hours != before.reminder_hours
    return replace(game, moved_at=now) if moved else game


def due_at(game: Game) -> float | None:
    """When the game next needs waking."""
    if game.stage == "lobby":
        return game.touched_at + LOBBY_LIFE
    if game.stage == "setup" and game.reminder_hours and not game.reminded:
        return game.moved_at + game.reminder_hours * HOUR
    return None


def wake(game: Game, now: float) -> Game:
    """Closes a forgotten lobby, or sends a wait's one reminder. No timer ever decides anything."""
    due = due_at(game)
    if due is None or due > now:
        return game
    if game.stage == "lobby":
        return _close(game, Closed(None, "expired"))
    return replace(game, reminded=True).turn_page().log(Reminded())


def reach_crown(game: Game, actor: Actor, seat: int, record_length: int) -> Game:
    """The length of the record when this was offered keeps a repeated press from turning a second card."""
    before = _playing(game, actor, "say that the Crown is reached", record_length)
    return _played(game, actor, seat, crown.reach_crown(before, seat))


def die(game: Game, actor: Actor, seat: int, character: str) -> Game:
    """Naming the character keeps a repeated press from killing its heir."""
    before = _playing(game, actor, "report a death")
    if before.table.characters.get(seat, character) != character:
        raise Refusal("That death has been recorded already.")
    return _played(game, actor, seat, crown.die(before, seat))


def death_just_reported(game: Game, actor: Actor, seat: int, now: float) -> Died | None:
    """A death of this seat's that someone else has only now reported, and so may be the one that is meant."""
    *_, before, last = None, None, *game.events
    if not (isinstance(last, Died) and last.seat == seat and now - game.moved_at < SAME_DEATH):
        return None
    by = before.by if isinstance(before, Acted) and before.what == "acted-for" else game.seats[seat].holder
    return last if game.people[by].id != actor.id else None


def finish(game: Game, actor: Actor, winners: Collection[int]) -> Game:
    if game.stage in ("lobby", "setup"):
        raise Refusal("The game is not being played yet. To call it off, use /forever cancel.")
    setup = _playing(game, actor, "finish it")
    game, by = game.include(actor)
    return _close(game, Closed(by, "finished", tuple(sorted(winners)), hidden_ending(setup)))


def cancel(game: Game, actor: Actor) -> Game:
    game.require_stage("lobby", "setup", "playing")
    game.require_at_table(actor, "cancel it")
    game, by = game.include(actor)
    return _close(game, Closed(by, "cancelled"))


def make_way(game: Game, actor: Actor, now: float) -> Game:
    """Closes a game so that a new one can have its channel."""
    game.require_stage("lobby", "setup", "playing")
    if now - game.touched_at < ABANDONED_AFTER:
        game.require_at_table(actor, "close it. You can start yours in another channel or a thread")
    unseen = hidden_ending(game.setup) if game.setup and game.stage == "playing" else None
    game, by = game.include(actor)
    return _close(game, Closed(by, "replaced", unseen_ending=unseen))


def _playing(game: Game, actor: Actor, to: str, record_length: int | None = None) -> Setup:
    setup = game.begun("playing")
    game.require_at_table(actor, to)
    if record_length not in (None, len(setup.table.record)):
        raise Refusal("The game has moved on since that was offered, so nothing was changed.")
    return setup


def _played(game: Game, actor: Actor, seat: int, after: Setup) -> Game:
    facts = after.table.record[len(game.begun("playing").table.record) :]
    game, by = game.include(actor)
    for_them = [] if by == game.seats[seat].holder else [Acted(by, "acted-for", game.seats[seat].player)]
    return replace(game, setup=after).turn_page().log(*for_them, *facts)


def _close(game: Game, closed: Closed) -> Game:
    return replace(game, closed=closed, marked=None).turn_page().log(closed)
