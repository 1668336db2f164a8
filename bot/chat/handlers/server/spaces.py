"""Handles the form in which players describe a board space that the bot has no data for."""

from functools import partial

from bot.chat.handlers.card_form import change_games
from bot.chat.handlers.play.cards import Adding
from bot.chat.handlers.play.shared import seen
from bot.chat.routing.press import Press
from bot.chat.routing.routes import Routes
from bot.render.actions.server import SpacesPage, TeachSpace
from bot.render.own_cards import space_form, spaces_listing
from bot.render.text import bold
from bot.rules.game import teaching
from bot.rules.game.state import Game
from bot.rules.play.choices import kinds, stamps
from bot.rules.play.moves.places import Place
from bot.rules.refusal import Refusal

routes = Routes()


@routes.button(SpacesPage)
async def list_spaces(press: Press, page: int) -> None:
    await press.reply.answer(spaces_listing(await press.servers.cards(press.server), page, manager=press.actor.manager))


@routes.button(TeachSpace)
async def teach(press: Press, place: str, draw_stamp: str) -> None:
    at = Place.parse(place or press.values[0])
    game = await press.game_if_any()
    teaching.require_teacher(game, press.actor, at)
    old = (await press.servers.cards(press.server)).spaces.get(at.key)
    if not press.is_form:
        await press.reply.ask(space_form(at, old, draw_stamp))
        return
    if old and not press.field("name").strip():
        await press.servers.remove_card(press.server, old)
        done = f"I removed {bold(old.name)}. You can now type in a new name and text for {at.exact_name}."
    else:
        space = teaching.taught_space(at, *map(press.field, ("name", "draw", "text")))
        await press.servers.save_space(press.server, space)
        done = f"{bold(space.name)} is saved for this server. A server manager can edit it in `/forever cards list`."
    spaces = (await press.servers.cards(press.server)).spaces
    await change_games(press, press.server, partial(teaching.follow_the_server, spaces=spaces))
    await press.reply.tell(done)
    if cards := press.field("cards").strip():
        if game is None or game.turn is None or draw_stamp != _draw_stamp(game):
            raise Refusal("I did not add the cards, because the turn has moved on since you opened the form.")
        # Adding cards needs a current checksum of the game. `draw_stamp` may be outdated now that the space is saved.
        adding = await Adding.begin(press, game.id, _draw_stamp(await press.game(game.id)), game.turn.seat, drawn=True)
        await adding.add(adding.names_in(cards))


def _draw_stamp(game: Game) -> str:
    return stamps.stamp(seen(game)[1], kinds.DrawNamed(), None)
