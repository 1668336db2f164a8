"""Handles the commands that need no game: help, rule searches, a server's own cards and `/forever check`."""
