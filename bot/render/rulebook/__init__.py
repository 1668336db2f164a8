"""Renders the answers to `/talisman rule`."""
