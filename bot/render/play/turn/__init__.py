"""Renders the turn card, which is the Discord message on which a player takes a turn."""
