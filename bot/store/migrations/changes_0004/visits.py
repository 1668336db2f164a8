"""Stops the bot from repeating what players did by hand this turn: resolving cards and flipping the Time card."""

from bot.store.migrations.changes_0004 import Json, StoredGame

# Players used to resolve these Strangers and Places by hand. The bot now shows a button for each.
_NOW_PLAYED = {
    *("enchanter", "fairy", "phantom", "healer", "hermit", "mage", "sorcerer", "witch"),
    *("cave", "fountain-of-wisdom", "magic-stream", "magic-portal", "marsh", "maze", "shrine"),
}


def carry_on(game: StoredGame) -> None:
    boards = list(game.scoreboards())
    for board in boards:
        for card in (card for pile in board.get("piles", {}).values() for card in pile.get("cards", ())):
            if card["id"] == "hermit":
                card["used"] = 1  # This stops the bot moving the Hermit, whom players already moved by hand.
        turn = board.get("turn")
        if turn and turn.get("phase") == "arrived" and not turn.get("visit", {}).get("to_draw"):
            # A state saved for Undo holds only what changed, so the current sheets and piles fill in the rest.
            sheets, piles = (boards[0].get(part, {}) | board.get(part, {}) for part in ("sheets", "piles"))
            _count_cards_as_met(turn, sheets.get(turn["character"], {}), piles)
    if boards and (turn := boards[0].get("turn")) and turn.get("phase") == "arrived" and _drew_an_event(game.events):
        turn.setdefault("visit", {})["drew_event"] = True


def _count_cards_as_met(turn: Json, sheet: Json, piles: Json) -> None:
    """Marks the space's cards as encountered, because the player may already have resolved them by hand."""
    if place := sheet.get("figure", {}).get("place"):
        cards = piles.get(f"{place['region']}.{place.get('index', 0)}", {}).get("cards", ())
        met = [[f"{card['id']}.{card['number']}", card["id"]] for card in cards if card["id"] in _NOW_PLAYED]
        visit = turn.setdefault("visit", {})
        visit["taken"] = [*visit.get("taken", ()), *met]


def _drew_an_event(events: list[Json]) -> bool:
    """Returns whether an Event card was drawn since the last move."""
    undone: set[int] = set()
    for number, event in reversed(list(enumerate(events))):
        if number in undone:
            continue
        if event["kind"] == "taken-back":
            first, count = event["events"]
            undone.update(range(first, first + count))
        elif event["kind"] in ("moved", "turn"):
            return False
        elif event["kind"] == "cards-moved" and event["how"] == "drew" and not event.get("where"):
            # Only an Event card's draw is logged without `where`, so this card was an Event.
            return True
    return False
