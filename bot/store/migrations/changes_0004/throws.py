"""Converts rolls and fights ("throws"). They lose their own Discord messages, and now get their ids from a counter."""

from bot.store.migrations.changes_0004 import StoredGame

_IDS_A_VERSION = 8  # Each change to a game used to reserve this many roll ids. New ids start after the reserved ones.
# The migration deletes these fields from stored bribes and fights, because the log records the same facts.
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
