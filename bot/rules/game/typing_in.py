"""Typing in from a card what the bot does not know of it.

Filling in a character would give away that it is in someone's hand. So what is typed lies face down, and neither the
table nor the server's cards get it until that character is revealed or the game is over.
"""

from dataclasses import replace

from bot.catalogue.cards import Character, Ending
from bot.rules.blanks import read_typed
from bot.rules.game.events import TypedIn
from bot.rules.game.state import Actor, Game
from bot.rules.own_cards import correct
from bot.rules.refusal import Refusal
from bot.rules.setup.state import Setup

Card = Character | Ending


def card_to_fill(game: Game, actor: Actor, card_id: str) -> Card:
    """The card as this person may see it."""
    setup = game.begun("setup", "playing")
    game.require_at_table(actor, "type in a card")
    card = _face_up(setup, card_id)
    if not setup.table.open_fields(card):
        raise Refusal(f"Nothing is missing from {card.name}.")
    return card if seat_holding(game, actor, card_id) is None else setup.character(card_id)


def seat_holding(game: Game, actor: Actor, card_id: str) -> int | None:
    """Which of this person's seats was dealt that card, if one was."""
    setup = game.begun("setup", "playing")
    return next((seat for seat in game.seats_held_by(actor.id) if card_id in setup.hand(seat)), None)


def type_in(game: Game, actor: Actor, card_id: str, text: str) -> Game:
    setup, card = game.begun("setup", "playing"), card_to_fill(game, actor, card_id)
    table = setup.table
    fields = read_typed(card, text, table.open_fields(card))
    if isinstance(card, Character) and card_id not in table.played:
        typed = setup.face_down.typed | {card_id: correct(setup.character(card_id), fields, table.cards)}
        return replace(game, setup=replace(setup, face_down=replace(setup.face_down, typed=typed)))
    filled = correct(card, fields, table.cards)
    game, by = game.include(actor)
    summary = filled.gist if isinstance(filled, Ending) else None
    return replace(game, setup=replace(setup, table=table.filled_in(filled))).log(TypedIn(by, card.name, summary))


def for_the_server(before: Game, game: Game) -> list[tuple[Card, Card]]:
    """The cards whose typed values one step has made fit for anyone to see, each as it was and as it is."""
    if not (before.setup and game.setup):
        return []
    filled = [_face_up(game.setup, card_id) for card_id in game.setup.table.typed]
    if game.closed and not before.closed:
        filled += game.setup.face_down.typed.values()
    return [(old, new) for new in filled if (old := _face_up(before.setup, new.id)) != new]


def _face_up(setup: Setup, card_id: str) -> Card:
    cards = setup.table.cards
    if card := cards.endings.get(card_id) or cards.characters.get(card_id):
        return card
    raise Refusal("That card is not in this game.")
