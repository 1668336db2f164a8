"""Decides which player chooses the Omen during the setup."""

from bot.catalogue.effects import ChoosesOmen
from bot.rules.setup.table import Table


def omen_chooser(table: Table) -> tuple[int, str]:
    """Returns (the seat that chooses, the reason). If a card gives that seat the choice, the reason is its id."""
    if card := card_that_chooses_omen(table):
        return table.holders[card], card
    for answer in table.accepted.values():
        if answer.piece == "harbinger":
            return answer.seat, "brought-harbinger"
    assert table.ending is not None, "only an ending is left to have brought the Harbinger"
    return table.candidates[table.ending], "brought-ending"


def card_that_chooses_omen(table: Table) -> str | None:
    cards = [card for card, power in table.cards_that(ChoosesOmen) if power.with_card in (None, *table.holders)]
    preferred = table.options.rulings.omen_chooser
    return preferred if preferred in cards else next(iter(cards), None)
