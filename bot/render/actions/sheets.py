"""Sheets, and the table's overview."""

from bot.render.actions.action import Action


class EditSheet(Action, verb="sheet"):
    game_id: int
    seat: int
    character: str
    step: str
    anyway: bool


class ChooseEdit(Action, verb="sheet-more"):
    game_id: int
    seat: int
    character: str


class OpenThings(Action, verb="things"):
    game_id: int
    seat: int
    character: str


class SetThings(Action, verb="things-typed"):
    game_id: int
    seat: int
    character: str
    edits_seen: int


class LoseLastLife(Action, verb="last-life"):
    game_id: int
    seat: int
    character: str


class OpenValues(Action, verb="values"):
    game_id: int
    seat: int
    character: str


class SetValues(Action, verb="values-typed"):
    game_id: int
    seat: int
    character: str


class ShowTable(Action, verb="table"):
    game_id: int
    to_all: bool


class SetTime(Action, verb="time"):
    game_id: int
    night: bool
