"""The board: one embed that says where a begun game stands. Nothing is inline, so it reads on a phone."""

from collections.abc import Iterator

from bot.render import words
from bot.render.message import GOLD, GREEN, Embed, Field
from bot.render.text import bold, escape, listed, some_of
from bot.rules.game.views import PublicView
from bot.rules.setup.facts import Answered, CrownReached, Passed, Removed
from bot.rules.setup.in_force import rules_in_force
from bot.rules.setup.options import Ban, Options
from bot.rules.setup.table import Table

_PASSED = {
    "not-owned": "not owned",
    "in-play": "already in",
    "banned": "banned",
    "no-endings": "no endings",
    "nothing-to-do": "not owned",
    "plain-crown": "plain Crown",
    "rule-is-on": "already on",
    "later": "acts later",
}


def board(view: PublicView, table: Table) -> Embed:
    fields = [
        *(_player(view, table, place, seat) for place, seat in enumerate(table.turn_order, 1)),
        Field("This game", "\n".join(_state(view, table))),
    ]
    waiting = f"Waiting for {listed(bold(view.name(seat)) for seat in table.waiting_for)}"
    status = {
        "setup": waiting,
        "playing": "`/forever crown` when someone reaches the Crown, `/forever died` for a death, "
        "`/forever finish` at the end.",
    }.get(view.stage, "")
    if view.stage == "playing" and not table.characters:
        status = "Everyone is out. `/forever finish` records the result."
    host = f"Host: {escape(view.people[view.host].name)}"
    return Embed(
        f"Forever Talisman · {_phase(view, table)}",
        f"{host}\n{status}".strip(),
        tuple(fields),
        colour=GOLD if view.stage == "setup" else GREEN,
    )


def option_lines(options: Options, left_out: tuple[Ban, ...]) -> Iterator[str]:
    """The rulings and bans that differ from the defaults."""
    if changed := words.changed_rulings(options.rulings):
        yield f"**Rulings:** {'; '.join(changed)}"
    for heading, bans in (("Banned", options.bans), ("Played last time, so left out", left_out)):
        if bans:
            yield f"**{heading}:** {some_of((escape(ban.name) for ban in bans), 150)}"


def _phase(view: PublicView, table: Table) -> str:
    if view.closed and view.closed.how == "cancelled":
        return "Cancelled"
    if view.stage != "setup":
        return view.stage.capitalize()
    if table.question is None:
        return "Phase 7 of 8: characters"
    phases = {"omen": "Phase 5 of 8: the Omen", "ending": "Phase 6 of 8: the ending"}
    return phases.get(table.question.kind, "Phase 4 of 8: start cards")


def _player(view: PublicView, table: Table, place: int, seat: int) -> Field:
    name = f"{place}. {escape(view.name(seat))}"
    if view.is_guest(seat):
        name += f" (guest of {escape(view.holder(seat).name)})"
    if table.revealed:
        character = table.characters.get(seat)
        name += f" · {escape(table.cards.characters[character].name)}" if character else " · out"
    elif table.picking:
        name += " · choosing…" if seat in table.yet_to_pick else " · has picked 🔒"
    outcomes = [(words.card(card), *_outcome(table, card)) for card in table.start_cards[seat]]
    if table.revealed:
        return Field(name, " · ".join(f"{sign}\u00a0{card}" for card, sign, _ in outcomes))
    return Field(name, "\n".join(f"{sign} {card}{': ' + note if note else ''}" for card, sign, note in outcomes))


def _outcome(table: Table, card: str) -> tuple[str, str]:
    if table.question and table.question.subject == card:
        return "👉", "deciding"
    sign, notes = "▫️", []
    for fact in table.record:
        if isinstance(fact, Passed) and fact.card == card:
            return "⏭️", _PASSED[fact.why]
        if isinstance(fact, Answered) and fact.card == card:
            sign = "✅" if fact.yes else "❌"
            notes.append("yes" if fact.yes else "no")
        if isinstance(fact, Removed) and fact.card == card:
            sign = "✅" if fact.endings or sign == "✅" else "❌"
            notes.append(f"removed {len(fact.endings) or 'none'}")
    return sign, ", ".join(notes)


def _state(view: PublicView, table: Table) -> Iterator[str]:
    yield words.in_play_line(table)
    yield f"**Rules:** {some_of(map(words.rule, rules_in_force(table)), 300)}"
    if "harbinger" in table.in_play:
        yield f"**Omen:** {table.cards.omens[table.omen].name if table.omen else 'not chosen yet'}"
    yield f"**Ending:** {_ending(view, table)}"
    if table.latest(CrownReached):
        yield "**The Crown has been reached:** the dead stay dead"
    if table.removed and not table.revealed:
        yield f"**Removed:** {some_of((escape(table.cards.endings[e].name) for e in table.removed), 150)}"
    yield from option_lines(view.options, view.left_out)


def _ending(view: PublicView, table: Table) -> str:
    if ending := table.ending or (view.closed and view.closed.unseen_ending):
        return escape(table.cards.endings[ending].name)
    if table.face_down:
        return "hidden, face down on the Crown"
    if table.settled or table.options.plain_crown:
        return "the plain Crown of Command"
    candidates = some_of((escape(table.cards.endings[ending].name) for ending in table.candidates), 150)
    return f"not settled yet{f' (put forward: {candidates})' if candidates else ''}"
