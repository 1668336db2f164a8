"""Handles the commands that show a game's status, move it to another channel, export its log or cancel it."""

import asyncio
from weakref import WeakValueDictionary

from bot.chat.routing.press import OncePosted, Press, private_board
from bot.chat.routing.routes import Routes
from bot.layout import Layout
from bot.render import prompts
from bot.render.actions.game import Cancel, Dismiss, MoveHere
from bot.render.channel.export import LogFiles
from bot.rules.game import lifecycle
from bot.rules.game.state import Game
from bot.rules.game.views import public_view

routes = Routes()

# Each server exports one log at a time, so that repeated requests cannot fill the memory.
_exporting: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


@routes.command("forever status")
async def status(press: Press) -> None:
    """Show the game's current state again, at the bottom of the channel."""

    def bring_down(game: Game, layout: Layout) -> tuple[Game, Layout]:
        game.require_stage("lobby", "setup", "playing")
        return game, layout.turned(pings=False)  # Nobody is pinged, so this command cannot be used to spam players.

    stored = await press.change_layout(
        (await press.game_here()).id, bring_down, OncePosted("The game's current state is shown below.")
    )
    if press.held_up:
        await press.reply.tell(private_board(stored))


@routes.button(MoveHere)
async def move_here(press: Press, game_id: int) -> None:
    press.require_permissions()
    await press.change(
        game_id, lambda game: lifecycle.move_to(game, press.actor, press.channel), OncePosted("The game is here now.")
    )


@routes.command("forever log")
async def log(press: Press, game: int | None = None) -> None:
    """Get the logs of this channel's game and the one before it, as Markdown files.

    Args:
        game: Another game's number, as /forever history shows it
    """
    if game is None:
        last = await press.games.last_finished(press.server, press.channel)
        wanted = [found for found in (last, await press.game_if_any()) if found] or [await press.game_here()]
    else:
        wanted = [await press.game_numbered(game)]
        if wanted[0].channel != press.channel:  # The game's channel may be private, so outsiders are refused.
            wanted[0].require_at_table(press.actor, "get its log from another channel")
    async with _exporting.setdefault(press.server, asyncio.Lock()):
        for found in wanted:
            await _send_log(press, found)


async def _send_log(press: Press, game: Game) -> None:
    files = LogFiles(public_view(game))
    async for entries in press.games.log_in_batches(game.id):
        if full := await asyncio.to_thread(files.add, entries):
            await press.reply.tell(full)
    await press.reply.tell(await asyncio.to_thread(files.finish))


@routes.command("forever cancel")
async def offer_to_cancel(press: Press) -> None:
    """Call this channel's game off."""
    game = await press.game_here()
    lifecycle.cancel(game, press.actor)  # Raises if the user may not cancel the game. It saves nothing.
    await press.reply.tell(prompts.cancel(public_view(game)))


@routes.button(Cancel)
async def cancel(press: Press, game_id: int) -> None:
    await press.change(game_id, lambda game: lifecycle.cancel(game, press.actor), "The game is cancelled.")


@routes.button(Dismiss)
async def dismiss(press: Press) -> None:
    await press.reply.answer("Nothing was changed.")
