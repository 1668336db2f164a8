"""Carrying the rules out. Each takes for granted that `choices` has allowed it."""
