"""Pieces from the expansions that a question or the checklist may name, for someone who has never seen them."""

# By the start of the word, so that one entry serves "Destiny" and "Destinies".
_MEANINGS = {
    "Destin": "Destinies are the Woodland's prizes: cards that raise a character's values and give it abilities.",
    "Relic": "Relics are the Highland's four prizes, won from the Eagle King or found at the Lost City.",
    "Terrain card": "A Terrain card covers a space, and replaces its name and its text.",
}


def explanations(text: str) -> list[str]:
    """A sentence for each such piece that the text names."""
    return [meaning for word, meaning in _MEANINGS.items() if word in text]
