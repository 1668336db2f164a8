"""Renders the private messages that ask for confirmation before someone leaves, hands over a seat or deals again."""

from collections.abc import Sequence

from bot.render import words
from bot.render.actions.game import DealAgain, GiveSeat, LeaveGame
from bot.render.message import Button, Message
from bot.render.prompts import ask, confirm
from bot.render.text import bold, listed
from bot.rules.game.views import PublicView
from bot.rules.setup.table import Table

_DEALING_AGAIN = (
    "A new lobby opens with the same seats, boxes and options, and people can join or leave. "
    "Everyone's characters, start cards and answers are discarded. It cannot be undone."
)


def leave(view: PublicView, table: Table, seat: int, guests: Sequence[int]) -> Message:
    name, player = bold(view.name(seat)), view.seats[seat].player
    text = (
        f"Take {name} and {words.the_character(table, table.characters[seat])} out of the game? "
        "The others play on. For someone else to take the character over, use `/forever seat give` instead."
    )
    if player == view.host:
        text += f"\n{name} stays the host, unless the role is handed on with `/forever host`."
    if not guests:
        return ask(text, confirm(LeaveGame(view.id, player, with_guests=False)))
    return ask(
        f"{text}\n**Confirm** also takes out {_guests(view, guests)}. "
        f"If you let a guest stay, {name} still plays that seat, until you use `/forever seat give`.",
        confirm(LeaveGame(view.id, player, with_guests=True)),
        Button("Let the guests play on", LeaveGame(view.id, player, with_guests=False)),
    )


def deal_again(view: PublicView) -> Message:
    played = " The game being played ends with no result." if view.stage == "playing" else ""
    return ask(f"Deal again?{played} {_DEALING_AGAIN}", confirm(DealAgain(view.id, DealAgain.NOBODY)))


def deal_again_without(view: PublicView, seat: int, guests: Sequence[int]) -> Message:
    name = bold(view.name(seat)) + (f" and {_guests(view, guests)}" if guests else "")
    return ask(
        f"The start cards were dealt for {len(view.seats)} players. Deal again without {name}? {_DEALING_AGAIN}\n"
        "To keep this deal, use `/forever seat give` to replace the player, or `/forever act` to answer for them.",
        confirm(DealAgain(view.id, view.seats[seat].player)),
    )


def ask_the_host(view: PublicView) -> Message:
    return Message(
        f"The start cards were dealt for {len(view.seats)} players, so removing a seat needs a new deal. "
        f"Ask the host, {bold(view.people[view.host].name)}, to deal again with `/forever redeal`. "
        "Or hand the seat to someone else with `/forever seat give`."
    )


def hand_over(view: PublicView, seat: int, to: int, newcomer: str, guests: Sequence[int]) -> Message:
    name, holder, player = bold(view.name(seat)), bold(view.holder(seat).name), view.seats[seat].player
    if any(view.people[other.player].id == to for other in view.seats):
        text = f"Let {bold(newcomer)} press the buttons for the guest {name}, instead of {holder}?"
    else:
        text = f"Hand the seat of {name} to {bold(newcomer)}? {name} will no longer be playing."
    if view.table:
        text += f" {bold(newcomer)} will see that seat's secret cards."
    if view.stage == "setup":
        text += " The character picked for that seat, and any answers saved for it, will be cleared."
    elif view.table and seat not in view.table.characters:
        text += "\n⚠️ That seat is out of the game, so it has no character to play."
    if not guests:
        return ask(text, confirm(GiveSeat(view.id, player, to, with_guests=False)))
    return ask(
        f"{text}\nWith **Confirm**, {bold(newcomer)} will also press the buttons for {_guests(view, guests)}.",
        confirm(GiveSeat(view.id, player, to, with_guests=True)),
        Button(f"Guests stay with {view.name(seat)}", GiveSeat(view.id, player, to, with_guests=False)),
    )


def _guests(view: PublicView, guests: Sequence[int]) -> str:
    return f"the {'guest' if len(guests) == 1 else 'guests'} {listed(bold(view.name(guest)) for guest in guests)}"
