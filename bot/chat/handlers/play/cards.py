"""A card that is given by its name, or described."""

from bot.catalogue.adventure import AdventureCard
from bot.catalogue.load import catalogue
from bot.chat.handlers.play.choosing import take
from bot.chat.handlers.play.shared import seen
from bot.chat.routing.press import Press
from bot.chat.routing.routes import Routes
from bot.render.actions.play import NameCard, OpenCardName, PickCard
from bot.render.play import questions
from bot.rules.game.playing import Request
from bot.rules.game.state import Game
from bot.rules.names import one_line
from bot.rules.play.cards.card import LONGEST_NAME
from bot.rules.play.cards.describing import KINDS, described
from bot.rules.play.cards.names import cards_meant
from bot.rules.play.choices import kinds
from bot.rules.refusal import Refusal

routes = Routes()


@routes.button(OpenCardName)
async def ask_for_name(press: Press, game_id: int, seat: int, drawn: bool, typed: str) -> None:
    await press.reply.ask(questions.card_form(game_id, seat, typed, drawn=drawn))


@routes.button(NameCard)
async def name_card(press: Press, game_id: int, seat: int, drawn: bool) -> None:
    game = await press.game(game_id)
    game.require_holder_or_host(press.actor, seat, f"add a card for {game.name(seat)}")
    typed, adds = press.field("text"), press.field("adds")
    if not one_line(typed) or len(typed) > LONGEST_NAME:
        raise Refusal(f"Give the card's name, or a few letters of it, in up to {LONGEST_NAME} characters.")
    name, kind = one_line(typed), next((kind for kind in KINDS if kind == press.field("kind")), None)
    if kind or adds.strip():
        card = described(name, kind, adds)
        await press.servers.save_described(game.server, card)
        await _take(press, game, seat, card, drawn=drawn)
        return
    found = cards_meant(name, seen(game)[1].table.owned, await press.servers.described(game.server))
    if len(found) == 1:
        await _take(press, game, seat, found[0], drawn=drawn)
    else:
        await press.reply.tell(questions.which_card(game_id, seat, name, found, drawn=drawn))


@routes.button(PickCard)
async def pick_card(press: Press, game_id: int, seat: int, drawn: bool, anyway: bool, key: str) -> None:
    game, wanted = await press.game(game_id), press.values[0] if press.values else key
    cards = (*catalogue().adventure_cards.values(), *await press.servers.described(game.server))
    card = next((card for card in cards if questions.card_key(card) == wanted), None)
    if card is None:
        raise Refusal("This server no longer has that card. Type its name again.")
    await _take(press, game, seat, card, drawn=drawn, anyway=anyway)


async def _take(press: Press, game: Game, seat: int, card: AdventureCard, *, drawn: bool, anyway: bool = False) -> None:
    choice = kinds.DrawNamed(card) if drawn else kinds.AddCard(seen(game)[1].character(seat).id, card)
    await take(press, game.id, Request(choice, seat, anyway=anyway, press_id=press.interaction.id))
