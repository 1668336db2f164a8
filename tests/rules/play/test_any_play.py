"""What holds after every press of long games that are played at random, from the list of choices."""

from collections import Counter
from dataclasses import replace
from random import Random
from typing import get_args

import pytest
from pydantic import TypeAdapter

from bot.catalogue.load import catalogue
from bot.rules.game import crown_and_exits, playing, undo
from bot.rules.game.events import Event
from bot.rules.play.cards.describing import described
from bot.rules.play.cards.spell_deck import spell_cards
from bot.rules.play.choices import kinds, taking
from bot.rules.play.choices.taking import NeedsConfirming, ReachesCrown, WhichSeat
from bot.rules.play.dice.throw import Foe, Throw
from bot.rules.play.fights.foes import read_foes
from bot.rules.play.moves import moving
from bot.rules.play.moves.places import CROWN, places
from bot.rules.play.state import events
from bot.rules.play.state.owed import Gain, GiveUp, LastLife, Surplus
from bot.rules.play.state.scoreboard import TABLE, Play
from bot.rules.play.visits.sources import Source
from bot.rules.refusal import Refusal
from bot.rules.setup.crown import last_report
from bot.rules.setup.facts import CrownReached
from tests.deals import EVERYTHING, HOST, StackedRandomness, holder
from tests.rules.play.keepers import CORNERS, Played, card, every_choice, every_spell, pressed

PRESSES = 110
LONGEST_ID = 70  # Of Discord's 100 characters, the rest name the game, the seat and the stamp.
EVERY_PIECE = {"boxes": EVERYTHING, "pieces": (*CORNERS, "deep-realms", "reaper", "harbinger")}
HAMMOCKS = ("bribery", "armor-rating", "equipment-slots", "strength-requirements", "stat-caps", "life-cap")
TABLES = [
    (("ghoul", "spy", "genie"), {"rules": ("inherited-items", "starting-bonus", "talismans-by-quest")}),
    (("warrior", "wizard"), {"heirs": ("tavern-maid", "dread-knight", "gypsy"), "boxes": EVERYTHING}),
    (("assassin", "troll", "nomad", "valkyrie", "tavern-maid"), {"rules": HAMMOCKS, **EVERY_PIECE}),
    (("highlander", "dragon-rider", "monk"), {"ending": "eagle-king", "hidden": True, **EVERY_PIECE}),
    (("thief", "priest", "dwarf"), {"ending": "hand-of-doom", "rules": ("open-war", "trophies-5"), **EVERY_PIECE}),
    (("minotaur", "elf", "possessed"), {"ending": "crown-and-sceptre", "rules": ("city-day-night",), **EVERY_PIECE}),
]
SHORT_OF_COUNTERS = (1, 4)  # At these tables one player holds the whole supply, so that its limit is met.
CARDS = [
    *map(card, ("sword", "shield", "raft", "talisman", "unicorn", "poltergeist", "mule", "holy-lance", "blizzard")),
    *map(card, ("wolf", "dragon", "terrain-crags", "quest-follower", "the-champion", "amulet")),
    described("Squire", "Follower", "+1 Strength"),
]
KIT = ("helmet", "shield", "sword", "axe", "holy-lance", "guide", "maiden", "talisman")
FOES = ("3", "craft 4", "Dragon and Wolf", "Werewolf 7", "4-1", "Sentinel")
# How often each part of the list is drawn from.
WEIGHTS = {
    kinds.RollToMove | kinds.Go | kinds.Cross: 40,
    kinds.GoAnywhere | kinds.GoInstead: 5,
    kinds.Use | kinds.Buy | kinds.FightHere | kinds.FinishQuest | kinds.Take: 20,
    kinds.Draw | kinds.DrawNamed: 12,
    kinds.Settle | kinds.BeforeOrAfter: 25,
    kinds.EndTurn: 5,
    kinds.TurnChoice: 2,
    kinds.ThrowChoice: 5,
    kinds.DiceChoice: 3,
    kinds.SheetChoice: 3,
    kinds.Change | kinds.AddCard: 3,
    kinds.SpellChoice: 2,
    kinds.TableChoice: 1.5,
}
_PLAY, _EVENTS = TypeAdapter(Play), TypeAdapter(tuple[Event, ...])


class RandomGame:
    def __init__(self, seed, characters, options):
        self.luck, self.dice = Random(seed), StackedRandomness(seed)
        played = Played(*characters, tracking=False, dealing=True, guest=len(characters) > 2, **options)
        for seat in range(len(characters)):
            played.arrange(seat, gold=4, things=self.luck.sample(KIT, 3))
        if seed in SHORT_OF_COUNTERS:
            left, sheet = played.play_state.supply_left(), played.sheet(0)
            lives, light = sheet.lives + left["life"], sheet.light + left["fate"]
            played.arrange(0, strength=left["strength"], craft=left["craft"], lives=lives, light=light)
        self.game, self.earlier, self.taken = played.game, [], Counter()

    def step(self):
        before = self.game = replace(self.game, happened=())
        listing = listed_without_a_change(before)
        check_never_stuck(before, listing)
        self.try_what_is_not_offered(listing)
        offered = [one for one in listing if not one.refusal]
        for one in some(self.luck, offered):
            self.take(one, StackedRandomness())
        self.earlier = listing

        chance, choice = self.luck.random(), None
        if chance < 0.15 and last_report(before.table):
            game = playing.follow(before, undo.undo(before, HOST, before.moment), self.dice)
        elif chance < 0.002:
            leaver = self.luck.choice(list(before.table.characters))
            game = playing.follow(before, crown_and_exits.leave(before, HOST, leaver), self.dice)
        elif chance < 0.06 and before.play.checkpoints:
            game = playing.take_back(before, HOST, self.dice, before.play.presses)
        else:
            one = self.pick(offered)
            choice, game = self.take(one, self.dice)
            check_typed_form_agrees(before, one)
            check_nothing_goes_unlogged(before, game, choice)
            self.taken[type(choice)] += 1
            if game.play.checkpoints and game.play.presses > before.play.presses and self.luck.random() < 0.15:
                check_undo(before, game)
        check_state(game)
        self.game = restarted(game)

    def pick(self, offered):
        """Picks a group, then a kind of choice, then a choice, so that long menus do not crowd out the rest."""
        state = self.game.play_state
        usual = [kinds.Switch("turns", True), kinds.Switch("counters-on-table", False)]
        usual += [kinds.RecordDeath(state.character(state.asked).id)] if isinstance(state.waiting, LastLife) else []
        if (pressing := [one for one in offered if one.choice in usual]) and self.luck.random() < 0.2:
            return pressing[0]
        parts = {part: found for part in WEIGHTS if (found := [o for o in offered if isinstance(o.choice, part)])}
        (part,) = self.luck.choices(list(parts), [WEIGHTS[part] for part in parts])
        found = [one for one in parts[part] if one.is_prominent or self.luck.random() < 0.25] or parts[part]
        kind = self.luck.choice(list(dict.fromkeys(type(one.choice) for one in found)))
        return self.luck.choice([one for one in found if type(one.choice) is kind])

    def take(self, one, dice):
        """Takes a choice as a player who is offered it, and checks that it asks first only if it has a warning."""
        game, choice = self.game, self.filled_in(one.choice)
        seat = self.luck.choice(one.seats or list(game.table.characters))
        how = {"by": holder(game, seat)}
        assert kinds.read_choice(one.choice.id) == one.choice
        assert len(one.choice.id) <= LONGEST_ID
        try:
            after = pressed(game, dice, choice, seat, **how)
        except NeedsConfirming as asked:
            of_its_goal = isinstance(asked, ReachesCrown) or str(asked).endswith("is shut.")
            assert one.warning or of_its_goal or isinstance(choice, kinds.AddCard | kinds.DrawNamed)
            return choice, pressed(game, dice, choice, seat, anyway=True, **how)
        assert not one.warning or game.play.scoreboard.counters_on_table
        return choice, after

    def filled_in(self, choice):
        luck, state = self.luck, self.game.play_state
        boards = [board for board in catalogue().board.corners if board in state.table.in_play]
        ends = [CROWN, *(places(board)[-1] for board in boards)]
        company = [place for seat in state.table.characters if (place := state.place(seat))]
        goals = luck.choice([*map(places, ("outer", "middle", "inner", *boards)), ends, company or ends])
        match choice:
            case kinds.GoAnywhere() | kinds.Put() | kinds.PutRoamer():
                return replace(choice, to=luck.choice(goals).key)
            case kinds.Shift():
                return replace(choice, to=luck.choice((TABLE, luck.choice(goals).key)))
            case kinds.DrawNamed() | kinds.AddCard():
                return replace(choice, card=luck.choice((*CARDS, *luck.sample(ANY_CARD, 6))))
            case kinds.FightFoes():
                return replace(choice, foes=read_foes(luck.choice(FOES)), total=self.total())
            case kinds.FaceWerewolf():
                return replace(choice, total=self.total())
            case kinds.SetValues():
                return replace(choice, typed="3 3 4 2")
        return choice

    def total(self):
        """A fight's total must be given for a character whose card the bot does not know."""
        return 4 if "genie" in self.game.table.characters.values() else None

    def try_what_is_not_offered(self, listing):
        game, luck = self.game, self.luck
        now = {(one.choice, seat) for one in listing for seat in one.seats or game.table.characters}
        barred = [one for one in listing if one.refusal]
        stale = [one for one in self.earlier if one.seats and (one.choice, one.seats[0]) not in now]
        attempts = [(one, one.seats[0] if one.seats else 0) for few in (barred, stale) for one in some(luck, few)]
        attempts = [(one, seat, holder(game, seat)) for one, seat in attempts]
        stranger = holder(game, 1)
        for one in some(luck, [one for one in listing if one.seats == (0,) and not names_a_card(game, one.choice)]):
            attempts.append((one, 0, stranger))
        for one, seat, presser in attempts:
            with pytest.raises(Refusal) as refused:
                pressed(game, StackedRandomness(), self.filled_in(one.choice), seat, by=presser, anyway=True)
            assert not isinstance(refused.value, NeedsConfirming | WhichSeat)


ANY_CARD = list(catalogue().adventure_cards.values())


def names_a_card(game, choice):
    """Anyone at the table may say what was drawn or dealt."""
    if isinstance(choice, kinds.Use):
        return Source.parse(choice.space).offer(choice.offer).kind == "deck"
    is_dealt = isinstance(choice, kinds.Settle) and isinstance(game.play_state.waiting, Gain)
    return is_dealt or isinstance(choice, kinds.Draw | kinds.DrawNamed)


def some(luck, found):
    return luck.sample(found, min(1, len(found)))


def listed_without_a_change(game):
    _, keeper = playing.keeper_for(game, HOST, None)
    listing = list(every_choice(keeper))
    assert keeper.scoreboard is game.play.scoreboard and not keeper.events
    assert playing.follow(game, game, None) is game
    return listing


def restarted(game):
    assert _EVENTS.validate_json(_EVENTS.dump_json(game.happened)) == game.happened
    play = _PLAY.validate_json(_PLAY.dump_json(game.play))
    assert play == game.play
    return replace(game, play=play)


def check_never_stuck(game, listing):
    """Whoever the table is waiting for can go on, with nothing overruled."""
    if (asked := game.play_state.asked) is not None:
        ways_on = kinds.EndTurn | kinds.Skip | kinds.Proceed | kinds.Accept | kinds.TakeSpoils
        assert any(isinstance(one.choice, ways_on) and asked in one.seats and one.is_prominent for one in listing)


def check_state(game):
    state, deck, living = game.play_state, game.play.spells, game.table.characters
    assert state.turn is None or living[state.turn.seat] == state.turn.character
    assert state.turn is None or state.turn.phase != "ending" or state.waiting
    assert all(item.seat in living for item in state.scoreboard.owed)
    assert len({throw.id for throw in state.throws}) == len(state.throws)
    numbers = [held.number for held in state.every_card()]
    assert len(set(numbers)) == len(numbers) and 0 not in numbers, "A card is in two places."
    assert all(pile and pile.gold >= 0 for pile in state.scoreboard.piles.values())
    assert every_spell(deck) == Counter(spell_cards(state.table.owned))
    for seat, character in living.items():
        sheet, place = state.sheet(seat), state.place(seat)
        assert place != CROWN or state.table.latest(CrownReached)
        assert not sheet.figure.held_up or moving.must_be_passed(place)
        assert not sheet.figure.retreating or place.region == "inner"
        assert min(sheet.lives, sheet.light, sheet.dark, sheet.gold, sheet.toad_strength, sheet.toad_craft) >= 0
        assert len(deck.hand(character)) == sheet.spells_dealt <= sheet.spells
        assert sheet.spells == sheet.spells_dealt or not state.scoreboard.dealing_spells
        assert state.is_lifeless(seat) == any(is_owed_by(item, LastLife, seat) for item in state.scoreboard.owed)


def is_owed_by(item, kind, seat):
    return isinstance(item, kind) and item.seat == seat


def check_nothing_goes_unlogged(before, game, choice):
    was, now = before.play_state, game.play_state

    def logged(kind):
        return [event for event in game.happened if isinstance(event, kind)]

    still_thrown = {throw.id for throw in (*now.throws, *(event.throw for event in logged(events.Thrown)))}
    assert all(item.id in still_thrown for item in was.scoreboard.owed if isinstance(item, Throw))
    told = [*now.scoreboard.owed, *(event.owed for event in logged(events.Skipped))]
    told += [was.waiting] if isinstance(choice, kinds.Settle) else []
    paid_by_hand = {Gain: kinds.AddCard, GiveUp: kinds.PartWith | kinds.PassSpell}
    for item in was.scoreboard.owed:
        if not isinstance(item, Throw | LastLife | Surplus) and item not in (*told, GiveUp(item.seat, "excess")):
            assert isinstance(choice, paid_by_hand[type(item)]) and game.happened

    if before.table.characters == game.table.characters:  # The dead's trophies and quests go with them.
        named = [name for event in logged(events.SheetChanged) for name in event.lost]
        named += [
            name for event in logged(events.CardsMoved) if event.how in ("removed", "ended") for name in event.cards
        ]
        spent = [trophy for event in logged(events.SheetChanged) for trophy in event.trophies_lost]
        kept = {held.number for held in now.every_card()}
        gone = [held for held in was.every_card() if held.number not in kept]
        gone = [held for held in gone if not (held.facts.gold or held.facts.type == "Event")]  # These are used up.
        assert all(held.text in named or held.trophy in spent for held in gone), "A card vanished."
        if not logged(events.Overruled) and not isinstance(choice, kinds.SetValues):
            check_supply(was, now)


def check_supply(was, now):
    """Gold is not checked, because gold that lies on a space is not counted against the supply."""
    if not was.scoreboard.counters_on_table:
        before, after = was.supply_left(), now.supply_left()
        assert all(after[kind] >= min(0, before[kind]) for kind in ("strength", "craft", "fate"))
        assert after["life"] >= min(0, before["life"]) or isinstance(was.waiting, LastLife)


def check_undo(before, game):
    """An undo restores everything except Spells that have been seen, and remembers every die that was rolled."""
    back = playing.take_back(game, HOST, None, game.play.presses)
    was, now = before.play_state, back.play_state
    for seat, character in game.table.characters.items():
        assert replace(now.sheet(seat), spells=0, spells_dealt=0) == replace(was.sheet(seat), spells=0, spells_dealt=0)
        assert not Counter(game.play.spells.hand(character)) - Counter(back.play.spells.hand(character))
    assert now.scoreboard.piles == was.scoreboard.piles
    assert back.play.spells.deck == game.play.spells.deck
    assert not Counter(game.play.checkpoints[-1].dice) - Counter(back.play.taken_back)


def typed_form(state, choice):
    match choice:
        case kinds.Attack() | kinds.RollDice() | kinds.OfferBribe():
            return choice
        case kinds.Cross("fight"):
            return kinds.FightFoes(read_foes("Sentinel"))
        case kinds.FightHere(stat, number) if number:
            lying = next(held for held in state.every_card() if held.number == number)
            twins = [
                other for other in state.pile(state.place(state.turn.seat).key).enemies if other.name == lying.name
            ]
            named = replace(Foe.from_card(lying, stat), card=None, name=lying.name)
            return kinds.FightFoes((named,)) if len(twins) == 1 else None
        case kinds.Use("werewolf-den"):
            return kinds.FaceWerewolf()
        case kinds.Use(_, "command-spell"):
            return kinds.CastCommandSpell()
        case kinds.Use(space, offer, stat) if space in ("pits", "eyrie", "treasure-chamber") and offer != "fiends":
            foe = Source.parse(space).offer(offer).foe
            return kinds.FightFoes(read_foes(f"{stat} {foe.value}"))
    return None


def check_typed_form_agrees(game, one):
    state = game.play_state
    if state.scoreboard.owed or "genie" in game.table.characters.values() or not state.turn:
        return
    if typed := typed_form(state, one.choice):
        (seat,) = one.seats
        assert played_through(game, one.choice, seat) == played_through(game, typed, seat)


def played_through(game, choice, seat):
    """Returns the outcome of a choice with seeded dice, if everyone then takes the first choice on offer."""
    dice = StackedRandomness(game.moment)
    game = pressed(game, dice, choice, seat, anyway=True)
    while throw := next((item for item in game.play.scoreboard.owed if isinstance(item, Throw)), None):
        game = pressed(game, dice, next(taking.throws.listed(game.play_state, throw)).choice)
    board = game.play.scoreboard
    return board.sheets, board.piles, board.owed, board.turn and board.turn.visit


def play_at_random(seed, characters, options, presses=PRESSES):
    played = RandomGame(seed, characters, options)
    for _ in range(presses):
        played.step()
        if len(played.game.table.characters) < 2 or not played.game.is_at_table(holder(played.game, 1)):
            played.game = RandomGame(played.luck.random(), characters, options).game
    return played.taken


def test_long_random_games_keep_every_invariant_and_take_every_kind_of_choice():
    taken = sum((play_at_random(seed, *table) for seed, table in enumerate(TABLES)), Counter())

    assert len(taken) > 0.85 * len(get_args(kinds.Choice))
