"""Lists a server's own cards, and helps a server manager to enter the cards that the bot does not know."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import TypeVar

from bot.catalogue.adventure import AdventureCard
from bot.catalogue.cards import NEW_CHARACTERS, Cards, Character, Ending, TaughtSpace
from bot.lookup.entries import described_id
from bot.render.actions import server as actions
from bot.render.actions.typing_in import OpenCardForm, RemovePhoto, ShowCard
from bot.render.cards import card_embed, photo_of
from bot.render.message import (
    GOLD,
    GREEN,
    MENU_OPTIONS,
    Button,
    Embed,
    Form,
    FormField,
    Menu,
    Message,
    Option,
    Row,
    button_rows,
    page_buttons,
)
from bot.render.play.words import taught_text
from bot.render.text import bold, clip, counted, escape
from bot.rules.game import teaching
from bot.rules.own_cards import box_order, changed_cards, is_added, unknown_cards
from bot.rules.play.cards.lists import LONGEST_LIST
from bot.rules.play.moves.places import Place
from bot.rules.start_spaces import spaces_meant

Card = Character | Ending
T = TypeVar("T")

_TO_LIST = Button("Back to the list", actions.OwnCardsPage(0))


def saved(card: Card, old_abilities: Sequence[str] = ()) -> Message:
    notes = ["The card is saved. Only new games will use it."]
    if card.box == NEW_CHARACTERS:
        notes.append("It is dealt only if you choose the New Character pool as one of the game's boxes.")
    embeds = [card_embed(card, GOLD)]
    if isinstance(card, Character):
        if card.start and not spaces_meant(card.start):
            notes.append(f"I know no space called {bold(card.start)}, so its player will tell me where it starts.")
        if dropped := [old for old in old_abilities if old not in card.abilities]:
            embeds.append(_dropped(dropped))
    return Message(" ".join(notes), tuple(embeds), ((Button("Send a photo…", OpenCardForm(card.id, False)),),))


def listing(cards: Cards, described: int, page: int, *, manager: bool) -> Message:
    own, unknown = sorted(changed_cards(cards), key=lambda card: card.name.casefold()), unknown_cards(cards)
    page, pages, shown = _paged(own, page)
    lines = "\n".join(f"- {escape(card.name)} ({kind_of(card)}){' 📷' if card.photo else ''}" for card in shown)
    none = "characters or endings" if described else "cards"
    lines = lines or f"This server has no {none} of its own. Add one with `/forever cards add-character`."
    rows: list[Row] = []
    if manager and shown:
        rows.append(_menu("Add, replace or remove a photo", shown, cards))
    rows += page_buttons(actions.OwnCardsPage, page, pages)
    taught = [Button(f"{counted(described, 'card')} described in play", actions.DescribedPage(0))] if described else []
    if cards.spaces:
        taught.append(Button(f"{counted(len(cards.spaces), 'space')} taught in play", actions.SpacesPage(0)))
    rows += button_rows(taught)
    if manager and unknown:
        rows.append((Button("Go through the unknown cards", ShowCard(unknown[0].id), "primary"),))
    who = "Send me a photo of each." if manager else "Someone with Manage Server can send me photos."
    content = f"I do not know what {counted(len(unknown), 'card says', 'cards say')}. {who}" if unknown else ""
    embed = Embed("This server's cards", lines, footer=f"Page {page + 1} of {pages}" if own else "", colour=GOLD)
    return Message(content, (embed,), tuple(rows))


def described_listing(cards: Sequence[AdventureCard], page: int, *, manager: bool, removed: int = 0) -> Message:
    page, pages, shown = _paged(cards, page)
    lines = "\n".join(f"- {escape(card.name)} ({card.type})" for card in shown) or "There are none."
    options = tuple(Option(card.name, described_id(card), description=card.effect) for card in shown)
    remove = (Menu(actions.RemoveDescribed(page), "Remove…", options, len(options), 1),) if manager and shown else ()
    content = "`/talisman rule` shows what each card does. To correct a card, type it in again when you draw it."
    if removed:
        content = f"Removed {counted(removed, 'card')}. Copies already in play are not removed."
    embed = Embed("Cards described in play", lines, footer=f"Page {page + 1} of {pages}", colour=GOLD)
    return Message(content, (embed,), (*remove, *page_buttons(actions.DescribedPage, page, pages), (_TO_LIST,)))


def spaces_listing(cards: Cards, page: int, *, manager: bool) -> Message:
    page, pages, shown = _paged(sorted(map(Place.parse, cards.spaces), key=lambda at: (at.region, at.index)), page)
    names = {place.key: f"{place.exact_name}: {cards.spaces[place.key].name}" for place in shown}
    lines = (f"- {escape(f'{name}. {clip(taught_text(cards.spaces[key]), 25)}')}" for key, name in names.items())
    options = tuple(Option(name, key) for key, name in names.items())
    correct = (Menu(actions.TeachSpace("", ""), "Correct or remove…", options, 1, 1),) if manager and shown else ()
    footer = f"Page {page + 1} of {pages}"
    embed = Embed("Spaces taught in play", "\n".join(lines) or "There are none.", footer=footer, colour=GOLD)
    return Message(embeds=(embed,), rows=(*correct, *page_buttons(actions.SpacesPage, page, pages), (_TO_LIST,)))


def space_form(place: Place, taught: TaughtSpace | None, draw_stamp: str) -> Form:
    name, text = (taught.name, taught.text) if taught else teaching.known_of(place)
    draw = "" if taught is None or taught.draw is None else str(taught.draw)
    name_label = "Its name (clear it to remove the space)" if taught else "Its name"
    fields = (
        FormField("name", name_label, "", teaching.LONGEST_NAME, text=name),
        FormField("draw", "How many cards it draws", "Leave this empty if it varies", 1, text=draw),
        FormField("text", "What else it says, in a line", "", teaching.LONGEST_TEXT, text=text),
    )
    drawn = [FormField("cards", "What you drew here, if you have drawn", "Sword, Strength 3", LONGEST_LIST)]
    action = actions.TeachSpace(place.key, draw_stamp)
    return Form(action, f"Teach {place.exact_name}", more=(*fields, *(drawn if draw_stamp else ())))


def card_page(card: Card, cards: Cards) -> Message:
    unknown, others = unknown_cards(cards), _unknown_after(card, cards)
    is_unknown = card in unknown
    label = "Replace the photo…" if card.photo else "Send a photo, or type it in…"
    buttons = [Button(label, OpenCardForm(card.id, then_next=is_unknown), "primary")]
    if card.photo:
        buttons.append(Button("Remove the photo", RemovePhoto(card.id, card.photo), "danger"))
    if others:
        buttons.append(Button("Skip" if is_unknown else "Next unknown card", ShowCard(others[0].id)))
    jump = (_menu("Go to another unknown card", others, cards),) if others else ()
    footer = f"{_source(card, cards)} · {counted(len(unknown), 'card')} unknown"
    embed = replace(card_embed(card, GOLD), footer=footer)
    return Message(embeds=(embed,), rows=(*jump, *button_rows(buttons), (_TO_LIST,)))


def next_unknown(done: Card, cards: Cards) -> Message:
    """Shows the saved card's photo, so that the user can check it. Then shows the next card that needs typing in."""
    receipt = Embed(description=f"✅ {bold(done.name)} is saved.", colour=GREEN, photo=photo_of(done, small=True))
    back = ((Button(f"Back to {done.name}", ShowCard(done.id)), _TO_LIST),)
    if others := _unknown_after(done, cards):
        page = card_page(others[0], cards)
        return Message(embeds=(receipt, *page.embeds), rows=(*page.rows[:-1], *back))
    return Message("That was the last unknown card.", (receipt,), back)


def kind_of(card: Card) -> str:
    kind = "ending" if isinstance(card, Ending) else "New Character" if card.box == NEW_CHARACTERS else "character"
    return f"corrected {kind}" if card.basis == "own-card" and not is_added(card) else kind


def _paged(cards: Sequence[T], page: int) -> tuple[int, int, Sequence[T]]:
    pages = max(1, ceil(len(cards) / MENU_OPTIONS))
    page = max(0, min(page, pages - 1))
    return page, pages, cards[page * MENU_OPTIONS :][:MENU_OPTIONS]


def _unknown_after(card: Card, cards: Cards) -> list[Card]:
    others = (other for other in unknown_cards(cards) if other.id != card.id)
    return sorted(others, key=lambda other: box_order(other, cards) < box_order(card, cards))


def _menu(prompt: str, offered: Sequence[Card], cards: Cards) -> Menu:
    options = tuple(Option(card.name, card.id, description=_source(card, cards)) for card in offered[:MENU_OPTIONS])
    return Menu(ShowCard(""), prompt, options, most=1, fewest=1)


def _source(card: Card, cards: Cards) -> str:
    kind = "An ending" if isinstance(card, Ending) else "A character"
    return f"{kind} of this server's own" if is_added(card) else f"{kind} from {cards.boxes[card.box].name}"


def _dropped(abilities: Sequence[str]) -> Embed:
    lines = [
        *(f"- {escape(ability)}" for ability in abilities),
        "The `abilities` option replaces all the card's abilities. To change just one, type its new text there, "
        "and choose it in the `ability` option. `/forever cards remove` undoes your changes to a built-in card.",
    ]
    return Embed("⚠️ No longer on the card", "\n".join(lines))
