"""Keeps track of a game after its setup: turns, dice, sheets and Spells. The setup code never imports this package."""
