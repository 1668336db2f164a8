"""Finds entries from what a player typed, and knows when it is not sure."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.catalogue.adventure import AdventureCard
from bot.catalogue.cards import Cards
from bot.catalogue.rulebook import Topic
from bot.lookup.entries import Entry, own_entries, shipped
from bot.lookup.index import Index, index
from bot.lookup.question import Idea, ideas, in_general, is_name
from bot.lookup.terms import spelling, terms, words
from bot.rules.names import fold, one_line, suggest
from bot.rules.play.cards.names import KnownCards
from bot.rules.refusal import Refusal

MOST_CHOICES, MOST_RELATED = 5, 3

_LONGEST = 100  # Discord's limit on a choice. Reading no further also bounds the work.
# What a newcomer asks first. Discord shows 25 choices.
_STARTERS = (
    *("turn", "movement", "encounters", "battle", "psychic-combat", "character-battles", "trophies"),
    *("light-and-dark-fate", "lives", "objects", "followers", "spells", "adventure-cards", "evading"),
    *("toads", "alignment", "sentinel", "rafts", "portal", "inner-region", "crown", "winning", "endings"),
    *("limited-resources", "forever-talisman"),
)

# These were tuned to tests/lookup/questions/tuning.txt.
# What words add for making up a whole name or keyword phrase. A question that names a card is mostly about that card.
_RULE_NAME, _CARD_NAME, _PHRASE = 0.5, 1.8, 0.8
_IN_A_ROW = 0.3  # What two words add for coming together as they were asked.
# Most questions are about the rules of every game, and BM25 marks their long texts down.
_EVERYDAY_RULE, _OPTIONAL_RULE = 1.2, 0.9
_UNNAMED_CARD = 0.6  # There are hundreds, so one or another has almost any words.
_UNKNOWN_WORD = 5.0  # The weight of a word that no entry has: about that of a rare one.
# An answer explains this share of the question and leads the next by this much, or explains less and leads by more.
_SURE = ((0.7, 1.2), (0.55, 1.5), (0.4, 3.0))
_SURE_OF_LOOSE_WORDS = ((0.7, 1.35),)  # The same, where the question has no name or keyword phrase of the entry's.
_MOST = 0.7  # Of a question that names a card, which a rule must explain to be preferred.
_NEAR = 0.3  # Of the best score. Anything weaker is not worth a button.


class Found(NamedTuple):
    """An answer and entries related to it, or no answer and the entries to choose between."""

    answer: Entry | None
    near: tuple[Entry, ...]


class _Hit(NamedTuple):
    entry: Entry
    score: float
    share: float  # Of the question, that the entry explains.
    whole: bool  # Whether the question has the whole of one of its names or keyword phrases.


def entry_at(key: str, cards: Cards, described: Sequence[AdventureCard] = ()) -> Entry:
    if entry := own_entries(cards, described).get(key) or shipped().get(key):
        return entry
    raise Refusal("That card is no longer here. Look it up again with /talisman rule.")


def suggestions(typed: str, cards: Cards, described: Sequence[AdventureCard] = ()) -> list[Entry]:
    """Whatever might be meant so far, best first. Until a telling word is typed, the topics that a newcomer needs."""
    typed = _bounded(typed)
    with (searched := index()).including(own_entries(cards, described)):
        named, hits = _search(typed, searched, typing=True)
        found = _distinct(*named, *_begun(typed, searched), *(hit.entry for hit in hits))
    if found or terms(words(typed)):
        return found
    return [shipped()[key] for topic in _STARTERS if (key := f"rule:{topic}") in shipped()]


def look_up(typed: str, cards: Cards, described: Sequence[AdventureCard] = ()) -> Found:
    if not (typed := _bounded(typed)):
        raise Refusal("Type a word or two, such as “battle”, or pick a topic from the list.")
    with (searched := index()).including(own_entries(cards, described)):
        named, hits = _search(typed, searched, typing=False)
        spelt = spelling(typed)
        namesakes = (entry for entry in searched.entries.values() if entry.called == spelt)
        near = _distinct(*named, *namesakes, *(hit.entry for hit in hits if hit.score >= _NEAR * hits[0].score))
        near = near or _alike(typed, [*searched.entries.values()])
    if not near:
        raise Refusal(f"I found nothing about “{typed[:60]}”. Try another word, or pick a topic from the list.")
    answer = _only(named) if named else _clear_best(hits)
    if answer is None:
        return Found(None, tuple(near[:MOST_CHOICES]))
    return Found(answer, tuple(entry for entry in near if entry is not answer)[:MOST_RELATED])


def _bounded(typed: str) -> str:
    return one_line(typed[: 2 * _LONGEST])[:_LONGEST]


def _search(typed: str, searched: Index, *, typing: bool) -> tuple[list[Entry], list[_Hit]]:
    """The entries that are called this, and every entry that has any of its words."""
    entries, wanted = searched.entries.values(), typed.casefold()
    # Picking a suggestion sends its key, but a phone can send its label instead.
    if picked := [entry for entry in entries if wanted in (entry.key, entry.label.casefold())]:
        return picked, _ranked(ideas(picked[0].record.name, searched, typing=False), searched)
    question, spelt, asked = ideas(typed, searched, typing=typing), spelling(typed), tuple(terms(words(typed)))
    hits = _ranked(question, searched)
    # Words that say nothing alone can say something together: “get into the Dungeon” is more than a name.
    if len(question) > len(asked):
        return [], hits
    named = (
        [entry for entry in entries if spelt in entry.spellings]
        or [hit.entry for hit in hits if asked in hit.entry.names]
        or [hit.entry for hit in hits if any(is_name(question, name) for name in hit.entry.names)]
        or _card_named(typed, searched)
    )
    if not named and (rule := _general_rule(question, hits, searched)):
        return [rule], hits
    return sorted(named, key=lambda entry: _is_covered(entry, named)), hits


def _card_named(typed: str, searched: Index) -> list[Entry]:
    """The look-up takes every whole name that play does. A quest or Terrain is named only together with its kind."""
    cards = [entry.record for entry in searched.entries.values() if isinstance(entry.record, AdventureCard)]
    card = KnownCards(taught=(card for card in cards if card.basis == "own-card"), drawn=True).named(typed)
    return [entry for entry in searched.entries.values() if entry.record is card]


def _general_rule(question: list[Idea], hits: Sequence[_Hit], searched: Index) -> Entry | None:
    """The rule that is asked about with a card as the example, if it explains more of the question than the card."""
    cards = [hit for hit in hits if hit.whole and hit.entry.kind == "adventure"]
    general = in_general(question, (hit.entry for hit in cards))
    if general == question or not (ranked := _ranked(general, searched)):
        return None
    best = ranked[0]
    explained = max(hit.share for hit in hits if hit.whole and hit.entry.kind != "rule")
    return best.entry if best.entry.kind == "rule" and best.whole and best.share > max(explained, _MOST) else None


def _begun(typed: str, searched: Index) -> list[Entry]:
    """The entries whose name starts like this, shortest first."""
    start = fold(typed).replace(" ", "")
    begun = [entry for entry in searched.entries.values() if start and entry.spellings[0].startswith(start)]
    return sorted(begun, key=lambda entry: len(entry.spellings[0]))


def _ranked(question: Sequence[Idea], searched: Index) -> list[_Hit]:
    matches = [_best_readings(idea, searched) for idea in question]
    weights = [max(match.values(), default=_UNKNOWN_WORD) for match in matches]
    likeliest = (max(idea, key=idea.__getitem__) for idea in question)
    pairs = [searched.scores(" ".join(pair)) for pair in pairwise(likeliest)]
    matched = set[str]().union(*matches)
    sureness = {term: max(idea.get(term, 0.0) for idea in question) for idea in question for term in idea}
    hits = []
    for key, entry in searched.entries.items():
        if key in matched:
            scores = [match.get(key, 0.0) for match in matches]
            share = sum(weight for weight, score in zip(weights, scores, strict=True) if score) / sum(weights)
            in_a_row = _IN_A_ROW * sum(pair.get(key, 0.0) for pair in pairs)
            for_name = _for_whole(entry.names, question, sureness, scores)
            for_phrase = _for_whole(entry.phrases, question, sureness, scores)
            whole = max(for_name * (_RULE_NAME if entry.kind == "rule" else _CARD_NAME), for_phrase * _PHRASE)
            prior = _prior(entry, named=bool(for_name))
            hits.append(_Hit(entry, (sum(scores) + whole + in_a_row) * prior * share, share, bool(whole)))
    return sorted(hits, key=lambda hit: -hit.score)


def _for_whole(
    phrases: Sequence[tuple[str, ...]], question: Sequence[Idea], sureness: Idea, scores: Sequence[float]
) -> float:
    """The score for the best of these that the question has whole."""
    best = 0.0
    for phrase in phrases:
        if all(term in sureness for term in phrase):
            within = (score for idea, score in zip(question, scores, strict=True) if not idea.keys().isdisjoint(phrase))
            sure = min(sureness[term] for term in phrase)
            best = max(best, sure * sum(within))
    return best


def _best_readings(idea: Idea, searched: Index) -> dict[str, float]:
    best: dict[str, float] = {}
    for term, sure in idea.items():
        for key, score in searched.scores(term).items():
            best[key] = max(best.get(key, 0.0), sure * score)
    return best


def _prior(entry: Entry, *, named: bool) -> float:
    if entry.kind in ("adventure", "omen-card") and not named:
        return _UNNAMED_CARD
    if not isinstance(entry.record, Topic):
        return 1.0
    return _OPTIONAL_RULE if entry.record.kind == "option" else _EVERYDAY_RULE


def _is_covered(entry: Entry, others: Sequence[Entry]) -> bool:
    return any(other.covers(entry) for other in others)


def _only(named: Sequence[Entry]) -> Entry | None:
    """The one with this name, not counting those that it explains in full."""
    rest = [entry for entry in named if not _is_covered(entry, named)]
    return rest[0] if len(rest) == 1 else None


def _clear_best(hits: Sequence[_Hit]) -> Entry | None:
    if not hits:
        return None
    best = hits[0]
    leads = [lead for share, lead in (_SURE if best.whole else _SURE_OF_LOOSE_WORDS) if best.share >= share]
    if not leads or not (answer := _only([hit.entry for hit in hits if hit.score * leads[0] > best.score])):
        return None
    # A short entry outranks the rule that explains it in full, though that rule is the better answer.
    return next((hit.entry for hit in hits if hit.entry.covers(answer)), answer)


def _alike(typed: str, entries: Sequence[Entry]) -> list[Entry]:
    """Names too far off to search for, but near enough to offer."""
    records = suggest(typed, (entry.record for entry in entries))[:MOST_CHOICES]
    return [entry for record in records for entry in entries if entry.record is record]


def _distinct(*entries: Entry) -> list[Entry]:
    return list({entry.key: entry for entry in entries}.values())
