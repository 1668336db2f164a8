"""Renders the form in which players type cards' names, and the questions about a name that the bot does not know.

The names that are still to be added do not fit in a button's id, so each question lists them in its text. When a
button is pressed, the bot reads the names from that text. This works even after the bot restarts.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.catalogue.adventure import AdventureCard
from bot.lookup.entries import described_id
from bot.render.actions.play import NameCard, PickCard
from bot.render.message import BUTTONS_A_ROW, Button, Form, FormField, Message, Row, button_rows
from bot.render.play.questions import NEVER_MIND, warning
from bot.render.play.words import card_name
from bot.render.text import escape, reason
from bot.rules.play.cards.card import OWN, Card
from bot.rules.play.cards.describing import KINDS, LONGEST_ADDS
from bot.rules.play.cards.lists import LONGEST_LIST
from bot.rules.play.cards.names import as_typed

_QUOTE = "> "


def form(game_id: int, stamp: str, seat: int, typed: str, *, drawn: bool) -> Form:
    more = (
        FormField("kind", "New card only: its kind", options=KINDS),
        FormField("adds", "New card only: what it adds", "+1 in battle · Strength 12 · 2 rounds", LONGEST_ADDS),
    )
    title, label = "What did you draw?" if drawn else "Add cards", "One name, or several with commas"
    return Form(NameCard(game_id, stamp, seat, drawn), title, label, typed, "Sword, Mule", LONGEST_LIST, more=more)


def which_card(pick: PickCard, names: Sequence[str], likely: Sequence[AdventureCard]) -> Message:
    matches = button_rows(
        Button(card_name(Card.of(card)), replace(pick, key=key_of(card)), "primary")
        for card in likely[: 2 * BUTTONS_A_ROW]
    )
    among = "that can be drawn in this game" if pick.drawn else "in this game"
    text = f"I don't know a card called “{escape(names[0])}” {among}.{' Is it one of these?' if likely else ''}"
    text += f" I can add it as a plain {as_typed(names[0]).type}, or you can teach me its type and its bonuses."
    return _question(text, names, *matches, (Button("Add it as typed", replace(pick, key=OWN)), *_teach(pick)))


def describe_again(pick: PickCard, names: Sequence[str], why: str) -> Message:
    return _question(reason(why), names, _teach(pick))


def add_anyway(pick: PickCard, names: Sequence[str], why: str) -> Message:
    asked = warning(why, pick)
    return _question(asked.content, names, *asked.rows)


def key_of(card: AdventureCard) -> str:
    return described_id(card) if card.id == OWN else card.id


def quoted_in(question: str) -> str:
    lines = (line.removeprefix(_QUOTE) for line in question.splitlines() if line.startswith(_QUOTE))
    return re.sub(r"\\(.)", r"\1", "\n".join(lines)).replace("\u200b", "")


def _teach(pick: PickCard) -> tuple[Button, Button]:
    return Button("Teach it…", NameCard(pick.game_id, pick.stamp, pick.seat, pick.drawn)), NEVER_MIND


def _question(text: str, names: Iterable[str], *rows: Row) -> Message:
    quoted = (_QUOTE + escape(name if times == 1 else f"{times}x {name}") for name, times in Counter(names).items())
    return Message("\n".join((text, "Not added yet:", *quoted)), rows=rows)
