"""Making a roll, a fight or a bribe that has a message of its own."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

import discord

from bot.catalogue.cards import StatName
from bot.chat.handlers.game.players import complete_player, seat_of
from bot.chat.play.steps import own_seats, play, seen
from bot.chat.routing.press import Press, actor_from
from bot.chat.routing.routes import Routes
from bot.render.actions.dice import AttackApart, FightApart, ListFoes, OpenDice, RollApart
from bot.render.play.menus import foes_chosen
from bot.render.play.overview import dice_picker
from bot.rules.game.state import Actor, Game
from bot.rules.play.dice import loose, outcomes, rolls
from bot.rules.play.dice.fights import Fight, Fighter, roll_fight, werewolf_fight
from bot.rules.play.dice.foes import read_foes
from bot.rules.play.dice.throws import Roller, Side, Throw, command_spell_target
from bot.rules.play.dice.throws import dice as roll_dice
from bot.rules.play.keeper import Scorekeeper
from bot.rules.play.turns.movement import place_of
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
    game = await press.game_if_any()
    seat = _own_seat(game, press, guest)
    if special == "Werewolf's Den":
        await _werewolf(press, game, _fighter(game, seat, press.interaction.user, mine))
    elif game and seat is not None and special:
        await _post(press, game.id, seat, lambda keeper: rolls.throw_command_spell(keeper, seat))
    elif game and seat is not None:
        await _post(press, game.id, seat, lambda keeper: rolls.throw_dice(keeper, seat, "dice", dice))
    else:
        side = Side(_anyone(press.interaction.user), roll_dice(dice, press.randomness.die))
        target = command_spell_target(game.options.rules, len(game.seats)) if game else command_spell_target((), 0)
        await _post_loose(press, Throw(press.interaction.id, "command-spell" if special else "dice", (side,), target))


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
    attacker = _fighter(game, seat, press.interaction.user, mine, my_armor)
    nothing_typed = not foes and mine is None and my_armor is None and their_armor is None
    if opponent or against_guest:
        rival = _seat_held(game, actor_from(opponent)) if opponent else None
        rival = _named_seat(game, press, against_guest) if against_guest else rival
        defender = _fighter(game, rival, opponent, sum(foe.value for foe in foes) if foes else None, their_armor)
        psychic = psychic or any(foe.stat == "craft" for foe in foes)
        await _fight(press, game, Fight(attacker, defender, psychic=psychic))
    elif game and seat is not None and nothing_typed:
        await press.reply.tell(dice_picker(*seen(game), seat, several=False))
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
async def open_dice(press: Press, game_id: int) -> None:
    game = await press.game(game_id)
    for seat in own_seats(game, press.actor):
        await press.reply.tell(dice_picker(*seen(game), seat, several=False))


@routes.button(ListFoes)
async def list_foes(press: Press, game_id: int, seat: int, several: bool) -> None:
    await press.reply.answer(dice_picker(*seen(await press.game(game_id)), seat, several=several))


@routes.button(RollApart)
async def roll_chosen(press: Press, game_id: int, seat: int, count: int) -> None:
    await _post(press, game_id, seat, lambda keeper: rolls.throw_dice(keeper, seat, "dice", count))


@routes.button(FightApart)
async def fight_chosen(press: Press, game_id: int, seat: int, stat: StatName) -> None:
    def against_creatures(keeper: Scorekeeper) -> Throw:
        return rolls.throw_fight(keeper, Fight(rolls.fighter(keeper, seat), foes=foes_chosen(stat, press.values)))

    await _post(press, game_id, seat, against_creatures)


@routes.button(AttackApart)
async def attack_chosen(press: Press, game_id: int, seat: int) -> None:
    rival, psychic = map(int, press.values[0].split(":"))

    def duel(keeper: Scorekeeper) -> Throw:
        attacker, defender = rolls.fighter(keeper, seat), rolls.fighter(keeper, rival)
        return rolls.throw_fight(keeper, Fight(attacker, defender, psychic=bool(psychic)))

    await _post(press, game_id, seat, duel)


async def _werewolf(press: Press, game: Game | None, visitor: Fighter) -> None:
    """The whole fight, or the Werewolf alone for someone whose total is not known."""
    seat, rules = visitor.roller.seat, game.options.rules if game else ()
    den = werewolf_fight(visitor, (press.randomness.die(), press.randomness.die()), rules)
    on_sheet = None
    if game and seat is not None:
        _, party = seen(game)
        on_sheet, figure = party.stat(seat, den.stat), party.sheet(seat).figure
        if figure.trial and figure.place == place_of("werewolf-den"):  # He keeps his Strength from turn to turn.
            den = werewolf_fight(visitor, (figure.trial,), rules)
    if visitor.total is not None or on_sheet is not None:
        await _fight(press, game, den)
    else:
        alone = Side(None, (), tuple(foe.value for foe in den.foes))
        await _post_loose(press, Throw(press.interaction.id, den.kind, (alone,), werewolf=True, closed=True))


async def _fight(press: Press, game: Game | None, fight: Fight) -> None:
    """One with anybody from outside the game is no part of it: it reads a sheet, but changes none."""
    seats = [fighter.roller.seat for fighter in (fight.attacker, fight.defender) if fighter]
    if game and seats[0] is not None and None not in seats:
        await _post(press, game.id, seats[0], lambda keeper: rolls.throw_fight(keeper, fight))
        return
    party = seen(game)[1] if game and any(seat is not None for seat in seats) else None
    throw = roll_fight(press.interaction.id, fight, party, press.randomness.die, press.randomness.die)
    if game:
        throw = replace(throw, sides=tuple(_by_its_holder(game, side) for side in throw.sides))
    await _post_loose(press, throw)


async def _post(press: Press, game_id: int, seat: int, make: Callable[[Scorekeeper], Throw]) -> None:
    def step(keeper: Scorekeeper) -> None:
        keeper.require(seat, "roll for them")
        keeper.character(seat)  # Refuses someone who is out.
        outcomes.post(keeper, make(keeper))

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


def _by_its_holder(game: Game, side: Side) -> Side:
    """A throw outside the game knows people, and not seats."""
    if side.seat is None:
        return side
    holder = game.people[game.seats[side.seat].holder]
    return replace(side, roller=Roller(user=holder.id or 0, name=game.name(side.seat)))
