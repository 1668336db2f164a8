"""Holds the rules for setting up a game, from rolling for the first turn to revealing the characters."""
