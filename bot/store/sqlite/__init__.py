"""Manages the database file: its connections, transactions, backups and upgrades."""
