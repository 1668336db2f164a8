"""Converts rolls and fights ("throws"). They no longer have their own Discord messages, and a counter numbers them."""

from bot.store.migrations.changes_0004 import StoredGame

_IDS_A_VERSION = 8  # An old roll's id was based on 8 * (version + 1). New ids must be higher, to avoid a clash.
# These fields are dropped from each kind of roll, because the log records the same facts.
_IN_THE_LOG_TOO = {"bribe": ("gold_left", "unpaid"), "fight": ("taken",)}


def one_life_cycle(game: StoredGame) -> None:
    game.posted.pop("throws", None)
    for scoreboard in game.scoreboards():
        scoreboard.pop("closed_throws", None)
        scoreboard["throws_numbered"] = _IDS_A_VERSION * (scoreboard.get("version", 0) + 2)
    _forget_where_shown([game.state, game.events])


def _forget_where_shown(value: object) -> None:
    if isinstance(value, dict):
        value.pop("on_card", None)
        for told_in_its_message in _IN_THE_LOG_TOO.get(str(value.get("kind")), ()):
            value.pop(told_in_its_message, None)
        value = [*value.values()]
    if isinstance(value, list):
        for part in value:
            _forget_where_shown(part)
