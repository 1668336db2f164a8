"""Replaces the English sentences in the log with codes, because some sentences held a player's name."""

import re

from bot.store.migrations.changes_0004 import Json, StoredGame

# This maps a kind of log entry to the field in which revision 0003 stored an English explanation.
_SENTENCE_IN = {"overruled": "rule", "not-applied": "why"}

# These match the logged sentences that name a player. Such a sentence was always at the start of the explanation.
_WITH_A_NAME = {
    "NO_FATE": r"(.*)'s sheet has no (light|dark) fate\.",
    "NOT_HERE": r"(.*) is on another space\.",
    "TOTAL_UNKNOWN": r"I have no sheet with (.*)'s (Strength|Craft)\. Give that total in .*",
}
_WITHOUT_A_NAME = {
    "ALIGNMENT_FIXED": "This character's alignment never changes.",
    "ALREADY_SO": "That character is {} already.",
    "BELOW_START": "{} never falls below its starting value, {}.",
    "COUNTER_FULL": "A sheet counts up to {}.",
    "HEALED_FULLY": "Healing stops at the Life value, {}.",
    "LIVES_CAPPED": "Lives are capped at twice the starting value: {}.",
    "LOSE_THE_OTHER": "If you may choose which to lose, it must be {}.",
    "MISSES_COUNTED": "A sheet counts from 0 to {} missed turns.",
    "NO_BONUS": "There is no starting bonus to take.",
    "NO_HEALING": "Under this ending nobody regains a life once the Crown is reached.",
    "NO_TOAD": "That character is no Toad.",
    "NONE_LEFT": "There is none left to lose.",
    "REPLENISHED_FULLY": "Replenishing stops at the Fate value, {}.",
    "STAT_CAPPED": "{} is capped at twice its starting value: {}.",
    "STILL_ALIVE": "That character still has a life.",
    "SUPPLY_EMPTY": "The shared supply of {} is empty.",
    "CARDS_FULL": "A sheet lists at most {} cards besides its trophies.",
    "ENEMIES_FIRST": "The Enemies here must be beaten first.",
    "EQUIP_AT_START": "Equipment is changed only at the start of your turn.",
    "NO_TERRAIN_HERE": "No Terrain may be laid on the {}.",
    "NONE_TO_GIVE": "There is none to give up.",
    "OUT_OF_STOCK": "Every {} card is in play already: the game has {}.",
    "TAKE_ON_A_VISIT": "Cards are taken when a space is met.",
    "TALISMAN_BY_QUEST": "Talismans come only by quest, so roll again.",
    "TOAD_CARRIES_NOTHING": "A Toad carries nothing.",
    "TROPHIES_FULL": "A sheet lists at most {} trophies.",
    "COMMAND_FROM_CROWN": "It is cast from the Crown of Command.",
    "COMMAND_ONCE": "It is cast once in your own turn, if you are alone on the Crown and the ending has it.",
    "HOLDER_CANNOT_CAST": "The {}'s holder casts no {}.",
    "HOLDER_DISCARDS": "Its holder says which goes, under My Spells.",
    "NO_SPELLS_HERE": "No Spell is cast in the {}.",
    "ONE_SPELL_ONLY": "You cast only one Spell in the turn of another.",
    "SPELL_LIMIT": "At this Craft the limit on Spells is {}.",
    "TOAD_CANNOT_CAST": "A Toad casts no {}.",
    "TOAD_GAINS_NO_SPELLS": "A Toad gains no Spells.",
    "ATTACK_AFTER_MOVING": "A character attacks only in its own turn, after moving.",
    "DEFEAT_BY_HAND": "If a card saves that life, follow the rest of the defeat by hand.",
    "NO_MEETING_HERE": "Characters do not meet here.",
    "NO_PSYCHIC_ATTACK": "Only an ability or a card lets you attack by Craft.",
    "ONLY_A_LIFE": "That ability takes only a life.",
    "PRIZE_PENDING": "The fight's winner has yet to choose a prize, which then comes off the sheet by itself.",
    "ROLLED_TOO_SOON": "The next roll came before that result's button was pressed.",
    "SPACE_OR_CHARACTER": "You encounter either the space or one character.",
    "SPENDS_OTHER_FATE": "Going on spends one of the {} {}.",
    "DRAW_FIRST": "Enemies wait until the last card is drawn.",
    "HELD_UP": "You must pass this space to go on, or else retreat.",
    "NO_RIVAL": "No rival is left.",
    "NO_TALISMAN": "The Valley of Fire needs a Talisman, and the sheet has none.",
    "NOT_ALONE": "That is for a character who is alone here.",
    "NOT_ENCOUNTERED": "The space is not encountered in this turn.",
    "NOT_TRACKED": "Turns are not being tracked.",
    "QUEST_UNFINISHED": "The Portal cannot be tried with a quest unfinished.",
    "SHUT": "The {} is shut.",
}
_PATTERNS = {
    code: re.compile("([^.]+)".join(map(re.escape, words.split("{}")))) for code, words in _WITHOUT_A_NAME.items()
}


def sentences_to_codes(game: StoredGame) -> None:
    for event in game.events:
        if key := _SENTENCE_IN.get(event["kind"]):
            event["reasons"] = _reasons(event.pop(key), game.state)


def _reasons(text: str, state: Json) -> list[Json]:
    """Converts logged sentences to codes. An unknown sentence is dropped, because it might hold a player's name."""
    reasons: list[Json] = []
    for code, pattern in _WITH_A_NAME.items():
        if found := re.match(pattern, text):
            name, *details = found.groups()
            reasons.append({"code": code, "details": details, "seat": _seat_of(name, state)})
            text = text[found.end() :]
    for sentence in re.split(r"(?<=\.) ", text.strip()):
        for code, plain in _PATTERNS.items():
            if found := plain.fullmatch(sentence):
                reasons.append({"code": code, "details": list(found.groups()), "seat": None})
    return reasons


def _seat_of(name: str, state: Json) -> int | None:
    """Returns the seat of the player with this name. Returns None if the name matches no seat or several seats."""
    seatings = [seating["players"] for seating in state.get("seatings", ())]
    seatings.append([seat["player"] for seat in state["seats"]])
    people = state["people"]
    seats = {seat for players in seatings for seat, player in enumerate(players) if people[player]["name"] == name}
    return seats.pop() if len(seats) == 1 else None
