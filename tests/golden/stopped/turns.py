"""Each point of a turn, on a space, and on the way to the Crown."""

from tests.chat.setup.test_ahead import BOARDS
from tests.golden.stopped.games import GAMES, after, at, fight, game

# A turn.


@game
async def turn_begun(table):
    await table.start()


after("move-rolled", "turn-begun", "Roll to move", dice=[2])
after("move-rerolled", "move-rolled", "Light Fate", dice=[3])
after("move-made", "move-rolled", "↻")
after("move-undone", "move-made", "Undo", "More…", "Undo another")
after("fight-panel-open", "move-made", "Fight…")
after("turn-ended", "move-made", "End turn")
after("turn-skipped", "turn-begun", "End turn")
after("turn-taken-by-host", "turn-ended", "Roll to move", dice=[3], by="ann")
after("turn-end-undone", "turn-ended", "Undo", by="ann")
after("turn-extra-and-missed-owed", "turn-begun", "More…", "Miss a turn", "More…", "Extra turn")
after("tracking-stopped-mid-move", "move-rolled", "More…", "Stop tracking")
after("dice-on-card", "move-made", "More…", "Roll 2 dice", dice=[2, 5])


@game
async def natural_one_at_night(table):
    await table.start(boxes=("The Reaper", "The Blood Moon"), cards=["grim-reaper"])
    await table.press("More…", "Flip to Night", "Roll to move", "↻", "End turn", dice=[1, 2, 3])
    await table.press("Roll to move", "↻", dice=[1])


@game
async def figure_put_by_host(table):
    await GAMES["turn-ended"](table)
    await table.press("Other move…", "Correct my place…", by=table.club.ann)
    await table.choose("Chapel", by=table.club.ann)


@game
async def counters_on_table(table):
    await table.start()
    await table.press("We keep our counters", on=await table.press("Table"))
    await fight(table, "Strength 5", 6, 1, 1)


@game
async def spy_unplaced(table):
    await table.start("spy", "warrior", boxes="all")


@game
async def starting_bonus_waiting(table):
    await table.start(rules=["starting-bonus"])


@game
async def long_turn_on_two_pages(table):
    await table.start()
    await table.gain(*["+1 gold", "−1 gold"] * 31)


@game
async def reminded(table):
    await table.start()
    await table.club.say(table.club.ann, "forever nudge", remind_after_hours=1)
    await table.club.env.advance_time(3601)


# A space.

at("table-unrolled", "Crags")
at("table-rolled", "Crags", "Roll for the Crags", dice=[6])
at("table-foe-called", "Tavern", "Roll for the Tavern", dice=[2])
after("table-foe-fought", "table-foe-called", "Fight the Farmer", dice=[6, 1, 1])
at("follower-owed", "Temple", "Pray at the Temple", "End turn", dice=[1, 3], things=["Unicorn", "Maiden"])
at("enslaved", "Temple", "Pray at the Temple", "End turn", "End turn", dice=[2, 3])
after("enslaved-rolled-low", "enslaved", "Roll to move", dice=[3])
at("teleport-owed", "Tavern", "Roll for the Tavern", "End turn", "End turn", dice=[5])
at("ferry-owed", "Tavern", "Roll for the Tavern", "End turn", "End turn", dice=[6])
at("quest-for-gold", "Warlock's Cave", "Roll for a quest", "End turn", "End turn", dice=[6], things=["+1 gold"])
at("quest-for-a-follower", "Warlock's Cave", "Roll for a quest", "End turn", "End turn", dice=[3], things=["Maiden"])
at("shop-open", "Village", "Blacksmith…", things=["+1 gold"])
at("chasm-rolled", "Chasm", "Roll for the Chasm", dice=[2, 3, 1], things=["Unicorn", "Maiden"])


@game
async def corner_board(table):
    await table.start("troll", "thief", boxes=("The Highland",), cards=["frozen-bridge"])
    await table.press("Roll to move", "Into the Highland", dice=[2])


after("corner-board-rolled", "corner-board", "End turn", "End turn", "Roll to move", dice=[5])


@game
async def on_every_corner_board(table):
    """Ann is in the Dungeon, Bo the Highland, Cy the City and Di the Woodland. It is Ann's turn."""
    boxes, cards = (*BOARDS, "The Woodland"), ["dark-lord", "hostile-land", "city-day", "titanias-land"]
    await table.start("warrior", "thief", "wizard", "prophetess", boxes=boxes, cards=cards)
    for board in ("Dungeon", "Highland", "City board", "Woodland"):
        await table.go(board)
        await table.press("End turn")


# The Sentinel, the Portal and the Inner Region.


@game
async def sentinel_ahead(table):
    await table.start("troll", "thief")
    await table.stand_at("Graveyard")
    await table.press("Roll to move", "then Runes", dice=[5])


after("sentinel-fought", "sentinel-ahead", "Fight the Sentinel", dice=[6, 1])


@game
async def sentinel_then_portal_ahead(table):
    await table.start("troll", "thief")
    await table.stand_at("Sentinel")
    await table.press("Roll to move", "then Portal", dice=[6])


@game
async def portal_ahead(table):
    await table.start("troll", "thief")
    await table.stand_at("Castle")
    await table.press("Roll to move", "Portal, to the Plain of Peril", dice=[2])


after("portal-rolled", "portal-ahead", "By Strength 6", dice=[3, 3])
after("plain-of-peril", "portal-rolled", "Go through", "End turn", "End turn")
after("crypt-rolled", "plain-of-peril", "Crypt", "Roll for the Crypt", dice=[1, 2, 3])
at("death-rolled", "Death", "Dice with Death", dice=[1, 1, 6, 6])
after("held-up-by-death", "death-rolled", "Lose a life", "End turn", "End turn")
after("retreating", "held-up-by-death", "Retreat: Crypt")
at("werewolf-fought", "Werewolf Den", "Face the Werewolf", dice=[5, 6, 1, 1, 1])
after("werewolf-waiting", "werewolf-fought", "End turn", "End turn")
at("fiends-rolled", "Pits", "Face the Fiends", dice=[3])
after("fiend-fought", "fiends-rolled", "Accept", "Fight a Fiend (3 left)", dice=[6, 1, 1])
after("two-fiends-left", "fiend-fought", "Go on")


@game
async def vampire_given_a_follower(table):
    await table.start()
    await table.gain("Unicorn", "Maiden")
    await table.go("Vampire's Tower")
    await table.press("Roll for the Vampire", dice=[5])
    await table.choose("Maiden")


@game
async def crown_unconfirmed(table):
    await table.start(rules=["no-alternative-endings"])
    await table.stand_at("Valley of Fire")
    return await table.press("Crown of Command")


@game
async def command_spell_rolled(table):
    await table.press("Confirm", on=await crown_unconfirmed(table))
    await table.press("Cast the Command Spell", dice=[5])
