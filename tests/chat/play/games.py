"""A game in play with chosen characters, and the sheets as their players see them."""

_SPARE = ("elf", "druid", "dwarf", "ghoul", "minstrel", "sorceress", "prophetess", "monk", "priest", "troll", "wizard")


async def playing_as(club, *characters, rules=(), tracking=False, **decks):
    """Ann, Bo and so on play these. Each has a hand of two, of which they pick the first."""
    spare = [character for character in _SPARE if character not in (*characters, *decks.get("heirs", ()))]
    hands = [card for character in characters for card in (character, spare.pop())]
    await club.playing(len(characters), rules=rules, characters=tuple(hands), **decks)
    if tracking:
        await club.press(club.ann, "Track turns")


async def sheet_of(club, member):
    return await club.say(member, "talisman sheet")


async def exported_log(club):
    return (await (await club.say(club.ann, "forever log")).message.attachments[0].read()).decode()


def now(club, answer):
    """A public message as it is by now."""
    return next(message for message in club.channel.history() if message.id == answer.message.id)
