"""Parses a card that a player typed, such as "Ring (+2 Craft)", exactly as the bot's third release did.

This is a frozen copy, so that later changes to the rules and the catalogue cannot change what the revision produces.
"""

import re
from unicodedata import normalize

from bot.store.migrations.play_0003 import Json
from bot.store.migrations.play_0003.known_cards import card_in_plural, card_named, family_of, fold

_STAT = r"(?:strength|str|s|craft|cr|c)\b"
_UNUSED = (
    r"(?:not|isn['’]?t|un) ?(?:being |in )?(?:worn|used?|equipped|wielded|held)"
    r"|(?:in|on) (?:the |my |a )?(?:back)?(?:pack|bag|mule)|packed|stowed"
)
# Players may type a note after a card's name. This finds the start of the note, such as "(", "+2" or "not worn".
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
_SLOTS = ("helmet", "ring", "weapon", "armor", "shield")
_OBJECTS = ("Object", "Magic Object")
# The bot's third release stored a card's fields, including the nested ones, in this order.
_FIELDS = (
    *("id", "name", "aliases", "box", "boxes", "type", "type_inferred", "subtype", "effect", "gold", "gives", "traits"),
    *("barred_to", "in_battle", "in_psychic_combat", "craft_dice", "hammock", "decks", "stock", "rounds", "space"),
    *("cost", "meeting", "basis", "doubt", "strength", "craft", "battle", "psychic", "against", "saves_on", "slot"),
    *("needs_strength", "armor_rating", "carries", "life", "fate", "two_handed", "animal", "family"),
)


def read_card(typed: str) -> Json:
    text = normalize("NFKC", typed)
    if len(text) > 2 * len(typed):  # NFKC can expand one character into 18, which could make the text huge.
        text = typed
    start = _NOTE_START.search(text)
    name, notes = (text[: start.start()].strip(), text[start.start() :]) if start else (text, "")
    plain = _unmarked(name or text)
    card: Json = {"facts": plain, "unread": "", "packed": False}
    clauses = [clause.strip(" .") for clause in _CLAUSE_END.split(re.sub(r"[−–](?=\d)", "-", notes.lower()))]
    # Clauses with numbers are read last, because another clause may say that the card is a Weapon, which changes
    # what the numbers mean.
    for clause in sorted(filter(None, clauses), key=lambda clause: any(map(str.isdigit, clause))):
        card |= _noted(card["facts"], clause)
    facts = card.pop("facts")
    # A bonus that has a condition does not always apply, so it stays a note for the players to read.
    if _CONDITION.search(notes.lower().replace("or more", "")) and facts.get("gives") != plain.get("gives"):
        facts, card["unread"] = _with(facts, gives=plain.get("gives")), notes.strip("()[]: ")
    described = facts if facts["id"] == "own" or facts != plain else None
    return {"id": facts["id"], "described": described, "notes": text[len(name) :] if name else ""} | card


def _with(fields: Json, **changes: object) -> Json:
    """Applies the changes and drops the empty fields, because the third release did not store empty fields."""
    changed = fields | changes
    return {name: changed[name] for name in _FIELDS if changed.get(name)}


def _unmarked(name: str) -> Json:
    card = card_named(name) or card_in_plural(name)
    if card and card["type"] != "Enemy":
        return card
    type_ = "Magic Object" if "magic" in fold(name).split() else "Object"
    own = {"id": "own", "name": name[:60], "type": type_, "type_inferred": True, "basis": "own-card"}
    if like := family_of(name):
        return _with(
            own,
            type="Follower" if like["type"] == "Follower" else type_,
            subtype=like.get("subtype"),
            hammock=like["hammock"],
            gives=_with({}, carries=like.get("gives", {}).get("carries")),
        )
    return own


def _noted(facts: Json, clause: str) -> Json:
    if _NOT_USED.search(clause):
        return {"packed": True}
    for figure, form in _FIGURES.items():
        if found := form.fullmatch(clause):
            return {"facts": _with_figure(facts, figure, int(found[1]))}
    if _is_another_card(facts, clause):
        return {"unread": clause}
    if not _NEEDS_READING.search(clause):
        return {"facts": _marked(facts, fold(clause).split())}
    bonus, gives = _BONUS.fullmatch(clause), facts.get("gives", {})
    if (facts.get("in_battle") or gives.get("against")) and not (bonus and gives.get("battle")):
        return {}
    changed = bonus and _with_bonus(facts, bonus)
    return {"facts": changed} if changed else {"unread": clause}


def _is_another_card(facts: Json, clause: str) -> bool:
    other, own_slot = card_named(clause), facts.get("hammock", {}).get("slot")
    slot = fold(clause) in _SLOTS and not (facts["id"] != "own" and own_slot not in (None, fold(clause)))
    return bool(other and other["type"] in (*_OBJECTS, "Follower") and (facts["type"] == "Follower" or not slot))


def _marked(facts: Json, words: list[str]) -> Json:
    type_, subtype, figures = facts["type"], facts.get("subtype"), dict(facts.get("hammock", {}))
    if slot := next((slot for slot in _SLOTS if slot in words), None):
        subtype, figures["slot"] = "Weapon" if slot == "weapon" else None if slot == "ring" else "Armour", slot
    if "follower" in words or "animal" in words:
        type_, subtype = "Follower", None
        figures |= {"slot": None, "animal": figures.get("animal") or "animal" in words}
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
    return _with(facts, type=type_, subtype=subtype, hammock=_with(figures))


def _with_figure(facts: Json, figure: str, number: int) -> Json:
    is_armour = figure != "carries" and facts["type"] in _OBJECTS and facts.get("subtype") != "Weapon"
    return _with(
        facts,
        gives=_with(facts.get("gives", {}), **({figure: number} if figure != "armor_rating" else {})),
        hammock=_with(facts.get("hammock", {}), **({figure: min(number, 20)} if figure != "saves_on" else {})),
        subtype="Armour" if is_armour else facts.get("subtype"),
    )


def _with_bonus(facts: Json, bonus: re.Match[str]) -> Json | None:
    amount, gives = int(bonus["amount"].replace(" ", "")), facts.get("gives", {})
    is_weapon = facts.get("subtype") == "Weapon"
    stats = {stat[0] for stat in re.findall(rf"\b{_STAT}", f"{bonus['before'] or ''} {bonus['stats'] or ''}")}
    if bonus["fight"]:
        psychic = bonus["fight"].startswith("psychic") or stats == {"c"}
        fight, stat = ("psychic", "craft") if psychic else ("battle", "strength")
        fields = [stat if facts["id"] != "own" and stat in gives else fight]
    elif stats:
        by_stat = {
            "s": "battle" if is_weapon or "battle" in gives else "strength",
            "c": "psychic" if is_weapon or "psychic" in gives else "craft",
        }
        fields = [by_stat[initial] for initial in sorted(stats)]
    else:
        fields = [field for field in ("strength", "craft", "battle", "psychic") if field in gives]
        fields = fields or (["battle"] if is_weapon else [])
    return _with(facts, gives=_with(gives, **dict.fromkeys(fields, amount))) if fields else None
