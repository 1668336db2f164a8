"""From the lobby to the reveal."""
