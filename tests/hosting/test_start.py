"""What may go wrong at a start: a bug of ours, commands that cannot be registered, and a console that nobody reads."""

import asyncio
import logging
import threading
from types import SimpleNamespace

import pytest
from discord import LoginFailure

from bot.chat.client import ForeverBot
from bot.chat.connection import Connection
from bot.cli import main
from bot.hosting import logs, run
from bot.settings import Settings
from bot.store.sqlite.upgrade import upgrade
from tests.wire.forked import ForkedBot
from tests.wire.responses import Refused
from tests.wire.standin import TOKEN, StandIn
from tests.wire.table import WireTable
from tests.wire.waiting import until


def bug(*_, **__):
    raise KeyError("oops")


@pytest.fixture(autouse=True)
def logging_restored(monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    level = logging.root.level
    yield
    logging.root.setLevel(level)


@pytest.fixture
def run_here(discord, monkeypatch, capsys):
    """Runs the bot in this process until it ends, and gives its exit status and its log."""
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setattr(run, "upgrade_in_subprocess", upgrade)
    monkeypatch.setattr(run.signal, "signal", lambda *_: None)  # Only the main thread may set a signal handler.

    async def until_it_ends():
        return await asyncio.to_thread(main, ["run"]), capsys.readouterr().err

    return until_it_ends


@pytest.mark.parametrize(("owner", "step"), [(Connection, "login"), (ForeverBot, "setup_hook")])
async def test_a_bug_at_login_ends_the_bot_with_its_traceback(run_here, monkeypatch, owner, step):
    monkeypatch.setattr(owner, step, bug)

    status, said = await run_here()

    assert status == 1
    assert all(words in said for words in ("Traceback", "KeyError: 'oops'", "A bug kept the bot from starting"))
    assert "cannot be reached" not in said


async def test_a_bug_after_it_has_come_online_is_logged_and_the_bot_starts_afresh(run_here, monkeypatch):
    connect, failures = Connection.connect, [KeyError("oops"), LoginFailure()]

    async def until_ready(bot, **options):
        connected = asyncio.create_task(connect(bot, **options))
        await bot.wait_until_ready()
        await asyncio.sleep(0)
        connected.cancel()
        raise failures.pop(0)

    monkeypatch.setattr(Connection, "connect", until_ready)
    monkeypatch.setattr(run, "_FIRST_PAUSE", 0)

    _, said = await run_here()

    assert all(words in said for words in ("KeyError while connected", "in until_ready", "rejected the token"))


async def test_the_doctor_does_not_blame_the_network_for_one(doctor, monkeypatch):
    monkeypatch.setattr(Connection, "login", bug)

    with pytest.raises(KeyError, match="oops"):
        await doctor()


@pytest.mark.parametrize(
    ("refusal", "wait"),
    [((403, 50001, "Missing Access", {}), 60), ((429, 30034, "Too many commands today", {"retry_after": 7200}), 7200)],
    ids=["refused", "rate-limited"],
)
async def test_the_bot_comes_online_without_its_commands_and_registers_them_when_it_can(tmp_path, refusal, wait):
    async with StandIn(stopped_clock=True) as discord:
        discord.planned = [("PUT", "/commands", Refused(*refusal[:3], **refusal[3]))]
        async with ForkedBot(discord, tmp_path / "forever.db") as bot:
            table = WireTable(discord)
            await table.step()
            await until(lambda: f"Trying again in {wait} s" in bot.output)
            assert (table.stage, discord.commands) == ("lobby", [])

            await discord.advance(wait)
            await until(lambda: discord.commands)

    assert {command["name"] for command in discord.commands} == {"forever", "talisman"}


async def test_nor_does_it_wait_for_an_answer_that_is_slow_to_come(discord, tmp_path):
    slow = discord.hold("PUT", "/commands")

    async with ForkedBot(discord, tmp_path / "forever.db"):
        assert discord.connected.is_set()
        slow.released.set()


def test_a_console_that_nobody_reads_holds_up_only_the_log_which_says_what_it_lost(monkeypatch):
    stuck, read_again, shown = threading.Event(), threading.Event(), []

    def write(text):
        stuck.set()
        read_again.wait()
        shown.append(text)

    console = SimpleNamespace(write=write, flush=lambda: None)
    monkeypatch.setattr(logs, "sys", SimpleNamespace(stdout=console))
    monkeypatch.setattr("sys.stderr", console)

    with logs.logging_to_console(Settings()):
        logs.console.info("Invite it")
        stuck.wait()
        for number in range(logs.MOST_WAITING + 5):
            logging.getLogger("bot").warning("Line %s", number)
        assert shown == []
        read_again.set()

    assert (shown[0], len(shown)) == ("Invite it\n", logs.MOST_WAITING + 2)
    assert "5 lines are missing here" in shown[-1]
