"""Handles the commands and buttons. A handler only reads the input and replies, and the rules decide the rest."""
