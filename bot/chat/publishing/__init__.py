"""Keeps the lasting messages in step with the database."""
