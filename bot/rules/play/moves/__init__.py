"""Decides where a figure can stand, where a roll can take it, and what happens when it moves."""
