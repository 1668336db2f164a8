"""These actions belong to play. `Choose` carries a choice that changes the game, and most others only show things."""

from typing import Literal

from bot.catalogue.cards import StatName
from bot.layout import PanelName
from bot.render.actions.action import Action, GameAction
from bot.rules.play.sheets.counters import Edit

UNSAID = -1  # The control names no seat, so the rules work out the seat from who presses.
SheetPage = Literal["numbers", "abilities", "cards", "card"]

_COUNTS = (
    *(Edit.STRENGTH_UP, Edit.STRENGTH_DOWN, Edit.CRAFT_UP, Edit.CRAFT_DOWN, Edit.GOLD_UP, Edit.GOLD_DOWN),
    *(Edit.HEAL, Edit.GAIN_LIFE, Edit.LOSE_LIFE, Edit.LIGHT_UP, Edit.SPELLS_UP),
)


class _SeatAction(GameAction):
    stamp: str  # This identifies the state in which the control was shown, so that a late press can be refused.
    seat: int


class Choose(_SeatAction, verb="act"):
    anyway: bool
    choice: str  # A button puts the choice's id here. A menu puts its number here, and `id@stamp` in each option.

    @property
    def repeats(self) -> bool:
        return not self.anyway and self.choice.rpartition(":")[2] in _COUNTS


class ChooseWithoutCounters(_SeatAction, verb="act-uncounted"):
    """Says that the counters are kept on the table, and then takes the choice that the sheet could not pay for."""

    choice: str


class OpenPanel(GameAction, verb="panel"):
    stamp: str
    panel: PanelName
    subject: str  # A menu leaves this empty, because the chosen option gives the subject.


class TakeBack(GameAction, verb="take-back"):
    number: int  # This is the number of the press to take back.


class PickPlace(GameAction, verb="pick-place"):
    """Asks privately for the place that a choice still needs."""

    board: str  # This is a corner board's id, or empty for the main board.
    choice: str


class NameCard(_SeatAction, verb="card-named"):
    drawn: bool


class PickCard(_SeatAction, verb="card-picked"):
    """Says which card was meant, when the bot has asked about a name that someone typed."""

    drawn: bool
    anyway: bool
    key: str  # This is the card that the first typed name means, or `OWN` to add that name as it was typed.


class ShowSheet(GameAction, verb="my-sheet"):
    """Shows the presser's own character sheet, or the one that they chose in a menu."""


class TurnSheetPage(GameAction, verb="sheet-page"):
    seat: int
    page: SheetPage
    menu: int  # This number tells the page's menus apart, because Discord needs a different id for each.


class ShowTable(GameAction, verb="table"):
    to_all: bool


class ShowPiles(GameAction, verb="piles"):
    """Shows the pile of cards that was chosen in a menu. If none was chosen, it shows the menus."""

    menu: int


class ShowSpells(GameAction, verb="spells"):
    pass


class OpenSpell(GameAction, verb="spell"):
    """Shows the Spell that was chosen in a menu. If none was chosen, it shows the whole hand."""

    seat: int


class OpenDice(GameAction, verb="dice"):
    pass


class ListFoes(GameAction, verb="dice-foes"):
    seat: int
    several: bool


class FightNumbers(_SeatAction, verb="dice-fight"):
    """Starts one fight against all the numbers that were chosen in a menu."""

    stat: StatName


class ShowThrows(GameAction, verb="open-rolls"):
    """Shows each open throw privately, with all of its controls."""


class RerollOwn(Action, verb="reroll"):
    """Rerolls one die outside a game. Nothing is stored, so the action carries everything that the reroll needs."""

    user: int
    place: int  # This is the die's position, which tells two dice apart when they show the same face.
    was: int
    scores: str  # This lists the score that each face would give, with a letter for the result, as in "5l,6s,7w".
    against: int  # This is the foe's score in a fight.
