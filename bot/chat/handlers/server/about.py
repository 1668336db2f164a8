"""Handles `/forever help` and `/forever privacy`."""

from bot.chat.routing.press import Press
from bot.chat.routing.routes import Routes
from bot.render import about, prompts
from bot.render.actions.server import ConfirmEraseMe, ConfirmEraseServer, EraseMe, EraseServer, HelpTopic, ShowHelp
from bot.render.text import counted
from bot.services.erasing import erase_user

routes = Routes()


@routes.command("forever help")
async def show_help(press: Press) -> None:
    """Learn what Forever Talisman is, and how to use this bot."""
    await press.reply.tell(about.help_page("start"))


@routes.button(ShowHelp)
async def turn_help_page(press: Press, topic: HelpTopic) -> None:
    await press.reply.answer(about.help_page(topic))


@routes.command("forever privacy")
async def privacy(press: Press) -> None:
    """See what this bot stores, and how to erase it."""
    await press.reply.tell(about.privacy(manager=press.actor.manager))


@routes.button(EraseMe)
async def offer_to_erase_me(press: Press) -> None:
    await press.reply.tell(prompts.erase_me())


@routes.button(ConfirmEraseMe)
async def erase_me(press: Press) -> None:
    erased = await erase_user(press.games.database, press.games.rows, press.actor.id)
    reply = f"You are erased from {counted(erased.finished, 'finished game')}."
    if erased.set_aside:
        reply += f" You are also erased from {counted(erased.set_aside, 'game')} that can no longer be played."
    if erased.running:
        reply += f" You are in {counted(erased.running, 'running game')}. I will erase you from each when it ends."
    await press.reply.answer(reply)


@routes.button(EraseServer)
async def offer_to_erase_server(press: Press) -> None:
    press.require_manager("erase this server")
    await press.reply.tell(prompts.erase_server())


@routes.button(ConfirmEraseServer)
async def erase_server(press: Press) -> None:
    press.require_manager("erase this server")
    await press.servers.erase(press.server)
    await press.reply.answer("Everything stored for this server is erased.")
