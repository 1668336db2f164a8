"""Spending fate on a throw in a game: whose it is, and what it costs their sheet."""

from collections.abc import Sequence
from dataclasses import replace

from bot.rules.play.dice import rerolls, rolls
from bot.rules.play.dice.throws import Reroll, Roller, Throw
from bot.rules.play.keeper import Scorekeeper
from bot.rules.refusal import Refusal


class WhoseFate(Refusal):
    """The presser could spend it for any of these, and must say which."""

    def __init__(self, why: str, seats: Sequence[int]) -> None:
        super().__init__(why)
        self.seats = seats


class NoFate(Refusal):
    """The sheet has none of that side, but a card may allow the reroll."""

    def __init__(self, why: str, seat: int) -> None:
        super().__init__(why)
        self.seat = seat


def spend(
    keeper: Scorekeeper,
    throw_id: int,
    number: int,
    place: int,
    *,
    light: bool,
    payer: int | None = None,
    anyway: bool = False,
) -> None:
    """Rerolls the die at that `place` of that side. Without a `payer`, it is whoever the presser plainly means."""
    throw = rolls.open_throw(keeper, throw_id)
    side = throw.open_side(number)
    assert side.seat is not None
    if payer is None:
        payer = _light_payer(keeper, side.seat) if light else _dark_payer(keeper, throw, side.seat)
    keeper.require(payer, "spend their fate")
    rerolls.check_fate(throw, number, place, Roller(payer), light=light)
    if keeper.by(payer) is not None and not _acting_for(keeper, payer):
        keeper.acted_for = payer
    how = Reroll(side.dice[place].face, light, Roller(payer), unpaid=False)
    if not keeper.scoreboard.counters_on_table:
        unpaid = not keeper.sheet(payer).fate
        _charge(keeper, payer, light=light, anyway=anyway)
        how = replace(how, unpaid=unpaid, left=(keeper.sheet(payer).light, keeper.sheet(payer).dark))
    rolls.amend(keeper, rerolls.reroll(throw, number, place, how, keeper.die_for(side.seat, "fate")))


def _charge(keeper: Scorekeeper, seat: int, *, light: bool, anyway: bool) -> None:
    """With none of that side, `anyway` spends one of the other, if there is any."""
    sheet = keeper.sheet(seat)
    held = {"light": sheet.light, "dark": sheet.dark}
    wanted, other = ("light", "dark") if light else ("dark", "light")
    if not (held[wanted] or anyway):
        instead = f" Going on spends one of the {held[other]} {other}." if held[other] else ""
        raise NoFate(f"{keeper.names[seat]}'s sheet has no {wanted} fate.{instead}", seat)
    if sheet.fate:
        held[wanted if held[wanted] else other] -= 1
        keeper.update_sheet(seat, logged=False, light=held["light"], dark=held["dark"])


def _light_payer(keeper: Scorekeeper, roller: int) -> int:
    if roller in keeper.presser.seats or _acting_for(keeper, roller):
        return roller
    if keeper.presser.hosts:
        raise WhoseFate(f"{rerolls.OWN_DICE_ONLY} As the host, you can also press for its roller.", [roller])
    return _living_seats(keeper)[0]


def _dark_payer(keeper: Scorekeeper, throw: Throw, roller: int) -> int:
    """In a fight it is the opponent's. Otherwise a member with a guest is asked."""
    theirs = _living_seats(keeper)
    others = [seat for seat in theirs if seat != roller]
    if opponents := [seat for seat in others if Roller(seat) in throw.rollers]:
        return opponents[0]
    if len(theirs) == 1:
        return theirs[0]
    raise WhoseFate(rerolls.OTHERS_DICE_ONLY if roller in theirs else "Whose dark fate is it?", others)


def _acting_for(keeper: Scorekeeper, seat: int) -> bool:
    """The host is taking this player's turn for them."""
    turn = keeper.turn
    return keeper.presser.hosts and turn is not None and turn.acted_for and turn.seat == seat


def _living_seats(keeper: Scorekeeper) -> list[int]:
    if seats := [seat for seat in keeper.presser.seats if seat in keeper.table.characters]:
        return seats
    raise Refusal("Only a character in this game can spend fate.")
