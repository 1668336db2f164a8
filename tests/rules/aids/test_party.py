"""Sheets, and the supply that they share."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.rules import crown, turns
from bot.rules.aids.party import Kept, Party
from bot.rules.aids.sheet import total
from bot.rules.aids.steps import Limit
from bot.rules.aids.tabletop import Tabletop
from bot.rules.options import Options
from bot.rules.refusal import Refusal
from tests.deals import HOST, begun, holder, lobby_of

STEPS = [
    *(f"{counter}.{way}" for counter in ("strength", "craft", "light", "dark", "gold") for way in ("up", "down")),
    *("lives.gain", "lives.heal", "lives.down", "light.replenish", "turn.dark", "toad.start", "toad.turn", "toad.end"),
]


def game_with(character, *rules):
    """Two players, the first of them this character."""
    options = Options(rules=("no-alternative-endings", *rules))
    game = begun(lobby_of(2, ["harbinger"], options), characters=(character, "elf", "thief"), heirs=("priest",))
    while question := game.setup.table.question:
        game = turns.answer(game, HOST, question.key, question.choices[:1] or ["no"], acting=True)
    for seat in (0, 1):
        game = turns.pick(game, holder(game, seat), seat, game.setup.hand(seat)[0], confirmed=True)
    return game


def party_of(character, *rules):
    return Party(game_with(character, *rules).setup.table, Kept())


def after(party, *steps):
    for step in steps:
        party = party.step(0, step)
    return party


def stat(party, name):
    return total(party.sheet(0), party.character(0), name)


def test_at_3_of_4_healing_2_gives_4_and_gaining_2_gives_5():
    hurt = after(party_of("monk"), "lives.down")

    assert after(hurt, "lives.gain", "lives.gain").sheet(0).lives == 5
    assert after(hurt, "lives.heal").sheet(0).lives == 4
    with pytest.raises(Limit, match="Healing stops"):
        after(hurt, "lives.heal", "lives.heal")


def test_fate_is_replenished_to_its_value_and_gained_past_it():
    assert after(party_of("warrior"), "dark.up").sheet(0).fate == 2
    with pytest.raises(Limit, match="Replenishing stops"):
        after(party_of("warrior"), "dark.replenish")


@pytest.mark.parametrize("name", ["strength", "craft"])
def test_strength_and_craft_never_fall_below_the_start(name):
    party = after(party_of("thief"), f"{name}.up", f"{name}.down")

    with pytest.raises(Limit, match="never falls below its starting value, 3"):
        after(party, f"{name}.down")


@pytest.mark.parametrize("first", ["strength.up", "bonus.strength"])
def test_a_starting_4_is_capped_at_8_bonus_or_not(first):
    party = after(party_of("warrior", "stat-caps", "starting-bonus"), first, *["strength.up"] * 3)

    assert stat(party, "strength") == 8
    with pytest.raises(Limit, match="capped"):
        after(party, "strength.up")


def test_a_second_toading_starts_the_three_turns_again_and_the_counters_wait():
    toad = after(party_of("troll"), "strength.up", "toad.start", "toad.turn", "toad.start", "toad.turn", "toad.turn")

    assert (toad.sheet(0).toad_turns, stat(toad, "strength")) == (1, 1)
    assert stat(after(toad, "toad.turn"), "strength") == 7


def test_a_stat_that_follows_another():
    assert stat(after(party_of("possessed"), "lives.down", "strength.up", "lives.down"), "strength") == 4


def test_timed_sudden_death_scores_what_was_gained_and_ties_share_the_win():
    party = party_of("warrior")
    assert party.leaders() == [0, 1]

    party = after(party, *["strength.up"] * 3, "craft.up", "lives.down", *["gold.up"] * 3, "spells.up")
    party = party.set_things(0, ("Guide", "Gnome", "Sword", "Helmet", "Wand"), merge=False)

    assert (party.score(0), party.leaders()) == (13, [0])


def test_a_bribes_gold_is_lost_either_way():
    game = game_with("thief", "bribery")
    top = Tabletop(game, after(Party(game.setup.table, Kept()), "gold.up", "gold.up").kept)

    for face in (1, 6):
        assert top.bribe(1, top.roller(HOST), 2, "Guide", lambda face=face: face).party.sheet(0).gold == 1


def test_an_heir_inherits_objects_followers_and_gold():
    setup = game_with("thief", "inherited-items").setup
    party = after(Party(setup.table, Kept()), "gold.up", "strength.up").set_things(0, ("Sword",), merge=False)

    heir = replace(party, table=crown.die(setup, 0).table).sheet(0)

    assert (heir.gold, heir.things, heir.strength) == (3, ("Sword",), 0)


SETUP = game_with("troll").setup


@given(
    st.lists(st.tuples(st.integers(0, 1), st.sampled_from([*STEPS, "die"]), st.integers(1, 15)), max_size=20),
    st.booleans(),
)
def test_the_supply_and_the_sheets_always_add_up(moves, overriding):
    setup, party = SETUP, Party(SETUP.table, Kept())
    for seat, step, times in moves:
        with suppress(Refusal):
            if step == "die":
                setup = crown.die(setup, seat)
                party = replace(party, table=setup.table)
            for _ in range(times):
                party = party.step(seat, step, anyway=overriding)

        sheets, left = [party.sheet(seat) for seat in party.table.characters], party.supply_left()
        assert left["strength"] + sum(s.strength + s.toad_strength for s in sheets) == 24
        assert left["craft"] + sum(s.craft + s.toad_craft for s in sheets) == 24
        assert left["life"] + sum(s.lives for s in sheets) == 24
        assert left["fate"] + sum(s.light + s.dark for s in sheets) == 12
        assert left["gold"] + sum(s.gold for s in sheets) == 10
        assert all(count >= 0 for sheet in sheets for count in sheet.counters.values())
        # An heir takes its starting counters whatever is left.
        assert overriding or setup != SETUP or min(left.values()) >= 0
