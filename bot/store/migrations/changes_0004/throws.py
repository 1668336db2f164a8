"""A roll or fight, called a throw, no longer has a message of its own, and takes its id from a counter."""

from bot.store.migrations.changes_0004 import StoredGame

_IDS_A_VERSION = 8  # Format 0003 made a roll's id from 8 times the game's next version. New ids must start higher.
# Only a roll's own message showed these fields. They can go, because the log records the same changes.
_IN_THE_LOG_TOO = {"bribe": ("gold_left", "unpaid"), "fight": ("taken",)}


def one_life_cycle(game: StoredGame) -> None:
    game.posted.pop("throws", None)
    for scoreboard in game.scoreboards():
        scoreboard.pop("closed_throws", None)  # Finished rolls were kept only to remove their messages' buttons.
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
