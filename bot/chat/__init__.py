"""Receives commands and button presses from Discord, and posts the games there."""
