"""These are the rules of the setup, whose eight phases run from the roll for first turn to the reveal."""
