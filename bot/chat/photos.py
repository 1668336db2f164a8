"""Attaches the game's picture and card photos to a message, and keeps its attachments when it is edited."""

import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import Any, Protocol, cast

import discord

from bot.chat.publishing import picture_worker
from bot.render.message import Embed, Message
from bot.render.picture.scene import alt_text

_PICTURE = "table.png"
_FILE_ADDRESS = re.compile(r"attachments/\d+/(\d+)/([^/?]+)")
_LEFT_OUT = "-# The card's photo is left out: Discord is refusing my uploads here."


class KeepsPhotos(Protocol):
    async def photo(self, photo: int) -> bytes | None: ...


async def with_picture(message: Message) -> Message:
    if message.picture and (png := await picture_worker.render(message.picture)):
        return replace(message, file=(_PICTURE, png, alt_text(message.picture)))
    return message


async def with_photos(client: discord.Client, message: Message) -> Message:
    if not message.photos:
        return message
    stored = {photo.id: await cast(KeepsPhotos, client).photo(photo.id) for photo in message.photos}

    def loaded(embed: Embed) -> Embed:
        jpeg = stored[embed.photo.id] if embed.photo else None
        return replace(embed, photo=replace(embed.photo, jpeg=jpeg) if embed.photo and jpeg else None)

    return replace(message, embeds=tuple(map(loaded, message.embeds)))


def without_photos(message: Message) -> Message:
    embeds = tuple(replace(embed, photo=None) for embed in message.embeds)
    return replace(message, content=f"{message.content}\n{_LEFT_OUT}".strip(), embeds=embeds)


@dataclass(frozen=True)
class KeptFile:
    """Names an attachment to keep when its message is edited. discord.py accepts any object that has `to_dict`."""

    id: int
    filename: str

    def to_dict(self) -> dict[str, object]:
        return asdict(self)


def files_on(posted: discord.Message | None) -> list[KeptFile]:
    """Discord may omit an embed's image from `attachments`, so the embeds' image URLs are read too."""
    if posted is None:
        return []
    urls = (picture.url or "" for embed in posted.embeds for picture in (embed.image, embed.thumbnail))
    names = {int(found[1]): found[2] for url in urls if (found := _FILE_ADDRESS.search(url))}
    names |= {file.id: file.filename for file in posted.attachments}
    return [KeptFile(*file) for file in names.items()]


def keeping_files(posted: discord.Message | None) -> dict[str, Any]:
    return {"attachments": files} if (files := files_on(posted)) else {}


def has_files_of(files: Iterable[KeptFile], message: Message) -> bool:
    wanted = {photo.filename for photo in message.photos} | ({_PICTURE} if message.picture else set())
    return message.file is None and wanted == {file.filename for file in files}
