"""Holds the rules of the game. Nothing here uses Discord, the database, the clock or its own random numbers."""
