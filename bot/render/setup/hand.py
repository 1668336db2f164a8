"""Shows a player their secret characters, in a DM or in a private message in the channel."""

from dataclasses import dataclass, replace
from functools import partial

from bot.render import words
from bot.render.actions.answer_ahead import OpenAhead
from bot.render.actions.setup import Pick
from bot.render.cards import about_ending, card_embed, photo_of
from bot.render.message import GOLD, GREEN, PURPLE, Button, Embed, Link, Message, Photo, Row
from bot.render.setup.typing_in import type_in_rows
from bot.render.text import bold, escape
from bot.rules.game.views import HandView, PublicView
from bot.rules.setup.table import Table

HANDED_ON = Message(embeds=(Embed(description="Someone else has taken over this seat and its cards."),))


@dataclass(frozen=True)
class DM:
    """If `due` is false, the bot edits a DM that it has already sent, but sends no new one."""

    user: int
    message: Message
    due: bool


def dms(view: PublicView, table: Table, hand: HandView, server_name: str | None) -> dict[str, DM]:
    """One DM shows a player's characters. A second DM asks for their pick, because editing a DM notifies nobody."""
    holder = view.holder(hand.seat)
    if (user := holder.id) is None:
        return {}
    may_send = holder.present and view.stage == "setup"
    server = f" on {bold(server_name)}" if server_name else ""
    source = f"Your game of Forever Talisman{server}, in <#{view.channel}>"
    dealt = _called_off(view, hand) if view.closed and not table.revealed else _dealt(view, table, hand)

    def dm(kind: str, message: Message, *, due: bool) -> tuple[str, DM]:
        marked = replace(message, content=source).marked(f"Game {view.id} · seat {hand.seat + 1} · {kind}")
        return f"{user}:{hand.seat}:{kind}", DM(user, marked, may_send and due)

    return dict([dm("hand", dealt, due=not table.picking), dm("pick", picker(view, table, hand), due=table.picking)])


def picker(view: PublicView, table: Table, hand: HandView) -> Message:
    guest = view.name(hand.seat) if view.is_guest(hand.seat) else None
    if table.revealed:
        picked = words.the_character(table, table.revealed.characters[hand.seat])
        who = bold(guest) if guest else "You"
        return _cards(view, hand, f"The picks are revealed. {who} picked {picked}. Unpicked cards stay secret.")
    if view.stage != "setup":
        return _called_off(view, hand)
    if not table.picking:
        return _dealt(view, table, hand)

    pick = partial(Pick, view.id, hand.seat)
    chosen = hand.unconfirmed or hand.pick
    buttons = tuple(
        Button(
            f"{card.name} for {guest}" if guest else card.name,
            pick(card.id, False),
            "success" if card.id == chosen else "primary",
        )
        for card in hand.hand
    )
    foot = Button("Confirm", pick(hand.unconfirmed, True), "danger") if hand.unconfirmed else _back(view)
    rows: tuple[Row, ...] = (buttons, *type_in_rows(view, table, hand.hand), (foot,))
    ending = photo_of(table.cards.endings[table.ending], small=True) if table.ending else None
    message = _cards(view, hand, _recap(table), ending)
    status = Embed(description=_status(table, hand, guest), colour=_colour(view, hand))
    return replace(message, embeds=(*message.embeds, status), rows=rows[1:] if len(hand.hand) == 1 else rows)


def my_characters(view: PublicView, table: Table, hand: HandView) -> Message:
    if not table.revealed:
        return picker(view, table, hand)
    if hand.seat not in table.characters:
        return Message(f"{bold(view.name(hand.seat))} is out of the game.")
    character = table.cards.characters[table.characters[hand.seat]]
    title = f"{escape(view.name(hand.seat))} · {escape(character.name)}"
    embed = replace(card_embed(character, GREEN), title=title)
    return Message(embeds=(embed,), rows=type_in_rows(view, table, [character]))


def _dealt(view: PublicView, table: Table, hand: HandView) -> Message:
    intro = (
        "Keep these characters secret. You will pick one after the boards and the ending are chosen.\n"
        "Going offline? Press **Answer ahead** to make all your choices now, so that nobody waits for you."
    )
    foot = (Button("Answer ahead", OpenAhead(view.id)), _back(view))
    return replace(_cards(view, hand, intro), rows=(*type_in_rows(view, table, hand.hand), foot))


def _called_off(view: PublicView, hand: HandView) -> Message:
    return _cards(view, hand, "This game was called off, so these cards no longer count.")


def _status(table: Table, hand: HandView, guest: str | None) -> str:
    who, is_, has = (bold(guest), "is", "has") if guest else ("You", "are", "have")
    if len(hand.hand) == 1:
        return f"{who} {has} only one character, so I have picked it."
    if hand.unconfirmed:
        character = words.the_character(table, hand.unconfirmed)
        return f"{who} {is_} the last to pick. Press **Confirm** to play {character} and reveal all the picks."
    if hand.pick:
        return f"{who} {has} picked {words.the_character(table, hand.pick)}. You can switch until everyone has picked."
    if guest:
        return f"Show {who} these cards, and press the character that they want to play."
    return "Press the character that you want to play."


def _colour(view: PublicView, hand: HandView) -> int:
    return GOLD if view.is_guest(hand.seat) else PURPLE


def _cards(view: PublicView, hand: HandView, intro: str, photo: Photo | None = None) -> Message:
    name = escape(view.name(hand.seat))
    title = f"The characters of your guest, {name}" if view.is_guest(hand.seat) else "Your characters"
    heading = Embed(title, intro, colour=_colour(view, hand), photo=photo)
    return Message(embeds=(heading, *map(card_embed, hand.hand)), rows=((_back(view),),))


def _back(view: PublicView) -> Link:
    return Link("Back to the table", words.channel_url(view.server, view.channel))


def _recap(table: Table) -> str:
    if table.ending:
        card = table.cards.endings[table.ending]
        ending = f"{escape(card.name)}. {about_ending(card)}"
    else:
        ending = "hidden" if table.face_down else "the plain Crown of Command"
    return f"{words.in_play_line(table)}\n**Ending:** {ending}"
