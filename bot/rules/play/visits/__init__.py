"""Decides what a character does on a space: the cards that it draws, the actions that it takes and their effects."""
