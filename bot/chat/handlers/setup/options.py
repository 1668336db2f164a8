"""Handles changes to the rulings, the optional and house rules, and the bans."""

from collections.abc import Callable
from dataclasses import replace

from bot.catalogue.cards import Cards, Character
from bot.catalogue.files import Record
from bot.catalogue.rulebook import BASE_OPTIONS, HAMMOCK_OPTIONS
from bot.chat.handlers.server.own_cards import complete_card
from bot.chat.routing.press import Context, Press
from bot.chat.routing.routes import Routes
from bot.render.actions.lobby import (
    ChooseRules,
    ChooseRulings,
    LetBack,
    LiftBans,
    Preset,
    RuleSource,
    ShowOptions,
    UsePreset,
)
from bot.render.message import Message
from bot.render.setup.options import options_panel, rulings_from
from bot.rules.game import lobby
from bot.rules.game.state import Actor, Game
from bot.rules.game.views import public_view
from bot.rules.names import find, suggest
from bot.rules.own_cards import current_bans, every_card
from bot.rules.setup.options import QUICK_GAME, Ban, Options

routes = Routes()


async def _complete_ban(context: Context, typed: str) -> list[tuple[str, str]]:
    game = await context.game_if_any()
    if game is None:
        return []
    bans = _bans_by_either_name(game.options, await context.servers.cards(context.server))
    return [(ban.name, ban.id) for ban in suggest(typed, bans)]


@routes.command("forever options", ban=complete_card, unban=_complete_ban)
async def options_here(press: Press, ban: str | None = None, unban: str | None = None) -> None:
    """See or change the rulings, house rules and bans.

    Args:
        ban: Host: a character or ending to keep out of the game
        unban: Host: a ban to lift
    """
    game = await press.game_here()
    if ban is None and unban is None:
        await options_pressed(press, game.id)
        return
    cards = await press.servers.cards(press.server)
    banned = _ban(ban, cards) if ban is not None else None

    def edit(options: Options) -> Options:
        if unban is not None:
            options = options.without_ban(find(unban, _bans_by_either_name(game.options, cards), "banned card").id)
        return options.with_ban(banned) if banned else options

    await _edit(press, game.id, edit)


@routes.button(ShowOptions)
async def options_pressed(press: Press, game_id: int) -> None:
    game = await press.game(game_id)
    if game.stage == "lobby":
        game = lobby.follow_cards(game, await press.servers.cards(press.server))
    await press.reply.tell(_panel(game, press.actor))


@routes.button(ChooseRulings)
async def set_rulings(press: Press, game_id: int) -> None:
    await _edit(press, game_id, lambda options: replace(options, rulings=rulings_from(press.values)))


@routes.button(ChooseRules)
async def set_rules(press: Press, game_id: int, source: RuleSource) -> None:
    offered = BASE_OPTIONS if source == "base" else HAMMOCK_OPTIONS
    await _edit(press, game_id, lambda options: options.with_rules({*options.rules} - {*offered} | {*press.values}))


@routes.button(UsePreset)
async def use_preset(press: Press, game_id: int, preset: Preset) -> None:
    added = {"quick": QUICK_GAME, "hammock": frozenset(HAMMOCK_OPTIONS) - {"one-pack-animal"}}.get(preset)
    await _edit(press, game_id, lambda options: options.with_rules({*options.rules, *added} if added else set()))


@routes.button(LiftBans)
async def lift_bans(press: Press, game_id: int) -> None:
    await _edit(press, game_id, lambda options: replace(options, bans=()))


@routes.button(LetBack)
async def let_back(press: Press, game_id: int) -> None:
    await press.change(
        game_id, lambda game: lobby.let_back(game, press.actor), lambda stored: _panel(stored.game, press.actor)
    )


async def _edit(press: Press, game_id: int, edit: Callable[[Options], Options]) -> None:
    cards = await press.servers.cards(press.server)
    await press.change(
        game_id,
        lambda game: lobby.set_options(lobby.follow_cards(game, cards), press.actor, edit),
        lambda stored: _panel(stored.game, press.actor),
    )


def _panel(game: Game, actor: Actor) -> Message:
    return options_panel(public_view(game), editable=game.stage == "lobby" and game.may_host(actor))


def _ban(typed: str, cards: Cards) -> Ban:
    card = find(typed, every_card(cards), "character or ending")
    return Ban("character" if isinstance(card, Character) else "ending", card.id, card.name)


def _bans_by_either_name(options: Options, cards: Cards) -> list[Record]:
    """Lists the banned cards. A renamed card also matches its old name, because the lobby may still show that name."""
    old_names = {ban.id: ban.name for ban in options.bans}
    bans = current_bans(options.bans, cards)
    return [Record(id=ban.id, name=ban.name, aliases=(old_names.get(ban.id, ban.name),)) for ban in bans]
