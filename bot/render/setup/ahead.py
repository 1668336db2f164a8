"""The private panel for answering ahead: a list of what is to come, and one question at a time below it.

An answer never moves the panel on to another question, and the foot row only turns pages, so a double tap is harmless.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.catalogue.effects import DrawsNewCharacter
from bot.catalogue.load import catalogue
from bot.layout import Layout
from bot.render import words
from bot.render.actions.ahead import (
    AnswerAhead,
    ClearAhead,
    FinishAhead,
    KeepAhead,
    MarkAhead,
    PickAhead,
    ShowAhead,
)
from bot.render.cards import describe_character
from bot.render.message import GREY, PURPLE, Button, Embed, Menu, Message, Row, Style, button_rows
from bot.render.setup.question import Asking, choice_name
from bot.render.setup.question_text import question_text, question_title
from bot.render.setup.typing_in import question_buttons
from bot.render.text import bold, counted, escape, listed
from bot.rules.game.views import AheadView, PublicView
from bot.rules.setup.ahead import PICK, rules_out_removal
from bot.rules.setup.facts import NewCharacterDrawn
from bot.rules.setup.phases.deciding import without_offer
from bot.rules.setup.phases.omens import card_that_chooses_omen
from bot.rules.setup.phases.order import NO, YES
from bot.rules.setup.table import Question, Table

_INTRO = (
    "Only you see this. Each answer is given when its turn comes, and until then you can change it. "
    "If the question has changed by then, you are asked."
)


@dataclass(frozen=True)
class Decision:
    """One of a seat's questions or, without one, its pick."""

    view: PublicView
    table: Table
    ahead: AheadView
    question: Question | None

    @property
    def seat(self) -> int:
        return self.ahead.hand.seat

    @property
    def key(self) -> str:
        return self.question.key if self.question else PICK

    @property
    def chosen(self) -> tuple[str, ...] | None:
        return self.ahead.answers.get(self.key)

    @property
    def stands(self) -> bool:
        return self.key in self.ahead.standing

    @property
    def ids(self) -> tuple[int, int, str]:
        return self.view.id, self.seat, self.key

    def line(self) -> str:
        guest = f" (for {escape(self.view.name(self.seat))})" if self.view.is_guest(self.seat) else ""
        sign = "▫️" if self.chosen is None else "🔒" if self.stands else "⚠️"
        return f"{sign} {self._name}{guest}" + (f": {self._said}" if self.chosen is not None else "")

    def embeds(self) -> tuple[Embed, ...]:
        status, who = self._status, escape(self.view.name(self.seat))
        if self.question:
            text = question_text(self.table, self.question, None, ahead=True)
            asked = Embed(f"{who} · {question_title(self.question)}", text, colour=PURPLE)
            return (asked, Embed(description=status, colour=PURPLE))
        cards = (Embed(escape(card.name), describe_character(card), colour=GREY) for card in self.ahead.hand.hand)
        return (*cards, Embed(f"{who} · Pick a character", status, colour=PURPLE))

    def rows(self) -> tuple[Row, ...]:
        question = self.question
        clear = Button("Clear", ClearAhead(*self.ids), disabled=self.chosen is None)
        tools = (clear, *(question_buttons(self.view, self.table, question) if question else ()))
        if question and question.kind == "remove":
            rows = Asking(self.view, self.table, question, Layout(marked=self.chosen or ())).rows()
            on_board = (row for row in rows if isinstance(row, Menu))
            menus = (replace(menu, action=MarkAhead(*self.ids, number)) for number, menu in enumerate(on_board))
            return (*menus, (Button("Keep them all", KeepAhead(*self.ids), self._style()), *tools))
        answers = (Button(name, self._action(choice), self._style(choice)) for choice, name in self._labels.items())
        return (*button_rows(answers), tools)

    def _action(self, choice: str) -> AnswerAhead | PickAhead:
        return AnswerAhead(*self.ids, choice) if self.question else PickAhead(self.view.id, self.seat, choice)

    def _style(self, *choices: str) -> Style:
        return "success" if self.stands and self.chosen == choices else "primary"

    @property
    def _name(self) -> str:
        match self.question:
            case None:
                return "Character"
            case Question(kind="include", subject=card):
                return words.card(card)
            case Question(kind="remove", subject=card):
                return f"{words.card(card)}, removing endings"
        return "The Omen" if self.question.kind == "omen" else "The ending"

    @property
    def _labels(self) -> dict[str, str]:
        """By choice."""
        question = self.question
        if question is None:
            return {card.id: card.name for card in self.ahead.hand.hand}
        if question.kind == "include":
            text = catalogue().start_cards[question.subject]
            assert text.yes and text.no
            return {YES: text.yes.button, NO: text.no.button}
        return {choice: choice_name(self.table, question, choice) for choice in question.choices}

    @property
    def _said(self) -> str:
        labels = self._labels
        if not self.chosen:
            return "**Keep them all**"
        return listed(bold(labels[choice]) for choice in self.chosen if choice in labels) or "no longer on offer"

    @property
    def _status(self) -> str:
        question = self.question
        if self.chosen is None:
            status = "Not answered. Skip it, and you are asked when its turn comes."
        elif self.stands:
            status = f"🔒 Saved: {self._said}."
        elif question and question.kind == "remove" and self.chosen and self._ticked != question.count:
            status = (
                f"⚠️ Chosen {self._ticked} of {question.count}. "
                f"Choose exactly {counted(question.count, 'ending')}, or you are asked when its turn comes."
            )
        else:
            status = "⚠️ This has changed since you answered. Answer again, or you are asked when its turn comes."
        return f"{self._caveat}\n{status}".strip()

    @property
    def _ticked(self) -> int:
        return sum(choice in self._labels for choice in self.chosen or ())

    @property
    def _caveat(self) -> str:
        table = self.table
        match self.question:
            case None:
                draws = [card for card, _ in table.cards_that(DrawsNewCharacter) if table.holders[card] == self.seat]
                if draws and "new-characters" in table.owned and not table.latest(NewCharacterDrawn):
                    return f"*{words.card(draws[0])}* will add a character to this hand, and then you are asked again."
                return "The boards and the ending are not settled yet. A pick can be changed until the last one is in."
            case Question(kind="omen") if "harbinger" not in table.in_play:
                by_whom = "" if card_that_chooses_omen(table) else " through your card"
                return f"This counts only if the Harbinger comes in{by_whom}."
            case Question(kind="remove", subject=card) if rules_out_removal(card) and not without_offer(table, card):
                return f"This counts only if you say no to *{words.card(card)}*."
            case Question(kind="ending"):
                return "This counts only if your choice becomes a candidate, and is not the only one."
        return ""


def panel(view: PublicView, table: Table, seats: Sequence[AheadView], at: tuple[int, str] | None = None) -> Message:
    """At that seat's question, or without one at the first that needs an answer."""
    decisions = _decisions(view, table, seats)
    wanted = (one for one in decisions if ((one.seat, one.key) == at if at else not one.stands))
    if (decision := next(wanted, None)) is None:
        is_open = table.question is not None and (table.question.seat, table.question.key) == at
        note = f"That question is settled now. The board in <#{view.channel}> shows how." if at and not is_open else ""
        return replace(summary(view, table, seats), content=note)
    place = decisions.index(decision)
    back = Button("Back", ShowAhead(*decisions[max(place - 1, 0)].ids), disabled=place == 0)
    following = Button("Done", FinishAhead(view.id))
    if place + 1 < len(decisions):
        following = Button("Next", ShowAhead(*decisions[place + 1].ids))
    *embeds, last = decision.embeds()
    last = replace(last, footer=f"{place + 1} of {len(decisions)}")
    return Message(embeds=(_overview(view, table, seats), *embeds, last), rows=(*decision.rows(), (back, following)))


def summary(view: PublicView, table: Table, seats: Sequence[AheadView]) -> Message:
    decisions = _decisions(view, table, seats)
    label = "Change my answers" if any(one.chosen is not None for one in decisions) else "Answer these"
    rows = ((Button(label, ShowAhead(*decisions[0].ids)),),) if decisions else ()
    return Message(embeds=(_overview(view, table, seats),), rows=rows)


def _decisions(view: PublicView, table: Table, seats: Sequence[AheadView]) -> list[Decision]:
    return [
        Decision(view, table, ahead, question)
        for ahead in seats
        for question in (*ahead.questions, *([None] if len(ahead.hand.hand) > 1 else []))
    ]


def _overview(view: PublicView, table: Table, seats: Sequence[AheadView]) -> Embed:
    lines = [one.line() for one in _decisions(view, table, seats)] or ["You have nothing left to answer ahead."]
    if table.question and any(ahead.hand.seat == table.question.seat for ahead in seats):
        lines.insert(0, f"👉 **It is your turn now.** Answer that question on the board, in <#{view.channel}>.")
    return Embed("Answer ahead", f"{_INTRO}\n\n" + "\n".join(lines), colour=PURPLE)
