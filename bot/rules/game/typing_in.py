"""Lets a player type in or photograph a card that the bot does not know.

A typed-in character stays secret until it is revealed or the game ends. Until then, it is not added to the server's
saved cards either. Otherwise, the other players could tell that someone was dealt that character.
"""

from collections.abc import Mapping
from dataclasses import replace

from bot.catalogue.cards import Character, Ending
from bot.rules.blanks import PHOTO, fields_for_manager
from bot.rules.game.events import TypedIn
from bot.rules.game.state import Actor, Game
from bot.rules.own_cards import Card as AnyCard
from bot.rules.own_cards import card_with_id, correct, with_own, with_photo
from bot.rules.refusal import Refusal
from bot.rules.setup import early_answers
from bot.rules.setup.state import Setup

Card = Character | Ending


def card_to_fill(game: Game, actor: Actor, card_id: str) -> Card:
    setup = game.begun("setup", "playing")
    game.require_at_table(actor, "type in a card")
    card = _face_up(setup, card_id)
    if not setup.table.open_fields(card):
        raise Refusal(f"Nothing is missing from {card.name}.")
    if isinstance(card, Ending) or card_id in setup.table.played:
        return card
    if seat_holding(game, actor, card_id) is None:  # The refusal must not reveal whether anyone was dealt the card.
        raise Refusal("Until a character is revealed, only a player who was dealt it can type it in or photograph it.")
    return setup.character(card_id)


def seat_holding(game: Game, actor: Actor, card_id: str) -> int | None:
    setup = game.begun("setup", "playing")
    return next((seat for seat in game.seats_held_by(actor.id) if card_id in early_answers.hand(setup, seat)), None)


def type_in(game: Game, actor: Actor, card_id: str, fields: Mapping[str, object], photo: int | None = None) -> Game:
    setup, card = game.begun("setup", "playing"), card_to_fill(game, actor, card_id)
    table = setup.table

    def filled(card: AnyCard) -> AnyCard:
        return with_photo(correct(card, fields, table.cards) if fields else card, photo or card.photo)

    if isinstance(card, Character) and card_id not in table.played:
        typed = setup.face_down.typed | {card_id: filled(card)}
        return replace(game, setup=replace(setup, face_down=replace(setup.face_down, typed=typed)))
    card = filled(card)
    game, by = game.include(actor)
    summary = card.gist if isinstance(card, Ending) and fields else None
    event = TypedIn(by, card.name, summary, only_photo=not fields)
    return replace(game, setup=replace(setup, table=table.filled_in(card))).log(event)


def follow_the_server(game: Game, card_id: str, fields: Mapping[str, object], photo: int | None) -> Game:
    """Copies a server manager's edit of a card into a running game. Returns the same object if nothing changes."""
    setup = game.setup
    if not setup or game.closed or not (card := card_with_id(setup.table.cards, card_id)):
        return game
    cards = setup.table.cards

    def updated(card: AnyCard) -> AnyCard:
        new = {field: value for field, value in fields.items() if field in fields_for_manager(card)}
        return with_photo(correct(card, new, cards) if new else card, photo)

    if (new_card := updated(card)) == card:
        return game
    table = replace(setup.table, cards=with_own(cards, [new_card]))
    if card_id in table.typed:  # Players may no longer edit the fields that the server manager has set.
        settled = (*fields, PHOTO) if photo != card.photo and photo else fields
        still_open = tuple(field for field in table.typed[card_id] if field not in settled)
        table = replace(table, typed=table.typed | {card_id: still_open})
    typed = dict(setup.face_down.typed)
    if secret := typed.get(card_id):
        typed[card_id] = with_photo(updated(secret), secret.photo if photo == card.photo else photo)
    return replace(game, setup=Setup(table, replace(setup.face_down, typed=typed)))


def for_the_server(before: Game, game: Game) -> list[tuple[Card, Card]]:
    """Returns an (old, new) pair for each card whose typed-in text became public between `before` and `game`."""
    texts = ((with_photo(old, None), with_photo(new, None)) for old, new in _made_public(before, game))
    return [(old, new) for old, new in texts if old != new]


def photos_for_the_server(before: Game, game: Game) -> dict[str, int]:
    return {new.id: new.photo for old, new in _made_public(before, game) if new.photo and new.photo != old.photo}


def secret_photos(game: Game) -> set[int]:
    return {card.photo for card in game.setup.face_down.typed.values() if card.photo} if game.setup else set()


def _made_public(before: Game, game: Game) -> list[tuple[Card, Card]]:
    if not (before.setup and game.setup):
        return []
    filled = [_face_up(game.setup, card_id) for card_id in game.setup.table.typed]
    if game.closed and not before.closed:
        filled += game.setup.face_down.typed.values()
    return [(old, new) for new in filled if (old := _face_up(before.setup, new.id)) is not new]


def _face_up(setup: Setup, card_id: str) -> Card:
    if card := card_with_id(setup.table.cards, card_id):
        return card
    raise Refusal("That card is not in this game.")
