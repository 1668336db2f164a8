"""Handles pinging slow players, leaving a game, and changing its seats or its host."""

import discord

from bot.chat.calls import FAILURES, now, with_retries
from bot.chat.handlers.game.players import complete_player, seat_of
from bot.chat.routing.press import Press, actor_from
from bot.chat.routing.routes import Routes
from bot.render import prompts, seat_prompts
from bot.render.actions.game import GiveSeat, LeaveGame
from bot.render.text import bold
from bot.rules.game import crown_and_exits, seats, waiting
from bot.rules.game.state import Actor
from bot.rules.game.views import public_view
from bot.rules.refusal import Refusal

routes = Routes()


@routes.command("forever nudge")
async def nudge(press: Press, remind_after_hours: int | None = None) -> None:
    """Ping the players that the game is waiting for.

    Args:
        remind_after_hours: Host: hours to wait before I remind a slow player. 0 turns reminders off
    """
    actor, hours = press.actor, remind_after_hours
    if hours is None:
        await press.change_here(lambda game: waiting.nudge(game, actor, now()), "I sent the nudge.")
    else:
        done = "The reminder is set." if hours else "The reminder is off."
        await press.change_here(lambda game: waiting.set_reminder(game, actor, hours), done)


@routes.command("forever leave", player=complete_player)
async def leave(press: Press, player: str | None = None) -> None:
    """Leave the game. The others play on.

    Args:
        player: Who is leaving, if it is not you. You can name your guest, and the host can name anyone
    """
    game, actor = await press.game_here(), press.actor
    seat = seat_of(game, actor, player)
    if game.stage == "lobby" and player is None:
        seats.leave_lobby(game, actor)  # This raises if the user has no seat of their own. It saves nothing.
    view, person = public_view(game), game.seats[seat].player
    if game.stage == "lobby":
        done = f"{bold(game.name(seat))} has left the lobby."
        await press.change(game.id, lambda game: seats.remove(game, actor, game.seat_of(person)), done)
    elif game.stage == "setup":
        game.require_holder_or_host(actor, seat, "remove a player")
        if game.may_host(actor):
            await press.reply.tell(seat_prompts.deal_again_without(view, seat, seats.guests_removed_with(game, seat)))
        else:
            await press.reply.tell(seat_prompts.ask_the_host(view))
    else:
        crown_and_exits.leave(game, actor, seat)  # Raises if leaving is not allowed. It saves nothing.
        table = game.begun("playing").table
        await press.reply.tell(seat_prompts.leave(view, table, seat, crown_and_exits.guests_playing(game, seat)))


@routes.button(LeaveGame)
async def leave_confirmed(press: Press, game_id: int, player: int, with_guests: bool) -> None:
    await press.change(
        game_id,
        lambda game: crown_and_exits.leave(game, press.actor, game.seat_of(player), with_guests=with_guests),
        prompts.RECORDED,
    )


@routes.command("forever seat remove", player=complete_player)
async def remove(press: Press, player: str) -> None:
    """Host: remove a player.

    Args:
        player: Who to remove
    """
    await leave(press, player)


@routes.command("forever seat move", player=complete_player)
async def move(press: Press, player: str, position: int) -> None:
    """Host: reorder the lobby's seating circle.

    Args:
        player: Who to move
        position: Their new place in the circle, from 1
    """
    actor, done = press.actor, "The seat is moved."
    await press.change_here(lambda game: seats.move(game, actor, seat_of(game, actor, player), position), done)


@routes.command("forever seat give", player=complete_player)
async def give(press: Press, to: discord.Member, player: str | None = None) -> None:
    """Hand a seat and its cards to someone else.

    Args:
        to: Who takes it over
        player: Host: the player whose seat it is, if it is not yours
    """
    game, new_holder = await press.game_here(), actor_from(to)
    seat = seat_of(game, press.actor, player)
    seats.hand_over(game, press.actor, seat, new_holder)  # Raises if this is not allowed. It saves nothing.
    await press.reply.tell(
        seat_prompts.hand_over(public_view(game), seat, new_holder.id, new_holder.name, game.guests_of(seat))
    )


@routes.button(GiveSeat)
async def give_confirmed(press: Press, game_id: int, player: int, to_user: int, with_guests: bool) -> None:
    new_holder = await _member(press, to_user)
    await press.change(
        game_id,
        lambda game: seats.hand_over(game, press.actor, game.seat_of(player), new_holder, with_guests=with_guests),
        "The seat is handed over.",
    )


async def _member(press: Press, user: int) -> Actor:
    """Fetches the member from Discord to learn their name, because the button stores only their user id."""
    guild = press.interaction.guild
    assert guild is not None
    try:
        return actor_from(await with_retries(lambda: guild.fetch_member(user)))
    except discord.NotFound:
        raise Refusal("That person is no longer on this server, so nothing was changed.") from None
    except FAILURES:
        raise Refusal("I could not look up the new player, so nothing was changed. Press Confirm again.") from None


@routes.command("forever seat guest")
async def guest(press: Press, name: str, beside: discord.Member | None = None) -> None:
    """Seat a guest who has no Discord account. A member presses the buttons for the guest.

    Args:
        name: The guest's name
        beside: Host: the member who will press the guest's buttons, if it is not you
    """
    member = actor_from(beside) if beside else press.actor
    await press.change_here(lambda game: seats.seat_guest(game, press.actor, name, member), "The guest is seated.")


@routes.command("forever host")
async def host(press: Press, to: discord.Member) -> None:
    """Host: make someone else the host.

    Args:
        to: The new host
    """
    new_host = actor_from(to)
    await press.change_here(lambda game: seats.make_host(game, press.actor, new_host), "The host is changed.")
