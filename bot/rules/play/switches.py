"""What is set for the whole table: Day or Night, and where the counters are kept."""

from bot.rules.play.events import Switched
from bot.rules.play.keeper import Scorekeeper
from bot.rules.refusal import Refusal


def set_time(keeper: Scorekeeper, *, night: bool) -> None:
    if night == keeper.scoreboard.night:
        raise Refusal(f"It is {'Night' if night else 'Day'} already.")
    keeper.update(night=night)
    keeper.events.append(Switched(keeper.presser.person, "night", night))


def keep_counters(keeper: Scorekeeper, *, on_table: bool) -> None:
    if on_table != keeper.scoreboard.counters_on_table:
        keeper.update(counters_on_table=on_table)
        keeper.events.append(Switched(keeper.presser.person, "counters-on-table", on_table))
