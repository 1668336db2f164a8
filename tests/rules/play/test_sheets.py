"""Sheets, and the supply that they share."""

from collections import Counter
from contextlib import suppress
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.catalogue.load import catalogue
from bot.rules.game.playing import follow
from bot.rules.game.typing_in import type_in
from bot.rules.play.cards.card import Card
from bot.rules.play.choices import kinds
from bot.rules.play.choices.taking import NeedsConfirming
from bot.rules.play.house_rules import Rule
from bot.rules.play.sheets.sheet import Values, total
from bot.rules.play.sheets.trading import trade_for
from bot.rules.play.state.events import OtherRule
from bot.rules.refusal import Refusal
from tests.deals import HOST
from tests.rules.play.keepers import Played

STEPS = [
    *(f"{counter}.{way}" for counter in ("strength", "craft", "light", "dark", "gold") for way in ("up", "down")),
    *("lives.gain", "lives.heal", "lives.down", "light.replenish", "turn.dark", "toad.start", "toad.turn", "toad.end"),
]


def playing(character, *rules, **sheet):
    """Starts a game for two, in which Ann plays this character."""
    return Played(character, "elf", rules=rules, boxes=("harbinger",), tracking=False, **sheet)


def stats(played):
    return tuple(total(played.sheet(), played.play_state.character(0), stat) for stat in ("strength", "craft"))


def trophies(stat, *values):
    return [Card.enemy(stat, value) for value in values]


def test_every_rule_that_play_names_is_a_topic():
    assert {*Rule, *get_args(OtherRule)} <= catalogue().topics.keys()


def test_at_3_of_4_healing_2_gives_4_and_gaining_2_gives_5():
    healed, gaining = playing("monk", lives=3), playing("monk", lives=3)

    gaining.edit("lives.gain", "lives.gain")
    with pytest.raises(NeedsConfirming, match="Healing stops"):
        healed.edit("lives.heal", "lives.heal")

    assert (healed.sheet().lives, gaining.sheet().lives) == (4, 5)


def test_fate_is_replenished_to_its_value_and_gained_past_it():
    played = playing("warrior")
    with pytest.raises(NeedsConfirming, match="Replenishing stops"):
        played.edit("dark.replenish")

    played.edit("dark.up", "turn.dark", "turn.light")

    assert (played.sheet().light, played.sheet().dark) == (1, 1)


@pytest.mark.parametrize("name", ["strength", "craft"])
def test_strength_and_craft_never_fall_below_the_start(name):
    played = playing("thief")
    played.edit(f"{name}.up", f"{name}.down")

    with pytest.raises(NeedsConfirming, match=r"never falls below its starting value of 3\.$"):
        played.edit(f"{name}.down")


def test_a_second_toading_starts_the_three_turns_again_and_the_counters_wait():
    played = playing("troll")
    played.edit("strength.up", "toad.start", "toad.turn", "toad.start", "toad.turn", "toad.turn")
    assert (played.sheet().toad_turns, stats(played)) == (1, (1, 1))

    played.edit("toad.turn")

    assert stats(played) == (7, 1)


def test_a_stat_forced_below_its_value_comes_back_without_a_counter():
    played = playing("troll")
    played.edit("strength.down", anyway=True)
    assert (stats(played), played.play_state.supply_left()["strength"]) == ((5, 1), 24)

    played.edit("strength.up")

    assert played.sheet() == playing("troll").sheet()


def test_what_a_toad_gains_goes_when_it_changes_back_but_the_starting_bonus_stays():
    played = playing("troll", "starting-bonus")
    played.edit("toad.start", "strength.up", "bonus.craft")
    assert (stats(played), played.play_state.supply_left()["strength"]) == ((2, 1), 23)

    played.edit("toad.end")

    assert (stats(played), played.play_state.supply_left()["strength"]) == ((6, 2), 24)


def test_one_override_names_every_limit_that_it_breaks():
    played = playing("warrior")
    played.edit(*["light.up"] * played.play_state.supply_left()["fate"])

    with pytest.raises(NeedsConfirming, match=r"Replenishing stops.*supply of fate is empty"):
        played.edit("light.replenish")


def test_an_alignment_that_never_changes_asks_first():
    with pytest.raises(NeedsConfirming, match="never changes"):
        playing("knight").edit("align.evil")


def test_a_stat_that_follows_another():
    played = playing("possessed")

    played.edit("lives.down", "strength.up", "lives.down")

    assert stats(played)[0] == 4


def test_the_values_of_an_unknown_character_are_filled_in_with_its_lives_and_fate():
    played = playing("genie")

    played.take(kinds.SetValues("genie", "2, 5, 4 and 3"))

    assert (played.sheet().values, played.sheet().lives, played.sheet().fate) == (Values(2, 5, 4, 3), 4, 3)


def test_timed_sudden_death_counts_kind_by_kind():
    assert playing("knight", things=("Guide",), lives=1, gold=0).play_state.score(0) == 1


def test_the_tavern_maid_starts_with_her_potions_and_they_score_nothing():
    maid = playing("tavern-maid")

    assert maid.held() and all("Potion" in name for name in maid.held())
    assert maid.play_state.score(0) == 0


def test_an_heir_dealt_again_after_an_undo_starts_afresh():
    played = playing("thief", "inherited-items")
    played.die(0)
    played.edit("lives.down")
    played.undo_report()
    played.edit("gold.up")
    played.arrange(0, things=("Talisman",))

    played.die(0)

    assert (played.sheet().lives, played.sheet().gold, played.held()) == (4, 3, ["Talisman"])


def test_a_trade_is_previewed_with_its_waste_and_spends_only_its_own_kind():
    played = playing("thief", things=(*trophies("strength", 6, 6), *trophies("craft", 6)))
    assert played.offered(kinds.CashIn) == [kinds.CashIn("thief", "strength", 1)]
    assert trade_for(played.play_state, 0, "strength", 1).wasted == 5

    played.take(kinds.CashIn("thief", "strength", 1))

    assert played.held() == ["Craft 6"]


def test_a_win_that_is_still_open_can_be_cashed_in():
    played = Played(things=trophies("strength", 5))
    played.fight("Wolf", 6, 1)

    played.take(kinds.CashIn("thief", "strength", 1))

    assert (played.held(), played.sheet().strength) == ([], 1)


STOCK = Counter(strength=24, craft=24, life=24, fate=12, gold=10)
KINDS = {"lives": "life", "light": "fate", "dark": "fate"}


def taken_by(step):
    """Works out from its name what one step takes from the supply."""
    what, way = step.split(".")
    return {} if what in ("toad", "turn") else {KINDS.get(what, what): -1 if way == "down" else 1}


def at_the_start(character):
    return Counter(life=character.life, fate=character.fate, gold=character.gold)


@settings(max_examples=30)
@given(
    st.lists(st.tuples(st.integers(0, 1), st.sampled_from([*STEPS, "die"]), st.integers(1, 15)), max_size=20),
    st.booleans(),
)
def test_the_supply_and_the_sheets_always_add_up(moves, overriding):
    """The test keeps its own count of the counters, and compares the supply with it."""
    played = playing("troll")
    held = [at_the_start(played.play_state.character(seat)) for seat in (0, 1)]
    toads = [Counter(), Counter()]
    for seat, step, times in moves:
        if step == "die":
            played.die(seat)
            if seat not in played.game.table.characters:
                return
            held[seat], toads[seat] = at_the_start(played.play_state.character(seat)), Counter()
            continue
        with suppress(Refusal):
            for _ in range(times):
                left, own = played.play_state.supply_left(), step.startswith(("strength", "craft"))
                played.edit(step, seat=seat, anyway=overriding and not (own and step.endswith("down")))
                is_toad = played.play_state.sheet(seat).toad_turns
                (toads if is_toad and own else held)[seat].update(taken_by(step))
                toads[seat] = toads[seat] if is_toad else Counter()
                if step == "toad.start":
                    held[seat]["gold"] = 0
                assert overriding or all(left[kind] > 0 for kind, count in taken_by(step).items() if count > 0)

        assert played.play_state.supply_left() == {
            kind: STOCK[kind] - sum(h[kind] for h in held + toads) for kind in STOCK
        }


def test_a_card_typed_in_during_play_fills_the_sheet_and_keeps_what_was_gained():
    played = playing("genie")
    played.edit("gold.up", "lives.gain")
    values = {"strength": 2, "craft": 5, "life": 4, "fate": 3}

    game = follow(played.game, type_in(played.game, HOST, "genie", values), played.luck)

    sheet = game.play_state.sheet(0)
    assert (sheet.values, sheet.lives, sheet.fate, sheet.gold) == (Values(2, 5, 4, 3), 5, 3, 2)
