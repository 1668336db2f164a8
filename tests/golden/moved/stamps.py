def move(game):
    """A version only told a late button from a current one, and an open panel is closed."""
    for scoreboard in game.scoreboards():
        scoreboard.pop("version", None)
    game.layout["panel"] = None
