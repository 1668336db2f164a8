"""Turns a view of a game into messages. No I/O."""
