"""Turns, and the figures on the board."""
