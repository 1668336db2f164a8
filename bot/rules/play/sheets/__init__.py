"""A character's counters and belongings."""
