"""A Weapon's value against a kind of Enemy becomes a bonus, as every other conditional one is.

A game stores it only for a Holy Lance that a player has changed with a note.
"""

from bot.store.migrations.changes_0004 import StoredGame


def against_becomes_a_bonus(game: StoredGame) -> None:
    _rewrite([game.state, game.events])


def _rewrite(value: object) -> None:
    if isinstance(value, dict):
        if isinstance(gives := value.get("gives"), dict) and (against := gives.pop("against", None)):
            usual = gives.get("battle", 0)  # The old value stood in place of this, and a bonus comes on top of it.
            value["bonuses"] = [
                {"when": ["battle"], "against": [kind], "adds": n - usual} for kind, n in against.items()
            ]
        value = [*value.values()]
    if isinstance(value, list):
        for part in value:
            _rewrite(part)
