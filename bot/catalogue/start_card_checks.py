"""Checks that each start card has both its effects and its words, and that all it names exists."""

from collections.abc import Container, Iterator, Mapping
from pathlib import Path
from typing import assert_never

from bot.catalogue import effects
from bot.catalogue.cards import Cards, StartCard
from bot.catalogue.files import BrokenData
from bot.catalogue.rulebook import Topic
from bot.catalogue.start_cards import START_CARDS

# What kind of thing an effect names, and its id if it names one.
Reference = tuple[str, str | None]


def check_start_cards(file: Path, words: Mapping[str, StartCard], cards: Cards, topics: Mapping[str, Topic]) -> None:
    known: dict[str, Container[str]]
    known = {"box": cards.boxes, "ending": cards.endings, "rule": topics, "start card": START_CARDS}
    for card, does in START_CARDS.items():
        if card not in words:
            raise BrokenData(file, "it is missing, and the rules need it", card)
        text = words[card]
        if does.may and not (text.ask and text.yes and text.no):
            raise BrokenData(file, "it needs ask, yes and no", card)
        consequences = [reference for effect in does.when_drawn for reference in _references(effect)]
        for what, named in (*_references(does.may), *consequences):
            if named and named not in known[what]:
                raise BrokenData(file, f"its effects name the {what} '{named}', and there is none", card)
        for what, named in consequences:
            if what == "rule" and named not in text.because:
                raise BrokenData(file, f"it needs because.{named}, to say why that rule applies", card)
    for card in words:
        if card not in START_CARDS:
            raise BrokenData(file, "it has no entry in bot/catalogue/start_cards.py to say what it does", card)


def _references(effect: effects.Offer | effects.Consequence | None) -> Iterator[Reference]:
    match effect:
        case effects.PutInPlay(piece) | effects.JoinsDungeonAndCity(piece):
            yield "box", piece
        case effects.TurnOnRule(rule):
            yield "rule", rule
        case effects.PutForward(ending):
            yield "ending", ending
        case effects.BringsRule():
            yield from (("rule", effect.rule), ("start card", effect.with_card), ("start card", effect.cancelled_by))
            yield from (("box", box) for box in effect.owned)
        case effects.ShutsShops():
            yield from (("rule", effect.with_blood_moon), ("rule", effect.without))
        case effects.ArrivesWithTwin(twin=card) | effects.ChoosesOmen(with_card=card):
            yield "start card", card
        case effects.DrawEnding() | effects.DrawsNewCharacter() | effects.RevealsTogether() | effects.ChoosesEnding():
            pass
        case None:
            pass
        case _:
            assert_never(effect)
