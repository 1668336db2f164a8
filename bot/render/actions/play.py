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
    """Makes a choice that costs more than the sheet shows, and records that the players use physical counters."""

    choice: str


class OpenPanel(GameAction, verb="panel"):
    stamp: str
    panel: PanelName
    subject: str  # This says what the panel is about, such as a board. In a menu, the chosen option says so instead.


class TakeBack(GameAction, verb="take-back"):
    number: int


class NameCard(_SeatAction, verb="card-named"):
    drawn: bool


class PickCard(_SeatAction, verb="card-picked"):
    """Answers the bot's question about which card a typed name means."""

    drawn: bool
    anyway: bool
    key: str  # This is the chosen card's key, or `OWN` to add a new card with the name as it was typed.


class ShowSheet(GameAction, verb="my-sheet"):
    """Shows the character sheet that was chosen in a menu, or else that of the player who pressed."""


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
    scores: str  # This has a score and result for each face of the die. "5l,6s,7w" means lose, stand-off, win.
    against: int  # This is the foe's score in a fight.
