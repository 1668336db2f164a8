"""Opens a lobby for a new game, a rematch or a new deal."""

from bot.chat.calls import now
from bot.chat.routing.press import OncePosted, Press, private_board
from bot.chat.routing.routes import Routes
from bot.render import prompts, seat_prompts
from bot.render.actions.game import DealAgain
from bot.render.actions.lobby import Rematch, ReplaceGame, SamePlayers
from bot.rules.game import lifecycle, lobby, regulars, seats
from bot.rules.game.state import Game
from bot.rules.game.views import public_view
from bot.rules.refusal import Refusal
from bot.services.games import Step
from bot.store.rows.posted import Posted

routes = Routes()

_OPEN = OncePosted("The lobby is open below. Press **Begin** when everyone has joined.")


@routes.command("forever start")
async def start(press: Press) -> None:
    """Open a lobby in this channel."""
    await _open(press, rematch_of=0, new_characters=False)


@routes.command("forever rematch")
async def rematch_last(press: Press, new_characters: bool = False) -> None:
    """Open a lobby with the last game's seats, boxes and options.

    Args:
        new_characters: Leave out the characters that were played last time
    """
    last = await press.games.last_finished(press.server, press.channel)
    if last is None:
        raise Refusal("No game has finished in this channel yet. Open a new game with /forever start.")
    await _open(press, last.id, new_characters)


@routes.button(Rematch)
async def _open(press: Press, rematch_of: int, new_characters: bool) -> None:
    new = await _lobby(press, rematch_of, new_characters)
    if current := await press.game_if_any():
        lifecycle.make_way(current, press.actor, now())  # This raises if the user may not replace the current game.
        await press.reply.tell(prompts.replace_game(public_view(current), rematch_of, new_characters))
        return
    stored = await press.games.open(new, Posted(press.interaction.id), now())
    await press.publish(press.publisher.state(stored.game.id), stored, _OPEN)


@routes.button(ReplaceGame)
async def replace_game(press: Press, current: int, rematch_of: int, new_characters: bool) -> None:
    new = await _lobby(press, rematch_of, new_characters)
    await press.game(current)
    await _supersede(press, current, lambda game: lifecycle.make_way(game, press.actor, now()), new)


@routes.button(SamePlayers)
async def same_players(press: Press, game_id: int) -> None:
    game = await press.game(game_id)
    game.require_stage("lobby")
    if not game.last_game:
        raise Refusal("The players from the last game are seated already.")
    last = await press.game(game.last_game)
    await press.change(game_id, lambda game: regulars.seat_same_players(game, press.actor, last), private_board)


@routes.command("forever redeal")
async def offer_to_deal_again(press: Press) -> None:
    """Host: go back to the lobby and deal again, so that someone can join or leave."""
    game = await press.game_here()
    lifecycle.cancel_to_deal_again(game, press.actor)  # This raises if the user may not redeal. It saves nothing.
    await press.reply.tell(seat_prompts.deal_again(public_view(game)))


@routes.button(DealAgain)
async def deal_again(press: Press, game_id: int, without: int) -> None:
    press.require_permissions()
    old = await press.game(game_id)

    def close(game: Game) -> Game:
        closed = lifecycle.cancel_to_deal_again(game, press.actor)
        if (game.people, game.seats, game.host, game.channel) != (old.people, old.seats, old.host, old.channel):
            raise Refusal("The game's players or channel just changed, so I did nothing. Press the button again.")
        return closed

    close(old)  # This checks that the old game can be closed, before we build the new lobby. It saves nothing.
    new = regulars.deal_again(old, press.actor)
    if without != DealAgain.NOBODY:
        new = seats.remove(new, press.actor, new.seat_of(without))
    await _supersede(press, game_id, close, new)


async def _supersede(press: Press, game_id: int, close: Step, new: Game) -> None:
    state = press.publisher.state(game_id)
    closed, opened = await press.games.supersede(game_id, close, new, Posted(press.interaction.id), now())
    next_state = press.publisher.state(opened.game.id)
    await press.publish(state, closed)
    await press.publish(next_state, opened, _OPEN)


async def _lobby(press: Press, rematch_of: int, new_characters: bool) -> Game:
    press.require_permissions()
    if rematch_of:
        new = regulars.rematch(await press.game(rematch_of), press.actor, press.channel, new_characters=new_characters)
    else:
        boxes, options = await press.servers.collection(press.server, press.actor.id)
        new = lobby.open_lobby(press.server, press.channel, press.actor, boxes, options)
        new = regulars.offer_players_of(new, await _last_dealt(press))
    return lobby.follow_cards(new, await press.servers.cards(press.server))


async def _last_dealt(press: Press) -> Game | None:
    """Returns the channel's last game that got past the lobby. It may be unfinished, as people forget to end games."""
    current = await press.game_if_any()
    return current if current and current.setup else await press.games.last_finished(press.server, press.channel)
