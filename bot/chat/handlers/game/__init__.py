"""Handles the commands that manage a game as a whole: its status message, its seats, undo and its result."""
