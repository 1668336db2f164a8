"""Draws the embed that sums up a game once it has begun. Its fields are stacked so that it fits a phone."""

from collections.abc import Iterator

from bot.render import words
from bot.render.cards import photo_of
from bot.render.message import GOLD, GREEN, Embed, Field, section
from bot.render.text import bold, counted, escape, listed, some_of
from bot.rules.game.views import PublicView
from bot.rules.setup.facts import Answered, CrownReached, OmenChosen, Passed, Reason, Removed, RulesSettled
from bot.rules.setup.in_force import rules_that_matter
from bot.rules.setup.options import Ban, Options
from bot.rules.setup.phases.deciding import prospect
from bot.rules.setup.table import Table

_PASSED: dict[Reason, str] = {
    "not-owned": "not owned",
    "in-play": "already in play",
    "banned": "banned",
    "no-endings": "no endings",
    "nothing-to-do": "not owned",
    "plain-crown": "plain Crown",
    "rule-is-on": "already on",
    "later": "may choose later",
    "omen-later": "may choose the Omen",
    "ending-later": "may choose the ending",
    "no-choice": "nothing to choose",
}


def board(view: PublicView, table: Table, status: str = "") -> Embed:
    names = {seat: f"{place}. {player_name(view, seat)}" for place, seat in enumerate(table.turn_order, 1)}
    if table.revealed:
        fields = [Field("Players", "\n".join(_playing(table, seat, name) for seat, name in names.items()))]
    else:
        fields = [_deciding(table, seat, name) for seat, name in names.items()]
    fields += section("This game", _state(view, table))
    if view.stage == "setup":
        status = f"Waiting for {listed(bold(view.name(seat)) for seat in table.waiting_for)}"
    host = f"Host: {escape(view.people[view.host].name)}"
    return Embed(
        f"Forever Talisman · {_phase(view, table)}",
        f"{host}\n{status}".strip(),
        tuple(fields),
        colour=GOLD if view.stage == "setup" else GREEN,
        photo=photo_of(table.cards.endings[table.ending], small=True) if table.ending else None,
    )


def option_lines(options: Options, left_out: tuple[Ban, ...]) -> Iterator[str]:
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


def player_name(view: PublicView, seat: int) -> str:
    guest = f" (guest of {escape(view.holder(seat).name)})" if view.is_guest(seat) else ""
    return escape(view.name(seat)) + guest


def _playing(table: Table, seat: int, name: str) -> str:
    character = table.characters.get(seat)
    return f"{name} · {bold(table.cards.characters[character].name) if character else 'out'}"


def _deciding(table: Table, seat: int, name: str) -> Field:
    if table.picking:
        name += " · choosing…" if seat in table.yet_to_pick else " · has picked 🔒"
    outcomes = [(words.card(card), *_outcome(table, card)) for card in table.start_cards[seat]]
    return Field(name, "\n".join(f"{sign} {card}{': ' + note if note else ''}" for card, sign, note in outcomes))


def _outcome(table: Table, card: str) -> tuple[str, str]:
    if table.question and table.question.subject == card:
        return "👉", "deciding"
    signs, notes = [], []
    for fact in table.record:
        match fact:
            case Passed(why="later" | "omen-later" | "ending-later") if fact.card == card:
                return _choices_made(table, card) or ("⏭️", _PASSED[prospect(table, card)])
            case Passed(why=why) if fact.card == card:
                return "⏭️", _PASSED[why]
            case Answered(yes=yes) if fact.card == card:
                signs.append("✅" if yes else "❌")
                notes.append("yes" if yes else "no")
            case Removed(endings=endings) if fact.card == card:
                signs.append("🗑️" if endings else "❌")
                notes.append(f"removed {counted(len(endings), 'ending') if endings else 'none'}")
    return signs[0] if signs else "▫️", ", ".join(notes)


def _choices_made(table: Table, card: str) -> tuple[str, str] | None:
    omen, settled = table.latest(OmenChosen), table.settled
    chosen = {"the Omen": omen and omen.right == card, "the ending": settled and settled.card == card}
    made = listed(what for what, by_this_card in chosen.items() if by_this_card)
    return ("✅", f"chose {made}") if made else None


def _state(view: PublicView, table: Table) -> Iterator[str]:
    yield words.in_play_line(table)
    heading = "Rules" if table.latest(RulesSettled) else "Rules so far"
    yield f"**{heading}:** {some_of(map(words.rule, rules_that_matter(table)), 300)}"
    if "harbinger" in table.in_play:
        yield f"**Omen:** {table.cards.omens[table.omen].name if table.omen else 'not chosen yet'}"
    yield f"**Ending:** {_ending(view, table)}"
    if table.latest(CrownReached):
        yield "**The Crown has been reached:** the dead stay dead"
    if table.revealed:
        return
    if table.removed:
        yield f"**Removed:** {some_of((escape(table.cards.endings[e].name) for e in table.removed), 150)}"
    yield from option_lines(view.options, view.left_out)


def _ending(view: PublicView, table: Table) -> str:
    if ending := table.ending or (view.closed and view.closed.unseen_ending):
        card = table.cards.endings[ending]
        return escape(f"{card.name}. {card.gist}" if card.gist and view.stage == "playing" else card.name)
    if table.face_down:
        return "hidden, face down on the Crown"
    if table.settled or table.options.plain_crown:
        return "the plain Crown of Command"
    candidates = some_of((escape(table.cards.endings[ending].name) for ending in table.candidates), 150)
    return f"not settled yet{f' (put forward: {candidates})' if candidates else ''}"
