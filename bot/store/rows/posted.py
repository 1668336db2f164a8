"""How far Discord has been told about a game."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Sent:
    channel: int
    message: int
    digest: str  # Of what it shows. Empty when that is not known.


@dataclass
class Posted:
    opened: int  # A Discord id from before any of this game's messages.
    newest: int = 0  # The id of the last message sent to the channel.
    page: int = 0  # Every page before this one is final.
    # The log is sent up to this part of the page that is `ahead` of that. `current` stands for it, if it is sent too.
    ahead: int = 0
    part: int = 0
    current: Sent | None = None
    unsealed: dict[int, Sent] = field(default_factory=dict)  # Pages whose last edit is waiting out a rate limit.
    dms: dict[str, Sent] = field(default_factory=dict)
    dms_moment: int = 0  # The DMs are up to date with this many of the game's events.
    dm_channels: dict[int, int | None] = field(default_factory=dict)  # Each user's DM channel. None: closed.
    # The last DM of each seat and kind that was given up. The one that replaces it must not repeat its nonce.
    dropped_dms: dict[str, int] = field(default_factory=dict)

    def only_for(self, users: Collection[int | None]) -> "Posted":
        """Leaves out the DMs of everyone else."""
        dms = {key: sent for key, sent in self.dms.items() if int(key.partition(":")[0]) in users}
        channels = {user: channel for user, channel in self.dm_channels.items() if user in users}
        return replace(self, dms=dms, dm_channels=channels)
