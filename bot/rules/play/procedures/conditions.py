"""Decides whether a character meets the condition of an offer or an effect."""

from bot.catalogue.offers import Condition, Measure
from bot.rules.play.state.party import Party


def meets(party: Party, seat: int, condition: Condition) -> bool | None:
    """None if the answer depends on something that the sheet does not say."""
    alignment = party.sheet(seat).alignment
    answers = [alignment and alignment in condition.alignments] if condition.alignments else []
    answers.append(all(card.id != condition.lacks for card in party.sheet(seat).cards))
    for limits, wanted in ((condition.at_least, True), (condition.below, False)):
        for what, limit in limits.items():
            held = measure(party, seat, what)
            answers.append(None if held is None else (held >= limit) == wanted)
    return False if False in answers else None if None in answers else True


def measure(party: Party, seat: int, what: Measure) -> int | None:
    sheet = party.sheet(seat)
    match what:
        case "strength" | "craft":
            return party.stat(seat, what)
        case "fate":
            return sheet.fate
        case "trophies":
            return len(sheet.trophies)
        case "lives-lost":
            return None if (life := party.value(seat, "life")) is None else life - sheet.lives
        case "fate-lost":
            return None if (fate := party.value(seat, "fate")) is None else fate - sheet.fate
        case "spell-room":
            return None if (limit := party.spell_limit(seat)) is None else limit - sheet.spells
    return sheet.count(what)
