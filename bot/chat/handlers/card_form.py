"""Reads the form in which a player submits a card's text or photo. Also copies changed cards into running games."""

import asyncio
import logging
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.catalogue.cards import Cards, Character, Ending
from bot.chat.calls import FAILURES, cause, with_retries
from bot.chat.internals import attachment_of
from bot.chat.publishing import picture_worker
from bot.chat.routing.press import Press
from bot.render.text import reason
from bot.rules.blanks import PHOTO, read_typed
from bot.rules.game import typing_in
from bot.rules.own_cards import correct
from bot.rules.refusal import Refusal
from bot.services.games import Step
from bot.store.rows.photos import PhotoPlace

log = logging.getLogger(__name__)

MOST_MB = 80  # This limit is high enough for a phone's 200-megapixel photo.
_DOWNLOAD_SECONDS = 120


@dataclass
class Submitted:
    """Holds what a player sent in a card's form. If only the text or only the photo is valid, that part is kept."""

    fields: dict[str, object] = field(default_factory=dict)
    photo: int | None = None
    faults: list[str] = field(default_factory=list)

    async def tell_faults(self, press: Press) -> None:
        if self.faults:
            kept = "The photo is saved, but not the text." if self.photo else "The text is saved, but not the photo."
            await press.reply.tell(reason(f"⚠️ {kept} {self.faults[0]}"))


async def read_form(
    press: Press, card: Character | Ending, open_fields: Collection[str], cards: Cards, place: PhotoPlace
) -> Submitted:
    """Stores the form's photo and validates its text. Raises `Refusal` only if neither is usable."""
    submitted = Submitted()
    try:
        if attachment := attachment_of(press.interaction):
            if PHOTO not in open_fields:
                raise Refusal(f"{card.name} already has a photo. Changing it needs the Manage Server permission.")
            await _take_photo(press, attachment, place)
            submitted.photo = attachment.id
    except Refusal as refusal:
        submitted.faults.append(str(refusal))
    try:
        with giving_back_text(press):
            if fields := read_typed(card, press.text, open_fields):
                correct(card, fields, cards)
                submitted.fields = fields
    except Refusal as refusal:
        submitted.faults.append(str(refusal))
    if not (submitted.fields or submitted.photo):
        raise Refusal(" ".join(submitted.faults) or "You sent no photo and no new text, so nothing changed.")
    return submitted


@contextmanager
def giving_back_text(press: Press) -> Iterator[None]:
    """Appends what the user typed to any `Refusal`. The form has closed, so the user would otherwise lose that text."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{refusal} You typed:\n{press.text}\n" if press.text.strip() else str(refusal)) from None


async def update_games(press: Press, server: int, card: str, photo: int | None, fields: Mapping[str, object]) -> None:
    await change_games(press, server, partial(typing_in.follow_the_server, card_id=card, fields=fields, photo=photo))


async def change_games(press: Press, server: int, step: Step) -> None:
    for game in await press.games.on_server(server):
        if step(game) is not game:
            await press.publisher.change(game.id, step)


async def _take_photo(press: Press, attachment: discord.Attachment, place: PhotoPlace) -> None:
    photos = press.servers.photos
    if (megabytes := attachment.size / 2**20) > MOST_MB:
        raise Refusal(f"That file is {megabytes:.1f} MB, and my limit is {MOST_MB} MB. Send a screenshot of it.")
    await photos.require_room(place)
    async with photos.intake:
        try:
            async with asyncio.timeout(_DOWNLOAD_SECONDS):
                file = await with_retries(attachment.read)
        except FAILURES as error:
            log.warning(
                "A photo could not be downloaded: %s. If this keeps happening, check that your firewall or proxy "
                "lets the bot reach cdn.discordapp.com.",
                cause(error),
            )
            raise Refusal("I could not download that file from Discord. Try sending it again.") from None
        jpeg = await picture_worker.shrink(file)
    await photos.add(place, attachment.id, jpeg)
