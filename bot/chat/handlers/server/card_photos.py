"""Handles the buttons of `/forever cards list` that enter a card's missing text, or replace or remove its photo."""

from dataclasses import replace

from bot.catalogue.cards import Cards, Character, Ending
from bot.chat.handlers.card_form import giving_back_text, read_form, update_games
from bot.chat.routing.press import Press
from bot.chat.routing.routes import Routes
from bot.render.actions.typing_in import FillCard, OpenCardForm, RemovePhoto, ShowCard
from bot.render.own_cards import card_page, next_unknown
from bot.render.setup.typing_in import form
from bot.rules import own_cards
from bot.rules.blanks import fields_for_manager
from bot.rules.refusal import Refusal
from bot.store.rows.photos import PhotoPlace

routes = Routes()


@routes.button(ShowCard)
async def show_card(press: Press, card_id: str) -> None:
    await press.reply.answer(card_page(*await _card(press, card_id or press.values[0])))


@routes.button(OpenCardForm)
async def open_form(press: Press, card_id: str, then_next: bool) -> None:
    card, _ = await _card(press, card_id)
    await press.reply.ask(form(FillCard(card_id, then_next), card, fields_for_manager(card)))


@routes.button(FillCard)
async def fill_card(press: Press, card_id: str, then_next: bool) -> None:
    with giving_back_text(press):
        card, cards = await _card(press, card_id)
    submitted = await read_form(press, card, fields_for_manager(card), cards, PhotoPlace(press.server, card_id))
    if submitted.fields:
        await press.servers.save_card(
            press.server, lambda cards, _: own_cards.correct(_find(cards, card_id), submitted.fields, cards)
        )
    card, cards = await _card(press, card_id)
    if then_next and not submitted.faults:
        await press.reply.answer(next_unknown(card, cards))
    else:
        await press.reply.answer(replace(card_page(card, cards), content="" if submitted.faults else "Saved."))
    await submitted.tell_faults(press)
    await update_games(press, press.server, card_id, card.photo, submitted.fields)


@routes.button(RemovePhoto)
async def remove_photo(press: Press, card_id: str, photo: int) -> None:
    card, _ = await _card(press, card_id)
    if card.photo != photo:
        raise Refusal("That photo has been replaced or removed already, so nothing was changed.")
    await press.servers.photos.remove(press.server, card_id)
    await press.reply.answer(replace(card_page(*await _card(press, card_id)), content="The photo is removed."))
    await update_games(press, press.server, card_id, None, {})


async def _card(press: Press, card_id: str) -> tuple[Character | Ending, Cards]:
    press.require_manager("change this server's cards")
    cards = await press.servers.cards(press.server)
    return _find(cards, card_id), cards


def _find(cards: Cards, card_id: str) -> Character | Ending:
    if card := own_cards.card_with_id(cards, card_id):
        return card
    raise Refusal("That card has been removed from this server.")
