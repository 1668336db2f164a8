"""Character sheets. A press on one always leaves it showing the latest numbers, even when it is refused."""

from collections.abc import Callable

from bot.chat.handlers.game.players import complete_player, seat_of
from bot.chat.handlers.game.results import die
from bot.chat.play.steps import board_or, on_board, own_seats, play, seen
from bot.chat.routing.press import Press
from bot.chat.routing.routes import Routes
from bot.render.actions import sheets as actions
from bot.render.actions.sheets import SheetPage
from bot.render.message import Message
from bot.render.play.menus import things_chosen
from bot.render.play.sheet import SheetMessage, death_prompt, doubts_note, trophy_chosen, warning
from bot.rules.game.playing import PlayStep
from bot.rules.game.state import Game
from bot.rules.play.keeper import Scorekeeper
from bot.rules.play.sheets import belongings
from bot.rules.play.sheets.edits import Edit, Limit, edit_sheet
from bot.rules.play.sheets.typed_lists import read_things
from bot.rules.play.turns import moving
from bot.rules.play.turns.movement import Place
from bot.rules.refusal import Refusal
from bot.rules.setup.facts import CrownReached
from bot.store.rows.games import Stored

routes = Routes()
_GONE = "That character is no longer in the game."


@routes.command("talisman sheet", player=complete_player)
async def show_sheet(press: Press, player: str | None = None) -> None:
    """Your character's counters, Objects and Followers.

    Args:
        player: Whose, if not yours
    """
    game = await press.game_here()
    game.require_stage("playing")
    if player is None and not game.seats_held_by(press.actor.id):
        raise Refusal("You have no seat, so say whose sheet you mean, with the player option.")
    await press.reply.tell(_sheet(press, game, seat_of(game, press.actor, player)).page())


@routes.button(actions.ShowSheet)
async def open_sheet(press: Press, game_id: int) -> None:
    game = await press.game(game_id)
    turn = seen(game)[1].turn
    if press.values:
        seat = int(press.values[0])
    elif turn and game.may_host(press.actor) and (turn.acted_for or not game.seats_held_by(press.actor.id)):
        seat = turn.seat
    else:
        seat = own_seats(game, press.actor)[0]
    await press.reply.tell(_sheet(press, game, seat).page())


@routes.button(actions.TurnSheetPage)
async def turn_page(press: Press, game_id: int, seat: int, page: SheetPage, first_menu: int) -> None:
    await press.reply.answer(_sheet(press, await press.game(game_id), seat).page(page, first_menu))


@routes.button(actions.EditSheet)
async def make_edit(press: Press, game_id: int, seat: int, character: str, edit: Edit, on_warning: bool) -> None:
    def step(keeper: Scorekeeper) -> None:
        edit_sheet(keeper, seat, edit)

    try:
        if on_warning:
            await play(press, game_id, _checked(seat, character, step), "Done.")
        else:
            await _change(press, game_id, seat, character, step)
    except Limit as limit:
        sheet, on_sheet = _sheet(press, await press.game(game_id), seat), _on_sheet(press) and not on_warning
        override = actions.EditAnyway(game_id, seat, character, edit, sheet.party.sheet(seat).version, on_sheet)
        question = sheet.asking(str(limit), override) if on_sheet else warning(str(limit), override)
        await (press.reply.tell(question) if on_board(press) else press.reply.answer(question))


@routes.button(actions.EditAnyway)
async def edit_anyway(
    press: Press, game_id: int, seat: int, character: str, edit: Edit, version: int, on_sheet: bool
) -> None:
    def once(keeper: Scorekeeper) -> None:
        if keeper.sheet(seat).version != version:
            raise Refusal("The sheet has changed since I asked, so that press did nothing.")
        edit_sheet(keeper, seat, edit, anyway=True)

    if on_sheet:
        await _change(press, game_id, seat, character, once)
    else:
        await play(press, game_id, _checked(seat, character, once), "Done.")


@routes.button(actions.ChooseEdit)
async def choose_edit(press: Press, game_id: int, seat: int, character: str) -> None:
    await make_edit(press, game_id, seat, character, Edit(press.values[0]), on_warning=False)


@routes.button(actions.GainCard)
async def gain_card(press: Press, game_id: int, seat: int, character: str, menu: int) -> None:
    def gain(keeper: Scorekeeper) -> None:
        if trophy := trophy_chosen(press.values[0]):
            belongings.gain_trophies(keeper, seat, [trophy])
        else:
            belongings.gain_card(keeper, seat, press.values[0])

    await _change(press, game_id, seat, character, gain)


@routes.button(actions.DropCard)
async def drop_card(press: Press, game_id: int, seat: int, character: str) -> None:
    def drop(keeper: Scorekeeper) -> None:
        if trophy := trophy_chosen(press.values[0]):
            belongings.lose_trophy(keeper, seat, trophy)
        else:
            belongings.lose(keeper, seat, things_chosen(press.values))

    await _change(press, game_id, seat, character, drop)


@routes.button(actions.PickUp)
async def pick_up(press: Press, game_id: int, seat: int, character: str) -> None:
    await _change(press, game_id, seat, character, lambda keeper: belongings.pick_up(keeper, seat))


@routes.button(actions.PutFigure)
async def put_figure(press: Press, game_id: int, seat: int, character: str, menu: str) -> None:
    def put(keeper: Scorekeeper) -> None:
        to, table = Place.parse(press.values[0]), keeper.table
        if to == moving.CROWN and (table.face_down or not table.latest(CrownReached)):
            raise Refusal("Reaching the Crown changes the game, so say it with /forever crown.")
        moving.put(keeper, seat, to)

    await _change(press, game_id, seat, character, put)


@routes.button(actions.OpenThings)
async def ask_for_things(press: Press, game_id: int, seat: int, character: str) -> None:
    await press.reply.ask((await _own_sheet(press, game_id, seat, character)).things_form())


@routes.button(actions.SetThings)
async def set_things(press: Press, game_id: int, seat: int, character: str, edits_seen: int) -> None:
    listed = (await _own_sheet(press, game_id, seat, character)).party.sheet(seat).things
    reading = read_things(press.text, on_sheet=listed)

    def step(keeper: Scorekeeper) -> None:
        belongings.set_things(keeper, seat, reading.names, edits_seen)

    await _change(press, game_id, seat, character, step, doubts_note(reading.doubts))


@routes.button(actions.OpenValues)
async def ask_for_values(press: Press, game_id: int, seat: int, character: str) -> None:
    await press.reply.ask((await _own_sheet(press, game_id, seat, character)).values_form())


@routes.button(actions.SetValues)
async def set_values(press: Press, game_id: int, seat: int, character: str) -> None:
    await _change(press, game_id, seat, character, lambda keeper: belongings.set_values(keeper, seat, press.text))


@routes.button(actions.OfferDeath)
async def offer_death(press: Press, game_id: int, seat: int, character: str) -> None:
    sheet = await _own_sheet(press, game_id, seat, character)
    await press.reply.tell(death_prompt(sheet.view, sheet.party, seat))


@routes.button(actions.LoseLastLife)
async def lose_last_life(press: Press, game_id: int, seat: int, character: str) -> None:
    _, party = seen(await press.game(game_id))
    if party.table.characters.get(seat) != character:
        raise Refusal(_GONE)
    if party.sheet(seat).lives:  # An older copy of the sheet may still show the button.
        raise Refusal("That character has lives again. If it has died all the same, use /forever died.")
    await die(press, game_id, seat, character)


async def _change(press: Press, game_id: int, seat: int, character: str, step: PlayStep, note: str = "") -> None:
    """The turn card has some of these buttons too, and shows the change itself."""

    def sheet(stored: Stored) -> Message:
        return _sheet(press, stored.game, seat).page(note=note)

    try:
        await play(press, game_id, _checked(seat, character, step), board_or(press, sheet))
    except Refusal as refusal:
        if isinstance(refusal, Limit) or not _on_sheet(press):
            raise
        await press.reply.rewrite(_sheet(press, await press.game(game_id), seat).page(note=str(refusal)))


def _on_sheet(press: Press) -> bool:
    return press.reply.on_private_message and not on_board(press)


def _checked(seat: int, character: str, step: PlayStep) -> Callable[[Scorekeeper], None]:
    def checked(keeper: Scorekeeper) -> None:
        keeper.require(seat, "change that sheet")
        if keeper.character(seat).id != character:
            raise Refusal(f"{_GONE} This is the new one's sheet.")
        step(keeper)

    return checked


async def _own_sheet(press: Press, game_id: int, seat: int, character: str) -> SheetMessage:
    sheet = _sheet(press, await press.game(game_id), seat)
    if not sheet.editable:
        raise Refusal(f"Only {sheet.view.name(seat)} or the host can change that sheet.")
    if sheet.party.character(seat).id != character:
        raise Refusal(f"{_GONE} Open the new sheet with /talisman sheet.")
    return sheet


def _sheet(press: Press, game: Game, seat: int) -> SheetMessage:
    editable = game.may_host(press.actor) or seat in game.seats_held_by(press.actor.id)
    return SheetMessage(*seen(game), seat, editable)
