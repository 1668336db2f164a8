"""Lists the cards that lie on spaces or affect everyone, with menus that move or remove them."""

from collections.abc import Iterator, Sequence

from bot.render.actions.play import ShowPiles, ShowTable
from bot.render.message import DESCRIPTION, GREEN, ROWS, Button, Embed, Message, Option, length
from bot.render.play import words
from bot.render.play.menus import Controls, menus_of, offered
from bot.render.text import bold, escape
from bot.rules.game.views import PublicView
from bot.rules.play.choices import kinds, table
from bot.rules.play.moves.places import Place
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.scoreboard import TABLE

_LONGEST_LINE = 300


def pile_picker(view: PublicView, state: PlayState) -> Message:
    options = [
        Option(_pile_name(state, key), key, description=words.lying_on(state, key, 70, safe=False) or None)
        for key in state.scoreboard.piles
    ]
    menus = menus_of(lambda number: ShowPiles(view.id, number + 1), "Which place?", options)[: ROWS - 1]
    text = (
        "Choose a place. You can then read, move or remove the cards there."
        if menus
        else "No cards are lying on any space, and no card is affecting all the players."
    )
    return Message(text, rows=(*menus, (Button("Back", ShowTable(view.id, False)),)))


def one_pile(view: PublicView, state: PlayState, key: str) -> Message:
    pile, controls = state.pile(key), Controls(view.id, state)
    names = {card.number: words.card_name(card) for card in pile.cards} | {0: f"{pile.gold} gold"}
    lines = [names[0]] if pile.gold else []
    lines += (f"{bold(names[card.number])} {escape(card.facts.effect or '')}" for card in pile.cards)
    shown = _fitting(lines, DESCRIPTION, "And {} more.")
    clear = [controls.option(names[one.card], one) for one in offered(table.listed(state), kinds.Clear, pile=key)]
    shift = [controls.option(names[one.card], one) for one in offered(table.listed(state), kinds.Shift, pile=key)]
    menus = (*controls.menus("Remove…", clear)[:2], *controls.menus("Move elsewhere…", shift)[:2])
    embed = Embed(escape(_pile_name(state, key)), "\n".join(shown), colour=GREEN)
    return Message(embeds=(embed,), rows=(*menus, (Button("Back", ShowPiles(view.id, 0)),)))


def pile_lines(state: PlayState, room: int) -> Iterator[str]:
    piles = ((_pile_name(state, key), words.lying_on(state, key, _LONGEST_LINE)) for key in state.scoreboard.piles)
    lines = [f"{bold(name)}: {lying}" if lying else bold(name) for name, lying in piles]
    return _fitting(lines, room, "And {} more, under **Cards on the board…**.")


def _fitting(lines: Sequence[str], room: int, rest: str) -> Iterator[str]:
    room -= len(rest) + 4
    for shown, line in enumerate(lines):
        if (room := room - length(line) - 1) < 0:
            yield rest.format(len(lines) - shown)
            return
        yield line


def _pile_name(state: PlayState, key: str) -> str:
    if not key.startswith(TABLE):
        return state.name_of(Place.parse(key))
    owner = state.table.cards.characters.get(key.partition(".")[2])
    return f"On the table, from the {owner.name}" if owner else "On the table"
