"""Renders the messages of the game after the setup: turns, dice, character sheets and Spells."""
