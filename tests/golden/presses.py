"""Presses the buttons that a recording has posted, each on the game as it was left."""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass

from pydantic import TypeAdapter

from bot.rules.play.choices.outside import Throws
from bot.rules.play.state.scoreboard import Play
from tests.chat.club import Answer

_PRIVATE = 64
_ASIDES = ("did", "recalled", "cards-moved")  # These tell of a press, and are not what it did.
_GAMES_HERE = "SELECT id FROM games WHERE channel = :here"
_RESTORE = (
    f"DELETE FROM log WHERE game IN ({_GAMES_HERE})",
    "DELETE FROM games WHERE channel = :here",
    "DELETE FROM throws WHERE channel = :here",
    "INSERT INTO games SELECT * FROM was.games WHERE channel = :here",
    "INSERT INTO throws SELECT * FROM was.throws WHERE channel = :here",
    f"INSERT INTO log SELECT * FROM was.log WHERE game IN ({_GAMES_HERE})",
)
_LOGGED = """
    SELECT event FROM main.log JOIN was.games ON id = game
    WHERE channel = :here AND log.number >= json_extract(state, '$.moment') ORDER BY log.number
"""
_PLAY, _THROWS = TypeAdapter(Play), TypeAdapter(Throws)


@dataclass(frozen=True)
class Button:
    channel: str
    message: dict
    data: dict

    @property
    def name(self):
        return " ".join((self.channel, self.data["custom_id"], *self.data.get("values", ())))


def buttons(recording, club):
    """Each once, from its newest message. A menu counts twice: its first option, and its last."""
    names, found = {channel.id: name for name, channel in club.channels.items()}, {}
    for message in recording.discord["messages"]:
        controls = (control for row in message["components"] for control in row["components"])
        for control in controls if message["channel_id"] in names else ():
            if "custom_id" in control and not control.get("disabled"):
                data = {"custom_id": control["custom_id"], "component_type": control["type"]}
                ends = [{"values": [control["options"][end]["value"]]} for end in (0, -1) if "options" in control]
                for values in ends or [{}]:
                    button = Button(names[message["channel_id"]], message, data | values)
                    found[button.name] = button
    return list(found.values())


async def pressed(club, some_buttons):
    """Yields each with its answer, and with what it logged: None if it left play as it was."""
    people = {member.id: member for member in club.members}
    with closing(sqlite3.connect(club.database)) as database:
        database.execute("ATTACH ':memory:' AS was")
        for table in ("games", "log", "throws"):
            database.execute(f"CREATE TABLE was.{table} AS SELECT * FROM {table}")
        for button in some_buttons:
            message, here = button.message, {"here": button.message["channel_id"]}
            owner = int(message["interaction_metadata"]["user"]["id"]) if message["flags"] & _PRIVATE else None
            before = _state(database, here)
            club.simulator.load_messages([message])
            club.load_dice(*[4, 2] * 4)
            result = await club.simulator.interact_by_id(
                people.get(owner, club.ann), message["channel_id"], message["id"], button.data
            )
            events = [json.loads(event) for (event,) in database.execute(_LOGGED, here)]
            events = [_brief(event) for event in events if event["kind"] not in _ASIDES]
            yield button, Answer(result), events if _state(database, here) != before else None
            with database:
                for statement in _RESTORE:
                    database.execute(statement, here)


def _state(database, here):
    plays = database.execute("SELECT json_extract(state, '$.play') FROM main.games WHERE channel = :here", here)
    throws = database.execute("SELECT state FROM main.throws WHERE channel = :here", here)
    return (
        [_PLAY.validate_json(play).without_closed_throws() for (play,) in plays],
        [throw for (state,) in throws for throw in _THROWS.validate_json(state)],
    )


def _brief(event):
    match event["kind"]:
        case "moved":
            return "to {region}.{index}".format(**event["to"])
        case "turn":
            return f"turn of {event['character']}"
        case "spell":
            return f"spell {event['how']}"
        case "sheet":
            counters = (f"{name} {after}" for name, (_, after) in event["counters"].items())
            gained = (f"+{card}" for card in (*event["gained"], *("trophy" for _ in event["trophies_gained"])))
            changes = (*counters, *gained, *(f"-{card}" for card in event["lost"]), *event["changes"])
            return f"sheet {event['seat']}: {', '.join(changes)}"
    return event["kind"]
