"""Records the messages that the bot has sent to Discord for a game."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Sent:
    channel: int
    message: int
    digest: str  # This is a hash of what the message shows, or empty if that is not known.


@dataclass
class Posted:
    opened: int  # This is the id of the interaction that began the game. The game's messages have higher ids.
    newest: int = 0
    page: int = 0  # The log is posted in numbered pages. This is the first page that may still need editing.
    # The bot is now writing page number `page + ahead`. A long page takes several messages, and `part` counts them.
    ahead: int = 0
    part: int = 0
    current: Sent | None = None
    # These pages of the game's log still need their last edit, which Discord's rate limit has delayed.
    unsealed: dict[int, Sent] = field(default_factory=dict)
    dms: dict[str, Sent] = field(default_factory=dict)
    dms_moment: int = 0  # This is how many entries the game's log had when its DMs were last updated.
    # This maps each user's id to their DM channel, or to None if they do not accept DMs.
    dm_channels: dict[int, int | None] = field(default_factory=dict)
    # This keeps the id of each DM that must be sent again. The id goes into the new DM's nonce, so that Discord does
    # not discard the new DM as a duplicate.
    dropped_dms: dict[str, int] = field(default_factory=dict)

    def only_for(self, users: Collection[int | None]) -> "Posted":
        dms = {key: sent for key, sent in self.dms.items() if int(key.partition(":")[0]) in users}
        channels = {user: channel for user, channel in self.dm_channels.items() if user in users}
        return replace(self, dms=dms, dm_channels=channels)
