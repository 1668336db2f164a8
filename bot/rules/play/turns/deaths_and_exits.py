"""Updates sheets and turns when a character dies, leaves or reaches the Crown, and when one of those is undone."""

from dataclasses import replace

from bot.rules.play.cards import belongings, spells
from bot.rules.play.cards.card import Card, without
from bot.rules.play.dice import throwing
from bot.rules.play.dice.throw import Throw
from bot.rules.play.house_rules import Rule
from bot.rules.play.moves import moving
from bot.rules.play.moves.places import CROWN
from bot.rules.play.sheets import counters
from bot.rules.play.sheets.sheet import Remains
from bot.rules.play.state.events import Moved, Revived, Skipped, TurnMissed
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.owed import LastLife, MoveRoamer, Surplus
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.scoreboard import CutShort, SeenDie
from bot.rules.play.state.turn import Turn, Visit
from bot.rules.play.turns import order
from bot.rules.play.visits import visiting
from bot.rules.setup.facts import CrownReached, Died, Left
from bot.rules.setup.table import Table


def follow(keeper: Scorekeeper, before: Table) -> None:
    table, turn = keeper.table, keeper.turn
    reported, undone = table.record[len(before.record) :], before.record[len(table.record) :]
    gone = {seat for seat, character in before.characters.items() if table.characters.get(seat) != character}
    died_earlier = turn is not None and any(
        isinstance(item, LastLife) and item.seat == turn.seat and item.turn < turn.number
        for item in keeper.scoreboard.owed
    )
    keeper.reversible = False
    _cancel_what_is_owed(keeper, gone)
    if turn and turn.seat in gone and not undone:
        visiting.log_skipped(keeper, PlayState(before, keeper.scoreboard, keeper.names))
    for seat, character in table.characters.items():
        was = before.cards.characters[character]
        if character in keeper.scoreboard.sheets and was != keeper.character(seat):
            counters.follow_card(keeper, seat, was)
    for fact in reported:
        if isinstance(fact, Died | Left):
            _depart(keeper, fact)
        elif isinstance(fact, CrownReached) and fact.seat not in gone:
            _reach_crown(keeper, fact.seat)
    for fact in undone:
        if isinstance(fact, Died | Left):
            _come_back(keeper, fact, PlayState(before, keeper.scoreboard, keeper.names))
        elif isinstance(fact, CrownReached):
            # If the first arrival on the Crown is undone, every character who arrived after it is moved back too.
            for seat in [fact.seat] if table.latest(CrownReached) else table.characters:
                _leave_crown(keeper, seat)
    keeper.reached_crown = None

    if (undone and _resume(keeper)) or turn is None or turn.seat not in gone:
        return
    # The player keeps this turn in two cases: their character died in an earlier turn and has only now been replaced,
    # or the death is being undone during the replacement's turn.
    keeps_turn = turn.phase != "ending" if undone else died_earlier and turn.phase == "starting"
    if turn.seat in table.characters and keeps_turn:
        roll = turn.move.sides[0].score if turn.move else turn.roll
        keeper.taken_back += [SeenDie(turn.seat, "move", roll)] if 1 <= roll <= 6 else []
        order.begin_again(keeper)
    else:
        _cut_short(keeper, turn)


def _cancel_what_is_owed(keeper: Scorekeeper, gone: set[int]) -> None:
    for item in keeper.scoreboard.owed:
        if isinstance(item, Throw):
            if any(roller.seat in gone for roller in item.rollers):
                throwing.close(keeper, item, "set-aside")
        elif item.seat in gone and not (isinstance(item, MoveRoamer) and item.seat in keeper.table.characters):
            keeper.strike_off(item)
            if not isinstance(item, LastLife | Surplus):
                keeper.events.append(Skipped(item))


def _depart(keeper: Scorekeeper, fact: Died | Left) -> None:
    sheet, has_heir = keeper.sheet_of(fact.character), isinstance(fact, Died) and fact.heir is not None
    inherits = has_heir and Rule.INHERITED_ITEMS in keeper.rules
    passed_on = [*(sheet.carried if inherits else ()), *(sheet.cards_of("Destiny") if has_heir else ())]
    destroyed = isinstance(fact, Died) and fact.outcome == "void"
    dropped = [card for card in sheet.carried if "raft" not in card.facts.traits]
    left, key = ([], None) if inherits or destroyed else (dropped, keeper.pile_for(fact.character))
    remains = Remains(tuple(card.number for card in (*passed_on, *left)), sheet.gold, key)
    kept = without(sheet.cards, (*passed_on, *left))
    keeper.put_sheet_of(fact.character, replace(sheet, cards=kept, gold=0, remains=remains))
    if key:
        belongings.put_down(keeper, fact.seat, "left", key, left, sheet.gold)
    if passed_on or inherits or (has_heir and keeper.turn):
        heir = keeper.sheet(fact.seat).plus("gold", sheet.gold if inherits else 0)
        figure = replace(heir.figure, off_the_board=keeper.turn is not None)
        keeper.put_sheet(fact.seat, replace(heir, cards=(*heir.cards, *passed_on), figure=figure))


def _come_back(keeper: Scorekeeper, fact: Died | Left, before: PlayState) -> None:
    sheet, heir = keeper.sheet(fact.seat), fact.heir if isinstance(fact, Died) else None
    remains = sheet.remains or Remains((), 0, None)
    wanted, gold = set(remains.cards), remains.gold
    found = _send_heir_back(keeper, fact.seat, heir, before, wanted) if heir else []
    found += _take_cards_back(keeper, wanted)
    if remains.looter and remains.looter in before.table.characters.values():
        looter = before.seat_of(remains.looter)
        gold = min(gold, before.sheet(looter).gold)
        if looter != fact.seat:  # The looter may be this player's replacement character, whose sheet is now deleted.
            keeper.put_sheet(looter, keeper.sheet(looter).plus("gold", -gold))
    elif remains.pile:
        gold = min(gold, keeper.pile(remains.pile).gold)
        belongings.lift(keeper, remains.pile, (), gold)
    lives = max(1, sheet.lives) if sheet.values.life else sheet.lives
    restored = replace(sheet, cards=(*sheet.cards, *found), gold=sheet.gold + gold, lives=lives, remains=None)
    keeper.events.append(Revived(fact.seat, len(wanted) - len(found), remains.gold - gold))
    # The character's Spells may have gone back into the deck when it died or left. Resetting `spells_dealt` to the
    # size of the hand makes the bot deal new Spells for the missing ones.
    keeper.put_sheet(fact.seat, replace(restored, spells_dealt=len(spells.hand_of(keeper, fact.seat))))


def _send_heir_back(keeper: Scorekeeper, seat: int, heir: str, before: PlayState, wanted: set[int]) -> list[Card]:
    held, key = before.sheet_of(heir).cards, before.pile_for(heir)
    found, its_own = [card for card in held if card.number in wanted], before.starting_sheet(heir).cards
    gathered = [card for card in without(held, (*found, *its_own)) if card.facts.is_carried]
    belongings.put_down(keeper, seat, "left", key, gathered)
    _take_cards_back(keeper, {card.number for card in its_own})
    spells.discard_hand(keeper, seat, heir)
    sheets = {character: kept for character, kept in keeper.scoreboard.sheets.items() if character != heir}
    keeper.scoreboard = replace(keeper.scoreboard, sheets=sheets)
    return found


def _take_cards_back(keeper: Scorekeeper, numbers: set[int]) -> list[Card]:
    found = [card for card in keeper.every_card() if card.number in numbers]
    for key in keeper.scoreboard.piles:
        belongings.lift(keeper, key, found)
    for seat in keeper.table.characters:
        sheet = keeper.sheet(seat)
        if (kept := without(sheet.cards, found)) != sheet.cards:
            keeper.put_sheet(seat, replace(sheet, cards=kept))
    return found


def _reach_crown(keeper: Scorekeeper, seat: int) -> None:
    if keeper.scoreboard.turn is None or keeper.place(seat) == CROWN:
        return
    if (turn := keeper.turn_of(seat)) and turn.phase != "ending":
        moving.land(keeper, CROWN, "move")
    else:
        moving.put(keeper, seat, CROWN)


def _leave_crown(keeper: Scorekeeper, seat: int) -> None:
    figure = keeper.sheet(seat).figure
    if keeper.place(seat) != CROWN:
        return
    keeper.put_figure(seat, replace(figure, place=figure.came_from))
    if place := keeper.place(seat):
        keeper.events.append(Moved(seat, place, "put", name=keeper.name_of(place)))
    if (turn := keeper.turn_of(seat)) and turn.phase == "arrived":
        if throw := keeper.open_roll:
            throwing.set_aside(keeper, throw)
        keeper.put_turn(replace(turn, phase="arrived" if turn.roll else "starting", visit=Visit()))


def _cut_short(keeper: Scorekeeper, turn: Turn) -> None:
    """Ends the turn of a character who died or left."""
    if turn.seat in keeper.table.characters:
        character = keeper.character(turn.seat).id
        keeper.put_turn(replace(turn, character=character, phase="ending", move=None, extra_turns=0))
        if turn.phase != "ending":
            order.roll_for_roamers(keeper, turn)  # If the dead character rolled a 1 to move, the Reaper still moves.
        order.go_on(keeper)
    else:
        order.pass_on(keeper)
    missed = tuple(event.seat for event in keeper.events if isinstance(event, TurnMissed))
    assert keeper.scoreboard.turn is not None
    keeper.scoreboard = replace(keeper.scoreboard, cut_short=CutShort(turn, missed, keeper.scoreboard.turn))


def _resume(keeper: Scorekeeper) -> bool:
    cut = keeper.scoreboard.cut_short
    if not (cut and keeper.scoreboard.turn == cut.following):
        return False
    if keeper.table.characters.get(cut.turn.seat) != cut.turn.character:
        return False
    for seat in cut.missed:
        if seat != cut.turn.seat and seat in keeper.table.characters:
            figure = keeper.sheet(seat).figure
            keeper.put_figure(seat, replace(figure, misses=figure.misses + 1), logged=False)
    # Clears `natural_one` if the Reaper and the Werewolf have already rolled to move, so that they do not move twice.
    turn = replace(cut.turn, natural_one=cut.turn.natural_one and cut.following.number != cut.turn.number)
    keeper.scoreboard = replace(keeper.scoreboard, turn=turn, tracking=True, cut_short=None)
    order.announce(keeper, "resumed")
    return True
