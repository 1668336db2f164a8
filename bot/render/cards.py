"""Describes a character or an ending, and attaches its photo."""

from collections.abc import Iterable
from dataclasses import replace

from bot.catalogue.cards import NEW_CHARACTERS, Character, Ending
from bot.render import words
from bot.render.message import EMBEDS, GREY, Embed, Photo
from bot.render.text import counted, escape, listed
from bot.rules.blanks import STATS
from bot.rules.own_cards import is_added
from bot.rules.setup.phases.endings import NEVER_USED, icon

_ICONS = {"standard": "Face up or hidden", "revealed": "Face up only", "hidden": "Hidden only"}
_MOST_PHOTOS = EMBEDS - 4  # Each photo needs its own embed, and four embeds are kept for the rest of the message.


def photo_of(card: Character | Ending, *, small: bool = False) -> Photo | None:
    return Photo(card.photo, f"A photo of the card {card.name}", small) if card.photo else None


def card_embed(card: Character | Ending, colour: int = GREY) -> Embed:
    text = describe_character(card) if isinstance(card, Character) else describe_ending(card)
    return Embed(escape(card.name), text, colour=colour, photo=photo_of(card))


def illustrated(embed: Embed, cards: Iterable[Character | Ending]) -> tuple[Embed, ...]:
    """Adds the cards' photos. An embed holds only one photo, so several cards need one embed each."""
    cards = list(cards)
    if len(cards) == 1:
        return (replace(embed, photo=photo_of(cards[0])),)
    shown = [card for card in cards if card.photo][:_MOST_PHOTOS]
    small = len(shown) > 1
    photos = (Embed(escape(card.name), colour=embed.colour, photo=photo_of(card, small=small)) for card in shown)
    return *photos, embed


def describe_character(character: Character) -> str:
    stats = {stat.capitalize(): getattr(character, stat) for stat in STATS}
    facts = [character.alignment.capitalize()] if character.alignment else []
    facts += [f"Starts: {escape(character.start)}"] if character.start else []
    facts += [f"{character.gold} gold"] if character.gold is not None else []
    facts += [counted(character.spells, "Spell")] if character.spells else []
    lines = [
        " · ".join(f"{name} **{value}**" for name, value in stats.items() if value is not None),
        " · ".join(facts),
        f"Takes: {listed(character.takes)}" if character.takes else "",
        character.setup or "",
        *(f"- {escape(ability)}" for ability in character.abilities),
    ]
    if character.more_abilities:
        lines.append("This list of abilities is incomplete.")
    if None in stats.values() or character.more_abilities or not (character.abilities and character.start):
        download = character.box == NEW_CHARACTERS and not (is_added(character) or character.photo)
        where = ", which you can download from Talisman Island." if download else "."
        lines.append(f"{'For the rest, see' if any(lines) else 'See'} {_the_card(character)}{where}")
    if character.digital:
        amended = " Forever Talisman's version of this character may differ." if character.amended else ""
        lines.append(f"These abilities are the digital edition's.{amended}{_photo_wins(character)}")
    elif character.amended and character.basis != "own-card":
        lines.append("Forever Talisman has its own version of this character, whose abilities may differ.")
    lines.append(words.own_card(character))
    return "\n".join(filter(None, lines))


def takes(character: Character) -> str:
    things = [counted(character.life, "life", "lives")] if character.life else []
    things += [f"{character.fate} fate"] if character.fate else []
    things += [f"{character.gold} gold"] if character.gold else []
    things += [counted(character.spells, "Spell")] if character.spells else []
    things += character.takes
    sentences = [
        f"Take {listed(things)}." if things else "",
        f"Start: {escape(character.start)}." if character.start else "",
        character.setup or "",
    ]
    known = " ".join(filter(None, sentences))
    if None not in (character.life, character.fate, character.gold, character.spells, character.start):
        return known
    return f"{known} For the rest, see the card." if known else "Your character card gives your counters and start."


def about_ending(ending: Ending) -> str:
    if gist := ending.gist:
        how_won = escape(f"{gist}." if gist[-1].isalnum() else gist) + _photo_wins(ending)
    elif ending.photo:
        how_won = "The photo shows how this ending is won."
    else:
        how_won = "I don't know how this ending is won. Whoever has the card can send a photo of it."
    needs = f"It uses the {listed(ending.needs)}." if ending.needs else ""
    return " ".join(filter(None, [how_won, *ending.setup, needs, words.own_card(ending)]))


def describe_ending(ending: Ending) -> str:
    lines = [
        escape(ending.gist) + _photo_wins(ending) if ending.gist else f"See {_the_card(ending)} for its rules.",
        "Forever Talisman never uses it." if ending.id in NEVER_USED else f"{_ICONS[icon(ending)]}.",
        f"Requires the {listed(words.pieces(ending.requires))}." if ending.requires else "",
        words.own_card(ending),
    ]
    return "\n".join(filter(None, lines))


def _photo_wins(card: Character | Ending) -> str:
    second_hand = isinstance(card, Character) or card.basis in ("second-hand", "unconfirmed")
    return " If the card's photo says otherwise, follow the photo." if card.photo and second_hand else ""


def _the_card(card: Character | Ending) -> str:
    return "the photo" if card.photo else "the card"
