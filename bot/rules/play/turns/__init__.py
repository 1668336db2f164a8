"""Handles the order of turns, the duties that hold a turn up, deaths and Undo."""
