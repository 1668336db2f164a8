"""From an interaction to its handler, and back with an answer."""
