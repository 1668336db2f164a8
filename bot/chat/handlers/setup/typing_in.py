"""Handles the list of endings, and the form in which a player types in or photographs a card."""

from bot.chat.handlers.card_form import giving_back_text, read_form, update_games
from bot.chat.handlers.setup.answer_ahead import panel_at
from bot.chat.handlers.setup.answers import characters_of
from bot.chat.routing.press import Press
from bot.chat.routing.routes import Routes
from bot.render.actions.typing_in import ChooseBlankCard, ListBlankCards, OpenTypeIn, ReadEndings, TypeIn
from bot.render.setup.typing_in import endings_list, form, photographed, saved, which_card
from bot.rules.game import typing_in
from bot.rules.game.state import Game
from bot.rules.game.views import public_view
from bot.rules.own_cards import card_with_id
from bot.services.games import Step
from bot.store.rows.photos import PhotoPlace

routes = Routes()


@routes.button(ReadEndings)
async def read_endings(press: Press, game_id: int, page: int, in_place: bool) -> None:
    game = await press.game(game_id)
    show = press.reply.answer if in_place else press.reply.tell
    await show(endings_list(public_view(game), game.begun("setup").table, page))


@routes.button(ListBlankCards)
async def list_blank_cards(press: Press, game_id: int) -> None:
    game = await press.game(game_id)
    game.require_at_table(press.actor, "type in a card")
    await press.reply.tell(which_card(public_view(game), game.begun("setup", "playing").table))


@routes.button(ChooseBlankCard)
async def choose_blank_card(press: Press, game_id: int) -> None:
    game, card = await press.game(game_id), press.values[0]
    table = game.begun("setup", "playing").table
    if (ending := table.cards.endings.get(card)) and ending.photo:
        await press.reply.tell(photographed(public_view(game), table, ending))
    else:
        await open_form(press, game_id, card)


@routes.button(OpenTypeIn)
async def open_form(press: Press, game_id: int, card: str, seat: int = 0, key: str = "") -> None:
    game = await press.game(game_id)
    to_fill, table = typing_in.card_to_fill(game, press.actor, card), game.begun("setup", "playing").table
    await press.reply.ask(form(TypeIn(game_id, card, seat, key), to_fill, table.open_fields(to_fill)))


@routes.button(TypeIn)
async def type_in(press: Press, game_id: int, card: str, seat: int, key: str) -> None:
    with giving_back_text(press):
        game = await press.game(game_id)
        to_fill, table = typing_in.card_to_fill(game, press.actor, card), game.begun("setup", "playing").table
    place = PhotoPlace(game.server, card, game_id)
    submitted = await read_form(press, to_fill, table.open_fields(to_fill), table.cards, place)

    def fill(game: Game) -> Game:
        with giving_back_text(press):
            return typing_in.type_in(game, press.actor, card, submitted.fields, submitted.photo)

    if key:
        await press.change(game_id, fill, lambda stored: panel_at(press, stored.game, seat, key))
    else:
        await _save_and_show(press, game, card, fill)
    await submitted.tell_faults(press)
    # A photo that was saved for just this game may be secret, so only a server-wide photo is copied to other games.
    if submitted.photo and submitted.photo == (await press.servers.photos.by_card(game.server)).get(card):
        await update_games(press, game.server, card, submitted.photo, {})


async def _save_and_show(press: Press, game: Game, card: str, fill: Step) -> None:
    seat = typing_in.seat_holding(game, press.actor, card)
    if seat is not None and game.stage == "setup":
        game = (await press.change(game.id, fill, lambda stored: characters_of(stored.game, seat))).game
        # In a DM we send no reply, because the DM itself is edited to show the change.
        if not press.reply.on_private_message and press.interaction.guild_id:
            await press.reply.tell(characters_of(game, seat))
    else:  # Reply in a new message, so that the question or list that the player was reading is not replaced.
        game = (await press.change(game.id, fill)).game
        filled = typing_in.card_to_fill(game, press.actor, card)
        kept = card_with_id(await press.servers.cards(game.server), card)
        await press.reply.tell(saved(public_view(game), game.begun("setup", "playing").table, filled, kept))
