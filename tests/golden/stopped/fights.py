"""Each point of a fight, and typed throws."""

from bot.rules.play.choices.kinds import (
    Accept,
    Attack,
    Correct,
    Evade,
    FightFoes,
    FightHere,
    OfferBribe,
    Proceed,
    RecordDeath,
    RollArmour,
    SetAside,
    Settle,
    SpendFate,
    TakeSpoils,
    UseTactic,
)
from bot.rules.play.dice.stages import Correction
from bot.rules.play.fights.foes import read_foes
from tests.chat.club import BASE
from tests.chat.play.games import playing_with_a_guest
from tests.golden.stopped.games import GAMES, after, fight, game


@game
async def guest_attacked(players):
    """Bo, the Wizard, has attacked his guest Gran. Turns are not tracked. First, since it needs empty DMs."""
    await playing_with_a_guest(players.club, "troll", "wizard", "thief")
    await players.club.say(players.club.bo, "talisman fight", against_guest="Gran")


# A fight with a creature.


@game
async def creature_beaten(players):
    await players.start()
    await players.hold("Sword", "Axe", "Luckstone")
    await fight(players, "strength", 7, 2, 5, 3)


after("trophy-kept", "creature-beaten", Accept)
after("creature-set-aside", "creature-beaten", SetAside)


@game
async def fight_lost_on_doubles(players):
    await players.start("thief", "monk")
    await players.hold("Flail of Blood", "Dawnstone", "Path of Folly")
    await fight(players, "strength", 7, 5, 5, 3)


@game
async def creature_corrected(players):
    await players.start("thief", "monk")
    await players.go("fields")
    await players.take(FightFoes, foes=read_foes("Ghost 5-1"), dice=[3, 3])
    for side, correction in ((0, "+1"), (0, "add-die"), (1, "drop-die"), (0, "stand-off")):
        await players.take(Correct, side=side, correction=Correction(correction), dice=[2])


@game
async def tie_won_by_an_ability(players):
    await players.start("bounty-hunter", "thief", boxes=(BASE, "The City"))
    await fight(players, "strength", 4, 3, 3)


@game
async def creature_unfought(players):
    """The Assassin may use his ability before the dice."""
    await players.start("assassin", "monk")
    await fight(players, "strength", 5)


after("creature-assassinated", "creature-unfought", UseTactic, dice=[6])
after("creature-evaded", "creature-unfought", Evade)


@game
async def creatures_among_other_cards(players):
    await players.start()
    await players.go("hidden-valley")
    for name in ("Wolf", "Bag of Gold", "Dragon"):
        await players.draw(name)


after("creatures-fought-as-one", "creatures-among-other-cards", FightHere, dice=[1, 1, 6])


@game
async def armour_unrolled(players):
    """The Thief has lost, and has a Shield."""
    await players.start("thief", "monk")
    await players.hold("Shield")
    await fight(players, "strength", 9, 1, 6)


after("armour-failed", "armour-unrolled", RollArmour, dice=[4])
after("armour-held-by-fate", "armour-failed", SpendFate, light=True, dice=[6])


# A fight between characters.


@game
async def duel_attacker_to_decide(players):
    """Ann, the Troll, leads by so little that fate matters. Bo, the Thief, has a Helmet and an Axe."""
    await players.start("troll", "thief")
    await players.hold("Helmet", "Axe", seat=1)
    await players.go("city")
    await players.take(Attack, dice=[2, 3])


after("duel-defender-to-decide", "duel-attacker-to-decide", Proceed)
after("duel-prize-unchosen", "duel-defender-to-decide", SpendFate, light=True, dice=[2])
after("duel-object-taken", "duel-prize-unchosen", TakeSpoils, spoils="object")
after("duel-life-claimed", "duel-prize-unchosen", TakeSpoils, spoils="life")
after("duel-armour-rolled", "duel-life-claimed", RollArmour, dice=[2])


@game
async def duel_to_the_death(players):
    await players.start("troll", "thief")
    await players.change(*["lives.down"] * 3, seat=1)
    await players.go("city")
    await players.take(Attack, TakeSpoils, dice=[6, 1])
    await players.take(RecordDeath)


@game
async def duel_defender_may_cast(players):
    await players.start("troll", "wizard")
    await players.go("graveyard")
    await players.take(Attack)


@game
async def bribe_rolled(players):
    await players.start(rules=["bribery"])
    await players.hold("Guide", seat=1)
    await players.go("city")
    await players.take(OfferBribe, gold=1, dice=[1])


@game
async def porter_bribed_away(players):
    """Bo has dropped one Object, and owes another."""
    await players.start(rules=["bribery"])
    await players.hold("Porter", "Sword", "Axe", "Helmet", "Shield", "Armour", "Water Bottle", seat=1)
    await players.go("city")
    await players.take(OfferBribe, gold=1, dice=[1])
    await players.take(Accept, Settle)


# Typed throws.


@game
async def typed_throws_untracked(players):
    """Ann has dice, Bo a lost fight with armour to roll, Cy a bribe, Di the Werewolf and Ed the Command Spell."""
    club, characters = players.club, ("warrior", "thief", "wizard", "prophetess", "knight")
    await players.start(*characters, rules=["bribery"], boxes=(BASE, "The Reaper"), tracking=False)
    await players.hold("Shield", "Guide", seat=1)
    await players.change("light.down", "light.down", seat=1)
    club.load_dice(2, 3)
    await club.say(club.ann, "talisman roll", dice=2)
    await players.take(SpendFate, light=False, seat=1, anyway=True, dice=[6])
    club.load_dice(1, 6, 1, 3, 4, 5, 1, 5)
    await club.say(club.bo, "talisman fight", theirs="dragon 7")
    await club.say(club.cy, "talisman bribe", gold=1, owner="Bo")
    await club.say(club.di, "talisman roll", special="Werewolf's Den")
    await club.say(club.ed, "talisman roll", special="Command Spell")


@game
async def typed_duel_untracked(players):
    club = players.club
    await players.start("troll", "thief", tracking=False)
    await players.hold("Helmet", seat=1)
    club.load_dice(6, 1)
    await club.say(club.ann, "talisman fight", opponent=club.bo)
    await players.take(TakeSpoils)


after("typed-duel-closed", "typed-duel-untracked", Accept)


@game
async def typed_fight_beside_a_move(players):
    await GAMES["move-rolled"](players)
    players.club.load_dice(6, 1, 1)
    await players.club.say(players.club.ann, "talisman fight", theirs="wolf")
