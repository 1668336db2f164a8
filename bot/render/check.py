"""Renders the report of `/forever check` as plain text, so that it can be pasted and needs no embeds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.render.message import Embed, Message
from bot.render.text import counted, listed, reason

SECOND_COPY = (
    "A second copy of this bot is running with the same token, so both will try to answer every press. "
    "Stop one of them. If you cannot find the other copy, reset the token in Discord's developer portal."
)


@dataclass(frozen=True)
class Finding:
    name: str
    verdict: Literal["ok", "FAILED", "not tried"]
    detail: str = ""
    fix: str = ""


def sample(mark: str, text: str = "A test message.") -> Message:
    return Message(embeds=(Embed(description=f"{text} I will delete it in a moment.", footer=mark),))


def report(findings: Sequence[Finding], versions: str) -> Message:
    failed = [finding for finding in findings if finding.verdict == "FAILED"]
    names_by_fix: dict[str, list[str]] = {}
    for finding in failed:
        names_by_fix.setdefault(finding.fix, []).append(finding.name)
    heading = f"I found {counted(len(failed), 'problem')}." if failed else "Everything works in this channel."
    fixes = (f"- **{listed(names)}:** {reason(fix)}" for fix, names in names_by_fix.items())
    table = (f"{f.name}: {f.verdict}" + (f" ({f.detail})" if f.detail else "") for f in findings)
    return Message("\n".join((heading, *fixes, "For a bug report, copy this:", "```", versions, *table, "```")))
