"""Whichever way a visit ends, each compulsory step was done, was logged as skipped, or came after the end of the turn.

What is compulsory, and what counts as done, is worked out here from the rulebook and the log, not from `visits.py`.
"""

import random

import pytest

from bot.rules.play.choices import kinds
from bot.rules.play.dice.throw import Chart
from bot.rules.play.state import events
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
ENDINGS = [
    kinds.EndTurn(),
    kinds.HandOn(1),
    kinds.GoAnywhere("teleport", place("city").key),
    kinds.FinishQuest(1),
    kinds.Put("thief", place("city").key),
    kinds.RecordDeath("thief"),
    kinds.Switch("turns", False),
]
ONWARDS = kinds.Use | kinds.FightHere | kinds.Take | kinds.Proceed | kinds.Accept | kinds.Settle


def visit(seed):
    """Plays part of one visit and leaves it. Gives the game, the space, the cards there and how many were drawn."""
    rng = random.Random(seed)
    played = Played("thief", "troll", things=["quest-kill-an-enemy"], lives=9)
    played.luck.dice = [rng.randint(1, 6) for _ in range(30)]
    space, deck = rng.choice([*DRAWS]), rng.sample([*CARDS], len(CARDS))
    there = [deck.pop() for _ in range(rng.randint(0, 3))]
    played.lay(space, *there)
    played.land(space)
    for _ in range(rng.randint(0, 8)):
        if played.party.place(0) != place(space):
            break
        if played.offered(kinds.DrawNamed):
            there.append(deck.pop())
            played.take(kinds.DrawNamed(card(there[-1])))
        elif onwards := played.offered(ONWARDS):
            played.take(rng.choice(onwards))
    while played.party.throws and (onwards := played.offered(kinds.Proceed | kinds.Accept)):
        played.take(onwards[0])
    if played.party.place(0) == place(space):
        played.take(rng.choice(ENDINGS), anyway=True)
    return played, space, there


def done(played):
    """Gives the names of the steps that the log shows were taken."""
    throws = [event.throw for event in played.logged(events.Thrown)]
    names = [foe.name for throw in throws if throw.fight for foe in throw.fight.foes if foe.card]
    names += [throw.purpose.offer.label for throw in throws if isinstance(throw.purpose, Chart)]
    names += [event.source.replace("-", " ").title() for event in played.logged(events.OfferApplied)]
    names += [name for event in played.logged(events.CardsMoved) if event.how == "took" for name in event.cards]
    names += [name for event in played.logged(events.SheetChanged) for name in event.gained]
    troll = played.party.sheet_of("troll")
    missed = troll.figure.misses or any(event.seat == 1 for event in played.logged(events.TurnMissed))
    return " ".join([*names, *["Pestilence"] * (troll.lives < 6), *["Storm"] * bool(missed)])


def ended(played):
    """Says whether a fight that was not won, or a missed turn, ended the turn."""
    lost = any(event.throw.fight and event.throw.result != "win" for event in played.logged(events.Thrown))
    misses = any(event.seat == 0 and "misses" in event.changes for event in played.logged(events.SheetChanged))
    reasons = [reason.code.name for event in played.logged(events.NotApplied) for reason in event.reasons]
    return lost or misses or "MISSED_NOW" in reasons


@pytest.mark.parametrize("batch", range(4))
def test_no_compulsory_step_is_dropped_in_silence_and_none_after_the_end_is_logged(batch):
    for seed in range(batch * 40, batch * 40 + 40):
        played, space, there = visit(seed)
        left = played.logged(events.LeftUndone)[:1]
        skipped = " ".join(name for one in left for name in (*one.enemies, *one.offers, *one.cards, *one.stages))
        due = [*filter(None, (CARDS[one] for one in there)), *filter(None, [PRINTED.get(space)])]
        due += [(0, "draw")] * (len(there) < DRAWS[space])
        taken = done(played)
        if place(space).region != "outer":  # The Troll on the Crags shows only what reaches the Outer Region.
            due = [(order, name) for order, name in due if name not in ("Storm", "Pestilence")]
        if played.party.sheet_of("thief").toad_turns or "toad" in str(played.logged(events.SheetChanged)):
            due = [(order, name) for order, name in due if name != "Poltergeist"]  # A Toad takes no Follower.

        for order, name in due:
            after_the_end = ended(played) and order > 0
            assert name in taken or (name in skipped) != after_the_end, (seed, name)
            assert not (name in taken and name in skipped), (seed, name)
