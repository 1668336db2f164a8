"""Runs a demo game for four players, in the browser or in the terminal."""

import asyncio
import logging
import re
import sys
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import discord
from simcord import ChannelHandle, Env, MemberActor, SetupError, UserHandle

from bot.app import create_bot
from bot.demo import autoplayer, turn_player
from bot.demo.autoplayer import Move
from bot.demo.browser import Browser
from bot.demo.messages import live_message, public_messages, rows_of
from bot.demo.simulation import simulated
from bot.render.actions.lobby import Join
from bot.rules.game import lobby
from bot.rules.game.state import Actor, Game
from bot.rules.refusal import Refusal
from bot.services.games import Games
from bot.settings.model import Settings, checked_settings

_OTHERS = ("Brannoc", "Cerys", "Dagny")
_THINKING_TIME = 2.0
_PRESSES_IN_PLAY = 60  # With --auto, the demo stops after this many presses, which is about three rounds.
_BETWEEN_PRESSES = 10  # With --auto, presses are this many simulated seconds apart, to avoid double taps.


def demo(*, auto: bool) -> None:
    logging.getLogger("discord").setLevel(logging.ERROR)
    with TemporaryDirectory() as folder:
        asyncio.run(_play(checked_settings(database=Path(folder, "demo.db"), discord_url=None), auto=auto))


async def take_turn(channel: ChannelHandle, players: Sequence[MemberActor], luck: Random) -> bool:
    """Presses one button for a player whom the game is waiting for. Returns False if none of them can act."""
    live = live_message(channel)
    for player in players:
        if player.mention not in live.content:
            continue
        if move := autoplayer.answer(rows_of(live), luck):
            await _press(player, live, move, luck)
            return True
        # Look through every DM, because a player who also plays for a guest picks two characters.
        for dm in reversed(player.user.dm_channel.history()):
            if f"<#{channel.id}>" in dm.content and (move := autoplayer.pick(rows_of(dm), luck)):
                await _press(player.user, dm, move, luck)
                return True
    for message in (message for message in channel.history() if message.components and not message.flags.ephemeral):
        text = " ".join(embed.description or "" for embed in message.embeds)
        for player in players:
            if message.content.startswith(player.mention) and (move := turn_player.play(text, rows_of(message), luck)):
                shown = public_messages(channel)
                await _press(player, message, move, luck)
                if public_messages(channel) != shown:  # The press counts only if it changed a public message.
                    return True
    return False


async def _press(actor: MemberActor | UserHandle, message: discord.Message, move: Move, luck: Random) -> None:
    if move.values is None:
        result = await actor.click(message, custom_id=move.custom_id)
    else:
        result = await actor.select(message, move.values, custom_id=move.custom_id)
    if result.modal:
        await actor.submit_modal(result, {"text": turn_player.card_drawn(luck)})


async def _play(settings: Settings, *, auto: bool) -> None:
    bot = create_bot(settings)
    async with simulated(bot) as env:
        you = env.create_user("Alys")
        guild = env.create_guild("Game night", owner=you)
        channel = guild.create_text_channel("talisman")
        host = MemberActor(env, guild, you)
        others = [guild.add_member(env.create_user(name)) for name in _OTHERS]
        await host.slash(channel, "forever start")
        for other in others:
            await other.click(live_message(channel), label="Join")
        if auto:
            await _play_alone(env, channel, host, others)
            _print_channel(channel)
        else:
            await _in_browser(env, bot.services.games, channel, [host, *others])
    await bot.services.games.database.close()


async def _play_alone(env: Env, channel: ChannelHandle, host: MemberActor, others: list[MemberActor]) -> None:
    async def click(label: str) -> None:
        await env.advance_time(_BETWEEN_PRESSES)
        await host.click(live_message(channel), label=label)

    async def move() -> bool:
        await env.advance_time(_BETWEEN_PRESSES)
        return await take_turn(channel, [host, *others], Random())

    await click("All boxes")
    await click("Begin")
    while await move():
        pass
    await click("Track turns")
    for _ in range(_PRESSES_IN_PLAY):
        await move()


async def _in_browser(env: Env, games: Games, channel: ChannelHandle, players: list[MemberActor]) -> None:
    host, *others = players
    preview = env.preview(channel, viewers=[host], layout="channel")
    browser = Browser(preview, host)
    async with preview:
        print(
            f"The demo is at {preview.url}\n"
            "You are Alys, the host. The other three players are simulated. They pause so that you can press Undo.\n"
            "Choose your expansions, then press Begin.\n"
            "After the setup, press Track turns to play on: the others take their own turns.\n"
            "The demo has no DMs, so press My characters to see your cards. Ctrl+C stops the demo.",
            flush=True,
        )
        if sys.stdout.isatty():
            await asyncio.to_thread(webbrowser.open, preview.url)
        closed = asyncio.create_task(preview.wait_closed())
        while not (await asyncio.wait((closed,), timeout=_THINKING_TIME))[0]:
            await move_others(browser, games, channel, others)


async def move_others(browser: Browser, games: Games, channel: ChannelHandle, others: list[MemberActor]) -> None:
    async with browser.held():
        with suppress(SetupError):  # This is raised if the demo's user has deleted the game's status message.
            if await _join(await games.in_channel(channel.id), channel, others) or (
                not browser.holding_back and await take_turn(channel, others, Random())
            ):
                await browser.refresh()


async def _join(game: Game | None, channel: ChannelHandle, others: list[MemberActor]) -> bool:
    live = live_message(channel)
    if game is None or not autoplayer.controls(rows_of(live), Join):
        return False
    sent_away = {game.people[person].id for person in game.left_lobby}
    for other in (other for other in others if other.id not in sent_away):
        with suppress(Refusal):
            lobby.join(game, Actor(other.id, other.name))  # This raises if the player cannot join.
            await other.click(live, label="Join")
            return True
    return False


def _print_channel(channel: ChannelHandle) -> None:
    for message in (message for message in channel.history() if not message.flags.ephemeral):
        parts: list[str | None] = [f"[picture: {file.description or file.filename}]" for file in message.attachments]
        for embed in message.embeds:
            parts += [embed.title, embed.description]
            parts += [f"\n{field.name}\n{field.value}" for field in embed.fields]
        text = re.sub(r"\\(.)|\*", r"\1", "\n".join(filter(None, parts)))
        # Replace the characters that the console cannot show, such as emoji on Windows.
        encoding = sys.stdout.encoding or "utf-8"
        print(f"{text}\n{'-' * 72}".encode(encoding, "replace").decode(encoding))
