"""Each thing that can stand between the bot and Discord is named, with its fix."""

import socket
import sqlite3
import sys
from datetime import datetime
from types import SimpleNamespace

import pytest
import trustme

from bot.chat import connection
from bot.hosting import application
from tests.hosting.servers import Canned, Proxy, Tls, closed_port
from tests.wire import payloads


async def test_all_is_well_and_discord_gets_the_user_agent_that_it_requires(discord, doctor):
    status, said = await doctor()

    assert (status, "PROBLEM" in said) == (0, False)
    assert "ok       Gateway" in said
    assert [agent.startswith("DiscordBot (https://") for agent in discord.user_agents] == [True]
    assert discord.handshakes == []


@pytest.mark.parametrize("platform", [sys.platform, "one that needs truststore"])
async def test_only_a_certificate_that_the_system_trusts_is_accepted(discord, doctor, authority, monkeypatch, platform):
    monkeypatch.setattr(connection, "sys", SimpleNamespace(platform=platform))
    async with Tls(discord, trustme.CA().issue_cert("127.0.0.1")) as stranger:
        status, said = await doctor(FOREVER_DISCORD_URL=stranger.url)
    assert (status, discord.requests) == (1, [])
    assert "does not trust the certificate of 127.0.0.1" in said
    assert "SSL_CERT_FILE" in said

    async with Tls(discord, authority.issue_cert("127.0.0.1")) as trusted:
        assert (await doctor(FOREVER_DISCORD_URL=trusted.url))[0] == 0


@pytest.mark.parametrize(
    ("name", "dates", "cause"),
    [
        ("127.0.0.1", {"not_after": datetime(2001, 1, 1)}, "this computer's date and time"),
        ("127.0.0.1", {"not_before": datetime(2999, 1, 1)}, "this computer's date and time"),
        ("hotel.example", {}, "sign in first"),
    ],
)
async def test_a_wrong_clock_is_told_from_an_impostor(discord, doctor, authority, name, dates, cause):
    async with Tls(discord, authority.issue_cert(name, **dates)) as server:
        assert cause in (await doctor(FOREVER_DISCORD_URL=server.url))[1]


@pytest.mark.parametrize(
    ("scheme", "status", "cause"),
    [
        ("http", 200, "not one that Discord gives"),
        ("http", 403, "IP address (403)"),
        ("http", 429, "IP address (429)"),
        ("http", 404, "does not lead to Discord's API"),
        ("http", 503, "having trouble (503)"),
        ("https", 200, "secure connection could not be set up"),
    ],
)
async def test_an_answer_that_is_not_discords_is_named(doctor, scheme, status, cause):
    async with Canned(status) as server:
        exit_status, said = await doctor(FOREVER_DISCORD_URL=f"{scheme}://127.0.0.1:{server.port}/api")
    assert exit_status == 1
    assert cause in said


async def test_no_answer_is_named_by_where_it_stopped(discord, doctor, monkeypatch):
    def no_such_name(*_, **__):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    discord.outages = [403]
    assert "Let WebSockets through" in (await doctor())[1]
    silence = discord.hold("GET", "/users/@me")
    with monkeypatch.context() as patch:
        patch.setattr(application, "_TIMEOUT_SECONDS", 0.05)
        assert "No answer came in time" in (await doctor())[1]
    silence.released.set()
    assert "firewall" in (await doctor(FOREVER_DISCORD_URL=f"http://127.0.0.1:{closed_port()}"))[1]
    monkeypatch.setattr(socket, "getaddrinfo", no_such_name)
    assert "localhost could not be looked up" in (await doctor(FOREVER_DISCORD_URL="http://localhost:1"))[1]


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        (
            "http://ann:open%20sesame@127.0.0.1:{proxy}",
            "ok       Gateway: the live connection to Discord opens, through the proxy",
        ),
        (
            "ann:open%20sesame@127.0.0.1:{proxy}",
            "ok       Gateway: the live connection to Discord opens, through the proxy",
        ),
        ("http://ann:shut%20sesame@127.0.0.1:{proxy}", "name and password"),
        ("http://ann:open%20sesame@127.0.0.1:{strict}", "allow discord.com, *.discord.gg and cdn.discordapp.com"),
        ("http://ann:open%20sesame@127.0.0.1:{closed}", "Correct HTTPS_PROXY"),
        ("socks5://ann:sesame@127.0.0.1:{proxy}", "cannot be SOCKS"),
    ],
)
async def test_a_proxy_is_used_or_its_fault_named_without_its_password(discord, doctor, authority, address, cause):
    async with (
        Tls(discord, authority.issue_cert("127.0.0.1")) as server,
        Proxy(server.port) as proxy,
        Proxy(0) as strict,
    ):
        address = address.format(proxy=proxy.port, strict=strict.port, closed=closed_port())
        _, said = await doctor(FOREVER_DISCORD_URL=server.url, HTTPS_PROXY=address)
        assert cause in said
        assert "sesame" not in said
        assert server.clients == proxy.tunnels

        assert (await doctor(NO_PROXY="example.org,127.0.0.1"))[0] == 0
        assert server.clients > proxy.tunnels


@pytest.mark.parametrize(
    ("pasted", "what"),
    [
        ("1234567890123456789", "Application ID"),
        ("274878024704", "Permissions Integer"),
        ("0123456789abcdef" * 4, "Public Key"),
        ("aB3-_xYz" * 4, "Client Secret"),
        ("https://discord.com/oauth2/authorize?client_id=1", "Install Link"),
        ("https://discord.com/api/webhooks/1/abc", "webhook"),
        ("Talisman#1234", "username"),
        ("your-token", "placeholder"),
    ],
)
async def test_what_is_pasted_in_place_of_the_token_is_recognised_and_never_sent(discord, doctor, pasted, what):
    status, said = await doctor(DISCORD_TOKEN=pasted)

    assert (status, discord.requests) == (1, [])
    assert what in said
    assert pasted not in said


COMMANDS_ONLY = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}


@pytest.mark.parametrize(
    ("setting", "value", "status", "finding"),
    [
        ("interactions_endpoint_url", "https://example.org", 1, "PROBLEM  Application: An Interactions Endpoint URL"),
        ("bot_require_code_grant", True, 1, "PROBLEM  Application: Requires OAuth2 Code Grant"),
        ("integration_types_config", {"1": {}}, 1, "PROBLEM  Application: Guild Install is off"),
        ("integration_types_config", {"0": COMMANDS_ONLY, "1": {}}, 0, "note     Application: Discord's own Add App"),
    ],
)
async def test_the_applications_own_settings_are_checked(doctor, monkeypatch, setting, value, status, finding):
    monkeypatch.setitem(payloads.APPLICATION, setting, value)

    exit_status, said = await doctor()

    assert exit_status == status
    assert finding in said
    assert f"applications/{payloads.BOT}/" in said


async def test_an_old_sqlite_is_named(doctor, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")

    status, said = await doctor()

    assert status == 1
    assert "PROBLEM  Database: This Python has SQLite 3.34.1, and the bot needs 3.35 or newer" in said
