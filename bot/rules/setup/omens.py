"""Phase 5: who chooses the Omen."""

from bot.rules.setup.facts import OmenRight
from bot.rules.setup.table import Table


def omen_chooser(table: Table) -> tuple[int, OmenRight]:
    """The seat that chooses once the Harbinger is in play, and by what right."""
    holders = table.holders
    both_drawn = "doom-bringer" in holders and "end-of-days" in holders
    if both_drawn and ("the-lady" not in holders or table.options.rulings.omen_chooser == "end-of-days"):
        return holders["end-of-days"], "end-of-days"
    if "the-lady" in holders:
        return holders["the-lady"], "the-lady"
    for card in ("doom-bringer", "end-of-days"):
        if card in table.accepted:
            return holders[card], "brought-harbinger"
    assert table.ending is not None, "only an ending is left to have brought the Harbinger"
    return table.candidates[table.ending], "brought-ending"
