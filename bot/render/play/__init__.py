"""Renders the messages of play: the turn card, dice, sheets and Spells."""
