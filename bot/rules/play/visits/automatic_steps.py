"""Takes the steps on a space that need no decision, so that nobody has to press a button for them."""

from dataclasses import replace

from bot.rules.play.cards import belongings
from bot.rules.play.cards.card import Card
from bot.rules.play.dice import throwing
from bot.rules.play.dice.throw import Chart, Throw
from bot.rules.play.fights import fighting
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.owed import FaceRoamer, Journey, PickOne
from bot.rules.play.turns import duties, reminders
from bot.rules.play.visits import drawing, offers, visiting


def go_on(keeper: Scorekeeper) -> None:
    duties.review(keeper)
    _recount_the_draw(keeper)
    while _give_the_only_answer(keeper) or _take_next_step(keeper):
        duties.review(keeper)


def _give_the_only_answer(keeper: Scorekeeper) -> bool:
    duty = keeper.waiting
    if isinstance(duty, Throw) and isinstance(duty.purpose, Chart) and not duty.has_outcome:
        if any(keeper.spendable(seat, "light" if seat == duty.seat else "dark") for seat in keeper.table.characters):
            return False  # The roll stays open, because a player could still spend fate to reroll it.
        throwing.close(keeper, duty, "applied")
        return True
    if not isinstance(duty, FaceRoamer | Journey | PickOne) or len(answers := duties.answers(keeper, duty)) != 1:
        return False
    may_cast = keeper.sheet(duty.seat).spells and not fighting.spell_warnings(keeper, duty.seat)
    if isinstance(duty, FaceRoamer) and may_cast:
        return False  # The player may want to cast a Spell before the die is rolled.
    duties.settle(keeper, duty, answers[0])
    return True


def _recount_the_draw(keeper: Scorekeeper) -> None:
    """Lowers the number of cards to draw if cards have been put on the space since the character landed."""
    if (turn := keeper.turn) and turn.phase == "arrived" and turn.visit.to_draw:
        lacking = visiting.cards_to_draw(keeper, turn.seat)
        if lacking is not None and lacking < turn.visit.to_draw:
            keeper.put_visit(replace(turn.visit, to_draw=lacking))


def _take_next_step(keeper: Scorekeeper) -> bool:
    if not (keeper.turn and keeper.turn.visit.met == "space"):
        return False
    step = next((step for step in visiting.steps(keeper) if step.compulsory or step.order > visiting.DRAW), None)
    if step is None or keeper.waiting or keeper.open_roll:
        return False
    if step.source and step.source.card and step.needs_no_decision:
        if reminders.at_cards(keeper, keeper.current.seat, [Card(step.source.id)]):
            return False  # The character has an ability for this card, so the player must decide.
        offers.use(keeper, step.source, step.offers[0].id)
        return True
    turn, load = keeper.current, keeper.load(keeper.current.seat)
    fitting = (one for one in step.cards if not (one.facts.is_object and load.limit and load.carried >= load.limit))
    unasked = (one for one in fitting if drawing.is_taken_unasked(keeper, turn.seat, one))
    drawn = [one for one in unasked if one.number in turn.visit.drawn]
    cards = [card for card in step.cards if card.facts.gold or "compulsory" in card.facts.traits] or drawn[:1]
    if step.kind != "take" or not cards or belongings.no_room(keeper, turn.seat, cards):
        return False
    belongings.take(keeper, turn.seat, keeper.pile_for(turn.character), cards)
    return True
