"""Describes a rule, card or space in general, without looking at any one game."""

from collections.abc import Iterable, Iterator

from bot.catalogue.adventure import AdventureCard, OmenCard
from bot.catalogue.board import Space
from bot.catalogue.cards import Box, Character, Ending, Omen, StartCard
from bot.catalogue.load import catalogue
from bot.catalogue.rulebook import Topic
from bot.catalogue.spells import Spell
from bot.lookup.entries import Subject, board_of, shops_with
from bot.render import words
from bot.render.cards import describe_character, describe_ending
from bot.render.rulebook.spaces import what_else, what_it_does, where
from bot.render.text import escape, listed

_SOURCES = {
    "forever": "A rule of Forever Talisman, by Uvatha",
    "ruling": "This bot's ruling on Forever Talisman",
    "base": "A rule of the base game",
    "expansion": "A rule from an expansion",
    "hammock": "A house rule by Christopher Hammock",
    "bot": "How this bot works",
}
_TRUST = {
    "cross-checked": " of two sources that agree",
    "one-source": " of one source",
    "second-hand": " at second hand",
    "unconfirmed": " that no source confirms",
    "hammock": " of Hammock's house rules",
}
_KINDS = {
    "Other": "A card that takes no room",
    "Quest": "A Warlock's quest",
    "Terrain": "A Terrain card",
    "Path": "A Path",
    "Destiny": "A Destiny",
}


def describe(record: Subject) -> tuple[str, str]:
    """Returns the description, and a footer that says where the description comes from."""
    match record:
        case Topic():
            return record.text, _SOURCES[record.source]
        case StartCard():
            return record.text, "A start card of Forever Talisman, by Uvatha"
        case Character():
            return describe_character(record), _summary()
        case Ending():
            return describe_ending(record), _summary()
        case Omen():
            stack = [f"{omen.number}. {omen.name}" for omen in catalogue().omen_cards.values() if omen.set == record.id]
            return _lines(record.gist, *stack), "An Omen set from The Harbinger"
        case OmenCard():
            return _with_source(record, _omen_card(record), "card")
        case Box():
            return _board(record), "An expansion: its own rulesheet has the last word"
        case Space():
            lines = (*where(record), *what_it_does(record), *what_else(record))
            return _with_source(record, lines, "board" if board_of(record.id) else "card")
        case Spell():
            text = f"A Spell from {box_name(record.box)}.\n**When:** {record.when}\n{record.effect}"
            return text, _summary(record.basis)
        case AdventureCard(basis="own-card"):
            text = _lines(f"{_kind(record)}.", *_foe(record), escape(record.effect or ""))
            return text, "As a player here described it: the card has the last word"
        case AdventureCard():
            return _with_source(record, _adventure_card(record), "card")


def box_name(box: str) -> str:
    return "the base game" if box == "base" else catalogue().cards.boxes[box].name


def hammock_figures(card: AdventureCard) -> dict[str, str]:
    """Says how each of Christopher Hammock's house rules changes this card. The keys are the rules' ids."""
    figures = card.hammock
    slot = "armour" if figures.slot == "armor" else figures.slot or ""
    worn = "it takes the Weapon and Shield slots" if figures.two_handed else f"it goes in the {slot.capitalize()} slot"
    found = {
        "equipment-slots": f"it carries {figures.carries} Objects" if figures.carries else slot and worn,
        "strength-requirements": f"using it takes Strength {figures.needs_strength}" if figures.needs_strength else "",
        "armor-rating": f"it adds {figures.armor_rating}, and has no roll of its own" if figures.armor_rating else "",
        "animal-followers": "it is an Animal Follower" if figures.animal else "",
    }
    return {rule: f"With {words.rule(rule)}, {figure}." for rule, figure in found.items() if figure}


def _lines(*lines: str | None) -> str:
    return "\n".join(filter(None, lines))


def _summary(basis: str = "", printed_on: str = "card") -> str:
    return f"A summary{_TRUST.get(basis, '')}: the {printed_on} has the last word"


def _with_source(record: Space | AdventureCard | OmenCard, lines: Iterable[str], printed_on: str) -> tuple[str, str]:
    return _lines(*lines, record.doubt and f"⚠️ {record.doubt}"), _summary(record.basis, printed_on)


def _board(box: Box) -> str:
    book = catalogue()
    entrance = book.board.spaces[book.board.corners[box.id].entrance or ""].name
    return _lines(
        f"This board joins the main board at the {box.corner} corner. A start card can add it during the setup.",
        f"You may enter it from the **{entrance}** space, as one step of your move.",
        book.topics[box.id].text,
    )


def _omen_card(omen: OmenCard) -> Iterator[str]:
    yield f"Omen {omen.number} of the {catalogue().cards.omens[omen.set].name} set."
    yield f"**At once:** {omen.at_once}" if omen.at_once else ""
    yield f"**While it is on top:** {omen.in_force}" if omen.in_force else ""
    if "his region" in (omen.at_once or "").lower():
        yield "“His Region” means the Region that the Harbinger is in."


def _kind(card: AdventureCard) -> str:
    return _KINDS.get(card.type) or (f"{card.type} ({card.subtype})" if card.subtype else card.type)


def _foe(card: AdventureCard) -> Iterator[str]:
    yield f"Strength **{card.strength}**" if card.strength else ""
    yield f"Craft **{card.craft}**" if card.craft else ""


def _adventure_card(card: AdventureCard) -> Iterator[str]:
    kind = _kind(card)
    boxes = listed(map(box_name, card.boxes or filter(None, [card.box])))
    yield f"{kind}, from {boxes}." if boxes else f"{kind}. I know it only from the house rules by Christopher Hammock."
    yield from _what_it_does(card)
    yield "A Trinket does not count towards your carrying limit." if card.subtype == "Trinket" else ""
    if shops := shops_with(card.id):
        yield f"For sale at the {listed(shop.name for shop in shops)}."
    if card.type_inferred and card.is_object:
        yield "Check the card to see whether it is Magic, a Weapon or a Trinket."
    if not card.box:
        yield from hammock_figures(card).values()


def _what_it_does(card: AdventureCard) -> Iterator[str]:
    if card.space:
        yield "This card replaces the name and text of the space that it covers."
        yield from what_it_does(catalogue().board.spaces[card.space])
    elif card.type == "Path":
        yield f"**On the journey:** {card.effect}\n**At the Meeting:** {card.meeting}"
    elif card.type == "Destiny":
        raised = [f"{stat.capitalize()} {by:+}" for stat, by in card.gives.model_dump(exclude_defaults=True).items()]
        yield f"**Your values:** {listed(raised)}\n**Ability:** {card.effect}"
    elif card.type == "Quest":
        yield card.effect or ""
        yield "Finish this Quest to teleport to the Warlock's Cave and gain a Talisman."
        yield "Until then, you cannot try to open the Portal of Power."
    else:
        yield from _foe(card)
        # An Enemy from the base game needs no "see the card" note, because the bot knows all of its effects.
        is_whole = card.type == "Enemy" and card.box == "base"
        yield card.effect or ("" if is_whole else "For any other effects, see the card.")
