"""The arithmetic of play: dice, fights, trophies, equipment and sheets. The setup never depends on it."""
