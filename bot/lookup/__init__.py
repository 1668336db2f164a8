"""Finds a rule or a card from what a player typed."""
