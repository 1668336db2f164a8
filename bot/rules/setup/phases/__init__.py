"""The eight phases, a module each or nearly so. `order` runs those that ask questions."""
