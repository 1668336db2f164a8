"""Records which of a game's messages Discord is known to have."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Sent:
    channel: int
    message: int
    digest: str  # This is a hash of what the message shows, or empty if that is not known.


@dataclass
class Posted:
    opened: int  # This Discord id is older than all of the game's messages.
    newest: int = 0
    page: int = 0  # The log is posted in numbered pages. Every page before this one has had its last edit.
    # A long page takes several messages. The bot has got as far as message number `part` of page `page + ahead`.
    ahead: int = 0
    part: int = 0
    current: Sent | None = None
    unsealed: dict[int, Sent] = field(default_factory=dict)  # A rate limit is delaying these pages' last edit.
    dms: dict[str, Sent] = field(default_factory=dict)
    dms_moment: int = 0  # The DMs are up to date with this many of the game's events.
    dm_channels: dict[int, int | None] = field(default_factory=dict)  # A user whose DMs are closed has None.
    # When a DM has to be sent again, the old one's id is kept here, so that Discord gets a different nonce.
    dropped_dms: dict[str, int] = field(default_factory=dict)

    def only_for(self, users: Collection[int | None]) -> "Posted":
        dms = {key: sent for key, sent in self.dms.items() if int(key.partition(":")[0]) in users}
        channels = {user: channel for user, channel in self.dm_channels.items() if user in users}
        return replace(self, dms=dms, dm_channels=channels)
