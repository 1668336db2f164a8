"""Gives a handler what it needs to answer one use of a command, button, menu or form."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any
from weakref import WeakValueDictionary

import discord

from bot.chat.calls import now
from bot.chat.permissions import invite_link, is_absent, lacking
from bot.chat.publishing.publisher import Publisher, PublishingState
from bot.chat.routing.reply import Reply
from bot.chat.scheduler import Scheduler
from bot.layout import Layout
from bot.render import prompts
from bot.render.channel.pages import live, waiting_for
from bot.render.message import Link, Message
from bot.render.text import reason
from bot.rules.game.state import Actor, Game
from bot.rules.game.views import public_view
from bot.rules.game.waiting import due_at
from bot.rules.names import one_line
from bot.rules.refusal import GameOver, Late, Refusal
from bot.services.games import Games, Gone, LayoutStep, Step, with_layout
from bot.services.servers import Servers
from bot.store.rows.games import Stored


@dataclass(frozen=True)
class OncePosted:
    """This private reply refers to the game's new messages, so it is sent only after they are posted."""

    text: str


PrivateAnswer = str | OncePosted | Callable[[Stored], Message]

_private_messages: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


@dataclass(frozen=True)
class Services:
    games: Games
    servers: Servers
    publisher: Publisher
    scheduler: Scheduler


class Redirect(Exception):
    """Works like `Refusal`, but carries a whole message, so that the refusal can offer buttons."""

    def __init__(self, message: Message) -> None:
        self.message = message


def actor_from(user: discord.User | discord.Member) -> Actor:
    if user.bot:
        raise Refusal("That is a bot. Choose a person.")
    return Actor(user.id, one_line(user.display_name) or user.name)


def private_board(stored: Stored) -> Message:
    return replace(live(public_view(stored.game), stored.pages), pings=())


class Context:
    """Holds the user, channel and server of an interaction. It cannot reply, which makes it safe for autocomplete."""

    def __init__(self, interaction: discord.Interaction[Any], services: Services) -> None:
        self.interaction = interaction
        self.games, self.servers = services.games, services.servers

    @cached_property
    def actor(self) -> Actor:
        user, permissions = self.interaction.user, self.interaction.permissions
        if self.interaction.guild_id is None:
            return Actor(user.id, "")
        return Actor(user.id, actor_from(user).name, permissions.manage_guild or permissions.administrator)

    @property
    def channel(self) -> int:
        assert self.interaction.channel_id is not None  # The router refuses an interaction that has no channel.
        return self.interaction.channel_id

    @property
    def server(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal("That works only in a server's channel.")
        return self.interaction.guild_id

    async def game_if_any(self) -> Game | None:
        return await self._game_in(self.channel) if self.interaction.guild_id else None

    async def _game_in(self, channel: int) -> Game | None:
        game = await self.games.in_channel(channel)
        return game if game and self._is_on_this_server(game) else None

    def _is_on_this_server(self, game: Game) -> bool:
        return self.interaction.guild_id in (None, game.server)


class Press(Context):
    def __init__(self, interaction: discord.Interaction[Any], services: Services) -> None:
        super().__init__(interaction, services)
        self.reply = Reply(interaction)
        self.publisher, self._scheduler = services.publisher, services.scheduler
        self.randomness = services.games.randomness
        self._data: dict[str, Any] = dict(interaction.data or {})
        self.held_up = False  # This becomes true if the game's messages could not be posted in the channel.

    @property
    def values(self) -> list[str]:
        return list(self._data.get("values", ()))

    @property
    def is_form(self) -> bool:
        return self.interaction.type is discord.InteractionType.modal_submit

    @property
    def text(self) -> str:
        return self.field("text")

    def field(self, name: str) -> str:
        fields = (row.get("component") or row["components"][0] for row in self._data["components"])
        given: dict[str, Any] = next((field for field in fields if field["custom_id"] == name), {})
        return str(given.get("value") or "".join(given.get("values") or ()))

    def require_manager(self, to: str) -> None:
        if not self.actor.manager:
            raise Refusal(f"Only someone with Manage Server can {to}.")

    def require_permissions(self) -> None:
        if is_absent(self.interaction):
            invite = Link("Add me to this server", invite_link(self.interaction.application_id))
            text = "This server has my commands, but I am not a member of it. Someone with Manage Server can add me."
            raise Redirect(Message(text, rows=((invite,),)))
        if missing := lacking(self.interaction.client, self.channel, self.interaction):
            raise Refusal(missing)

    async def game_here(self) -> Game:
        if game := await self.game_if_any():
            return game
        actor = self.actor
        theirs = [game for game in await self.games.on_server(self.server) if game.is_at_table(actor)]
        if not theirs:
            raise Refusal("There is no game in this channel. Open one with /forever start.")
        theirs.sort(key=lambda game: not game.is_at_table(Actor(actor.id, actor.name)))
        movable = {game.id for game in theirs if game.may_host(actor)}
        raise Redirect(prompts.elsewhere([public_view(game) for game in theirs], movable))

    async def game(self, game_id: int) -> Game:
        stored = await self.games.load(game_id)
        self._require_same_server(stored.game)
        if self.interaction.guild_id is None:
            # Restoring a backup reuses game ids, so a button in a DM may belong to an earlier game with this id.
            # Refuse the press if the DM is older than this game, or if the user is not in this game.
            sent_since_opening = (self.reply.message_id or 0) > stored.posted.opened
            if not sent_since_opening or all(person.id != self.actor.id for person in stored.game.people):
                raise Gone
        return stored.game

    async def game_numbered(self, typed: int) -> Game:
        try:
            return await self.game(typed)
        except Gone:
            raise Refusal(f"This server has no game {typed}. /forever history shows each game's number.") from None

    async def explain_game_over(self, over: GameOver) -> str:
        newer = await self._game_in(over.channel or self.channel)
        if newer is None:
            return reason(f"{over} Open a new one with /forever start.")
        if newer.channel == self.channel:
            return reason(f"{over} A newer one is open here, and /forever status shows it.")
        return f"{over} A newer one is open in <#{newer.channel}>."

    async def answer_late(self) -> None:
        if (game := await self.game_if_any()) is None:
            await self.reply.tell(f"{Late()} In a game's channel, `/forever status` shows the game as it is now.")
            return
        state = self.publisher.state(game.id)
        stored = await self.games.load(game.id)
        if stored.owed_since is not None:
            await self.publisher.publish(state, stored, self.reply)
        board = private_board(stored)
        await self.reply.answer(replace(board, content=f"{Late()} This is how it stands now.\n{board.content}"))

    async def change(self, game_id: int, step: Step, answer: PrivateAnswer | None = None) -> Stored:
        return await self.change_layout(game_id, with_layout(step), answer)

    async def change_here(self, step: Step, answer: PrivateAnswer) -> None:
        await self.change((await self.game_here()).id, step, answer)

    async def change_layout(self, game_id: int, step: LayoutStep, answer: PrivateAnswer | None = None) -> Stored:
        def explained(game: Game, layout: Layout) -> tuple[Game, Layout]:
            self._require_same_server(game)
            try:
                return step(game, layout)
            except Refusal as refusal:
                refusal.args = (f"{refusal} {waiting_for(public_view(game))}".strip(),)
                raise

        if self.interaction.guild_id is None:
            await self.game(game_id)  # This checks that the pressed DM is about this game, and raises `Gone` if not.
        state = self.publisher.state(game_id)
        # The lock keeps the replies in order when a user presses twice on one private message.
        async with _private_messages.setdefault(self.reply.message_id or self.interaction.id, asyncio.Lock()):
            stored = await self.games.change_layout(game_id, explained, now(), self.actor)
            if callable(answer) and self.reply.on_private_message:
                await self.reply.answer(answer(stored))
                answer = None
        await self.publish(state, stored, answer)
        return stored

    async def publish(self, state: PublishingState, stored: Stored, answer: PrivateAnswer | None = None) -> None:
        self._scheduler.wake_by(due_at(stored.game))
        if self.reply.message_id is not None and not self.reply.on_private_message:
            answer = None  # No private answer is needed, because the pressed message itself shows the change.
        if isinstance(answer, OncePosted):
            await self.reply.defer()  # Deferring now reserves the answer's place above the game's new messages.
        elif answer:
            await self.reply.answer(answer if isinstance(answer, str) else answer(stored))
        trouble = await self.publisher.publish(state, stored, self.reply)
        self.held_up = trouble is not None
        if isinstance(answer, OncePosted) and not trouble:
            await self.reply.answer(answer.text)
        if trouble := trouble or lacking(self.interaction.client, stored.game.channel, self.interaction):
            meanwhile = "Meanwhile, /forever status shows you the game privately."
            await self.reply.tell(reason(f"That is saved. {trouble} {meanwhile}"))

    def _require_same_server(self, game: Game) -> None:
        """Refuses another server's game. An old button may name such a game, because restoring a backup reuses ids."""
        if not self._is_on_this_server(game):
            raise Gone
