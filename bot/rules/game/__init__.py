"""Manages a game and its people: who sits where, who may press what, and what goes in the log."""
