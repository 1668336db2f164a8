"""Decides whether a character meets a condition on a space or a card, such as being good or having enough Craft."""

from bot.catalogue.offers import Condition, Measure
from bot.rules.play.state.play_state import PlayState


def meets(state: PlayState, seat: int, condition: Condition) -> bool | None:
    """Returns None if the answer depends on a value that is missing from the character's sheet."""
    alignment = state.sheet(seat).alignment
    answers = [alignment and alignment in condition.alignments] if condition.alignments else []
    answers.append(all(card.id != condition.lacks for card in state.sheet(seat).cards))
    for limits, wanted in ((condition.at_least, True), (condition.below, False)):
        for what, limit in limits.items():
            held = measure(state, seat, what)
            answers.append(None if held is None else (held >= limit) == wanted)
    return False if False in answers else None if None in answers else True


def measure(state: PlayState, seat: int, what: Measure) -> int | None:
    sheet = state.sheet(seat)
    match what:
        case "strength" | "craft":
            return state.stat(seat, what)
        case "fate":
            return sheet.fate
        case "trophies":
            return len(sheet.trophies)
        case "lives-lost":
            return None if (life := state.value(seat, "life")) is None else life - sheet.lives
        case "fate-lost":
            return None if (fate := state.value(seat, "fate")) is None else fate - sheet.fate
        case "spell-room":
            return None if (limit := state.spell_limit(seat)) is None else limit - sheet.spells
        case _:
            return sheet.count(what)
