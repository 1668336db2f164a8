"""Handles the commands that need no game: help, the look-up, a server's own cards and the check."""
