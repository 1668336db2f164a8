"""Handles the commands that work at any stage of a game: its board, its seats, undo and its result."""
