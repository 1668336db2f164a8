"""Games stopped at each point of play, for the recorder. Each is in a channel of its own, which has its name.

Unless a game says otherwise, turns are tracked, and it is the turn of Ann, the Warrior, against Bo, the Thief.
"""

from unittest.mock import patch

from bot.catalogue.load import catalogue
from bot.chat.publishing.delivery import NoPermission
from bot.chat.publishing.post import Post
from bot.chat.publishing.throws import ThrowDelivery
from bot.render.actions.setup import Answer
from bot.render.actions.spells import UseSpell
from tests.chat.club import QUIET_CARDS, actions_of, cards_first
from tests.chat.play.games import now, playing_as, playing_with_a_guest, sheet_of
from tests.chat.setup.test_ahead import BOARDS, ONE_EACH, queue
from tests.chat.setup.test_typing_in import GENIE, submit, with_a_new_character

GAMES = {}


def game(play):
    GAMES[play.__name__.replace("_", "-")] = play
    return play


def after(name, earlier, *labels, dice=(), by=None):
    """The game that another one becomes with a few more presses."""

    async def play(table):
        await GAMES[earlier](table)
        await table.press(*labels, dice=dice, by=by and getattr(table.club, by))

    GAMES[name] = play


def at(name, space, *labels, dice=(), things=(), characters=()):
    """Ann gains these things, is taken to a space, and presses these."""

    async def play(table):
        await table.start(*characters)
        if things:
            await table.gain(*things)
        await table.go(space)
        if labels:
            await table.press(*labels, dice=dice)

    GAMES[name] = play


@game
async def guest_attacked(table):
    """Bo, the Wizard, has attacked his guest Gran. Turns are not tracked. First, since it needs empty DMs."""
    await playing_with_a_guest(table.club, "troll", "wizard", "thief")
    await table.club.say(table.club.bo, "talisman fight", against_guest="Gran")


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


# A fight with a creature.


async def fight(table, foe, *dice):
    await table.go("Hidden Valley")
    await table.press("Fight…")
    await table.choose(foe, dice=dice)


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


# The setup, and a game's end.


@game
async def ending_chosen_by_the_lady(table):
    club = table.club
    cards = ("dawn-of-dragons", "the-gauntlet", *QUIET_CARDS[:9], "the-lady")
    await club.begin(2, ("The Dragon", "The Nether Realm"), start_cards=cards)
    for _ in range(2):
        await club.press(club.ann, "Put it forward")
    await club.choose(club.bo, "The Gauntlet")
    await club.press(club.bo, "Confirm")


async def open_war(club):
    await club.begin(2, start_cards=cards_first("open-war"))
    await club.press(club.ann, "Use Open War")
    await club.pick(club.ann)


@game
async def open_war_undone_after_a_pick(table):
    await open_war(table.club)
    await table.club.confirm(table.club.ann, "forever undo")


@game
async def open_war_revealed(table):
    await open_war(table.club)
    await table.club.pick(table.club.bo)


@game
async def answers_given_ahead(table):
    """Ann's and Bo's first are given. Cy's answer and pick are waiting."""
    club = table.club
    await club.begin(3, BOARDS, start_cards=ONE_EACH)
    await queue(club, club.bo, "Leave it out")
    await queue(club, club.cy, "Add the City")
    await queue(club, club.cy, club.dms(club.cy)[-1].embeds[1].title)
    await club.press(club.ann, "Add the Dungeon")


@game
async def struck_from_history(table):
    club = table.club
    await creature_beaten(table)
    await club.finish("Ann")
    await club.press(
        club.ann, "Confirm", await club.press(club.ann, "Strike it…", await club.say(club.ann, "forever result"))
    )


@game
async def new_character_typed_unrevealed(table):
    club = table.club
    await with_a_new_character(club)
    await submit(club.ann.user, await club.press(club.ann, "Type in Genie…", club.dms(club.ann)[-1]), GENIE)


@game
async def ending_typed(table):
    club = table.club
    await club.begin(2, ("The Dragon",), start_cards=cards_first("dawn-of-dragons"))
    await submit(club.bo, await club.press(club.bo, "Type in Domain of Dragons…"), "Slay the King.")


# What Discord was never told. The next start posts it.


@game
async def checklist_half_posted(table):
    send = Post.send

    async def first_parts_only(post, message, *args, **options):
        if "part 2" in message.mark:
            raise NoPermission("Not now.")
        return await send(post, message, *args, **options)

    with patch.object(Post, "send", first_parts_only):
        club = table.club
        cards = ("dark-lord", "hostile-land", "city-day", "titanias-land", "grim-reaper", "doom-bringer")
        rules = catalogue().topics.keys() - {"trophies-6", "sudden-death-crown"}  # For a checklist in two parts.
        await club.begin(6, "all", rules, start_cards=cards_first(*cards))
        while club.waiting_for in cards and actions_of(club.live, Answer):
            await club.press(club.asked, Answer)
        await club.play_until("pick")
        for member in club.members:
            await club.pick(member)


@game
async def roll_with_no_game_unposted(table):
    club = table.club
    with patch.object(ThrowDelivery, "run", side_effect=NoPermission("Not now.")):
        await club.say(club.ann, "talisman roll")
