def move(game):
    """A throw has no message of its own any more, so nothing records where it is shown."""
    game.posted.pop("throws", None)
    for scoreboard in game.scoreboards():
        scoreboard.pop("closed_throws", None)
    for throw in throws_in([game.state, game.events]):
        del throw["on_card"]
        for only_in_its_message in ("gold_left", "unpaid", "taken"):
            throw["purpose"].pop(only_in_its_message, None)


def throws_in(value):
    if isinstance(value, dict) and "on_card" in value:
        return [value]
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [throw for part in parts for throw in throws_in(part)]
