"""Secret Spells. All but the first two are on private messages only. `held` is the size of the hand that was shown."""

from typing import Literal

from bot.render.actions.action import Action

SpellUse = Literal["draw", "cast", "discard", "give", "show", "take"]


class DealSpells(Action, verb="deal-spells"):
    game_id: int
    on: bool


class ShowSpells(Action, verb="spells"):
    game_id: int


class OpenSpell(Action, verb="spell"):
    """One Spell from a menu, or with none the whole hand again."""

    game_id: int
    seat: int


class UseSpell(Action, verb="use-spell"):
    game_id: int
    seat: int
    held: int
    use: SpellUse
    spell: str
    anyway: bool
