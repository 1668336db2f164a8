"""Handles arrivals at the Crown, deaths, a game's result and the server's history."""

from math import ceil

from bot.chat.calls import now
from bot.chat.handlers.game.players import complete_player, seat_meant_in_play
from bot.chat.routing.press import OncePosted, Press
from bot.chat.routing.routes import Routes
from bot.render import prompts, results
from bot.render.actions import game as actions
from bot.render.actions.server import HistoryPage
from bot.render.history import history
from bot.render.message import Message
from bot.rules.game import crown_and_exits, lifecycle
from bot.rules.game.views import public_view
from bot.rules.refusal import Refusal
from bot.services.servers import GAMES_A_PAGE
from bot.store.rows.games import Stored

routes = Routes()


@routes.command("forever crown", player=complete_player)
async def offer_crown(press: Press, player: str | None = None) -> None:
    """Report that someone has reached the Crown of Command.

    Args:
        player: The player who reached it, if it is not you
    """
    game = await press.game_here()
    table = game.begun("playing").table
    seat = seat_meant_in_play(game, press.actor, player)
    # This call raises if the user may not report reaching the Crown. It saves nothing.
    crown_and_exits.reach_crown(game, press.actor, seat, len(table.record))
    confirm = actions.ReachCrown(game.id, seat, len(table.record), crown_and_exits.standing_at(game, seat))
    await press.reply.tell(prompts.crown(public_view(game), table, seat, confirm))


@routes.button(actions.ReachCrown)
async def crown(press: Press, game_id: int, seat: int, record_length: int, place: str) -> None:
    await press.change(
        game_id,
        lambda game: crown_and_exits.reach_crown(game, press.actor, seat, record_length, place),
        OncePosted("I recorded the arrival at the Crown of Command. See the channel for what happens next."),
    )


@routes.command("forever died", player=complete_player)
async def died(press: Press, player: str | None = None) -> None:
    """Report that a character has died, and deal its replacement.

    Args:
        player: The player whose character died, if it is not you
    """
    game = await press.game_here()
    table = game.begun("playing").table
    seat = seat_meant_in_play(game, press.actor, player)
    if death := crown_and_exits.recent_death(game, seat, now()):
        game.require_at_table(press.actor, "report a death")
        await press.reply.tell(prompts.died_again(public_view(game), table, death))
    else:
        await die(press, game.id, seat, table.characters.get(seat, ""))


@routes.button(actions.ReportDeath)
async def die(press: Press, game_id: int, seat: int, character: str) -> None:
    await press.change(game_id, lambda game: crown_and_exits.die(game, press.actor, seat, character), prompts.RECORDED)


@routes.command("forever finish")
async def offer_to_finish(press: Press) -> None:
    """End the game and record who won."""
    await choose_winners(press, (await press.game_here()).id)


@routes.button(actions.ChooseWinners)
async def choose_winners(press: Press, game_id: int) -> None:
    game = await press.game(game_id)
    winners = [int(seat) for seat in press.values]
    lifecycle.finish(game, press.actor, winners)  # Raises if finishing is not allowed. It saves nothing.
    await press.reply.answer(results.finish(public_view(game), game.begun("playing").table, winners))


@routes.button(actions.NoWinner)
async def offer_no_winner(press: Press, game_id: int, correcting: bool) -> None:
    await press.reply.answer(results.no_winner(public_view(await press.game(game_id)), correcting=correcting))


@routes.button(actions.Finish)
async def finish(press: Press, game_id: int, winners: int) -> None:
    await press.change(
        game_id,
        lambda game: lifecycle.finish(game, press.actor, actions.unpack_seats(winners)),
        "The result is recorded. Thanks for playing!",
    )


@routes.command("forever result")
async def offer_to_correct(press: Press, game: int | None = None) -> None:
    """Host: correct a finished game's winners, or remove the game from the history.

    Args:
        game: The game's number in /forever history. Leave it out for the last game played here
    """
    played = await (press.games.last_played(press.server, press.channel) if game is None else press.game_numbered(game))
    if played is None:
        raise Refusal("The history is empty, so there is no result to correct. Use /forever finish to record a result.")
    await choose_correct_winners(press, played.id)


@routes.button(actions.CorrectWinners)
async def choose_correct_winners(press: Press, game_id: int) -> None:
    game = await press.game(game_id)
    lifecycle.result_to_correct(game, press.actor)
    winners = [int(seat) for seat in press.values]
    await press.reply.answer(results.correction(public_view(game), game.begun("finished").table, winners))


@routes.button(actions.CorrectResult)
async def correct_result(press: Press, game_id: int, winners: int) -> None:
    await press.change(
        game_id, lambda game: lifecycle.correct_result(game, press.actor, actions.unpack_seats(winners)), _corrected
    )


@routes.button(actions.OfferStrike)
async def offer_to_strike(press: Press, game_id: int) -> None:
    await press.reply.answer(results.strike(public_view(await press.game(game_id))))


@routes.button(actions.Strike)
async def strike(press: Press, game_id: int) -> None:
    await press.change(game_id, lambda game: lifecycle.strike(game, press.actor), _corrected)


def _corrected(stored: Stored) -> Message:
    return results.changed(public_view(stored.game))


@routes.command("forever history")
async def show_history(press: Press) -> None:
    """Show this server's past games, wins and favourite characters."""
    await turn_page(press, 0)


@routes.button(HistoryPage)
async def turn_page(press: Press, page: int) -> None:
    past = await press.servers.history(press.server, page)
    pages = ceil(past.played / GAMES_A_PAGE)
    await press.reply.answer(history(past.played, past.page, pages, [*map(public_view, past.games)], past.leaders))
