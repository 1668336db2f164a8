"""Sheets, and the supply that they share."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest
from bot.rules.play.sheets.steps import Limit
from bot.rules.play.tabletop import Tabletop
from hypothesis import given
from hypothesis import strategies as st

from bot.rules.game import answers, reports, undo
from bot.rules.play.party import Kept, Party
from bot.rules.play.sheets.sheet import total
from bot.rules.refusal import Refusal
from bot.rules.setup.options import Options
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
        game = answers.answer(game, HOST, question.key, question.choices[:1] or ["no"], acting=True)
    for seat in (0, 1):
        game = answers.pick(game, holder(game, seat), seat, game.setup.hand(seat)[0], confirmed=True)
    return game


def party_of(character, *rules):
    return Party(game_with(character, *rules), Kept())


def after(party, *steps):
    for step in steps:
        party = party.step(0, step)
    return party


def dead(party, seat=0):
    return replace(party, game=reports.die(party.game, HOST, seat, party.character(seat).id))


def revived(party):
    return replace(party, game=undo.undo(party.game, HOST, party.game.moment))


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


def test_lives_are_capped_at_twice_the_start():
    full = after(party_of("monk", "life-cap"), *["lives.gain"] * 4)

    with pytest.raises(Limit, match="capped at twice the starting value: 8"):
        after(full, "lives.gain")


def test_a_stat_forced_below_its_value_comes_back_without_a_counter():
    weakened = party_of("troll").step(0, "strength.down", anyway=True)

    assert (stat(weakened, "strength"), weakened.supply_left()["strength"]) == (5, 24)
    assert after(weakened, "strength.up").sheet(0) == party_of("troll").sheet(0)


def test_what_a_toad_gains_goes_when_it_changes_back_but_the_starting_bonus_stays():
    toad = after(party_of("troll", "starting-bonus"), "toad.start", "strength.up", "bonus.craft")

    assert (stat(toad, "strength"), stat(toad, "craft")) == (2, 1)
    assert [stat(after(toad, "toad.end"), name) for name in ("strength", "craft")] == [6, 2]
    assert [party.supply_left()["strength"] for party in (toad, after(toad, "toad.end"))] == [23, 24]


def test_an_heir_has_no_starting_bonus():
    party = party_of("troll", "starting-bonus")

    assert (party.sheet(0).bonus_waiting, dead(party).sheet(0).bonus_waiting) == (True, False)


def test_one_override_names_every_limit_that_it_breaks():
    party = after(party_of("warrior"), *["light.up"] * party_of("warrior").supply_left()["fate"])

    with pytest.raises(Limit, match=r"Replenishing stops.*supply of fate is empty"):
        after(party, "light.replenish")


def test_a_stat_that_follows_another():
    assert stat(after(party_of("possessed"), "lives.down", "strength.up", "lives.down"), "strength") == 4


def test_timed_sudden_death_scores_what_was_gained_and_ties_share_the_win():
    party = party_of("warrior")
    assert party.leaders() == [0, 1]

    party = after(party, *["strength.up"] * 3, "craft.up", "lives.down", *["gold.up"] * 3, "spells.up")
    party = party.set_things(0, ("Guide", "Gnome", "Sword", "Helmet", "Wand"), 0)

    assert (party.score(0), party.leaders()) == (13, [0])


def test_a_bribes_gold_is_lost_either_way():
    game = game_with("thief", "bribery")
    top = Tabletop(game, after(Party(game, Kept()), "gold.up", "gold.up").kept)

    for face in (1, 6):
        assert top.bribe(1, top.roller(HOST), 2, "Guide", lambda face=face: face).party.sheet(0).gold == 1


def test_an_heir_inherits_objects_followers_and_gold():
    party = after(party_of("thief", "inherited-items"), "gold.up", "strength.up").set_things(0, ("Sword",), 0)

    heir = dead(party).sheet(0)

    assert (heir.gold, heir.things, heir.strength) == (3, ("Sword",), 0)


def test_an_heir_dealt_again_after_an_undo_starts_afresh():
    party = revived(after(dead(party_of("thief", "inherited-items")), "lives.down"))

    heir = dead(after(party, "gold.up").set_things(0, ("Talisman",), 0)).sheet(0)

    assert (heir.lives, heir.gold, heir.things) == (4, 3, ("Talisman",))


def test_a_player_who_keeps_a_sheet_goes_on_keeping_it_after_a_death():
    party = dead(after(party_of("thief"), "gold.up"))

    assert (party.keeps_sheet(0), party.keeps_sheet(1)) == (True, False)


PARTY = party_of("troll")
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
    party = PARTY
    held = [at_the_start(party.character(seat)) for seat in (0, 1)]
    toads = [Counter(), Counter()]
    for seat, step, times in moves:
        if step == "die":
            party = dead(party, seat)
            if seat not in party.table.characters:
                return
            held[seat], toads[seat] = at_the_start(party.character(seat)), Counter()
            continue
        with suppress(Refusal):
            for _ in range(times):
                left, own = party.supply_left(), step.startswith(("strength", "craft"))
                party = party.step(seat, step, anyway=overriding and not (own and step.endswith("down")))
                is_toad = party.sheet(seat).toad_turns
                (toads if is_toad and own else held)[seat].update(taken_by(step))
                toads[seat] = toads[seat] if is_toad else Counter()
                assert overriding or all(left[kind] > 0 for kind, count in taken_by(step).items() if count > 0)

        assert party.supply_left() == {kind: STOCK[kind] - sum(h[kind] for h in held + toads) for kind in STOCK}
