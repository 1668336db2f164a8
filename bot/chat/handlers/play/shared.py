"""Holds the helpers that the handlers for turns, dice, character sheets and Spells share."""

from dataclasses import replace

from bot.chat.routing.press import Press, PrivateAnswer
from bot.layout import Layout
from bot.render.channel import pages
from bot.render.message import Message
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
    def step(game: Game, layout: Layout) -> tuple[Game, Layout]:
        # Close any open submenu except the "Gain or lose…" submenu, which players often use several times in a row.
        if layout.panel and layout.panel.name != "gain" and on_board(press):
            layout = replace(layout, panel=None)
        return playing.play(game, press.actor, press.randomness, request), layout

    return await press.change_layout(game_id, step, answer)


async def known_cards(press: Press, game: Game | None, *, drawn: bool = False) -> KnownCards:
    table = game.table if game and game.stage == "playing" else None
    return KnownCards(table, await press.servers.described(press.interaction.guild_id), drawn=drawn)


async def ask(press: Press, question: Message) -> None:
    """Shows the question privately. If the press came from an earlier question, the new question replaces it."""
    await (press.reply.tell(question) if on_board(press) or on_own_screen(press) else press.reply.answer(question))


def on_board(press: Press) -> bool:
    """Says whether the press was on the game's newest message, or on a private copy of that message."""
    embeds = press.interaction.message.embeds if press.interaction.message else ()
    return any(pages.is_mark(embed.footer.text or "") for embed in embeds)


def on_own_screen(press: Press) -> bool:
    """Says whether the pressed message is a private character sheet, hand of Spells or overview of the game."""
    message = press.interaction.message
    return press.reply.on_private_message and bool(message and message.embeds) and not on_board(press)


def seen(game: Game) -> tuple[PublicView, PlayState]:
    game.require_stage("playing")
    view = public_view(game)
    assert view.play_state is not None
    return view, view.play_state


def own_seats(game: Game, actor: Actor) -> list[int]:
    """Returns the user's own seat and their guests' seats. A seat that the game is waiting for comes first."""
    _, state = seen(game)
    seats = [seat for seat in game.seats_held_by(actor.id) if seat in state.table.characters]
    if not seats:
        raise Refusal("You have no character in this game. Press Table to see everyone's sheet.")
    return sorted(seats, key=lambda seat: seat != state.asked)


def sheet_of(press: Press, game: Game, seat: int) -> SheetMessage:
    editable = game.may_host(press.actor) or seat in game.seats_held_by(press.actor.id)
    return SheetMessage(*seen(game), seat, editable)


def hand_of(press: Press, game: Game, seat: int) -> SpellsMessage:
    """Returns a seat's Spells. Only that seat's player may see them, so even the host is refused."""
    if seat not in game.seats_held_by(press.actor.id):
        raise Refusal("Those Spells are not yours.")
    return SpellsMessage(*seen(game), spells_view(game, seat))
