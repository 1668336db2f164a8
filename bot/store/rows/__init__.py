"""Each module here reads and writes one kind of value."""
