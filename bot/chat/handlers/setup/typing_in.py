"""Reading about the endings, and typing in from a card what the bot does not know."""

from bot.chat.handlers.setup.answers import characters_of
from bot.chat.routing.press import Press
from bot.chat.routing.routes import Routes
from bot.render.actions.typing_in import ChooseBlankCard, ListBlankCards, OpenTypeIn, ReadEndings, TypeIn
from bot.render.setup.typing_in import endings_list, form, saved, which_card
from bot.rules.game import typing_in
from bot.rules.game.state import Game
from bot.rules.game.views import public_view
from bot.rules.refusal import Refusal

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
    await open_form(press, game_id, press.values[0])


@routes.button(OpenTypeIn)
async def open_form(press: Press, game_id: int, card: str) -> None:
    game = await press.game(game_id)
    to_fill = typing_in.card_to_fill(game, press.actor, card)
    await press.reply.ask(form(public_view(game), game.begun("setup", "playing").table, to_fill))


@routes.button(TypeIn)
async def type_in(press: Press, game_id: int, card: str) -> None:
    def fill(game: Game) -> Game:
        try:
            return typing_in.type_in(game, press.actor, card, press.text)
        except Refusal as refusal:
            # The form has closed, and would take their text with it.
            raise Refusal(f"{refusal} You typed:\n{press.text}\n" if press.text.strip() else str(refusal)) from None

    game = await press.game(game_id)
    seat = typing_in.seat_holding(game, press.actor, card)
    if seat is not None and game.stage == "setup":
        stored = await press.change(game_id, fill, lambda stored: characters_of(stored.game, seat))
        if not press.reply.on_private_message and press.interaction.guild_id:  # A DM shows the change itself.
            await press.reply.tell(characters_of(stored.game, seat))
    else:  # In a message of its own, which leaves an open question or list where it is.
        game = (await press.change(game_id, fill)).game
        filled = typing_in.card_to_fill(game, press.actor, card)
        await press.reply.tell(saved(public_view(game), game.begun("setup", "playing").table, filled))
