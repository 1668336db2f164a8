"""Open dice: rolls, fights and bribes."""

from collections.abc import Callable
from typing import Literal

import discord

from bot.chat.handlers.players import complete_player, seat_of
from bot.chat.play.channel import aids, in_order
from bot.chat.routing.press import Press, actor_from
from bot.chat.routing.routes import Routes
from bot.render.actions.dice import RollArmor, SpendFate
from bot.render.play.dice import show_throw
from bot.rules.play.dice import fights, throws
from bot.rules.play.dice.fights import Fighter
from bot.rules.play.dice.throws import Roller, Side, Throw
from bot.rules.play.numbers import numbers_in
from bot.rules.play.tabletop import Tabletop
from bot.rules.refusal import Refusal

routes = Routes()


_MOST_CREATURES = 10


@routes.command("talisman roll", guest=complete_player)
async def roll(
    press: Press,
    dice: int = 1,
    special: Literal["Command Spell", "Werewolf's Den"] | None = None,
    mine: int | None = None,
    guest: str | None = None,
) -> None:
    """Roll dice for everyone to see.

    Args:
        dice: How many, up to 10
        special: A roll with rules of its own
        mine: For the Werewolf: your total, if not your sheet's
        guest: The guest beside you, if it is their roll
    """

    if special and dice != 1:
        raise Refusal(f"The {special} has its own dice, so leave dice out.")
    if mine is not None and special != "Werewolf's Den":
        raise Refusal("Your total counts only at the Werewolf's Den. For any other fight, use /talisman fight.")

    def throw(top: Tabletop, roller: Roller) -> Tabletop:
        throw_id = press.interaction.id
        if special == "Werewolf's Den":
            return top.after(fights.werewolf(top, throw_id, _fighter(roller, mine), press.randomness.die))
        side = Side(roller, throws.dice(dice, press.randomness.die))
        if special == "Command Spell":
            target = throws.command_spell_target(top.rules, len(top.game.seats) if top.game else 0)
            return top.after(Throw(throw_id, "command-spell", (side,), target))
        return top.after(Throw(throw_id, "dice", (side,)))

    await _throw(press, guest, throw)


@routes.command("talisman fight", guest=complete_player, against_guest=complete_player)
async def fight(
    press: Press,
    theirs: str | None = None,
    opponent: discord.Member | None = None,
    psychic: bool = False,
    mine: int | None = None,
    my_armor: int | None = None,
    their_armor: int | None = None,
    guest: str | None = None,
    against_guest: str | None = None,
) -> None:
    """Fight creatures or another player.

    Args:
        theirs: Each creature's Strength or Craft, such as 3 4; or your opponent's total
        opponent: The player that you attack
        psychic: Psychic combat, with Craft
        mine: Your total, if cards change your sheet's
        my_armor: Your Armor Rating, if not your sheet's
        their_armor: Their Armor Rating, if not their sheet's
        guest: The guest beside you, if it is their fight
        against_guest: The guest that you attack
    """
    totals = numbers_in(theirs, "their side", most=_MOST_CREATURES, low=0) if theirs is not None else []

    def throw(top: Tabletop, roller: Roller) -> Tabletop:
        rival = top.roller(actor_from(opponent)) if opponent else None
        if against_guest:
            rival = top.roller_at(_seat(top, press, against_guest))
        attacker, defender = _fighter(roller, mine, my_armor), Fighter(rival, totals, their_armor)
        return top.after(
            fights.fight(top, press.interaction.id, attacker, defender, psychic=psychic, roll=press.randomness.die)
        )

    await _throw(press, guest, throw)


@routes.command("talisman bribe", guest=complete_player)
async def bribe(press: Press, gold: int, follower: str = "", guest: str | None = None) -> None:
    """House rule: bribe another character's Follower.

    Args:
        gold: From 1 to 6. It is lost either way
        follower: Which Follower. It must be one that you are allowed to have
        guest: The guest beside you, if it is their bribe
    """
    await _throw(
        press,
        guest,
        lambda top, roller: top.bribe(press.interaction.id, roller, gold, follower[:100], press.randomness.die),
    )


@routes.button(SpendFate)
async def spend_fate(press: Press, throw_id: int, side: int, die: int, light: bool) -> None:
    actor = actor_from(press.interaction.user)
    await _amend(
        press, throw_id, lambda top: top.spend_fate(throw_id, side, die, actor, light=light, roll=press.randomness.die)
    )


@routes.button(RollArmor)
async def roll_armor(press: Press, throw_id: int) -> None:
    await _amend(
        press,
        throw_id,
        lambda top: top.after(throws.roll_save(top.open_throw(throw_id), press.actor.id, press.randomness.die)),
    )


def _fighter(roller: Roller, total: int | None, armor: int | None = None) -> Fighter:
    return Fighter(roller, () if total is None else (total,), armor)


def _seat(top: Tabletop, press: Press, player: str) -> int:
    return seat_of(top.playing().game, press.actor, player)


async def _throw(press: Press, guest: str | None, make: Callable[[Tabletop, Roller], Tabletop]) -> None:
    actor = actor_from(press.interaction.user)
    top = await aids(press).change(
        lambda top: make(top, top.roller(actor, _seat(top, press, guest) if guest else None))
    )
    await press.reply.show(show_throw(top.open_throw(press.interaction.id)))


async def _amend(press: Press, throw_id: int, step: Callable[[Tabletop], Tabletop]) -> None:
    async with in_order(press):
        top = await aids(press).change(step)
        await press.reply.rewrite(show_throw(top.open_throw(throw_id)))
