"""Whatever a result calls for is shown, pings whoever owes it, and goes only by a press that is logged."""

from tests.chat.club import controls_of, labels_of
from tests.chat.play.games import sheet_of


def pinged(club):
    """Only a newly sent live message counts as a ping, since an edit notifies nobody."""
    posts = [r.json for r in club.env.http_requests if r.method == "POST" and r.path.endswith("/messages")]
    assert posts[-1]["content"] == club.live.content
    return [member for member in club.members if member.id in map(int, posts[-1]["allowed_mentions"].get("users", ()))]


async def test_what_is_skipped_is_logged(table, club):
    await table.start()
    await table.gain("Unicorn")
    await table.go("Temple")
    await table.press("Pray at the Temple", "End turn", dice=[1, 3])
    assert "Ann must give up a Follower." in table.card
    assert ("Give up Unicorn" in table.labels, "End turn" in table.labels) == (True, False)

    await table.press("Skip giving up a Follower", "End turn")

    assert "Ann skips giving up a Follower." in club.log


async def test_a_quest_asks_before_taking_its_price_when_no_talisman_is_left(table, club):
    await table.start(boxes="all", rules=["bloodbath"])
    await table.gain("Deliver One Magic Object", "Talisman")

    asked = await table.press("Quest done")

    assert "in play already. The game has only 1. Does a card say otherwise?" in asked
    assert "Deliver One Magic Object" in await sheet_of(club, club.ann)
    await table.press("Do it anyway", on=asked)
    await table.press("Give up Talisman")
    assert "Objects (1 of 4): Talisman" in await sheet_of(club, club.ann)


async def test_each_fighter_is_pinged_for_their_step_on_a_card_of_ten_controls(table, club):
    await table.start("troll", "wizard", heirs=["priest"])
    await table.press("More…", "Deal Spells here")
    await table.press("More…", "Fight…")
    assert ("Cast any Spells first" in table.card, "My Spells" in table.labels) == (True, True)
    await table.press("Back")
    await club.list_things(club.bo, "Helmet, Axe")
    bos = await sheet_of(club, club.bo)
    for _ in range(3):
        await club.press(club.bo, "❤️ −", bos)
    await table.go("Graveyard")
    club.load_dice(3, 1, 1)

    steps = [
        ("Attack Bo", club.bo, "Bo: before you roll, you may evade, or use a Spell, a card or an ability."),
        ("Roll the dice", club.ann, "Ann decides first"),
        ("Keep my roll", club.bo, "Now Bo may spend fate"),
        ("Keep my roll", club.ann, "Win for Ann"),
        ("Take a life", club.bo, "Bo may roll for armour"),
    ]
    for label, awaited, said in steps:
        await club.press(table.player, label)
        assert (pinged(club), said in table.card) == ([awaited], True)
        assert "My Spells" in table.labels
        assert len(controls_of(club.live)) <= 10, table.rows
        assert ("Take a life" in table.labels) == (said == "Win for Ann")
    await table.press("Roll for Armour", dice=[1])
    assert "Light Fate" in table.labels
    await table.press("Lose a life")

    assert (table.player, "Bo has lost their last life" in table.card) == (club.bo, True)
    await table.press("Bo has died")
    assert pinged(club)[0] is club.ann
    assert "Helmet, Axe, 1 gold" in table.card


async def test_a_cast_pings_its_target_a_second_asks_and_a_surplus_is_demanded(table, club):
    await table.start("thief", "wizard", "monk")
    club.randomness.spells = ("hex", "nullify", "alchemy", "divination")
    await table.press("More…", "Deal Spells here")

    async def bos():
        return await club.press(club.bo, "My Spells")

    await club.choose(club.bo, "Cast it at Cy", on=await club.choose(club.bo, "Hex", on=await bos()))
    assert club.cy in pinged(club)
    assert "Bo casts Hex at Cy" in table.card
    assert "only one Spell during another player's turn" in await club.press(club.bo, "Cast Nullify", await bos())

    await club.press(club.bo, "Draw", await bos())
    hand = await club.press(club.bo, "Do it anyway", await club.press(club.bo, "Draw", await bos()))
    assert (pinged(club), "Bo holds 1 Spell too many" in table.card) == ([club.bo], True)
    assert not [label for label in labels_of(hand.message) if "Cast" in label]
    await club.press(club.bo, "Discard Nullify", hand)

    assert (table.player, "Roll to move" in table.labels) == (club.ann, True)


async def test_an_old_list_of_spells_shows_none_that_it_never_listed(table, club):
    await table.start("thief", "wizard")
    await table.press("More…", "Deal Spells here")
    old = await club.press(club.bo, "My Spells")
    (menu,) = (control for control in controls_of(old.message) if "another player" in control.get("placeholder", ""))
    await club.press(club.bo, labels_of(old.message)[0], await club.press(club.bo, "My Spells"))
    await club.press(club.bo, "Draw", await club.press(club.bo, "My Spells"))

    assert "moved on" in await club.use(club.bo, old.message, menu)
    assert "Last shown" not in await club.press(club.ann, "My Spells")


async def test_ending_a_turn_without_what_the_space_calls_for_is_logged(table, club):
    await table.start("thief", "monk")
    await table.go("Crags")
    await table.add("Wild Boar")
    await table.press("End turn")
    await table.gain("Guide")
    await table.go("Chasm")
    await table.press("End turn")

    assert [line for line in club.log.splitlines() if " skips " in line] == [
        "⏭️ Ann skips the fight with Wild Boar and “Roll for the Crags”."
    ]


async def test_an_object_too_many_is_recalled_at_the_next_turn(table, club):
    await table.start("troll", "thief")
    await club.list_things(club.ann, "Sword, Shield, Water Bottle, Cross, Axe")

    await table.come_round()

    assert "1 Object too many" in table.card
