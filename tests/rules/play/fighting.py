"""Changing and reading a fight, for the tests of fights."""

from bot.rules.play.choices import kinds


def corrected(played, side, *corrections):
    for correction in corrections:
        played.take(kinds.Correct(played.throw.id, side, correction))
    return played.throw


def outcome(throw):
    return *(side.score for side in throw.sides), throw.result
