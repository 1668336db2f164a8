"""The turn as it will be once its open result stands, since the next step makes that so."""

from collections.abc import Iterator, Sequence

from bot.catalogue.cards import StatName
from bot.rules.play.choices import kinds, turn
from bot.rules.play.choices.kinds import Listed, TurnChoice
from bot.rules.play.dice.throw import Foe
from bot.rules.play.procedures import outcomes, unasked, visits
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.owed import Gain
from bot.rules.play.state.party import Party


def once_standing(party: Party) -> Party | None:
    """None if the result takes the figure elsewhere or leaves something to see to, which its player must see first."""
    now = party.turn
    if now is None or party.waiting or not outcomes.standing(party, now.seat):
        return party
    keeper = Scorekeeper.for_trial(party)
    outcomes.stand(keeper, now.seat)
    unasked.go_on(keeper)
    moved, fight_begun = keeper.place(now.seat) != party.place(now.seat), bool(keeper.dice_rolled)
    if moved or fight_begun or not isinstance(keeper.waiting, Gain | None):
        return None
    return Party(party.table, keeper.scoreboard, party.names)


def as_seen_by(party: Party, seat: int, ahead: Party | None) -> Party:
    return ahead if ahead and party.turn_of(seat) else party


def turn_choices(party: Party, ahead: Party | None, given: TurnChoice | None = None) -> Iterator[Listed[TurnChoice]]:
    """End turn is there whenever a result is open. If that needs its player, the press only makes it stand."""
    if ahead:
        yield from turn.listed(ahead, given)
    if party.turn and not party.waiting and (ahead is None or ahead.waiting):
        yield Listed(kinds.EndTurn(), (party.turn.seat,))


def warned_fight(party: Party, seat: int, foes: Sequence[Foe], stat: StatName) -> kinds.FightHere | None:
    """Finds the button for these very Enemies if it asks first, so that typing their names asks first too."""
    ahead = once_standing(party)
    lying, values = visits.unfought(ahead or party, seat), sorted(foe.value for foe in foes)
    for one in turn_choices(party, ahead):
        if isinstance(fight := one.choice, kinds.FightHere) and fight.stat == stat and one.doubt:
            cards = [card for card in lying if card.value(stat) and fight.card in (None, card.number)]
            named = {foe.name for foe in foes} <= {"", *(card.name for card in cards)}
            if cards and named and values == sorted(card.value(stat) or 0 for card in cards):
                return fight
    return None
