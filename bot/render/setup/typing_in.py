"""Draws the list of endings, and the buttons and form with which players type in what a card says."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.catalogue.cards import Character, Ending
from bot.render.actions.action import Action
from bot.render.actions.typing_in import ChooseBlankCard, ListBlankCards, OpenTypeIn, ReadEndings
from bot.render.cards import about_ending, card_embed
from bot.render.message import (
    DESCRIPTION,
    GOLD,
    MENU_OPTIONS,
    Button,
    Embed,
    Form,
    Menu,
    Message,
    Option,
    Row,
    button_rows,
    length,
    page_buttons,
)
from bot.render.setup.question_text import ending_line, endings_shown
from bot.render.text import escape
from bot.rules.blanks import PHOTO, STATS, as_typed, blanks
from bot.rules.game.views import PublicView
from bot.rules.own_cards import LONGEST_TEXT
from bot.rules.setup.phases.endings import removable
from bot.rules.setup.table import Table

Card = Character | Ending

# The text typed for a character card is limited to this length, so that an error message can quote all of it.
_LONGEST_CHARACTER = 800


def card_buttons(view: PublicView, table: Table) -> tuple[Button, ...]:
    if table.question and table.question.kind == "remove":
        return (about_the_endings(view),)
    match blank_cards(table):
        case []:
            return ()
        case [card]:
            return (type_in_button(view, card),)
        case _:
            return (Button("Type in from a card…", ListBlankCards(view.id)),)


def about_the_endings(view: PublicView) -> Button:
    return Button("About the endings", ReadEndings(view.id, 0, in_place=False))


def type_in_button(view: PublicView, card: Card, seat: int = 0, key: str = "") -> Button:
    return Button(f"Type in {card.name}…", OpenTypeIn(view.id, card.id, seat, key))


def type_in_rows(view: PublicView, table: Table, cards: Iterable[Card]) -> tuple[Row, ...]:
    return button_rows(type_in_button(view, card) for card in cards if table.open_fields(card))


def blank_cards(table: Table) -> list[Card]:
    cards: list[Card]
    if table.question:
        cards = [table.cards.endings[ending] for ending in endings_shown(table.question)]
    else:
        cards = [table.cards.endings[table.ending]] if table.ending else []
    if table.revealed:
        cards += [table.cards.characters[character] for character in table.characters.values()]
    return [card for card in cards if _needs_typing_in(table, card)]


def which_card(view: PublicView, table: Table) -> Message:
    if not (cards := blank_cards(table)):
        return Message("I already have the text of every face-up character and ending.")
    return Message("Which card do you want to type in or photograph?", rows=(_menu(view, cards),))


def endings_list(view: PublicView, table: Table, page: int) -> Message:
    endings = sorted((table.cards.endings[ending] for ending in removable(table)), key=lambda e: e.name.casefold())
    pages = _pages(table, endings)
    page = max(0, min(page, len(pages) - 1))
    text = "\n\n".join(ending_line(table, ending.id) for ending in pages[page]) or "There are no endings to remove."
    rows: list[Row] = []
    if offered := [ending for ending in pages[page] if ending.photo or table.open_fields(ending)]:
        rows.append(_menu(view, offered))
    rows += page_buttons(lambda other: ReadEndings(view.id, other, in_place=True), page, len(pages))
    footer = f"Page {page + 1} of {len(pages)}" if len(pages) > 1 else ""
    return Message(embeds=(Embed("The endings", text, footer=footer, colour=GOLD),), rows=tuple(rows))


def form(action: Action, card: Card, open_fields: Sequence[str]) -> Form:
    made = Form(action, card.name)
    if PHOTO in open_fields:
        label = "A new photo of the card" if card.photo else "A photo of the card"
        made = replace(made, file_label=label, file_hint="A photo is enough. I keep it for later games.")
    if not (fields := [field for field in open_fields if field != PHOTO]):
        return made
    if isinstance(card, Ending):
        hint = "Type a line or two from the card. I keep your text for later games."
        return replace(made, label="How is it won?", text=card.gist or "", hint=hint, longest=LONGEST_TEXT)
    lines = "\n".join(f"{field.capitalize()}: {as_typed(card, field)}" for field in fields)
    return replace(made, label="Fill in what the card says", text=lines, hint="Strength: 3", longest=_LONGEST_CHARACTER)


def photographed(view: PublicView, table: Table, ending: Ending) -> Message:
    return Message(embeds=(card_embed(ending, GOLD),), rows=type_in_rows(view, table, [ending]))


def saved(view: PublicView, table: Table, card: Card, on_server: Card | None) -> Message:
    if isinstance(card, Character) and card.id not in table.played:
        return Message(
            f"Saved. The other players see what you sent only if {escape(card.name)} is revealed. "
            "Later games can use it once the character is revealed, or once this game ends.",
            rows=((type_in_button(view, card),),),
        )
    where = "Saved for this game, and for later games on this server."
    typed = (field for field in table.open_fields(card) if field != PHOTO and as_typed(card, field))
    if not on_server or any(getattr(card, field) != getattr(on_server, field) for field in typed):
        where = "Saved for this game only, because a server manager changed this card after the game began."
    embed = card_embed(card, GOLD)
    if isinstance(card, Ending):
        embed = replace(embed, description=about_ending(card))
    return Message(where, (embed,), ((Button("Correct it…", OpenTypeIn(view.id, card.id)),),))


def _needs_typing_in(table: Table, card: Card) -> bool:
    """A card that was typed in or photographed needs more typing only if it lacks a number, such as its Craft."""
    if card.photo and card.id not in table.played:
        return False
    return any(not (card.id in table.typed or card.photo) or field in STATS for field in blanks(card))


def _menu(view: PublicView, cards: Sequence[Card]) -> Menu:
    shown = cards[:MENU_OPTIONS]
    options = tuple(Option(card.name, card.id, description="See its photo" if card.photo else None) for card in shown)
    prompt = "See a photo, or add one" if any(card.photo for card in shown) else "Have the card? Photograph or type it"
    return Menu(ChooseBlankCard(view.id), prompt, options, most=1, fewest=1)


def _pages(table: Table, endings: Iterable[Ending]) -> list[list[Ending]]:
    pages: list[list[Ending]] = [[]]
    room = DESCRIPTION
    for ending in endings:
        size = length(f"{ending_line(table, ending.id)}\n\n")
        if size > room or len(pages[-1]) == MENU_OPTIONS:
            pages.append([])
            room = DESCRIPTION
        pages[-1].append(ending)
        room -= size
    return pages
