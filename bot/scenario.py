"""`forever-talisman scenario` plays a setup with given decks and answers. The format is in docs/scenarios.md."""

import io
import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, fields
from pathlib import Path
from typing import Annotated, Any, Literal, TextIO

from pydantic import BaseModel, BeforeValidator, Field, StrictBool, ValidationError

from bot.catalogue.files import causes, encoding_of
from bot.catalogue.load import Catalogue
from bot.rules.refusal import Refusal
from bot.rules.setup.chance import Chance
from bot.rules.setup.in_force import card_rules, relic_remover, supply
from bot.rules.setup.options import Ban, Options, Rulings
from bot.rules.setup.phases import characters, order
from bot.rules.setup.phases.deal import deal
from bot.rules.setup.phases.endings import hidden_ending
from bot.rules.setup.state import Setup
from bot.rules.setup.table import Question

LONGEST_LINE = 100_000
LONGEST_ERROR = 600


def _no_boolean(die: object) -> object:
    """Accepts 4.0 or "4" as a die, but refuses true, which pydantic would read as 1."""
    if isinstance(die, bool):
        raise ValueError("a die is a number from 1 to 6")
    return die


class _CardAnswer(BaseModel, extra="forbid"):
    include: StrictBool = False
    remove: tuple[str, ...] = ()


class _Answers(BaseModel, extra="allow"):
    __pydantic_extra__: dict[str, _CardAnswer] = Field(init=False)
    omen: str | None = None
    ending: str | None = None
    picks: dict[str, str] = {}


class Scenario(BaseModel, extra="forbid"):
    name: Any = None
    expect: Any = None
    players: tuple[str, ...]
    owned: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()
    rulings: Rulings = Rulings()
    dice: tuple[Annotated[int, Field(ge=1, le=6), BeforeValidator(_no_boolean)], ...]
    start_cards: tuple[str, ...] = ()
    characters: tuple[str, ...] = ()
    new_characters: tuple[str, ...] = ()
    revealed_order: tuple[str, ...] = ()
    tie_order: tuple[str, ...] = ()
    hidden_order: tuple[str, ...] = ()
    answers: _Answers = _Answers()


def play_file(file: Path, catalogue: Catalogue, out: TextIO) -> Literal[0, 1]:
    failed = False
    with file.open("rb") as raw:
        for line in _lines(io.TextIOWrapper(raw, encoding=encoding_of(raw.peek(2)))):
            try:
                result = play(_parse(line), catalogue)
            except Refusal as refusal:
                result, failed = {"error": _shortened(str(refusal))}, True
            print(json.dumps(result), file=out)
    return 1 if failed else 0


def play(scenario: Scenario, catalogue: Catalogue) -> dict[str, Any]:
    _check_ids(scenario, catalogue)
    cards, names = catalogue.cards, scenario.players
    bans = tuple(Ban("character", id_, cards.characters[id_].name) for id_ in scenario.banned)
    chance = Chance(**scenario.model_dump(include={field.name for field in fields(Chance)}))
    setup = order.advance(deal(cards, scenario.owned, Options(scenario.rulings, bans=bans), len(names), chance))

    asked: list[tuple[str, str]] = []
    while question := setup.table.question:
        asked.append((names[question.seat], question.subject))
        try:
            setup = order.answer(setup, _choices(question, scenario.answers))
        except Refusal as refusal:
            raise Refusal(f"answers.{question.subject}: {refusal}") from None
    for seat in setup.table.yet_to_pick:
        pick = scenario.answers.picks.get(names[seat])
        if pick not in setup.hand(seat) or pick is None:
            raise Refusal(f"answers.picks: {names[seat]} must pick one of {', '.join(setup.hand(seat))}.")
        setup = characters.pick(setup, seat, pick, confirmed=True)
    return _result(setup, names, list(dict.fromkeys(asked)))


def _lines(text: TextIO) -> Iterator[str]:
    """Yields the lines that are not blank. An overlong line is cut short, so that it is never all in memory."""
    while line := text.readline(LONGEST_LINE + 1):
        rest, blank = line, _is_blank(line)
        while rest and not rest.endswith("\n"):
            rest = text.readline(LONGEST_LINE)
            blank = blank and _is_blank(rest)
        if not blank:
            yield line.removesuffix("\n")


def _is_blank(text: str) -> bool:
    return not text.replace("\ufeff", "").strip()


def _shortened(cause: str) -> str:
    """Cuts the middle out of a long error, because the start gives the location and the end gives the cause."""
    half = LONGEST_ERROR // 2
    return cause if len(cause) <= LONGEST_ERROR else f"{cause[:half]}…{cause[1 - half :]}"


def _parse(line: str) -> Scenario:
    if len(line) > LONGEST_LINE:
        raise Refusal(f"A scenario line has at most {LONGEST_LINE:,} characters.")
    try:
        # Files that were joined together may have a byte order mark at the start of any line.
        return Scenario.model_validate_json(line.removeprefix("\ufeff"))
    except ValidationError as error:
        raise Refusal(causes(error)) from None


def _check_ids(scenario: Scenario, catalogue: Catalogue) -> None:
    def known(key: str, ids: Iterable[str], records: Mapping[str, object]) -> None:
        for id_ in ids:
            if id_ not in records:
                raise Refusal(f"{key}: there is no “{id_}”.")

    cards = catalogue.cards
    if len(set(scenario.players)) < len(scenario.players):
        raise Refusal("players: two players have the same name.")
    known("owned", scenario.owned, cards.boxes)
    known("start_cards", scenario.start_cards, catalogue.start_cards)
    known("answers", scenario.answers.model_extra or (), catalogue.start_cards)
    for key in ("banned", "characters", "new_characters"):
        known(key, getattr(scenario, key), cards.characters)
    for key in ("revealed_order", "tie_order", "hidden_order"):
        known(key, getattr(scenario, key), cards.endings)


def _choices(question: Question, answers: _Answers) -> tuple[str, ...]:
    given: _CardAnswer | str | None = dict(answers).get(question.subject)
    if given is None:
        raise Refusal("This answer is missing from the scenario, and the setup needs it.")
    if isinstance(given, str):
        return (given,)
    if question.subject == "bloodbath" and given.include and given.remove:
        raise Refusal("The Bloodbath card cannot do both `include` and `remove`. Give only one of them.")
    return given.remove if question.kind == "remove" else (order.YES if given.include else order.NO,)


def _result(setup: Setup, names: tuple[str, ...], asked: list[tuple[str, str]]) -> dict[str, Any]:
    table, revealed = setup.table, setup.table.revealed
    assert revealed is not None
    remover = relic_remover(table)
    kind = "hidden" if table.face_down else "revealed" if table.ending else "crown"
    return {
        "turn_order": [names[seat] for seat in table.turn_order],
        "hands": {names[seat]: setup.hand(seat) for seat in table.turn_order},
        "start_cards": {names[seat]: table.start_cards[seat] for seat in table.turn_order},
        "asked": asked,
        "in_play": sorted(table.in_play),
        "rules": sorted(card_rules(table)),
        "removed": sorted(table.removed),
        "omen": table.omen,
        "ending": {"kind": kind, "id": table.ending or hidden_ending(setup)},
        "relic_remover": None if remover is None else names[remover],
        "reveal": "together" if revealed.together else "in-turn",
        "placement": [(names[s], revealed.characters[s]) for s in characters.placing_order(table, revealed)],
        "supply": asdict(supply(table)),
    }
