"""A character's counters and trophies, and the changes to them."""
