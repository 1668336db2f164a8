"""These modules handle the commands and buttons of the setup, from the lobby to the reveal."""
