"""Keeps each game's channel messages and DMs up to date with the database."""
