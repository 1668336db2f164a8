"""Alembic's revisions, and what the longer ones need."""
