"""Landing on a space and meeting it, for the tests of spaces."""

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
    """At Ann's next turn."""
    played.end(2)
    return played.destinations()
