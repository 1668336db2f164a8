"""Holds the helpers that several handlers of play use."""

from dataclasses import replace

from bot.chat.routing.press import Press, PrivateAnswer
from bot.layout import Layout
from bot.render.channel import pages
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

DONE = "Done. See the channel."


async def play(press: Press, game_id: int, request: Request, answer: PrivateAnswer | None = None) -> Stored:
    """Takes a choice, and closes the panel that it was on. Gain or lose… stays open, for the next gain or loss."""

    def step(game: Game, layout: Layout) -> tuple[Game, Layout]:
        if layout.panel and layout.panel.name != "gain" and on_board(press):
            layout = replace(layout, panel=None)
        return playing.play(game, press.actor, press.randomness, request), layout

    return await press.change_layout(game_id, step, answer)


async def known_cards(press: Press, game: Game | None, *, drawn: bool = False) -> KnownCards:
    """Returns the cards that a name typed in this game, or on this server, can mean."""
    table = game.table if game and game.stage == "playing" else None
    return KnownCards(table, await press.servers.described(press.interaction.guild_id), drawn=drawn)


def on_board(press: Press) -> bool:
    """Says whether the press was on the game's live message, or on a private copy of it."""
    embeds = press.interaction.message.embeds if press.interaction.message else ()
    return any(pages.is_mark(embed.footer.text or "") for embed in embeds)


def on_own_screen(press: Press) -> bool:
    """Says whether the press was on a private sheet, hand or table. Unlike a private question, those have an embed."""
    message = press.interaction.message
    return press.reply.on_private_message and bool(message and message.embeds) and not on_board(press)


def seen(game: Game) -> tuple[PublicView, PlayState]:
    """Returns the public parts of a game in play, which are all that rendering may see."""
    game.require_stage("playing")
    view = public_view(game)
    assert view.play_state is not None
    return view, view.play_state


def own_seats(game: Game, actor: Actor) -> list[int]:
    """Returns the living seats that this person presses for. The seat that the table is waiting for comes first."""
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
