"""Secret Spells."""
