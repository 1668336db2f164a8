"""A player's secret hand: in their DMs, or privately in the channel."""

from dataclasses import dataclass, replace

from bot.render import words
from bot.render.actions.setup import Pick
from bot.render.cards import describe_character
from bot.render.message import GREEN, GREY, PURPLE, Button, Embed, Link, Message, Row
from bot.render.text import bold, escape
from bot.rules.game.views import HandView, PublicView
from bot.rules.setup.table import Table

HANDED_ON = Message(embeds=(Embed(description="This seat and its cards have gone to someone else."),))


@dataclass(frozen=True)
class DM:
    """A DM as it should stand. One that is not `due` is only kept up to date, never sent anew."""

    user: int
    message: Message
    due: bool


def dms(view: PublicView, table: Table, hand: HandView) -> dict[str, DM]:
    """The hand when it is dealt, and a second DM at phase 7, since an edit would notify nobody."""
    holder = view.holder(hand.seat)
    if holder.id is None:
        return {}
    welcome = holder.present and view.stage == "setup"
    dealt = _cards(view, hand, "Keep these secret. You pick one once the boards and the ending are settled.")
    both = {"hand": (dealt, not table.picking), "pick": (picker(view, table, hand), table.picking)}
    return {
        f"{holder.id}:{hand.seat}:{what}": DM(
            holder.id, message.marked(f"Game {view.id} · seat {hand.seat + 1} · {what}"), welcome and now
        )
        for what, (message, now) in both.items()
    }


def picker(view: PublicView, table: Table, hand: HandView) -> Message:
    if table.revealed:
        picked = words.the_character(table, table.revealed.characters[hand.seat])
        return _cards(view, hand, f"The picks are revealed. Yours was {picked}. The rest stay secret.")
    if view.stage != "setup":
        return _cards(view, hand, "This game was called off.")
    if not table.picking:
        return _cards(view, hand, "You pick one once the boards and the ending are settled.")

    def pick(character: str, confirmed: bool) -> Pick:
        return Pick(view.id, hand.seat, character, confirmed)

    chosen = hand.unconfirmed or hand.pick
    buttons = tuple(Button(c.name, pick(c.id, False), "success" if c.id == chosen else "primary") for c in hand.hand)
    # Beside the link, so that it appears without moving anything under a finger.
    confirm = (Button("Confirm", pick(hand.unconfirmed, True), "danger"),) if hand.unconfirmed else ()
    rows: tuple[Row, ...] = (buttons, (*confirm, _back(view)))
    if len(hand.hand) == 1:
        status, rows = "You hold one character, so it is picked for you.", rows[1:]
    elif hand.unconfirmed:
        character = words.the_character(table, hand.unconfirmed)
        status = f"You are the last to pick. Press **Confirm** to play {character} and reveal everyone."
    elif hand.pick:
        status = f"You have picked {words.the_character(table, hand.pick)}. You can change until the last pick is in."
    else:
        status = "Press the character that you want to play."
    message = _cards(view, hand, _recap(table))
    return replace(message, embeds=(*message.embeds, Embed(description=status, colour=PURPLE)), rows=rows)


def my_characters(view: PublicView, table: Table, hand: HandView) -> Message:
    """The picker during the setup, and the living character after it."""
    if not table.revealed:
        return picker(view, table, hand)
    if hand.seat not in table.characters:
        return Message(f"{bold(view.name(hand.seat))} is out of the game.")
    character = table.cards.characters[table.characters[hand.seat]]
    title = f"{escape(view.name(hand.seat))} · {escape(character.name)}"
    return Message(embeds=(Embed(title, describe_character(character), colour=GREEN),))


def _cards(view: PublicView, hand: HandView, intro: str) -> Message:
    title = (
        f"The characters of your guest, {escape(view.name(hand.seat))}"
        if view.is_guest(hand.seat)
        else "Your characters"
    )
    cards = (Embed(escape(card.name), describe_character(card), colour=GREY) for card in hand.hand)
    return Message(embeds=(Embed(title, intro, colour=PURPLE), *cards), rows=((_back(view),),))


def _back(view: PublicView) -> Link:
    return Link("Back to the table", words.channel_url(view.server, view.channel))


def _recap(table: Table) -> str:
    if table.ending:
        gist = table.cards.endings[table.ending].gist
        ending = escape(table.cards.endings[table.ending].name) + (f". {escape(gist)}" if gist else "")
    else:
        ending = "hidden" if table.face_down else "the plain Crown of Command"
    return f"{words.in_play_line(table)}\n**Ending:** {ending}"
