"""What a throw does to the sheets, the cards and the figures, once it stands."""

from dataclasses import replace
from typing import Literal, assert_never

from bot.catalogue.offers import Effect, FightOffer
from bot.rules.play.cards.card import Card
from bot.rules.play.cards.names import card_named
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
from bot.rules.play.procedures import belongings, effects, moving, throwing
from bot.rules.play.procedures.counters import Edit, apply_result
from bot.rules.play.state.events import BossWounded
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.party import Party

Spoils = Literal["life", "gold", "nothing", "object"]


def standing(party: Party, seat: int) -> list[Throw]:
    """Those that their next step settles."""
    owed = (item for item in party.scoreboard.owed if isinstance(item, Throw))
    return [throw for throw in owed if throw.stands_by_itself and throw.seat == seat]


def stand(keeper: Scorekeeper, seat: int) -> None:
    """While turns are tracked, the sheets follow. Otherwise only a press changes one, since it may be kept by hand."""
    for throw in standing(keeper, seat):
        if not (keeper.turn or isinstance(throw.purpose, Bribe)):  # A bribe has been paid for.
            throwing.set_aside(keeper, throw)
        else:
            _settle(keeper, throw)


def costing(party: Party, seat: int, edit: Edit) -> Throw | None:
    """An open throw that is about to make this very change, which by hand would then be made twice."""
    for throw in party.throws:
        purpose, loser = throw.purpose, throw.loser
        life_at_stake = throw.stage in ("armour", "saving") or (
            throw.stage == "rolled" and not throw.between_characters
        )
        life_at_stake |= throw.stage == "decided"
        if edit is Edit.LOSE_LIFE and loser and loser.seat == seat and life_at_stake and not throw.saved:
            return throw
        if isinstance(purpose, Chart) and throw.thrower == seat and edit in _edits(purpose.row(throw.sides[0]).effect):
            return throw
    return None


def take_spoils(keeper: Scorekeeper, throw: Throw, spoils: Spoils, card: int) -> None:
    fight, winner, loser = throw.fight, throw.seat, throw.loser.seat if throw.loser else None
    assert fight is not None and loser is not None
    if spoils == "life":
        _settle(keeper, throw)
        return
    prize = belongings.held(keeper, loser, card)
    taken = f"the {prize.name}" if prize else "1 gold" if spoils == "gold" else "something else"
    throwing.close(keeper, replace(throw, purpose=replace(fight, taken=taken)), "applied")
    if prize:
        belongings.hand_over(keeper, loser, prize, winner)
    elif spoils == "gold" and not keeper.scoreboard.counters_on_table:
        keeper.put_sheet(loser, keeper.sheet(loser).plus("gold", -1))
        keeper.put_sheet(winner, keeper.sheet(winner).plus("gold", 1))


def lives_to_spare(throw: Throw) -> bool:
    """Whether a Follower could still save a life, as from the Vampire."""
    chart = throw.purpose
    if not (isinstance(chart, Chart) and chart.offer.followers_save_lives):
        return False
    return chart.lives_spared < -chart.row(throw.sides[0]).effect.lives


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
            effect = purpose.row(side).effect
            if purpose.space in keeper.space_ids(seat) and (figure := keeper.sheet(seat).figure).held_up:
                keeper.put_figure(seat, replace(figure, held_up=False))
            spared = min(purpose.lives_spared, max(0, -effect.lives))
            effects.apply(keeper, seat, effect.model_copy(update={"lives": effect.lives + spared}))
        case Portal():
            if not purpose.succeeds(side):
                apply_result(keeper, seat, Edit.STRENGTH_DOWN if purpose.stat == "strength" else Edit.CRAFT_DOWN)
            elif purpose.crossing and keeper.turn_of(seat):
                moving.cross(keeper, purpose.crossing)
        case CommandSpell():
            for other in keeper.others(seat) if purpose.succeeds(side) else ():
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
            belongings.hand_over(keeper, owner, follower, seat)


def _apply_fight(keeper: Scorekeeper, throw: Throw, fight: Fight) -> None:
    seat, won = throw.thrower, throw.result == "win" and not throw.saved
    if throw.loser and throw.loser.seat is not None and not throw.saved:
        apply_result(keeper, throw.loser.seat, Edit.LOSE_LIFE)
    for foe in fight.foes if won else ():
        _kill(keeper, seat, foe, fight)
    if won and fight.crossing and keeper.turn_of(seat):
        moving.cross(keeper, fight.crossing)
    if fight.guard and fight.offer and fight.guard[0] in keeper.space_ids(seat):
        if won:
            _beat_guard(keeper, seat, fight.offer, margin=throw.sides[0].score - throw.sides[1].score)
        else:
            effects.apply(keeper, seat, fight.offer.lost if throw.result == "loss" else Effect())
            effects.apply(keeper, seat, fight.offer.not_won)


def _kill(keeper: Scorekeeper, seat: int, foe: Foe, fight: Fight) -> None:
    assert fight.stat is not None
    piles = keeper.scoreboard.piles.items()
    key, card = next(((key, c) for key, pile in piles for c in pile.cards if c.number == foe.card), ("", None))
    if card and foe.enemy:
        belongings.lift(keeper, key, [card])
        belongings.award(keeper, seat, card.as_trophy(fight.stat))
    elif card:
        belongings.remove(keeper, key, [card])
    elif foe.enemy and foe.card is None and foe.value + foe.weakened:
        belongings.award(keeper, seat, enemy_card(replace(foe, stat=fight.stat)).as_trophy(fight.stat))


def enemy_card(foe: Foe) -> Card:
    """The catalogue's, if it is that very Enemy."""
    stat, printed, known = foe.stat or "strength", foe.value + foe.weakened, card_named(foe.name)
    return (
        Card.of(known)
        if known and Card.of(known).value(stat) == printed
        else Card.enemy(stat, printed, foe.name, foe.subtype)
    )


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


def _edits(effect: Effect) -> set[Edit]:
    """Those on the sheet's own buttons."""
    changes = {
        Edit.STRENGTH_UP: effect.strength > 0,
        Edit.STRENGTH_DOWN: effect.strength < 0,
        Edit.CRAFT_UP: effect.craft > 0,
        Edit.CRAFT_DOWN: effect.craft < 0,
        Edit.GAIN_LIFE: effect.lives > 0,
        Edit.LOSE_LIFE: effect.lives < 0,
        Edit.GOLD_UP: effect.gold > 0,
        Edit.GOLD_DOWN: effect.gold < 0,
        Edit.SPELLS_UP: effect.spells > 0,
        Edit.MISS_TURN: effect.miss_turns > 0,
        Edit.TOAD_START: effect.toad,
    }
    return {edit for edit, made in changes.items() if made}
