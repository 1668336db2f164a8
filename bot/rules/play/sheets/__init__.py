"""Defines character sheets, and changes their counters and trophies."""
