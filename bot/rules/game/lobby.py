"""Players open and join a lobby, and its host chooses the boxes and options and then begins the game."""

from collections.abc import Callable, Collection
from dataclasses import replace

from bot.catalogue.cards import BASE, Cards
from bot.rules.game.events import OptionsChanged
from bot.rules.game.seats import add_seat, require_no_guest_called
from bot.rules.game.state import Actor, Game, Person, Seat
from bot.rules.own_cards import current_bans
from bot.rules.refusal import Refusal
from bot.rules.setup.chance import Chance
from bot.rules.setup.options import Options
from bot.rules.setup.phases.deal import deal
from bot.rules.setup.phases.order import advance


def open_lobby(server: int, channel: int, host: Actor, boxes: tuple[str, ...] | None, options: Options) -> Game:
    return Game(0, server, channel, (Person(host.id, host.name, True),), 0, (Seat(0, 0),), boxes, options)


def join(game: Game, actor: Actor) -> Game:
    if game.stage in ("setup", "playing") and not game.seats_held_by(actor.id):
        host = game.people[game.host].name
        raise Refusal(f"The game has begun. To let you join, the host, {host}, must deal again with /forever redeal.")
    game.require_stage("lobby")
    game, person = game.include(actor)
    if any(seat.player == person for seat in game.seats):
        raise Refusal("You have a seat already.")
    require_no_guest_called(game, actor.name)
    return add_seat(game, Seat(person, person))


def set_boxes(game: Game, actor: Actor, boxes: Collection[str]) -> Game:
    game.require_stage("lobby")
    game.require_host(actor, "set the boxes")
    return replace(game, boxes=tuple(dict.fromkeys((BASE, *boxes))))


def set_options(game: Game, actor: Actor, edit: Callable[[Options], Options]) -> Game:
    game.require_stage("lobby")
    game.require_host(actor, "change the options")
    old, options = game.options, edit(game.options)
    if options == old:
        return game
    game, by = game.include(actor)
    return replace(game, options=options).log(
        OptionsChanged(
            by,
            rulings=options.rulings if options.rulings != old.rulings else None,
            turned_on=tuple(rule for rule in options.rules if rule not in old.rules),
            turned_off=tuple(rule for rule in old.rules if rule not in options.rules),
            banned=tuple(ban.name for ban in options.bans if ban not in old.bans),
            lifted=tuple(ban.name for ban in old.bans if ban not in options.bans),
        )
    )


def let_back(game: Game, actor: Actor) -> Game:
    game.require_stage("lobby")
    game.require_host(actor, "change the options")
    if not game.left_out:
        return game
    return replace(game, left_out=()).log_act(actor, "let-back")


def follow_cards(game: Game, cards: Cards) -> Game:
    """Updates the lobby's bans after the server has renamed a card, or removed it and added it again."""
    game.require_stage("lobby")
    options = replace(game.options, bans=current_bans(game.options.bans, cards))
    return replace(game, options=options, left_out=current_bans(game.left_out, cards))


def begin(game: Game, actor: Actor, cards: Cards, chance: Chance) -> Game:
    game.require_stage("lobby")
    game.require_host(actor, "begin")
    game = follow_cards(game, cards)
    if game.boxes is None:
        raise Refusal("First say which boxes you own: choose them in the menu, or press All boxes.")
    options = replace(game.options, bans=(*game.options.bans, *game.left_out))
    setup = advance(deal(cards, game.boxes, options, len(game.seats), chance))
    return game.log_act(actor, "began").with_setup(setup)
