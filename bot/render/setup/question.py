"""The open question and its buttons, for someone who has never read the rules."""

from dataclasses import dataclass

from bot.catalogue.effects import TurnOnRule
from bot.catalogue.load import catalogue
from bot.catalogue.start_cards import START_CARDS
from bot.layout import Layout
from bot.render import words
from bot.render.actions.setup import Answer, KeepEndings, MarkEndings, OpenMenus, RemoveEndings, Spent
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

    def rows(self) -> tuple[Row, ...]:
        """Always two rows, the fresh buttons in one and the last answer dead in the other.

        Discord holds the newest message by its foot, so the count must not change for the spot under a
        double tap to stay harmless.
        """
        if self.layout.marked is not None:
            return self._choosing(self.layout.marked)
        spent = (Button(self._last_answer(), Spent(self.view.id), disabled=True),)
        return (spent, self._buttons()) if self.layout.answer_row else (self._buttons(), spent)

    def _button(self, label: str, choice: str, style: Style = "primary") -> Button:
        return Button(label, Answer(*self._ids, choice), style)

    @property
    def _ids(self) -> tuple[int, str, bool]:
        return self.view.id, self.question.key, self.acting

    def _buttons(self) -> tuple[Button, ...]:
        question, cards = self.question, self.table.cards
        match question.kind:
            case "include":
                text = catalogue().start_cards[question.subject]
                assert text.yes and text.no
                return self._button(text.yes.button, YES, "success"), self._button(text.no.button, NO, "secondary")
            case "remove":
                choose = Button(f"Remove {counted(question.count, 'ending')}…", OpenMenus(*self._ids), "primary")
                return choose, self._keep()
            case "omen":
                return tuple(self._button(cards.omens[omen].name, omen) for omen in question.choices)
            case "ending":
                return tuple(self._button(cards.endings[ending].name, ending) for ending in question.choices)

    def _keep(self) -> Button:
        return Button("Keep them all", KeepEndings(*self._ids))

    def _choosing(self, marked: tuple[str, ...]) -> tuple[Row, ...]:
        groups = removal_menus(self.table, self.question)
        menus = []
        for number, group in enumerate(groups):
            endings = [self.table.cards.endings[ending] for ending in group]
            span = f" ({endings[0].name[0]} to {endings[-1].name[0]})" if len(groups) > 1 else ""
            options = tuple(Option(e.name, e.id, e.id in marked, self._hint(e.id)) for e in endings)
            menus.append(
                Menu(MarkEndings(*self._ids, number), f"Endings to remove{span}", options, self.question.count)
            )
        confirm = Button("Confirm", RemoveEndings(*self._ids), "danger", disabled=len(marked) != self.question.count)
        return (*menus, (confirm, self._keep()))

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
        candidate = "A candidate. " if ending in self.table.candidates else ""
        return clip(candidate + (self.table.cards.endings[ending].gist or ""), 100).strip() or None

    def _last_answer(self) -> str:
        last = last_answer(self.table)
        match last and last.answer:
            case Answered(self.question.seat, card, yes):
                return f"{words.card(card)}: {'yes' if yes else 'no'}"
            case Removed(self.question.seat, card, endings):
                return f"{words.card(card)}: removed {len(endings) or 'none'}"
        return f"{self.view.name(self.question.seat)} decides"


def removal_menus(table: Table, question: Question) -> list[list[str]]:
    """The removable endings by name, split evenly over as few menus as will hold them."""
    endings = sorted(question.choices, key=lambda ending: table.cards.endings[ending].name.casefold())
    menus = -(-len(endings) // MENU_OPTIONS)
    size = -(-len(endings) // menus)
    return [endings[start : start + size] for start in range(0, len(endings), size)]
