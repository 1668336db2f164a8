"""Lets a server add its own characters and endings, and correct those that come with the bot."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import TypeVar, cast, get_args

from bot.catalogue.cards import BASE, Cards, Character, Ending, Requirement
from bot.rules.blanks import is_unknown, missing
from bot.rules.names import by_name, fold, named, one_line
from bot.rules.refusal import Refusal, within
from bot.rules.setup.options import Ban
from bot.rules.setup.phases.endings import ICON_FIXED, NEVER_USED
from bot.rules.start_spaces import checked_start

Card = TypeVar("Card", bound=Character | Ending)

# A server may add only 40 endings, because Discord's menus must fit those as well as all the built-in endings.
MOST_CHARACTERS, MOST_ENDINGS = 250, 40
LONGEST_NAME, LONGEST_TEXT = 40, 300
# A player is dealt four characters. These limits make all of their abilities fit in one Discord message.
MOST_ABILITIES, ALL_ABILITIES_LENGTH = 6, 900

_RANGES = {"strength": (1, 20), "craft": (1, 20), "life": (1, 20), "fate": (0, 20), "gold": (0, 20), "spells": (0, 9)}
_LENGTHS = {"name": LONGEST_NAME, "start": LONGEST_NAME, "abilities": LONGEST_TEXT, "gist": LONGEST_TEXT}
# This maps a text field to the flags that mark its text as unreliable. Replacing the text clears those flags.
_MARKS = {"abilities": ("digital", "more_abilities"), "gist": ("partial",)}
_REQUIREMENTS: tuple[str, ...] = get_args(Requirement)


def with_own(shipped: Cards, own: Iterable[Character | Ending]) -> Cards:
    own = [_completed(card, card_with_id(shipped, card.id)) for card in own]
    if not own:
        return shipped
    characters = shipped.characters | {card.id: card for card in own if isinstance(card, Character)}
    endings = shipped.endings | {card.id: card for card in own if isinstance(card, Ending)}
    return shipped.model_copy(update={"characters": characters, "endings": endings})


def with_typed(own: Card | None, old: Card, new: Card) -> Card | None:
    """Applies a player's edit to `own`, the server's saved card. The edit is the difference between `old` and `new`.

    Returns None if a server manager has meanwhile removed that card or changed the same fields.
    """
    if own is None:
        return None if old.basis == "own-card" else new
    typed = {field: value for field, value in new if value != getattr(old, field)}
    if all(getattr(own, field) in (getattr(old, field), value, None, ()) for field, value in typed.items()):
        return cast(Card, own.model_copy(update=typed))
    return None


def with_photos(cards: Cards, photos: Mapping[str, int | None]) -> Cards:
    """`photos` maps a card's id to its photo's id, or to None to remove the photo."""
    found = ((card_with_id(cards, card_id), photo) for card_id, photo in photos.items())
    return with_own(cards, (with_photo(card, photo) for card, photo in found if card))


def with_photo(card: Card, photo: int | None) -> Card:
    return cast(Card, card.model_copy(update={"photo": photo}))


def card_with_id(cards: Cards, card_id: str) -> Character | Ending | None:
    return cards.endings.get(card_id) or cards.characters.get(card_id)


def changed_cards(cards: Cards) -> list[Character | Ending]:
    return [card for card in every_card(cards) if card.basis == "own-card" or card.photo]


def unknown_cards(cards: Cards) -> list[Character | Ending]:
    unknown = (card for card in every_card(cards) if is_unknown(card) and card.id not in NEVER_USED)
    return sorted(unknown, key=lambda card: box_order(card, cards))


def box_order(card: Character | Ending, cards: Cards) -> tuple[int, str]:
    """Cards are sorted by box, so that someone who photographs them opens each box only once."""
    return [*cards.boxes, card.box].index(card.box), card.name.casefold()


def every_card(cards: Cards) -> list[Character | Ending]:
    return [*cards.characters.values(), *cards.endings.values()]


def is_added(card: Character | Ending) -> bool:
    return card.id.startswith("own-")


def current_bans(bans: Iterable[Ban], cards: Cards) -> tuple[Ban, ...]:
    """Updates each ban after its card is renamed. A ban on a deleted card passes to any card with the same name."""
    decks: dict[str, Mapping[str, Character | Ending]] = {"character": cards.characters, "ending": cards.endings}
    called = cache(lambda what: by_name(decks[what].values()))

    def current(ban: Ban) -> Ban:
        card = decks[ban.what].get(ban.id) or next(iter(called(ban.what)(ban.name)), None)
        return Ban(ban.what, card.id, card.name) if card else ban

    return tuple(dict.fromkeys(map(current, bans)))


def add_character(cards: Cards, number: int, fields: Mapping[str, object]) -> Character:
    _require_room(cards.characters.values(), MOST_CHARACTERS, "characters")
    blank = Character(id=f"own-{number}", name="?", box=BASE, basis="own-card")
    return correct(blank, fields, cards)


def add_ending(cards: Cards, number: int, fields: Mapping[str, object]) -> Ending:
    _require_room(cards.endings.values(), MOST_ENDINGS, "endings")
    blank = Ending(id=f"own-{number}", name="?", box=BASE, icon="standard", basis="own-card")
    return correct(blank, fields, cards)


def correct(card: Card, fields: Mapping[str, object], cards: Cards) -> Card:
    changes = {field: _checked(field, value) for field, value in fields.items() if value is not None}
    if not changes:
        raise Refusal("Give at least one value to change.")
    if "box" in changes and not is_added(card):
        raise Refusal(f"{card.name} comes with the bot, so you cannot move it to another deck.")
    if "icon" in changes and card.id in ICON_FIXED:
        raise Refusal(f"The icon of {card.name} cannot be changed. If you do not want this ending, ban it.")
    others = [other for other in every_card(cards) if other.id != card.id]
    if "name" in changes and (twins := named(str(changes["name"]), others)):
        raise Refusal(f"There is a card called {twins[0].name} already. Correct that card, or choose another name.")
    changes |= {mark: False for field in changes for mark in _MARKS.get(field, ())}
    return cast(Card, card.model_validate(card.model_dump() | changes | {"basis": "own-card"}))


def correct_ability(card: Character, number: int, text: str) -> Character:
    abilities = list(card.abilities)
    within(number, 1, min(len(abilities) + 1, MOST_ABILITIES), "The ability's number")
    abilities[number - 1 : number] = [text]
    return card.model_copy(update={"abilities": _checked_abilities(abilities), "digital": False, "basis": "own-card"})


def _completed(own: Card, shipped: Character | Ending | None) -> Card:
    """Fills a server card's empty fields from the built-in card, which a bot update may have completed."""
    gaps = missing(own) if shipped else ()
    gaps += tuple(mark for field in gaps for mark in _MARKS.get(field, ()))
    return cast(Card, own.model_copy(update={field: getattr(shipped, field) for field in gaps})) if gaps else own


def _require_room(deck: Iterable[Character | Ending], most: int, what: str) -> None:
    if sum(map(is_added, deck)) >= most:
        raise Refusal(f"A server can add at most {most} {what}. Remove one first.")


def _checked(field: str, value: object) -> object:
    if isinstance(value, int):
        return within(value, *_RANGES[field], field.capitalize())
    if field == "abilities":
        parts = [part for part in str(value).split(";", MOST_ABILITIES - 1) if one_line(part)]
        return _checked_abilities(parts or [""])
    text = _checked_text(field, str(value))
    if field == "start":
        return checked_start(text)
    return _requirements(text) if field == "requires" else text


def _checked_abilities(typed: Iterable[str]) -> tuple[str, ...]:
    abilities = tuple(_checked_text("abilities", ability) for ability in typed)
    if (length := sum(map(len, abilities))) > ALL_ABILITIES_LENGTH:
        raise Refusal(f"The abilities are {length} characters long in total, and the limit is {ALL_ABILITIES_LENGTH}.")
    return abilities


def _checked_text(field: str, typed: str) -> str:
    text = one_line(typed)
    if field in _LENGTHS and not 1 <= len(text) <= _LENGTHS[field]:
        option = "summary" if field == "gist" else field
        raise Refusal(f"The {option} must have 1 to {_LENGTHS[field]} characters, not {len(text)}.")
    return text


def _requirements(text: str) -> list[str]:
    filler = ("the", "and", "grim", "none", "nothing")
    words = [word.removesuffix("s") for word in re.findall(r"\w+", fold(text)) if word not in filler]
    for word in words:
        if word not in _REQUIREMENTS:
            raise Refusal(f"An ending can require {', '.join(_REQUIREMENTS)} or nothing, but not “{word[:40]}”.")
    return list(dict.fromkeys(words))
