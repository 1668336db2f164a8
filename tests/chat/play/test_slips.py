"""Undo, stale buttons and double taps on the turn card."""

from bot.demo.messages import rows_of
from bot.render.actions.action import parse
from bot.render.actions.sheets import ShowSheet, ShowTable
from bot.render.actions.turns import OpenPanel

ONLY_OPENS = OpenPanel | ShowSheet | ShowTable


def spot_of(message, label):
    """Its row from the foot, and the labels of the rows below, which decide how high that is however they wrap."""
    rows = [[control.get("label") for control in row["components"]] for row in rows_of(message)][::-1]
    height = next(height for height, row in enumerate(rows) if label in row)
    return height, [row if row[1:] else "a single control" for row in rows[:height]]


async def tap(table, label, **options):
    """Checks that the same spot of the next card only opens something."""
    height, below = spot_of(table.club.live, label)
    await table.press(label, **options)
    rows = rows_of(table.club.live)[::-1]
    under = rows[height]["components"][0]
    assert spot_of(table.club.live, under.get("label"))[0] == height
    assert spot_of(table.club.live, under.get("label"))[1] == below
    assert "options" in under or under.get("disabled") or isinstance(parse(under["custom_id"]), ONLY_OPENS), under


async def test_a_second_tap_only_opens_something(table):
    await table.start("thief", "monk")

    await tap(table, "Roll to move", dice=[4])
    await tap(table, "Light Fate", dice=[4])
    destinations_at, _ = spot_of(table.club.live, "↺ Crags")
    await table.press("↺ Crags")
    assert len(table.rows) <= destinations_at
    await table.press("Fight…")
    await tap(table, "Back")
    await table.press("Roll for the Crags", "Accept", dice=[6])
    await tap(table, "End turn")


async def test_a_second_tap_on_undo_takes_back_no_more(table):
    await table.start()
    await table.press("Roll to move", "↻", dice=[2])
    spot = spot_of(table.club.live, "Undo")

    await table.press("Undo")

    assert spot_of(table.club.live, "Undo") == spot
    assert "Undo" not in table.labels
    assert "→ the Ruins" not in table.card


async def test_a_roll_that_is_taken_back_comes_up_the_same(table, club):
    await table.start()
    await table.press("Roll to move", "↻", "Undo", "More…", "Undo another", dice=[2])
    assert "Ann takes back what was pressed. The dice will come up the same." in table.card
    await club.restart()

    await table.press("Roll to move", dice=[6])

    assert "🎲 2 from the Tavern" in table.card


async def test_an_ended_turn_is_taken_back_with_its_result_open_again(table, club):
    await table.start()
    await table.go("Crags")
    await table.press("Roll for the Crags", "End turn", dice=[6])
    assert "someone else's" in await table.press("Undo", by=club.bo)

    await table.press("Undo", by=club.ann)

    assert "Ann takes back the end of the last turn" in club.log
    assert "Round 1 · Bo" not in club.log
    assert ("💪 4" in table.card, "Accept" in table.labels) == (True, True)


async def test_a_button_that_is_pressed_twice_or_late_acts_once(table, club):
    await table.start("warrior", "thief", "monk")
    club.load_dice(2, 6)
    await club.at_once(*[(club.ann, club.live, "Roll to move")] * 2)
    rolled = club.live
    await table.press("↻")
    assert "moved on" in await club.press_late(club.ann, rolled, "↺ Woods")

    await club.at_once(*[(club.ann, club.live, "End turn")] * 2)

    assert "🎲 2 → the Ruins" in club.log
    assert table.player is club.bo
