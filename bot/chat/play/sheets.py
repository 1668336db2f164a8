"""Character sheets and the table's overview. Both are private, so that no press reaches the channel."""

from collections.abc import Callable
from dataclasses import replace

from bot.chat.handlers.players import complete_player, seat_of
from bot.chat.handlers.results import die
from bot.chat.play.channel import aids, in_order
from bot.chat.routing.press import Press
from bot.chat.routing.routes import Routes
from bot.render.actions.sheets import (
    ChooseEdit,
    EditSheet,
    LoseLastLife,
    OpenThings,
    OpenValues,
    SetThings,
    SetTime,
    SetValues,
    ShowTable,
)
from bot.render.message import Message
from bot.render.play import sheets
from bot.rules.game.state import Actor, Game
from bot.rules.game.views import public_view
from bot.rules.play.party import Party
from bot.rules.play.sheets.steps import Limit
from bot.rules.play.sheets.typed_lists import read_things
from bot.rules.play.tabletop import Tabletop
from bot.rules.refusal import Refusal

routes = Routes()


@routes.command("talisman sheet", player=complete_player)
async def show_sheet(press: Press, player: str | None = None) -> None:
    """Your character's counters, Objects and Followers.

    Args:
        player: Whose, if not yours
    """
    party = await _playing_here(press)
    game = party.game
    if player is None and not game.seats_held_by(press.actor.id):
        raise Refusal("You have no seat, so say whose sheet you mean, with the player option.")
    seat = seat_of(game, press.actor, player)
    await press.reply.tell(
        sheets.sheet_message(public_view(game), party, seat, editable=_may_edit(game, press.actor, seat))
    )


@routes.button(EditSheet)
async def take_step(press: Press, game_id: int, seat: int, character: str, step: str, anyway: bool) -> None:
    try:
        await _edit(press, game_id, seat, character, lambda party: party.step(seat, step, anyway=anyway))
    except Limit as limit:
        await press.reply.tell(sheets.warning(game_id, seat, character, step, str(limit)))


@routes.button(ChooseEdit)
async def take_other_step(press: Press, game_id: int, seat: int, character: str) -> None:
    await take_step(press, game_id, seat, character, press.values[0], anyway=False)


@routes.button(OpenThings)
async def ask_for_things(press: Press, game_id: int, seat: int, character: str) -> None:
    party = _editable(await aids(press).look(), press.actor, game_id, seat, character)
    await press.reply.ask(sheets.things_form(game_id, party, seat))


@routes.button(SetThings)
async def set_things(press: Press, game_id: int, seat: int, character: str, edits_seen: int) -> None:
    things = read_things(press.text).names
    await _edit(press, game_id, seat, character, lambda party: party.set_things(seat, things, edits_seen))


@routes.button(LoseLastLife)
async def lose_last_life(press: Press, game_id: int, seat: int, character: str) -> None:
    # An older copy of the sheet may still show the button.
    if _editable(await aids(press).look(), press.actor, game_id, seat, character).sheet(seat).lives:
        raise Refusal("That character has lives again. If it has died all the same, use /forever died.")
    await die(press, game_id, seat, character)


@routes.button(OpenValues)
async def ask_for_values(press: Press, game_id: int, seat: int, character: str) -> None:
    party = _editable(await aids(press).look(), press.actor, game_id, seat, character)
    await press.reply.ask(sheets.values_form(game_id, party, seat))


@routes.button(SetValues)
async def set_values(press: Press, game_id: int, seat: int, character: str) -> None:
    await _edit(press, game_id, seat, character, lambda party: party.set_values(seat, press.text))


@routes.command("talisman table")
async def show_table(press: Press) -> None:
    """Everyone's sheet at a glance, the supply, and Day or Night."""
    await press.reply.tell(_overview(await _playing_here(press)))


@routes.button(ShowTable)
async def refresh_table(press: Press, game_id: int, to_all: bool) -> None:
    party = (await aids(press).look()).playing(game_id)
    if to_all:
        party.game.require_at_table(press.actor, "post its sheets")
        await press.reply.show(replace(_overview(party), rows=()))
    else:
        await press.reply.rewrite(_overview(party))


@routes.button(SetTime)
async def flip_time(press: Press, game_id: int, night: bool) -> None:
    def flip(top: Tabletop) -> Tabletop:
        top.playing(game_id).game.require_at_table(press.actor, "flip Day and Night")
        return replace(top, kept=replace(top.kept, night=night))

    async with in_order(press):
        await press.reply.rewrite(_overview((await aids(press).change(flip)).playing()))


def _overview(party: Party) -> Message:
    return sheets.overview(public_view(party.game), party)


async def _playing_here(press: Press) -> Party:
    game = await press.game_here()  # Points the way from a wrong channel.
    return (await aids(press).look()).playing(game.id)


async def _edit(press: Press, game_id: int, seat: int, character: str, edit: Callable[[Party], Party]) -> None:
    def step(top: Tabletop) -> Tabletop:
        return replace(top, kept=edit(_editable(top, press.actor, game_id, seat, character)).kept)

    async with in_order(press):
        party = (await aids(press).change(step)).playing()
        await press.reply.answer(sheets.sheet_message(public_view(party.game), party, seat, editable=True))


def _editable(top: Tabletop, actor: Actor, game_id: int, seat: int, character: str) -> Party:
    party = top.playing(game_id)
    if not _may_edit(party.game, actor, seat):
        raise Refusal(f"Only {party.game.name(seat)} or the host can change that sheet.")
    if party.character(seat).id != character:
        raise Refusal("That character is no longer in the game. Open the new sheet with /talisman sheet.")
    return party


def _may_edit(game: Game, actor: Actor, seat: int) -> bool:
    return game.may_host(actor) or seat in game.seats_held_by(actor.id)
