"""Erases one person from the games that an upgrade could not read.

Such a game's JSON may be damaged or in any old format. So this module edits that JSON as plain text.
"""

import asyncio
import json
import re

from sqlalchemy import select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.rules.names import fold
from bot.store.tables import set_aside

_TEXT = r'(?:[^"\\]|\\.)*'  # This matches the inside of a JSON string.
_PERSON = re.compile(rf'"id": ?(\d+|null), ?"name": ?"({_TEXT})"?(, ?"present": ?\w+)?')
_SOMEONE = '"id":null,"name":"Someone","present":false'
# This finds a player's name in the sentences that revision 0003 stored in the log.
_IN_A_SENTENCE = re.compile(
    rf'("(?:rule|why)":"(?:I have no sheet with )?)({_TEXT})'
    r"(?='s sheet has no | is on another space|'s (?:Strength|Craft)\. Give)"
)


async def erase(connection: AsyncConnection, user: int) -> int:
    erased = 0
    found = await connection.execute(select(set_aside).where(set_aside.c.rows.contains(str(user))))
    for row in found.all():
        if (rows := await asyncio.to_thread(_without, row.rows, user)) != row.rows:
            await connection.execute(update(set_aside).where(set_aside.c.game == row.game).values(rows=rows))
            erased += 1
    return erased


def _without(text: str, user: int) -> str:
    rows = json.loads(text)
    (game,) = rows["games"]
    own_names = {fold(name) for id_, name, _ in _PERSON.findall(game["state"]) if id_ == str(user)}

    def person(found: re.Match[str]) -> str:
        was_their_guest_name = found[1] == "null" and fold(found[2]) in own_names
        return _SOMEONE if found[1] == str(user) or was_their_guest_name else found[0]

    game["state"] = _PERSON.sub(person, game["state"])
    # This removes the user's DMs and DM channel, whose keys start with the user's id.
    dm = rf'"{user}(:[^"]*)?": ?(\{{[^}}]*\}}|\w+)'
    game["posted"] = re.sub(rf", ?{dm}|{dm}(, ?{dm})*(, ?)?", "", game["posted"])
    rows["people"] = [row for row in rows["people"] if row["user"] != user]
    # The user may have changed their name. So any logged name that is not another player's becomes "Someone".
    others = {name for _, name, _ in _PERSON.findall(game["state"])}
    for row in rows.get("log", ()):
        row["event"] = _IN_A_SENTENCE.sub(lambda at: at[0] if at[2] in others else f"{at[1]}Someone", row["event"])
    return json.dumps(rows)
