"""Throws in a game: where each is kept, what its fate costs, and when it closes.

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
    Reroll,
    Roller,
    Side,
    Throw,
    command_spell_target,
    dice,
    find_open,
    superseded,
)
from bot.rules.play.events import Thrown
from bot.rules.play.keeper import Scorekeeper
from bot.rules.play.party import Party
from bot.rules.play.sheets import belongings
from bot.rules.play.sheets.edits import Limit
from bot.rules.play.sheets.things import identify
from bot.rules.refusal import Refusal, within

_THROWS_KEPT = 30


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
    # An attacker with no light fate has nothing to decide.
    return replace(throw, attacker_decided=not (keeper.sheet(seat).light or keeper.scoreboard.counters_on_table))


def check_bribe(gold: int, follower: str, rules: Collection[str] | None) -> None:
    """`rules` is None where there is no game."""
    if rules is not None and "bribery" not in rules:
        raise Refusal("Bribing Followers is not in force in this game. It is a house rule, chosen before Begin.")
    within(gold, 1, 6, "The gold in a bribe")
    if identify(follower).hammock.animal:
        raise Refusal("An Animal Follower cannot be bribed. No gold is spent.")


def throw_bribe(keeper: Scorekeeper, seat: int, gold: int, follower: str, owner: int | None = None) -> Throw:
    """A Follower that is on nobody's sheet can be bribed all the same, but not moved."""
    check_bribe(gold, follower, keeper.rules)
    found = [
        (other, name)
        for other, name in bribable(keeper, seat)
        if owner in (None, other) and (not follower or fold(follower) in (fold(name), fold(identify(name).label)))
    ]
    nearby = [(other, name) for other, name in found if keeper.turn and keeper.place(other) == keeper.place(seat)]
    if len(set(nearby or found)) > 1:
        choices = " or ".join(f"{keeper.names[other]}'s {name}" for other, name in (nearby or found)[:6])
        raise Refusal(f"That could be {choices}. Say which, with the follower and owner options.")
    if found:
        owner, follower = (nearby or found)[0]
    held, charged = keeper.sheet(seat).gold, not keeper.scoreboard.counters_on_table
    if charged:
        keeper.update_sheet(seat, gold=max(0, held - gold))
    throw = throw_dice(keeper, seat, "bribe", 1)
    return replace(throw, target=gold, subject=(follower,), owner=owner, unpaid=charged and held < gold)


def bribable(party: Party, seat: int) -> list[tuple[int, str]]:
    """Each Follower with its owner's seat."""
    held = ((other, name) for other in party.table.characters if other != seat for name in party.load(other).followers)
    return [(other, name) for other, name in held if not identify(name).hammock.animal]


def post(keeper: Scorekeeper, throw: Throw) -> None:
    """Gives a throw a message of its own."""
    _supersede(keeper, throw)
    keeper.update(throws=(*keeper.scoreboard.throws, throw)[-_THROWS_KEPT:])


def put_on_card(keeper: Scorekeeper, throw: Throw) -> None:
    _supersede(keeper, throw)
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
    follower = throw.subject[0] if throw.kind == "bribe" and throw.subject and throw.succeeds else None
    owner = throw.owner if throw.owner in keeper.table.characters and throw.seat in keeper.table.characters else None
    moves = follower is not None and owner is not None and follower in keeper.sheet(owner).things
    throw = replace(throw, closed=True, applied=applied or moves)
    keeper.events.append(Thrown(throw, is_on_card(keeper, throw.id)))
    amend(keeper, throw)
    if moves and follower and owner is not None:
        belongings.hand_over(keeper, owner, follower, throw.seat)
    if throw.is_fight and throw.winner and (winner := throw.winner.seat) is not None:
        keeper.update(
            fights_won=keeper.scoreboard.fights_won | {winner: keeper.scoreboard.fights_won.get(winner, 0) + 1}
        )


def close_all(keeper: Scorekeeper, those: Callable[[Throw], bool]) -> None:
    for throw in keeper.throws:
        if not throw.closed and those(throw):
            close(keeper, throw)


def spend_fate(keeper: Scorekeeper, throw_id: int, number: int, place: int, *, light: bool, anyway: bool) -> None:
    """With none of that side, `anyway` spends one of the other, if there is any."""
    throw = open_throw(keeper, throw_id)
    side = throw.open_side(number)
    seat = _payer(keeper, throw, side, light=light)
    rerolls.check_fate(throw, number, place, Roller(seat), light=light)
    how = Reroll(side.dice[place].face, light, Roller(seat), unpaid=False)
    if not keeper.scoreboard.counters_on_table:
        sheet, wanted, other = keeper.sheet(seat), *(("light", "dark") if light else ("dark", "light"))
        if not (getattr(sheet, wanted) or anyway):
            instead = f" Going on spends one of the {getattr(sheet, other)} {other}." if sheet.fate else ""
            raise Limit(f"{keeper.names[seat]}'s sheet has no {wanted} fate.{instead}")
        spent = wanted if getattr(sheet, wanted) else other
        keeper.put_sheet(seat, replace(sheet, **{spent: max(0, getattr(sheet, spent) - 1)}), logged=False)
        how = replace(how, unpaid=not sheet.fate, left=(keeper.sheet(seat).light, keeper.sheet(seat).dark))
    assert side.seat is not None
    amend(keeper, rerolls.reroll(throw, number, place, how, keeper.die_for(side.seat, "fate")))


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


def _supersede(keeper: Scorekeeper, throw: Throw) -> None:
    for old in keeper.scoreboard.throws:
        if (later := superseded(old, throw.rollers)) is not old:
            (close if later.closed else amend)(keeper, later)


def _payer(keeper: Scorekeeper, throw: Throw, side: Side, *, light: bool) -> int:
    """A member spends a guest's fate on the guest's own die, or against the guest's opponent."""
    theirs = [seat for seat in keeper.presser.seats if seat in keeper.table.characters]
    acting = keeper.presser.hosts and keeper.turn and keeper.turn.acted_for and keeper.turn.seat == side.seat
    if light and side.seat is not None and (side.seat in theirs or acting):
        return side.seat
    if not theirs:
        raise Refusal("Only a character in this game can spend fate.")
    rivals = [seat for seat in theirs if seat != side.seat and Roller(seat) in throw.rollers]
    return (rivals or theirs)[0]
