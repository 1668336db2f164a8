"""Holds the database migrations, which Alembic runs, and their helper modules."""
