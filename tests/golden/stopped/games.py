"""Games stopped at each point of play, for the recorder. Each is in a channel of its own, which has its name.

Unless a game says otherwise, turns are tracked, and it is the turn of Ann, the Warrior, against Bo, the Thief.
"""

GAMES = {}


def game(play):
    GAMES[play.__name__.replace("_", "-")] = play
    return play


def after(name, earlier, *labels, dice=(), by=None):
    """The game that another one becomes with a few more presses."""

    async def play(table):
        await GAMES[earlier](table)
        await table.press(*labels, dice=dice, by=by and getattr(table.club, by))

    GAMES[name] = play


def at(name, space, *labels, dice=(), things=(), characters=()):
    """Ann gains these things, is taken to a space, and presses these."""

    async def play(table):
        await table.start(*characters)
        if things:
            await table.gain(*things)
        await table.go(space)
        if labels:
            await table.press(*labels, dice=dice)

    GAMES[name] = play


async def fight(table, foe, *dice):
    await table.go("Hidden Valley")
    await table.press("Fight…")
    await table.choose(foe, dice=dice)
