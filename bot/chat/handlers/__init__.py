"""Handles the commands and buttons. Handlers only read input and send replies. The game logic is in `bot.rules`."""
