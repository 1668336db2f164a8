"""Explains the words in a question or the checklist that a new player would not know."""

# A key may be only the start of a word, so that one entry serves "Destiny" and "Destinies".
_MEANINGS = {
    "Destin": "Destinies are the Woodland's prizes: cards that raise a character's values and give it abilities.",
    "Relic": "Relics are the Highland's four prizes, won from the Eagle King or found at the Lost City.",
    "Terrain card": "A Terrain card covers a space, and replaces its name and its text.",
    "candidate": "A candidate is an ending that has been put forward. After the last start card, one of the "
    "candidates becomes this game's ending, and is laid face up.",
}


def explanations(text: str) -> list[str]:
    return [meaning for word, meaning in _MEANINGS.items() if word in text]
