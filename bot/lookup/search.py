"""Finds the entry that answers a player's question, or a few to choose from if no entry is clearly best."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.catalogue.adventure import AdventureCard
from bot.catalogue.cards import Cards
from bot.catalogue.rulebook import Topic
from bot.lookup.entries import Entry, own_entries, shipped
from bot.lookup.index import Index, index
from bot.lookup.question import Idea, ideas, in_general, is_name
from bot.lookup.terms import spelling, terms
from bot.rules.names import fold, one_line, suggest
from bot.rules.play.cards.names import KnownCards
from bot.rules.refusal import Refusal

MOST_CHOICES, MOST_RELATED = 5, 3

_LONGEST = 100  # A question is cut to this many characters, which is Discord's limit for an autocomplete choice.
# These topics are suggested before anything is typed. Discord shows 25 suggestions at most.
_STARTERS = (
    *("turn", "movement", "encounters", "battle", "psychic-combat", "character-battles", "trophies"),
    *("light-and-dark-fate", "lives", "objects", "followers", "spells", "adventure-cards", "evading"),
    *("toads", "alignment", "sentinel", "rafts", "portal", "inner-region", "crown", "winning", "endings"),
    *("limited-resources", "forever-talisman"),
)

# The weights below were tuned on tests/lookup/questions/tuning.txt.
# An entry gets one of these bonuses if the question contains its whole name, or one of its keyword phrases.
_RULE_NAME, _CARD_NAME, _PHRASE = 0.5, 1.8, 0.8
_IN_A_ROW = 0.3  # An entry gets this bonus if it has two of the question's words next to each other.
# A rule's score is multiplied by one of these. Standard rules get a boost, because their long texts score too low.
_EVERYDAY_RULE, _OPTIONAL_RULE = 1.2, 0.9
_UNNAMED_CARD = 0.6  # A card's score is multiplied by this unless the question names the card.
_UNKNOWN_WORD = 5.0  # This is the weight of a typed word that no entry contains. A rare word weighs about the same.
# A result's share is the fraction of the question that it matches. Its lead is its score divided by the runner-up's.
# The top result becomes the answer only if it reaches one of these (minimum share, minimum lead) pairs.
_SHARE_AND_LEAD = ((0.7, 1.2), (0.55, 1.5), (0.4, 3.0))
# These stricter minimums apply if the question contains neither the top result's name nor any of its keyword phrases.
_SHARE_AND_LEAD_IF_LOOSE = ((0.7, 1.35),)
_GENERAL_RULE_SHARE = 0.7  # To beat a named card, a rule must match more than this fraction of the question.
_NEAR = 0.3  # A search result is offered as “related” only if it reaches this fraction of the top score.


class Found(NamedTuple):
    """`near` holds entries that are related to the answer. If there is no answer, it holds the closest matches."""

    answer: Entry | None
    near: tuple[Entry, ...]


class _Hit(NamedTuple):
    entry: Entry
    score: float
    share: float  # This is the fraction of the question that the entry matches, from 0 to 1.
    whole: bool  # This is true if the question contains a whole name or keyword phrase of the entry.


def entry_at(key: str, cards: Cards, described: Sequence[AdventureCard] = ()) -> Entry:
    if entry := own_entries(cards, described).get(key) or shipped().get(key):
        return entry
    raise Refusal("That card is no longer here. Look it up again with /talisman rule.")


def suggestions(typed: str, cards: Cards, described: Sequence[AdventureCard] = ()) -> list[Entry]:
    typed = _bounded(typed)
    with (searched := index()).including(own_entries(cards, described)):
        named, hits = _search(typed, searched, typing=True)
        found = _distinct(*named, *_starting_with(typed, searched), *(hit.entry for hit in hits))
    if found or terms(typed):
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
        near = near or _similarly_named(typed, [*searched.entries.values()])
    if not near:
        raise Refusal(f"I found nothing about “{typed[:60]}”. Try another word, or pick a topic from the list.")
    answer = _only(named) if named else _clear_best(hits)
    if answer is None:
        return Found(None, tuple(near[:MOST_CHOICES]))
    return Found(answer, tuple(entry for entry in near if entry is not answer)[:MOST_RELATED])


def _bounded(typed: str) -> str:
    return one_line(typed[: 2 * _LONGEST])[:_LONGEST]


def _search(typed: str, searched: Index, *, typing: bool) -> tuple[list[Entry], list[_Hit]]:
    """Returns the entries whose name is `typed`, and a ranking of all the entries that share a word with `typed`."""
    entries, wanted = searched.entries.values(), typed.casefold()
    # Match both the key and the label, because Discord may send either when a player picks a suggestion.
    if picked := [entry for entry in entries if wanted in (entry.key, entry.label.casefold())]:
        return picked, _ranked(ideas(picked[0].record.name, searched, typing=False), searched)
    question, spelt, asked = ideas(typed, searched, typing=typing), spelling(typed), terms(typed)
    hits = _ranked(question, searched)
    # Filler words can have meaning: “get into the Dungeon” asks how to enter. Do not treat such a question as a name.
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
    """Finds an Adventure Card by name. It accepts the same spellings as the “What did you draw?” form."""
    cards = [entry.record for entry in searched.entries.values() if isinstance(entry.record, AdventureCard)]
    card = KnownCards(taught=(card for card in cards if card.basis == "own-card"), drawn=True).named(typed)
    return [entry for entry in searched.entries.values() if entry.record is card]


def _general_rule(question: list[Idea], hits: Sequence[_Hit], searched: Index) -> Entry | None:
    """Finds the rule for a question that uses cards as examples. “A Sword and an Axe?” finds the Weapons rule."""
    cards = [hit for hit in hits if hit.whole and hit.entry.kind == "adventure"]
    general = in_general(question, (hit.entry for hit in cards))
    if general == question or not (ranked := _ranked(general, searched)):
        return None
    best = ranked[0]
    explained = max(hit.share for hit in hits if hit.whole and hit.entry.kind != "rule")
    explains_more = best.share > max(explained, _GENERAL_RULE_SHARE)
    return best.entry if best.entry.kind == "rule" and best.whole and explains_more else None


def _starting_with(typed: str, searched: Index) -> list[Entry]:
    start = fold(typed).replace(" ", "")
    begun = [entry for entry in searched.entries.values() if start and entry.spellings[0].startswith(start)]
    return sorted(begun, key=lambda entry: len(entry.spellings[0]))


def _ranked(question: Sequence[Idea], searched: Index) -> list[_Hit]:
    matches = [_best_readings(idea, searched) for idea in question]
    weights = [max(match.values(), default=_UNKNOWN_WORD) for match in matches]
    likeliest = (max(idea, key=idea.__getitem__) for idea in question)
    pairs = [searched.scores(" ".join(pair)) for pair in pairwise(likeliest)]
    matched = set[str]().union(*matches)
    confidence = {term: max(idea.get(term, 0.0) for idea in question) for idea in question for term in idea}
    hits = []
    for key, entry in searched.entries.items():
        if key in matched:
            scores = [match.get(key, 0.0) for match in matches]
            share = sum(weight for weight, score in zip(weights, scores, strict=True) if score) / sum(weights)
            in_a_row = _IN_A_ROW * sum(pair.get(key, 0.0) for pair in pairs)
            for_name = _whole_phrase_score(entry.names, question, confidence, scores)
            for_phrase = _whole_phrase_score(entry.phrases, question, confidence, scores)
            whole = max(for_name * (_RULE_NAME if entry.kind == "rule" else _CARD_NAME), for_phrase * _PHRASE)
            weight_of_kind = _kind_weight(entry, named=bool(for_name))
            hits.append(_Hit(entry, (sum(scores) + whole + in_a_row) * weight_of_kind * share, share, bool(whole)))
    return sorted(hits, key=lambda hit: -hit.score)


def _whole_phrase_score(
    phrases: Sequence[tuple[str, ...]], question: Sequence[Idea], confidence: Idea, scores: Sequence[float]
) -> float:
    best = 0.0
    for phrase in phrases:
        if all(term in confidence for term in phrase):
            within = (score for idea, score in zip(question, scores, strict=True) if not idea.keys().isdisjoint(phrase))
            sure = min(confidence[term] for term in phrase)
            best = max(best, sure * sum(within))
    return best


def _best_readings(idea: Idea, searched: Index) -> dict[str, float]:
    best: dict[str, float] = {}
    for term, sure in idea.items():
        for key, score in searched.scores(term).items():
            best[key] = max(best.get(key, 0.0), sure * score)
    return best


def _kind_weight(entry: Entry, *, named: bool) -> float:
    if entry.kind in ("adventure", "omen-card") and not named:
        return _UNNAMED_CARD
    if not isinstance(entry.record, Topic):
        return 1.0
    return _OPTIONAL_RULE if entry.record.kind == "option" else _EVERYDAY_RULE


def _is_covered(entry: Entry, others: Sequence[Entry]) -> bool:
    return any(other.covers(entry) for other in others)


def _only(named: Sequence[Entry]) -> Entry | None:
    """Ignores each card or space that a rule in `named` explains. If exactly one entry remains, returns that entry."""
    rest = [entry for entry in named if not _is_covered(entry, named)]
    return rest[0] if len(rest) == 1 else None


def _clear_best(hits: Sequence[_Hit]) -> Entry | None:
    if not hits:
        return None
    best = hits[0]
    leads = [
        lead for share, lead in (_SHARE_AND_LEAD if best.whole else _SHARE_AND_LEAD_IF_LOOSE) if best.share >= share
    ]
    if not leads or not (answer := _only([hit.entry for hit in hits if hit.score * leads[0] > best.score])):
        return None
    # If the answer is a card or space, prefer a rule in the results that explains it, because the rule says more.
    return next((hit.entry for hit in hits if hit.entry.covers(answer)), answer)


def _similarly_named(typed: str, entries: Sequence[Entry]) -> list[Entry]:
    records = suggest(typed, (entry.record for entry in entries))[:MOST_CHOICES]
    return [entry for record in records for entry in entries if entry.record is record]


def _distinct(*entries: Entry) -> list[Entry]:
    return list({entry.key: entry for entry in entries}.values())
