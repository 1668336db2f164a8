"""Checks that each start card (a card dealt in setup) has a text and effects, and that the effects use valid ids."""

from collections.abc import Container, Iterator, Mapping
from pathlib import Path

from bot.catalogue.cards import Cards, StartCard
from bot.catalogue.effects import Consequence, Offer
from bot.catalogue.files import BrokenData
from bot.catalogue.rulebook import Topic
from bot.catalogue.start_cards import START_CARDS

# Maps the name of an effect's field to the kind of id that it holds. For example, "owned" holds the ids of boxes.
_KIND_BY_FIELD = {
    **dict.fromkeys(("piece", "owned", "in_play"), "box"),
    **dict.fromkeys(("rule", "with_blood_moon", "without"), "rule"),
    **dict.fromkeys(("twin", "with_card", "cancelled_by"), "start card"),
    "ending": "ending",
}


def check_start_cards(file: Path, words: Mapping[str, StartCard], cards: Cards, topics: Mapping[str, Topic]) -> None:
    known: dict[str, Container[str]]
    known = {"box": cards.boxes, "ending": cards.endings, "rule": topics, "start card": START_CARDS}
    for card, does in START_CARDS.items():
        if card not in words:
            raise BrokenData(file, "it is missing, and the rules need it", card)
        text = words[card]
        if does.may and not (text.ask and text.yes and text.no):
            raise BrokenData(file, "it needs ask, yes and no", card)
        for what, named in _references(does.may, *does.when_drawn):
            if named not in known[what]:
                raise BrokenData(file, f"its effects name the {what} '{named}', and there is none", card)
        for what, named in _references(*does.when_drawn):
            if what == "rule" and named not in text.because:
                raise BrokenData(file, f"it needs because.{named}, to say why that rule applies", card)
    for card in words:
        if card not in START_CARDS:
            raise BrokenData(file, "it has no entry in bot/catalogue/start_cards.py to say what it does", card)


def _references(*effects: Offer | Consequence | None) -> Iterator[tuple[str, str]]:
    """Yields a pair such as ("box", "dungeon") for each id in these effects."""
    for effect in effects:
        for field, kind in _KIND_BY_FIELD.items():
            value = getattr(effect, field, None)
            ids = value if isinstance(value, tuple) else (value,)
            yield from ((kind, id_) for id_ in ids if id_)
