"""Converts a game's state of play for revision 0003. That revision is released, so the output must never change.

Many fields are read with a default, because games saved by the bot's first release lack them.
"""

from typing import Any

Json = dict[str, Any]
