"""Every command and every button, by the right people and the wrong ones, at every stage.

Nothing may fail, go unanswered, be clipped or leak, and each game must still be able to finish.
MONKEY_SEED tries another run.
"""

import os
from functools import partial
from random import Random
from typing import get_args

import discord
import pytest

from bot.chat.routing.router import Router
from bot.demo.play import take_turn
from bot.render.actions.action import ACTIONS, parse
from bot.render.actions.lobby import AllBoxes, Begin, Join
from bot.render.actions.play import Choose
from bot.render.actions.setup import ConfirmAnswer, PickBlind
from bot.rules.game import playing
from bot.rules.game.events import Closed
from bot.rules.play.choices.kinds import Choice
from bot.services.erasing import erase_user
from bot.store.tables import collections
from tests.chat.club import actions_of
from tests.chat.monkey.monkey import Monkey
from tests.chat.monkey.positions import POSITIONS
from tests.chat.monkey.screens import route_of
from tests.chat.monkey.secrets import is_marked
from tests.stored import own_cards_of
from tests.traces import traces_in


@pytest.fixture
async def monkey(club, monkeypatch, caplog):
    managers = club.guild.create_role("Hosts", permissions=discord.Permissions(manage_guild=True))
    club.members[0] = club.ann = club.guild.add_member(club.env.create_user("Ann"), roles=[managers])
    club.members[1] = club.bo = club.member("Bartholomew")  # A short name could turn up in a file by chance.
    monkey, serve = Monkey(club, int(os.environ.get("MONKEY_SEED", "1")), caplog), Router._serve

    async def watched(router, interaction, route, handle):
        async def noting(press):
            await handle(press)
            custom_id = interaction.data.get("custom_id")  # An old button's action has another verb.
            monkey.last_to_work = parse(custom_id).verb if custom_id else route

        await serve(router, interaction, route, noting)
        monkey.screens.look()

    def taking(game, actor, luck, request, play=playing.play):
        played = play(game, actor, luck, request)
        monkey.worked.add(route_of(request.choice.verb))
        return played

    monkeypatch.setattr(Router, "_serve", watched)
    monkeypatch.setattr(playing, "play", taking)
    return monkey


async def stage_of(club):
    game = await club.env.bot.services.games.in_channel(club.channel.id)
    return game.stage if game else None


async def play_to_the_end(club, people):
    if await stage_of(club):
        await club.say(club.ann, "forever status")
    if await stage_of(club) == "lobby":
        for member in club.members[:2]:
            await club.press(member, Join)
        await club.press(club.ann, AllBoxes)
        await club.press(club.ann, Begin)
    for _ in range(80):
        if await stage_of(club) != "setup":
            break
        if club.waiting_for == "pick":
            await club.press(club.ann, PickBlind, await club.say(club.ann, "forever act"))
        else:
            assert await take_turn(club.channel, people, Random(len(club.log))), club.board
            last = club.channel.history()[-1]
            if actions_of(last, ConfirmAnswer):  # Everyone has picked ahead, so the last answer asks first.
                await club.press(club.asked, ConfirmAnswer, last)
    if await stage_of(club):
        await club.finish()
    assert await stage_of(club) is None


async def forget_choices(club):
    """So that the options and cards changed in one position do not alter the next."""
    servers = club.env.bot.services.servers
    for card in await own_cards_of(club):
        if not is_marked(card.name):
            await servers.remove_card(club.guild.id, card)
    async with club.env.bot.services.games.database.writing() as connection:
        await connection.execute(collections.delete())


async def check_erasing(club, people):
    """Erasing must reach whatever the monkey has made the bot store, in the backups too."""
    games, folder = club.env.bot.services.games, club.database.parent
    for person in people:
        await erase_user(games.database, games.rows, person.id)
    for game in await games.on_server(club.guild.id):
        await games.change(game.id, lambda game: game.close(Closed(None, "cancelled")), now=game.touched_at)
    assert traces_in(folder, ids=[club.guild.id])
    assert traces_in(folder, names=["Bartholomew"], ids=[person.id for person in people]) == []


async def test_the_monkey_reaches_every_route_and_breaks_nothing(club, monkey):
    async def set_up(arrange):
        club.channel = club.guild.create_text_channel(arrange.__name__)
        await forget_choices(club)
        await arrange(club, await monkey.secrets.new_deck())

    try:
        for arrange, moves, every_command in POSITIONS:
            if arrange is POSITIONS[-1][0]:  # This cannot wait, because the monkey ends by erasing the server.
                await check_erasing(club, monkey.people)
            monkey.trail.append(f"--- {arrange.__name__}")
            await monkey.explore(partial(set_up, arrange), moves, every_command=every_command)
            if arrange is not POSITIONS[-1][0]:  # The last game is left for the presses that end one.
                await play_to_the_end(club, monkey.people)
        await monkey.press_the_rest()
    except BaseException as failure:
        failure.add_note("\n".join(["The last moves:", *monkey.trail[-15:]]))
        raise

    routes = {*club.simulator.subcommands, *ACTIONS} - {Choose.verb}
    print(f"{len(monkey.trail)} moves. Only ever refused: {sorted(monkey.reached - monkey.worked)}")
    unreached = sorted(routes - monkey.reached)
    untaken = sorted(kind.__name__ for kind in get_args(Choice) if route_of(kind.verb) not in monkey.worked)
    assert (unreached, untaken) == ([], []), "Never reached, and never taken. Show them in a position in positions.py."
