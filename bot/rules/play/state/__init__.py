"""Holds the stored state of a game in play, the queries on that state, and the copy that a button press changes."""
