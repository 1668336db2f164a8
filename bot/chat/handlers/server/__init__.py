"""What needs no game: help, the look-up, own cards and the check."""
