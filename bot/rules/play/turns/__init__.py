"""Handles turn order, deaths, Undo, and the decisions that must be made before a turn can continue."""
