"""Plays a simulated player's turns by reading each turn's message. It never heads for the Portal or the Crown."""

from collections.abc import Iterator
from random import Random

from bot.catalogue.cards import BASE
from bot.catalogue.load import catalogue
from bot.demo.autoplayer import Component, Move, action_of, controls
from bot.render.actions.play import Choose, OpenPanel
from bot.rules.play.choices import kinds
from bot.rules.play.choices.kinds import Choice, read_choice
from bot.rules.play.moves.places import CROWN

# A simulated player considers these kinds of choice in order. Each number is the chance of taking that kind.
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
_STRONGEST_DRAWN = 6  # A simulated player draws no Enemy stronger than this, so that fights can be won.
_DRAW_CHANCE = 0.3  # This is the chance of drawing a card when the turn's message does not ask for one.


def play(text: str, rows: list[Component], luck: Random) -> Move | None:
    """Chooses the player's next press. If a form opens, the caller must enter a card name from `card_drawn`."""
    draws = "**Draw " in text or luck.random() < _DRAW_CHANCE
    offered = [(choice, move) for choice, move in _offered(rows) if _liking(choice)]
    for kind, chance in _HABITS:
        fitting = [(choice, move) for choice, move in offered if isinstance(choice, kind)]
        if fitting and (draws or kind not in (kinds.Draw, kinds.DrawNamed)) and luck.random() < chance:
            _, move = luck.choices(fitting, [_liking(choice) for choice, _ in fitting])[0]
            return move
    back = (control for control in controls(rows, OpenPanel) if control.get("label") == "Back")
    return next((Move(control["custom_id"]) for control in back), None)


def card_drawn(luck: Random) -> str:
    cards = (card for card in catalogue().adventure_cards.values() if card.box == BASE and not card.decks)
    weak = (card for card in cards if (card.strength or card.craft or 0) <= _STRONGEST_DRAWN)
    return luck.choice([card.name for card in weak if card.type != "Quest"])


def _offered(rows: list[Component]) -> Iterator[tuple[Choice, Move]]:
    for control in controls(rows, Choose):
        action = action_of(control)
        assert isinstance(action, Choose)
        if "options" not in control:
            yield read_choice(action.choice), Move(control["custom_id"])
        for option in control.get("options", ()):
            yield read_choice(option["value"]), Move(control["custom_id"], [option["value"]])


def _liking(choice: Choice) -> float:
    """Weighs a choice against others of the same kind. A choice with weight 0 is never taken."""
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
