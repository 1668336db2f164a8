"""Repairs cards that lost their effect because of a bug in an earlier release.

If a player chose a type for a card that the bot already knew, the bot replaced that card with a blank one. A blank
Talisman, for example, did not open the Valley of Fire. Only the copies inside games need repair.
"""

from bot.store.migrations.changes_0004 import Json, StoredGame
from bot.store.migrations.play_0003.known_cards import card_named

_CARRIED = ("Object", "Magic Object", "Follower")


def change(game: StoredGame) -> None:
    for scoreboard in game.scoreboards():
        for place in (*scoreboard.get("sheets", {}).values(), *scoreboard.get("piles", {}).values()):
            for card in place.get("cards", ()):
                if card["id"] == "own" and (known := _twin_of(card["described"])):
                    card |= {"id": known["id"], "described": None}


def _twin_of(taught: Json) -> Json | None:
    """Finds the real card that this blank card replaced. Returns None for the Bag of Gold and for house-rule cards."""
    known = card_named(taught["name"])
    if not known or "box" not in known or "gold" in known or "effect" in taught:
        return None
    return known if known["type"] in _CARRIED and taught["type"] in _CARRIED else None
