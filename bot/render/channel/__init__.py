"""The channel's lasting messages: the log, and the live one below it."""
