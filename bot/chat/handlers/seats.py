"""Keeping a table moving: nudges, seats and the host's role."""

import discord

from bot.chat.calls import now
from bot.chat.handlers.players import complete_player, seat_of
from bot.chat.routing.press import Press, actor_from
from bot.chat.routing.routes import Routes
from bot.rules.game import seats, waiting

routes = Routes()


@routes.command("forever nudge")
async def nudge(press: Press, remind_after_hours: int | None = None) -> None:
    """Ping whoever the table is waiting for.

    Args:
        remind_after_hours: Host: instead, remind each player once after this long. 0 turns it off
    """
    game_id, actor, hours = (await press.game_here()).id, press.actor, remind_after_hours
    if hours is None:
        await press.change(game_id, lambda game: waiting.nudge(game, actor, now()), "Nudged.")
    else:
        done = "The reminder is set." if hours else "The reminder is off."
        await press.change(game_id, lambda game: waiting.set_reminder(game, actor, hours), done)


@routes.command("forever seat remove", player=complete_player)
async def remove(press: Press, player: str) -> None:
    """Host: remove a player from the lobby.

    Args:
        player: Who to remove
    """
    actor = press.actor
    await press.change(
        (await press.game_here()).id, lambda game: seats.remove(game, actor, seat_of(game, actor, player)), "Removed."
    )


@routes.command("forever seat move", player=complete_player)
async def move(press: Press, player: str, position: int) -> None:
    """Host: reorder the lobby's seating circle.

    Args:
        player: Who to move
        position: Their new place in the circle, from 1
    """
    actor = press.actor
    await press.change(
        (await press.game_here()).id,
        lambda game: seats.move(game, actor, seat_of(game, actor, player), position),
        "Moved.",
    )


@routes.command("forever seat give", player=complete_player)
async def give(press: Press, to: discord.Member, player: str | None = None) -> None:
    """Hand a seat and its cards to someone else.

    Args:
        to: Who takes it over
        player: Host: whose seat, if not your own
    """
    actor, heir = press.actor, actor_from(to)
    await press.change(
        (await press.game_here()).id,
        lambda game: seats.hand_over(game, actor, seat_of(game, actor, player), heir),
        "The seat is theirs.",
    )


@routes.command("forever seat guest")
async def guest(press: Press, name: str, beside: discord.Member | None = None) -> None:
    """Seat someone without Discord. The member beside them presses for them.

    Args:
        name: The guest's name
        beside: Host: who they sit beside, if not you
    """
    member = actor_from(beside) if beside else press.actor
    await press.change(
        (await press.game_here()).id, lambda game: seats.seat_guest(game, press.actor, name, member), "They are seated."
    )


@routes.command("forever host")
async def host(press: Press, to: discord.Member) -> None:
    """Host: hand the role on.

    Args:
        to: The new host
    """
    heir = actor_from(to)
    await press.change(
        (await press.game_here()).id, lambda game: seats.make_host(game, press.actor, heir), "They are the host now."
    )
