"""Applies the result of a fight: the armour roll, the lost life, the trophies, the winner's prize or an evasion."""

from dataclasses import replace
from typing import Literal

from bot.catalogue.cards import StatName
from bot.catalogue.offers import FightOffer
from bot.rules.play.cards import belongings
from bot.rules.play.cards.card import Card
from bot.rules.play.cards.names import card_named
from bot.rules.play.dice import throwing
from bot.rules.play.dice.throw import Fight, Foe, Side, Throw, dice
from bot.rules.play.moves import moving
from bot.rules.play.sheets.counters import Edit, apply_result
from bot.rules.play.state.events import BossWounded, NotApplied
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.reasons import Because, Reasons
from bot.rules.play.visits import availability, effects, visiting
from bot.rules.play.visits.sources import Source

Spoils = Literal["life", "gold", "nothing", "object"]


def apply(keeper: Scorekeeper, throw: Throw, fight: Fight) -> None:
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
    if keeper.is_lifeless(seat):  # A dead character is not moved, because its belongings must stay where it died.
        if offer.lost.model_fields_set or offer.not_won.model_fields_set:
            keeper.events.append(NotApplied(seat, Because.DEFEAT_BY_HAND()))
        return
    if lost:
        if offer.loser_ditches and (objects := keeper.load(seat).objects):
            belongings.leave(keeper, seat, "ditched", [belongings.at_random(keeper, objects)])
        effects.apply(keeper, seat, offer.lost)
    effects.apply(keeper, seat, offer.not_won)


def roll_armour(keeper: Scorekeeper, throw: Throw, seat: int) -> None:
    loser, fight = throw.loser, throw.fight
    assert loser is not None and fight is not None
    rating = loser.armor_rating if fight.stat == "strength" else 0
    die = dice(1, keeper.die_for(seat, "save"))
    save = Side(loser.roller, die, armor_rating=rating, saves_on=None if rating else loser.saves_on)
    throwing.amend(keeper, replace(throw, save=save, stage="saving"))


def prize_pending(state: PlayState, seat: int) -> Reasons:
    undecided = (throw for throw in state.throws if throw.awaits_fate or throw.stage == "decided")
    return Because.PRIZE_PENDING(when=any(throw.loser and throw.loser.seat == seat for throw in undecided))


def take_spoils(keeper: Scorekeeper, throw: Throw, spoils: Spoils, card: int) -> None:
    winner, loser = throw.seat, throw.loser.seat if throw.loser else None
    assert loser is not None and throw.fight is not None
    if spoils == "life" and throw.may_save:
        throwing.amend(keeper, replace(throw, stage="armour"))
        return
    throwing.close(keeper, throw, "applied")
    if spoils == "life":
        apply(keeper, throw, throw.fight)
    elif spoils == "object":
        belongings.hand_over(keeper, loser, keeper.card(card), winner)
    elif spoils == "gold" and keeper.chargeable(loser, "gold"):
        keeper.put_sheet(loser, keeper.sheet(loser).plus("gold", -1))
        keeper.put_sheet(winner, keeper.sheet(winner).plus("gold", 1))


def evade(keeper: Scorekeeper, throw: Throw) -> None:
    throwing.close(keeper, throw, "evaded")
    if throw.fight and throw.fight.crossing and keeper.turn_of(throw.thrower):
        moving.cross(keeper, throw.fight.crossing)
