"""Applies a player's choice after the setup, and logs what the choice did."""

from dataclasses import dataclass, replace
from types import UnionType

from bot.rules.game import crown_and_exits
from bot.rules.game.events import Acted
from bot.rules.game.state import Actor, Game
from bot.rules.own_cards import with_photo
from bot.rules.play.cards import spells
from bot.rules.play.choices import kinds, taking
from bot.rules.play.choices.kinds import Choice
from bot.rules.play.choices.stamps import turn_stamp
from bot.rules.play.dice import throwing
from bot.rules.play.state.events import Undone
from bot.rules.play.state.keeper import Luck, Presser, Scorekeeper
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.turns import deaths_and_exits, duties, order, undo
from bot.rules.play.visits import automatic_steps
from bot.rules.refusal import Late, Refusal
from bot.rules.setup.table import Table

# Each key tells the log what sort of choice was undone. Order matters, because the first matching type is used.
_UNDONE: dict[Undone, type | UnionType] = {
    "bribe": kinds.OfferBribe,
    "quest": kinds.FinishQuest,
    "draw": kinds.Draw | kinds.DrawNamed,
    "spell-draw": kinds.DrawSpell,
    "cast": kinds.Cast,
    "spell": kinds.SpellChoice,
    "attack": kinds.Attack,
    "omen": kinds.NextOmen,
    "move": kinds.Go | kinds.GoInstead | kinds.GoAnywhere | kinds.Put | kinds.PutRoamer,
    "cards": kinds.CardChoice | kinds.Buy | kinds.Clear | kinds.Shift,
    "result": kinds.Accept | kinds.TakeSpoils,
    "skip": kinds.Skip | kinds.SetAside,
    "sheet": kinds.SheetChoice,
}


@dataclass(frozen=True)
class Request:
    choice: Choice
    seat: int | None = None  # None means that the seat is worked out from who pressed the button.
    stamp: str = ""  # This checksum of the game's state detects an out-of-date button. It is empty for a command.
    anyway: bool = False
    more: tuple[Choice, ...] = ()  # These choices are applied after `choice`. One Undo reverses them all.


def play(game: Game, actor: Actor, luck: Luck, request: Request) -> Game:
    require_current(game, actor, luck, request)
    game, keeper = keeper_for(game, actor, luck)
    for choice in (request.choice, *request.more):
        taking.take(keeper, choice, request.seat, anyway=request.anyway)
    names = (name for name, kind in _UNDONE.items() if isinstance(request.choice, kind))
    game = _saved(game, keeper, next(names, None))
    if keeper.reached_crown is not None:
        return crown_and_exits.reach_crown(game, actor, keeper.reached_crown, len(keeper.table.record))
    if keeper.died is not None:
        return crown_and_exits.die(game, actor, keeper.died, keeper.character(keeper.died).id)
    return game


def take_back(game: Game, actor: Actor, luck: Luck, press: int) -> Game:
    """Undoes the latest action. `press` must be that action's number, so that a double tap cannot undo two actions."""
    game.require_playing(actor)
    if game.play.checkpoints and press != game.play.presses:
        raise Late
    game, keeper = keeper_for(game, actor, luck)
    return replace(game, play=undo.take_back(game.play, keeper)).log(*keeper.events)


def require_current(game: Game, actor: Actor, luck: Luck, request: Request) -> None:
    game.require_playing(actor)
    if request.stamp:
        keeper = keeper_for(game, actor, luck)[1]
        if request.stamp != taking.present_stamp(keeper, request.choice, request.seat, anyway=request.anyway):
            raise Late


def require_the_card(game: Game, actor: Actor, stamp: str) -> None:
    game.require_playing(actor)
    state, turn = game.play_state, game.turn
    if state is None or turn is None or stamp != turn_stamp(state):
        raise Late
    fighting = (roller.seat for throw in state.throws for roller in throw.rollers)
    if not (game.may_host(actor) or {turn.seat, state.asked, *fighting} & set(game.seats_held_by(actor.id))):
        raise Refusal(f"Only {game.name(turn.seat)} or the host can take this turn.")


def follow(before: Game, game: Game, luck: Luck) -> Game:
    """Updates the turn and the character sheets after a reported death, a typed-in card or the end of the game."""
    if before.stage != "playing" or before.table is None:
        return game
    table = before.table
    if game.closed:
        return _saved(*keeper_for(game, None, luck))
    if game.table and (game.table.record != table.record or _was_filled_in(table, game.table)):
        game, keeper = keeper_for(game, None, luck)
        deaths_and_exits.follow(keeper, table)
        return _saved(game, keeper)
    return game


def keeper_for(game: Game, actor: Actor | None, luck: Luck) -> tuple[Game, Scorekeeper]:
    if actor is None:  # An automatic update has no actor, so it gets the host's right to act for every seat.
        presser = Presser(game.host, tuple(range(len(game.seats))), hosts=True)
    else:
        game, person = game.include(actor)
        presser = Presser(person, tuple(game.seats_held_by(actor.id)), game.may_host(actor))
    state, table = game.play, game.begun("playing", "finished").table
    remembered = list(state.taken_back), list(state.spells_kept)
    return game, Scorekeeper(table, state.scoreboard, game.names, presser, luck, state.spells, *remembered)


def _was_filled_in(before: Table, table: Table) -> bool:
    """Says whether someone has typed in new details for a character in play. A new photo does not count."""
    return table.cards is not before.cards and any(
        with_photo(table.cards.characters[character], None) != with_photo(before.cards.characters[character], None)
        for character in table.characters.values()
    )


def _saved(game: Game, keeper: Scorekeeper, name: Undone | None = None) -> Game:
    if not game.closed:
        automatic_steps.go_on(keeper)
        spells.deal(keeper)
        duties.review(keeper)
        order.go_on(keeper)
    before = PlayState(keeper.table, game.play.scoreboard, keeper.names)
    throwing.log_dice_left_behind(keeper, before, game_over=game.closed is not None)
    if keeper.acted_for is not None:
        game = game.log(Acted(keeper.presser.person, "acted-for", game.seats[keeper.acted_for].player))
    return replace(game, play=undo.saved(game.play, keeper, game.moment, name)).log(*keeper.events)
