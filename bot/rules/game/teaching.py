"""Lets players type in ("teach") a space that the bot does not know. Every game on the server then uses that space."""

from dataclasses import replace

from bot.catalogue.board import UNKNOWN_SPACE
from bot.catalogue.cards import TaughtSpace
from bot.rules.game.state import Actor, Game
from bot.rules.names import one_line
from bot.rules.play.moves.places import Place
from bot.rules.play.visits import visiting
from bot.rules.refusal import Refusal

LONGEST_NAME, LONGEST_TEXT, _MOST_DRAWN = 30, 150, 6


def is_teachable(place: Place) -> bool:
    return place.space is not None and place.space.draw is None


def known_of(place: Place) -> tuple[str, str]:
    return (place.name, place.space.text) if place.space and place.space.id != UNKNOWN_SPACE else ("", "")


def require_teacher(game: Game | None, actor: Actor, place: Place) -> None:
    if not is_teachable(place):
        raise Refusal("I know that space already.")
    if actor.manager:
        return
    if game is None or game.table is None or place.key in game.table.cards.spaces:
        raise Refusal(
            "Only someone with Manage Server can change a saved space. They can do so with /forever cards list."
        )
    game.require_at_table(actor, "teach a space")


def taught_space(place: Place, name: str, draw: str, text: str) -> TaughtSpace:
    name, draw, text = one_line(name), draw.strip(), one_line(text)
    if not 1 <= len(name) <= LONGEST_NAME or len(text) > LONGEST_TEXT:
        raise Refusal(f"The name must have 1 to {LONGEST_NAME} characters, and the text at most {LONGEST_TEXT}.")
    if draw not in ("", *map(str, range(_MOST_DRAWN + 1))):
        raise Refusal(f"The number of cards to draw must be 0 to {_MOST_DRAWN}. Leave it empty if the number varies.")
    return TaughtSpace(id=place.key, name=name, draw=int(draw) if draw else None, text=text)


def follow_the_server(game: Game, spaces: dict[str, TaughtSpace]) -> Game:
    """Copies the server's typed-in spaces into a game.

    If the current player is on a changed space and has not drawn yet, the number of cards to draw is updated too.
    """
    if not game.setup or game.closed or game.setup.table.cards.spaces == spaces:
        return game
    table = replace(game.setup.table, cards=game.setup.table.cards.model_copy(update={"spaces": spaces}))
    before, game = game.play_state, replace(game, setup=replace(game.setup, table=table))
    state, turn = game.play_state, game.turn
    if not (before and state and turn and turn.meets_space and turn.visit.met == "nothing"):
        return game
    if state.space(turn.seat) == before.space(turn.seat):
        return game
    turn = replace(turn, visit=replace(turn.visit, to_draw=visiting.cards_to_draw(state, turn.seat)))
    return replace(game, play=replace(game.play, scoreboard=replace(state.scoreboard, turn=turn)))
