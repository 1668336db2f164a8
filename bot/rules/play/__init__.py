"""Keeping score after the setup: turns, dice, sheets and Spells, by seat. The setup never depends on it."""
