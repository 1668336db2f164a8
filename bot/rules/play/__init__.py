"""Keeps score after the setup: turns, dice, sheets and Spells. The setup never depends on this package."""
