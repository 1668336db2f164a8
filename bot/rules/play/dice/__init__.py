"""A throw is any roll or fight. These modules hold its dice, its stages and what its result does."""
