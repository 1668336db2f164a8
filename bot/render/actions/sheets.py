"""Sheets, and the table's overview. Naming the character keeps an old button off its heir's sheet."""

from typing import Literal

from bot.render.actions.action import Action
from bot.rules.play.sheets.edits import Edit

SheetPage = Literal["numbers", "abilities", "cards", "figure"]

_COUNTS = {
    *(Edit.STRENGTH_UP, Edit.STRENGTH_DOWN, Edit.CRAFT_UP, Edit.CRAFT_DOWN, Edit.GOLD_UP, Edit.GOLD_DOWN),
    *(Edit.HEAL, Edit.GAIN_LIFE, Edit.LOSE_LIFE, Edit.LIGHT_UP, Edit.SPELLS_UP),
}


class ShowSheet(Action, verb="my-sheet"):
    """Their own, or the one chosen in a menu."""

    game_id: int


class TurnSheetPage(Action, verb="sheet-page"):
    game_id: int
    seat: int
    page: SheetPage
    first_menu: int


class EditSheet(Action, verb="sheet"):
    game_id: int
    seat: int
    character: str
    edit: Edit
    on_warning: bool  # Only on the first release's warnings, which could not tell a double tap. They ask afresh.

    @property
    def repeats(self) -> bool:
        return self.edit in _COUNTS


class EditAnyway(Action, verb="sheet-anyway"):
    game_id: int
    seat: int
    character: str
    edit: Edit
    version: int  # So that a double tap counts once.
    on_sheet: bool


class ChooseEdit(Action, verb="sheet-more"):
    game_id: int
    seat: int
    character: str


class GainCard(Action, verb="gain-card"):
    game_id: int
    seat: int
    character: str
    menu: int


class DropCard(Action, verb="drop-card"):
    game_id: int
    seat: int
    character: str


class PickUp(Action, verb="pick-up"):
    game_id: int
    seat: int
    character: str


class PutFigure(Action, verb="put-figure"):
    game_id: int
    seat: int
    character: str
    menu: str


class OpenThings(Action, verb="things"):
    game_id: int
    seat: int
    character: str


class SetThings(Action, verb="things-typed"):
    game_id: int
    seat: int
    character: str
    edits_seen: int


class OfferDeath(Action, verb="offer-death"):
    game_id: int
    seat: int
    character: str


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


class KeepCounters(Action, verb="counters"):
    game_id: int
    on_table: bool
