"""Handles the order of turns, the decisions that a turn must wait for, deaths and Undo."""
