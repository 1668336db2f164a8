"""The private questions that a press in play can bring."""

from collections.abc import Callable, Sequence

from bot.catalogue.adventure import AdventureCard
from bot.lookup.entries import described_id
from bot.render.actions.action import Action
from bot.render.actions.game import Dismiss
from bot.render.actions.play import NameCard, OpenCardName, PickCard, PickPlace
from bot.render.message import (
    BUTTONS_A_ROW,
    MENU_OPTIONS,
    Button,
    Form,
    FormField,
    Menu,
    Message,
    Option,
    Row,
    button_rows,
)
from bot.render.play.menus import Controls
from bot.render.play.words import COUNTERS_ON_TABLE, card_name
from bot.render.text import clip, escape, reason
from bot.rules.play.cards.card import LONGEST_NAME, OWN, Card
from bot.rules.play.cards.describing import KINDS, LONGEST_ADDS
from bot.rules.play.choices import kinds
from bot.rules.play.choices.kinds import Choice, read_choice
from bot.rules.play.state.party import Party
from bot.rules.play.state.scoreboard import TABLE

_NEVER_MIND = Button("Never mind", Dismiss())
_KEPT_OF_A_NAME = 32  # In a button's id, where an emoji counts twice.


def doubt(why: str, anyway: Action, without_counters: Action | None = None) -> Message:
    others = [Button(COUNTERS_ON_TABLE, without_counters)] if without_counters else []
    rows = button_rows((Button("Do it anyway", anyway, "danger"), _NEVER_MIND, *others))
    return Message(f"{reason(why)} Does a card say otherwise?", rows=rows)


def which_seat(why: str, seats: Sequence[int], names: Sequence[str], action: Callable[[int], Action]) -> Message:
    buttons = [Button(f"Spend {clip(names[seat], 32)}'s fate", action(seat), "primary") for seat in seats]
    return Message(reason(why), rows=button_rows((*buttons, _NEVER_MIND)))


def which_place(game_id: int, party: Party, board: str, choice: Choice) -> Message:
    controls = Controls(game_id)
    rows = controls.place_picker(
        party, board, lambda to: read_choice(choice.id + to), lambda other: PickPlace(game_id, other, choice.id)
    )
    main = [Button("Main board…", PickPlace(game_id, "", choice.id))] if board else []
    table = [controls.button("On the table", read_choice(choice.id + TABLE))] if isinstance(choice, kinds.Shift) else []
    question = "Where does the card go?" if table else "Where does the figure stand?"
    return Message(question, rows=(*rows, (*main, *table, _NEVER_MIND)))


def card_form(game_id: int, seat: int, typed: str, *, drawn: bool) -> Form:
    more = (
        FormField("kind", "New card only: its kind", options=KINDS),
        FormField("adds", "New card only: what it adds", "+1 in battle · Strength 12 · 2 rounds", LONGEST_ADDS),
    )
    return Form(
        NameCard(game_id, seat, drawn),
        "Which card?",
        "Its name. A few letters will do",
        typed,
        "inferno",
        LONGEST_NAME,
        more=more,
    )


def which_card(game_id: int, seat: int, typed: str, found: Sequence[AdventureCard], *, drawn: bool) -> Message:
    again = Button(
        "Type it again…" if found else "Describe it…", OpenCardName(game_id, seat, drawn, typed[:_KEPT_OF_A_NAME])
    )
    if not found:
        text = f"I don't know a card called “{escape(typed)}”, so nothing was added."
        return Message(f"{text} Give its kind too, and I will know it from now on.", rows=((again, _NEVER_MIND),))
    if len(found) > 2 * BUTTONS_A_ROW:
        options = tuple(Option(card_name(Card.of(card)), card_key(card), description=card.type) for card in found)
        rows: tuple[Row, ...] = (
            Menu(PickCard(game_id, seat, drawn, False, ""), "Which one?", options[:MENU_OPTIONS], 1, 1),
        )
    else:
        picks = ((card_name(Card.of(card)), PickCard(game_id, seat, drawn, False, card_key(card))) for card in found)
        rows = button_rows(Button(label, pick, "primary") for label, pick in picks)
    more = f" These are the first {MENU_OPTIONS} of {len(found)}." if len(found) > MENU_OPTIONS else ""
    return Message(f"Which card do you mean by “{escape(typed)}”?{more}", rows=(*rows, (again, _NEVER_MIND)))


def card_key(card: AdventureCard) -> str:
    return described_id(card) if card.id == OWN else card.id
