"""A die that is saved is shown, and shown once, whatever becomes of the answer to its press."""

import pytest

from tests.wire.audit import is_owed
from tests.wire.table import WireTable, labelled
from tests.wire.waiting import until


@pytest.mark.parametrize("discord", [{"haste": 20}], indirect=True, ids=["short pauses"])
async def test_a_roll_and_its_reroll_outlast_lost_answers_and_a_kill(discord, bot):
    table = WireTable(discord)
    await table.play()
    first, second = table.players[:2]
    discord.nonces_work = False
    discord.planned = [("POST", f"/api/channels/{table.channel}/messages", "reply lost")]
    await (await table.slash(first, "talisman roll")).handled()
    assert discord.planned == []

    discord.planned = [("POST", "/callback", 500)] * 50
    await (await table.press(first, table.live, labelled(table.live, "Light Fate"))).handled()
    assert "light fate: the" in str(table.live["embeds"])
    discord.planned = []

    await (await table.slash(second, "talisman roll")).handled()
    answering = discord.hold("POST", "/callback", unheard=True)
    await table.press(second, table.live, labelled(table.live, "Light Fate"))
    await answering.reached.wait()
    await until(lambda: is_owed(table.channel, bot.database))  # A slow press is deferred before it is saved.
    await bot.kill()
    assert str(table.live["embeds"]).count("light fate") == 1
    await bot.start()

    assert await table.audit(bot.database) == []  # This lets the channel's limit on edits run out.
    assert str(table.live["embeds"]).count("light fate") == 2
