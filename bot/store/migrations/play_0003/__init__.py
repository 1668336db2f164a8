"""Converts a game's stored play for revision 0003. The revision is released, so its output must never change.

There are many defaults, because a value from the first release may lack any field that the second added.
"""

from typing import Any

Json = dict[str, Any]
