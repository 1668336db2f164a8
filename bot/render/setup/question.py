"""The open question and its buttons."""

from dataclasses import dataclass
from math import ceil

from bot.catalogue.load import catalogue
from bot.layout import ANSWER_ROWS, Layout
from bot.render import words
from bot.render.actions.setup import Answer, CloseMenus, ConfirmChoices, KeepEndings, MarkChoices, OpenMenus, Spent
from bot.render.message import MENU_OPTIONS, PURPLE, Button, Embed, Menu, Option, Row, Style
from bot.render.setup.question_text import question_text, question_title
from bot.render.text import counted, escape, shortened
from bot.rules.game.views import PublicView
from bot.rules.setup.facts import Answered, Removed
from bot.rules.setup.phases.order import NO, YES
from bot.rules.setup.rewind import last_answer
from bot.rules.setup.table import Question, Table

_HINT = 100  # The longest description of a menu's option.


@dataclass(frozen=True)
class Asking:
    view: PublicView
    table: Table
    question: Question
    layout: Layout
    acting: bool = False  # These are the host's buttons, to answer for someone else.

    def embed(self) -> Embed:
        title = f"{escape(self.view.name(self.question.seat))} · {question_title(self.question)}"
        return Embed(title, question_text(self.table, self.question, self.layout.marked), colour=PURPLE)

    def rows(self, tools: tuple[Button, ...] = ()) -> tuple[Row, ...]:
        """The tools on top, and below them rows of one control each, which cannot wrap on any screen.

        So the second tap of a double tap falls on a dead button, a menu, or a Confirm with nothing to confirm.
        """
        if self.question.kind == "remove" and self.layout.marked is not None:
            tools = (Button("Go back", CloseMenus(*self._ids)), *tools)
        answers = self._buttons() if self._is_yes_or_no else self._menus()
        return (tools, *answers) if tools else answers

    @property
    def _is_yes_or_no(self) -> bool:
        return self.question.kind == "include" or (self.question.kind == "remove" and self.layout.marked is None)

    @property
    def _ids(self) -> tuple[int, str, bool]:
        return self.view.id, self.question.key, self.acting

    @property
    def _spent(self) -> Button:
        return Button(self._last_answer(), Spent(self.view.id), disabled=True)

    def _buttons(self) -> tuple[Row, ...]:
        if self.question.kind == "remove":
            yes = Button(f"Remove {counted(self.question.count, 'ending')}…", OpenMenus(*self._ids), "primary")
            no = Button("Keep them all", KeepEndings(*self._ids))
        else:
            text = catalogue().start_cards[self.question.subject]
            assert text.yes and text.no
            yes = Button(text.yes.button, Answer(*self._ids, YES), "success")
            no = Button(text.no.button, Answer(*self._ids, NO), "primary")
        buttons = {self.layout.yes_row: yes, self.layout.no_row: no, self.layout.answer_row: self._spent}
        return tuple((buttons[row],) for row in ANSWER_ROWS)

    def _menus(self) -> tuple[Row, ...]:
        question, marked = self.question, self.layout.marked or ()
        prompt = "Endings to remove" if question.kind == "remove" else question_title(question)
        groups = choice_menus(self.table, question)
        rows: list[Row] = [(self._spent,)] if len(groups) == 1 else []  # Keeps the tools above the answer rows.
        for number, group in enumerate(groups):
            options = tuple(Option(choice_name(self.table, question, c), c, c in marked, self._hint(c)) for c in group)
            span = f" ({options[0].label[0]} to {options[-1].label[0]})" if len(groups) > 1 else ""
            rows.append(Menu(MarkChoices(*self._ids, number), prompt + span, options, question.count))
        style: Style = "danger" if question.kind == "remove" else "success"
        return (*rows, (Button("Confirm", ConfirmChoices(*self._ids), style, disabled=len(marked) != question.count),))

    def _hint(self, choice: str) -> str:
        if self.question.kind == "omen":
            return shortened(self.table.cards.omens[choice].gist, _HINT)
        ending = self.table.cards.endings[choice]
        candidate = "A candidate. " if self.question.kind == "remove" and choice in self.table.candidates else ""
        summary = ending.gist or f"No summary yet. From {self.table.cards.boxes[ending.box].name}."
        return shortened(candidate + summary, _HINT)

    def _last_answer(self) -> str:
        match last_answer(self.table):
            case Answered(seat, card, yes) if self._same_holder(seat):
                return f"{words.card(card)}: {'yes' if yes else 'no'}"
            case Removed(seat, card, endings) if self._same_holder(seat):
                return f"{words.card(card)}: removed {len(endings) or 'none'}"
        return f"{self.view.name(self.question.seat)} decides"

    def _same_holder(self, seat: int) -> bool:
        return self.view.holder(seat) == self.view.holder(self.question.seat)


def choice_menus(table: Table, question: Question) -> list[list[str]]:
    """The choices by name, split evenly over as few menus as will hold them."""
    choices = sorted(question.choices, key=lambda choice: choice_name(table, question, choice).casefold())
    size = ceil(len(choices) / ceil(len(choices) / MENU_OPTIONS))
    return [choices[start : start + size] for start in range(0, len(choices), size)]


def choice_name(table: Table, question: Question, choice: str) -> str:
    return (table.cards.omens if question.kind == "omen" else table.cards.endings)[choice].name
