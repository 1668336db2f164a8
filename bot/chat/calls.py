"""Turns the bot's messages into discord.py's arguments, and retries calls to Discord after a temporary failure."""

import asyncio
import io
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeVar

import aiohttp
import discord

from bot.chat import codes, internals
from bot.render.actions.action import form_id
from bot.render.message import Button, Embed, Form, FormField, Link, Menu, Message, Row, fitted
from bot.render.text import clip

T = TypeVar("T")

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
PAUSES = (0.1, 0.3, 0.6, 1.0)


def now() -> float:
    return discord.utils.utcnow().timestamp()


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def cause(error: BaseException) -> str:
    """Describes an error for the log. The error's message is left out, as it may reveal a token or a secret card."""
    faults = internals.faulty_fields(error) if isinstance(error, discord.HTTPException) else []
    return " ".join(filter(None, (type(error).__name__, str(code_of(error) or ""), ", ".join(faults))))


def is_transient(error: BaseException) -> bool:
    """Says whether the error is temporary. After such an error, the request may still have reached Discord."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or asks_to_wait(error)
    return isinstance(error, FAILURES)


def asks_to_wait(error: BaseException) -> bool:
    """Says whether the error is a rate limit that lasts too long to keep a player waiting for a retry."""
    if isinstance(error, discord.HTTPException):
        return error.code == codes.OPENING_DMS_TOO_FAST or (
            error.status == 429 and error.code != codes.TOO_MANY_OLD_EDITS
        )
    return isinstance(error, discord.RateLimited)


async def with_retries(call: Callable[[], Awaitable[T]]) -> T:
    """Retries a request after a 503 or a dropped connection. The request must be safe to send twice."""
    for pause in PAUSES:
        try:
            return await call()
        except FAILURES as error:
            if asks_to_wait(error) or not is_transient(error):
                raise
        await asyncio.sleep(pause)
    return await call()


def arguments(message: Message) -> dict[str, Any]:
    files = _files(message)
    return _wording(message) | ({"files": files} if files else {})


def edit_arguments(message: Message, kept: Sequence[object] = ()) -> dict[str, Any]:
    """Discord removes any attachment that an edit omits. To keep the current attachments, pass them in `kept`."""
    return _wording(message) | {"attachments": kept or _files(message)}


def _wording(message: Message) -> dict[str, Any]:
    """Sets `allowed_mentions` for edits too, because Discord does not remember the setting of the original message."""
    message = fitted(message)
    pings = [discord.Object(user) for user in message.pings]
    return {
        "content": message.content or None,
        "embeds": [_embed(embed) for embed in message.embeds],
        "view": _view(message.rows),
        "allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=pings, replied_user=False),
    }


def _files(message: Message) -> list[discord.File]:
    photos = [_upload(photo.filename, photo.jpeg, photo.alt_text) for photo in message.photos]
    return [_upload(*message.file), *photos] if message.file else photos


def _upload(name: str, contents: bytes, description: str | None = None) -> discord.File:
    return discord.File(io.BytesIO(contents), name, description=description)


def modal(form: Form) -> discord.ui.Modal:
    window = discord.ui.Modal(title=clip(form.title, 45), custom_id=form_id(form.action, repr(form)), timeout=None)
    if form.file_label:
        file = discord.ui.FileUpload[discord.ui.Modal](custom_id="photo", required=False, min_values=0)
        window.add_item(discord.ui.Label(text=form.file_label, description=form.file_hint, component=file))
    if form.label:
        box = FormField("text", form.label, form.hint, form.longest, text=form.text)
        window.add_item(discord.ui.Label(text=box.label, component=_form_field(box, discord.TextStyle.paragraph)))
    for field in form.more:
        window.add_item(discord.ui.Label(text=field.label, component=_form_field(field, discord.TextStyle.short)))
    window.stop()
    return window


def _form_field(field: FormField, style: discord.TextStyle) -> discord.ui.Item[discord.ui.Modal]:
    if field.options:
        options = [discord.SelectOption(label=option) for option in field.options]
        return discord.ui.Select(custom_id=field.name, options=options, min_values=0, required=False)
    return discord.ui.TextInput(
        custom_id=field.name,
        style=style,
        default=field.text or None,
        placeholder=field.hint,
        required=False,
        max_length=field.longest,
    )


def _embed(embed: Embed) -> discord.Embed:
    made = discord.Embed(title=embed.title or None, description=embed.description or None, colour=embed.colour)
    for field in embed.fields:
        made.add_field(name=field.name, value=field.value, inline=False)
    if embed.photo:
        (made.set_thumbnail if embed.photo.small else made.set_image)(url=f"attachment://{embed.photo.filename}")
    return made.set_footer(text=embed.footer) if embed.footer else made


def _view(rows: tuple[Row, ...]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        for item in [_menu(row)] if isinstance(row, Menu) else map(_button, row):
            item.row = number
            view.add_item(item)
    view.stop()  # This stops discord.py from keeping the view in memory. Our own router handles the presses.
    return view


def _button(button: Button | Link) -> discord.ui.Button[discord.ui.View]:
    label = clip(button.label, 80)
    if isinstance(button, Link):
        return discord.ui.Button(label=label, url=button.url)
    style = discord.ButtonStyle[button.style]
    return discord.ui.Button(label=label, custom_id=button.action.id, style=style, disabled=button.disabled)


def _menu(menu: Menu) -> discord.ui.Select[discord.ui.View]:
    options = []
    for one in menu.options:
        label, description = clip(one.label, 100), one.description and clip(one.description, 100)
        options.append(discord.SelectOption(label=label, value=one.value, description=description, default=one.chosen))
    return discord.ui.Select(
        custom_id=menu.action.id,
        placeholder=menu.prompt,
        options=options,
        required=menu.fewest > 0,
        min_values=menu.fewest,
        max_values=min(menu.most, len(options)),
    )
