"""Adventure cards and Spells: what they are, how their names are read, and how they change hands."""
