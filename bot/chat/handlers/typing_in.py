"""Reading about the endings, and typing in from a card what the bot does not know."""

from bot.chat.routing.press import Press
from bot.chat.routing.routes import Routes
from bot.render.actions.typing_in import ChooseBlankCard, ListBlankCards, OpenTypeIn, ReadEndings, TypeIn
from bot.render.message import Message
from bot.render.setup.hand import my_characters
from bot.render.setup.typing_in import endings_list, form, saved, which_card
from bot.rules.game import typing_in
from bot.rules.game.state import Game
from bot.rules.game.views import hand_view, public_view
from bot.rules.refusal import Refusal
from bot.store.games import Stored

routes = Routes()


@routes.button(ReadEndings)
async def read_endings(press: Press, game_id: int, page: int) -> None:
    game = await press.game(game_id)
    await press.reply.answer(endings_list(public_view(game), game.begun("setup").table, page))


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

    def result(stored: Stored) -> Message:
        game, table = stored.game, stored.game.begun("setup", "playing").table
        seat = typing_in.seat_holding(game, press.actor, card)
        if seat is not None and not table.revealed:
            return my_characters(public_view(game), table, hand_view(game, seat))
        return saved(public_view(game), table, typing_in.card_to_fill(game, press.actor, card))

    stored = await press.change(game_id, fill, result)
    if not press.reply.on_private_message and press.interaction.guild_id:  # A DM shows the change itself.
        await press.reply.tell(result(stored))
