"""Renders the messages that stay in a game's channel: the log, and the live message below it."""
