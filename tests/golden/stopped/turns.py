"""Each point of a turn, on a space, and on the way to the Crown."""

from bot.rules.play.choices.kinds import (
    Accept,
    ApplyByHand,
    Cross,
    Draw,
    EndTurn,
    Go,
    Put,
    RollDice,
    RollToMove,
    Skip,
    SpareLife,
    SpendFate,
    Switch,
    TakeExtraTurn,
    Use,
)
from tests.golden.stopped.games import GAMES, a_round_on, after, at, fight, game, with_panel

# A turn.


@game
async def turn_begun(players):
    await players.start()


after("move-rolled", "turn-begun", RollToMove, dice=[2])
after("move-rerolled", "move-rolled", SpendFate, light=True, dice=[3])
after("move-made", "move-rolled", Go)
after("turn-ended", "move-made", EndTurn)
after("turn-taken-by-host", "turn-ended", RollToMove, dice=[3], by=0)
after("figure-put-by-host", "turn-ended", Put, to="outer.6", seat=1, by=0)
after("extra-turn-owed", "turn-begun", TakeExtraTurn)
after("extra-turn-begun", "extra-turn-owed", EndTurn)
after("tracking-stopped-mid-move", "move-rolled", Switch, what="turns")
with_panel("more-panel-open", "move-made", "more")
with_panel("move-panel-open", "turn-begun", "move")
after("dice-on-card", "move-made", RollDice, count=2, dice=[2, 5])


@game
async def move_undone(players):
    await GAMES["move-made"](players)
    await players.undo()
    await players.undo()


@game
async def turn_end_undone(players):
    await GAMES["turn-ended"](players)
    await players.undo()


@game
async def counters_on_table(players):
    await players.start()
    await players.take(Switch, what="counters-on-table")
    await fight(players, "strength", 5, 6, 1, 1)


@game
async def spy_unplaced(players):
    await players.start("spy", "warrior", boxes="all")


@game
async def starting_bonus_waiting(players):
    await players.start(rules=["starting-bonus"])


@game
async def long_turn_on_two_pages(players):
    await players.start()
    await players.change(*["gold.up", "gold.down"] * 31)


@game
async def reminded(players):
    await players.start()
    await players.club.say(players.club.ann, "forever nudge", remind_after_hours=1)
    await players.club.env.advance_time(3601)


@game
async def host_not_yet_pinged(players):
    """It comes after the game that moves the clock on, which would bring the ping."""
    await players.start()
    await players.take(EndTurn)
    await players.club.press(players.club.bo, "Other move…")
    await players.club.choose(players.club.bo, "Ruins")


# A space.

at("table-rolled", "crags", Use, dice=[6])
at("table-foe-fought", "tavern", Use, EndTurn, dice=[2, 6, 1, 1])
at("follower-owed", "temple", Use, EndTurn, dice=[1, 3], things=["Unicorn", "Maiden"])
after("follower-kept", "follower-owed", Skip)
at("spell-beyond-the-craft", "temple", Use, Accept, dice=[4, 4])
at("enslaved", "temple", Use, EndTurn, EndTurn, RollToMove, dice=[2, 3, 3])
at("teleport-owed", "tavern", Use, EndTurn, EndTurn, dice=[5])
at("quest-for-a-follower", "warlocks-cave", Use, EndTurn, EndTurn, dice=[3], things=["Maiden"])
at("chasm-rolled", "chasm", Use, dice=[2, 3, 1], things=["Unicorn", "Maiden"])


# A card's offer.


def drawn(name, card):
    async def play(players):
        await players.start("wizard", "thief")
        await players.go("fields")
        await players.draw(card)

    GAMES[name] = play


drawn("stream-drunk-from", "Magic Stream")
drawn("wish-owed", "Enchanter")
drawn("market-day", "Market Day")
at("two-unknown-events-drawn", "ruins", Draw, Draw, what="event")
after("one-unknown-event-carried-out", "two-unknown-events-drawn", ApplyByHand)


# The Sentinel, the Portal and the Inner Region.


async def crossing(players, start, roll, **move):
    await players.start("troll", "thief")
    await players.stand_at(start)
    await players.take(RollToMove, dice=[roll])
    await players.take(Go, **move)


@game
async def sentinel_then_portal_ahead(players):
    await crossing(players, "sentinel", 6, to="inner.0", via="sentinel")


after("sentinel-fought", "sentinel-then-portal-ahead", Cross, how="fight", dice=[6, 1])


@game
async def portal_ahead(players):
    await crossing(players, "castle", 2, via="portal")


after("portal-rolled", "portal-ahead", Cross, how="strength", dice=[3, 3])
at("crypt-rolled", "crypt", Use, dice=[1, 2, 3])
at("mines-rolled-with-the-map", "mines", Use, dice=[1, 2, 3], things=["Map"])
at("death-rolled", "death", Use, dice=[1, 1, 6, 6])
a_round_on("held-up-by-death", "death-rolled")
after("retreating", "held-up-by-death", Go)
at("werewolf-fought", "werewolf-den", Use, dice=[5, 6, 1, 1, 1])
at("fiend-fought", "pits", Use, Accept, Use, dice=[3, 6, 1, 1])
at("vampire-given-a-follower", "vampires-tower", Use, SpareLife, dice=[5], things=["Unicorn", "Maiden"])


@game
async def command_spell_rolled(players):
    await players.start(rules=["no-alternative-endings"])
    await players.go("crown-of-command")
    await players.take(Use, dice=[5])
