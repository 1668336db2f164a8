"""Renders the messages that stay in a game's channel: the log, and the game's status message below it."""
