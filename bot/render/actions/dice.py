"""Rolls and fights."""

from bot.render.actions.action import Action


class SpendFate(Action, verb="fate"):
    throw_id: int
    side: int
    die: int
    light: bool


class RollArmor(Action, verb="save"):
    throw_id: int
