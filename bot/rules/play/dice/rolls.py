"""Throws in a game: making one, where it is kept, and closing it.

The turn's throw is shown on the turn card. Any other has a message of its own.
"""

from collections.abc import Callable, Collection
from dataclasses import replace

from bot.rules.names import fold
from bot.rules.play.dice import rerolls
from bot.rules.play.dice.fights import Fight, Fighter, roll_fight
from bot.rules.play.dice.rerolls import Correction
from bot.rules.play.dice.throws import (
    Kind,
    Roller,
    Side,
    Throw,
    command_spell_target,
    dice,
    find_open,
)
from bot.rules.play.events import Thrown
from bot.rules.play.keeper import Scorekeeper
from bot.rules.play.party import Party
from bot.rules.play.sheets import belongings
from bot.rules.play.sheets.things import cards_held, identify
from bot.rules.refusal import Refusal, within

_THROWS_KEPT = 30
_NO_ANIMALS = "An Animal Follower cannot be bribed. No gold is spent."


def throw_dice(keeper: Scorekeeper, seat: int, kind: Kind, count: int, purpose: str = "") -> Throw:
    target = command_spell_target(keeper.rules, len(keeper.names)) if kind == "command-spell" else 0
    side = Side(Roller(seat), dice(count, keeper.die_for(seat, purpose or kind)))
    return Throw(keeper.throw_id, kind, (side,), target)


def fighter(keeper: Scorekeeper, seat: int, total: int | None = None, armor: int | None = None) -> Fighter:
    return Fighter(Roller(seat), keeper.names[seat], total, armor)


def throw_fight(keeper: Scorekeeper, fight: Fight) -> Throw:
    seat, rival = fight.attacker.roller.seat, fight.defender.roller.seat if fight.defender else None
    assert seat is not None
    defence = keeper.die_for(seat, "foe", own=False) if rival is None else keeper.die_for(rival, "defence")
    throw = roll_fight(keeper.throw_id, fight, keeper, keeper.die_for(seat, "attack"), defence)
    sheet = keeper.sheet(seat)
    fate_is_counted = sheet.values.fate is not None and not keeper.scoreboard.counters_on_table
    return replace(throw, attacker_decided=fate_is_counted and not sheet.fate)  # With none, there is nothing to decide.


def throw_command_spell(keeper: Scorekeeper, seat: int) -> Throw:
    if why := command_spell_barred(keeper, seat):
        raise Refusal(f"{why} If a card says otherwise, roll a plain die.")
    return throw_dice(keeper, seat, "command-spell", 1)


def command_spell_barred(party: Party, seat: int) -> str | None:
    sheet = party.sheet(seat)
    if sheet.toad_turns:
        return "A Toad cannot cast the Command Spell."
    return "The Amulet's holder cannot cast the Command Spell." if "amulet" in cards_held(sheet.things) else None


def check_bribe(gold: int, follower: str, rules: Collection[str] | None) -> None:
    """`rules` is None where there is no game."""
    if rules is not None and "bribery" not in rules:
        raise Refusal("Bribing Followers is not in force in this game. It is a house rule, chosen before Begin.")
    within(gold, 1, 6, "The gold in a bribe")
    if identify(follower).hammock.animal:
        raise Refusal(_NO_ANIMALS)


def throw_bribe(keeper: Scorekeeper, seat: int, gold: int, follower: str, owner: int | None = None) -> Throw:
    """A Follower that is on nobody's sheet can be bribed all the same, but not moved."""
    check_bribe(gold, follower, keeper.rules)
    owner, follower = _follower_meant(keeper, seat, follower, owner) or (None, follower)
    throw = replace(throw_dice(keeper, seat, "bribe", 1), target=gold, subject=(follower,), owner=owner)
    if keeper.scoreboard.counters_on_table:
        return throw
    held = keeper.sheet(seat).gold
    keeper.update_sheet(seat, gold=max(0, held - gold))
    return replace(throw, unpaid=held < gold, gold_left=keeper.sheet(seat).gold)


def bribable(party: Party, seat: int) -> list[tuple[int, str]]:
    """Each Follower with its owner's seat."""
    return [(other, name) for other, name in _others_followers(party, seat) if not identify(name).hammock.animal]


def post(keeper: Scorekeeper, throw: Throw) -> None:
    """Gives a throw a message of its own."""
    keeper.update(throws=(*keeper.scoreboard.throws, throw)[-_THROWS_KEPT:])


def put_on_card(keeper: Scorekeeper, throw: Throw) -> None:
    keeper.update_turn(throw=throw)


def is_on_card(keeper: Scorekeeper, throw_id: int) -> bool:
    return bool(keeper.turn and keeper.turn.throw and keeper.turn.throw.id == throw_id)


def open_throw(keeper: Scorekeeper, throw_id: int) -> Throw:
    return find_open(keeper.throws, throw_id)


def amend(keeper: Scorekeeper, throw: Throw) -> None:
    if is_on_card(keeper, throw.id):
        keeper.update_turn(throw=None if throw.closed else throw)
    else:
        keeper.update(throws=tuple(throw if old.id == throw.id else old for old in keeper.scoreboard.throws))


def close(keeper: Scorekeeper, throw: Throw, *, applied: bool = False) -> None:
    """A bribe has been paid for, so its Follower moves however it comes to stand."""
    owner = _bribed_from(keeper, throw)
    throw = replace(throw, closed=True, applied=applied or owner is not None)
    keeper.events.append(Thrown(throw, is_on_card(keeper, throw.id)))
    amend(keeper, throw)
    if owner is not None:
        belongings.hand_over(keeper, owner, throw.subject[0], throw.seat)
    if throw.is_fight and throw.winner and (winner := throw.winner.seat) is not None:
        won = keeper.scoreboard.fights_won
        keeper.update(fights_won=won | {winner: won.get(winner, 0) + 1})


def close_all(keeper: Scorekeeper, those: Callable[[Throw], bool]) -> None:
    for throw in keeper.throws:
        if not throw.closed and those(throw):
            close(keeper, throw)


def keep_roll(keeper: Scorekeeper, throw_id: int) -> None:
    throw = open_throw(keeper, throw_id)
    keeper.require(throw.seat, "decide on the attacker's fate")
    amend(keeper, rerolls.keep_roll(throw))


def roll_save(keeper: Scorekeeper, throw_id: int) -> None:
    throw = open_throw(keeper, throw_id)
    seat = rerolls.saver(throw).seat
    assert seat is not None
    keeper.require(seat, "make that roll")
    amend(keeper, rerolls.roll_save(throw, keeper.die_for(seat, "save")))


def correct(keeper: Scorekeeper, throw_id: int, number: int, correction: Correction) -> None:
    throw = open_throw(keeper, throw_id)
    if not any(roller.seat in keeper.presser.seats for roller in throw.rollers):
        keeper.require(throw.seat, "correct that")
    seat = throw.sides[number].seat
    roll = keeper.die_for(throw.seat if seat is None else seat, f"another die {number}", own=seat is not None)
    amend(keeper, rerolls.correct(throw, number, correction, roll))


def _others_followers(party: Party, seat: int) -> list[tuple[int, str]]:
    return [(other, name) for other in party.table.characters if other != seat for name in party.load(other).followers]


def _follower_meant(keeper: Scorekeeper, seat: int, typed: str, owner: int | None) -> tuple[int, str] | None:
    """Its owner and its name on their sheet. One on the briber's own space comes first."""
    if owner == seat:
        raise Refusal("You cannot bribe your own Follower. No gold is spent.")
    held = _others_followers(keeper, seat) if typed else bribable(keeper, seat)
    found = [(other, name) for other, name in dict.fromkeys(held) if owner in (None, other)]
    if typed:
        exact = [(other, name) for other, name in found if name == typed]
        alike = [(other, name) for other, name in found if fold(identify(name).label) == fold(identify(typed).label)]
        found = exact if exact and owner is not None else alike
    if keeper.turn:
        found = [(other, name) for other, name in found if keeper.place(other) == keeper.place(seat)] or found
    if len(found) > 1:
        choices = " or ".join(f"{keeper.names[other]}'s {name}" for other, name in found[:6])
        raise Refusal(f"That could be {choices}. Say which, with the follower and owner options.")
    if found and identify(found[0][1]).hammock.animal:
        raise Refusal(_NO_ANIMALS)
    return found[0] if found else None


def _bribed_from(party: Party, throw: Throw) -> int | None:
    """The owner, if the bribe has worked, both are still alive and the Follower is still there."""
    living = party.table.characters
    if throw.owner is None or not (throw.succeeds and throw.owner in living and throw.seat in living):
        return None
    return throw.owner if throw.subject[0] in party.sheet(throw.owner).things else None
