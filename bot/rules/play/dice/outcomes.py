"""What a throw does to the sheets, the cards and the figures, once it stands."""

from dataclasses import replace
from typing import Literal, assert_never

from bot.catalogue.cards import StatName
from bot.catalogue.offers import FightOffer
from bot.rules.play.cards import belongings
from bot.rules.play.cards.card import Card
from bot.rules.play.cards.names import card_named
from bot.rules.play.dice import throwing
from bot.rules.play.dice.throw import (
    FALLS,
    Bribe,
    Chart,
    Chasm,
    CommandSpell,
    Fight,
    Foe,
    Movement,
    Plain,
    Portal,
    Throw,
)
from bot.rules.play.fights import fighting
from bot.rules.play.moves import moving
from bot.rules.play.sheets.counters import Edit, Editor, apply_result, left_to_the_table
from bot.rules.play.sheets.sheet import Sheet
from bot.rules.play.state.events import BossWounded, NotApplied
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.reasons import Because, Reasons
from bot.rules.play.visits import availability, effects, visiting
from bot.rules.play.visits.sources import Source

Spoils = Literal["life", "gold", "nothing", "object"]


def standing(state: PlayState, seat: int) -> list[Throw]:
    """The throws that this seat's next step settles."""
    owed = (item for item in state.scoreboard.owed if isinstance(item, Throw))
    return [throw for throw in owed if throw.stands_by_itself and throw.seat == seat]


def stand(keeper: Scorekeeper, seat: int) -> None:
    """Applies the results that this seat has left open."""
    for throw in standing(keeper, seat):
        _settle(keeper, throw)


def roll_again(keeper: Scorekeeper, seat: int) -> None:
    """Ends this seat's part in its open throws, because it is about to make another.

    With no turns tracked, only a press changes a sheet, since the players may be keeping it by hand.
    """
    if keeper.turn:
        stand(keeper, seat)
        return
    for throw in keeper.throws:
        if throw.awaits_fate and throw.seat == seat:
            fighting.keep_roll(keeper, throw)
    for throw in keeper.throws:
        if throw.seat != seat or throw.before_dice or throw.awaits_fate:
            continue
        if isinstance(throw.purpose, Bribe):  # It has been paid for.
            apply(keeper, throw)
            continue
        throwing.close(keeper, throw, "set-aside")
        if throw.has_outcome and not left_to_the_table(keeper, Edit.LOSE_LIFE):
            keeper.events.append(NotApplied(seat, Because.ROLLED_TOO_SOON()))


def costing(state: PlayState, seat: int, edit: Edit) -> Throw | None:
    """Finds an open result that is about to make this very change, which by hand would then be made twice."""
    sheet = state.sheet(seat)
    by_hand = _ups_and_downs(sheet, Editor(state, seat).attempt(edit)[0])
    for throw in state.scoreboard.owed if by_hand else ():
        if isinstance(throw, Throw) and (throw.stands_by_itself or throw.stage == "armour"):
            apply(trial := Scorekeeper.for_trial(state), throw)
            if by_hand <= _ups_and_downs(sheet, trial.sheet(seat)):
                return throw
    return None


def _ups_and_downs(before: Sheet, after: Sheet) -> set[tuple[str, bool]]:
    was, now = (vars(sheet) | vars(sheet.figure) for sheet in (before, after))
    return {(name, now[name] > count) for name, count in was.items() if isinstance(count, int) and now[name] != count}


def prize_pending(state: PlayState, seat: int) -> Reasons:
    """Why they should leave their lives, gold and Objects alone: they are losing a fight with another character."""
    undecided = (throw for throw in state.throws if throw.awaits_fate or throw.stage == "decided")
    return Because.PRIZE_PENDING(when=any(throw.loser and throw.loser.seat == seat for throw in undecided))


def take_spoils(keeper: Scorekeeper, throw: Throw, spoils: Spoils, card: int) -> None:
    winner, loser = throw.seat, throw.loser.seat if throw.loser else None
    assert loser is not None
    if spoils == "life":
        _settle(keeper, throw)
        return
    throwing.close(keeper, throw, "applied")
    if prize := belongings.held(keeper, loser, card):
        belongings.hand_over(keeper, loser, prize, winner)
    elif spoils == "gold" and keeper.chargeable(loser, "gold"):
        keeper.put_sheet(loser, keeper.sheet(loser).plus("gold", -1))
        keeper.put_sheet(winner, keeper.sheet(winner).plus("gold", 1))


def lives_to_spare(throw: Throw) -> bool:
    """Whether a Follower could still save a life, as from the Vampire."""
    chart = throw.purpose
    return isinstance(chart, Chart) and chart.offer.followers_save_lives and chart.effect(throw.sides[0]).lives < 0


def spare_life(keeper: Scorekeeper, throw: Throw, follower: Card) -> None:
    assert isinstance(throw.purpose, Chart)
    belongings.lose(keeper, throw.thrower, [follower])
    throwing.amend(keeper, replace(throw, purpose=replace(throw.purpose, lives_spared=throw.purpose.lives_spared + 1)))


def evade(keeper: Scorekeeper, throw: Throw) -> None:
    throwing.close(keeper, throw, "evaded")
    if throw.fight and throw.fight.crossing and keeper.turn_of(throw.thrower):
        moving.cross(keeper, throw.fight.crossing)


def apply(keeper: Scorekeeper, throw: Throw) -> None:
    seat, side = throw.thrower, throw.sides[0]
    throwing.close(keeper, throw, "applied")
    match purpose := throw.purpose:
        case Plain() | Movement():
            pass
        case Chart():
            if purpose.space in keeper.space_ids(seat) and (figure := keeper.sheet(seat).figure).held_up:
                keeper.put_figure(seat, replace(figure, held_up=False))
            effects.apply(keeper, seat, purpose.effect(side))
        case Portal():
            if not purpose.succeeds(side):
                apply_result(keeper, seat, Edit.STRENGTH_DOWN if purpose.stat == "strength" else Edit.CRAFT_DOWN)
            elif purpose.crossing and keeper.turn_of(seat):
                moving.cross(keeper, purpose.crossing)
        case CommandSpell():
            for other in keeper.in_reach(seat) if purpose.succeeds(side) else ():
                apply_result(keeper, other, Edit.LOSE_LIFE)
        case Bribe():
            if purpose.succeeds(side):
                _win_over(keeper, seat, purpose)
        case Chasm():
            apply_result(keeper, seat, Edit.LOSE_LIFE, side.dice[0].face <= FALLS)
            fallen = (belongings.held(keeper, seat, number) for number, _ in purpose.fallen(side))
            belongings.lose(keeper, seat, [card for card in fallen if card])
        case Fight():
            _apply_fight(keeper, throw, purpose)
        case _:
            assert_never(purpose)


def _settle(keeper: Scorekeeper, throw: Throw) -> None:
    """Unless the loser has armour to roll for."""
    if throw.may_save:
        throwing.amend(keeper, replace(throw, stage="armour"))
    else:
        apply(keeper, throw)


def _win_over(keeper: Scorekeeper, seat: int, bribe: Bribe) -> None:
    """If the Follower is still on its owner's sheet."""
    for owner in keeper.others(seat):
        if bribe.card is not None and (follower := belongings.held(keeper, owner, bribe.card)):
            if full := belongings.overfull(keeper, seat, [follower]):
                keeper.events.append(NotApplied(seat, full))
            else:
                belongings.hand_over(keeper, owner, follower, seat)


def _apply_fight(keeper: Scorekeeper, throw: Throw, fight: Fight) -> None:
    seat, won = throw.thrower, throw.result == "win" and not throw.saved
    if throw.loser and throw.loser.seat is not None and not throw.saved:
        apply_result(keeper, throw.loser.seat, Edit.LOSE_LIFE)
        if throw.winner and (killer := throw.winner.seat) is not None and keeper.is_lifeless(throw.loser.seat):
            victim = keeper.character(throw.loser.seat).id
            keeper.put_figure(killer, replace(keeper.sheet(killer).figure, victim=victim))
    if not won:
        visiting.end_turn(keeper, seat)
    if won and fight.stat:
        for foe in fight.foes:
            _kill(keeper, seat, foe, fight.stat)
    if won and fight.crossing and keeper.turn_of(seat):
        moving.cross(keeper, fight.crossing)
    if fight.guard and fight.offer and availability.is_here(keeper, seat, Source.parse(fight.guard[0])):
        if won:
            _beat_guard(keeper, seat, fight.offer, margin=throw.sides[0].score - throw.sides[1].score)
        else:
            _fail_against_guard(keeper, seat, fight.offer, lost=throw.result == "loss")


def _kill(keeper: Scorekeeper, seat: int, foe: Foe, stat: StatName) -> None:
    piles = keeper.scoreboard.piles.items()
    key, card = next(((key, c) for key, pile in piles for c in pile.cards if c.number == foe.card), ("", None))
    if card and foe.enemy:
        belongings.lift(keeper, key, [card])
        belongings.award(keeper, seat, card.as_trophy(stat))
    elif card:
        belongings.remove(keeper, key, [card])
    elif foe.enemy and foe.card is None and foe.value + foe.weakened:
        belongings.award(keeper, seat, enemy_card(replace(foe, stat=stat)).as_trophy(stat))


def enemy_card(foe: Foe) -> Card:
    """The catalogue's, if it is that very Enemy."""
    stat, printed, known = foe.stat or "strength", foe.value + foe.weakened, card_named(foe.name)
    if known and Card.of(known).value(stat) == printed:
        return Card.of(known)
    return Card.enemy(stat, printed, foe.name, foe.subtype)


def _beat_guard(keeper: Scorekeeper, seat: int, offer: FightOffer, margin: int) -> None:
    figure = keeper.sheet(seat).figure
    foes_left = max(0, figure.foes_left - 1)
    keeper.put_figure(seat, replace(figure, foes_left=foes_left, foe_value=0, held_up=foes_left > 0))
    if offer.lives > 1:
        keeper.scoreboard = replace(keeper.scoreboard, wounds=keeper.scoreboard.wounds + 1)
        keeper.events.append(BossWounded(offer.foe.name, max(0, offer.lives - keeper.scoreboard.wounds)))
    if foes_left or offer.lives > 1:
        effects.reopen(keeper, seat)
    effects.apply(keeper, seat, offer.routed if 0 < offer.rout <= margin else offer.won)


def _fail_against_guard(keeper: Scorekeeper, seat: int, offer: FightOffer, *, lost: bool) -> None:
    if keeper.is_lifeless(seat):  # The dead leave their things where they fell.
        if offer.lost.model_fields_set or offer.not_won.model_fields_set:
            keeper.events.append(NotApplied(seat, Because.DEFEAT_BY_HAND()))
        return
    if lost:
        if offer.loser_ditches and (objects := keeper.load(seat).objects):
            belongings.leave(keeper, seat, "ditched", [belongings.at_random(keeper, objects)])
        effects.apply(keeper, seat, offer.lost)
    effects.apply(keeper, seat, offer.not_won)
