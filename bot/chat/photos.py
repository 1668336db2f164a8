"""A message names its photos by id, and whatever sends it fetches them here."""

from dataclasses import replace
from typing import Protocol, cast

import discord

from bot.render.message import Embed, Message

_LEFT_OUT = "-# The card's photo is left out: Discord is refusing my uploads here."


class KeepsPhotos(Protocol):
    async def photo(self, photo: int) -> bytes | None: ...


async def with_photos(client: discord.Client, message: Message) -> Message:
    """Ready to upload. A photo that has been removed since is left out."""
    if not message.photos:
        return message
    stored = {photo.id: await cast(KeepsPhotos, client).photo(photo.id) for photo in message.photos}

    def loaded(embed: Embed) -> Embed:
        jpeg = stored[embed.photo.id] if embed.photo else None
        return replace(embed, photo=replace(embed.photo, jpeg=jpeg) if embed.photo and jpeg else None)

    return replace(message, embeds=tuple(map(loaded, message.embeds)))


def without_photos(message: Message) -> Message:
    """For when Discord has refused them."""
    embeds = tuple(replace(embed, photo=None) for embed in message.embeds)
    return replace(message, content=f"{message.content}\n{_LEFT_OUT}".strip(), embeds=embeds)


def has_photos_of(posted: discord.Message | None, message: Message) -> bool:
    """Whether an edit can keep the files that are there, and upload none."""
    if posted is None or not message.photos:
        return False
    urls = (picture.url for embed in posted.embeds for picture in (embed.image, embed.thumbnail))
    filenames = {url.partition("?")[0].rpartition("/")[2] for url in urls if url}
    return filenames == {photo.filename for photo in message.photos}
