"""Renders the private questions that can follow a button press, such as whether to break a rule."""

from collections.abc import Sequence
from dataclasses import replace

from bot.render.actions.action import Action
from bot.render.actions.game import Dismiss
from bot.render.actions.play import Choose
from bot.render.message import BUTTONS_A_ROW, Button, Message, button_rows
from bot.render.play.menus import Controls
from bot.render.text import clip, escape, reason
from bot.rules.play.cards.names import likely_among
from bot.rules.play.choices import kinds
from bot.rules.play.choices.kinds import OfferBribe
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.scoreboard import TABLE

NEVER_MIND = Button("Never mind", Dismiss())
_KEPT_OF_A_NAME = 24  # A button's id can hold this many characters of a name, even if all are emoji.


def warning(why: str, anyway: Action, *others: Button) -> Message:
    buttons = (Button("Do it anyway", anyway, "danger"), NEVER_MIND, *others)
    return Message(f"{reason(why)} Does a card say otherwise?", rows=(buttons,))


def warning_on(screen: Message, why: str, anyway: Action, back: Action) -> Message:
    buttons = (Button("Do it anyway", anyway, "danger"), Button("Never mind", back))
    return replace(screen, content=f"⚠️ {warning(why, anyway).content}", rows=(buttons,))


def which_seat(why: str, seats: Sequence[int], names: Sequence[str], spend: Choose) -> Message:
    buttons = [Button(f"Spend {clip(names[seat], 32)}'s fate", replace(spend, seat=seat), "primary") for seat in seats]
    return Message(reason(why), rows=button_rows((*buttons, NEVER_MIND)))


def which_place(game_id: int, state: PlayState, choice: kinds.Placing) -> Message:
    """Asks the player to pick a space. `choice.to` names a corner board, or is empty for the main board."""
    controls = Controls(game_id, state)
    rows = controls.place_picker(choice.to, choice, lambda board: controls.action(replace(choice, to=board)))
    main = [controls.button("Main board…", replace(choice, to=""))] if choice.to else []
    table = [controls.button("On the table", replace(choice, to=TABLE))] if isinstance(choice, kinds.Shift) else []
    question = "Where does the card go?" if table else "Where does the figure stand?"
    return Message(question, rows=(*rows, (*main, *table, NEVER_MIND)))


def which_follower(controls: Controls, offers: Sequence[OfferBribe], typed: str) -> Message:
    state, seats = controls.state, controls.state.table.characters
    by_card = {offer.card: offer for offer in offers}
    held = [(seat, card) for seat in seats for card in state.sheet(seat).cards if card.number in by_card]
    likely = likely_among(typed, (card.facts for _, card in held))
    names = {card.number: f"{clip(state.names[seat], 32)}'s {clip(card.name, 40)}" for seat, card in held}
    numbers = [card.number for _, card in held if card.facts in likely][:BUTTONS_A_ROW]
    matches = [controls.button(names[number], by_card[number], "primary") for number in numbers]
    as_typed = replace(by_card[None], name=typed.replace(":", " ")[:_KEPT_OF_A_NAME])
    text = f"No sheet has a Follower called “{escape(typed)}”. No gold was spent."
    text += " Is it one of these?" if matches else ""
    return Message(text, rows=button_rows((*matches, controls.button("Bribe it as typed", as_typed), NEVER_MIND)))
