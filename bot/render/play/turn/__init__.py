"""The turn card."""
