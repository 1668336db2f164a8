"""Describes a message as plain values, and keeps it within Discord's limits."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from bot.render.actions.action import Action
from bot.render.picture.scene import Scene
from bot.render.text import clip

CONTENT, TITLE, DESCRIPTION, FIELD, FIELDS, EMBEDS_IN_ALL = 2000, 256, 4096, 1024, 25, 6000
ROWS, BUTTONS_A_ROW, MENU_OPTIONS, EMBEDS = 5, 5, 25, 10

GOLD, PURPLE, GREEN, GREY = 0xD4A72C, 0x7B5CD6, 0x3BA55D, 0x6D7078

Style = Literal["primary", "secondary", "success", "danger"]


@dataclass(frozen=True)
class Button:
    label: str
    action: Action
    style: Style = "secondary"
    disabled: bool = False


@dataclass(frozen=True)
class Link:
    label: str
    url: str


@dataclass(frozen=True)
class Option:
    label: str
    value: str
    chosen: bool = False
    description: str | None = None


@dataclass(frozen=True)
class Menu:
    action: Action
    prompt: str
    options: tuple[Option, ...]
    most: int = MENU_OPTIONS
    fewest: int = 0


Row = tuple[Button | Link, ...] | Menu


@dataclass(frozen=True)
class Field:
    name: str
    value: str


@dataclass(frozen=True)
class Photo:
    """The `jpeg` field stays empty until `chat/photos.py` loads the photo, just before the message is sent."""

    id: int
    alt_text: str
    small: bool = False  # If this is true, the photo is shown as a thumbnail in the embed's corner.
    jpeg: bytes = field(default=b"", repr=False)

    @property
    def filename(self) -> str:
        return f"card-{self.id}.jpg"


@dataclass(frozen=True)
class Embed:
    title: str = ""
    description: str = ""
    fields: tuple[Field, ...] = ()
    footer: str = ""
    colour: int = GREY
    photo: Photo | None = None

    @property
    def size(self) -> int:
        parts = (self.title, self.description, self.footer, *(f.name + f.value for f in self.fields))
        return length("".join(parts))


@dataclass(frozen=True)
class Message:
    content: str = ""
    embeds: tuple[Embed, ...] = ()
    rows: tuple[Row, ...] = ()
    pings: tuple[int, ...] = ()
    picture: Scene | None = None
    file: tuple[str, bytes] | tuple[str, bytes, str] | None = None  # This is (name, contents, optional alt text).

    def marked(self, mark: str) -> "Message":
        """Adds `mark` as a footer. The bot uses that footer to find the message again in the channel's history."""
        return replace(self, embeds=(*self.embeds[:-1], replace(self.embeds[-1], footer=mark)))

    @property
    def mark(self) -> str:
        return self.embeds[-1].footer

    @property
    def photos(self) -> list[Photo]:
        return list({embed.photo.id: embed.photo for embed in self.embeds if embed.photo}.values())


@dataclass(frozen=True)
class FormField:
    name: str
    label: str
    hint: str = ""
    longest: int = 0
    options: tuple[str, ...] = ()
    text: str = ""


@dataclass(frozen=True)
class Form:
    action: Action
    title: str
    label: str = ""
    text: str = ""
    hint: str = ""
    longest: int = 0
    file_label: str = ""
    file_hint: str = ""
    more: tuple[FormField, ...] = ()


def length(text: str) -> int:
    """Counts UTF-16 units, because Discord may count an emoji as two characters."""
    return len(text.encode("utf-16-le", "replace")) // 2


def joined_within(lines: Iterable[str], room: int) -> list[str]:
    """Joins the lines, and begins a new text whenever the next line would not fit in `room`."""
    texts: list[str] = []
    for line in lines:
        if texts and length(texts[-1] + line) < room:
            texts[-1] += f"\n{line}"
        elif line:
            texts.append(line)
    return texts


def section(name: str, lines: Iterable[str]) -> Iterator[Field]:
    for number, text in enumerate(joined_within(lines, FIELD)):
        yield Field(f"{name}, continued" if number else name, text)


def button_rows(buttons: Iterable[Button]) -> tuple[Row, ...]:
    every = tuple(buttons)
    return tuple(every[start : start + BUTTONS_A_ROW] for start in range(0, len(every), BUTTONS_A_ROW))


def page_buttons(
    turn_to: Callable[[int], Action], page: int, pages: int, back: str = "Previous", onward: str = "Next"
) -> tuple[Row, ...]:
    previous = Button(back, turn_to(page - 1), disabled=page == 0)
    return ((previous, Button(onward, turn_to(page + 1), disabled=page + 1 == pages)),) if pages > 1 else ()


def fitted(message: Message) -> Message:
    """Cuts a message down to Discord's limits. Discord refuses one that is too long, and discord.py does not check."""
    embeds = [
        replace(
            embed,
            title=clip(embed.title, TITLE),
            description=clip(embed.description, DESCRIPTION),
            fields=tuple(Field(clip(f.name, TITLE), clip(f.value, FIELD)) for f in embed.fields[:FIELDS]),
        )
        for embed in message.embeds[-EMBEDS:]
    ]
    while (excess := sum(embed.size for embed in embeds) - EMBEDS_IN_ALL) > 0:
        largest = max(range(len(embeds)), key=lambda number: embeds[number].size)
        embed = embeds[largest]
        if len(embed.description) > 1:
            room = max(1, length(embed.description) - excess)
            embeds[largest] = replace(embed, description=clip(embed.description, room))
        else:
            embeds[largest] = replace(embed, fields=embed.fields[:-1])
    return replace(message, content=clip(message.content, CONTENT), embeds=tuple(embeds))
