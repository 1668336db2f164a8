"""Play. Whatever changes the game is a choice of the rules, which `Choose` carries. The rest only show things."""

from typing import Literal

from bot.catalogue.cards import StatName
from bot.layout import PanelName
from bot.render.actions.action import Action
from bot.rules.play.procedures.counters import Edit

UNSAID = -1  # The control names no seat, so it is for whoever the presser plainly means.
SheetPage = Literal["numbers", "abilities", "cards", "card"]

_COUNTS = (
    *(Edit.STRENGTH_UP, Edit.STRENGTH_DOWN, Edit.CRAFT_UP, Edit.CRAFT_DOWN, Edit.GOLD_UP, Edit.GOLD_DOWN),
    *(Edit.HEAL, Edit.GAIN_LIFE, Edit.LOSE_LIFE, Edit.LIGHT_UP, Edit.SPELLS_UP),
)


class Choose(Action, verb="act"):
    game_id: int
    stamp: str
    seat: int
    anyway: bool
    choice: str  # A button has the choice's id here. A menu has a number, and each of its options has `id@stamp`.

    @property
    def repeats(self) -> bool:
        return not self.anyway and self.choice.rpartition(":")[2] in _COUNTS


class ChooseWithoutCounters(Action, verb="act-uncounted"):
    """Says that the counters are kept on the table, and then takes the choice that the sheet could not pay for."""

    game_id: int
    stamp: str
    seat: int
    choice: str


class OpenPanel(Action, verb="panel"):
    game_id: int
    stamp: str
    panel: PanelName
    subject: str  # Or else a menu's value.


class TakeBack(Action, verb="take-back"):
    game_id: int
    number: int  # Of the press.


class PickPlace(Action, verb="pick-place"):
    """Privately, for a choice that lacks only its place."""

    game_id: int
    board: str  # A corner board, or empty for the main one.
    choice: str


class OpenCardName(Action, verb="name-card"):
    game_id: int
    stamp: str
    seat: int
    drawn: bool


class NameCard(Action, verb="card-named"):
    game_id: int
    stamp: str
    seat: int
    drawn: bool


class PickCard(Action, verb="card-picked"):
    """Answers a question about the names that its message quotes."""

    game_id: int
    stamp: str
    seat: int
    drawn: bool
    anyway: bool
    key: str  # The card that the first name means, or `OWN` to add that name as it was typed.


class ShowSheet(Action, verb="my-sheet"):
    """Their own, or the one chosen in a menu."""

    game_id: int


class TurnSheetPage(Action, verb="sheet-page"):
    game_id: int
    seat: int
    page: SheetPage
    menu: int  # Tells one menu of cards from another.


class ShowTable(Action, verb="table"):
    game_id: int
    to_all: bool


class ShowPiles(Action, verb="piles"):
    """One from a menu, or with none the menus of them."""

    game_id: int
    menu: int


class ShowSpells(Action, verb="spells"):
    game_id: int


class OpenSpell(Action, verb="spell"):
    """One Spell from a menu, or with none the whole hand again."""

    game_id: int
    seat: int


class OpenDice(Action, verb="dice"):
    game_id: int


class ListFoes(Action, verb="dice-foes"):
    game_id: int
    seat: int
    several: bool


class FightNumbers(Action, verb="dice-fight"):
    """The menu's values make up one choice."""

    game_id: int
    stamp: str
    seat: int
    stat: StatName


class ShowThrows(Action, verb="open-rolls"):
    """Shows each open throw privately, with all of its controls."""

    game_id: int


class RerollOwn(Action, verb="reroll"):
    """Rerolls one die outside a game. Nothing is stored, so it carries the die and what each face would make."""

    user: int
    place: int  # It tells two dice apart when they show the same face.
    was: int
    scores: str  # Each is followed by a letter for its verdict, as in "5l,6s,7w".
    against: int  # This is the foe's score in a fight.
