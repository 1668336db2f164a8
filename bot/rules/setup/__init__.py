"""The eight phases of the setup, by seat: from the roll for first turn to the reveal."""
