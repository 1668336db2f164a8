"""One server sends the costliest input that it can, at each stage of a game, while another keeps pressing."""

import itertools

from bot.render.actions.play import Choose, NameCard
from tests.bench import archive
from tests.bench.bots import flat_out
from tests.bench.bystander import Bystander
from tests.bench.figures import Figure
from tests.bench.hog import Hog, subcommands
from tests.wire.table import WireTable
from tests.wire.turns import TurnTable

CHANNELS, EVENTS = 50, 50_000
LYING, DESCRIBED = 500, 400  # Near the limits, which leaves the hog room to add more.
FORMS_OF_PLAY = {action.verb for action in (NameCard, Choose)}  # Choose carries the form for a sheet's values.


async def measure(folder):
    async with flat_out(folder / "costly.db", servers=2, channels_each=CHANNELS) as bot:
        discord, numbers = bot.discord, itertools.count(1)
        long = TurnTable(discord)
        await long.play_turns(1)
        await archive.lengthen(bot.database, long.channel, EVENTS)
        await archive.describe(bot.database, long.server, DESCRIBED)

        async def in_play(table):
            await table.play_turns(1)
            await archive.scatter(bot.database, table, LYING)

        def preparing(stage):
            async def prepare():
                number = next(numbers)
                await stage(table := TurnTable(discord, number, number))
                return table

            return prepare

        async with Bystander(WireTable(discord, CHANNELS)) as bystander:
            log = await long.say(long.players[0], "forever log")
            assert any(said.get("attachments") for said in log.said), f"There was no log: {log.said}"
            await bystander.note(f"/forever log of {EVENTS:,} events")
            hog = Hog(bystander)
            for stage in (in_play, TurnTable.play, lambda table: table.play("setup"), TurnTable.fill_lobby):
                await hog.try_everything(preparing(stage))

        for figure in bystander.figures("Costly input"):
            yield figure
        yield Figure("Costly input: errors logged", bot.output.count("ERROR"), 0, _first_error(bot.output))
        commands = len([*subcommands(discord.commands)])
        reached = {verb for verb, *_ in hog.forms}
        detail = f"reached {' '.join(sorted(reached))}; {commands} commands; {hog.sent:,} inputs"
        yield Figure("Costly input: forms of play not reached", len(FORMS_OF_PLAY - reached), 0, detail)


def _first_error(log):
    return next((line for line in log.splitlines() if "ERROR" in line), "")
