"""Defines what is stored about a game in play, and the classes that read it and change it."""
