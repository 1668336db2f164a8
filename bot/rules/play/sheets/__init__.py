"""Holds a character's counters and trophies, and makes the changes to them."""
