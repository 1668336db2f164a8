"""The turn as it will be once its open result stands, since the next step makes that so."""

from collections.abc import Iterator

from bot.rules.play.choices import kinds, turn
from bot.rules.play.choices.kinds import Listed, TurnChoice
from bot.rules.play.procedures import outcomes, unasked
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


def turn_choices(party: Party, ahead: Party | None) -> Iterator[Listed[TurnChoice]]:
    """End turn is there whenever a result is open. If that needs its player, the press only makes it stand."""
    if ahead:
        yield from turn.listed(ahead)
    if party.turn and not party.waiting and (ahead is None or ahead.waiting):
        yield Listed(kinds.EndTurn(), (party.turn.seat,))
