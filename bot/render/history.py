"""Renders a server's past games and their totals."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from bot.render import words
from bot.render.actions.server import HistoryPage
from bot.render.message import EMBEDS_IN_ALL, GOLD, Embed, Field, Message, page_buttons, section
from bot.render.text import clip, counted, escape, listed
from bot.rules.game.views import PublicView
from bot.rules.own_cards import LONGEST_NAME
from bot.rules.setup.facts import Died

Leaders = Mapping[str, Sequence[tuple[str, int]]]
ShowName = Callable[[str], str]

_HEADINGS = {
    "wins": "Wins",
    "characters": "Characters seen most",
    "endings": "Endings seen most",
    "boards": "Boards seen most",
}
_NAME_LENGTHS = (LONGEST_NAME, 24, 16, 10)


def history(played: int, page: int, pages: int, games: Sequence[PublicView], leaders: Leaders) -> Message:
    if not played:
        return Message("This server has no finished games yet. When a game ends, record it with `/forever finish`.")
    embed = Embed(f"History · {counted(played, 'game')}", footer=f"Page {page + 1} of {pages}", colour=GOLD)
    # Names are shortened until the page fits Discord's limit, so that no game has to be left out.
    for longest in _NAME_LENGTHS:
        embed = replace(embed, fields=tuple(_fields(games, leaders if page == 0 else {}, longest)))
        if embed.size <= EMBEDS_IN_ALL:
            break
    return Message(embeds=(embed,), rows=page_buttons(HistoryPage, page, pages, "Newer", "Older"))


def _fields(games: Sequence[PublicView], leaders: Leaders, longest_name: int) -> Iterator[Field]:
    def show(name: str) -> str:
        return escape(clip(name, longest_name))

    for kind, ranked in leaders.items():
        yield from section(_HEADINGS[kind], [", ".join(f"{show(name)} ×{times}" for name, times in ranked)])
    for game in games:
        yield from section(f"Game {game.id}", _game_lines(game, show))


def _game_lines(view: PublicView, show: ShowName) -> Iterator[str]:
    table, closed = view.table, view.closed
    assert table and table.revealed and closed
    yield f"<t:{int(view.touched_at)}:D>"  # Discord shows this date in the reader's own time zone.
    if closed.winners:
        yield f"🏆 {listed(show(view.name(seat)) for seat in closed.winners)}"
    else:
        yield "Nobody won" if closed.how == "finished" else "No result recorded"
    last_played = dict(enumerate(table.revealed.characters))
    last_played |= {death.seat: death.heir for death in table.facts(Died) if death.heir}
    characters = table.cards.characters
    left = dict.fromkeys(view.leavers, ", left early")
    names = dict(enumerate(view.names)) | {seat: view.people[leaver].name for seat, leaver in view.leavers.items()}
    yield ", ".join(
        f"{show(names[seat])} ({show(characters[last_played[seat]].name)}{left.get(seat, '')})"
        for seat in table.turn_order
    )
    ending = table.ending or closed.unseen_ending
    ending_name = show(table.cards.endings[ending].name) if ending else "Crown of Command"
    yield " · ".join([ending_name, *words.pieces(table.in_play)])
