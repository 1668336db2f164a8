"""The `/talisman` table aids."""
