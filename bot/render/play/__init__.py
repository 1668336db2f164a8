"""Messages for the table aids."""
