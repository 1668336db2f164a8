"""Decides whether a character meets the condition of an offer or an effect."""

from bot.catalogue.offers import Condition, Measure
from bot.rules.play.state.party import Party


def meets(party: Party, seat: int, condition: Condition) -> bool | None:
    """None if the answer depends on something that the sheet does not say."""
    alignment = party.sheet(seat).alignment
    answers = [alignment and alignment in condition.alignments] if condition.alignments else []
    for limits, wanted in ((condition.at_least, True), (condition.below, False)):
        for what, limit in limits.items():
            held = measure(party, seat, what)
            answers.append(None if held is None else (held >= limit) == wanted)
    return False if False in answers else None if None in answers else True


def measure(party: Party, seat: int, what: Measure) -> int | None:
    if what == "strength" or what == "craft":
        return party.stat(seat, what)
    return party.sheet(seat).fate if what == "fate" else party.sheet(seat).count(what)
