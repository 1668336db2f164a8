"""Turns text into search terms, by dropping filler words and cutting the other words to their stems."""

from Stemmer import Stemmer  # type: ignore[import-not-found]

from bot.rules.names import fold

_STEMMER = Stemmer("english", 0)
_FILLER_WORDS = """
a able about actually again against allowed also am an and another any anyway are as at be been but by can cant could
did do does doesnt doing dont even ever exactly explain for from get gets getting gonna got guys had happen happened
happens has have he her hey him his how hows i id if ill im in into is isnt it its ive just know like lol me mean
means much my need now of ok okay on or other our please pls plz possible question really remind rule rules she should
so some still supposed tell than thanks that the their them then there theres these they thing things this to u ur us
wanna want was wat we were what whats when whens where wheres which while why will with wont work works wot would wtf
you your youre
"""
FILLER = frozenset(_FILLER_WORDS.split())


def words(text: str) -> list[str]:
    return [word for word in fold(text).split() if word.isalnum()]


def spelling(text: str) -> str:
    """Drops filler words at both ends and joins the rest, so “what does the rune sword do” becomes “runesword”."""
    every = words(text)
    said = [place for place, word in enumerate(every) if word not in FILLER]
    return "".join(every[said[0] : said[-1] + 1]) if said else fold(text)


def stem(word: str) -> str:
    # Keep “ending” whole. Otherwise it would become “end”, and a search for endings would find “end of turn”.
    return "ending" if word in ("ending", "endings") else str(_STEMMER.stemWord(word))


def terms(text: str) -> tuple[str, ...]:
    return tuple(stem(word) for word in words(text) if word not in FILLER)
