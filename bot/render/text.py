"""Escapes, joins and shortens text for messages."""

import re
import textwrap
from collections.abc import Iterable

from bot.rules.short_cache import cached_if_short

_MARKUP = re.compile(r"[\\*_~`|<>\[\]]|^[#-]|(?<=^\d)\.(?= )")
# `escape` puts an invisible space after each match, so that Discord does not make a ping, a link or an invite.
_LIVE = re.compile(r"@|:(?=//)|\.(?=\w+/)")
_COMMAND = re.compile(
    r"(?<!\S)/(?:forever|talisman) (?:seat (?=give|guest|move|remove)|cards (?=add|correct|list|remove))?[a-z-]+"
)


@cached_if_short  # The result is cached, because every button press escapes the same names again.
def escape(text: str) -> str:
    """discord.py's escape_markdown is not used, because it lets links, invites and channel mentions through."""
    return _LIVE.sub("\\g<0>\u200b", _MARKUP.sub(r"\\\g<0>", text))


def bold(text: str) -> str:
    return f"**{escape(text)}**"


def mentions(users: Iterable[int]) -> str:
    return " ".join(f"<@{user}>" for user in users)


def reason(text: str) -> str:
    """Escapes an error message, which may quote what someone typed, and formats its slash commands as code."""
    return _COMMAND.sub(r"`\g<0>`", escape(text))


def listed(items: Iterable[str]) -> str:
    *most, final = list(items) or [""]
    return f"{', '.join(most)} and {final}" if most else final


def some_of(items: Iterable[str], room: int) -> str:
    every = list(items)
    shown = len(every)
    while shown > 1 and len(", ".join(every[:shown])) > room:
        shown -= 1
    return ", ".join(every[:shown]) + (f" and {len(every) - shown} more" if shown < len(every) else "")


def counted(number: int, one: str, many: str | None = None) -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def shortened(text: str, room: int) -> str:
    whole_words = textwrap.shorten(text, room, placeholder="…", break_on_hyphens=False)
    return clip(text, room) if whole_words == "…" else whole_words


def clip(text: str, room: int) -> str:
    """Cuts text to fit `room`. Length is counted in UTF-16 units, because Discord may count an emoji as two."""
    units = text.encode("utf-16-le", "replace")
    return text if len(units) <= 2 * room else units[: 2 * (room - 1)].decode("utf-16-le", "ignore").rstrip("\\") + "…"
