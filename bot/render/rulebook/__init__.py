"""What `/talisman rule` shows."""
