"""The real process, through outages, a proxy, and a first run at a terminal."""

# ruff: noqa: ASYNC240 (these files are tiny)

import asyncio
import os
import sqlite3
import sys
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path

import pytest

from tests.hosting.servers import Proxy, Tls
from tests.wire.forked import ForkedBot
from tests.wire.process import COMMAND, INSTRUMENTED, ROOT, BotProcess
from tests.wire.standin import TOKEN
from tests.wire.table import WireTable
from tests.wire.waiting import until

NEW_DATABASE = "THE DATABASE IS NEW AND EMPTY"


async def test_only_a_rejected_token_ends_it(discord, tmp_path):
    async with BotProcess(discord, tmp_path / "forever.db") as bot:
        await until(lambda: NEW_DATABASE in bot.output)
        discord.outages = [503, 4000]  # The second connection closes before its greeting.
        await discord.drop_gateway()
        await until(discord.connected.is_set)
        table = WireTable(discord)
        await table.step()
        await until(lambda: table.messages)

        discord.outages = [4004]
        await discord.drop_gateway()
        assert await bot.exit_status() == 1

    assert bot.output.count("Discord cannot be reached. The connection was dropped") == 2
    assert "Discord rejected the token" in bot.output
    assert "Traceback" not in bot.output
    assert bot.output.count(NEW_DATABASE) == bot.output.count("Invite it") == 1
    assert "wipe the disk at each deploy" in bot.output


async def test_requests_the_gateway_and_answers_all_go_through_the_proxy(discord, authority, tmp_path):
    async with Tls(discord, authority.issue_cert("127.0.0.1")) as server, Proxy(server.port) as proxy:
        Path(".env").write_text(f"HTTPS_PROXY=http://ann:open%20sesame@127.0.0.1:{proxy.port}")
        async with ForkedBot(discord, tmp_path / "forever.db", FOREVER_DISCORD_URL=server.url) as bot:
            table = WireTable(discord)
            with closing(sqlite3.connect(bot.database, isolation_level=None)) as other:
                other.execute("BEGIN IMMEDIATE")  # The answer is then deferred, and finished by a webhook.
                await table.slash(table.players[0], "forever start")
                await until(lambda: any(path.endswith("/callback") for _, path in discord.requests))
            await until(lambda: table.messages and any("/webhooks/" in path for _, path in discord.requests))

    assert len(server.clients) >= 2
    assert server.clients == proxy.tunnels
    assert "sesame" not in bot.output


class Terminal:
    def __init__(self, descriptor):
        self._descriptor, self._shown = descriptor, b""
        os.set_blocking(descriptor, False)

    @property
    def screen(self):
        self._read()
        return self._shown.decode()

    def close(self):
        self._read()
        os.close(self._descriptor)
        self._descriptor = -1

    def _read(self):
        with suppress(OSError):
            while more := os.read(self._descriptor, 65536):
                self._shown += more

    async def paste(self, text, expected):
        await until(lambda: self.screen.endswith("Token: "))
        seen = len(self.screen)
        os.write(self._descriptor, f"{text}\n".encode())
        await until(lambda: expected in self.screen[seen:])


@asynccontextmanager
async def run_at_terminal(folder, command):
    folder.mkdir()
    ours, its = os.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), its)
    environment = os.environ | {"PYTHONPATH": str(ROOT), "FOREVER_DOUBLE_TAP": "0"}
    process = await asyncio.create_subprocess_exec(
        *command, cwd=folder, env=environment, start_new_session=True, **streams
    )
    terminal = Terminal(ours)
    try:
        yield terminal
    finally:
        process.terminate()
        await process.wait()
        terminal.close()
        os.close(its)


@pytest.mark.skipif(sys.platform == "win32", reason="It has no pseudo-terminals.")
async def test_the_first_run_asks_once_and_another_folder_finds_the_same_token_and_games(discord, tmp_path):
    home = Path(os.environ["XDG_DATA_HOME"], "forever-talisman")
    async with run_at_terminal(tmp_path / "downloads", (COMMAND, "run")) as terminal:
        await terminal.paste("1234567890123456789", "looks like the Application ID")
        await terminal.paste("wrong.secret.here", "Discord rejected the token")
        discord.planned = [("GET", "/users/@me", 503)]
        await terminal.paste(f" Bot {TOKEN} ", "try the same token again")
        assert not home.exists()
        await terminal.paste("", "permissions=274878024704")
        await until(lambda: NEW_DATABASE in terminal.screen)
        table = WireTable(discord)
        await table.step()
        await until(lambda: table.messages)
    assert "Reset Token" in terminal.screen
    assert TOKEN not in terminal.screen
    assert (home / ".env").stat().st_mode & 0o077 == 0

    discord.connected.clear()
    discord.instrumented = True
    async with run_at_terminal(tmp_path / "desktop", INSTRUMENTED) as terminal:
        await until(discord.connected.is_set)
        lobby = str(table.messages)
        await table.step()
        await until(lambda: str(table.messages) != lobby)
        await discord.settled()  # The bot has counted its servers.
    assert "Stopped" in terminal.screen  # This waits until all output has reached the screen.
    assert "Token:" not in terminal.screen
    assert NEW_DATABASE not in terminal.screen
    assert [*(tmp_path / "downloads").iterdir(), *(tmp_path / "desktop").iterdir()] == []
