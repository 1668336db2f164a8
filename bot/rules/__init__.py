"""Talisman itself: no Discord, no database, no clock and no randomness of its own."""
