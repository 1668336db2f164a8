"""The private panel for answering ahead: a list of what is to come, and one question at a time below it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import permutations

from bot.layout import Layout
from bot.render import words
from bot.render.actions.ahead import (
    AnswerAhead,
    ClearAhead,
    FinishAhead,
    KeepAhead,
    MarkAhead,
    OpenTypeInAhead,
    PickAhead,
    RankAhead,
    ShowAhead,
)
from bot.render.cards import card_embed
from bot.render.message import PURPLE, Button, Embed, Menu, Message, Option, Row, Style, button_rows
from bot.render.setup.question import Asking, choice_labels, with_endings
from bot.render.setup.question_text import endings_shown, question_text, question_title
from bot.render.setup.typing_in import about_the_endings, type_in_button
from bot.render.text import bold, counted, escape, listed
from bot.rules.game.views import AheadView, PublicView
from bot.rules.setup.ahead import PICK, rules_out_removal
from bot.rules.setup.phases.deciding import without_offer
from bot.rules.setup.phases.omens import card_that_chooses_omen
from bot.rules.setup.table import Question, Table

_INTRO = "Only you see this. A saved answer is given when its turn comes, and until then you can change it."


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
    def is_open(self) -> bool:
        return self.question == self.table.question

    @property
    def ids(self) -> tuple[int, int, str]:
        return self.view.id, self.seat, self.key

    def line(self) -> str:
        guest = f" (for {escape(self.view.name(self.seat))})" if self.view.is_guest(self.seat) else ""
        sign = "👉" if self.is_open else "▫️" if self.chosen is None else "🔒" if self.stands else "⚠️"
        return f"{sign} {self._name}{guest}" + (f": {self._said}" if self.chosen is not None else "")

    def embeds(self) -> tuple[Embed, ...]:
        status, who = self._status, escape(self.view.name(self.seat))
        if self.question:
            text = question_text(self.table, self.question, None, ahead=True)
            asked = Embed(f"{who} · {question_title(self.question)}", text, colour=PURPLE)
            return (
                *with_endings(asked, self.table, self.question, self.chosen),
                Embed(description=status, colour=PURPLE),
            )
        cards = map(card_embed, self.ahead.hand.hand)
        return (*cards, Embed(f"{who} · Pick a character", status, colour=PURPLE))

    def rows(self) -> tuple[Row, ...]:
        question = self.question
        if question and question.kind == "remove":
            rows = Asking(self.view, self.table, question, Layout(marked=self.chosen or ())).rows()
            on_board = (row for row in rows if isinstance(row, Menu))
            menus = (replace(menu, action=MarkAhead(*self.ids, number)) for number, menu in enumerate(on_board))
            return (*menus, (Button("Keep them all", KeepAhead(*self.ids), self._style()),))
        if question and question.kind == "ending" and len(question.choices) > 2 and not self.is_open:
            return (self._orders(),)
        answers = (Button(name, self._action(choice), self._style(choice)) for choice, name in self._labels.items())
        return button_rows(answers)

    def tools(self) -> tuple[Button, ...]:
        return self._about() if self.chosen is None else (*self._about(), Button("Clear", ClearAhead(*self.ids)))

    def _about(self) -> tuple[Button, ...]:
        table, question = self.table, self.question
        if question and question.kind == "remove":
            return (about_the_endings(self.view),)
        cards = [table.cards.endings[id_] for id_ in endings_shown(question)] if question else self.ahead.hand.hand
        return tuple(
            replace(type_in_button(self.view, card), action=OpenTypeInAhead(*self.ids, card.id))
            for card in cards
            if table.open_fields(card)
        )

    def _orders(self) -> Menu:
        """There are three possible candidates at most, so one menu holds every order."""
        labels = self._labels
        options = tuple(
            Option(
                f"{labels[first]}, then {labels[second]}",
                f"{first},{second}",
                self.stands and self._on_offer[:2] == [first, second],
            )
            for first, second in permutations(labels, 2)
        )
        return Menu(RankAhead(*self.ids), "Your first choice, then your second", options, most=1, fewest=1)

    def _action(self, choice: str) -> AnswerAhead | PickAhead:
        return AnswerAhead(*self.ids, choice) if self.question else PickAhead(self.view.id, self.seat, choice)

    def _style(self, *choices: str) -> Style:
        saved = tuple(self._on_offer[:1]) if choices else self.chosen
        return "success" if self.stands and saved == choices else "primary"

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
        if self.question is None:
            return {card.id: card.name for card in self.ahead.hand.hand}
        return choice_labels(self.table, self.question)

    @property
    def _on_offer(self) -> list[str]:
        """Those of their choices that still are."""
        return [choice for choice in self.chosen or () if choice in self._labels]

    @property
    def _said(self) -> str:
        if not self.chosen:
            return "**Keep them all**"
        names = [bold(self._labels[choice]) for choice in self._on_offer]
        in_order = self.question is not None and self.question.kind == "ending"
        return (", then ".join(names) if in_order else listed(names)) or "what you chose has gone meanwhile"

    @property
    def _status(self) -> str:
        question, ticked = self.question, len(self._on_offer)
        if self.stands:
            status = f"🔒 Saved: {self._said}."
        elif self.chosen is None:
            status = "" if self.is_open else "Not answered. Skip it, and you are asked when its turn comes."
        elif question and question.kind == "remove" and self.chosen:
            ticked_all = ticked == question.count
            mend = (
                "Untick one and tick it again" if ticked_all else f"Choose exactly {counted(question.count, 'ending')}"
            )
            status = f"⚠️ Chosen {ticked} of {question.count}, and not saved. {mend}, or you are asked."
        else:
            status = "⚠️ This has changed since you answered. Answer again, or you are asked when its turn comes."
        return f"{self._caveat}\n{status}".strip()

    @property
    def _caveat(self) -> str:
        table = self.table
        if self.is_open:
            return "👉 **It is your turn now,** so the table sees this answer at once."
        match self.question:
            case None:
                return "The boards and the ending are not settled yet. A pick can be changed until the last one is in."
            case Question(kind="omen") if "harbinger" not in table.in_play:
                by_whom = "" if card_that_chooses_omen(table) else " through your card"
                return f"This counts only if the Harbinger comes in{by_whom}."
            case Question(kind="remove", subject=card) if rules_out_removal(card) and not without_offer(table, card):
                return f"This counts only if you say no to *{words.card(card)}*."
            case Question(kind="ending"):
                return "If there are several candidates by then, the one that you put highest is the ending."
        return ""


def panel(view: PublicView, table: Table, seats: Sequence[AheadView], at: tuple[int, str] | None = None) -> Message:
    """At that seat's question while it is still to come, or else at the first that needs an answer."""
    decisions = _decisions(view, table, seats)
    wanted = [one for one in decisions if (one.seat, one.key) == at] or [one for one in decisions if not one.stands]
    if not wanted:
        return summary(view, table, seats)
    decision = wanted[0]
    place = decisions.index(decision)
    back = Button("Back", ShowAhead(*decisions[max(place - 1, 0)].ids), disabled=place == 0)
    following = Button("Done", FinishAhead(view.id))
    if place + 1 < len(decisions):
        following = Button("Next", ShowAhead(*decisions[place + 1].ids))
    *embeds, last = decision.embeds()
    last = replace(last, footer=f"{place + 1} of {len(decisions)}")
    rows = (*decision.rows(), *button_rows((back, following, *decision.tools())))
    return Message(embeds=(_overview(decisions), *embeds, last), rows=rows)


def moved_on(view: PublicView, table: Table, seats: Sequence[AheadView], answered: tuple[int, str]) -> Message:
    """After an answer: the next question that needs one. What was skipped on the way is not brought up again."""
    decisions = _decisions(view, table, seats)
    start = next((place for place, one in enumerate(decisions) if (one.seat, one.key) == answered), 0)
    following = next((one for one in decisions[start:] if not one.stands), None)
    return panel(view, table, seats, (following.seat, following.key)) if following else summary(view, table, seats)


def summary(view: PublicView, table: Table, seats: Sequence[AheadView]) -> Message:
    decisions = _decisions(view, table, seats)
    label = "Change my answers" if any(one.chosen is not None for one in decisions) else "Answer these"
    rows = ((Button(label, ShowAhead(*decisions[0].ids)),),) if decisions else ()
    unanswered = sum(not one.stands for one in decisions)
    status = f"{unanswered} still to answer." if unanswered else "✅ That is everything. Nobody will wait for you."
    return Message(embeds=(_overview(decisions), Embed(description=status, colour=PURPLE)), rows=rows)


def _decisions(view: PublicView, table: Table, seats: Sequence[AheadView]) -> list[Decision]:
    """With guests, the seat that is being asked comes first."""
    return [
        Decision(view, table, ahead, question)
        for ahead in sorted(seats, key=lambda ahead: table.question not in ahead.questions)
        for question in (*ahead.questions, *([None] if len(ahead.hand.hand) > 1 else []))
    ]


def _overview(decisions: Sequence[Decision]) -> Embed:
    lines = "\n".join(one.line() for one in decisions) or "You have nothing left to answer ahead."
    return Embed("Answer ahead", f"{_INTRO}\n\n{lines}", colour=PURPLE)
