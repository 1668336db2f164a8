"""Turns the state of a game into messages. Nothing here talks to Discord or the database."""
