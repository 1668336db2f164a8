"""Holds the stored state of play, the queries on it, and the working copy that one press changes."""
