"""These modules draw the messages of the setup, from the lobby to the checklist."""
