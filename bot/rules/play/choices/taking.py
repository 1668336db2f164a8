"""Checks that a choice is allowed now, finds the seat that takes it, and carries it out."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from bot.rules.play.cards.spells import hand_of
from bot.rules.play.choices import by_hand, dice, kinds, sheet, spells, table, throws, turn
from bot.rules.play.choices.kinds import Choice, Listed
from bot.rules.play.choices.preview import as_seen_by, once_standing, turn_choices
from bot.rules.play.choices.stamps import stamp
from bot.rules.play.dice import outcomes
from bot.rules.play.dice.throw import Roller, find_open
from bot.rules.play.moves.places import CROWN
from bot.rules.play.state.events import Overruled
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.owed import Gain
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.reasons import Reasons, in_words
from bot.rules.play.turns import duties
from bot.rules.play.visits import automatic_steps, visiting
from bot.rules.play.visits.sources import Source
from bot.rules.refusal import Late, Refusal


class NeedsConfirming(Refusal):
    def __init__(self, why: str, seat: int, stamp: str) -> None:
        super().__init__(why)
        self.seat, self.stamp = seat, stamp  # The "Do it anyway" button carries this checksum of the game's state.


class ReachesCrown(NeedsConfirming):
    """Asks the player to confirm, because the first arrival on the Crown changes the game."""


class WhichSeat(Refusal):
    def __init__(self, why: str, seats: Sequence[int]) -> None:
        super().__init__(why)
        self.seats = seats


def present_stamp(keeper: Scorekeeper, choice: Choice, seat: int | None, *, anyway: bool = False) -> str:
    hand = hand_of(keeper, seat) if isinstance(choice, kinds.SpellChoice) and keeper.spells and seat is not None else ()
    return stamp(keeper, choice, seat, hand, anyway=anyway)


def take(keeper: Scorekeeper, choice: Choice, seat: int | None = None, *, anyway: bool = False) -> None:
    """Carries out a choice. A roll, a fight or a Spell needs `seat`. For other choices, the seat can be inferred."""
    matches = (one for one in _list_with(keeper, choice, seat) if one.choice == choice)
    # Only one seat can take a `TurnChoice`, so the search stops at the first match.
    found = list(islice(matches, 1) if isinstance(choice, kinds.TurnChoice) else matches)
    seat, warning = _taker(keeper, choice, found, seat)
    _ask_first(keeper, choice, seat, warning, anyway=anyway)
    _note_host(keeper, choice, seat)
    if not _let_results_stand(keeper, choice, seat):
        return
    if isinstance(choice, kinds.TurnChoice):
        turn.carry_out(keeper, choice, seat)
    elif isinstance(choice, kinds.DiceChoice):
        dice.carry_out(keeper, choice, seat)
    elif isinstance(choice, kinds.ThrowChoice):
        throws.carry_out(keeper, choice, seat)
    elif isinstance(choice, kinds.SheetChoice):
        sheet.carry_out(keeper, choice)
    elif isinstance(choice, kinds.TableChoice):
        table.carry_out(keeper, choice)
    else:
        spells.carry_out(keeper, choice, seat)


def _list_with(keeper: Scorekeeper, choice: Choice, seat: int | None) -> Iterable[Listed[Choice]]:
    if isinstance(choice, kinds.TurnChoice):
        return turn_choices(keeper, once_standing(keeper), choice)
    if isinstance(choice, kinds.ThrowChoice):
        return throws.listed(keeper, find_open(keeper.throws, choice.throw))
    if isinstance(choice, kinds.TableChoice):
        return table.listed(keeper, choice)
    if isinstance(choice, kinds.Change):
        return sheet.changes(keeper, keeper.seat_of(choice.character), choice.edit)
    if isinstance(choice, kinds.SheetChoice):
        return sheet.listed(keeper, keeper.seat_of(choice.character), once_standing(keeper), choice)
    if seat is None:
        raise WhichSeat("Which player is that for?", [*keeper.table.characters])
    keeper.character(seat)  # This call raises Refusal if the player is out of the game.
    if isinstance(choice, kinds.DiceChoice):
        return dice.listed(as_seen_by(keeper, seat, once_standing(keeper)), seat, choice)
    if seat not in keeper.presser.seats or keeper.spells is None:
        raise Refusal("Those Spells are not yours.")
    return spells.listed(keeper, seat, hand_of(keeper, seat))


def _taker(keeper: Scorekeeper, choice: Choice, found: list[Listed[Choice]], seat: int | None) -> tuple[int, Reasons]:
    presser = keeper.presser
    if not found:
        raise Late
    by_seat = {each: one for one in found for each in one.seats or presser.seats[:1] or (0,)}
    allowed = [each for each, one in by_seat.items() if not one.refusal and (seat in (None, each) or not one.seats)]
    own = [each for each in allowed if each in presser.seats or not by_seat[each].seats or _is_a_draw(keeper, choice)]
    if not own and not (presser.hosts and allowed):
        if refusal := next((by_seat[each].refusal for each in (seat, *presser.seats) if each in by_seat), ""):
            raise Refusal(refusal)
        if not allowed:
            raise Refusal(found[0].refusal) if found[0].refusal else Late()
        raise Refusal(f"Only {' or '.join(keeper.names[each] for each in allowed)} or the host can do that.")
    meant = own or allowed
    if isinstance(choice, kinds.SpendFate) and seat is None:
        meant = _whose_fate(keeper, choice, own, allowed, by_seat)
    return meant[0], by_seat[meant[0]].warning


def _whose_fate(
    keeper: Scorekeeper, fate: kinds.SpendFate, own: list[int], allowed: list[int], by_seat: dict[int, Listed[Choice]]
) -> list[int]:
    rollers, turn_now = find_open(keeper.throws, fate.throw).rollers, keeper.turn
    fighters = [seat for seat in own if Roller(seat) in rollers]
    own = fighters or own
    if len(own) == 1 and (fighters or len(keeper.presser.seats) == 1):
        return own
    if not own and turn_now and turn_now.acted_for and turn_now.seat in allowed:
        return [turn_now.seat]
    refusals = (by_seat[seat].refusal for seat in keeper.presser.seats if seat in by_seat)
    why = next(filter(None, refusals), "")
    raise WhichSeat(f"{why} Whose fate is it?".strip(), own or allowed)


def _ask_first(keeper: Scorekeeper, choice: Choice, seat: int, warning: Reasons, *, anyway: bool) -> None:
    moves = isinstance(choice, kinds.Go | kinds.GoInstead | kinds.GoAnywhere | kinds.Put) and choice.to == CROWN.key
    crowns = moves and keeper.arrival_matters
    if (crowns or warning) and not anyway:
        question = ReachesCrown if crowns else NeedsConfirming
        raise question(in_words(warning, keeper.names), seat, present_stamp(keeper, choice, seat, anyway=True))
    if warning:
        keeper.events.append(Overruled(keeper.presser.person, warning))


def _note_host(keeper: Scorekeeper, choice: Choice, seat: int) -> None:
    says_who_pressed = isinstance(choice, kinds.SheetChoice | kinds.TableChoice) or _is_a_draw(keeper, choice)
    if keeper.by(seat) is None or says_who_pressed:
        return
    own_turn = keeper.turn_of(seat)
    if not (own_turn and own_turn.acted_for):
        keeper.acted_for = seat
    if own_turn:
        keeper.put_turn(replace(own_turn, acted_for=True))


def _let_results_stand(keeper: Scorekeeper, choice: Choice, seat: int) -> bool:
    """Makes the player's last rolls final. Returns False if their results mean that `choice` must not be taken now."""
    stops_tracking = choice == kinds.Switch("turns", False)
    if stops_tracking or isinstance(choice, kinds.DiceChoice):
        outcomes.before_new_throw(keeper, keeper.current.seat if stops_tracking else seat)
        automatic_steps.go_on(keeper)
        return not (stops_tracking and keeper.waiting)
    if keeper.waiting or not _is_next_step(keeper, choice, seat):
        return True
    ends = isinstance(choice, kinds.EndTurn | kinds.HandOn)
    if not ((ends and by_hand.pass_over(keeper)) or outcomes.open_results(keeper, seat)):
        return True
    place, taken = keeper.place(seat), set(keeper.turn.visit.taken if keeper.turn else ())
    outcomes.apply_open_results(keeper, seat)
    automatic_steps.go_on(keeper)
    if ends:
        moved = keeper.place(seat) != place
        has_more_to_offer = keeper.current.meets_space if moved else not taken.issubset(keeper.current.visit.taken)
        can_wait = all(duties.can_follow_the_turn(keeper, item) for item in keeper.scoreboard.owed)
        return (keeper.waiting is None or (can_wait and not visiting.steps(keeper))) and not has_more_to_offer
    return True


def _is_a_draw(state: PlayState, choice: Choice) -> bool:
    """Any player may tell the bot which card was drawn or dealt, even in another player's turn."""
    if isinstance(choice, kinds.Use):
        return Source.parse(choice.space).offer(choice.offer).kind == "deck"
    if isinstance(choice, kinds.Settle):
        return isinstance(state.waiting, Gain)
    return isinstance(choice, kinds.Draw | kinds.DrawNamed)


def _is_next_step(state: PlayState, choice: Choice, seat: int) -> bool:
    """Says whether this choice continues the player's turn. Continuing the turn makes their last roll final."""
    if isinstance(choice, kinds.TurnChoice):
        return True
    if not (state.turn_of(seat) and isinstance(choice, kinds.Take | kinds.CashIn | kinds.AddCard)):
        return False
    ahead = once_standing(state)
    # Adding a card continues the turn only if the player's last roll won them a card.
    return ahead is not None and (not isinstance(choice, kinds.AddCard) or ahead.waiting is not None)
