"""The buttons of an open throw, whether it is on the turn card, in a game, or outside one."""

from collections.abc import Callable

from bot.chat.play.steps import play, seen
from bot.chat.routing.press import Press, actor_from
from bot.chat.routing.routes import Routes
from bot.render.actions import dice as actions
from bot.render.actions.action import parse
from bot.render.play.menus import things_chosen
from bot.render.play.throw_buttons import no_fate, objects_to_take, scores
from bot.rules.game.playing import PlayStep
from bot.rules.game.state import Game
from bot.rules.play.dice import loose, outcomes, rerolls, rolls
from bot.rules.play.dice.outcomes import Spoils
from bot.rules.play.dice.rerolls import Correction
from bot.rules.play.dice.throws import Roller, Throw, find_open
from bot.rules.play.keeper import Scorekeeper
from bot.rules.play.sheets.edits import Limit
from bot.rules.refusal import Refusal

routes = Routes()
LooseStep = Callable[[Throw, Roller], Throw]


@routes.button(actions.SpendFate)
async def spend_fate(press: Press, throw_id: int, side: int, die: int, light: bool) -> None:
    try:
        await _spend(press, throw_id, side, die, light=light, anyway=False)
    except Limit as limit:
        anyway = actions.SpendFateAnyway(throw_id, side, die, light)
        await press.reply.tell(no_fate(str(limit), (await press.game_here()).id, anyway))


@routes.button(actions.SpendFateAnyway)
async def spend_fate_anyway(press: Press, throw_id: int, side: int, die: int, light: bool) -> None:
    await _spend(press, throw_id, side, die, light=light, anyway=True)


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
async def correct(press: Press, throw_id: int, score: int) -> None:
    number, _, chosen = press.values[0].partition(":")

    def as_shown(throw: Throw) -> Throw:
        if scores(throw.sides) != score:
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


async def _spend(press: Press, throw_id: int, side: int, die: int, *, light: bool, anyway: bool) -> None:
    await _amend(
        press,
        throw_id,
        lambda keeper: rolls.spend_fate(keeper, throw_id, side, die, light=light, anyway=anyway),
        lambda throw, presser: loose.spend_fate(throw, side, die, presser, light=light, roll=press.randomness.die),
    )


async def _amend(press: Press, throw_id: int, in_game: PlayStep, outside: LooseStep = lambda throw, _: throw) -> None:
    game = await press.game_if_any()
    if game and _has(game, throw_id):
        await play(press, game.id, in_game, "Done. See the channel.")
    else:
        presser = Roller(user=press.actor.id, name=actor_from(press.interaction.user).name)
        await press.change_dice(lambda throws: loose.amend(throws, throw_id, lambda throw: outside(throw, presser)))


def _has(game: Game, throw_id: int) -> bool:
    return game.stage == "playing" and any(throw.id == throw_id for throw in seen(game)[1].throws)
