"""Converts data left over from revisions 0001 and 0002, so that the bot needs no code to read the old formats."""

import sqlalchemy as sa

from bot.store.migrations.changes_0004 import StoredGame


def change(game: StoredGame) -> None:
    if setup := game.state.get("setup"):
        for answer in setup["face_down"].get("queued", ()):
            answer.pop("on_offer", None)
        question = setup["table"].get("question")
        if question and question["kind"] != "remove":
            game.layout["marked"] = None  # `marked` is now used only for the endings that a player ticks to remove.

    # Rolls with no message id are dropped from `posted`, because the bot cannot find their Discord messages.
    if "throws" in game.posted:
        game.posted["throws"] = {throw: sent for throw, sent in game.posted["throws"].items() if sent["message"]}

    for event in game.events:
        if event["kind"] == "figure-rolled-for":  # The old event did not record the space, so `name` is empty.
            del event["night"]
            event.update(kind="roamer-moved", roll=event.pop("die"), name="")


def name_players_in_undos(database: sa.Connection) -> None:
    """Adds `players` to the undo events that revision 0001 saved without it. The value comes from the log's row."""
    database.exec_driver_sql(
        "UPDATE log SET event = json_set(event, '$.players', json(players)) "
        "WHERE json_extract(event, '$.kind') = 'undone' AND NOT coalesce(json_array_length(event, '$.players'), 0)"
    )
