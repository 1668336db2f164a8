"""In any state, the controls that are shown and the rules' list of choices are the same."""

from dataclasses import replace

import pytest

from bot.layout import Layout, Pages, Panel
from bot.render.actions import play as actions
from bot.render.channel.pages import live
from bot.render.message import Menu
from bot.render.play.dice_picker import dice_picker
from bot.render.play.overview import overview
from bot.render.play.piles import one_pile, pile_picker
from bot.render.play.sheet import SheetMessage
from bot.render.play.spells import SpellsMessage
from bot.render.play.throw_controls import private_throw
from bot.render.play.words import card_name
from bot.rules.game import playing
from bot.rules.game.views import public_view, spells_view
from bot.rules.play.choices import kinds
from bot.rules.play.choices.taking import NeedsConfirming, WhichSeat
from tests.deals import HOST, StackedRandomness, holder
from tests.rules.play.keepers import choices_in
from tests.rules.play.test_any_play import TABLES, RandomGame

STATES, PRESSES_BETWEEN = 5, 9
# A slash command makes these at any time, so a button is shown only where the turn calls for one.
TYPED = kinds.DiceChoice | kinds.RecordDeath


def opened_by(game, view, action, value):
    """Returns the screens that a control opens, as its handler would show them to each player."""
    state, seats = view.play_state, game.table.characters
    match action:
        case actions.OpenPanel(_, _, name, subject):
            return [live(view, Pages(Layout(panel=Panel(name, value or subject)), ()))]
        case actions.ShowSheet() if value is None:
            return [SheetMessage(view, state, seat, True).page() for seat in seats]
        case actions.TurnSheetPage(_, seat, page):
            return [SheetMessage(view, state, seat, True).page(page, int(value or 0))]
        case actions.ShowTable():
            return [overview(view, state)]
        case actions.ShowPiles():
            return [one_pile(view, state, value) if value else pile_picker(view, state)]
        case actions.ShowSpells():
            return [SpellsMessage(view, state, spells_view(game, seat)).hand() for seat in seats]
        case actions.OpenSpell(_, seat) if value:
            return [SpellsMessage(view, state, spells_view(game, seat)).one(value)]
        case actions.OpenDice():
            return [dice_picker(view, state, seat, several=False) for seat in seats]
        case actions.ShowThrows():
            return [private_throw(view, state, throw) for throw in state.throws]
    return []


def presses_on(message):
    for row in message.rows:
        if isinstance(row, Menu):
            yield from ((row.action, option.value) for option in row.options)
        else:
            yield from ((button.action, None) for button in row if not button.disabled)


def within_reach(game):
    """Yields the request of each control on the live message, and on every screen that it leads to."""
    view = public_view(game)
    screens, seen = [live(view, Pages(Layout(), ()))], set()
    while screens:
        for action, value in presses_on(screens.pop()):
            if (action, value) in seen:
                continue
            seen.add((action, value))
            if isinstance(action, actions.Choose):
                choice, _, stamp = value.partition("@") if value else (action.choice, "", action.stamp)
                seat = None if action.seat == actions.UNSAID else action.seat
                yield playing.Request(kinds.read_choice(choice), seat, stamp)
            else:
                screens += opened_by(game, view, action, value)


def as_players_see_it(state, choice):
    """Replaces a card's number with its name, because a sheet offers only one of two identical cards."""
    if isinstance(choice, kinds.PartWith | kinds.Equip):
        return replace(choice, card=next(card_name(card) for card in state.every_card() if card.number == choice.card))
    return choice


def needs_a_control(state, choice):
    """A result that changes nothing needs no Accept button, because the next step accepts it."""
    if isinstance(choice, kinds.Accept):
        return any(throw.id == choice.throw and (throw.has_outcome or throw == state.waiting) for throw in state.throws)
    return not isinstance(choice, TYPED)


def check_accepted(played, request):
    game, seat = played.game, request.seat
    presser = holder(game, seat) if isinstance(request.choice, kinds.SpellChoice) else HOST
    request = replace(request, choice=played.filled_in(request.choice))
    try:
        playing.play(game, presser, StackedRandomness(), request)
    except (NeedsConfirming, WhichSeat):
        return  # It is taken once the question is answered.


@pytest.mark.parametrize("seed", range(len(TABLES)))
def test_every_control_is_listed_and_accepted_and_every_listed_choice_has_a_control(seed):
    played = RandomGame(seed, *TABLES[seed])
    for _ in range(STATES):
        for _ in range(PRESSES_BETWEEN):
            offered = [one for one in choices_in(played.game) if not one.refusal]
            played.game = played.take(played.pick(offered), played.dice)[1]
        game, state = played.game, played.game.play_state
        offered, shown = [one for one in choices_in(game) if not one.refusal], list(within_reach(game))

        listed = {(one.choice, seat) for one in offered for seat in (None, *(one.seats or game.table.characters))}
        assert [request for request in shown if (request.choice, request.seat) not in listed] == []
        reached = {as_players_see_it(state, request.choice) for request in shown}
        wanted = (as_players_see_it(state, one.choice) for one in offered if needs_a_control(state, one.choice))
        assert [choice for choice in wanted if choice not in reached] == []
        played.luck.shuffle(shown)
        for request in {type(request.choice): request for request in shown}.values():
            check_accepted(played, request)
