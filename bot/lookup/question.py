"""Splits a player's question into ideas. An idea is one word or phrase, with the search terms that it may mean."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.catalogue.adventure import AdventureCard
from bot.catalogue.load import catalogue
from bot.lookup.entries import Entry
from bot.lookup.index import Index
from bot.lookup.terms import FILLER, stem, terms, words

# An idea holds the possible meanings of one typed word. It maps each search term to its likelihood, from 0 to 1.
Idea = dict[str, float]

_SYNONYM, _TYPO, _UNFINISHED = 0.85, 0.8, 0.7
_LONGEST_PHRASE = 4
_MOST_COMPLETIONS = 12


def ideas(typed: str, index: Index, *, typing: bool) -> list[Idea]:
    """If `typing` is true, the last word is also treated as a prefix, because the player may not have finished it."""
    asked = _respelt(list(_rejoined(words(typed), index)), index)
    stems = tuple(map(stem, asked))
    found: list[Idea] = []
    place = 0
    while place < len(asked):
        word, length = asked[place], _phrase_length(stems[place:])
        phrase = stems[place : place + length]
        idea = dict.fromkeys(_synonyms().get(phrase, ()), _SYNONYM)
        if length > 1:
            # Each separate word of a phrase gets a low weight. Otherwise “run away” would find “run out of Spells”.
            idea = {stem(part): _UNFINISHED for part in asked[place : place + length] if part not in FILLER} | idea
        elif word not in FILLER:
            known = _is_known(word, index)
            if (typing and place == len(asked) - 1) or (not known and len(word) > 3):
                idea = _completions(word, index) | idea
            # Check a long word for typos even if its stem is known. For example, “sorceres” should find Sorceress.
            if not known or (len(word) > 6 and word not in index.vocabulary and phrase not in _synonyms()):
                idea = _corrections(word, index) | idea
            idea[stem(word)] = 1
        # Two words that mean the same thing, as in “gold coins”, count as one idea.
        if idea and not any(idea.keys() <= earlier.keys() or earlier.keys() <= idea.keys() for earlier in found):
            found.append(idea)
        place += length
    return found


def is_name(question: list[Idea], name: tuple[str, ...]) -> bool:
    return len(question) == len(name) and all(
        idea.get(term, 0) >= _TYPO for idea, term in zip(question, name, strict=True)
    )


def in_general(question: list[Idea], entries: Iterable[Entry]) -> list[Idea]:
    """Replaces each Object or Follower in the question by its kind, so “Sword and Axe” becomes “several Weapons”."""
    cards = [
        (name, entry.record)
        for entry in entries
        if isinstance(entry.record, AdventureCard) and entry.record.is_carried
        for name in entry.names
    ]
    cards.sort(key=lambda named: -len(named[0]))
    general: list[Idea] = []
    place = 0
    while place < len(question):
        name, card = next(
            (named for named in cards if is_name(question[place : place + len(named[0])], named[0])), ((), None)
        )
        if card:
            kind = dict.fromkeys(terms(f"{card.subtype or ''} {'Object' if card.is_object else card.type}"), 1.0)
            general.append({stem("several"): 1.0} if kind in general else kind)
        else:
            general.append(question[place])
        place += len(name) or 1
    return general


@cache
def _synonyms() -> dict[tuple[str, ...], list[str]]:
    """Maps players' informal phrases to the game's own terms. Both are stored as word stems."""
    meanings: dict[tuple[str, ...], list[str]] = {}
    for word, phrases in catalogue().synonyms.items():
        for phrase in phrases:
            meanings.setdefault(tuple(map(stem, words(phrase))), []).extend(map(stem, words(word)))
    return meanings


def _phrase_length(stems: tuple[str, ...]) -> int:
    return next((n for n in range(min(_LONGEST_PHRASE, len(stems)), 1, -1) if stems[:n] in _synonyms()), 1)


def _rejoined(asked: list[str], index: Index) -> Iterator[str]:
    """Joins two words that together make a known word, so “rune sword” becomes “runesword”."""
    place = 0
    while place < len(asked):
        pair = asked[place : place + 2]
        joins = len(pair) == 2 and FILLER.isdisjoint(pair) and "".join(pair) in index.vocabulary
        yield "".join(pair) if joins else pair[0]
        place += 2 if joins else 1


def _respelt(asked: list[str], index: Index) -> list[str]:
    """Corrects one word of a two-word name if the other word is right, so “black night” becomes “black knight”."""
    respelt = [*asked]
    for place, pair in enumerate(pairwise(asked)):
        if any(word in FILLER or len(word) < 4 for word in pair):
            continue
        allowed = 1 if all(_is_known(word, index) for word in pair) else 2
        found = process.extractOne(" ".join(pair), index.two_word_names, scorer=OSA.distance, score_cutoff=allowed)
        if found and set(meant := found[0].split()) & set(pair) and not index.scores(" ".join(map(stem, pair))):
            respelt[place : place + 2] = meant
    return respelt


def _is_known(word: str, index: Index) -> bool:
    return (stem(word),) in _synonyms() or bool(index.scores(stem(word)))


def _completions(start: str, index: Index) -> Idea:
    begun = {stem(word) for word in index.vocabulary if word.startswith(start)}
    if len(begun) > _MOST_COMPLETIONS:
        begun &= {term for entry in index.entries.values() for name in entry.names for term in name}
    return dict.fromkeys(sorted(begun)[:_MOST_COMPLETIONS], _UNFINISHED)


def _corrections(word: str, index: Index) -> Idea:
    """A correction must keep the first letter, so that “late” is not corrected to “fate”."""
    allowed = 0 if len(word) < 4 else 1 if len(word) < 7 else 2
    alike = [known for known in index.vocabulary if known[0] == word[0]]
    # Also try the word with "our" changed to "or", because the index uses American spellings such as "armor".
    for spelling in (word, word.replace("our", "or")):
        if typos := process.extract(spelling, alike, scorer=OSA.distance, score_cutoff=allowed, limit=3):
            return {stem(known): _TYPO for known, distance, _ in typos if distance == typos[0][1]}
    return {}
