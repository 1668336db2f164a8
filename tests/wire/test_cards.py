"""Draws, described cards and what is owed, across a kill."""

import re

from tests.wire.audit import DESCRIBED, is_owed
from tests.wire.table import chosen, labelled
from tests.wire.turns import TurnTable
from tests.wire.waiting import until


async def killed_once_saved(bot, table, pressing):
    """Kills the bot when it has saved that press but not yet shown it, and starts it again."""
    answering, shown = table.discord.hold("POST", "/callback", unheard=True), str(table.messages)
    await pressing
    await answering.reached.wait()
    await until(lambda: is_owed(table.channel, bot.database))  # A slow press is deferred before it is saved.
    await bot.kill()
    assert str(table.messages) == shown
    await bot.start()
    await table.discord.settled()


async def test_a_card_that_was_saved_but_never_shown_and_a_death_that_is_due_outlast_a_kill(discord, bot):
    table = TurnTable(discord)
    await table.play_turns(1)
    discord.limits.lift_from_edits()
    player = table.pinged[0]

    while not labelled(table.live, "Skip: a card saves them"):
        labels = ["−1 life"] if labelled(table.live, "−1 life") else ["More…", "Gain or lose…"]
        assert await table.press_while_shown(player, *labels)
    form = (await table.press_while_shown(player, "More…", "Add cards…")).form
    await killed_once_saved(bot, table, table.fill(player, form, {"text": f"{DESCRIBED} Well", "kind": ["Place"]}))

    assert str(table.messages).count(f"lays {DESCRIBED} Well") == 1
    assert "has lost their last life" in str(table.live)
    assert await table.audit(bot.database) == []


async def test_several_cards_named_by_another_player_and_a_gain_for_everyone_outlast_kills(discord, bot):
    table = TurnTable(discord)
    await table.play_turns(1)
    discord.limits.lift_from_edits()
    player = table.pinged[0]
    helper = next(other for other in table.players[1:] if other != player)

    def gold():
        return int(re.search(r"💰 (\d+)", table.live["embeds"][0]["description"])[1])

    before = gold()
    await table.press_while_shown(player, "Other move…")
    await table.make(table.press(player, table.live, chosen(table.live, "Hidden Valley")))
    await table.make(table.press(player, table.live, chosen(table.live, "An Event")))
    await table.press_while_shown(player, "Gain or lose…", "Everyone…")
    await killed_once_saved(bot, table, table.press(player, table.live, labelled(table.live, "+1 gold")))
    await table.press_while_shown(player, "Back", "Back")
    form = (await table.make(table.press(helper, table.live, chosen(table.live, "A card by name…")))).form
    await killed_once_saved(bot, table, table.fill(helper, form, {"text": "Magic Stream, Enchanter"}))

    assert gold() == before + 1
    assert str(table.messages).count("draws Enchanter (by ") == 1
    assert "Magic Stream (3 left)" in str(table.live)  # It begins with 4 Strength, and a visit takes 1.
    assert await table.audit(bot.database) == []
