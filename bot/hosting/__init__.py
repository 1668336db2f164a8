"""Holds the terminal commands for the person who runs the bot: `run`, `doctor`, `backup` and `restore`."""

from importlib.metadata import version

VERSION = version("forever-talisman")
