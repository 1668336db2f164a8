"""What the handlers of play share."""

from dataclasses import replace

from bot.chat.publishing import picture_worker
from bot.chat.routing.press import Press, PrivateAnswer
from bot.render.channel import pages
from bot.render.message import Message
from bot.render.picture.scene import alt_text
from bot.render.play.overview import overview
from bot.render.play.sheet import SheetMessage
from bot.render.play.spells import SpellsMessage
from bot.rules.game import playing
from bot.rules.game.playing import Request
from bot.rules.game.state import Actor, Game
from bot.rules.game.views import PublicView, public_view, spells_view
from bot.rules.play.cards.names import KnownCards
from bot.rules.play.state.play_state import PlayState
from bot.rules.refusal import Refusal
from bot.store.rows.games import Stored


async def play(press: Press, game_id: int, request: Request, answer: PrivateAnswer | None = None) -> Stored:
    return await press.change(game_id, lambda game: playing.play(game, press.actor, press.randomness, request), answer)


async def known_cards(press: Press, game: Game | None, *, drawn: bool = False) -> KnownCards:
    """The cards that a name typed here can mean."""
    table = game.table if game and game.stage == "playing" else None
    return KnownCards(table, await press.servers.described(press.interaction.guild_id), drawn=drawn)


def on_board(press: Press) -> bool:
    """Whether the button is on the live message, or on the private copy that stands in for it."""
    embeds = press.interaction.message.embeds if press.interaction.message else ()
    return any(pages.is_mark(embed.footer.text or "") for embed in embeds)


def on_own_screen(press: Press) -> bool:
    """Whether it is on a private sheet, hand or table, which shows the change. A question has no embed."""
    message = press.interaction.message
    return press.reply.on_private_message and bool(message and message.embeds) and not on_board(press)


def seen(game: Game) -> tuple[PublicView, PlayState]:
    """All that rendering gets of a game that is being played."""
    game.require_stage("playing")
    view = public_view(game)
    assert view.play_state is not None
    return view, view.play_state


def own_seats(game: Game, actor: Actor) -> list[int]:
    """Those still in the game. A guest comes first while the table waits for them."""
    _, state = seen(game)
    seats = [seat for seat in game.seats_held_by(actor.id) if seat in state.table.characters]
    if not seats:
        raise Refusal("You have no character in this game. Table shows everyone's sheet.")
    return sorted(seats, key=lambda seat: seat != state.asked)


def sheet_of(press: Press, game: Game, seat: int) -> SheetMessage:
    editable = game.may_host(press.actor) or seat in game.seats_held_by(press.actor.id)
    return SheetMessage(*seen(game), seat, editable)


def hand_of(press: Press, game: Game, seat: int) -> SpellsMessage:
    """Only a seat's own holder ever sees its hand: not even the host may."""
    if seat not in game.seats_held_by(press.actor.id):
        raise Refusal("That hand is not yours, or no longer is.")
    return SpellsMessage(*seen(game), spells_view(game, seat))


async def table_with_picture(press: Press, game: Game) -> Message:
    message = overview(*seen(game))
    scene = message.picture if press.interaction.app_permissions.attach_files else None
    if scene and (png := await picture_worker.render(scene)):
        return replace(message, file=("table.png", png, alt_text(scene)))
    return message
