"""Checks what the expansions' entries say, and that each says how reliable its source is."""

import pytest

from bot.lookup.entries import shipped
from bot.render.rulebook.descriptions import describe


@pytest.mark.parametrize(
    ("key", "says"),
    [
        ("space:ridgeway", "In the Highland, at #4.\n**Roll for the Ridgeway** (1 die)"),
        ("space:lost-city", "⚠️ Its source lists the eleven results without numbers"),
        ("space:academy", "For what it does, see the board"),
        ("space:armoury", "Flail and Full Plate. For the prices, see the board"),
        ("space:grim-reaper", "- **4:** miss a turn"),
        ("space:warlocks-cave", "If you play with The Reaper or The Frostmarch, draw a quest card"),
        ("board:city", "Streets run **one way**"),
        ("ending:the-eternal-crown", "6: the others with the fewest lives die"),
        ("omen:armageddon", "4. Famine"),
        ("omen-card:plague", "**At once:** His Region: -1 life each.\n**While it is on top:** Beating"),
        ("adventure:terrain-crater", "- **2–3:** −1 life"),
        ("adventure:path-of-fortune", "**At the Meeting:** 5 gold buys a Destiny"),
        ("adventure:the-blessed", "**Your values:** Life +1 and Fate +1"),
        ("adventure:lose-one-craft", "Only a gained point will do"),
        ("adventure:greatsword", "For sale at the Armoury"),
        ("adventure:lycanthrope", "⚠️ Its powers come from two reviews and a house rule"),
        ("adventure:pool-of-life", "see the card"),
    ],
)
def test_an_entry_says_what_is_known_and_what_is_not(key, says):
    assert says in describe(shipped()[key].record)[0]


@pytest.mark.parametrize(
    ("key", "trust"),
    [
        ("adventure:sword", "two sources that agree"),
        ("adventure:inferno-spear", "one source"),
        ("adventure:potion", "no source confirms"),
        ("omen-card:doom", "one source"),
        ("space:glacier", "one source: the board"),
    ],
)
def test_an_entry_says_how_far_to_trust_it(key, trust):
    assert trust in describe(shipped()[key].record)[1]
