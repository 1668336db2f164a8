"""Turns a blank twin of a known card back into that card.

Choosing a kind for a card that the bot knew used to replace it with one that did nothing, so that a Talisman no longer
opened the Valley of Fire. The server's own copy needs no change, because the reader of names passes over it.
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
    """A card that was given some text is not blank. A Bag of Gold is never kept, and Hammock's cards are in no box."""
    known = card_named(taught["name"])
    if not known or "box" not in known or "gold" in known or "effect" in taught:
        return None
    return known if known["type"] in _CARRIED and taught["type"] in _CARRIED else None
