"""Open dice: rolls, fights and bribes."""

from collections.abc import Callable
from dataclasses import replace
from random import SystemRandom
from typing import Literal

import discord

from bot.chat.aids.channel import aids, in_order
from bot.chat.handlers.players import complete_player, seat_of
from bot.chat.press import Press, actor_from
from bot.chat.routes import Routes
from bot.render.aids.dice import show_throw
from bot.rules.aids import throws
from bot.rules.aids.numbers import numbers_in
from bot.rules.aids.sheet import Stat
from bot.rules.aids.tabletop import Tabletop
from bot.rules.aids.throws import Roller, Side, Throw
from bot.rules.refusal import Refusal

routes = Routes()

randomness = SystemRandom()

_MOST_CREATURES = 10


def _die() -> int:
    return randomness.randint(1, 6)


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

    def throw(top: Tabletop, roller: Roller) -> Tabletop:
        throw_id = press.interaction.id
        if special == "Werewolf's Den":
            return replace(top, throw=top.werewolf(throw_id, roller, mine, _die))
        if special == "Command Spell":
            target = throws.command_spell_target(top.rules, len(top.game.seats) if top.game else 0)
            return replace(top, throw=Throw(throw_id, "command-spell", (Side(roller, throws.dice(1, _die)),), target))
        return replace(top, throw=Throw(throw_id, "dice", (Side(roller, throws.dice(dice, _die)),)))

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
    stat: Stat = "craft" if psychic else "strength"
    totals = numbers_in(theirs, "their side", most=_MOST_CREATURES, low=0) if theirs is not None else []

    def throw(top: Tabletop, roller: Roller) -> Tabletop:
        rival = (
            _guest(top, press, against_guest)
            if against_guest
            else top.roller(actor_from(opponent))
            if opponent
            else None
        )
        if rival == roller or not (rival or totals):
            raise Refusal("Say who you are fighting: a creature's number in theirs, or another player in opponent.")
        attacker = top.fighter(roller, stat, mine, my_armor, _die)
        if rival:
            defender = top.fighter(rival, stat, sum(totals) if totals else None, their_armor, _die)
        else:
            defender = Side(None, throws.dice(1, _die), tuple(totals), top.rating(their_armor))
        return replace(top, throw=Throw(press.interaction.id, "psychic" if psychic else "battle", (attacker, defender)))

    await _throw(press, guest, throw)


@routes.command("talisman bribe", guest=complete_player)
async def bribe(press: Press, gold: int, follower: str = "", guest: str | None = None) -> None:
    """House rule: bribe another character's Follower.

    Args:
        gold: From 1 to 6. It is lost either way
        follower: Which Follower. It must be one that you are allowed to have
        guest: The guest beside you, if it is their bribe
    """
    await _throw(press, guest, lambda top, roller: top.bribe(press.interaction.id, roller, gold, follower[:100], _die))


@routes.button("fate")
async def spend_fate(press: Press, owner: int, throw_id: int, side: int, die: int, light: bool) -> None:
    actor = actor_from(press.interaction.user)
    await _amend(press, owner, lambda top: top.spend_fate(throw_id, side, die, actor, light=light, roll=_die))


@routes.button("save")
async def roll_armor(press: Press, owner: int, throw_id: int) -> None:
    await _amend(
        press, owner, lambda top: replace(top, throw=throws.roll_save(top.standing(throw_id), press.actor.id, _die))
    )


def _guest(top: Tabletop, press: Press, name: str) -> Roller:
    game, party = top.playing()
    seat = seat_of(game, press.actor, name)
    party.character(seat)  # Refuses someone who is out.
    return Roller(game.people[game.seats[seat].holder].id or 0, game.name(seat), seat)


async def _throw(press: Press, guest: str | None, make: Callable[[Tabletop, Roller], Tabletop]) -> None:
    actor = actor_from(press.interaction.user)

    def step(top: Tabletop) -> Tabletop:
        return make(top, top.roller(actor, _guest(top, press, guest).seat if guest else None))

    top = await aids(press).change(step, actor.id)
    await press.reply.show(show_throw(top.standing(press.interaction.id), actor.id))


async def _amend(press: Press, owner: int, step: Callable[[Tabletop], Tabletop]) -> None:
    async with in_order(press):
        top = await aids(press).change(step, owner)
        assert top.throw is not None
        await press.reply.rewrite(show_throw(top.throw, owner))
