"""Whichever way a visit ends, each compulsory step was done, was logged as skipped, or came after the end of the turn.

What is compulsory, and what counts as done, is worked out here from the rulebook and the log, not from `visits.py`.
"""

import random

import pytest

from bot.rules.game import crown_and_exits, playing
from bot.rules.play.choices import kinds
from bot.rules.play.choices.preview import once_standing
from bot.rules.play.dice.throw import Chart
from bot.rules.play.state import events
from tests.deals import HOST
from tests.rules.play.keepers import Played, card, place

# Each is given with its place in the rulebook's order, and the name that the log has for it.
CARDS = {
    "pestilence": (1, "Pestilence"),
    "storm": (1, "Storm"),
    "imp": (1, "Imp"),
    "wolf": (2, "Wolf"),
    "dragon": (2, "Dragon"),
    "lemure": (3, "Lemure"),
    "witch": (4, "Witch"),
    "poltergeist": (5, "Poltergeist"),
    "sword": None,
    "cave": (6, "Cave"),
    "marsh": (6, "Marsh"),
    "market": None,
}
DRAWS = {"plains": 1, "desert": 1, "ruins": 2, "hidden-valley": 3, "tavern": 0, "black-knight": 0}
PRINTED = {"desert": (-1, "Desert"), "black-knight": (-1, "Black Knight"), "tavern": (7, "Tavern")}
ONWARDS = kinds.Use | kinds.FightHere | kinds.Take | kinds.Proceed | kinds.Accept | kinds.Settle


def pressing(choice):
    return lambda played: played.take(choice, 0, anyway=True)


def leave_the_game(played):
    played.game = playing.follow(played.game, crown_and_exits.leave(played.game, HOST, 0), played.luck)


# These are the ways to leave a visit. The Imp is another, because he sends the visitor away first.
ENDINGS = {
    "End turn": pressing(kinds.EndTurn()),
    "handing on": pressing(kinds.HandOn(1)),
    "a teleport": pressing(kinds.GoAnywhere("teleport", place("city").key)),
    "another move": pressing(kinds.GoAnywhere("other", place("city").key)),
    "Quest done": pressing(kinds.FinishQuest(1)),
    "a correction": pressing(kinds.Put("thief", place("city").key)),
    "an attack": pressing(kinds.Attack(1)),
    "a death": pressing(kinds.RecordDeath("thief")),
    "Stop tracking": pressing(kinds.Switch("turns", False)),
    "a report of the Crown": lambda played: played.reach_crown(0),
    "leaving the game": leave_the_game,
}


def visit(seed, ending):
    """Plays part of one visit and leaves it. Gives the game, the space and the cards that were there."""
    rng = random.Random(f"{ending} {seed}")
    played = Played("thief", "troll", "elf", things=["quest-kill-an-enemy"], lives=9)
    played.luck.dice = [rng.randint(1, 6) for _ in range(30)]
    space, deck = rng.choice([*DRAWS]), rng.sample([*CARDS], len(CARDS))
    there = [deck.pop() for _ in range(rng.randint(0, 3))]
    played.lay(space, *there)
    played.land(space)
    presses = rng.randint(ending == "an attack", 6)  # With no press, an attack would be in place of the space.
    while played.play_state.place(0) == place(space) and (presses > 0 or played.waiting or sends_away(played)):
        presses -= 1
        if played.offered(kinds.DrawNamed):
            there.append(deck.pop())
            played.take(kinds.DrawNamed(card(there[-1])))
        elif onwards := played.offered(ONWARDS):
            played.take(rng.choice(onwards))
    if played.play_state.place(0) == place(space):
        ENDINGS[ending](played)
    return played, space, there


def sends_away(played):
    """Says whether the open result must be seen to before its player can leave. Any other is left open."""
    return once_standing(played.play_state) is None


def done(played):
    """Gives the names of the steps that the log shows were taken."""
    throws = [*(event.throw for event in played.logged(events.Thrown)), *played.play_state.throws]
    names = [foe.name for throw in throws if throw.fight for foe in throw.fight.foes if foe.card]
    names += [throw.purpose.offer.label for throw in throws if isinstance(throw.purpose, Chart)]
    names += [event.source.replace("-", " ").title() for event in played.logged(events.OfferApplied)]
    names += [name for event in played.logged(events.CardsMoved) if event.how == "took" for name in event.cards]
    names += [name for event in played.logged(events.SheetChanged) for name in event.gained]
    troll = played.play_state.sheet_of("troll")
    missed = troll.figure.misses or any(event.seat == 1 for event in played.logged(events.TurnMissed))
    return " ".join([*names, *["Pestilence"] * (troll.lives < 6), *["Storm"] * bool(missed)])


def ended(played):
    """Says whether a fight that was not won, or a missed turn, ended the turn."""
    applied = [event.throw for event in played.logged(events.Thrown) if event.throw.stage == "applied"]
    lost = any(throw.fight and throw.result != "win" for throw in applied)
    misses = any(event.seat == 0 and "misses" in event.changes for event in played.logged(events.SheetChanged))
    reasons = [reason.code.name for event in played.logged(events.NotApplied) for reason in event.reasons]
    return lost or misses or "MISSED_NOW" in reasons


@pytest.mark.parametrize("ending", ENDINGS)
def test_no_compulsory_step_is_dropped_in_silence_and_none_after_the_end_is_logged(ending):
    seen = set()
    for seed in range(20):
        played, space, there = visit(seed, ending)
        left = played.logged(events.LeftUndone)
        skipped = " ".join(name for one in left for name in (*one.enemies, *one.offers, *one.cards, *one.stages))
        due = [*filter(None, (CARDS[one] for one in there)), *filter(None, [PRINTED.get(space)])]
        due += [(0, "draw")] * (len(there) < DRAWS[space])
        taken = done(played)
        if place(space).region != "outer":  # The Troll on the Crags shows only what reaches the Outer Region.
            due = [(order, name) for order, name in due if name not in ("Storm", "Pestilence")]
        if played.play_state.sheet_of("thief").toad_turns or "toad" in str(played.logged(events.SheetChanged)):
            due = [(order, name) for order, name in due if name != "Poltergeist"]  # A Toad takes no Follower.

        for order, name in due:
            after_the_end = ended(played) and order > 0
            assert name in taken or (name in skipped) != after_the_end, (seed, name)
            assert not (name in taken and name in skipped), (seed, name)
            seen.add("done" if name in taken else "skipped" if name in skipped else "after the end")
        reached = max((order for order, name in due if name in taken), default=0)
        assert [name for order, name in due if 0 <= order < reached and name not in taken + "draw"] == [], seed
        assert ("Sword" in skipped, "Market" in skipped, len(left) > 1) == (False, False, False), seed

    assert seen == {"done", "skipped", "after the end"}
