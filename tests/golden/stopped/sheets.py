"""Typed lists, piles, deaths and Spells."""

from bot.render.actions.spells import UseSpell
from tests.chat.play.games import sheet_of
from tests.golden.stopped.games import GAMES, after, game

# Sheets, piles and deaths.


@game
async def typed_lists(table):
    club = table.club
    await table.start()
    await club.list_things(club.ann, "Sword")
    await club.list_things(club.ann, "sword and axe, 2 Water Bottles, Talisman (in bag), Rex (animal), Lucky Charm")
    await club.list_things(club.bo, "Mule\nRunesword\nOld Map (object)\nSquire (follower)\nOwes Ann 2 gold\nGuide")
    await club.press(club.ann, "Cards…", await sheet_of(club, club.ann))


@game
async def trophies_cashed_in(table):
    club = table.club
    await GAMES["trophy-kept"](table)
    await table.press("Trophies → Strength", "Fight…")
    await table.choose("Craft 2", dice=[6, 1])
    await table.press("Keep the trophy")
    await sheet_of(club, club.ann)


@game
async def toads_pile(table):
    """Ann is a Toad, a space away from her Sword, Maiden and gold at the City."""
    await table.start("warrior", "monk")
    await table.gain("Sword", "Maiden")
    await table.go("City")
    await table.press("Enchantress", "End turn", "End turn", "↻ Fields", dice=[1])


@game
async def last_life_lost(table):
    """The Thief, with a Sword and a Maiden, at the Temple. The heir is the Priest."""
    await table.start("thief", "monk", heirs=["priest"])
    await table.gain("−1 life", "−1 life", "Sword", "Maiden")
    await table.go("Temple")
    await table.press("Pray at the Temple", "End turn", dice=[1, 1])


after("death-unrecorded-a-round-on", "last-life-lost", "End turn", "End turn")
after("belongings-of-the-dead", "last-life-lost", "Ann has died")


@game
async def belongings_of_the_dead_reached(table):
    await GAMES["belongings-of-the-dead"](table)
    await table.go("Temple")


@game
async def death_past_a_missed_turn(table):
    """Ann's death passed the turn over Bo, who was to miss one, to Cy."""
    club = table.club
    await table.start("thief", "monk", "troll", heirs=["priest"])
    await table.press("End turn", "More…", "Miss a turn", "End turn", "End turn")
    await club.say(club.ann, "forever died")


# Spells.


@game
async def spells_dealt(table):
    """Ann, the Wizard, has shown her two to Bo. Cy, the Prophetess, has cast one and drawn another."""
    club = table.club
    await table.start("wizard", "thief", "prophetess")
    await table.press("More…", "Deal Spells here")
    await table.choose("Show them all to Bo", on=await table.press("My Spells"))
    await club.press(club.cy, UseSpell, await table.press("My Spells", by=club.cy))
    await table.press("Draw", by=club.cy, on=await table.press("My Spells", by=club.cy))
    await table.press("My Spells")


after("spells-no-longer-dealt", "spells-dealt", "More…", "Stop dealing Spells")


@game
async def spells_of_the_dead(table):
    await spells_dealt(table)
    await table.club.say(table.club.ann, "forever died")
