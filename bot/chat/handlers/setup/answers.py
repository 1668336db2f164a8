"""Handles answering setup questions and picking characters. The host can do both for an absent player."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.chat.routing.press import Press, PrivateAnswer, private_board
from bot.chat.routing.routes import Routes
from bot.layout import Layout
from bot.render import prompts
from bot.render.actions.setup import (
    Answer,
    CloseMenus,
    ConfirmAnswer,
    ConfirmChoices,
    MarkChoices,
    OpenMenus,
    Pick,
    PickBlind,
    ShowChecklist,
    ShowHand,
)
from bot.render.message import Message
from bot.render.setup.checklist import full_checklist
from bot.render.setup.hand import my_characters, picker
from bot.render.setup.question import choice_menus
from bot.render.text import bold
from bot.rules.game import answers
from bot.rules.game.state import Game
from bot.rules.game.views import hand_view, public_view
from bot.rules.refusal import Late, Refusal
from bot.store.rows.games import Stored

routes = Routes()


@asynccontextmanager
async def confirming_the_reveal(press: Press, game_id: int, *, acting: bool = False) -> AsyncIterator[None]:
    try:
        yield
    except answers.SetsOffReveal as held:
        await press.reply.tell(prompts.reveal(game_id, held.key, held.choices, acting=acting))


@routes.button(Answer)
async def answer(press: Press, game_id: int, key: str, acting: bool, choice: str) -> None:
    choices = [choice] if choice else []
    async with confirming_the_reveal(press, game_id, acting=acting):
        await press.change(
            game_id, lambda game: answers.answer(game, press.actor, key, choices, acting=acting), _next(acting)
        )


@routes.button(ConfirmAnswer)
async def answer_confirmed(press: Press, game_id: int, key: str, acting: bool, choices: str) -> None:
    chosen = choices.split(",") if choices else []
    await press.change(
        game_id, lambda game: answers.answer(game, press.actor, key, chosen, acting=acting, confirmed=True), "Answered."
    )


@routes.button(OpenMenus)
async def open_menus(press: Press, game_id: int, key: str, acting: bool) -> None:
    def open_them(game: Game, layout: Layout) -> tuple[Game, Layout]:
        if answers.open_question(game, press.actor, key, acting=acting)[1].kind != "remove":
            raise Late
        return game.include(press.actor)[0], replace(layout, marked=layout.marked or ())

    await press.change_layout(game_id, open_them, _next(acting))


@routes.button(CloseMenus)
async def close_menus(press: Press, game_id: int, key: str, acting: bool) -> None:
    def close_them(game: Game, layout: Layout) -> tuple[Game, Layout]:
        answers.open_question(game, press.actor, key, acting=acting)
        return game, replace(layout, marked=None)

    await press.change_layout(game_id, close_them, _next(acting))


@routes.button(MarkChoices)
async def mark_choices(press: Press, game_id: int, key: str, acting: bool, menu: int) -> None:
    def mark(game: Game, layout: Layout) -> tuple[Game, Layout]:
        setup, question = answers.open_question(game, press.actor, key, acting=acting)
        if question.kind != "remove":
            raise Late
        this_menu = choice_menus(setup.table, question)[menu]
        ticked = set(layout.marked or ()).difference(this_menu).union(press.values)
        return game, replace(layout, marked=tuple(choice for choice in question.choices if choice in ticked))

    await press.change_layout(game_id, mark, _next(acting))


@routes.button(ConfirmChoices)
async def confirm_choices(press: Press, game_id: int, key: str, acting: bool) -> None:
    def confirm(game: Game, layout: Layout) -> tuple[Game, Layout]:
        answers.open_question(game, press.actor, key, acting=acting)
        if not layout.marked:
            raise Refusal("Choose from the menu first.")
        return answers.answer(game, press.actor, key, layout.marked, acting=acting), layout

    async with confirming_the_reveal(press, game_id, acting=acting):
        await press.change_layout(game_id, confirm, _next(acting))


@routes.command("forever hand")
async def hand_here(press: Press) -> None:
    """See your secret characters, and pick one when it is time."""
    await hand(press, (await press.game_here()).id)


@routes.button(ShowHand)
async def hand(press: Press, game_id: int) -> None:
    game = await press.game(game_id)
    game.require_stage("setup", "playing")
    if not (seats := game.seats_held_by(press.actor.id)):
        raise Refusal("You have no seat in this game, so you have no characters.")
    for seat in seats:
        await press.reply.tell(characters_of(game, seat))


@routes.button(Pick)
async def pick(press: Press, game_id: int, seat: int, character: str, confirmed: bool) -> None:
    def step(game: Game) -> Game:
        return answers.pick(game, press.actor, seat, character, confirmed=confirmed)

    await press.change(game_id, step, lambda stored: _picker(stored.game, seat))


@routes.command("forever act")
async def act(press: Press) -> None:
    """Host: answer for a player who is away."""
    game = await press.game_here()
    game.require_host(press.actor, "answer for someone else")
    stored = await press.games.load(game.id)
    if game.turn:
        text = f"Use these buttons to play for {bold(game.name(game.turn.seat))}. The log will show who pressed."
        await press.reply.tell(replace(private_board(stored), content=text))
    else:
        await press.reply.tell(_acting(stored))


@routes.button(PickBlind)
async def pick_blind(press: Press, game_id: int, seat: int) -> None:
    def next_pick(stored: Stored) -> Message:
        return _acting(stored) if stored.game.stage == "setup" else Message("Done. Everyone has picked.")

    await press.change(game_id, lambda game: answers.pick_blind(game, press.actor, seat), next_pick)


@routes.button(ShowChecklist)
async def checklist(press: Press, game_id: int) -> None:
    game = await press.game(game_id)
    table = game.begun("playing", "finished").table
    if table.revealed is None:
        raise Refusal("That game was called off during setup, so it has no checklist.")
    for message in full_checklist(public_view(game), table, game.players_at(table.record.index(table.revealed))):
        await press.reply.tell(message)


def _next(acting: bool) -> PrivateAnswer:
    return _next_for_the_host if acting else private_board


def _next_for_the_host(stored: Stored) -> Message:
    """The host is answering for an absent player. Returns that player's next question, or says that none is left."""
    table, layout = stored.game.table, stored.pages.layout
    if table and table.question and (layout.events or layout.marked is not None):
        return _acting(stored)
    return Message("Done. The player you answered for has no more questions for now.")


def _acting(stored: Stored) -> Message:
    return prompts.act(public_view(stored.game), stored.game.begun("setup").table, stored.pages.layout)


def characters_of(game: Game, seat: int) -> Message:
    return my_characters(public_view(game), game.begun("setup", "playing").table, hand_view(game, seat))


def _picker(game: Game, seat: int) -> Message:
    return picker(public_view(game), game.begun("setup", "playing").table, hand_view(game, seat))
