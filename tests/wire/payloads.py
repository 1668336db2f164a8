"""The smallest of Discord's objects that discord.py will read."""

BOT = 900_000_000_000_000_001
JOINED = "2026-01-01T00:00:00+00:00"


def user(id_):
    name = "Bot" if id_ == BOT else f"Player{id_}"
    return {"id": str(id_), "username": name, "discriminator": "0", "avatar": None, "bot": id_ == BOT}


def member(id_):
    return {"user": user(id_), "roles": [], "joined_at": JOINED, "flags": 0, "permissions": "0"}


APPLICATION = {
    "id": str(BOT),
    "name": "Bot",
    "description": "",
    "icon": None,
    "verify_key": "",
    "owner": user(1),
    "bot_public": True,
    "bot_require_code_grant": False,
    "flags": 0,
}


def ready(servers, address):
    guilds = [{"id": str(server), "unavailable": True} for server in servers]
    session = {"session_id": "session", "resume_gateway_url": address, "shard": [0, 1]}
    return {"v": 10, "user": user(BOT), "guilds": guilds, "application": {"id": str(BOT), "flags": 0}, **session}


def channel(id_):
    return {"id": str(id_), "type": 0, "name": "talisman", "position": 0, "permission_overwrites": []}


def voice_channel(id_):
    return channel(id_) | {"type": 2, "bitrate": 64000, "user_limit": 0}


def thread(id_, server, parent, *, private=False, locked=False):
    state = {"archived": locked, "locked": locked, "auto_archive_duration": 60, "archive_timestamp": JOINED}
    place = {"id": str(id_), "guild_id": str(server), "parent_id": str(parent), "owner_id": "1", "name": "talisman"}
    return place | {"type": 12 if private else 11, "thread_metadata": state, "message_count": 0, "member_count": 1}


def everyone(server, permissions):
    return {"id": str(server), "name": "@everyone", "permissions": str(permissions.value), "colors": {}}


def guild(id_, channels, permissions):
    contents = {"roles": [everyone(id_, permissions)], "members": [member(BOT)], "channels": [*map(channel, channels)]}
    return {"id": str(id_), "name": "Club", "owner_id": "1", "unavailable": False, "member_count": 9, **contents}


def message(id_, channel_id, author):
    ids = {"id": str(id_), "channel_id": str(channel_id), "author": user(author), "type": 0}
    return ids | {"content": "", "embeds": [], "components": [], "attachments": [], "edited_timestamp": None}


def command(path, options, focused=None):
    """An option's value is text, a number, a truth value or a member's payload."""
    root, *names = path.split()
    nested, members = [], {}
    for name, value in options.items():
        if isinstance(value, dict):
            members[value["user"]["id"]] = value
            nested.append({"name": name, "type": 6, "value": value["user"]["id"]})
        else:
            kind = {str: 3, int: 4, bool: 5}[type(value)]
            nested.append({"name": name, "type": kind, "value": value, "focused": name == focused})
    for kind, name in enumerate(reversed(names), 1):  # A subcommand, then its group.
        nested = [{"name": name, "type": kind, "options": nested}]
    resolved = {"members": members, "users": {id_: member["user"] for id_, member in members.items()}}
    return {"id": "1", "name": root, "type": 1, "options": nested, "resolved": resolved}


def form(custom_id, given):
    """Text for a box, and a list for a menu."""
    fields = (
        {"custom_id": name} | ({"type": 4, "value": value} if isinstance(value, str) else {"type": 3, "values": value})
        for name, value in given.items()
    )
    return {"custom_id": custom_id, "components": [{"type": 18, "component": field} for field in fields]}


def form_with_file(custom_id, attachment):
    field = {"type": 18, "component": {"type": 19, "custom_id": "photo", "values": [attachment["id"]]}}
    return {"custom_id": custom_id, "components": [field], "resolved": {"attachments": {attachment["id"]: attachment}}}


def interaction(id_, user_id, server, channel_id, data, pressed, permissions):
    payload = {"id": str(id_), "application_id": str(BOT), "token": str(id_), "version": 1, "data": data}
    payload |= {"type": 3 if pressed else 2, "attachment_size_limit": 2**23, "app_permissions": str(permissions.value)}
    if server:
        payload |= {"guild_id": str(server), "channel": channel(channel_id), "member": member(user_id)}
    else:
        payload |= {"channel": {"id": str(channel_id), "type": 1, "recipients": [user(user_id)]}, "user": user(user_id)}
    return payload | ({"message": pressed} if pressed else {})
