"""Whose turn it is, what is owed before play goes on, deaths, and Undo."""
