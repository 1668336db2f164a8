"""The store keeps everything in one SQLite file."""
