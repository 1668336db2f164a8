"""What an entry says, in any game or none."""

from collections.abc import Iterator

from bot.catalogue.adventure import AdventureCard
from bot.catalogue.board import Offer, RollOffer, Space
from bot.catalogue.cards import Box, Character, Ending, Omen, StartCard
from bot.catalogue.load import catalogue
from bot.catalogue.rulebook import Topic
from bot.catalogue.spells import Spell
from bot.lookup.entries import Subject
from bot.render import words
from bot.render.cards import describe_character, describe_ending
from bot.render.text import counted, listed

_SUMMARY = "A summary: the card has the last word"
_SOURCES = {
    "forever": "A rule of Forever Talisman, by Uvatha",
    "ruling": "This bot's ruling on Forever Talisman",
    "base": "A rule of the base game",
    "expansion": "A rule from an expansion",
    "hammock": "A house rule by Christopher Hammock",
    "bot": "How this bot works",
}
_ON_THE_BOARD = {
    "dungeon": "Its fights are hard, and the Lord of Darkness waits at the far end.",
    "highland": "It is a mountain climb, with the Eagle King and a Relic at the top.",
    "city": "It has streets of shops, and bounties to collect.",
    "woodland": "Its fairy paths lead to a Destiny.",
}


def describe(record: Subject) -> tuple[str, str]:
    """The text, and where it comes from."""
    match record:
        case Topic():
            return record.text, _SOURCES[record.source]
        case StartCard():
            return record.text, "A start card of Forever Talisman, by Uvatha"
        case Character():
            return describe_character(record), _SUMMARY
        case Ending():
            return describe_ending(record), _SUMMARY
        case Omen():
            return record.gist, "An Omen set from The Harbinger"
        case Box():
            return _board(record), "An expansion: its own rulesheet says how it plays"
        case Space():
            return "\n".join(filter(None, _space(record))), "A summary: the board has the last word"
        case Spell():
            return f"A Spell from {box_name(record.box)}.\n**When:** {record.when}\n{record.effect}", _SUMMARY
        case AdventureCard():
            return "\n".join(filter(None, _adventure_card(record))), _SUMMARY


def box_name(box: str) -> str:
    return "the base game" if box == "base" else catalogue().cards.boxes[box].name


def hammock_figures(card: AdventureCard) -> dict[str, str]:
    """By the house rule that gives each."""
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


def _board(box: Box) -> str:
    board = catalogue().board
    entrance = board.spaces[board.corners[box.id]].name
    return (
        f"An extra board, at the {box.corner} corner of the main one. {_ON_THE_BOARD[box.id]}\n"
        f"You may enter it from the **{entrance}** space, as one step of your move.\n"
        "Either of two start cards can add it to a game."
    )


def _space(space: Space) -> Iterator[str]:
    board = catalogue().board
    regions = [region.capitalize() for region, spaces in board.regions.items() if space.id in spaces]
    if regions != ["Crown"]:
        yield f"In the {listed(regions)} Region{'s' if len(regions) > 1 else ''}."
    yield space.text
    if space.draw:
        yield f"**Draw {counted(space.draw, 'card')}.** Any that lie here already count towards that."
    yield from (f"- **{alignment.capitalize()}:** {text}" for alignment, text in space.by_alignment.items())
    for offer in space.offers:
        # Where a space has one offer, or one for each alignment, its text has said what that costs.
        if offer.kind == "roll" or not (space.by_alignment or len(space.offers) == 1):
            yield _offer(offer)
        if offer.spared_by:
            spared = "the life" if offer.kind == "apply" else "the roll"
            yield f"The {' or '.join(map(_card_name, offer.spared_by))} can spare you {spared}."
    if space.builds_raft:
        yield "Begin your turn here with an Axe, and you can build a Raft."
    for corner, entrance in board.corners.items():
        if entrance == space.id:
            yield f"The {words.piece(corner)} board, when it is in play, is entered from here."


def _offer(offer: Offer) -> str:
    heading = f"**{offer.label.rstrip('…')}:**"
    match offer.kind:
        case "roll":
            return _table(offer)
        case "shop":
            return f"{heading} {', '.join(f'{_card_name(card)} {price}' for card, price in offer.prices.items())} gold."
        case "heal":
            most = f"{offer.most} lives at most" if offer.most else "up to your Life value"
            return f"{heading} {offer.price} gold a life, {most}."
        case "sell":
            return f"{heading} pays {offer.price} gold for each Object."
        case _:
            return ""


def _table(offer: RollOffer) -> str:
    rows = (f"- **{row.low if row.low == row.high else f'{row.low}–{row.high}'}:** {row.text}" for row in offer.rows)
    return "\n".join((f"**{offer.label}** ({counted(offer.dice, 'die', 'dice')})", *rows))


def _card_name(card: str) -> str:
    return catalogue().adventure_cards[card].name


def _adventure_card(card: AdventureCard) -> Iterator[str]:
    kind = f"{card.type} ({card.subtype})" if card.subtype else card.type
    yield f"{kind}, from {box_name(card.box)}." if card.box else f"{kind}, known only from Hammock's house rules."
    yield f"Strength **{card.strength}**" if card.strength else ""
    yield f"Craft **{card.craft}**" if card.craft else ""
    yield card.effect or _gives(card)
    yield "A Trinket does not count towards your carrying limit." if card.subtype == "Trinket" else ""
    if not card.box:
        yield from hammock_figures(card).values()
    # The base game's cards were read in full, so an Enemy of those with no effect has none.
    if not card.effect and card.box != "base":
        yield "For anything else that it does, see the card."


def _gives(card: AdventureCard) -> str:
    gives = card.gives
    bonuses = {
        "Strength": gives.strength,
        "Craft": gives.craft,
        "Strength in battle": gives.battle,
        "Craft in psychic combat": gives.psychic,
    }
    sentences = [f"{bonus:+} {what}." for what, bonus in bonuses.items() if bonus]
    sentences += [f"A roll of {gives.saves_on} or more saves a life lost in battle."] if gives.saves_on else []
    sentences += [f"Carries {gives.carries} more Objects."] if gives.carries else []
    return " ".join(sentences)
