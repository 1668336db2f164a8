"""Discord in and out: commands, buttons and the publisher."""
