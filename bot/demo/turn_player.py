"""Plays a seat turn by turn, by reading the card. It leaves the Portal and the Crown to the people at the table."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from bot.catalogue.cards import BASE
from bot.catalogue.load import catalogue
from bot.demo.autoplayer import Component, Move, action_of, controls
from bot.render.actions.play import Choose, OpenPanel
from bot.rules.play.board.places import CROWN
from bot.rules.play.choices import kinds
from bot.rules.play.choices.kinds import Choice, read_choice

# In order, each with its chance. Whatever is owed is certain to be answered, and the turn to be ended.
_HABITS: tuple[tuple[type[Choice], float], ...] = (
    (kinds.RecordDeath, 1),
    (kinds.SpendFate, 0.08),
    (kinds.UseTactic, 0.5),
    (kinds.Proceed, 1),
    (kinds.RollArmour, 1),
    (kinds.TakeSpoils, 1),
    (kinds.Accept, 1),
    (kinds.Settle, 1),
    (kinds.Put, 1),
    (kinds.RollToMove, 1),
    (kinds.Go, 1),
    (kinds.Cross, 0.9),
    (kinds.Attack, 0.6),
    (kinds.FightHere, 0.9),
    (kinds.Take, 0.9),
    (kinds.DrawNamed, 0.7),
    (kinds.Draw, 1),
    (kinds.CashIn, 1),
    (kinds.FinishQuest, 0.2),
    (kinds.Use, 0.8),
    (kinds.Buy, 0.4),
    (kinds.EndTurn, 1),
    (kinds.Skip, 1),
)
_STRONGEST_DRAWN = 6  # So that its Enemies can be beaten.
_DRAWS_UNTOLD = 0.3  # Where the bot does not know what the space says.


@dataclass(frozen=True)
class _Offered:
    choice: Choice
    move: Move


def play(text: str, rows: list[Component], luck: Random) -> Move | None:
    """The next press of whoever a card or a throw is waiting for. One that opens a form is for `card_drawn`."""
    draws = "**Draw " in text or luck.random() < _DRAWS_UNTOLD
    offered = [
        one
        for one in _offered(rows)
        if _liking(one.choice) and (draws or not isinstance(one.choice, kinds.Draw | kinds.DrawNamed))
    ]
    for kind, chance in _HABITS:
        fitting = [one for one in offered if isinstance(one.choice, kind)]
        if fitting and luck.random() < chance:
            return luck.choices(fitting, [_liking(one.choice) for one in fitting])[0].move
    back = (control for control in controls(rows, OpenPanel) if control.get("label") == "Back")
    return next((Move(control["custom_id"]) for control in back), None)


def card_drawn(luck: Random) -> str:
    """The name of one from the base game's Adventure deck."""
    cards = (card for card in catalogue().adventure_cards.values() if card.box == BASE and not card.decks)
    weak = (card for card in cards if (card.strength or card.craft or 0) <= _STRONGEST_DRAWN)
    return luck.choice([card.name for card in weak if card.type != "Quest"])


def _offered(rows: list[Component]) -> Iterator[_Offered]:
    for control in controls(rows, Choose):
        action = action_of(control)
        assert isinstance(action, Choose)
        if "options" not in control:
            yield _Offered(read_choice(action.choice), Move(control["custom_id"]))
        for option in control.get("options", ()):
            yield _Offered(read_choice(option["value"]), Move(control["custom_id"], [option["value"]]))


def _liking(choice: Choice) -> float:
    """Against the others of its kind. 0 for one that is never taken."""
    match choice:
        case kinds.Go(to, via):
            return 0 if to == CROWN.key else {"portal": 0, "end": 0.2, "corner": 3}.get(via, 1)
        case kinds.Settle(to) | kinds.Put(_, to):
            return to != CROWN.key and not to.startswith("inner")
        case kinds.SpendFate(light=light):
            return light
        case kinds.Cross(how):
            return how == "fight"
        case kinds.Draw(amount=amount):
            return amount <= _STRONGEST_DRAWN
    return 1
