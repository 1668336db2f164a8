"""Sheets, and the supply that they share."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.rules.game import playing, reports, undo
from bot.rules.game.views import public_view
from bot.rules.play.dice import rolls
from bot.rules.play.sheets import belongings
from bot.rules.play.sheets.edits import Edit, Limit, edit_sheet
from bot.rules.play.sheets.sheet import total
from bot.rules.refusal import Refusal
from tests.deals import HOST, StackedRandomness
from tests.rules.play.keepers import changed, game_of, keeper_of

STEPS = [
    *(f"{counter}.{way}" for counter in ("strength", "craft", "light", "dark", "gold") for way in ("up", "down")),
    *("lives.gain", "lives.heal", "lives.down", "light.replenish", "turn.dark", "toad.start", "toad.turn", "toad.end"),
]


def game_with(character, *rules):
    """Two players, the first of them this character."""
    return game_of(character, "elf", rules=rules, boxes=("harbinger",))


def party(game):
    return public_view(game).party


def sheet(game):
    return party(game).sheet(0)


def stat(game, name):
    return total(sheet(game), party(game).character(0), name)


def played(game, step):
    return playing.play(game, HOST, StackedRandomness(), step)


def after(game, *edits, seat=0, anyway=False):
    def step(keeper):
        for edit in edits:
            edit_sheet(keeper, seat, Edit(edit), anyway=anyway)

    return played(game, step)


def holding(game, *things):
    return played(game, lambda keeper: belongings.gain(keeper, 0, things))


def dead(game, seat=0):
    character = game.table.characters[seat]
    return changed(game, lambda game: reports.die(game, HOST, seat, character), StackedRandomness())


def revived(game):
    return changed(game, lambda game: undo.undo(game, HOST, game.moment), StackedRandomness())


def test_at_3_of_4_healing_2_gives_4_and_gaining_2_gives_5():
    hurt = after(game_with("monk"), "lives.down")

    assert sheet(after(hurt, "lives.gain", "lives.gain")).lives == 5
    assert sheet(after(hurt, "lives.heal")).lives == 4
    with pytest.raises(Limit, match="Healing stops"):
        after(hurt, "lives.heal", "lives.heal")


def test_fate_is_replenished_to_its_value_and_gained_past_it():
    assert sheet(after(game_with("warrior"), "dark.up")).fate == 2
    with pytest.raises(Limit, match="Replenishing stops"):
        after(game_with("warrior"), "dark.replenish")


@pytest.mark.parametrize("name", ["strength", "craft"])
def test_strength_and_craft_never_fall_below_the_start(name):
    game = after(game_with("thief"), f"{name}.up", f"{name}.down")

    with pytest.raises(Limit, match="never falls below its starting value, 3"):
        after(game, f"{name}.down")


@pytest.mark.parametrize("first", ["strength.up", "bonus.strength"])
def test_a_starting_4_is_capped_at_8_bonus_or_not(first):
    game = after(game_with("warrior", "stat-caps", "starting-bonus"), first, *["strength.up"] * 3)

    assert stat(game, "strength") == 8
    with pytest.raises(Limit, match="capped"):
        after(game, "strength.up")


def test_a_second_toading_starts_the_three_turns_again_and_the_counters_wait():
    toad = after(game_with("troll"), "strength.up", "toad.start", "toad.turn", "toad.start", "toad.turn", "toad.turn")

    assert (sheet(toad).toad_turns, stat(toad, "strength")) == (1, 1)
    assert stat(after(toad, "toad.turn"), "strength") == 7


def test_lives_are_capped_at_twice_the_start():
    full = after(game_with("monk", "life-cap"), *["lives.gain"] * 4)

    with pytest.raises(Limit, match="capped at twice the starting value: 8"):
        after(full, "lives.gain")


def test_a_stat_forced_below_its_value_comes_back_without_a_counter():
    weakened = after(game_with("troll"), "strength.down", anyway=True)

    assert (stat(weakened, "strength"), party(weakened).supply_left()["strength"]) == (5, 24)
    assert replace(sheet(after(weakened, "strength.up")), version=0) == sheet(game_with("troll"))


def test_what_a_toad_gains_goes_when_it_changes_back_but_the_starting_bonus_stays():
    toad = after(game_with("troll", "starting-bonus"), "toad.start", "strength.up", "bonus.craft")

    assert (stat(toad, "strength"), stat(toad, "craft")) == (2, 1)
    assert [stat(after(toad, "toad.end"), name) for name in ("strength", "craft")] == [6, 2]
    assert [party(game).supply_left()["strength"] for game in (toad, after(toad, "toad.end"))] == [23, 24]


def test_an_heir_has_no_starting_bonus():
    game = game_with("troll", "starting-bonus")

    assert (sheet(game).bonus_waiting, sheet(dead(game)).bonus_waiting) == (True, False)


def test_one_override_names_every_limit_that_it_breaks():
    game = after(game_with("warrior"), *["light.up"] * party(game_with("warrior")).supply_left()["fate"])

    with pytest.raises(Limit, match=r"Replenishing stops.*supply of fate is empty"):
        after(game, "light.replenish")


def test_a_stat_that_follows_another():
    assert stat(after(game_with("possessed"), "lives.down", "strength.up", "lives.down"), "strength") == 4


def test_timed_sudden_death_scores_what_was_gained_and_ties_share_the_win():
    game = game_with("warrior")
    assert party(game).leaders() == [0, 1]

    game = after(game, *["strength.up"] * 3, "craft.up", "lives.down", *["gold.up"] * 3, "spells.up")
    game = holding(game, "Guide", "Gnome", "Sword", "Helmet", "Wand")

    assert (party(game).score(0), party(game).leaders()) == (13, [0])


@pytest.mark.parametrize("face", [1, 6])
def test_a_bribes_gold_is_lost_either_way(face):
    keeper = keeper_of(rules=["bribery"], gold=3, dice=[face])

    rolls.throw_bribe(keeper, 0, 2, "Guide")

    assert keeper.sheet(0).gold == 1


def test_an_heir_inherits_objects_followers_and_gold():
    game = holding(after(game_with("thief", "inherited-items"), "gold.up", "strength.up"), "Sword")

    heir = sheet(dead(game))

    assert (heir.gold, heir.things, heir.strength) == (3, ("Sword",), 0)


def test_an_heir_dealt_again_after_an_undo_starts_afresh():
    game = revived(after(dead(game_with("thief", "inherited-items")), "lives.down"))

    heir = sheet(dead(holding(after(game, "gold.up"), "Talisman")))

    assert (heir.lives, heir.gold, heir.things) == (4, 3, ("Talisman",))


GAME = game_with("troll")
STOCK = Counter(strength=24, craft=24, life=24, fate=12, gold=10)
KINDS = {"lives": "life", "light": "fate", "dark": "fate"}


def taken_by(step):
    """What one step takes from the supply, read off its name."""
    what, way = step.split(".")
    return {} if what in ("toad", "turn") else {KINDS.get(what, what): -1 if way == "down" else 1}


def at_the_start(character):
    return Counter(life=character.life, fate=character.fate, gold=character.gold)


@given(
    st.lists(st.tuples(st.integers(0, 1), st.sampled_from([*STEPS, "die"]), st.integers(1, 15)), max_size=20),
    st.booleans(),
)
def test_the_supply_and_the_sheets_always_add_up(moves, overriding):
    """Against a count kept here, a counter at a time."""
    game = GAME
    held = [at_the_start(party(game).character(seat)) for seat in (0, 1)]
    toads = [Counter(), Counter()]
    for seat, step, times in moves:
        if step == "die":
            game = dead(game, seat)
            if seat not in game.table.characters:
                return
            held[seat], toads[seat] = at_the_start(party(game).character(seat)), Counter()
            continue
        with suppress(Refusal):
            for _ in range(times):
                left, own = party(game).supply_left(), step.startswith(("strength", "craft"))
                game = after(game, step, seat=seat, anyway=overriding and not (own and step.endswith("down")))
                is_toad = party(game).sheet(seat).toad_turns
                (toads if is_toad and own else held)[seat].update(taken_by(step))
                toads[seat] = toads[seat] if is_toad else Counter()
                if step == "toad.start":
                    held[seat]["gold"] = 0
                assert overriding or all(left[kind] > 0 for kind, count in taken_by(step).items() if count > 0)

        assert party(game).supply_left() == {kind: STOCK[kind] - sum(h[kind] for h in held + toads) for kind in STOCK}


def test_the_tavern_maid_starts_with_her_potions_and_they_score_nothing():
    maid = keeper_of("tavern-maid", "elf")

    assert maid.sheet(0).things
    assert all("Potion" in name for name in maid.sheet(0).things)
    assert maid.score(0) == 0


def test_timed_sudden_death_counts_kind_by_kind():
    assert keeper_of("knight", "elf", things=("Guide",), lives=1, gold=0).score(0) == 1
