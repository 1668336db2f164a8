"""A sheet's list of Objects and Followers, and what the bot knows of each name with its notes applied."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import get_args
from unicodedata import normalize

from bot.catalogue.adventure import AdventureCard, Gives, HammockFigures, Slot
from bot.rules.names import fold
from bot.rules.play.sheets.card_names import card_in_plural, card_named, family_of
from bot.rules.refusal import Refusal
from bot.rules.short_cache import cached_up_to

MOST_THINGS, LONGEST_THING = 60, 60

_STAT = r"(?:strength|str|s|craft|cr|c)\b"
_UNUSED = (
    r"(?:not|isn['’]?t|un) ?(?:being |in )?(?:worn|used?|equipped|wielded|held)"
    r"|(?:in|on) (?:the |my |a )?(?:back)?(?:pack|bag|mule)|packed|stowed"
)
# A note is in brackets, or begins at a colon, a dash, a signed number or words such as "not worn".
_NOTE_START = re.compile(
    rf"[(\[:]| [-–—] |(?:(?<!of )\b{_STAT} ?(?=[+−–-]\d+(?! ?{_STAT})))?[+−–-] ?\d|\b(?:{_UNUSED})\b", re.I
)
_CLAUSE_END = re.compile(
    rf"[()\[\],;:]| [-–—] (?!\d)|(?:\band\b|[&/])(?! ?{_STAT}(?! ?[+-]))|(?<=[a-z]) (?=[+-]\d+ ?{_STAT})"
)
_STATS = rf"{_STAT}(?: ?(?:and|&|/) ?{_STAT})?"
_BONUS = re.compile(
    rf"(?:adds |gives )?(?P<before>{_STAT})? ?(?P<amount>[+-] ?\d\d?|\d\d?(?= ?{_STAT})) ?(?:to )?(?P<stats>{_STATS})?"
    r" ?(?:in )?(?P<fight>battles?|combat|psychic(?: combat)?)?"
)
_FIGURES = {
    "saves_on": re.compile(r"(?:saves?(?: on)?(?: a)? |(?=\d\+))([1-6])(?:\+| or more)?"),
    "carries": re.compile(r"carries (\d\d?)(?: more)?(?: objects)?"),
    "armor_rating": re.compile(r"(?:ar|armou?r rating)[ -]?([0-5])"),
}
_NOT_USED = re.compile(rf"\b(?:{_UNUSED})\b|^(?:carried|spare|off|broken|lost|pack)$")
_NEEDS_READING = re.compile(r"\d|\b(?:not?|non|never)\b")
_CONDITION = re.compile(r"\b(?:once|one use|if|when|unless|only|against|vs|night|day|or|may|discard|pay)\b")
_SLOTS: tuple[Slot, ...] = get_args(Slot)


@dataclass(frozen=True)
class Thing:
    name: str  # As it is on the sheet.
    label: str  # Without its notes.
    card: AdventureCard | None  # None unless it is that very card.
    gives: Gives
    hammock: HammockFigures
    follower: bool = False
    magic: bool = False
    trinket: bool = False
    weapon: bool = False
    armour: bool = False
    used: bool = True
    known: bool = False  # Whether `gives` is all that it always adds.
    unread: str = ""  # A part of its notes that may matter, and was not understood.

    @property
    def id(self) -> str | None:
        return self.card.id if self.card else None


def name_and_notes(name: str) -> tuple[str, str]:
    start = _NOTE_START.search(name)
    return (name[: start.start()].strip(), name[start.start() :]) if start else (name, "")


@cached_up_to(LONGEST_THING)
def identify(name: str) -> Thing:
    """A card that the bot does not know is a plain Object, unless its name or a note says otherwise."""
    label, notes = name_and_notes(normalize("NFKC", name))
    thing = plain = _unmarked(name, label)
    clauses = [clause.strip(" .") for clause in _CLAUSE_END.split(re.sub(r"[−–](?=\d)", "-", notes.lower()))]
    # The words come first, since what a number means depends on whether this is a Weapon.
    for clause in sorted(filter(None, clauses), key=lambda clause: any(map(str.isdigit, clause))):
        thing = _noted(thing, clause)
    # A bonus with a condition is not one that always counts.
    unread = notes.strip("()[]: ") if _CONDITION.search(notes.lower().replace("or more", "")) else ""
    if unread and thing.gives != plain.gives:
        return replace(thing, gives=plain.gives, unread=unread)
    return thing


def cards_held(things: Iterable[str]) -> set[str]:
    """The ids of the known cards in use."""
    return {thing.id for thing in map(identify, things) if thing.id and thing.used}


def merged(mine: Sequence[str], theirs: Sequence[str], opened: Sequence[str]) -> tuple[str, ...]:
    """Two edits of the list that was opened, as one."""
    my, their, old = Counter(mine), Counter(theirs), Counter(opened)
    left = Counter[str]()
    for name in my | their:
        # Where both changed how many there are of a name, nothing is lost.
        left[name] = max((count for count in (my[name], their[name]) if count != old[name]), default=old[name])
    things = []
    for name in (*mine, *theirs):
        if left[name]:
            left[name] -= 1
            things.append(name)
    return few_enough(things)


def few_enough(things: Sequence[str]) -> tuple[str, ...]:
    if len(things) > MOST_THINGS:
        raise Refusal(f"A sheet lists at most {MOST_THINGS} Objects and Followers, and that was {len(things)}.")
    return tuple(things)


def _unmarked(name: str, label: str) -> Thing:
    card = card_named(label) or card_in_plural(label)
    if card and card.type == "Enemy":
        card = None
    like = card or family_of(label)
    if like is None:
        return Thing(name, label or name, None, Gives(), HammockFigures(), magic="magic" in fold(label).split())
    return Thing(
        name,
        card.name if card else label,
        card,
        like.gives if card else Gives(carries=like.gives.carries),
        like.hammock,
        follower=like.type == "Follower",
        magic=like.type == "Magic Object" if card else "magic" in fold(label).split(),
        trinket=like.subtype == "Trinket",
        weapon=like.subtype == "Weapon",
        armour=like.subtype == "Armour",
        known=bool(card and (card.effect or card.gives != Gives())),
    )


def _noted(thing: Thing, clause: str) -> Thing:
    if _NOT_USED.search(clause):
        return replace(thing, used=False)
    for figure, form in _FIGURES.items():
        if found := form.fullmatch(clause):
            return _with_figure(thing, figure, int(found[1]))
    if _is_another_card(thing, clause):
        return replace(thing, unread=clause)
    if not _NEEDS_READING.search(clause):
        return _marked(thing, fold(clause).split())
    bonus = _BONUS.fullmatch(clause)
    # A note on the Mercenary or the Holy Lance describes what the bot already knows that it may do.
    if thing.card and (thing.card.in_battle or thing.gives.against) and not (bonus and thing.gives.battle):
        return thing
    return (bonus and _with_bonus(thing, bonus)) or replace(thing, unread=clause)


def _is_another_card(thing: Thing, clause: str) -> bool:
    """As in "Mule (Sword)". In "Buckler (shield)" it is a slot."""
    card = card_named(clause)
    slot = fold(clause) in _SLOTS and not (thing.card and thing.hammock.slot not in (None, fold(clause)))
    return bool(card and card.type != "Enemy" and (thing.follower or not slot))


def _marked(thing: Thing, words: list[str]) -> Thing:
    figures: dict[str, object] = {}
    if slot := next((slot for slot in _SLOTS if slot in words), None):
        thing = replace(thing, weapon=slot == "weapon", armour=slot not in ("weapon", "ring"))
        figures["slot"] = slot
    if "follower" in words or "animal" in words:
        thing = replace(thing, follower=True, weapon=False, armour=False)
        figures |= {"slot": None, "animal": thing.hammock.animal or "animal" in words}
    if "worn" in words:
        figures["needs_strength"] = 0
    if "handed" in words and "two" in words:
        figures["two_handed"] = True
    return replace(
        thing,
        hammock=thing.hammock.model_copy(update=figures),
        follower=thing.follower and "object" not in words,
        magic=thing.magic or "magic" in words,
        trinket=thing.trinket or "trinket" in words,
    )


def _with_figure(thing: Thing, figure: str, number: int) -> Thing:
    return replace(
        thing,
        gives=thing.gives.model_copy(update={figure: number} if figure != "armor_rating" else {}),
        hammock=thing.hammock.model_copy(update={figure: number} if figure != "saves_on" else {}),
        armour=thing.armour or (figure != "carries" and not thing.follower),
        known=True,
    )


def _with_bonus(thing: Thing, bonus: re.Match[str]) -> Thing | None:
    """A note takes the place of the card's own figure, so one that repeats the card does not count twice."""
    amount, gives = int(bonus["amount"].replace(" ", "")), thing.gives
    stats = {stat[0] for stat in re.findall(rf"\b{_STAT}", f"{bonus['before'] or ''} {bonus['stats'] or ''}")}
    if bonus["fight"]:
        psychic = bonus["fight"].startswith("psychic") or stats == {"c"}
        fight, stat = ("psychic", "craft") if psychic else ("battle", "strength")
        fields = [stat if thing.card and getattr(gives, stat) else fight]
    elif stats:
        by_stat = {
            "s": "battle" if thing.weapon or gives.battle else "strength",
            "c": "psychic" if thing.weapon or gives.psychic else "craft",
        }
        fields = [by_stat[initial] for initial in stats]
    else:
        fields = [field for field in ("strength", "craft", "battle", "psychic") if getattr(gives, field)]
        fields = fields or (["battle"] if thing.weapon else [])
    return replace(thing, gives=gives.model_copy(update=dict.fromkeys(fields, amount)), known=True) if fields else None
