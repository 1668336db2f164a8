"""The contents of `data/`, checked on load."""
