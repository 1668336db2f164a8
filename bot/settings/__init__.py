"""Reads the settings from the environment and from a `.env` file."""

from bot.settings.folders import load_settings
from bot.settings.model import BadSettings, Settings

__all__ = ["BadSettings", "Settings", "load_settings"]
