"""Moves each game's log into a separate table. Moves the character sheets and unfinished rolls into the game's row."""

import json
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

Json = dict[str, Any]

# Some cards drawn in the setup add a board or a figure. Revision 0001 did not log which, so it is listed here.
_PIECES = {
    "fight-or-flight": "dungeon",
    "dark-lord": "dungeon",
    "hostile-land": "highland",
    "frozen-bridge": "highland",
    "city-day": "city",
    "city-night": "city",
    "titanias-land": "woodland",
    "oberons-land": "woodland",
    "doom-bringer": "harbinger",
    "end-of-days": "harbinger",
    "grim-reaper": "reaper",
}
_BOXES = _PIECES | {"dawn-of-dragons": "dragon", "the-gauntlet": "nether-realm"}


def upgrade() -> None:
    op.add_column("games", sa.Column("layout", sa.Text, nullable=False, server_default="{}"))
    op.add_column("throws", sa.Column("posted", sa.Text, nullable=False, server_default="{}"))
    op.add_column("throws", sa.Column("owed", sa.Boolean, nullable=False, server_default="0"))
    log = op.create_table(
        "log",
        sa.Column("game", sa.Integer, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("page", sa.Integer),
        sa.Column("position", sa.Integer),
        sa.Column("players", sa.Text, nullable=False),
        sa.Column("event", sa.Text, nullable=False),
        sa.Index("log_pages", "game", "page", sqlite_where=sa.text("page IS NOT NULL")),
        sa.Index("log_record", "game", "position", sqlite_where=sa.text("position IS NOT NULL")),
        sqlite_with_rowid=False,
    )
    database = op.get_bind()
    sheets = {row.game: json.loads(row.state) for row in database.execute(sa.text("SELECT * FROM sheets"))}
    throws = _take_out_games_throws(database)
    for game in database.scalars(sa.text("SELECT id FROM games")).all():
        row = database.execute(sa.text("SELECT state, posted FROM games WHERE id = :id"), {"id": game}).one()
        state, posted = json.loads(row.state), json.loads(row.posted)
        layout, entries = _take_out_log(state)
        open_throws = throws.get(game, []) if state["closed"] is None else []
        state["play"] = {"scoreboard": _scoreboard(sheets.get(game), entries) | {"throws": open_throws}}
        posted["throws"] = _unknown_messages(open_throws, state["channel"])
        state["left_out"] = state.pop("resting")
        posted["dms"], posted["dm_channels"] = posted.pop("letters"), posted.pop("mailboxes")
        database.execute(
            sa.text("UPDATE games SET state = :state, layout = :layout, posted = :posted WHERE id = :id"),
            {"id": game, "state": _text(state), "layout": _text(layout), "posted": _text(posted)},
        )
        if entries:
            database.execute(log.insert(), [{"game": game, **entry} for entry in entries])
    op.drop_table("sheets")


def _scoreboard(kept: Json | None, entries: list[Json]) -> Json:
    """Stores each sheet under its character's id. A character who was played twice keeps only the later sheet."""
    if kept is None:
        return {}
    events = (json.loads(entry["event"]) for entry in entries)
    heirs = [
        (event["heir"], entry["position"])
        for event, entry in zip(events, entries, strict=True)
        if event["kind"] == "died"
    ]
    sheets = {}
    for key, sheet in kept["sheets"].items():
        _, character, dealt = key.split(":")
        positions = [position for heir, position in heirs if heir == character]
        if int(dealt) == len(positions) and None not in positions[-1:]:
            sheets[character] = sheet
    return kept | {"sheets": sheets}


def _take_out_games_throws(database: sa.Connection) -> dict[int, list[Json]]:
    """Removes and returns each game's rolls and fights. Those made outside a game stay in the `throws` table."""
    by_game: dict[int, list[Json]] = {}
    for row in database.execute(sa.text("SELECT channel, state FROM throws")).all():
        loose: list[Json] = []
        for throw in json.loads(row.state):
            rollers = [side["roller"] for side in throw["sides"] if side["roller"]]
            seated = bool(rollers) and all(roller["game"] is not None for roller in rollers)
            (by_game.setdefault(rollers[0]["game"], []) if seated else loose).append(_new_throw(throw, seated))
        values = {"channel": row.channel, "state": _text(loose), "posted": _text(_unknown_messages(loose, row.channel))}
        database.execute(sa.text("UPDATE throws SET state = :state, posted = :posted WHERE channel = :channel"), values)
    return by_game


def _new_throw(throw: Json, seated: bool) -> Json:
    """Converts a roll. In a game, the roller is stored as a seat number, so that the roll holds no player's name."""

    def new_roller(roller: Json | None) -> Json | None:
        return roller and {key: roller[key] for key in (("seat",) if seated else ("user", "name"))}

    for side in filter(None, (*throw["sides"], throw["save"])):
        side["roller"] = new_roller(side["roller"])
        for reroll in filter(None, (die["reroll"] for die in side["dice"])):
            reroll["by"] = new_roller(reroll["by"])
    rerolled = any(die["reroll"] for side in throw["sides"] for die in side["dice"])
    return throw | {"attacker_decided": rerolled or bool(throw["save"]), "life_claimed": bool(throw["save"])}


def _unknown_messages(throws: list[Json], channel: int) -> Json:
    """Marks these rolls as already posted to Discord, though the ids of their messages were not kept."""
    return {throw["id"]: {"channel": channel, "message": 0, "digest": ""} for throw in throws}


def _take_out_log(state: Json) -> tuple[Json, list[Json]]:
    pages = state.pop("pages")
    record = state["setup"]["table"].pop("record") if state["setup"] else []
    events = [(number, page["players"], event) for number, page in enumerate(pages) for event in page["events"]]
    entries = []
    # `record` lists the events that were not undone. The loop runs backwards, because an event that was undone and
    # then repeated must be matched to its later log entry.
    for number, (page, players, event) in reversed(list(enumerate(events))):
        position = None
        if record and record[-1] == event:
            record.pop()
            position = len(record)
        place = {"number": number, "page": page, "position": position}
        entries.append(place | {"players": _text(players), "event": _text(_with_effects(event))})
    if record:
        raise ValueError("A game's record has a fact that its log lacks.")
    state["moment"] = state["last_move"] = len(events)
    state["seatings"] = _seatings(entries[::-1])
    layout = {"page": len(pages) - 1, "events": len(pages[-1]["events"])}
    return layout | {name: state.pop(name) for name in ("marked", "answer_row")}, entries[::-1]


def _seatings(entries: list[Json]) -> list[Json]:
    """Lists who sat in each seat over time. The bot needs this to say whose answer was undone."""
    facts = (entry for entry in entries if entry["position"] is not None)
    runs = groupby(facts, lambda entry: entry["players"])
    return [{"since": next(run)["position"], "players": json.loads(players)} for players, run in runs]


def _with_effects(event: Json) -> Json:
    match event:
        case {"kind": "undone", "fact": fact}:
            return event | {"fact": _with_effects(fact)}
        case {"kind": "dealt"}:
            return event | {"set_aside": ["domain-of-dragons", "the-gauntlet"]}
        case {"kind": "arrived", "why": "both-cards"}:
            return event | {"cards": ["doom-bringer", "end-of-days"]}
        case {"kind": "arrived", "why": "dungeon-and-city"}:
            return event | {"cards": ["deep-realms"]}
        case {"kind": "passed", "card": card, "why": "not-owned" | "in-play" | "nothing-to-do"}:
            return event | {"box": _BOXES[card]}
        case {"kind": "answered", "yes": True, "card": "open-war" | "bloodbath" as rule}:
            return event | {"rule": rule}
        case {"kind": "answered", "yes": True, "card": card}:
            return event | {"piece": _PIECES.get(card), "drawn": card == "revealed-endings"}
        case {"kind": "new-character"} | {"kind": "revealed", "together": True}:
            return event | {"card": "open-war"}
        case {"kind": "ending", "how": "chosen"}:
            return event | {"card": "the-lady"}
    return event


def _text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
