"""Turns a Weapon's value against a kind of Enemy into a bonus, which is how all conditional values are stored.

A game stores such a value only for a Holy Lance that a player has changed with a note.
"""

from bot.store.migrations.changes_0004 import StoredGame


def against_becomes_a_bonus(game: StoredGame) -> None:
    _rewrite([game.state, game.events])


def _rewrite(value: object) -> None:
    if isinstance(value, dict):
        if isinstance(gives := value.get("gives"), dict) and (against := gives.pop("against", None)):
            usual = gives.get("battle", 0)  # The old value replaced the usual one, but a bonus is added to it.
            value["bonuses"] = [
                {"when": ["battle"], "against": [kind], "adds": n - usual} for kind, n in against.items()
            ]
        value = [*value.values()]
    if isinstance(value, list):
        for part in value:
            _rewrite(part)
