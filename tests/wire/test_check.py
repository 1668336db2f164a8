"""`/forever check`, where it can pass and where it should not."""

from tests.wire.process import BotProcess
from tests.wire.table import WireTable, until

PROBES = ("Permissions", "Round trip", "Send", "Repeat a nonce", "Edit", "Find", "Upload", "DM", "Delete", "Only copy")


async def check(discord):
    """The report, and what it says of each probe that is not ok."""
    table = WireTable(discord)
    discord.managers.add(table.players[0])
    asked = await table.slash(table.players[0], "forever check")
    await until(lambda: "```" in str(asked.said))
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

    discord.nonce_life, discord.uploads_limited, discord.closed_dms = 0, True, range(10_000)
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
    async with BotProcess(discord, tmp_path / "second.db"):
        await discord.quiet(0.7)  # Until it has heard of its servers.
        report, problems = await check(discord)

    assert list(problems) == ["Only copy"]
    assert "Stop one of them" in report
