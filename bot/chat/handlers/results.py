"""After the setup: the Crown, deaths, the result and the history."""

from bot.chat.calls import now
from bot.chat.handlers.players import complete_player, seat_of
from bot.chat.routing.press import OncePosted, Press
from bot.chat.routing.routes import Routes
from bot.render import prompts
from bot.render.actions.game import ChooseWinners, Die, Finish, NoWinner, ReachCrown
from bot.render.actions.server import HistoryPage
from bot.render.history import history
from bot.rules.game import lifecycle, reports
from bot.rules.game.state import Game
from bot.rules.game.views import public_view
from bot.services.servers import GAMES_A_PAGE

routes = Routes()

_RECORDED = "Recorded. The host can take it back with `/forever undo`."


@routes.command("forever crown", player=complete_player)
async def offer_crown(press: Press, player: str | None = None) -> None:
    """Someone has reached the Crown of Command.

    Args:
        player: Who, if not you
    """
    game = await press.game_here()
    table = game.begun("playing").table
    seat = seat_of(game, press.actor, player)
    reports.reach_crown(game, press.actor, seat, len(table.record))  # Refuses now what Confirm would.
    await press.reply.tell(prompts.crown(public_view(game), table, seat))


@routes.button(ReachCrown)
async def crown(press: Press, game_id: int, seat: int, record_length: int) -> None:
    await press.change(
        game_id,
        lambda game: reports.reach_crown(game, press.actor, seat, record_length),
        OncePosted("See the channel."),
    )


@routes.command("forever died", player=complete_player)
async def died(press: Press, player: str | None = None) -> None:
    """A character has died: deal its replacement.

    Args:
        player: Whose, if not yours
    """
    game = await press.game_here()
    table = game.begun("playing").table
    seat = seat_of(game, press.actor, player)
    death = reports.recent_death(game, seat, now())
    if death and death.heir:
        game.require_at_table(press.actor, "report a death")
        await press.reply.tell(prompts.died_again(public_view(game), table, death))
    else:
        await die(press, game.id, seat, table.characters.get(seat, ""))


@routes.button(Die)
async def die(press: Press, game_id: int, seat: int, character: str) -> None:
    await press.change(game_id, lambda game: reports.die(game, press.actor, seat, character), _RECORDED)


@routes.command("forever finish")
async def offer_to_finish(press: Press) -> None:
    """Record who won, and free the channel."""
    await _ask_for_winners(press, await press.game_here())


@routes.button(ChooseWinners)
async def choose_winners(press: Press, game_id: int) -> None:
    await _ask_for_winners(press, await press.game(game_id))


async def _ask_for_winners(press: Press, game: Game) -> None:
    winners = [int(seat) for seat in press.values]
    lifecycle.finish(game, press.actor, winners)  # Refuses now what Confirm would.
    await press.reply.answer(prompts.finish(public_view(game), game.begun("playing").table, winners))


@routes.button(NoWinner)
async def offer_no_winner(press: Press, game_id: int) -> None:
    await press.reply.answer(prompts.no_winner(public_view(await press.game(game_id))))


@routes.button(Finish)
async def finish(press: Press, game_id: int, winners: int) -> None:
    def step(game: Game) -> Game:
        return lifecycle.finish(game, press.actor, [seat for seat in range(len(game.seats)) if winners >> seat & 1])

    await press.change(game_id, step, "The result is recorded. Thanks for playing!")


@routes.command("forever history")
async def show_history(press: Press) -> None:
    """This server's past games, wins and favourites."""
    await turn_page(press, 0)


@routes.button(HistoryPage)
async def turn_page(press: Press, page: int) -> None:
    past = await press.servers.history(press.server, page)
    pages = -(-past.played // GAMES_A_PAGE)
    await press.reply.answer(history(past.played, past.page, pages, [*map(public_view, past.games)], past.leaders))
