"""Moves a Weapon's extra Strength against one kind of Enemy from the `against` field to the `bonuses` list.

A game stores `against` only for a Holy Lance that a player has changed with a note.
"""

from bot.store.migrations.changes_0004 import StoredGame


def against_becomes_a_bonus(game: StoredGame) -> None:
    _rewrite([game.state, game.events])


def _rewrite(value: object) -> None:
    if isinstance(value, dict):
        if isinstance(gives := value.get("gives"), dict) and (against := gives.pop("against", None)):
            usual = gives.get("battle", 0)  # Each number in `against` includes this ordinary battle bonus.
            value["bonuses"] = [
                {"when": ["battle"], "against": [kind], "adds": n - usual} for kind, n in against.items()
            ]
        value = [*value.values()]
    if isinstance(value, list):
        for part in value:
            _rewrite(part)
