"""Handles the commands and buttons of a game's setup, from opening the lobby to revealing the characters."""
