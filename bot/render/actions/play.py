"""These actions are used once the setup is over. `Choose` changes the game, and most others only show things."""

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
    choice: str  # For a button, this is the choice's id. For a menu, it is a number that tells the menus apart.

    @property
    def repeats(self) -> bool:
        return not self.anyway and self.choice.rpartition(":")[2] in _COUNTS


class ChooseWithoutCounters(_SeatAction, verb="act-uncounted"):
    """Lets a player pay more than their character sheet holds, and records that the players use physical counters."""

    choice: str


class OpenPanel(GameAction, verb="panel"):
    stamp: str
    panel: PanelName
    subject: str  # This is what the panel shows, such as a board. A menu sends this as its chosen option instead.


class TakeBack(GameAction, verb="take-back"):
    number: int


class NameCard(_SeatAction, verb="card-named"):
    drawn: bool


class PickCard(_SeatAction, verb="card-picked"):
    """Picks one of the cards that the bot suggested after a player typed an unclear card name."""

    drawn: bool
    anyway: bool
    key: str  # This is the chosen card's key, or `OWN` to add a new card with the name as it was typed.


class ShowSheet(GameAction, verb="my-sheet"):
    """Shows the character sheet that was chosen in a menu. If none was chosen, it shows the user's own sheet."""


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
    """Starts one fight against several creatures, whose Strength or Craft values were chosen in a menu."""

    stat: StatName


class ShowThrows(GameAction, verb="open-rolls"):
    """Privately shows each roll or fight that is not final yet, with its buttons."""


class RerollOwn(Action, verb="reroll"):
    """Rerolls one die outside a game. Nothing is stored, so the action carries everything that the reroll needs."""

    user: int
    place: int  # This is the die's position, which tells two dice apart when they show the same face.
    was: int
    scores: str  # This lists the outcome for each die face. "5l" means that the score is 5 and the player loses.
    against: int  # This is the foe's score in a fight.
