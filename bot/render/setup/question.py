"""The open question and its buttons, for someone who has never read the rules."""

from dataclasses import dataclass
from math import ceil

from bot.catalogue.effects import TurnOnRule
from bot.catalogue.load import catalogue
from bot.catalogue.start_cards import START_CARDS
from bot.layout import ANSWER_ROWS, Layout
from bot.render import words
from bot.render.actions.setup import Answer, CloseMenus, ConfirmChoices, KeepEndings, MarkChoices, OpenMenus, Spent
from bot.render.message import MENU_OPTIONS, PURPLE, Button, Embed, Menu, Option, Row, Style
from bot.render.text import clip, counted, escape, listed
from bot.rules.game.views import PublicView
from bot.rules.setup.deciding import removal
from bot.rules.setup.facts import Answered, Removed
from bot.rules.setup.phases import NO, YES
from bot.rules.setup.rewind import last_answer
from bot.rules.setup.table import Question, Table


@dataclass(frozen=True)
class Asking:
    view: PublicView
    table: Table
    question: Question
    layout: Layout
    acting: bool = False  # These are the host's buttons, to answer for someone else.

    def embed(self) -> Embed:
        question, cards = self.question, self.table.cards
        match question.kind:
            case "include":
                title, lines = words.card(question.subject), self._yes_or_no()
            case "remove":
                title, lines = words.card(question.subject), self._removal()
            case "omen":
                title = "Choose the Omen"
                lines = ["The Harbinger is in play. Which doom is coming?"]
                lines += [f"**{cards.omens[o].name}:** {cards.omens[o].gist}" for o in question.choices]
            case "ending":
                title = "Choose the ending"
                lines = ["Several endings are candidates, and your card lets you choose how this game is won."]
                lines += [f"{words.endings(self.table, [e])}: {self._about(e)}" for e in question.choices]
        return Embed(f"{escape(self.view.name(question.seat))} · {title}", "\n".join(lines), colour=PURPLE)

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
        prompt = {"omen": "Choose the Omen", "ending": "Choose the ending"}.get(question.kind, "Endings to remove")
        groups = choice_menus(self.table, question)
        rows: list[Row] = [(self._spent,)] if len(groups) == 1 else []  # Keeps the tools above the answer rows.
        for number, group in enumerate(groups):
            options = tuple(Option(_name(self.table, question, c), c, c in marked, self._hint(c)) for c in group)
            span = f" ({options[0].label[0]} to {options[-1].label[0]})" if len(groups) > 1 else ""
            rows.append(Menu(MarkChoices(*self._ids, number), prompt + span, options, question.count))
        style: Style = "danger" if question.kind == "remove" else "success"
        return (*rows, (Button("Confirm", ConfirmChoices(*self._ids), style, disabled=len(marked) != question.count),))

    def _yes_or_no(self) -> list[str]:
        text = catalogue().start_cards[self.question.subject]
        assert text.ask and text.yes and text.no
        lines = [
            f"{text.ask}\n",
            f"**{text.yes.button}:** {text.yes.means}",
            f"**{text.no.button}:** {text.no.means}",
        ]
        does = START_CARDS[text.id]
        if does.may_remove and does.may_remove.instead and (then := removal(self.table, text.id)):
            lines[-1] += f" You may then remove {counted(then.count, 'ending')} instead."
        if isinstance(does.may, TurnOnRule):
            topics, rule = catalogue().topics, does.may.rule
            warnings = (topics[rule].collides.get(r) or topics[r].collides.get(rule) for r in self.table.options.rules)
            lines += [f"⚠️ {warning}" for warning in warnings if warning]
        return lines

    def _removal(self) -> list[str]:
        count, marked = self.question.count, self.layout.marked
        if marked is None:
            return [
                f"Remove {counted(count, 'ending')} from this game? An ending says how the game is won.\n",
                "**Remove:** you choose which from a list, and they cannot come up tonight.",
                "**Keep them all:** nothing changes.",
            ]
        chosen = f": {words.endings(self.table, marked)}" if marked else ""
        too_many = f" Untick {len(marked) - count}." if len(marked) > count else ""
        return [
            f"Choose exactly {counted(count, 'ending')}, then press **Confirm**.",
            f"Chosen {len(marked)} of {count}{chosen}.{too_many}",
        ]

    def _about(self, ending_id: str) -> str:
        ending = self.table.cards.endings[ending_id]
        brings = words.pieces(set(ending.requires) - self.table.in_play)
        return escape(ending.gist or "See the card.") + (f" Brings in the {listed(brings)}." if brings else "")

    def _hint(self, ending: str) -> str | None:
        if self.question.kind == "omen":
            return None
        candidate = "A candidate. " if ending in self.table.candidates else ""
        return clip(candidate + (self.table.cards.endings[ending].gist or ""), 100).strip() or None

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
    choices = sorted(question.choices, key=lambda choice: _name(table, question, choice).casefold())
    size = ceil(len(choices) / ceil(len(choices) / MENU_OPTIONS))
    return [choices[start : start + size] for start in range(0, len(choices), size)]


def _name(table: Table, question: Question, choice: str) -> str:
    return (table.cards.omens if question.kind == "omen" else table.cards.endings)[choice].name
