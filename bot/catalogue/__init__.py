"""Reads the files in `data/` into checked, immutable records."""
