"""Rewrites the values that only formats 0001 and 0002 made, so that the bot needs no code to read them."""

import sqlalchemy as sa

from bot.store.migrations.changes_0004 import StoredGame


def change(game: StoredGame) -> None:
    if setup := game.state.get("setup"):
        for answer in setup["face_down"].get("queued", ()):
            answer.pop("on_offer", None)  # Only this field goes. The player's saved answer stays valid.
        question = setup["table"].get("question")
        if question and question["kind"] != "remove":
            game.layout["marked"] = None  # The Omen and the ending are chosen with buttons, so nothing is ticked.

    # Format 0001 did not keep the id of a roll's message. If a roll has no entry, the bot searches for its message.
    if "throws" in game.posted:
        game.posted["throws"] = {throw: sent for throw, sent in game.posted["throws"].items() if sent["message"]}

    for event in game.events:
        if event["kind"] == "figure-rolled-for":  # The players moved the figure themselves, so its space is unknown.
            del event["night"]
            event.update(kind="roamer-moved", roll=event.pop("die"), name="")


def name_players_in_undos(database: sa.Connection) -> None:
    """An undo in format 0001 did not list the players, so they are copied from the `players` column of its log row."""
    database.exec_driver_sql(
        "UPDATE log SET event = json_set(event, '$.players', json(players)) "
        "WHERE json_extract(event, '$.kind') = 'undone' AND NOT coalesce(json_array_length(event, '$.players'), 0)"
    )
