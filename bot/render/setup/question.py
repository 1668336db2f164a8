"""Draws the setup question that a player must answer now, with its buttons and menus."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from math import ceil

from bot.catalogue.load import catalogue
from bot.layout import Layout
from bot.render.actions.action import Action
from bot.render.actions.setup import Answer, CloseMenus, ConfirmChoices, MarkChoices, OpenMenus
from bot.render.cards import illustrated
from bot.render.message import MENU_OPTIONS, PURPLE, Button, Embed, Menu, Option, Row, button_rows
from bot.render.setup.question_text import WHATEVER_IS_DRAWN, endings_shown, question_text, question_title
from bot.render.text import counted, escape, shortened
from bot.rules.game.views import PublicView
from bot.rules.setup.phases.deciding import DRAWN
from bot.rules.setup.phases.order import NO, YES
from bot.rules.setup.table import Question, Table

_LONGEST_HINT = 100  # This is Discord's limit on the description of a menu's option.


@dataclass(frozen=True)
class Asking:
    view: PublicView
    table: Table
    question: Question
    layout: Layout
    acting: bool = False  # This is true when the host answers for an absent player.

    def embeds(self) -> tuple[Embed, ...]:
        title = f"{escape(self.view.name(self.question.seat))} · {question_title(self.question)}"
        asked = Embed(title, question_text(self.table, self.question, self.layout.marked), colour=PURPLE)
        return with_endings(asked, self.table, self.question, self.layout.marked)

    def rows(self, tools: tuple[Button, ...] = ()) -> tuple[Row, ...]:
        """The answer buttons go in the last row, because that row does not move when the message changes size."""
        if self.layout.marked is None:
            return (*button_rows(tools), *button_rows(self._buttons()))
        return ((Button("Go back", CloseMenus(*self._ids)), *tools), *self._menus(self.layout.marked))

    @property
    def _ids(self) -> tuple[int, str, bool]:
        return self.view.id, self.question.key, self.acting

    def _buttons(self) -> list[Button]:
        question = self.question
        if question.kind == "remove":
            remove = Button(f"Remove {counted(question.count, 'ending')}…", OpenMenus(*self._ids), "primary")
            return [remove, Button("Keep them all", Answer(*self._ids, ""))]
        return [
            Button(label, Answer(*self._ids, choice), "success" if choice == YES else "primary")
            for choice, label in choice_labels(self.table, question).items()
        ]

    def _menus(self, marked: tuple[str, ...]) -> tuple[Row, ...]:
        confirm = Button("Confirm", ConfirmChoices(*self._ids), "danger", disabled=len(marked) != self.question.count)
        return (*removal_menus(self.table, self.question, marked, partial(MarkChoices, *self._ids)), (confirm,))


def removal_menus(
    table: Table, question: Question, marked: tuple[str, ...], action: Callable[[int], Action]
) -> Iterator[Menu]:
    """Makes the menus for removing endings. `action` turns a menu's number into the unique id that Discord needs."""
    groups, labels = choice_menus(table, question), choice_labels(table, question)
    for number, group in enumerate(groups):
        options = tuple(Option(labels[choice], choice, choice in marked, _hint(table, choice)) for choice in group)
        span = f" ({options[0].label[0]} to {options[-1].label[0]})" if len(groups) > 1 else ""
        yield Menu(action(number), f"Endings to remove{span}", options, question.count)


def _hint(table: Table, ending_id: str) -> str:
    ending = table.cards.endings[ending_id]
    candidate = "A candidate. " if ending_id in table.candidates else ""
    no_summary = "Tick this ending to see a photo of its card." if ending.photo else "No summary yet."
    summary = ending.gist or f"{no_summary} From {table.cards.boxes[ending.box].name}."
    return shortened(candidate + summary, _LONGEST_HINT)


def with_endings(asked: Embed, table: Table, question: Question, marked: tuple[str, ...] | None) -> tuple[Embed, ...]:
    shown = (marked or ()) if question.kind == "remove" else endings_shown(question)
    return illustrated(asked, (table.cards.endings[ending] for ending in shown))


def choice_menus(table: Table, question: Question) -> list[list[str]]:
    labels = choice_labels(table, question)
    choices = sorted(labels, key=lambda choice: labels[choice].casefold())
    size = ceil(len(choices) / ceil(len(choices) / MENU_OPTIONS))
    return [choices[start : start + size] for start in range(0, len(choices), size)]


def choice_labels(table: Table, question: Question) -> dict[str, str]:
    if question.kind == "include":
        text = catalogue().start_cards[question.subject]
        assert text.yes and text.no
        return {YES: text.yes.button, NO: text.no.button}
    cards = table.cards.omens if question.kind == "omen" else table.cards.endings
    return {choice: WHATEVER_IS_DRAWN if choice == DRAWN else cards[choice].name for choice in question.choices}
