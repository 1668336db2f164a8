"""What is wrong with a channel and its players' DMs, against the database and against what was shown before."""

import re
import sqlite3
from collections import Counter
from contextlib import closing
from itertools import takewhile

from bot.catalogue.load import catalogue
from bot.chat.calls import arguments
from bot.demo.autoplayer import action_of, controls
from bot.layout import Pages
from bot.render.actions.play import Choose
from bot.render.channel import pages
from bot.rules.game.views import public_view
from bot.rules.play.choices.kinds import ThrowChoice, read_choice
from bot.rules.play.dice.throw import Throw
from bot.services.games import Games
from bot.services.servers import Servers
from bot.store.sqlite.database import Database
from tests.stored import whole_log
from tests.wire.payloads import BOT

DESCRIBED = "Gribble"  # The name of each card that the players describe begins so, and no known card's.


def footer(message):
    return message["embeds"][-1].get("footer", {}).get("text", "") if message["embeds"] else ""


def is_page(message):
    return " · page " in footer(message)


def game_in(channel, database):
    with closing(sqlite3.connect(database)) as file:
        return file.execute("SELECT max(id) FROM games WHERE channel = ?", (channel,)).fetchone()[0]


def is_owed(channel, database):
    with closing(sqlite3.connect(database)) as file:
        return any(file.execute("SELECT 1 FROM games WHERE channel = ? AND owed_since IS NOT NULL", (channel,)))


async def audit(discord, channel, database):
    connection = Database(database)
    games = Games(connection)
    stored = await games.load(game_in(channel, database))
    game, log = stored.game, Pages(stored.pages.layout, await whole_log(games, stored.game.id))
    described = await Servers(connection, catalogue().cards).described(game.server)
    await connection.close()
    now = [message for _, message in sorted(discord.messages[channel].items()) if message["author"]["id"] == str(BOT)]
    ever = discord.shown[channel]
    return [
        *_in_pages(game, log, [*filter(is_page, now)], [*filter(is_page, ever)]),
        *_in_dice(game, log, ever),
        *_in_cards(game, described),
        *_in_dms(game, discord),
    ]


def _in_pages(game, log, now, ever):
    view = public_view(game)
    owed = [*(part for page in range(log.layout.page) for part in pages.sealed(view, log, page)), pages.live(view, log)]
    if [*map(footer, now)] != [message.mark for message in owed]:
        yield f"a gap or a twin: {[*map(footer, now)]}"
    else:
        yield from _differences(now, owed)
    if lost := _log_lines(ever) - _log_lines(now):
        yield f"shown and then lost: {lost}"


def _in_dice(game, log, ever):
    """An open throw's controls name it, and its dice are the last on the message."""
    logged = (getattr(entry.event, name, None) for entry in log.entries for name in ("throw", "owed"))
    state = public_view(game).play_state
    throws = {throw.id: throw for throw in (*logged, *(state.throws if state else ())) if isinstance(throw, Throw)}
    for message in ever:
        for throw_id in {choice.throw for choice in choices_on(message) if isinstance(choice, ThrowChoice)}:
            faces = [int(face) for face in re.findall(r"🎲 (\d)", message["embeds"][-1]["description"])]
            if throw_id not in throws:
                yield f"a throw was shown and then lost: {faces} on {footer(message)}"
            elif "'Roll the dice'" in str(message["components"]):  # The fight has no dice yet.
                continue
            elif not _ends_with_dice_of(throws[throw_id], faces):
                yield f"a die changed without fate: {faces} on {footer(message)}, for {throws[throw_id]}"


def choices_on(message):
    for control in controls(message["components"], Choose):
        ids = [option["value"] for option in control.get("options", ())] or [action_of(control).choice]
        yield from map(read_choice, ids)


def _in_cards(game, described):
    """Each is in one place, and the server knows every one that was described."""
    cards = [*state.every_card()] if (state := public_view(game).play_state) else []
    if twins := [number for number, count in Counter(card.number for card in cards).items() if count > 1]:
        yield f"cards are in two places: {twins}"
    if forgotten := {card.name for card in cards if card.name.startswith(DESCRIBED)} - {c.name for c in described}:
        yield f"described and then forgotten: {forgotten}"


def _ends_with_dice_of(throw, faces):
    def ends_with(sides):
        rolled = (die for side in sides for die in side.dice if die.face)  # An Assassin's victim rolls no die.
        dice = [{die.face, die.reroll.was if die.reroll else die.face} for die in rolled]
        return len(faces) >= len(dice) and all(face in die for face, die in zip(faces[::-1], dice[::-1], strict=False))

    return ends_with(throw.sides) or (throw.save is not None and ends_with((*throw.sides, throw.save)))


def _in_dms(game, discord):
    for seat, place in enumerate(game.seats):
        channel = discord.dm_channels.get(game.people[place.player].id)
        marks = [footer(dm) for dm in discord.messages[channel].values()]
        hand = {game.setup.table.cards.characters[card].name for card in game.setup.hand(seat)}
        seen = {embed["title"] for dm in discord.shown[channel] for embed in dm["embeds"][1:] if "title" in embed}
        if len(marks) != len(set(marks)) or seen != hand:
            yield f"the DMs of seat {seat}: {marks}, {seen} for {hand}"


def _differences(shown, owed):
    for message, wanted in zip(shown, map(arguments, owed), strict=True):
        embeds = [embed.to_dict() for embed in wanted["embeds"]]
        if message["embeds"] != embeds or message["components"] != wanted["view"].to_components():
            yield f"{footer(message)} differs from the database"


def _log_lines(messages):
    """The log is above the board. An open throw is below it, and is shortened when it joins the log."""
    logs = (embed for message in messages for embed in takewhile(lambda e: "title" not in e, message["embeds"]))
    return {line for embed in logs for line in embed["description"].splitlines()}
