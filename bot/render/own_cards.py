"""A server's own cards."""

from collections.abc import Sequence
from math import ceil

from bot.catalogue.cards import NEW_CHARACTERS, Character, Ending
from bot.render.actions.server import OwnCardsPage
from bot.render.cards import describe_character, describe_ending
from bot.render.message import GOLD, Button, Embed, Message
from bot.render.text import escape
from bot.rules.own_cards import is_added

_A_PAGE = 30


def saved(card: Character | Ending, old_abilities: Sequence[str] = ()) -> Message:
    text = describe_character(card) if isinstance(card, Character) else describe_ending(card)
    pool = (
        " It is dealt only if the New Character pool is ticked among the boxes." if card.box == NEW_CHARACTERS else ""
    )
    embeds = [Embed(escape(card.name), text, colour=GOLD)]
    if isinstance(card, Character) and (dropped := [old for old in old_abilities if old not in card.abilities]):
        embeds.append(_dropped(dropped))
    return Message(f"Saved, for games that begin from now on.{pool}", tuple(embeds))


def _dropped(abilities: Sequence[str]) -> Embed:
    lines = [
        *(f"- {escape(ability)}" for ability in abilities),
        "On its own, `abilities` replaces the whole list. To rewrite or add one and keep the others, choose it "
        "with `ability` as well. `/forever cards remove` puts a card that comes with the bot back as it was.",
    ]
    return Embed("⚠️ No longer on the card", "\n".join(lines))


def listing(cards: Sequence[Character | Ending], page: int) -> Message:
    if not cards:
        return Message("This server has no cards of its own. Add one with `/forever cards add-character`.")
    pages = ceil(len(cards) / _A_PAGE)
    page = max(0, min(page, pages - 1))
    shown = sorted(cards, key=lambda card: card.name.casefold())[page * _A_PAGE :][:_A_PAGE]
    lines = "\n".join(f"- {escape(card.name)} ({kind_of(card)})" for card in shown)
    buttons = (
        Button("Previous", OwnCardsPage(page - 1), disabled=page == 0),
        Button("Next", OwnCardsPage(page + 1), disabled=page + 1 == pages),
    )
    embed = Embed("This server's cards", lines, footer=f"Page {page + 1} of {pages}", colour=GOLD)
    return Message(embeds=(embed,), rows=(buttons,) if pages > 1 else ())


def kind_of(card: Character | Ending) -> str:
    kind = "ending" if isinstance(card, Ending) else "New Character" if card.box == NEW_CHARACTERS else "character"
    return f"corrected {kind}" if card.basis == "own-card" and not is_added(card) else kind
