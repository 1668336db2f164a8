"""What a throw does to the sheets and the figures, once it stands."""

from dataclasses import replace
from typing import Literal

from bot.catalogue.board import Effect
from bot.rules.play.dice import rerolls, rolls
from bot.rules.play.dice.fights import Fight
from bot.rules.play.dice.foes import Foe
from bot.rules.play.dice.throws import Roller, Throw
from bot.rules.play.events import NotApplied
from bot.rules.play.keeper import Scorekeeper
from bot.rules.play.sheets import belongings
from bot.rules.play.sheets.edits import Edit, apply_result
from bot.rules.play.turns import moving
from bot.rules.play.turns.movement import place_of
from bot.rules.refusal import Refusal

Spoils = Literal["life", "gold", "nothing"]
_COUNTERS = {
    "strength": (Edit.STRENGTH_UP, Edit.STRENGTH_DOWN),
    "craft": (Edit.CRAFT_UP, Edit.CRAFT_DOWN),
    "lives": (Edit.GAIN_LIFE, Edit.LOSE_LIFE),
    "fate": (Edit.LIGHT_UP, Edit.LIGHT_DOWN),
    "gold": (Edit.GOLD_UP, Edit.GOLD_DOWN),
    "spells": (Edit.SPELLS_UP, Edit.SPELLS_DOWN),
}
FALLS = 2  # At the Chasm, on this or less.


def post(keeper: Scorekeeper, throw: Throw) -> None:
    """Gives a new throw a message of its own."""
    _move_on(keeper, throw.seat)
    rolls.post(keeper, throw)


def accept(keeper: Scorekeeper, throw_id: int) -> None:
    """The press that makes a result stand. A foe that it calls up is fought at once."""
    throw = rolls.open_throw(keeper, throw_id)
    waiting = throw.waiting_for
    assert waiting is not None and waiting.seat is not None
    keeper.require(waiting.seat, "accept that")
    if throw.spoils_unchosen:
        raise Refusal("That fight is not decided yet.")
    _apply(keeper, throw)
    if throw.row and (creature := throw.row.effect.foe):
        fight = Fight(rolls.fighter(keeper, throw.seat), foes=[Foe.from_board(creature)])
        rolls.put_on_card(keeper, rolls.throw_fight(keeper, fight))


def stand(keeper: Scorekeeper) -> None:
    """The turn's next step settles its throw. One that still needs a choice moves to a message of its own."""
    _move_on(keeper, keeper.current.seat)
    throw = keeper.current.throw
    if throw is None:
        return
    if throw.kind == "move":
        keeper.update_turn(natural_one=moving.is_natural_one(throw))
        rolls.close(keeper, throw)
    elif throw.spoils_unchosen or throw.may_save:
        keeper.update_turn(throw=None, crossing=None)
        rolls.post(keeper, replace(throw, final=True))
    else:
        _apply(keeper, throw)


def take_spoils(keeper: Scorekeeper, throw_id: int, spoils: Spoils) -> None:
    throw, winner, loser = _won_fight(keeper, throw_id)
    if spoils == "life" and throw.may_save:
        rolls.amend(keeper, replace(throw, life_claimed=True))
    elif spoils == "life":
        _apply(keeper, replace(throw, life_claimed=True))
    else:
        rolls.close(keeper, replace(throw, taken="1 gold" if spoils == "gold" else "something else"), applied=True)
        if spoils == "gold" and not keeper.scoreboard.counters_on_table:
            if not keeper.sheet(loser).gold:
                raise Refusal(f"{keeper.names[loser]} has no gold.")
            keeper.update_sheet(loser, gold=keeper.sheet(loser).gold - 1)
            keeper.update_sheet(winner, gold=keeper.sheet(winner).gold + 1)


def take_object(keeper: Scorekeeper, throw_id: int, name: str) -> None:
    throw, winner, loser = _won_fight(keeper, throw_id)
    rolls.close(keeper, replace(throw, taken=f"the {name}"), applied=True)
    belongings.hand_over(keeper, loser, name, winner)


def apply_effect(keeper: Scorekeeper, seat: int, effect: Effect) -> None:
    for counter, (up, down) in _COUNTERS.items():
        amount = getattr(effect, counter)
        apply_result(keeper, seat, up if amount > 0 else down, abs(amount))
    if effect.alignment:
        apply_result(keeper, seat, Edit(f"align.{effect.alignment}"))
    if effect.toad:
        apply_result(keeper, seat, Edit.TOAD_START)
    if effect.miss_turn:
        apply_result(keeper, seat, Edit.MISS_TURN)
    if effect.gain == "talisman" and "talismans-by-quest" in keeper.rules:
        keeper.events.append(NotApplied(seat, "Talismans come only by quest, so roll again."))
        keeper.update_turn(visited=None)
    elif effect.gain:
        belongings.gain_card(keeper, seat, effect.gain)
    if effect.lose_follower:
        keeper.update_turn(owes_follower=bool(keeper.load(seat).followers))
    if carried_over := effect.model_dump(include={"next_move", "enslaved", "quest"}, exclude_defaults=True):
        keeper.update_figure(seat, **carried_over)
    if effect.go_to and place_of(effect.go_to) != keeper.place(seat):
        moving.land(keeper, place_of(effect.go_to), "sent")


def _move_on(keeper: Scorekeeper, seat: int) -> None:
    """Their earlier throws with a message of their own now stand.

    While turns are tracked, the sheets follow. Otherwise only a press changes one, since it may be kept by hand.
    """
    for earlier in keeper.scoreboard.throws:
        if not earlier.stands_when(Roller(seat)):
            continue
        throw = replace(earlier, final=True)
        waits_for_another = throw.loser is not None and throw.waiting_for != Roller(seat)
        if waits_for_another or (keeper.turn and throw.spoils_unchosen):
            rolls.amend(keeper, throw)
        elif keeper.turn:
            _apply(keeper, rerolls.roll_save(throw, keeper.die_for(seat, "save")) if throw.may_save else throw)
        elif throw.spoils_unchosen and throw.may_save:
            rolls.amend(keeper, replace(throw, life_claimed=True))  # The loser keeps their chance to save it.
        else:
            rolls.close(keeper, throw)


def _won_fight(keeper: Scorekeeper, throw_id: int) -> tuple[Throw, int, int]:
    throw = rolls.open_throw(keeper, throw_id)
    winner, loser = (side.seat if side else None for side in (throw.winner, throw.loser))
    if winner is None or loser is None or throw.life_claimed:
        raise Refusal("There is nothing to take from that fight.")
    if throw.attacker_to_decide:
        raise Refusal("The attacker decides on fate first.")
    keeper.require(winner, "choose what to take")
    return throw, winner, loser


def _apply(keeper: Scorekeeper, throw: Throw) -> None:
    seat, on_card = throw.seat, rolls.is_on_card(keeper, throw.id)
    rolls.close(keeper, throw, applied=throw.kind != "bribe")
    if throw.is_fight or throw.kind == "death":
        _apply_fight(keeper, throw, on_card=on_card)
    elif throw.kind == "command-spell" and throw.succeeds:
        for other in keeper.table.characters.keys() - {seat}:
            apply_result(keeper, other, Edit.LOSE_LIFE)
    elif throw.kind == "portal":
        if not throw.succeeds:
            apply_result(keeper, seat, Edit(f"{throw.subject[0]}.down"))
        moving.end_crossing(keeper, through=throw.succeeds)
    elif throw.kind == "chasm":
        own, *theirs = (die.face <= FALLS for die in throw.sides[0].dice)
        apply_result(keeper, seat, Edit.LOSE_LIFE, int(own))
        killed = [name for name, falls in zip(throw.subject, theirs, strict=False) if falls]
        belongings.lose(keeper, seat, [name for name in killed if name in keeper.sheet(seat).things])
    elif throw.kind == "fiends":
        keeper.update_figure(seat, trial=max(1, throw.sides[0].score))
        keeper.update_turn(visited=None)
    elif throw.row:
        keeper.update_figure(seat, held_up=False)
        lives = throw.row.effect.lives
        spared = min(throw.lives_spared, max(0, -lives))
        apply_effect(keeper, seat, throw.row.effect.model_copy(update={"lives": lives + spared}))


def _apply_fight(keeper: Scorekeeper, throw: Throw, *, on_card: bool) -> None:
    seat, won = throw.seat, throw.result == "win" and not throw.saved
    if throw.loser and throw.loser.seat is not None and not throw.saved:
        apply_result(keeper, throw.loser.seat, Edit.LOSE_LIFE)
    if won and throw.trophies:
        belongings.gain_trophies(keeper, seat, throw.trophies)
    if not on_card:
        return
    if keeper.current.crossing:
        moving.end_crossing(keeper, through=won)
    elif won and (offer := throw.space_offer) and offer.kind == "trial":
        fiends_left = keeper.sheet(seat).figure.trial - 1 if offer.trial == "pits" else 0
        keeper.update_figure(seat, trial=fiends_left, held_up=fiends_left > 0)
        keeper.update_turn(visited=None if fiends_left else offer.id)
