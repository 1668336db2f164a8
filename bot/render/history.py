"""A server's past games."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime

from bot.render import words
from bot.render.actions.server import HistoryPage
from bot.render.message import GOLD, Button, Embed, Field, Message, section
from bot.render.text import counted, escape, listed
from bot.rules.game.views import PublicView
from bot.rules.setup.facts import Died

_HEADINGS = {
    "wins": "Wins",
    "characters": "Characters seen most",
    "endings": "Endings seen most",
    "boards": "Boards seen most",
}


def history(
    played: int,
    page: int,
    pages: int,
    games: Sequence[PublicView],
    leaders: Mapping[str, Sequence[tuple[str, int]]],
) -> Message:
    if not played:
        return Message("No game has been played to its end here yet. `/forever finish` records one.")
    totals = (
        field
        for kind, heading in _HEADINGS.items()
        for field in section(heading, [", ".join(f"{escape(name)} ×{times}" for name, times in leaders[kind])])
    )
    embed = Embed(
        f"History · {counted(played, 'game')}",
        fields=(*(totals if page == 0 else ()), *(field for game in games for field in _game(game))),
        footer=f"Page {page + 1} of {pages}",
        colour=GOLD,
    )
    buttons = (
        Button("Newer", HistoryPage(page - 1), disabled=page == 0),
        Button("Older", HistoryPage(page + 1), disabled=page + 1 == pages),
    )
    return Message(embeds=(embed,), rows=(buttons,) if pages > 1 else ())


def _game(view: PublicView) -> Iterator[Field]:
    table, closed = view.table, view.closed
    assert table and table.revealed and closed
    ending = table.ending or closed.unseen_ending
    last_played = dict(enumerate(table.revealed.characters)) | {d.seat: d.heir for d in table.facts(Died) if d.heir}
    winners = listed(escape(view.name(seat)) for seat in closed.winners)
    lines = [
        f"🏆 {winners}" if winners else "Nobody won" if closed.how == "finished" else "No result recorded",
        ", ".join(
            f"{escape(view.name(seat))} ({escape(table.cards.characters[last_played[seat]].name)})"
            for seat in table.turn_order
        ),
        " · ".join(
            [
                escape(table.cards.endings[ending].name) if ending else "Crown of Command",
                *words.pieces(table.in_play),
            ]
        ),
    ]
    day = datetime.fromtimestamp(view.touched_at, UTC)
    return section(f"Game {view.id} · {day.day} {day:%B %Y}", lines)
