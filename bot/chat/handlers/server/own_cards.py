"""Handles `/forever cards`, which manages the characters, endings and Adventure cards that a server has entered."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from bot.catalogue.cards import BASE, NEW_CHARACTERS, Alignment, Cards, Character, Ending, Icon
from bot.catalogue.load import catalogue
from bot.chat.handlers.card_form import update_games
from bot.chat.routing.press import Context, Press
from bot.chat.routing.routes import Completer, Routes
from bot.lookup.entries import described_id
from bot.render.actions.server import DescribedPage, OwnCardsPage, RemoveDescribed
from bot.render.own_cards import described_listing, kind_of, listing, saved
from bot.render.text import bold
from bot.rules import own_cards
from bot.rules.names import find, named, suggest
from bot.rules.refusal import Refusal

routes = Routes()

DealtFrom = Literal["character deck", "New Character pool"]
_BOXES = {"character deck": BASE, "New Character pool": NEW_CHARACTERS, None: None}
_CHANGE = "change this server's cards"


def _completing(offered: Callable[[Cards], Iterable[Character | Ending]]) -> Completer:
    async def complete(context: Context, typed: str) -> Iterable[tuple[str, str]]:
        cards = offered(await context.servers.cards(context.server))
        return ((f"{card.name} ({kind_of(card)})", card.id) for card in suggest(typed, cards))

    return complete


complete_card = _completing(own_cards.every_card)
_complete_character = _completing(lambda cards: cards.characters.values())
_complete_ending = _completing(lambda cards: cards.endings.values())


async def _complete_ability(context: Context, typed: str) -> Iterable[tuple[str, str]]:
    characters = (await context.servers.cards(context.server)).characters.values()
    found = named(str(context.interaction.namespace.character or ""), characters)
    texts = [*found[0].abilities, "A new ability"][: own_cards.MOST_ABILITIES] if found else []
    labels = {f"{number}. {text}": str(number) for number, text in enumerate(texts, 1)}
    return [(label, number) for label, number in labels.items() if typed.casefold() in label.casefold()]


async def _complete_start(_: Context, typed: str) -> Iterable[tuple[str, str]]:
    return ((space.name, space.name) for space in suggest(typed, catalogue().board.spaces.values()))


@routes.command("forever cards add-character", start=_complete_start)
async def add_character(
    press: Press,
    name: str,
    deck: DealtFrom = "character deck",
    strength: int | None = None,
    craft: int | None = None,
    life: int | None = None,
    fate: int | None = None,
    gold: int | None = None,
    spells: int | None = None,
    alignment: Alignment | None = None,
    start: str | None = None,
    abilities: str | None = None,
) -> None:
    """Add a character of your own. You need Manage Server.

    Args:
        name: Its name
        deck: The deck that it is dealt from
        strength: Starting Strength
        craft: Starting Craft
        life: Starting lives
        fate: Starting fate
        gold: Starting gold
        spells: Starting Spells
        alignment: Its alignment
        start: Its start space
        abilities: A short summary of each ability, separated by semicolons
    """
    numbers = {"strength": strength, "craft": craft, "life": life, "fate": fate, "gold": gold, "spells": spells}
    fields = {"name": name, "box": _BOXES[deck], "alignment": alignment, "start": start, "abilities": abilities}
    await _save(press, lambda cards, number: own_cards.add_character(cards, number, fields | numbers))


@routes.command(
    "forever cards correct-character", character=_complete_character, ability=_complete_ability, start=_complete_start
)
async def correct_character(
    press: Press,
    character: str,
    strength: int | None = None,
    craft: int | None = None,
    life: int | None = None,
    fate: int | None = None,
    gold: int | None = None,
    spells: int | None = None,
    alignment: Alignment | None = None,
    start: str | None = None,
    abilities: str | None = None,
    name: str | None = None,
    deck: DealtFrom | None = None,
    ability: str | None = None,
) -> None:
    """Fill in or correct a character to match your printed card. You need Manage Server.

    Args:
        character: The character to correct
        strength: Starting Strength
        craft: Starting Craft
        life: Starting lives
        fate: Starting fate
        gold: Starting gold
        spells: Starting Spells
        alignment: Its alignment
        start: Its start space
        abilities: All its abilities, separated by semicolons. To change just one, also use “ability”
        name: A new name
        deck: The deck that it is dealt from
        ability: Which ability to rewrite or add. Type its new text in “abilities”
    """
    numbers = {"strength": strength, "craft": craft, "life": life, "fate": fate, "gold": gold, "spells": spells}
    fields = {"name": name, "box": _BOXES[deck], "alignment": alignment, "start": start} | numbers
    replaced: list[str] = []

    def corrected(cards: Cards, _: int) -> Character:
        card = find(character, cards.characters.values(), "character")
        if ability is None:
            replaced[:] = card.abilities
            return own_cards.correct(card, fields | {"abilities": abilities}, cards)
        if abilities is None:
            raise Refusal("You chose an ability to change. Also type its new text in the “abilities” option.")
        card = own_cards.correct_ability(card, _ability_number(ability), abilities)
        return own_cards.correct(card, fields, cards) if any(value is not None for value in fields.values()) else card

    await _save(press, corrected, replaced)


def _ability_number(typed: str) -> int:
    """Reads only the leading number, because Discord's phone app may send a whole suggestion: "2. You may…"."""
    if number := re.match(r"\s*(\d{1,3})\b", typed):
        return int(number[1])
    raise Refusal("Choose an ability from the list, or type its number, such as 1 for the first ability.")


@routes.command("forever cards add-ending")
async def add_ending(
    press: Press, name: str, icon: Icon, requires: str | None = None, summary: str | None = None
) -> None:
    """Add an ending of your own. You need Manage Server.

    Args:
        name: Its name
        icon: Whether it is played face up, hidden, or either (standard)
        requires: What must be in play: any of dungeon, highland, city, woodland, harbinger, reaper
        summary: How it is won, in a line
    """
    fields = {"name": name, "icon": icon, "requires": requires, "gist": summary}
    await _save(press, lambda cards, number: own_cards.add_ending(cards, number, fields))


@routes.command("forever cards correct-ending", ending=_complete_ending)
async def correct_ending(
    press: Press,
    ending: str,
    icon: Icon | None = None,
    requires: str | None = None,
    summary: str | None = None,
    name: str | None = None,
) -> None:
    """Correct an ending to match your printed card. You need Manage Server.

    Args:
        ending: The ending to correct
        icon: Whether it is played face up, hidden, or either (standard)
        requires: What must be in play: dungeon, highland, city, woodland, harbinger, reaper, or nothing
        summary: How it is won, in a line
        name: A new name
    """
    fields = {"name": name, "icon": icon, "requires": requires, "gist": summary}
    await _save(
        press, lambda cards, _: own_cards.correct(find(ending, cards.endings.values(), "ending"), fields, cards)
    )


@routes.command("forever cards list")
async def list_cards(press: Press) -> None:
    """List this server's own cards and photos, and fill in the cards whose text I lack."""
    await turn_page(press, 0)


@routes.button(OwnCardsPage)
async def turn_page(press: Press, page: int) -> None:
    cards, described = await press.servers.cards(press.server), await press.servers.described(press.server)
    await press.reply.answer(listing(cards, len(described), page, manager=press.actor.manager))


@routes.button(DescribedPage)
async def list_described(press: Press, page: int) -> None:
    cards = await press.servers.described(press.server)
    await press.reply.answer(described_listing(cards, page, manager=press.actor.manager))


@routes.button(RemoveDescribed)
async def remove_described(press: Press, page: int) -> None:
    press.require_manager(_CHANGE)
    chosen = [card for card in await press.servers.described(press.server) if described_id(card) in press.values]
    await press.servers.remove_described(press.server, chosen)
    left = await press.servers.described(press.server)
    await press.reply.answer(described_listing(left, page, manager=True, removed=len(chosen)))


@routes.command("forever cards remove", card=_completing(own_cards.changed_cards))
async def remove(press: Press, card: str) -> None:
    """Remove a card that you added, or reset a card that you corrected. You need Manage Server.

    Args:
        card: The card to remove. To keep out a card that comes with the bot, ban it instead
    """
    press.require_manager(_CHANGE)
    found = find(card, own_cards.changed_cards(await press.servers.cards(press.server)), "card of this server's own")
    await press.servers.remove_card(press.server, found)
    await press.servers.photos.remove(press.server, found.id)
    result = "is removed" if own_cards.is_added(found) else "is back as it came with the bot"
    await press.reply.tell(f"{bold(found.name)} {result}. This applies to games that begin from now on.")
    await update_games(press, press.server, found.id, None, {})


async def _save(press: Press, make: Callable[[Cards, int], Character | Ending], replaced: Sequence[str] = ()) -> None:
    press.require_manager(_CHANGE)
    card = await press.servers.save_card(press.server, make)
    photos = await press.servers.photos.by_card(press.server)
    await press.reply.tell(saved(own_cards.with_photo(card, photos.get(card.id)), replaced))
