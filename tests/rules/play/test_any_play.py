"""What holds after every press of long games that are played at random."""

from collections import Counter
from contextlib import suppress
from dataclasses import asdict, replace
from random import Random
from typing import get_args

import pytest

from bot.catalogue.load import catalogue
from bot.layout import Layout, Pages, Panel, PanelName, lay_out
from bot.render.channel import pages
from bot.render.message import Menu, fitted
from bot.rules.game import playing, reports, undo
from bot.rules.game.views import public_view
from bot.rules.play.dice import fate, outcomes, rolls
from bot.rules.play.dice.foes import Foe
from bot.rules.play.party import Party
from bot.rules.play.sheets import belongings
from bot.rules.play.sheets.edits import Edit, edit_sheet
from bot.rules.play.spells import hands
from bot.rules.play.spells.deck import spell_cards
from bot.rules.play.turns import moving, order, rolling, spaces
from bot.rules.play.turns.movement import places
from bot.rules.refusal import Refusal
from bot.rules.setup.facts import CrownReached
from bot.rules.setup.in_force import supply
from tests.deals import EVERYTHING, HOST, StackedRandomness
from tests.rules.play.keepers import changed, every_spell, game_of

PRESSES = 500
CARDS = ("sword", "axe", "shield", "raft", "talisman", "unicorn", "maiden", "poltergeist", "guide")
TABLES = [
    {"characters": ("warrior", "wizard")},
    {"characters": ("ghoul", "spy", "monk"), "rules": ("inherited-items", "starting-bonus", "talismans-by-quest")},
    {
        "characters": ("ghoul", "troll", "nomad", "elf", "thief", "dwarf"),
        "rules": ("bribery", "roleplayed-alignment", "armor-rating"),
        "boxes": EVERYTHING,
        "in_play": True,
    },
]


def everywhere(party):
    corners = [corner for corner in catalogue().board.corners if corner in party.table.in_play]
    return [place for region in ("outer", "middle", "inner", *corners) for place in places(region)]


def card_presses(party, luck):
    """What the card offers now, more or less. The rules refuse the rest."""
    turn, seat = party.turn, party.turn.seat
    if party.place(seat) is None:
        start = luck.choice(places("outer"))
        yield lambda k: moving.put(k, seat, start)
        return
    if throw := turn.throw:
        light, spoils = luck.random() < 0.5, luck.choice(("life", "gold"))
        yield lambda k: fate.spend(k, throw.id, 0, 0, light=light)
        if not turn.move_throw:
            yield lambda k: rolls.keep_roll(k, throw.id)
            yield lambda k: rolls.roll_save(k, throw.id)
            yield lambda k: outcomes.accept(k, throw.id)
            yield lambda k: outcomes.take_spoils(k, throw.id, spoils)
    if not turn.moved and moving.rolls_to_move(party, seat):
        count = luck.choice((1, 1, 1, 2))
        yield lambda k: rolling.roll_to_move(k, count)
    for move in moving.routes(party, turn):
        if move.to != moving.CROWN:
            yield lambda k, move=move: rolling.go(k, move.to, move.via)
    if turn.crossing and turn.crossing.via == "sentinel":
        yield from (spaces.fight_sentinel, spaces.evade_sentinel)
    elif turn.crossing:
        yield lambda k: spaces.try_portal(k, "strength")
    for offer in spaces.offers(party, turn):
        choice = {"shop": "helmet", "sell": "Sword"}.get(offer.kind, "1")
        yield lambda k, offer=offer, choice=choice: spaces.use(k, offer.id, [choice])
    if turn.moved:
        yield from (
            lambda k, other=other: spaces.attack(k, other, psychic=False) for other in spaces.company(party, seat)
        )
        yield order.end_turn


def odd_presses(party, luck):
    """What cards do."""
    seat, anyone = party.turn.seat, luck.choice(list(party.table.characters))
    to, edit, card = luck.choice(everywhere(party)), luck.choice(list(Edit)), luck.choice(CARDS)
    return [
        lambda k: rolling.move_otherwise(k, to, "other"),
        lambda k: rolling.move_otherwise(k, k.place(anyone) or to, "other"),
        lambda k: moving.put(k, anyone, to),
        lambda k: edit_sheet(k, anyone, edit),
        lambda k: belongings.gain_card(k, anyone, card),
        lambda k: belongings.pick_up(k, seat),
        lambda k: spaces.fight(k, [Foe("", "strength", 5)]),
        lambda k: rolling.roll_dice(k, 2),
        lambda k: order.end_turn(k, hand_to=anyone),
        lambda k: hands.draw(k, anyone, anyway=True),
        lambda k: [hands.cast(k, anyone, spell, anyway=True) for spell in hands.hand_of(k, anyone)[:1]],
        *(order.add_extra_turn, order.end_turn, spaces.finish_quest),
    ]


def any_report(party, luck):
    seat = luck.choice(party.lifeless() or list(party.table.characters))
    return luck.choice(
        [
            lambda game: reports.die(game, HOST, seat, party.character(seat).id),
            lambda game: undo.undo(game, HOST, game.moment),
            lambda game: reports.reach_crown(game, HOST, seat, len(game.table.record)),
        ][: 3 if party.turn.number > 40 else 2]
    )


def pressed(game, step, dice):
    return playing.play(game, HOST, dice, step, throw_id=game.moment * 1000 + game.play.presses)


def faces(game):
    return [(die.seat, die.purpose, die.face) for die in game.play.checkpoints[-1].dice]


def next_state(game, luck, dice):
    party, chance = Party(game.table, game.play.scoreboard), luck.random()
    if chance < (0.3 if party.lifeless() else 0.01):
        return changed(game, any_report(party, luck), dice)
    step = luck.choice((chance > 0.25 and list(card_presses(party, luck))) or odd_presses(party, luck))
    after = pressed(game, step, dice)
    if after.play.checkpoints and after.play is not game.play and luck.random() < 0.2:
        back = playing.take_back(after, HOST, dice, after.play.presses)
        again = playing.play(back, HOST, dice, step, throw_id=game.moment * 1000 + game.play.presses)
        assert faces(again) == faces(after), "A die that was taken back was rolled again."
        assert again.play.spells == after.play.spells, "A Spell that was taken back was drawn again."
        return luck.choice((back, again))
    return after


def check_rules(game):
    party, deck = Party(game.table, game.play.scoreboard), game.play.spells
    living, sheets = party.table.characters, [party.sheet(seat) for seat in party.table.characters]
    assert living[party.turn.seat] == party.turn.character
    for seat, sheet in zip(living, sheets, strict=True):
        place, figure = party.place(seat), sheet.figure
        if place == moving.CROWN:
            assert party.table.latest(CrownReached)
        else:
            assert place in everywhere(party) or (place is None and living[seat] in ("spy", "nomad"))
        assert not figure.held_up or moving.has_trial(place)
        assert not figure.retreating or place.region == "inner"
        assert min(sheet.counters.values()) >= 0
        assert len(deck.hand(living[seat])) == sheet.spells
    for kind, stock in asdict(supply(party.table)).items():
        assert party.supply_left()[kind] + sum(sheet.counters[kind] for sheet in sheets) == stock
    assert every_spell(deck) == Counter(spell_cards(party.table.owned))


def check_supply(before, game):
    """Only a new character's own counters can overdraw it."""
    if before.table is game.table:
        was, now = (Party(each.table, each.play.scoreboard).supply_left() for each in (before, game))
        assert all(now[kind] >= min(0, was[kind]) for kind in now if kind != "gold")


def check_limits(message):
    assert fitted(message) == message
    assert 1 <= len(message.rows) <= 5
    ids = []
    for row in message.rows:
        if isinstance(row, Menu):
            values = [option.value for option in row.options]
            assert row.most <= len(values) == len(set(values)) <= 25
            assert all(len(text or "") <= 100 for o in row.options for text in (o.label, o.value, o.description))
            ids.append(row.action.id)
        else:
            assert 1 <= len(row) <= 5
            assert all(0 < len(button.label) <= 80 for button in row)
            ids += [button.action.id for button in row]
    assert len(ids) == len(set(ids))
    assert max(map(len, ids)) <= 100


def play_at_random(seed, characters, **options):
    """Gives how many turns were taken."""
    luck, dice = Random(seed), StackedRandomness(seed)
    game = pressed(game_of(*characters, **options), lambda keeper: order.switch(keeper, on=True), dice)
    game = replace(pressed(game, lambda keeper: hands.switch(keeper, on=True), dice), happened=())
    layout, entries = Layout(), []
    for _ in range(PRESSES):
        before = game
        with suppress(Refusal):
            game = next_state(before, luck, dice)
        if game.turn is None:
            assert not game.table.characters
            break
        check_rules(game)
        check_supply(before, game)
        layout, added = lay_out(layout, before, game)
        entries = [entry for entry in (*entries, *added) if entry.page == layout.page]
        game = replace(game, happened=(), play=game.play.without_closed_throws())
        offers = [offer.id for offer in spaces.offers(Party(game.table, game.play.scoreboard), game.turn)]
        name = luck.choice(get_args(PanelName))
        for panel in (None, Panel(game.turn.step, name, luck.choice(offers) if name == "offer" and offers else "")):
            check_limits(pages.live(public_view(game), Pages(replace(layout, panel=panel), tuple(entries))))
    return game.play.scoreboard.turn.number


@pytest.mark.parametrize(("seed", "table"), list(enumerate(TABLES * 2)))
def test_a_long_random_game_keeps_every_invariant(seed, table):
    assert play_at_random(seed, **table) > 30
