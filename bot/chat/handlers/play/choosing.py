"""Carries out what a player pressed or typed during play, after asking for anything that is missing."""

from dataclasses import replace
from functools import partial

from bot.catalogue.load import catalogue
from bot.chat.handlers.play.cards import name_cards
from bot.chat.handlers.play.screens import table_with_picture
from bot.chat.handlers.play.shared import DONE, ask, hand_of, on_board, on_own_screen, play, seen, sheet_of
from bot.chat.routing.press import Press, PrivateAnswer, private_board
from bot.chat.routing.routes import Routes
from bot.layout import Layout, Panel, PanelName
from bot.render import prompts
from bot.render.actions import play as actions
from bot.render.actions.play import UNSAID, Choose, ChooseWithoutCounters, OpenSpell
from bot.render.message import Button, Message
from bot.render.play import questions
from bot.render.play.overview import overview
from bot.render.play.throw_controls import private_throw
from bot.render.play.words import COUNTERS_ON_TABLE
from bot.render.text import reason
from bot.rules.game import playing
from bot.rules.game.playing import Request
from bot.rules.game.state import Game
from bot.rules.play.choices import kinds
from bot.rules.play.choices.kinds import read_choice
from bot.rules.play.choices.taking import NeedsConfirming, ReachesCrown, WhichSeat
from bot.rules.refusal import GameOver, Late, Refusal
from bot.store.rows.games import Stored

routes = Routes()


@routes.button(Choose)
async def choose(press: Press, game_id: int, stamp: str, seat: int, anyway: bool, choice: str) -> None:
    if press.values:
        choice, _, stamp = press.values[0].partition("@")
    request = _request(choice, stamp, seat, anyway)
    match request.choice:
        case placing if isinstance(placing, kinds.Placing) and placing.to in ("", *catalogue().board.corners):
            await ask(press, questions.which_place(game_id, seen(await press.game(game_id))[1], placing))
        case kinds.DrawNamed():
            await name_cards(press, game_id, stamp, seat, True)
        case kinds.AddCard(character):
            await name_cards(press, game_id, stamp, seen(await press.game(game_id))[1].seat_of(character), False)
        case kinds.SetValues(character) if press.is_form:
            await take(press, game_id, replace(request, choice=kinds.SetValues(character, press.text)))
        case kinds.SetValues(character) as values:
            game = await press.game(game_id)
            owner = seen(game)[1].seat_of(character)
            game.require_holder_or_host(press.actor, owner, "change that sheet")
            await press.reply.ask(sheet_of(press, game, owner).values_form(values))
        case _:
            await take(press, game_id, request)


@routes.button(ChooseWithoutCounters)
async def choose_without_counters(press: Press, game_id: int, stamp: str, seat: int, choice: str) -> None:
    def both(game: Game) -> Game:
        if not game.play.scoreboard.counters_on_table:
            game = playing.play(game, press.actor, press.randomness, Request(kinds.Switch("counters-on-table", True)))
        return playing.play(game, press.actor, press.randomness, _request(choice, stamp, seat))

    await press.change(game_id, both, DONE)


@routes.button(actions.OpenPanel)
async def open_panel(press: Press, game_id: int, stamp: str, panel: PanelName, subject: str) -> None:
    def show(game: Game, layout: Layout) -> tuple[Game, Layout]:
        playing.require_the_card(game, press.actor, stamp)
        return game, replace(layout, panel=Panel(panel, press.values[0] if press.values else subject))

    await press.change_layout(game_id, show, private_board)


@routes.button(actions.TakeBack)
async def take_back(press: Press, game_id: int, number: int) -> None:
    undo = partial(playing.take_back, actor=press.actor, luck=press.randomness, press=number)
    await press.change(game_id, undo, private_board)


async def take(press: Press, game_id: int, request: Request) -> None:
    try:
        stored = await play(press, game_id, request, _answer(press, request))
        if isinstance(request.choice, kinds.Switch) and request.choice.what == "night" and on_own_screen(press):
            # The message's text is already updated. Add the board picture in a second edit, because drawing is slow.
            await press.reply.rewrite(await table_with_picture(press, stored.game))
    except (NeedsConfirming, WhichSeat) as question:
        await _ask(press, await press.game(game_id), request, question)
    except GameOver:
        raise
    except Refusal as refusal:
        screen = _own_screen(press, await press.game(game_id), request, str(refusal)) if on_own_screen(press) else None
        if not (screen and await press.reply.rewrite(screen)):
            raise


def _request(choice: str, stamp: str, seat: int, anyway: bool = False) -> Request:
    try:
        chosen = read_choice(choice)
    except ValueError:
        raise Late from None
    return Request(chosen, None if seat == UNSAID else seat, stamp, anyway)


def _answer(press: Press, request: Request) -> PrivateAnswer | None:
    choice = request.choice
    if on_board(press):
        return private_board
    if not on_own_screen(press):
        return partial(_throw_shown, choice) if isinstance(choice, kinds.DiceChoice | kinds.ThrowChoice) else DONE
    if isinstance(choice, kinds.RecordDeath):
        return prompts.RECORDED
    return lambda stored: _own_screen(press, stored.game, request) or overview(*seen(stored.game))


def _own_screen(press: Press, game: Game, request: Request, refusal: str = "") -> Message | None:
    choice, table = request.choice, seen(game)[1].table
    if isinstance(choice, kinds.SpellChoice) and request.seat is not None:
        return hand_of(press, game, request.seat).hand(refusal)
    if isinstance(choice, kinds.SheetChoice) and (seat := table.seat_that_had(choice.character)) in table.characters:
        assert seat is not None
        heir = "" if table.characters[seat] == choice.character else " Here is the sheet of the player's new character."
        return sheet_of(press, game, seat).page(note=f"{refusal}{heir}")
    if isinstance(choice, kinds.TableChoice):
        return replace(overview(*seen(game)), content=refusal and f"⚠️ {reason(refusal)}")
    return None


def _throw_shown(choice: kinds.DiceChoice | kinds.ThrowChoice, stored: Stored) -> Message:
    view, state = seen(stored.game)
    throw_id = choice.throw if isinstance(choice, kinds.ThrowChoice) else state.scoreboard.throws_numbered
    throw = next((throw for throw in state.throws if throw.id == throw_id), None)
    return private_throw(view, state, throw) if throw else Message(DONE)


async def _ask(press: Press, game: Game, request: Request, question: NeedsConfirming | WhichSeat) -> None:
    view, state = seen(game)
    choice, why = request.choice, str(question)
    if isinstance(question, WhichSeat):
        spend = Choose(game.id, request.stamp, UNSAID, False, choice.id)
        message = questions.which_seat(why, question.seats, view.names, spend)
    else:
        seat, anyway = question.seat, Choose(game.id, question.stamp, question.seat, True, choice.id)
        if isinstance(question, ReachesCrown):
            message = prompts.crown(view, state.table, seat, anyway, reason(why))
        elif on_own_screen(press) and isinstance(choice, kinds.SpellChoice):
            message = questions.warning_on(hand_of(press, game, seat).hand(), why, anyway, OpenSpell(game.id, seat))
        elif on_own_screen(press):
            back = actions.TurnSheetPage(game.id, seat, "numbers", 0)
            message = questions.warning_on(sheet_of(press, game, seat).page(), why, anyway, back)
        else:
            uncounted = Button(COUNTERS_ON_TABLE, ChooseWithoutCounters(game.id, request.stamp, seat, choice.id))
            message = questions.warning(why, anyway, *([uncounted] if isinstance(choice, kinds.SpendFate) else []))
    await (press.reply.tell(message) if on_board(press) else press.reply.answer(message))
