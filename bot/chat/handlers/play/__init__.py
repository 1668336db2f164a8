"""Handles the commands and buttons of play: turns, dice, sheets and Spells."""
