"""Explains the words in a question or the checklist that a new player would not know."""

# A key may be only the start of a word, so that one entry serves "Destiny" and "Destinies".
_MEANINGS = {
    "Destin": "Destinies are cards won in the Woodland. They give a character bonuses and abilities.",
    "Relic": "Relics are the Highland's four prizes, won from the Eagle King or found at the Lost City.",
    "Terrain card": "A Terrain card covers a board space, and replaces that space's name and text.",
    "candidate": "A candidate is a proposed ending. Later in the setup, one of the "
    "candidates becomes this game's ending, and is laid face up.",
}


def explanations(text: str) -> list[str]:
    return [meaning for word, meaning in _MEANINGS.items() if word in text]
