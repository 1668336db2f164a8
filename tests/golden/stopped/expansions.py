"""Corner boards, roaming figures, lasting cards and bosses."""

from bot.catalogue.load import catalogue
from bot.rules.play.choices.kinds import (
    Accept,
    AddCard,
    EndTurn,
    Go,
    NextOmen,
    PartWith,
    PutRoamer,
    RollToMove,
    Settle,
    Skip,
    Switch,
    Use,
)
from tests.chat.club import BASE
from tests.golden.stopped.games import after, game

CORNERS = ("dark-lord", "hostile-land", "city-day", "titanias-land")


@game
async def on_every_corner_board(players):
    """Ann is in the Dungeon, Bo the Highland and Cy the City. Di has entered the Woodland, and is owed a Path."""
    boxes = (BASE, "The Dungeon", "The Highland", "The City", "The Woodland")
    await players.start("warrior", "thief", "wizard", "prophetess", boxes=boxes, cards=CORNERS)
    for place in ("dungeon.3", "highland.5", "city.2"):
        await players.go(place)
        await players.take(EndTurn)
    await players.go("woodland.1")


async def in_the_highland(players, space, *dice, things=()):
    await players.start("troll", "thief", boxes=(BASE, "The Highland"), cards=["frozen-bridge"])
    await players.hold(*things)
    await players.go(space)
    await players.take(Use, Accept, dice=dice)


@game
async def one_of_two_losses_owed(players):
    await in_the_highland(players, "ridgeway", 1)


@game
async def one_of_two_gifts_owed(players):
    await in_the_highland(players, "lost-city", 2, 3, things=["Guide"])


@game
async def journey_owed(players):
    await in_the_highland(players, "eyrie", 6, 1)


@game
async def journey_to_any_hills_owed(players):
    await players.start("troll", "thief", boxes=(BASE, "The Highland"), cards=["frozen-bridge"])
    await players.go("glacier")
    await players.take(Use, offer="hills")


@game
async def dice_rolled_for_a_space(players):
    await players.start("troll", "thief", boxes=(BASE, "The Highland"), cards=["frozen-bridge"])
    await players.go("mountain-pass")
    await players.come_round()
    await players.take(Use, dice=[3])


async def meeting_with_destiny(players, path):
    await players.start("troll", "thief", boxes=(BASE, "The Woodland"), cards=["titanias-land"])
    await players.hold("Amulet", path)
    await players.hold("Helmet", seat=1)
    await players.go("meeting-with-destiny")
    await players.take(Use, offer="meeting")


@game
async def robbery_owed(players):
    await meeting_with_destiny(players, "Path of Greed")


@game
async def burden_to_be_chosen(players):
    await meeting_with_destiny(players, "Path of Burdens")


@game
async def natural_one_at_night(players):
    """The Grim Reaper and the Werewolf are to be moved."""
    await players.start("warrior", "thief", "monk", boxes=(BASE, "The Reaper", "The Blood Moon"), cards=["grim-reaper"])
    await players.take(Switch, what="night")
    await players.take(PutRoamer, figure="reaper", to="outer.11")
    await players.take(RollToMove, Go, EndTurn, dice=[1, 1, 3])


@game
async def reaper_to_be_faced(players):
    await natural_one_at_night(players)
    await players.change("spells.up", seat=1)  # The die waits for a character who could cast a Spell first.
    await players.take(Settle, answer="outer.12")


after("reaper-to-be-sent-on", "reaper-to-be-faced", Settle, Accept, dice=[5])
after("reaper-grants-a-wish", "reaper-to-be-faced", Settle, Accept, dice=[6])
after("werewolf-left-where-he-is", "natural-one-at-night", Skip, Skip)


@game
async def omen_turned_in_a_blizzard(players):
    await players.start(boxes=(BASE, "The Harbinger"), cards=["doom-bringer"])
    await players.take(NextOmen)
    await players.go("fields")
    await players.draw("Blizzard")
    await players.take(AddCard, card=catalogue().adventure_cards["terrain-crags"])


@game
async def victim_to_be_picked(players):
    await players.start("troll", "thief", "monk", boxes=(BASE, "The Highland"), hidden_order=("hand-of-doom",))
    await players.go("crown-of-command")
    await players.take(Use, Accept, dice=[4])


@game
async def boss_wounded(players):
    await players.start("troll", "thief", boxes=(BASE, "The Highland"), hidden_order=("eagle-king",))
    await players.change(*["strength.up"] * 3)
    await players.go("crown-of-command")
    await players.take(Use, Accept, dice=[6, 1])


@game
async def fight_and_roll_skipped(players):
    await players.start("thief", "monk")
    await players.go("crags")
    await players.take(AddCard, card=catalogue().adventure_cards["wild-boar"])
    await players.take(EndTurn)


@game
async def visit_left_half_done(players):
    """Ann has gained a life and skipped a visit. She is now drawing at the Ruins, where she has ditched a Sword."""
    await players.start("celestial", "thief", boxes="all", cards=["doom-bringer"])
    await players.take(PutRoamer, figure="harbinger", to="outer.11")
    await players.change("lives.gain")
    await players.go("desert")
    await players.take(Use)
    await players.go("hidden-valley")
    await players.draw("Poltergeist")
    await players.go("ruins")
    await players.draw("Angel")
    await players.hold("Sword")
    await players.take(PartWith, how="ditch")
