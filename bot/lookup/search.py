"""Finds a rule or a card from what a player typed."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache
from typing import Literal

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bot.catalogue.cards import Box, Cards, Character, Ending, Omen, StartCard
from bot.catalogue.rulebook import Topic
from bot.rules.names import fold, one_line, suggest
from bot.rules.refusal import Refusal

Kind = Literal["rule", "card", "ending", "character", "omen", "board"]
Subject = Topic | StartCard | Ending | Character | Omen | Box

_LONGEST = 100  # Discord's limit on a choice. Reading no further also bounds the work.
_CARD_TAGS = {"card": "start card", "ending": "ending", "character": "character", "omen": "Omen", "board": "board"}
_RULE_TAGS = {"forever": "Forever Talisman", "ruling": "ruling", "base": "base game", "hammock": "house rule"}
# What a newcomer asks first. Discord shows 25 choices.
_STARTERS = (
    *("turn", "movement", "encounters", "battle", "psychic-combat", "character-battles", "trophies"),
    *("light-and-dark-fate", "lives", "objects", "followers", "spells", "adventure-cards", "evading"),
    *("toads", "alignment", "sentinel", "rafts", "portal", "inner-region", "crown", "winning", "endings"),
    *("limited-resources", "forever-talisman"),
)
# The words that make a question of a topic.
_FILLER = frozenset({
    *("a", "an", "and", "are", "at", "can", "do", "does", "for", "happens", "have", "how", "i", "if", "in"),
    *("is", "it", "many", "me", "much", "my", "of", "on", "or", "rule", "rules", "the", "to", "what"),
    *("when", "with", "work", "works", "you"),
})  # fmt: skip


@dataclass(frozen=True)
class Entry:
    """One thing that can be looked up."""

    key: str
    kind: Kind
    label: str
    record: Subject
    # Folded once here, because autocomplete searches on every keystroke.
    names: tuple[str, ...] = field(repr=False)
    name_words: frozenset[str] = field(repr=False)
    words: frozenset[str] = field(repr=False)


class _Match(IntEnum):
    SOME_WORDS = 1
    INSIDE_NAME = 2
    ALL_WORDS = 3
    NAME_WORDS = 4
    MISSPELT_NAME = 5
    PART_OF_NAME = 6
    NAME_BUT_FOR_PLURAL = 7
    ALIAS = 8
    NAME = 9
    KEY = 10


def entries(topics: Mapping[str, Topic], start_cards: Mapping[str, StartCard], cards: Cards) -> list[Entry]:
    """Everything that can be looked up. Equally good matches are offered in this order."""
    return [
        *(_entry("rule", t, t.line, t.text) for t in topics.values()),
        *(_entry("card", c, c.text) for c in start_cards.values()),
        *(_entry("ending", e, e.gist, *e.setup) for e in cards.endings.values()),
        *(
            _entry("character", c, c.alignment, c.start, c.setup, *c.takes, *c.abilities)
            for c in cards.characters.values()
        ),
        *(_entry("omen", o, o.gist) for o in cards.omens.values()),
        *(_entry("board", b) for b in cards.boxes.values() if b.corner),
    ]


def search(typed: str, entries: Sequence[Entry]) -> list[Entry]:
    """Whatever might be meant, best first. With nothing typed, the topics that a newcomer needs."""
    if not one_line(typed):
        by_key = {entry.key: entry for entry in entries}
        return [by_key[key] for topic in _STARTERS if (key := f"rule:{topic}") in by_key]
    return [entry for _, entry in _ranked(typed, entries)]


def look_up(typed: str, entries: Sequence[Entry]) -> Entry:
    """The entry with this key, label or name, or the clear best match, or a refusal with the nearest."""
    shown = one_line(typed)[:60]
    if not shown:
        raise Refusal("Type a word or two, such as “battle”, or pick a topic from the list.")
    ranked = _ranked(typed, entries)
    best = [entry for match, entry in ranked if match == ranked[0][0] and match > _Match.SOME_WORDS]
    # A rule's text covers the start card that brings it, so between those two there is nothing to ask.
    if [entry.kind for entry in best] in (["rule", "card"], ["card", "rule"]) and _share_a_name(*best):
        best = [entry for entry in best if entry.kind == "rule"]
    if len(best) == 1:
        return best[0]

    near = best or [entry for _, entry in ranked] or _alike(shown, entries)
    reason = f"“{shown}” could mean several things." if best else f"I found nothing called “{shown}”."
    if not near:
        raise Refusal(f"{reason} Try another word, or pick a topic from the list.")
    raise Refusal(f"{reason} Did you mean {' or '.join(entry.label for entry in near[:3])}?")


def _entry(kind: Kind, record: Subject, *body: str | None) -> Entry:
    label = f"{record.name} ({_tag(kind, record)})"
    folded = _folded((record.name, *record.aliases), " ".join(filter(None, (label, *body))))
    return Entry(f"{kind}:{record.id}", kind, label, record, *folded)


def _tag(kind: Kind, record: Subject) -> str:
    if not isinstance(record, Topic):
        return _CARD_TAGS[kind]
    if record.kind == "card":
        return "special rule"
    return "optional rule" if (record.kind, record.source) == ("option", "base") else _RULE_TAGS[record.source]


@lru_cache(maxsize=1024)  # Servers share nearly all their records, so listing them again is cheap.
def _folded(names: tuple[str, ...], body: str) -> tuple[tuple[str, ...], frozenset[str], frozenset[str]]:
    folded = tuple(fold(name) for name in names)
    name_words = frozenset(_singular(word) for name in folded for word in name.split())
    return folded, name_words, name_words | {_singular(word) for word in fold(body).split()}


def _singular(text: str) -> str:
    if len(text) <= 3 or text.endswith("ss"):
        return text
    return text[:-3] + "y" if text.endswith("ies") and len(text) > 4 else text.removesuffix("s")


def _slips_allowed(text: str) -> int:
    return 0 if len(text) < 4 else 1 if len(text) < 8 else 2


def _ranked(typed: str, entries: Sequence[Entry]) -> list[tuple[_Match, Entry]]:
    typed = one_line(typed[: 2 * _LONGEST])[:_LONGEST]
    # A phone can send a choice's label in place of its value.
    if exact := [e for e in entries if typed.casefold() in (e.key, e.label.casefold())]:
        return [(_Match.KEY, entry) for entry in exact]

    whole = fold(typed)
    asked = [word for word in whole.split() if word not in _FILLER] or whole.split()
    phrases = {whole, " ".join(asked)} - {""}
    vocabulary = frozenset[str]().union(*(entry.words for entry in entries))
    readings = [_readings(_singular(word), vocabulary) for word in dict.fromkeys(asked)]
    # A real word is not a slip: “roll” does not mean the Troll.
    spelt_right = all(_singular(word) in vocabulary for word in asked)
    by_name = _name_matches(phrases, {name for entry in entries for name in entry.names}, spelt_right)

    scored = []
    for entry in entries:
        found = [words for words in readings if not words.isdisjoint(entry.words)]
        in_name = sum(not words.isdisjoint(entry.name_words) for words in found)
        matches = [by_name[name] for name in entry.names if name in by_name]
        if by_name.get(entry.names[0]) == _Match.ALIAS:
            matches.append(_Match.NAME)
        if found and len(found) == len(readings):
            matches.append(_Match.NAME_WORDS if in_name == len(found) else _Match.ALL_WORDS)
        elif found and 2 * len(found) >= len(readings):
            matches.append(_Match.SOME_WORDS)
        if matches:
            match = max(matches)
            # A name beats an alias, and of two names that hold what was typed the shorter is the likelier.
            by_alias = by_name.get(entry.names[0]) != match
            length = len(entry.names[0]) if match > _Match.ALL_WORDS else 0
            scored.append(((-match, -len(found), -in_name, by_alias, length), match, entry))
    return [(match, entry) for _, match, entry in sorted(scored, key=lambda score: score[0])]


def _readings(word: str, vocabulary: frozenset[str]) -> set[str]:
    """The known words that this one may be: itself or the start of one, or failing that a slip."""
    if begun := {known for known in vocabulary if known.startswith(word)}:
        return begun if len(word) > 2 or word not in begun else {word}
    # `fold` cannot turn a misspelt "armour" into "armor", which would make one slip count as two.
    for spelling in (word, word.replace("our", "or")):
        if slips := process.extract(
            spelling, list(vocabulary), scorer=OSA.distance, score_cutoff=_slips_allowed(word), limit=None
        ):
            return {known for known, distance, _ in slips if distance == slips[0][1]}
    return set()


def _name_matches(phrases: Iterable[str], names: set[str], spelt_right: bool) -> dict[str, _Match]:
    matches: dict[str, _Match] = {}
    for phrase in phrases:
        joined, singular, slips = phrase.replace(" ", ""), _singular(phrase), _slips_allowed(phrase)
        for name in names:
            if joined == name.replace(" ", ""):
                match = _Match.ALIAS
            elif name[:1] == phrase[0] and singular == _singular(name):
                match = _Match.NAME_BUT_FOR_PLURAL
            elif phrase in name and f" {phrase}" in f" {name}":
                match = _Match.PART_OF_NAME
            elif not spelt_right and OSA.distance(phrase, name, score_cutoff=slips) <= slips:
                match = _Match.MISSPELT_NAME
            elif slips and phrase in name:
                match = _Match.INSIDE_NAME
            else:
                continue
            matches[name] = max(match, matches.get(name, match))
    return matches


def _share_a_name(one: Entry, other: Entry) -> bool:
    return not set(one.names).isdisjoint(other.names)


def _alike(typed: str, entries: Sequence[Entry]) -> list[Entry]:
    """Names too far off to search for, but near enough to suggest."""
    records = suggest(typed, (entry.record for entry in entries))[:3]
    return [entry for record in records for entry in entries if entry.record is record]
