"""Rolls, fate and fights."""
