"""Rolls and fights. A throw is found by its id, on the turn card or in the channel's own messages."""

from typing import Literal

from bot.catalogue.cards import StatName
from bot.render.actions.action import Action
from bot.rules.play.dice.outcomes import Spoils

IfNoFate = Literal["ask", "anyway", "on-table"]


class SpendFate(Action, verb="fate"):
    throw_id: int
    side: int
    die: int
    light: bool


class SpendFateOf(Action, verb="fate-of"):
    """From a private question: whose fate it is, or what to do when their sheet has none."""

    throw_id: int
    side: int
    die: int
    light: bool
    seat: int
    if_none: IfNoFate


class ChooseFate(Action, verb="fate-menu"):
    throw_id: int


class KeepRoll(Action, verb="keep-roll"):
    throw_id: int


class RollArmor(Action, verb="save"):
    throw_id: int


class Correct(Action, verb="correct"):
    throw_id: int
    shown: int  # The throw's fingerprint, so that a repeated choice counts once.


class Accept(Action, verb="accept"):
    throw_id: int


class TakeSpoils(Action, verb="spoils"):
    throw_id: int
    spoils: Spoils


class OfferObjects(Action, verb="spoils-objects"):
    throw_id: int


class TakeObject(Action, verb="spoils-object"):
    throw_id: int


class OpenDice(Action, verb="dice"):
    """For a roll or a fight that has a message of its own, as are the rest."""

    game_id: int


class ListFoes(Action, verb="dice-foes"):
    game_id: int
    seat: int
    several: bool


class RollApart(Action, verb="dice-roll"):
    game_id: int
    seat: int
    count: int


class FightApart(Action, verb="dice-fight"):
    game_id: int
    seat: int
    stat: StatName


class AttackApart(Action, verb="dice-attack"):
    game_id: int
    seat: int
