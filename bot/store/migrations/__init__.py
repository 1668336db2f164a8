"""Holds Alembic's revisions, and the helpers of the longer ones."""
