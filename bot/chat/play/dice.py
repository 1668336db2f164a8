"""Making a roll, a fight or a bribe that has a message of its own."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

import discord

from bot.catalogue.cards import StatName
from bot.chat.handlers.players import complete_player, seat_of
from bot.chat.play.steps import own_seats, play, seen
from bot.chat.routing.press import Press, actor_from
from bot.chat.routing.routes import Routes
from bot.render.actions.dice import AttackApart, FightApart, OpenDice, RollApart
from bot.render.play.menus import foes_chosen
from bot.render.play.overview import dice_picker
from bot.rules.game.state import Actor, Game
from bot.rules.play.dice import loose, rolls
from bot.rules.play.dice.fights import Fight, Fighter, roll_fight, werewolf_fight
from bot.rules.play.dice.foes import read_foes
from bot.rules.play.dice.throws import Kind, Roller, Side, Throw, command_spell_target
from bot.rules.play.dice.throws import dice as roll_dice
from bot.rules.play.keeper import Scorekeeper
from bot.rules.refusal import Refusal

routes = Routes()
_ROLLED = "Rolled. See the channel."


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
    game, die = await press.game_if_any(), press.randomness.die
    seat, rules = _own_seat(game, press, guest), game.options.rules if game else ()
    kind: Kind = "command-spell" if special == "Command Spell" else "dice"
    if special == "Werewolf's Den":
        visitor = _fighter(game, seat, press.interaction.user, mine)
        den = werewolf_fight(visitor, (die(), die()), rules)
        if mine is None and (game is None or seat is None or seen(game)[1].stat(seat, den.stat) is None):
            alone = Side(None, (), tuple(foe.value for foe in den.foes))
            kind = "psychic" if den.stat == "craft" else "battle"
            await _post_loose(press, Throw(press.interaction.id, kind, (alone,), werewolf=True, closed=True))
        else:
            await _fight(press, game, den)
    elif game and seat is not None:
        await _post(press, game.id, seat, lambda keeper: rolls.throw_dice(keeper, seat, kind, dice))
    else:
        side, target = (
            Side(_anyone(press.interaction.user), roll_dice(dice, die)),
            command_spell_target(rules, len(game.seats) if game else 0),
        )
        await _post_loose(press, Throw(press.interaction.id, kind, (side,), target))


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
        theirs: Each creature's number or name, such as 3 4 or Wolf; or your opponent's total
        opponent: The player that you attack
        psychic: Psychic combat, with Craft
        mine: Your total, if not what your sheet comes to
        my_armor: Your Armor Rating, if not your sheet's
        their_armor: Their Armor Rating, if not their sheet's
        guest: The guest beside you, if it is their fight
        against_guest: The guest that you attack
    """
    foes, game = read_foes(theirs) if theirs is not None else (), await press.game_if_any()
    seat = _own_seat(game, press, guest)
    if (
        game
        and seat is not None
        and not (foes or opponent or against_guest)
        and (mine, my_armor, their_armor) == (None,) * 3
    ):
        await press.reply.tell(dice_picker(*seen(game), seat, several=False))
        return
    attacker = _fighter(game, seat, press.interaction.user, mine, my_armor)
    if opponent or against_guest:
        rival = (
            _named_seat(game, press, against_guest)
            if against_guest
            else _seat_held(game, actor_from(opponent or press.interaction.user))
        )
        total = sum(foe.value for foe in foes) if foes else None
        await _fight(press, game, Fight(attacker, _fighter(game, rival, opponent, total, their_armor), psychic=psychic))
    else:
        await _fight(press, game, Fight(attacker, None, foes, their_armor, psychic))


@routes.command("talisman bribe", guest=complete_player, owner=complete_player)
async def bribe(
    press: Press, gold: int, follower: str = "", guest: str | None = None, owner: str | None = None
) -> None:
    """House rule: bribe another character's Follower.

    Args:
        gold: From 1 to 6. It is lost either way
        follower: Which Follower. It must be one that you are allowed to have
        guest: The guest beside you, if it is their bribe
        owner: Whose Follower, if several have one of that name
    """
    game, follower = await press.game_if_any(), follower[:60]
    if game and (seat := _own_seat(game, press, guest)) is not None:
        whose = _named_seat(game, press, owner) if owner else None
        await _post(press, game.id, seat, lambda keeper: rolls.throw_bribe(keeper, seat, gold, follower, whose))
        return
    rolls.check_bribe(gold, follower, game.options.rules if game else None)
    side = Side(_anyone(press.interaction.user), roll_dice(1, press.randomness.die))
    await _post_loose(press, Throw(press.interaction.id, "bribe", (side,), gold, (follower,)))


@routes.button(OpenDice)
async def open_dice(press: Press, game_id: int, several: bool) -> None:
    game = await press.game(game_id)
    for seat in own_seats(game, press.actor)[: 1 if press.reply.on_private_message else None]:
        await press.reply.answer(dice_picker(*seen(game), seat, several=several))


@routes.button(RollApart)
async def roll_chosen(press: Press, game_id: int, seat: int, count: int) -> None:
    await _post(press, game_id, seat, lambda keeper: rolls.throw_dice(keeper, seat, "dice", count))


@routes.button(FightApart)
async def fight_chosen(press: Press, game_id: int, seat: int, stat: StatName) -> None:
    foes = foes_chosen(stat, press.values)
    await _post(
        press, game_id, seat, lambda keeper: rolls.throw_fight(keeper, Fight(rolls.fighter(keeper, seat), foes=foes))
    )


@routes.button(AttackApart)
async def attack_chosen(press: Press, game_id: int, seat: int) -> None:
    rival, psychic = map(int, press.values[0].split(":"))

    def duel(keeper: Scorekeeper) -> Throw:
        return rolls.throw_fight(
            keeper, Fight(rolls.fighter(keeper, seat), rolls.fighter(keeper, rival), psychic=bool(psychic))
        )

    await _post(press, game_id, seat, duel)


async def _fight(press: Press, game: Game | None, fight: Fight) -> None:
    seat, rival = fight.attacker.roller.seat, fight.defender.roller.seat if fight.defender else None
    if fight.defender and (seat is None) != (rival is None):
        # One of the two is not in the game, so it is no part of it.
        assert game is not None
        fight = replace(
            fight, attacker=_outside(game, fight.attacker, fight), defender=_outside(game, fight.defender, fight)
        )
    elif game and seat is not None:
        await _post(press, game.id, seat, lambda keeper: rolls.throw_fight(keeper, fight))
        return
    await _post_loose(press, roll_fight(press.interaction.id, fight, None, press.randomness.die, press.randomness.die))


async def _post(press: Press, game_id: int, seat: int, make: Callable[[Scorekeeper], Throw]) -> None:
    def step(keeper: Scorekeeper) -> None:
        keeper.require(seat, "roll for them")
        keeper.character(seat)  # Refuses someone who is out.
        rolls.post(keeper, make(keeper))

    # A command's own response is the roll, unless it has had to wait.
    await play(press, game_id, step, _ROLLED if press.reply.on_private_message else None)
    await press.reply.tell_if_waiting(_ROLLED)


async def _post_loose(press: Press, throw: Throw) -> None:
    await press.change_dice(lambda throws: loose.post(throws, throw))
    await press.reply.tell_if_waiting(_ROLLED)


def _own_seat(game: Game | None, press: Press, guest: str | None) -> int | None:
    """None for someone with no character here, who may roll all the same."""
    if guest is None:
        return _seat_held(game, press.actor)
    seat = _named_seat(game, press, guest)
    if game and seat not in game.seats_held_by(press.actor.id):
        raise Refusal("You can roll only for yourself or your guest, while they are in the game.")
    return seat


def _seat_held(game: Game | None, actor: Actor) -> int | None:
    living = game.table.characters if game and game.table and game.stage == "playing" else {}
    return next((seat for seat in (game.seats_held_by(actor.id) if game else ()) if seat in living), None)


def _named_seat(game: Game | None, press: Press, player: str) -> int:
    if game is None:
        raise Refusal("There is no game in this channel.")
    seat = seat_of(game, press.actor, player)
    seen(game)[1].character(seat)  # Refuses someone who is out.
    return seat


def _anyone(user: discord.User | discord.Member) -> Roller:
    return Roller(user=user.id, name=actor_from(user).name)


def _fighter(
    game: Game | None,
    seat: int | None,
    user: discord.User | discord.Member | None,
    total: int | None,
    armor: int | None = None,
) -> Fighter:
    if game and seat is not None:
        return Fighter(Roller(seat), game.name(seat), total, armor)
    assert user is not None
    return Fighter(_anyone(user), actor_from(user).name, total, armor)


def _outside(game: Game, fighter: Fighter, fight: Fight) -> Fighter:
    if (seat := fighter.roller.seat) is None:
        return fighter
    roller = Roller(user=game.people[game.seats[seat].holder].id or 0, name=fighter.name)
    return replace(
        fighter, roller=roller, total=seen(game)[1].stat(seat, fight.stat) if fighter.total is None else fighter.total
    )
