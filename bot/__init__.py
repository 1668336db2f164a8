"""A Discord bot that runs the Forever Talisman setup."""
