"""What a character does on a space: the draw, the offers of the space and its cards, and their effects."""
