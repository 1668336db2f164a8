"""Reads the bonuses that players type for an unknown card, such as "+2 Craft" or "saves on 5+"."""

import re
from typing import get_args

from bot.catalogue.adventure import AdventureCard, Slot
from bot.rules.names import fold

_STAT = r"(?:strength|str|s|craft|cr|c)\b"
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
_NEEDS_READING = re.compile(r"\d|\b(?:not?|non|never)\b")
_CONDITION = re.compile(r"\b(?:once|one use|if|when|unless|only|against|vs|night|day|or|may|discard|pay)\b")
_SLOTS: tuple[Slot, ...] = get_args(Slot)


def with_notes(plain: AdventureCard, notes: str) -> tuple[AdventureCard, bool]:
    card, understood = plain, True
    clauses = [clause.strip(" .") for clause in _CLAUSE_END.split(re.sub(r"[−–](?=\d)", "-", notes.lower()))]
    # Clauses without a number are read first, because a number's meaning depends on whether the card is a Weapon.
    for clause in sorted(filter(None, clauses), key=lambda clause: any(map(str.isdigit, clause))):
        noted = _noted(card, clause)
        card, understood = noted or card, understood and noted is not None
    # A bonus that has a condition is ignored, because the bot cannot tell when the condition is met.
    if _CONDITION.search(notes.lower().replace("or more", "")) and card.gives != plain.gives:
        return card.model_copy(update={"gives": plain.gives}), False
    return card, understood


def _noted(card: AdventureCard, clause: str) -> AdventureCard | None:
    for figure, form in _FIGURES.items():
        if found := form.fullmatch(clause):
            return _with_figure(card, figure, int(found[1]))
    if not _NEEDS_READING.search(clause):
        return _marked(card, fold(clause).split())
    bonus = _BONUS.fullmatch(clause)
    return _with_bonus(card, bonus) if bonus else None


def _marked(card: AdventureCard, words: list[str]) -> AdventureCard:
    type_, subtype, figures = card.type, card.subtype, dict[str, object]()
    if card.is_object and (slot := next((slot for slot in _SLOTS if slot in words), None)):
        subtype, figures["slot"] = "Weapon" if slot == "weapon" else None if slot == "ring" else "Armour", slot
    if words in (["follower"], ["animal"]):
        type_, subtype, figures = "Follower", None, {"slot": None, "animal": card.hammock.animal or "animal" in words}
    if "magic" in words and type_ == "Object":
        type_ = "Magic Object"
    if "trinket" in words:
        subtype = "Trinket"
    if "handed" in words and "two" in words:
        figures["two_handed"] = True
    hammock = card.hammock.model_copy(update=figures)
    return card.model_copy(update={"type": type_, "subtype": subtype, "hammock": hammock})


def _with_figure(card: AdventureCard, figure: str, number: int) -> AdventureCard:
    gives = card.gives.model_copy(update={figure: number} if figure != "armor_rating" else {})
    hammock = card.hammock.model_copy(update={figure: min(number, 20)} if figure != "saves_on" else {})
    subtype = "Armour" if figure != "carries" and card.is_object and card.subtype != "Weapon" else card.subtype
    return card.model_copy(update={"gives": gives, "hammock": hammock, "subtype": subtype})


def _with_bonus(card: AdventureCard, bonus: re.Match[str]) -> AdventureCard | None:
    stats = {stat[0] for stat in re.findall(rf"\b{_STAT}", f"{bonus['before'] or ''} {bonus['stats'] or ''}")}
    if bonus["fight"]:
        fields = ["psychic" if bonus["fight"].startswith("psychic") or stats == {"c"} else "battle"]
    elif card.subtype == "Weapon":
        fields = ["psychic" if initial == "c" else "battle" for initial in stats or "s"]
    else:
        fields = ["craft" if initial == "c" else "strength" for initial in stats]
    gives = card.gives.model_copy(update=dict.fromkeys(fields, int(bonus["amount"].replace(" ", ""))))
    return card.model_copy(update={"gives": gives}) if fields else None
