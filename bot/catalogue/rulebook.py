"""The rule texts in `data/rules/`."""

from pathlib import Path
from typing import Literal

from bot.catalogue.files import Id, Record, read_records


class Topic(Record):
    source: Literal["forever", "ruling", "base", "hammock"]
    # standing: in force in every game. card: brought by a start card. option: turned on by the table.
    kind: Literal["standing", "card", "option", "reference"] = "reference"
    text: str
    line: str = ""  # The rule in one line, for menus and the checklist.
    steps: tuple[str, ...] = ()  # What it adds to the checklist.
    collides: dict[Id, str] = {}  # What happens when that rule is in force too.


def read_topics(folder: Path) -> dict[str, Topic]:
    topics: dict[str, Topic] = {}
    for file in sorted(folder.glob("*.toml")):
        topics |= read_records(file, "topic", Topic)
    return topics
