"""Decides what a character does on a space: drawing cards, taking offers and suffering their effects."""
