"""The turn card's buttons."""

from dataclasses import replace

from bot.catalogue.cards import StatName
from bot.chat.handlers.game.board import private_board
from bot.chat.play.steps import play, seen
from bot.chat.routing.press import Press
from bot.chat.routing.routes import Routes
from bot.layout import Layout, Panel, PanelName
from bot.render import prompts
from bot.render.actions import turns as actions
from bot.render.actions.turns import Crossing, Relocation
from bot.render.play.menus import foes_chosen, things_chosen
from bot.render.play.turn.situation import teleport_limits
from bot.rules.game import playing
from bot.rules.game.playing import PlayStep
from bot.rules.game.state import Game
from bot.rules.play.keeper import Scorekeeper
from bot.rules.play.turns import moving, order, rolling, spaces
from bot.rules.play.turns.movement import Place, Via
from bot.rules.setup.facts import CrownReached

routes = Routes()


@routes.button(actions.TrackTurns)
async def track(press: Press, game_id: int, on: bool) -> None:
    await play(press, game_id, lambda keeper: order.switch(keeper, on=on), private_board)


@routes.button(actions.OpenPanel)
async def open_panel(press: Press, game_id: int, step: int, panel: PanelName, subject: str) -> None:
    def show(game: Game, layout: Layout) -> tuple[Game, Layout]:
        playing.require_turn(game, press.actor, press.randomness, step)
        return game, replace(layout, panel=Panel(step, panel, subject))

    await press.change_layout(game_id, show, private_board)


@routes.button(actions.RollToMove)
async def roll_to_move(press: Press, game_id: int, step: int, dice: int) -> None:
    await _take_step(press, game_id, step, lambda keeper: rolling.roll_to_move(keeper, dice))


@routes.button(actions.MoveTo)
async def move_to(press: Press, game_id: int, step: int, place: str, via: Via) -> None:
    to = Place.parse(place)
    if not await _asked_about_crown(press, game_id, step, to, teleporting=False):
        await _take_step(press, game_id, step, lambda keeper: rolling.go(keeper, to, via))


@routes.button(actions.Relocate)
async def relocate(press: Press, game_id: int, step: int, how: Relocation, where: str) -> None:
    to = Place.parse(press.values[0] if press.values else where)

    def move(keeper: Scorekeeper) -> None:
        if how == "put":
            moving.put(keeper, keeper.current.seat, to)
        else:
            rolling.move_otherwise(keeper, to, how)

    if not await _asked_about_crown(press, game_id, step, to, teleporting=how == "other"):
        await _take_step(press, game_id, step, move)


@routes.button(actions.Cross)
async def cross(press: Press, game_id: int, step: int, how: Crossing) -> None:
    def attempt(keeper: Scorekeeper) -> None:
        if how == "fight":
            spaces.fight_sentinel(keeper)
        elif how == "evade":
            spaces.evade_sentinel(keeper)
        else:
            spaces.try_portal(keeper, how)

    await _take_step(press, game_id, step, attempt)


@routes.button(actions.UseOffer)
async def use_offer(press: Press, game_id: int, step: int, offer: str, choice: str) -> None:
    await _take_step(
        press, game_id, step, lambda keeper: spaces.use(keeper, offer, things_chosen(press.values) or [choice])
    )


@routes.button(actions.FightFoe)
async def fight(press: Press, game_id: int, step: int, stat: StatName) -> None:
    await _take_step(press, game_id, step, lambda keeper: spaces.fight(keeper, foes_chosen(stat, press.values)))


@routes.button(actions.Attack)
async def attack(press: Press, game_id: int, step: int, defender: int, psychic: bool) -> None:
    await _take_step(press, game_id, step, lambda keeper: spaces.attack(keeper, defender, psychic=psychic))


@routes.button(actions.Bribe)
async def bribe(press: Press, game_id: int, step: int, menu: int) -> None:
    owner, gold, follower = press.values[0].split(":", 2)
    await _take_step(press, game_id, step, lambda keeper: spaces.bribe(keeper, int(owner), follower, int(gold)))


@routes.button(actions.RollDice)
async def roll_dice(press: Press, game_id: int, step: int, count: int) -> None:
    await _take_step(press, game_id, step, lambda keeper: rolling.roll_dice(keeper, count))


@routes.button(actions.GiveUpFollower)
async def give_up_follower(press: Press, game_id: int, step: int) -> None:
    await _take_step(
        press, game_id, step, lambda keeper: spaces.give_up_follower(keeper, things_chosen(press.values)[0])
    )


@routes.button(actions.FinishQuest)
async def finish_quest(press: Press, game_id: int, step: int) -> None:
    await _take_step(press, game_id, step, spaces.finish_quest)


@routes.button(actions.AddExtraTurn)
async def add_extra_turn(press: Press, game_id: int, step: int) -> None:
    await _take_step(press, game_id, step, order.add_extra_turn)


@routes.button(actions.HandOnTurn)
async def hand_on(press: Press, game_id: int, step: int) -> None:
    await _take_step(press, game_id, step, lambda keeper: order.end_turn(keeper, hand_to=int(press.values[0])))


@routes.button(actions.EndTurn)
async def end_turn(press: Press, game_id: int, step: int) -> None:
    await _take_step(press, game_id, step, order.end_turn)


@routes.button(actions.TakeBack)
async def take_back(press: Press, game_id: int, number: int) -> None:
    await press.change(
        game_id, lambda game: playing.take_back(game, press.actor, press.randomness, number), private_board
    )


async def _take_step(press: Press, game_id: int, step: int, do: PlayStep) -> None:
    def checked(keeper: Scorekeeper) -> None:
        keeper.take_step(step)
        do(keeper)

    await play(press, game_id, checked, private_board)


async def _asked_about_crown(press: Press, game_id: int, step: int, to: Place, *, teleporting: bool) -> bool:
    """The first arrival, and any that turns an ending over, waits for the same Confirm as /forever crown."""
    if to != moving.CROWN:
        return False
    game = await press.game(game_id)
    seat = playing.require_turn(game, press.actor, press.randomness, step)
    view, party = seen(game)
    if party.table.latest(CrownReached) and not party.table.face_down:
        return False
    prompt = prompts.crown(view, party.table, seat)
    limits = teleport_limits(party) if teleporting else ()
    await press.reply.tell(replace(prompt, content="\n".join([*limits, prompt.content])))
    return True
