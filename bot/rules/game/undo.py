"""Who may take back what."""

from dataclasses import replace

from bot.rules.game.events import Undone
from bot.rules.game.state import Actor, Game
from bot.rules.refusal import Refusal
from bot.rules.setup.crown import last_report, take_back
from bot.rules.setup.facts import Died
from bot.rules.setup.rewind import last_answer, rewind


def is_own_misclick(game: Game, actor: Actor) -> bool:
    """Whether this undo needs neither the host nor a confirmation."""
    return game.stage == "setup" and game.may_undo in game.seats_held_by(actor.id)


def preview(game: Game, actor: Actor) -> Undone:
    """What an undo by this person would take back."""
    table = game.begun("setup", "playing").table
    game.require_at_table(actor, "undo")
    by = game.include(actor)[1]
    if game.stage == "playing":
        if not (report := last_report(table)):
            raise Refusal(
                "After the reveal, only a death or an arrival at the Crown can be undone, "
                "and not past the turning over of an ending."
            )
        game.require_host(actor, "undo that")
        return Undone(by, report, draw_shown=isinstance(report, Died) and report.heir is not None)
    if not (last := last_answer(table)):
        raise Refusal("No card has been answered yet, so there is nothing to undo.")
    if not (is_own_misclick(game, actor) or game.may_host(actor)):
        if set(game.seats_held_by(actor.id)) - set(table.yet_to_pick):
            raise Refusal("To change your pick, press My characters and then another character.")
        raise Refusal(
            "You can take back only your own last answer, until someone else acts or a draw is shown. "
            f"The host, {game.people[game.host].name}, can go further back."
        )
    return Undone(by, last.answer, last.draw_shown, last.picks_made)


def undo(game: Game, actor: Actor, moment: int) -> Game:
    undone = preview(game, actor)
    if moment != game.moment:
        raise Refusal("The game has moved on since that was offered, so nothing was undone.")
    setup = game.begun("setup", "playing")
    game = replace(game.include(actor)[0], may_undo=None)
    if last := last_answer(setup.table):
        return replace(game, setup=rewind(setup, last)).log(undone)
    return replace(game, setup=take_back(setup)).log(undone)
