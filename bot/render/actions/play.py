"""Defines the actions of the buttons, menus and forms that are used during play."""

from typing import Literal

from bot.catalogue.cards import StatName
from bot.layout import PanelName
from bot.render.actions.action import Action, GameAction
from bot.rules.play.sheets.counters import Edit

UNSAID = -1  # A button with this seat number acts for the player who presses it.
SheetPage = Literal["numbers", "abilities", "cards", "card"]

_COUNTS = (
    *(Edit.STRENGTH_UP, Edit.STRENGTH_DOWN, Edit.CRAFT_UP, Edit.CRAFT_DOWN, Edit.GOLD_UP, Edit.GOLD_DOWN),
    *(Edit.HEAL, Edit.GAIN_LIFE, Edit.LOSE_LIFE, Edit.LIGHT_UP, Edit.SPELLS_UP),
)


class _SeatAction(GameAction):
    stamp: str  # This identifies the game's state when the button was shown, so that a late press can be refused.
    seat: int


class Choose(_SeatAction, verb="act"):
    anyway: bool
    choice: str  # For a button, this is the id of the choice. For a menu, it is a number that tells the menus apart.

    @property
    def repeats(self) -> bool:
        return not self.anyway and self.choice.rpartition(":")[2] in _COUNTS


class ChooseWithoutCounters(_SeatAction, verb="act-uncounted"):
    """Spends fate that the bot has no record of. From then on, the players keep their counters on the real table."""

    choice: str


class OpenPanel(GameAction, verb="panel"):
    stamp: str
    panel: PanelName
    subject: str  # This says what the submenu is about, such as which board to show.


class TakeBack(GameAction, verb="take-back"):
    number: int


class NameCard(_SeatAction, verb="card-named"):
    drawn: bool


class PickCard(_SeatAction, verb="card-picked"):
    drawn: bool
    anyway: bool
    key: str  # This is the chosen card's key. The special value `OWN` adds a new card with the typed name.


class ShowSheet(GameAction, verb="my-sheet"):
    """Shows the character sheet that was chosen in a menu. If none was chosen, it shows the user's own sheet."""


class TurnSheetPage(GameAction, verb="sheet-page"):
    seat: int
    page: SheetPage
    menu: int  # This number tells the page's menus apart, because Discord needs a different id for each.


class ShowTable(GameAction, verb="table"):
    to_all: bool


class ShowPiles(GameAction, verb="piles"):
    """Shows the cards that lie on the chosen board space. If no space was chosen, it offers menus of spaces."""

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
    """Starts one fight against several creatures. The player picks each creature's Strength or Craft in a menu."""

    stat: StatName


class ShowThrows(GameAction, verb="open-rolls"):
    """Privately shows each roll or fight that is not final yet, with its buttons."""


class RerollOwn(Action, verb="reroll"):
    """Rerolls one die of a roll made outside any game. The bot does not save such a roll, so the button stores it."""

    user: int
    place: int  # This is the die's index in the roll. It tells two dice apart when they show the same number.
    was: int
    scores: str  # This lists six outcomes, one for each die face. For example, "5l" is a score of 5 and a loss.
    against: int  # This is the foe's score in a fight.
