"""Takes each interaction to its handler, and sends the answer."""
