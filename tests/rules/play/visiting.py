"""These helpers land a character on a space and take its offers."""

from tests.rules.play.keepers import Played


def landed(space, *dice, character="thief", **options):
    """The Thief has Strength 3, Craft 3, 4 lives, 2 fate and 1 gold."""
    played = Played(character, "troll", dice=dice, **options)
    played.land(space)
    return played


def rolled_for(played, offer):
    played.use(offer)
    played.accept()


def state(played):
    sheet = played.sheet()
    return vars(sheet) | vars(sheet.figure) | {"cards": played.held(), "figure": None}


def ways_on(played):
    """Plays on to Ann's next turn, and lists where she can go."""
    played.end(2)
    return played.destinations()
