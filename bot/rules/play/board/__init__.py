"""Where a figure can stand, and where it can go."""
