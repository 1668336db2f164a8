"""The Objects and Followers in `data/equipment.toml`."""

from typing import Literal

from bot.catalogue.cards import Stat
from bot.catalogue.files import Record

Slot = Literal["helmet", "ring", "weapon", "armor", "shield"]


class Gear(Record):
    slot: Slot | None = None
    two_handed: bool = False
    strength: Stat = 0
    armor: Stat = 0
    family: Literal["word", "ending"] | None = None
    follower: bool = False
    animal: bool = False
    carries: Stat = 0
