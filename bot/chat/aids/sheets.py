"""Character sheets and the table's overview. Both are private, so that no press reaches the channel."""

from collections.abc import Callable
from dataclasses import replace

from bot.chat.aids.channel import aids, in_order
from bot.chat.handlers.players import complete_player, seat_of
from bot.chat.post import digest
from bot.chat.press import Press
from bot.chat.routes import Routes
from bot.render.aids import sheets
from bot.rules.aids.equipment import things_in
from bot.rules.aids.party import Party
from bot.rules.aids.steps import Limit
from bot.rules.aids.tabletop import Tabletop
from bot.rules.game import Actor, Game
from bot.rules.refusal import Refusal
from bot.rules.views import public_view

routes = Routes()


@routes.command("talisman sheet", player=complete_player)
async def show_sheet(press: Press, player: str | None = None) -> None:
    """Your character's counters, Objects and Followers.

    Args:
        player: Whose, if not yours
    """
    game, party = await _playing_here(press)
    seat = seat_of(game, press.actor, player)
    await press.reply.tell(
        sheets.sheet_message(public_view(game), party, seat, editable=_may_edit(game, press.actor, seat))
    )


@routes.button("sheet")
async def take_step(press: Press, game_id: int, seat: int, character: str, step: str, anyway: bool) -> None:
    try:
        await _edit(press, game_id, seat, character, lambda party: party.step(seat, step, anyway=anyway))
    except Limit as limit:
        await press.reply.tell(sheets.warning(game_id, seat, character, step, str(limit)))


@routes.button("sheet-more")
async def take_other_step(press: Press, game_id: int, seat: int, character: str) -> None:
    await take_step(press, game_id, seat, character, press.values[0], anyway=False)


@routes.button("things")
async def ask_for_things(press: Press, game_id: int, seat: int, character: str) -> None:
    party = _editable(await aids(press).look(), press.actor, game_id, seat, character)
    await press.reply.ask(sheets.things_form(game_id, party, seat, _seen(party, seat)))


@routes.button("things-typed")
async def set_things(press: Press, game_id: int, seat: int, character: str, seen: str) -> None:
    things = things_in(press.text)
    await _edit(
        press, game_id, seat, character, lambda party: party.set_things(seat, things, merge=_seen(party, seat) != seen)
    )


@routes.button("values")
async def ask_for_values(press: Press, game_id: int, seat: int, character: str) -> None:
    party = _editable(await aids(press).look(), press.actor, game_id, seat, character)
    await press.reply.ask(sheets.values_form(game_id, party, seat))


@routes.button("values-typed")
async def set_values(press: Press, game_id: int, seat: int, character: str) -> None:
    await _edit(press, game_id, seat, character, lambda party: party.set_values(seat, press.text))


@routes.command("talisman table")
async def show_table(press: Press) -> None:
    """Everyone's sheet at a glance, the supply, and Day or Night."""
    game, party = await _playing_here(press)
    await press.reply.tell(sheets.overview(public_view(game), party))


@routes.button("table")
async def refresh_table(press: Press, game_id: int, to_all: bool) -> None:
    game, party = (await aids(press).look()).playing(game_id)
    message = sheets.overview(public_view(game), party)
    await (press.reply.show(replace(message, rows=())) if to_all else press.reply.rewrite(message))


@routes.button("time")
async def flip_time(press: Press, game_id: int, night: bool) -> None:
    def flip(top: Tabletop) -> Tabletop:
        top.playing(game_id)[0].require_at_table(press.actor, "flip Day and Night")
        return replace(top, kept=replace(top.kept, night=night))

    async with in_order(press):
        game, party = (await aids(press).change(flip)).playing()
        await press.reply.rewrite(sheets.overview(public_view(game), party))


async def _playing_here(press: Press) -> tuple[Game, Party]:
    game = await press.game_here()
    return (await aids(press).look()).playing(game.id)


async def _edit(press: Press, game_id: int, seat: int, character: str, edit: Callable[[Party], Party]) -> None:
    def step(top: Tabletop) -> Tabletop:
        return replace(top, kept=edit(_editable(top, press.actor, game_id, seat, character)).kept)

    async with in_order(press):
        game, party = (await aids(press).change(step)).playing()
        await press.reply.answer(sheets.sheet_message(public_view(game), party, seat, editable=True))


def _editable(top: Tabletop, actor: Actor, game_id: int, seat: int, character: str) -> Party:
    game, party = top.playing(game_id)
    if not _may_edit(game, actor, seat):
        raise Refusal(f"Only {game.name(seat)} or the host can change that sheet.")
    if party.character(seat).id != character:
        raise Refusal("That character is no longer in the game. Open the new sheet with /talisman sheet.")
    return party


def _may_edit(game: Game, actor: Actor, seat: int) -> bool:
    return game.may_host(actor) or seat in game.seats_held_by(actor.id)


def _seen(party: Party, seat: int) -> str:
    """Names the list as it stood when its form was opened."""
    return digest(party.sheet(seat).things)[:8]
