"""Reads and changes the stored games and servers. Each change is one database transaction."""
