"""Cards on spaces, described cards and what is owed, across a kill."""

from tests.wire import payloads
from tests.wire.audit import DESCRIBED, is_owed
from tests.wire.table import labelled
from tests.wire.turns import FORM_SENT, TurnTable
from tests.wire.waiting import until


async def test_a_card_that_was_saved_but_never_shown_and_a_death_that_is_due_outlast_a_kill(discord, bot):
    table = TurnTable(discord)
    await table.play_turns(1)
    discord.limits.lift_from_edits()
    player = table.pinged[0]

    async def press(*labels):
        for label in labels:
            pressed = await table.make(table.press(player, table.live, labelled(table.live, label)))
        return pressed

    while not labelled(table.live, "Skip: a card saves them"):
        await press(*["−1 life"] if labelled(table.live, "−1 life") else ["More…", "Gain or lose…"])
    form = (await press("More…", "Add cards…")).form
    answering = discord.hold("POST", "/callback", unheard=True)
    typed = payloads.form(form["custom_id"], {"text": f"{DESCRIBED} Well", "kind": ["Place"]})
    await table.interact(player, typed, table.live, kind=FORM_SENT)
    await answering.reached.wait()
    await until(lambda: is_owed(table.channel, bot.database))  # A slow press is deferred before it is saved.
    await bot.kill()
    assert DESCRIBED not in str(table.messages)

    await bot.start()
    await discord.settled()

    assert str(table.messages).count(f"lays {DESCRIBED} Well") == 1
    assert "has lost the last life" in str(table.live)
    assert await table.audit(bot.database) == []
