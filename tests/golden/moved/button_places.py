def move(game):
    """The first two formats stored which row the buttons stood in, and nothing reads that any more."""
    game.layout.pop("answer_row", None)
