"""The numbers on a character's sheet."""
