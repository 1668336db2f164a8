"""A throw and its stages, which need no game."""
