"""The buttons of an open throw, whether it is on the turn card, in a game, or outside one."""

from collections.abc import Callable

from bot.chat.play.steps import board_or, play, seen
from bot.chat.routing.press import Press, actor_from
from bot.chat.routing.routes import Routes
from bot.render.actions import dice as actions
from bot.render.actions.action import parse
from bot.render.actions.dice import IfNoFate
from bot.render.play.menus import things_chosen
from bot.render.play.throw_buttons import fingerprint, no_fate, objects_to_take, whose_fate
from bot.rules.game.playing import PlayStep
from bot.rules.game.state import Game
from bot.rules.play import switches
from bot.rules.play.dice import fate, loose, outcomes, rerolls, rolls
from bot.rules.play.dice.outcomes import Spoils
from bot.rules.play.dice.rerolls import Correction
from bot.rules.play.dice.throws import Roller, Throw, find_open
from bot.rules.play.keeper import Scorekeeper
from bot.rules.refusal import Refusal

routes = Routes()
LooseStep = Callable[[Throw, Roller], Throw]


@routes.button(actions.SpendFate)
async def spend_fate(press: Press, throw_id: int, side: int, die: int, light: bool) -> None:
    await _spend_fate(press, actions.SpendFate(throw_id, side, die, light), payer=None, if_none="ask")


@routes.button(actions.SpendFateOf)
async def spend_fate_of(
    press: Press, throw_id: int, side: int, die: int, light: bool, seat: int, if_none: IfNoFate
) -> None:
    await _spend_fate(press, actions.SpendFate(throw_id, side, die, light), payer=seat, if_none=if_none)


@routes.button(actions.ChooseFate)
async def choose_fate(press: Press, throw_id: int) -> None:
    await spend_fate(press, *vars(parse(press.values[0])).values())


@routes.button(actions.KeepRoll)
async def keep_roll(press: Press, throw_id: int) -> None:
    def outside(throw: Throw, presser: Roller) -> Throw:
        loose.require(presser, throw.rollers[0])
        return rerolls.keep_roll(throw)

    await _amend(press, throw_id, lambda keeper: rolls.keep_roll(keeper, throw_id), outside)


@routes.button(actions.RollArmor)
async def roll_armor(press: Press, throw_id: int) -> None:
    def outside(throw: Throw, presser: Roller) -> Throw:
        loose.require(presser, rerolls.saver(throw))
        return rerolls.roll_save(throw, press.randomness.die)

    await _amend(press, throw_id, lambda keeper: rolls.roll_save(keeper, throw_id), outside)


@routes.button(actions.Correct)
async def correct(press: Press, throw_id: int, shown: int) -> None:
    number, _, chosen = press.values[0].partition(":")

    def as_shown(throw: Throw) -> Throw:
        if fingerprint(throw) != shown:
            raise Refusal("That roll has changed since you opened the menu, so look again.")
        return throw

    def in_game(keeper: Scorekeeper) -> None:
        as_shown(rolls.open_throw(keeper, throw_id))
        rolls.correct(keeper, throw_id, int(number), Correction(chosen))

    def outside(throw: Throw, presser: Roller) -> Throw:
        loose.require(presser, *throw.rollers)
        return rerolls.correct(as_shown(throw), int(number), Correction(chosen), press.randomness.die)

    await _amend(press, throw_id, in_game, outside)


@routes.button(actions.Accept)
async def accept(press: Press, throw_id: int) -> None:
    await _amend(press, throw_id, lambda keeper: outcomes.accept(keeper, throw_id))


@routes.button(actions.TakeSpoils)
async def take_spoils(press: Press, throw_id: int, spoils: Spoils) -> None:
    await _amend(press, throw_id, lambda keeper: outcomes.take_spoils(keeper, throw_id, spoils))


@routes.button(actions.OfferObjects)
async def offer_objects(press: Press, throw_id: int) -> None:
    _, party = seen(await press.game_here())
    await press.reply.tell(objects_to_take(find_open(party.throws, throw_id), party))


@routes.button(actions.TakeObject)
async def take_object(press: Press, throw_id: int) -> None:
    await _amend(press, throw_id, lambda keeper: outcomes.take_object(keeper, throw_id, things_chosen(press.values)[0]))


async def _spend_fate(press: Press, on: actions.SpendFate, *, payer: int | None, if_none: IfNoFate) -> None:
    def in_game(keeper: Scorekeeper) -> None:
        if if_none == "on-table":
            switches.keep_counters(keeper, on_table=True)
        fate.spend(keeper, on.throw_id, on.side, on.die, light=on.light, payer=payer, anyway=if_none == "anyway")

    def outside(throw: Throw, presser: Roller) -> Throw:
        return loose.spend_fate(throw, on.side, on.die, presser, light=on.light, roll=press.randomness.die)

    def paid_by(seat: int) -> actions.SpendFateOf:
        return actions.SpendFateOf(on.throw_id, on.side, on.die, on.light, seat, "ask")

    ask = press.reply.tell if payer is None else press.reply.answer  # A second question replaces the first.
    try:
        await _amend(press, on.throw_id, in_game, outside)
    except fate.WhoseFate as question:
        view, _ = seen(await press.game_here())
        await ask(whose_fate(str(question), {seat: paid_by(seat) for seat in question.seats}, view.names))
    except fate.NoFate as lack:
        await ask(no_fate(str(lack), paid_by(lack.seat)))


async def _amend(press: Press, throw_id: int, in_game: PlayStep, outside: LooseStep = lambda throw, _: throw) -> None:
    game = await press.game_if_any()
    if game and _has(game, throw_id):
        await play(press, game.id, in_game, board_or(press, "Done. See the channel."))
    else:
        presser = Roller(user=press.actor.id, name=actor_from(press.interaction.user).name)
        await press.change_dice(lambda throws: loose.amend(throws, throw_id, lambda throw: outside(throw, presser)))


def _has(game: Game, throw_id: int) -> bool:
    return game.stage == "playing" and any(throw.id == throw_id for throw in seen(game)[1].throws)
