"""Describes a board space. Terrain cards and the cards of figures such as the Reaper use the same `Space` class."""

from collections.abc import Iterator

from bot.catalogue.board import Space
from bot.catalogue.load import catalogue
from bot.catalogue.offers import Offer, RollOffer
from bot.render import words
from bot.render.text import counted, listed


def where(space: Space) -> Iterator[str]:
    board = catalogue().board
    regions = [region.capitalize() for region, spaces in board.regions.items() if space.id in spaces]
    if regions and regions != ["Crown"]:
        yield f"In the {listed(regions)} Region{'s' if len(regions) > 1 else ''}."
    for corner in board.corners.values():
        if space.id in corner.spaces:
            numbered = corner.shape == "track" and corner.length_known
            numbers = [f"#{number}" for number, laid in enumerate(corner.laid, 1) if numbered and laid == space.id]
            yield f"In the {corner.name}, at {listed(numbers)}." if numbers else f"In the {corner.name}."
    for figure in board.figures.values():
        if figure.card == space.id and figure.start:
            yield f"This figure starts on the {board.spaces[figure.start].name}."


def what_it_does(space: Space) -> Iterator[str]:
    yield space.text
    if space.draw:
        yield f"**Draw {counted(space.draw, 'card')}.** Draw one fewer for each card that is already here."
    if space.draw_new:
        yield f"**Draw {counted(space.draw_new, 'card')}**, even if there are cards here already."
    yield from (f"- **{alignment.capitalize()}:** {text}" for alignment, text in space.by_alignment.items())
    for offer in (offer for offer in space.offers if not offer.under):
        # If a space has only one action, or its actions depend on alignment, the text above already describes them.
        # Rolls and shops are listed anyway, because that text leaves out their results and prices.
        if offer.kind in ("roll", "shop") or not (space.by_alignment or len(space.offers) == 1):
            yield _offer(offer)
        if offer.spared_by:
            spared = "the life" if offer.kind == "apply" else "the roll"
            yield f"The {' or '.join(map(_card_name, offer.spared_by))} can spare you {spared}."
    if space.draw is None:
        yield f"For {'the rest' if space.text else 'what it does'}, see the board."
    if space.builds_raft:
        yield "If you begin your turn here with an Axe, you can build a Raft."


def what_else(space: Space) -> Iterator[str]:
    if space.shut:
        when = "by Day" if space.shut == "day" else "at Night"
        yield f"This shop is shut {when} if your game uses opening hours for shops."
    for name, corner in catalogue().board.corners.items():
        if corner.entrance == space.id:
            yield f"If the {words.piece(name)} board is in play, you can enter it from here."


def _offer(offer: Offer) -> str:
    heading = f"**{offer.label.rstrip('…')}:**"
    match offer.kind:
        case "roll":
            return _table(offer)
        case "shop" if offer.unpriced:
            return f"{heading} {listed(map(_card_name, offer.unpriced))}. For the prices, see the board."
        case "shop":
            return f"{heading} {', '.join(f'{_card_name(card)} {price}' for card, price in offer.prices.items())} gold."
        case "heal":
            most = f"{offer.most} lives at most" if offer.most else "up to your Life value"
            return f"{heading} {offer.price} gold a life, {most}."
        case "sell":
            return f"{heading} pays {offer.price} gold for each Object."
        case "deck" if offer.with_boxes:
            boxes = " or ".join(catalogue().cards.boxes[box].name for box in offer.with_boxes)
            return f"If you play with {boxes}, draw a {offer.deck} card instead."
        case _:
            return ""


def _table(offer: RollOffer) -> str:
    lines = [f"**{offer.label}** ({counted(offer.dice, 'die', 'dice')})"]
    for row in offer.rows:
        results = row.low if row.low == row.high else f"{row.low}–{row.high}"
        choices = [choice.label for choice in row.effect.choose if choice.label]
        # The choices are listed if there are more than two. With only two, `row.text` already names them.
        lines.append(f"- **{results}:** {row.text}" + (f". Pick one: {', '.join(choices)}" if len(choices) > 2 else ""))
    return "\n".join(lines)


def _card_name(card: str) -> str:
    return catalogue().adventure_cards[card].name
