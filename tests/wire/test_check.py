"""`/forever check`, where it can pass and where it should not."""

import asyncio

from tests.wire.forked import ForkedBot
from tests.wire.table import WireTable
from tests.wire.waiting import until

PROBES = ("Permissions", "Round trip", "Send", "Repeat a nonce", "Edit", "Find", "Upload", "DM", "Delete", "Only copy")


async def check(discord):
    """Returns the report, and what it says of each probe that is not ok."""
    table = WireTable(discord)
    discord.managers.add(table.players[0])
    asked = await table.say(table.players[0], "forever check")
    report = asked.said[-1]["content"]
    lines = dict(line.split(": ", 1) for line in report.split("```")[1].splitlines()[2:])
    assert tuple(lines) == PROBES
    assert not any(discord.messages.values()), "It left something behind."
    assert len(report) < 2000
    return report, {name: verdict for name, verdict in lines.items() if not verdict.startswith("ok")}


async def test_it_passes_on_a_sound_server_and_names_each_fault_with_its_fix(discord, bot):
    report, problems = await check(discord)
    assert (report.splitlines()[0], problems) == ("Everything works in this channel.", {})

    discord.planned = [("POST", "/messages", "reply lost")]
    assert (await check(discord))[1] == {}

    discord.nonces_work, discord.uploads_limited, discord.closed_dms = False, True, range(10_000)
    report, problems = await check(discord)
    assert problems == {
        "Repeat a nonce": "FAILED (it was posted twice)",
        "Upload": "FAILED (HTTP 400, code 400001)",
        "DM": "FAILED (HTTP 403, code 50007)",
    }
    assert all(fix in report for fix in ("3 problems", "refusing uploads", "Privacy Settings"))

    discord.closed_dms, discord.hidden = (), {WireTable(discord).channel}
    discord.permissions.view_channel = False
    report, problems = await check(discord)
    assert "missing View Channel" in report
    assert (problems["Send"], problems["Edit"]) == ("FAILED (HTTP 403, code 50001)", "not tried")


async def test_it_notices_a_second_copy_on_the_same_token(discord, bot, tmp_path):
    async with ForkedBot(discord, tmp_path / "second.db"):
        probing = discord.hold("POST", "/channels/")
        checking = asyncio.create_task(check(discord))
        # The slower copy has written its warning.
        await until(lambda: any(asked.said for asked in discord.interactions.values()))
        probing.released.set()
        report, problems = await checking

    assert list(problems) == ["Only copy"]
    assert "Stop one of them" in report
