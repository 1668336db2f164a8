"""Draws the private message in which a player answers setup questions in advance, one at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import permutations

from bot.catalogue.cards import Character
from bot.render import words
from bot.render.actions.answer_ahead import AnswerAhead, ClearAhead, FinishAhead, MarkAhead, ShowAhead
from bot.render.cards import card_embed
from bot.render.message import PURPLE, Button, Embed, Menu, Message, Option, Row, button_rows
from bot.render.setup.question import choice_labels, removal_menus, with_endings
from bot.render.setup.question_text import endings_shown, question_text, question_title
from bot.render.setup.typing_in import about_the_endings, type_in_button
from bot.render.text import bold, counted, escape, listed
from bot.rules.game.views import AheadView, PublicView
from bot.rules.setup.early_answers import PICK, rules_out_removal
from bot.rules.setup.phases.deciding import without_offer
from bot.rules.setup.phases.omens import card_that_chooses_omen
from bot.rules.setup.table import Question, Table

_INTRO = "Only you see this. I use each saved answer when your turn comes. Until then, you can change it."


@dataclass(frozen=True)
class Decision:
    """Holds one setup question for one player. `question` is None when the decision is which character to play."""

    view: PublicView
    table: Table
    seat: int
    hand: tuple[Character, ...]
    question: Question | None
    key: str
    chosen: tuple[str, ...] | None  # These are the saved choices, or None if the player has not answered.
    stands: bool  # This is true if the saved answer is still valid.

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
        if self.question is None:
            return (*map(card_embed, self.hand), Embed(f"{who} · Pick a character", status, colour=PURPLE))
        text = question_text(self.table, self.question, None, ahead=True)
        asked = Embed(f"{who} · {question_title(self.question)}", text, colour=PURPLE)
        return (*with_endings(asked, self.table, self.question, self.chosen), Embed(description=status, colour=PURPLE))

    def rows(self) -> tuple[Row, ...]:
        question = self.question
        if question and question.kind == "remove":
            menus = removal_menus(self.table, question, self.chosen or (), partial(MarkAhead, *self.ids))
            return (*menus, (self._button("Keep them all", ""),))
        if question and question.kind == "ending" and len(question.choices) > 2 and not self.is_open:
            return (self._orders(),)
        return button_rows(self._button(label, choice) for choice, label in self._labels.items())

    def tools(self) -> Iterator[Button]:
        view, table, question = self.view, self.table, self.question
        if question and question.kind == "remove":
            yield about_the_endings(view)
        else:
            cards = [table.cards.endings[id_] for id_ in endings_shown(question)] if question else self.hand
            yield from (type_in_button(view, card, self.seat, self.key) for card in cards if table.open_fields(card))
        if self.chosen is not None:
            yield Button("Clear", ClearAhead(*self.ids))

    def _button(self, label: str, choice: str) -> Button:
        is_saved = self.stands and (self._on_offer[:1] == [choice] if choice else not self.chosen)
        return Button(label, AnswerAhead(*self.ids, choice), "success" if is_saved else "primary")

    def _orders(self) -> Menu:
        """Lets a player rank two endings. With at most three endings on offer, every ranking fits in one menu."""
        labels, saved = self._labels, self._on_offer[:2] if self.stands else []
        options = tuple(
            Option(f"{labels[first]}, then {labels[second]}", f"{first},{second}", saved == [first, second])
            for first, second in permutations(labels, 2)
        )
        return Menu(AnswerAhead(*self.ids, ""), "Your first choice, then your second", options, most=1, fewest=1)

    @property
    def _name(self) -> str:
        if self.question is None:
            return "Character"
        if self.question.kind == "remove":
            return f"{words.card(self.question.subject)}, removing endings"
        return {"omen": "The Omen", "ending": "The ending"}.get(self.question.kind) or words.card(self.question.subject)

    @property
    def _labels(self) -> dict[str, str]:
        if self.question is None:
            return {card.id: card.name for card in self.hand}
        return choice_labels(self.table, self.question)

    @property
    def _on_offer(self) -> list[str]:
        return [choice for choice in self.chosen or () if choice in self._labels]

    @property
    def _said(self) -> str:
        if not self.chosen:
            return "**Keep them all**"
        names = [bold(self._labels[choice]) for choice in self._on_offer]
        in_order = self.question is not None and self.question.kind == "ending"
        return (", then ".join(names) if in_order else listed(names)) or "your choice is no longer available"

    @property
    def _status(self) -> str:
        question, ticked = self.question, len(self._on_offer)
        if self.stands:
            status = f"🔒 Saved: {self._said}."
        elif self.chosen is None:
            status = "" if self.is_open else "You have not answered this. If you skip it, I will ask on your turn."
        elif question and question.kind == "remove" and self.chosen:
            mend = f"Choose exactly {counted(question.count, 'ending')}"
            if ticked == question.count:
                mend = "Untick one and tick it again"
            status = f"⚠️ Not saved: {ticked} ticked, {question.count} needed. {mend}, or I will ask on your turn."
        else:
            status = "⚠️ The choices have changed since you answered. Answer again, or I will ask on your turn."
        return f"{self._caveat}\n{status}".strip()

    @property
    def _caveat(self) -> str:
        table = self.table
        if self.is_open:
            return "👉 **It is your turn now,** so everyone sees this answer at once."
        match self.question:
            case None:
                return "The boards and ending are not chosen yet. You can switch character until everyone has picked."
            case Question(kind="omen") if "harbinger" not in table.in_play:
                by_whom = "" if card_that_chooses_omen(table) else " by your card"
                return f"I use this answer only if the Harbinger is added to the game{by_whom}."
            case Question(kind="remove", subject=card) if rules_out_removal(card) and not without_offer(table, card):
                return f"I use this answer only if you say no to *{words.card(card)}*."
            case Question(kind="ending"):
                return "When your turn comes, I pick whichever of the proposed endings is highest on your list."
        return ""


def panel(
    view: PublicView, table: Table, seats: Sequence[AheadView], at: tuple[int, str] | None = None, move_on: bool = False
) -> Message:
    """Shows the question whose (seat, key) pair is `at`, or the first unanswered question if there is no match.

    If `move_on` is true, answered questions are skipped, starting from `at`.
    """
    decisions = _decisions(view, table, seats)
    place = next((number for number, one in enumerate(decisions) if (one.seat, one.key) == at), None)
    if place is None or move_on:
        place = next((number for number in range(place or 0, len(decisions)) if not decisions[number].stands), None)
    if place is None:
        return summary(view, table, seats)
    decision = decisions[place]
    back = Button("Back", ShowAhead(*decisions[max(place - 1, 0)].ids), disabled=place == 0)
    following = Button("Done", FinishAhead(view.id))
    if place + 1 < len(decisions):
        following = Button("Next", ShowAhead(*decisions[place + 1].ids))
    *embeds, last = decision.embeds()
    last = replace(last, footer=f"{place + 1} of {len(decisions)}")
    rows = (*decision.rows(), *button_rows((back, following, *decision.tools())))
    return Message(embeds=(_overview(decisions), *embeds, last), rows=rows)


def summary(view: PublicView, table: Table, seats: Sequence[AheadView]) -> Message:
    decisions = _decisions(view, table, seats)
    label = "Change my answers" if any(one.chosen is not None for one in decisions) else "Answer these"
    rows = ((Button(label, ShowAhead(*decisions[0].ids)),),) if decisions else ()
    unanswered = sum(not one.stands for one in decisions)
    status = f"{unanswered} still to answer." if unanswered else "✅ You have answered every question."
    return Message(embeds=(_overview(decisions), Embed(description=status, colour=PURPLE)), rows=rows)


def _decisions(view: PublicView, table: Table, seats: Sequence[AheadView]) -> list[Decision]:
    decisions = []
    for ahead in sorted(seats, key=lambda ahead: table.question not in ahead.questions):
        seat, hand = ahead.hand.seat, ahead.hand.hand
        for question in (*ahead.questions, None) if len(hand) > 1 else ahead.questions:
            key = question.key if question else PICK
            chosen, stands = ahead.answers.get(key), key in ahead.standing
            decisions.append(Decision(view, table, seat, hand, question, key, chosen, stands))
    return decisions


def _overview(decisions: Sequence[Decision]) -> Embed:
    lines = "\n".join(one.line() for one in decisions) or "You have no setup questions left to answer."
    return Embed("Answer ahead", f"{_INTRO}\n\n{lines}", colour=PURPLE)
