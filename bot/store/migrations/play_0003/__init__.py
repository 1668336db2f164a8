"""Revision 0003's rewrite of play, from plain values to plain values. Like the revision, it is never edited.

A value from the first release may lack any field that the second added, hence the many defaults.
"""

from typing import Any

Json = dict[str, Any]
