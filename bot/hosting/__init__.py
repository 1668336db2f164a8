"""Holds the commands that a host runs: `run`, `doctor`, `backup` and `restore`."""

from importlib.metadata import version

VERSION = version("forever-talisman")
