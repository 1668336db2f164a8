"""Each point of a fight, and throws with a message of their own."""

from tests.chat.play.games import now, playing_as, playing_with_a_guest
from tests.golden.stopped.games import GAMES, after, fight, game


@game
async def guest_attacked(table):
    """Bo, the Wizard, has attacked his guest Gran. Turns are not tracked. First, since it needs empty DMs."""
    await playing_with_a_guest(table.club, "troll", "wizard", "thief")
    await table.club.say(table.club.bo, "talisman fight", against_guest="Gran")


# A fight with a creature.


@game
async def creature_beaten(table):
    await table.start()
    await table.club.list_things(table.club.ann, "Sword, Axe, Lucky Charm")
    await fight(table, "Strength 7", 2, 5, 3)


after("trophy-kept", "creature-beaten", "Keep the trophy")


@game
async def creature_corrected(table):
    await table.start("thief", "monk")
    await fight(table, "Craft 5", 3, 3)
    for correction in ("Ann: +1", "Ann: add a die", "The foe: one die fewer", "Make it a stand-off for Ann"):
        await table.choose(correction, dice=[2])


@game
async def tie_won_by_an_ability(table):
    await table.start("bounty-hunter", "thief", boxes=("The City",))
    await fight(table, "Strength 4", 3, 3)


@game
async def armour_unrolled(table):
    """The Thief has lost, and has a Shield."""
    await table.start("thief", "monk")
    await table.gain("Shield")
    await fight(table, "Strength 9", 1, 6)


after("armour-failed", "armour-unrolled", "Roll for Armour", dice=[4])
after("armour-held-by-fate", "armour-failed", "Light Fate", dice=[6])
after("armour-left-at-end-of-turn", "armour-unrolled", "End turn")


# A fight between characters.


@game
async def duel_attacker_to_decide(table):
    """Ann, the Troll, leads. Bo, the Thief, has a Helmet and an Axe."""
    await table.start("troll", "thief")
    await table.club.list_things(table.club.bo, "Helmet, Axe")
    await table.go("City")
    await table.press("Attack Bo", dice=[5, 1])


after("duel-attacker-rerolled", "duel-attacker-to-decide", "Light Fate", dice=[6])
after("duel-defender-to-decide", "duel-attacker-to-decide", "Keep my roll")
after("duel-defender-rerolled", "duel-defender-to-decide", "Light Fate: Bo", dice=[2], by="bo")
after("duel-object-unchosen", "duel-defender-to-decide", "Take an Object…")
after("duel-life-claimed", "duel-defender-to-decide", "Take a life")
after("duel-armour-rolled", "duel-life-claimed", "Roll for Armour", dice=[2], by="bo")
after("duel-left-at-end-of-turn", "duel-defender-to-decide", "End turn")


@game
async def duel_by_craft_lost(table):
    await table.start("wizard", "thief")
    await table.go("City")
    await table.press("Attack Bo by Craft", "Keep my roll", dice=[1, 6])


@game
async def bribe_rolled(table):
    await table.start(rules=["bribery"])
    await table.club.list_things(table.club.bo, "Guide")
    await table.go("City")
    await table.press("Bribe…")
    await table.choose("3 gold: 3 in 6", dice=[2])


# Throws with a message of their own.


@game
async def typed_throws_untracked(table):
    """Ann has dice, Bo a lost fight with armour to roll, Cy a bribe, Di the Werewolf and Ed the Command Spell."""
    club = table.club
    await playing_as(
        club, "warrior", "thief", "wizard", "prophetess", "knight", rules=["bribery"], boxes=["The Reaper"]
    )
    await club.list_things(club.bo, "Shield, Guide")
    club.load_dice(2, 3, 6, 1, 6, 1, 3, 4, 5, 1, 5)
    roll = await club.say(club.ann, "talisman roll", dice=2)
    await club.press(club.bo, "Reroll anyway", await club.press(club.bo, "Dark Fate: die 1", roll))
    await club.say(club.bo, "talisman fight", theirs="dragon 7")
    await club.say(club.cy, "talisman bribe", gold=1, owner="Bo")
    await club.say(club.di, "talisman roll", special="Werewolf's Den")
    await club.say(club.ed, "talisman roll", special="Command Spell")


@game
async def typed_duel_untracked(table):
    club = table.club
    await playing_as(club, "troll", "thief")
    await club.list_things(club.bo, "Helmet")
    club.load_dice(6, 1)
    duel = await club.say(club.ann, "talisman fight", opponent=club.bo)
    await club.press(club.ann, "Keep my roll", duel)
    await club.press(club.ann, "Take a life", now(club, duel))


@game
async def typed_fight_beside_a_move(table):
    await GAMES["move-rolled"](table)
    table.club.load_dice(6, 1, 1)
    await table.club.say(table.club.ann, "talisman fight", theirs="wolf")


@game
async def typed_throws_with_no_game(table):
    club = table.club
    club.load_dice(6, 1, 2, 3, 4, 5)
    await club.say(club.ann, "talisman fight", opponent=club.bo, mine=3, theirs="3", their_armor=2)
    await club.say(club.cy, "talisman bribe", gold=2)
    await club.press(club.di, "Light Fate: die 1", await club.say(club.di, "talisman roll", dice=2))
