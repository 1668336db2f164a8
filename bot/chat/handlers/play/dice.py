"""Handles the commands that roll, fight and bribe."""

from typing import Literal

import discord

from bot.catalogue.cards import StatName
from bot.chat.handlers.game.players import awaited_seat, complete_player, seat_of
from bot.chat.handlers.play.choosing import take
from bot.chat.handlers.play.shared import known_cards, own_seats, seen
from bot.chat.routing.press import Press, actor_from
from bot.chat.routing.routes import Routes
from bot.render.actions.play import FightNumbers, ListFoes, OpenDice, RerollOwn, ShowThrows
from bot.render.play.dice_picker import dice_picker
from bot.render.play.menus import Controls, foes_chosen
from bot.render.play.plain_roll import after_reroll, plain_roll
from bot.render.play.questions import which_follower
from bot.render.play.throw_controls import private_throw
from bot.rules.game.playing import Request, require_current
from bot.rules.game.state import Actor, Game
from bot.rules.names import one_line
from bot.rules.play.cards.card import LONGEST_NAME, Card
from bot.rules.play.cards.names import as_typed
from bot.rules.play.choices import kinds
from bot.rules.play.choices.dice import allowed
from bot.rules.play.choices.preview import warned_fight
from bot.rules.play.dice import outside_a_game
from bot.rules.play.dice.throw import Bribe, CommandSpell, Fight, Plain, Roller, Side, Throw, command_spell_target
from bot.rules.play.dice.throw import dice as roll_dice
from bot.rules.play.fights import encounters
from bot.rules.play.fights.fighters import Fighter, line_up, stat_for
from bot.rules.play.fights.foes import read_foes
from bot.rules.refusal import Refusal

routes = Routes()
_MOST_SHOWN = 8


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
        dice: How many dice to roll, up to 10
        special: Roll for the Command Spell or the Werewolf's Den
        mine: Your total against the Werewolf. Leave it out to use your sheet
        guest: Your guest's name, if you are rolling for them
    """
    if special and dice != 1:
        raise Refusal(f"The {special} has its own dice, so leave out the “dice” option.")
    if mine is not None and special != "Werewolf's Den":
        raise Refusal("Give your own total here only for the Werewolf's Den. For other fights, use /talisman fight.")
    game = await press.game_if_any()
    seat = _own_seat(game, press, guest)
    anyone, rules = _roller(game, None, press.interaction.user), game.options.rules if game else ()
    if special == "Werewolf's Den":
        if game and seat is not None and (mine is not None or seen(game)[1].stat(seat, "strength") is not None):
            await take(press, game.id, Request(kinds.FaceWerewolf(mine), seat))
        else:
            await press.reply.show(plain_roll(outside_a_game.werewolf(anyone, mine, rules, press.randomness.die)))
    elif game and seat is not None:
        await take(press, game.id, Request(kinds.CastCommandSpell() if special else kinds.RollDice(dice), seat))
    else:
        purpose = CommandSpell(command_spell_target(rules, len(game.seats) if game else 0)) if special else Plain()
        await press.reply.show(plain_roll(Throw(0, purpose, (Side(anyone, roll_dice(dice, press.randomness.die)),))))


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
        theirs: Each creature's Strength, Craft or name, such as 3 4 or Wolf. For a player, their total
        opponent: The player that you attack
        psychic: Fight with Craft instead of Strength
        mine: Your total. Leave it out to use your sheet
        my_armor: Your Armor Rating. Leave it out to use your sheet
        their_armor: Their Armor Rating. Leave it out to use their sheet
        guest: Your guest's name, if you are fighting for them
        against_guest: The guest that you attack
    """
    game = await press.game_if_any()
    foes = read_foes(theirs, await known_cards(press, game), psychic=psychic) if theirs is not None else ()
    seat = _own_seat(game, press, guest)
    rival = _seat_held(game, actor_from(opponent)) if opponent else None
    rival = _named_seat(game, press, against_guest) if against_guest else rival
    duel, stat = bool(opponent or against_guest), stat_for({foe.stat for foe in foes}, psychic=psychic)
    their_total = sum(foe.value for foe in foes) if foes else None
    if game and seat is not None and rival is not None and rival != seat:
        attack = kinds.Attack(rival, stat == "craft", mine, my_armor, their_total, their_armor)
        await take(press, game.id, Request(attack, seat))
    elif game and seat is not None and not duel:
        if foes or (mine, my_armor, their_armor) != (None, None, None):
            await _fight_foes(press, game, seat, kinds.FightFoes(foes, psychic, mine, my_armor, their_armor))
        else:
            await press.reply.tell(dice_picker(*seen(game), seat, several=False))
    else:
        state = seen(game)[1] if game and (seat, rival) != (None, None) else None
        attacker = Fighter(_roller(game, seat, press.interaction.user), mine, my_armor)
        defender = Fighter(_roller(game, rival, opponent), their_total, their_armor) if duel else None
        throw = line_up(Fight(stat, () if duel else foes), attacker, defender, state, their_armor)
        await press.reply.show(plain_roll(outside_a_game.rolled(throw, press.randomness.die)))


@routes.command("talisman bribe", guest=complete_player, owner=complete_player)
async def bribe(
    press: Press, gold: int, follower: str = "", guest: str | None = None, owner: str | None = None
) -> None:
    """House rule: bribe another character's Follower.

    Args:
        gold: How much you offer, from 1 to 6. It is spent even if the bribe fails
        follower: The Follower's name. It must be one that you are allowed to have
        guest: Your guest's name, if you are bribing for them
        owner: The Follower's owner, if several players have a Follower with that name
    """
    game, follower = await press.game_if_any(), one_line(follower)[:LONGEST_NAME]
    named = (await known_cards(press, game)).named(follower)
    card = Card.of(named or as_typed(follower)) if follower else None
    if why := encounters.bribe_refusal(gold, card, game.options.rules if game else None):
        raise Refusal(why)
    if game and (seat := _own_seat(game, press, guest)) is not None:
        state, whose = seen(game)[1], _named_seat(game, press, owner) if owner else None
        meant = encounters.follower_meant(state, seat, follower, whose)
        choices = (one.choice for one in allowed(state, seat))
        offers = [choice for choice in choices if isinstance(choice, kinds.OfferBribe) and choice.gold == gold]
        if offers and follower and not meant and not (named and named.type == "Follower"):
            await press.reply.tell(which_follower(Controls(game.id, state, seat), offers, follower))
        else:
            offer = kinds.OfferBribe(gold, meant[1].number) if meant else kinds.OfferBribe(gold, None, follower)
            await take(press, game.id, Request(offer, seat))
    else:
        side = Side(_roller(game, None, press.interaction.user), roll_dice(1, press.randomness.die))
        await press.reply.show(plain_roll(Throw(0, Bribe(gold, follower), (side,))))


@routes.button(OpenDice)
async def open_dice(press: Press, game_id: int) -> None:
    game = await press.game(game_id)
    for seat in own_seats(game, press.actor):
        await press.reply.tell(dice_picker(*seen(game), seat, several=False))


@routes.button(ListFoes)
async def list_foes(press: Press, game_id: int, seat: int, several: bool) -> None:
    await press.reply.answer(dice_picker(*seen(await press.game(game_id)), seat, several=several))


@routes.button(FightNumbers)
async def fight_chosen(press: Press, game_id: int, stamp: str, seat: int, stat: StatName) -> None:
    await _fight_foes(press, await press.game(game_id), seat, kinds.FightFoes(foes_chosen(stat, press.values)), stamp)


@routes.button(ShowThrows)
async def show_throws(press: Press, game_id: int) -> None:
    view, state = seen(await press.game(game_id))
    if not (throws := state.throws):
        raise Refusal("There is no recent dice roll that can still be changed.")
    for throw in reversed(throws[:_MOST_SHOWN]):
        await press.reply.tell(private_throw(view, state, throw))


@routes.button(RerollOwn)
async def reroll_own(press: Press, user: int, place: int, was: int, scores: str, against: int) -> None:
    button, message = RerollOwn(user, place, was, scores, against), press.interaction.message
    if press.actor.id != user:
        raise Refusal("This roll is not part of a game, so only the person who rolled can reroll it.")
    if not (message and message.components):  # A reroll removes the message's buttons.
        raise Refusal("That roll has been rerolled once already.")
    title, before = message.embeds[0].title or "", message.embeds[0].description or ""
    await press.reply.rewrite(after_reroll(title, before, press.actor.name, button, press.randomness.die()))


async def _fight_foes(press: Press, game: Game, seat: int, fight: kinds.FightFoes, stamp: str = "") -> None:
    request = Request(fight, seat, stamp)
    require_current(game, press.actor, press.randomness, request)
    warned = warned_fight(seen(game)[1], seat, fight)
    await take(press, game.id, Request(warned, seat) if warned else request)


def _own_seat(game: Game | None, press: Press, guest: str | None) -> int | None:
    """Returns None for someone who has no character in this game, because their roll is not part of the game."""
    if guest is None:
        awaited = awaited_seat(game, press.actor) if game else None
        return _seat_held(game, press.actor) if awaited is None else awaited
    seat = _named_seat(game, press, guest)
    if game and seat not in game.seats_held_by(press.actor.id):
        raise Refusal("You can roll only for yourself, or for a guest of yours who is still in the game.")
    return seat


def _seat_held(game: Game | None, actor: Actor) -> int | None:
    living = game.table.characters if game and game.table and game.stage == "playing" else {}
    return next((seat for seat in (game.seats_held_by(actor.id) if game else ()) if seat in living), None)


def _named_seat(game: Game | None, press: Press, player: str) -> int:
    if game is None:
        raise Refusal("There is no game in this channel.")
    seat = seat_of(game, press.actor, player)
    seen(game)[1].character(seat)  # This call raises `Refusal` if the player is out of the game.
    return seat


def _roller(game: Game | None, seat: int | None, user: discord.User | discord.Member | None) -> Roller:
    if game and seat is not None:
        return Roller(seat, game.people[game.seats[seat].holder].id or 0, game.name(seat))
    assert user is not None
    return Roller(user=user.id, name=actor_from(user).name)
