"""Reads one card as it is typed: its name, and notes such as "(+2 Craft)" or "(follower)"."""

import re
from dataclasses import replace
from typing import get_args
from unicodedata import normalize

from bot.catalogue.adventure import AdventureCard, Gives, Slot
from bot.rules.names import fold
from bot.rules.play.cards.card import LONGEST_NAME, OWN, Card
from bot.rules.play.cards.names import card_in_plural, card_named, family_of
from bot.rules.short_cache import cached_up_to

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


@cached_up_to(LONGEST_NAME)
def name_and_notes(name: str) -> tuple[str, str]:
    start = _NOTE_START.search(name)
    return (name[: start.start()].strip(), name[start.start() :]) if start else (name, "")


@cached_up_to(LONGEST_NAME)
def read_card(typed: str) -> Card:
    """A card that the bot does not know is a plain Object, unless its name or a note says otherwise."""
    text = normalize("NFKC", typed)
    if len(text) > 2 * len(typed):  # One ligature can become 18 letters.
        text = typed
    name, notes = name_and_notes(text)
    card = with_notes(_unmarked(name or text), notes)
    return replace(card, notes=text[len(name) :] if name else "")


def with_notes(plain: AdventureCard, notes: str) -> Card:
    card = Card.of(plain)
    clauses = [clause.strip(" .") for clause in _CLAUSE_END.split(re.sub(r"[−–](?=\d)", "-", notes.lower()))]
    # The words come first, since what a number means depends on whether this is a Weapon.
    for clause in sorted(filter(None, clauses), key=lambda clause: any(map(str.isdigit, clause))):
        card = _noted(card, clause)
    # A bonus with a condition is not one that always counts.
    if _CONDITION.search(notes.lower().replace("or more", "")) and card.facts.gives != plain.gives:
        return replace(_changed(card, gives=plain.gives), unread=notes.strip("()[]: "))
    return card


def _unmarked(name: str) -> AdventureCard:
    card = card_named(name) or card_in_plural(name)
    if card and card.type != "Enemy":
        return card
    magic = "magic" in fold(name).split()
    own = AdventureCard(
        id=OWN,
        name=name[:LONGEST_NAME],
        type="Magic Object" if magic else "Object",
        type_inferred=True,
        basis="own-card",
    )
    if like := family_of(name):
        kin = {"subtype": like.subtype, "hammock": like.hammock, "gives": Gives(carries=like.gives.carries)}
        return own.model_copy(update=kin | ({"type": like.type} if like.type == "Follower" else {}))
    return own


def _changed(card: Card, **fields: object) -> Card:
    return replace(card, described=Card.of(card.facts.model_copy(update=fields)).described)


def _noted(card: Card, clause: str) -> Card:
    if _NOT_USED.search(clause):
        return replace(card, packed=True)
    for figure, form in _FIGURES.items():
        if found := form.fullmatch(clause):
            return _with_figure(card, figure, int(found[1]))
    if _is_another_card(card, clause):
        return replace(card, unread=clause)
    if not _NEEDS_READING.search(clause):
        return _marked(card, fold(clause).split())
    bonus, facts = _BONUS.fullmatch(clause), card.facts
    # A note on the Mercenary or the Holy Lance describes what the bot already knows that it may do.
    if (facts.in_battle or facts.gives.against) and not (bonus and facts.gives.battle):
        return card
    return (bonus and _with_bonus(card, bonus)) or replace(card, unread=clause)


def _is_another_card(card: Card, clause: str) -> bool:
    """As in "Mule (Sword)". In "Buckler (shield)" it is a slot."""
    other, facts = card_named(clause), card.facts
    slot = fold(clause) in _SLOTS and not (card.id != OWN and facts.hammock.slot not in (None, fold(clause)))
    return bool(other and other.is_carried and (facts.type == "Follower" or not slot))


def _marked(card: Card, words: list[str]) -> Card:
    facts = card.facts
    type_, subtype, figures = facts.type, facts.subtype, dict[str, object]()
    if slot := next((slot for slot in _SLOTS if slot in words), None):
        subtype, figures["slot"] = "Weapon" if slot == "weapon" else None if slot == "ring" else "Armour", slot
    if "follower" in words or "animal" in words:
        type_, subtype = "Follower", None
        figures |= {"slot": None, "animal": facts.hammock.animal or "animal" in words}
    if "object" in words and type_ == "Follower":
        type_ = "Object"
    if "magic" in words and type_ == "Object":
        type_ = "Magic Object"
    if "trinket" in words:
        subtype = "Trinket"
    if "worn" in words:
        figures["needs_strength"] = 0
    if "handed" in words and "two" in words:
        figures["two_handed"] = True
    return _changed(card, type=type_, subtype=subtype, hammock=facts.hammock.model_copy(update=figures))


def _with_figure(card: Card, figure: str, number: int) -> Card:
    facts = card.facts
    return _changed(
        card,
        gives=facts.gives.model_copy(update={figure: number} if figure != "armor_rating" else {}),
        hammock=facts.hammock.model_copy(update={figure: min(number, 20)} if figure != "saves_on" else {}),
        subtype="Armour" if figure != "carries" and facts.is_object and not card.is_weapon else facts.subtype,
    )


def _with_bonus(card: Card, bonus: re.Match[str]) -> Card | None:
    """A note takes the place of the card's own figure, so one that repeats the card does not count twice."""
    amount, gives = int(bonus["amount"].replace(" ", "")), card.facts.gives
    stats = {stat[0] for stat in re.findall(rf"\b{_STAT}", f"{bonus['before'] or ''} {bonus['stats'] or ''}")}
    if bonus["fight"]:
        psychic = bonus["fight"].startswith("psychic") or stats == {"c"}
        fight, stat = ("psychic", "craft") if psychic else ("battle", "strength")
        fields = [stat if card.id != OWN and getattr(gives, stat) else fight]
    elif stats:
        by_stat = {
            "s": "battle" if card.is_weapon or gives.battle else "strength",
            "c": "psychic" if card.is_weapon or gives.psychic else "craft",
        }
        fields = [by_stat[initial] for initial in stats]
    else:
        fields = [field for field in ("strength", "craft", "battle", "psychic") if getattr(gives, field)]
        fields = fields or (["battle"] if card.is_weapon else [])
    return _changed(card, gives=gives.model_copy(update=dict.fromkeys(fields, amount))) if fields else None
