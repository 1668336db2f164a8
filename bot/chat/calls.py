"""What every call to Discord shares: a message in discord.py's terms, and which errors pass by themselves."""

import asyncio
import io
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, TypeVar

import aiohttp
import discord

from bot.chat import internals
from bot.render.actions.action import form_id
from bot.render.message import Button, Embed, Form, FormField, Link, Menu, Message, Row, fitted
from bot.render.text import clip

T = TypeVar("T")

UNKNOWN_CHANNEL, UNKNOWN_MESSAGE = 10003, 10008
TOO_MANY_OLD_EDITS, OPENING_DMS_TOO_FAST, ALREADY_ANSWERED = 30046, 40003, 40060
NO_ACCESS, BAD_BODY, THREAD_ARCHIVED, THREAD_LOCKED, AUTOMOD = 50001, 50035, 50083, 160005, 200000
UPLOAD_REFUSALS = (40005, 400001)  # Too large; uploads limited in this server.

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
PAUSES = (0.1, 0.3, 0.6, 1.0)


def now() -> float:
    return discord.utils.utcnow().timestamp()


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def cause(error: BaseException) -> str:
    """For the log. Never the error's text, which may hold an interaction's token or quote a hidden card."""
    faults = internals.faulty_fields(error) if isinstance(error, discord.HTTPException) else []
    return " ".join(filter(None, (type(error).__name__, str(code_of(error) or ""), ", ".join(faults))))


def is_transient(error: BaseException) -> bool:
    """Whether trying again may work. The call may even have worked, and only its reply been lost."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or asks_to_wait(error)
    return isinstance(error, FAILURES)


def asks_to_wait(error: BaseException) -> bool:
    """Whether Discord wants a longer pause than is worth holding anyone up for."""
    if isinstance(error, discord.HTTPException):
        return error.code == OPENING_DMS_TOO_FAST or (error.status == 429 and error.code != TOO_MANY_OLD_EDITS)
    return isinstance(error, discord.RateLimited)


async def with_retries(call: Callable[[], Awaitable[T]]) -> T:
    """Repeats a call that is safe to repeat. discord.py gives up at once on a 503 or a dropped connection."""
    for pause in PAUSES:
        try:
            return await call()
        except FAILURES as error:
            if asks_to_wait(error) or not is_transient(error):
                raise
        await asyncio.sleep(pause)
    return await call()


def fail_fast_on_server_errors() -> aiohttp.TraceConfig:
    """For the client's `http_trace`. discord.py would sleep 1 s and then 3 s, which is past a press's deadline."""

    async def check(_: aiohttp.ClientSession, __: object, ended: aiohttp.TraceRequestEndParams) -> None:
        if ended.url.name == "callback" and ended.response.status >= 500:
            ended.response.raise_for_status()

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(check)
    return trace


def arguments(message: Message) -> dict[str, Any]:
    """For a send."""
    files = _files(message)
    return _wording(message) | ({"files": files} if files else {})


def edit_arguments(message: Message, kept: Sequence[object] = ()) -> dict[str, Any]:
    """An edit drops the files that it does not list. `kept` are files that it already has, in place of uploads."""
    return _wording(message) | {"attachments": kept or _files(message)}


def _wording(message: Message) -> dict[str, Any]:
    """Mentions are always spelt out, since an edit parses them afresh."""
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
        file: discord.ui.FileUpload[discord.ui.Modal] = discord.ui.FileUpload(
            custom_id="photo", required=False, min_values=0
        )
        window.add_item(discord.ui.Label(text=form.file_label, description=form.file_hint, component=file))
    if form.label:
        box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id="text",
            style=discord.TextStyle.paragraph,
            default=form.text or None,
            placeholder=form.hint,
            required=False,
            max_length=form.longest,
        )
        window.add_item(discord.ui.Label(text=form.label, component=box))
    for field in form.more:
        window.add_item(discord.ui.Label(text=field.label, component=_form_field(field)))
    window.stop()
    return window


def _form_field(field: FormField) -> discord.ui.Item[discord.ui.Modal]:
    if field.options:
        options = [discord.SelectOption(label=option) for option in field.options]
        return discord.ui.Select(custom_id=field.name, options=options, min_values=0, required=False)
    return discord.ui.TextInput(
        custom_id=field.name,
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
    view.stop()  # The router answers presses, so discord.py need not keep the view.
    return view


def _button(button: Button | Link) -> discord.ui.Button[discord.ui.View]:
    label = clip(button.label, 80)
    if isinstance(button, Link):
        return discord.ui.Button(label=label, url=button.url)
    style = discord.ButtonStyle[button.style]
    return discord.ui.Button(label=label, custom_id=button.action.id, style=style, disabled=button.disabled)


def _menu(menu: Menu) -> discord.ui.Select[discord.ui.View]:
    options = [
        discord.SelectOption(label=clip(o.label, 100), value=o.value, description=o.description, default=o.chosen)
        for o in menu.options
    ]
    return discord.ui.Select(
        custom_id=menu.action.id,
        placeholder=menu.prompt,
        options=options,
        required=menu.fewest > 0,
        min_values=menu.fewest,
        max_values=min(menu.most, len(options)),
    )
