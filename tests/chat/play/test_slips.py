"""Undo, stale buttons and double taps on the turn card."""

from itertools import takewhile

from bot.demo.messages import rows_of
from bot.render.actions.action import parse
from bot.render.actions.sheets import ShowSheet, ShowTable
from bot.render.actions.turns import OpenPanel

ONLY_OPENS = OpenPanel | ShowSheet | ShowTable
SHORT = len("Other move…" + "More…")


def rows_from_foot(table):
    return [row["components"] for row in rows_of(table.club.live)][::-1]


def widths(rows):
    """One control, or two short ones, fit any phone. Longer rows wrap alike if their labels are the same."""
    labels = ([control.get("label", "") for control in row] for row in rows)
    return [row if row[2:] or (row[1:] and len("".join(row)) > SHORT) else None for row in labels]


def spot_of(table, label):
    """How high a button is on any screen, as the rows below it."""
    rows = rows_from_foot(table)
    return widths(takewhile(lambda row: all(control.get("label") != label for control in row), rows))


async def tap(table, label, **options):
    """Checks that the same spot of the next card only opens something."""
    below = spot_of(table, label)
    await table.press(label, **options)
    rows = rows_from_foot(table)
    assert widths(rows[: len(below)]) == below
    under = rows[len(below)][0]
    assert "options" in under or under.get("disabled") or isinstance(parse(under["custom_id"]), ONLY_OPENS), under


async def test_a_second_tap_only_opens_something(table):
    await table.start("thief", "monk")

    await tap(table, "Roll to move", dice=[4])
    await tap(table, "Light Fate", dice=[4])
    destinations_at = len(spot_of(table, "↺ Crags"))
    await table.press("↺ Crags")
    assert len(table.rows) <= destinations_at
    await table.press("Fight…")
    await tap(table, "Back")
    await table.press("Roll for the Crags", dice=[6])
    await tap(table, "Light Fate", dice=[6])
    await tap(table, "End turn")
    await table.go("Chasm")
    await tap(table, "Roll for the Chasm")


async def test_a_host_who_skips_an_absent_player_does_not_skip_the_next(table, club):
    await table.start("thief", "monk", "troll")

    for _ in range(3):
        await tap(table, "End turn", by=club.ann)

    assert "Round 2 · Ann" in table.card


async def test_a_second_tap_on_undo_takes_back_no_more(table):
    await table.start()
    await table.press("Roll to move", "↻", dice=[2])
    spot = spot_of(table, "Undo")

    await table.press("Undo")

    assert spot_of(table, "Undo") == spot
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
