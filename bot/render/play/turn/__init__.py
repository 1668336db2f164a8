"""Renders the turn card, which is the message on which a player takes a turn."""
