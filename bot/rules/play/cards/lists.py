"""Reads a list of Objects and Followers as people type it, and says where it may have misread."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from bot.rules.names import fold, one_line
from bot.rules.play.cards.card import LONGEST_NAME, MOST_ON_A_SHEET, OWN
from bot.rules.play.cards.names import MOST_WORDS, card_in_plural, card_named, family_of, misspelt, singulars
from bot.rules.play.cards.notes import name_and_notes, read_card
from bot.rules.refusal import Refusal

_MOST_PIECES = 3 * MOST_ON_A_SHEET  # Notes are set off by commas too.
_NUMBERS = {"a": 1, "an": 1, "a pair of": 2, "pair of": 2} | {
    word: number for number, word in enumerate(("one", "two", "three", "four", "five", "six"), 1)
}
_BULLET = re.compile(r"^(?:[-•*](?!\d)|\d+[.)] )\s*")
_HEADING = re.compile(r"(?:(?P<followers>followers?)|(?:magic )?objects?|items?|weapons?|pack) ?: ?", re.I)
_BRACKETS = re.compile(r"[(\[（][^)\]）]*[)\]）]?")
_COMMA = re.compile(r"[,;，；、·|]|(?<=[^\W\d]{3})\. ")
_AND = re.compile(r"(?:^| )(?:and|plus) | with (?=[a-z])|[&/]|\+(?! ?\d)| \+ (?=\d+ ?(?! ?(?:str|cr|in\b))[a-z])", re.I)
_NOTHING = ("", "none", "nothing", "empty")
_TIMES = r"(?P<times>\d{1,3})"
_MULTIPLIED = [
    re.compile(form, re.I)
    for form in (
        rf"{_TIMES}(?:x| x | ?[×*]) ?(?P<name>.+)(?P<notes>)",
        rf"[x×]{_TIMES} (?P<name>.+)(?P<notes>)",
        rf"(?P<name>.+?)(?: x| ?[×*]) ?{_TIMES}(?P<notes>| \(.*)",
        rf"(?P<name>.+?) ?\([x×] ?{_TIMES}\)(?P<notes>.*)",
        rf"(?P<name>.+?) \(?{_TIMES} ?[x×]\)?(?P<notes>)",
    )
]
_NUMBERED = re.compile(rf"(?P<times>\d{{1,3}}|{'|'.join(sorted(_NUMBERS, key=len, reverse=True))}) (?P<name>.+)", re.I)
_GOLD = re.compile(r"(?:\w+ )?(?:bags? of )?gold(?: coins?| \d+)?")


@dataclass(frozen=True)
class Reading:
    names: tuple[str, ...]
    doubts: tuple[str, ...]  # Each says how something was read, and how to write it if that is wrong.


@dataclass(frozen=True)
class _Entry:
    name: str
    times: int = 1
    doubt: str = ""


def read_list(text: str, on_sheet: Collection[str] = ()) -> Reading:
    """Nothing is dropped for being doubtful, and a name already on the sheet is not asked about again."""
    _require_small(text)
    entries = list(_entries(text))
    for entry in entries:
        _require_short(entry.name, LONGEST_NAME)
    if (count := sum(entry.times for entry in entries)) > MOST_ON_A_SHEET:
        raise Refusal(f"A sheet lists at most {MOST_ON_A_SHEET} Objects and Followers, and that was {count}.")
    names = tuple(entry.name for entry in entries for _ in range(entry.times))
    doubts = (entry.doubt or _doubt(entry.name) for entry in entries if entry.name not in on_sheet)
    return Reading(names, tuple(dict.fromkeys(filter(None, doubts))))


def _require_small(text: str) -> None:
    """Before anything that costs more than one pass over the text."""
    lines = map(one_line, text.splitlines())
    pieces = [piece for line in lines for part in _COMMA.split(line) for piece in _AND.split(part) if piece.strip()]
    if len(pieces) > _MOST_PIECES:
        raise Refusal(f"A sheet lists at most {MOST_ON_A_SHEET} Objects and Followers, and that was far more.")
    for piece in pieces:
        _require_short(piece.strip(), 2 * LONGEST_NAME)  # A heading or a count may be part of it.


def _require_short(name: str, longest: int) -> None:
    if len(name) > longest:
        raise Refusal(f"A name has at most {LONGEST_NAME} characters, so put commas in “{name[:LONGEST_NAME]}…”.")


def _entries(text: str) -> Iterator[_Entry]:
    followers = False
    for line in text.splitlines():
        for part in _split(_BULLET.sub("", one_line(line)), _COMMA):
            if heading := _HEADING.match(part):
                followers, part = bool(heading["followers"]), part[heading.end() :]
            for entry in _joined(_BULLET.sub("", part)):
                marked = followers and (card := read_card(entry.name)).id == OWN and card.facts.is_object
                yield replace(entry, name=f"{entry.name} (follower)") if marked else entry


def _split(text: str, separator: re.Pattern[str]) -> list[str]:
    """Never inside brackets, before a note, or in a name such as Horse and Cart."""
    masked = _BRACKETS.sub(lambda note: "_" * len(note[0]), text)
    cuts = [found.span() for found in separator.finditer(masked)]
    spans: list[tuple[int, int]] = []
    for start, end in zip([0, *(end for _, end in cuts)], [*(start for start, _ in cuts), len(text)], strict=True):
        piece = text[start:end].strip()
        if spans and piece and (_is_note(piece) or _is_one_card(text[spans[-1][0] : end])):
            spans[-1] = (spans[-1][0], end)
        elif piece:
            spans.append((start, end))
    return [text[start:end].strip() for start, end in spans]


def _is_note(text: str) -> bool:
    return fold(name_and_notes(text)[0]) in ("", "strength", "craft", "follower", "weapon", "worn", "trinket", "magic")


def _is_one_card(text: str) -> bool:
    if len(text) > 2 * LONGEST_NAME:
        return False
    name, notes = name_and_notes(_counted(text.strip()).name)
    return (
        bool(card_named(name) and _AND.search(name))
        and not _AND.search(_BRACKETS.sub("", notes))
        and not _COMMA.search(text)
    )


def _joined(part: str) -> list[_Entry]:
    """Sword and Shield are two cards, but a Ball and Chain may be one."""
    entries = [_counted(piece) for piece in _split(part, _AND) if fold(piece).strip("-–—.") not in _NOTHING]
    known = [_recognised(entry.name) or entry.times > 1 or bool(name_and_notes(entry.name)[1]) for entry in entries]
    if len(entries) < 2 or all(known):
        return entries
    if not any(known):
        return [
            replace(_counted(part), doubt=f"I read “{part}” as one card. If it is several, put commas between them.")
        ]
    doubt = f"I read “{part}” as {len(entries)} cards. If it is one, join its words with hyphens."
    return [entry if sure else replace(entry, doubt=doubt) for entry, sure in zip(entries, known, strict=True)]


def _counted(text: str) -> _Entry:
    _require_short(text, 2 * LONGEST_NAME)
    bare, _ = name_and_notes(text)
    for form in _MULTIPLIED:
        if found := form.fullmatch(text):
            name = found["name"] + found["notes"]
            return _Entry(_singular(name) or name, int(found["times"]))
    # A 2 Handed Sword is not two of anything.
    if not card_named(bare) and (found := _NUMBERED.fullmatch(text)):
        name, times = found["name"], _NUMBERS.get(found["times"].lower()) or int(found["times"])
        if singular := _singular(name):
            return _Entry(singular, times)
        if times == 1 or card_named(name_and_notes(name)[0]):
            return _Entry(name, times)
        return _Entry(text, doubt=_gold(bare) or f"I read “{text}” as one card. For several, write “{times}x {name}”.")
    if singular := _singular(text):
        return _Entry(singular, doubt=f"I read “{text}” as one card. For several, write “2x {singular}”.")
    return _Entry(text)


def _singular(name: str) -> str | None:
    """The name of one, where this is the plural of a card that the bot recognises."""
    bare, notes = name_and_notes(name)
    if _recognised(bare) and not card_in_plural(bare):
        return None
    card = card_in_plural(bare)
    one = card.name if card else next(filter(family_of, singulars(bare)), None)
    return one and f"{one} {notes.strip()}".strip()


def _recognised(name: str) -> bool:
    bare, _ = name_and_notes(name)
    return bool(card_named(bare) or family_of(bare))


def _doubt(name: str) -> str:
    read, (bare, notes) = read_card(name), name_and_notes(name)
    if gold := _gold(bare):
        return gold
    if notes.count("(") > notes.count(")"):
        return f"I read “{name}” as one card, since its bracket is never closed."
    if not bare:
        return f"“{name}” names no card. Put a note after its card's name."
    if other := card_named(read.unread):
        return f"I read “{name}” as one card. If {other.name} is another, give it its own line."
    if read.unread:
        return f"I did not count “{read.unread}” on {bare}. I can read notes such as “+2 Craft” or “+1 in battle”."
    if read.id != OWN:
        return ""
    if card_named(bare):
        return "" if notes else f"{bare} is an Enemy, which I listed as an Object. If it follows you, add “(follower)”."
    if _is_run_of_cards(fold(bare).split()):
        return f"I read “{bare}” as one card. If it is several, put commas between them."
    if (counted := re.fullmatch(r"(.+?) ?(\d+)", bare)) and card_named(counted[1]):
        return f"I don't know “{bare}”. For several, write “{counted[2]}x {counted[1]}”."
    if (card := misspelt(bare)) and card.is_carried:
        return f"I don't know “{bare}”. Did you mean {card.name}?"
    return ""


def _gold(name: str) -> str:
    return (
        f"I listed “{name}” as an Object, but gold has its own count on the sheet."
        if _GOLD.fullmatch(fold(name))
        else ""
    )


def _is_run_of_cards(words: Sequence[str]) -> bool:
    """As in "sword water bottle mule"."""
    for length in range(min(len(words), MOST_WORDS), 0, -1):
        card = card_named(" ".join(words[:length]))
        if card and card.is_carried:
            return length == len(words) or _is_run_of_cards(words[length:])
    return False
