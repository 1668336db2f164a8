"""Starts an encounter with Enemies, another character, the Sentinel, the Portal or the Warlock."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from bot.catalogue.cards import StatName
from bot.catalogue.load import catalogue
from bot.catalogue.offers import Effect
from bot.rules.names import fold
from bot.rules.play.cards import belongings
from bot.rules.play.cards.card import Card, with_trait
from bot.rules.play.cards.names import KnownCards, card_named
from bot.rules.play.dice import throwing
from bot.rules.play.dice.throw import Bribe, Fight, Foe, Portal, Roller
from bot.rules.play.fights import fighting, results
from bot.rules.play.fights.fighters import Fighter, line_up, stat_for
from bot.rules.play.fights.totals import dice_against
from bot.rules.play.house_rules import Rule, Rules
from bot.rules.play.moves import moving
from bot.rules.play.moves.places import CROWN, place_of
from bot.rules.play.sheets.counters import Edit, apply_result
from bot.rules.play.state.events import Attacked
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.reasons import Because, Reasons
from bot.rules.play.visits import availability, effects, offers, visiting
from bot.rules.play.visits.sources import Source
from bot.rules.refusal import Refusal

Crossing = Literal["fight", "evade", "strength", "craft"]
WEREWOLF_DEN = ("werewolf-den", "werewolf")
MOST_IN_A_BRIBE = 6


def fight_cards(
    keeper: Scorekeeper, cards: list[Card], stat: StatName, who: Fighter | None = None, armor: int = 0, less: int = 0
) -> None:
    """`armor` is the Enemies' Armor Rating, and `less` is the amount that a card subtracts from their total."""
    foes = [Foe.from_card(card, stat) for card in cards]
    for place, foe in enumerate(foes):
        weakened = min(less, foe.value)
        foes[place], less = replace(foe, value=foe.value - weakened, weakened=weakened), less - weakened
    _start(keeper, Fight(stat, tuple(foes)), who or Fighter(Roller(keeper.current.seat)), armor)


def fight_foes(keeper: Scorekeeper, who: Fighter, foes: Sequence[Foe], *, psychic: bool, armor: int | None) -> None:
    """Starts a fight with the creatures that a player named. Matches each one to a card on the space, if possible."""
    seat = who.seat
    stat, space = stat_for({foe.stat for foe in foes}, psychic=psychic), keeper.space(seat)
    if space and (space.leaves_to or keeper.place(seat) == CROWN) and not visiting.unfought(keeper, seat):
        # On these spaces, an unknown foe is assumed to come from a Path card or an ending card, so it gives no trophy.
        foes = [replace(foe, enemy=foe.enemy and card_named(foe.name) is not None) for foe in foes]
    fight = _printed_fight(keeper, seat, foes, stat) or Fight(stat, _matched_to_cards(keeper, seat, foes, stat))
    _start(keeper, fight, who, armor)


def face_werewolf(keeper: Scorekeeper, seat: int, total: int | None) -> None:
    den, turn = Source(WEREWOLF_DEN[0]), keeper.turn_of(seat)
    offer = den.offer(WEREWOLF_DEN[1])
    assert offer.kind == "fight"
    if turn and (den, offer) in availability.open_offers(keeper, turn):
        offers.mark_taken(keeper, den, offer)
    fight = offers.guard_fight(keeper, seat, den, offer, psychic=False)
    fighting.declare(keeper, line_up(fight, Fighter(Roller(seat), total), None, keeper))


def attack_warnings(state: PlayState, seat: int, defender: int) -> Reasons:
    is_good, spared = state.sheet(seat).alignment == "good", state.sheet(defender).alignment in ("good", "neutral")
    roleplayed = Rule.ROLEPLAYED_ALIGNMENT in state.rules and state.place(seat) != CROWN
    return _out_of_reach(state, seat, defender) + Because.GOOD_MEETS_EVIL(when=roleplayed and is_good and spared)


def _out_of_reach(state: PlayState, seat: int, defender: int) -> Reasons:
    turn = state.turn_of(seat)
    if state.turn is None:
        return ()
    if state.is_away(defender):
        return Because.OFF_THE_BOARD(seat=defender)
    if defender not in state.company(seat):
        together = defender in state.standing_on(state.place(seat))
        return Because.NO_MEETING_HERE() if together else Because.NOT_HERE(seat=defender)
    if turn is None or turn.phase != "arrived":
        return Because.ATTACK_AFTER_MOVING()
    return Because.SPACE_OR_CHARACTER(when=turn.visit.met != "nothing")


def attack(keeper: Scorekeeper, attacker: Fighter, defender: Fighter, *, psychic: bool) -> None:
    throw = line_up(Fight("craft" if psychic else "strength"), attacker, defender, keeper)
    _meet_character(keeper, attacker.seat)
    keeper.events.append(Attacked(attacker.seat, defender.seat))
    fighting.declare(keeper, throw)


def bribe_refusal(gold: int, follower: Card | None, rules: Rules | None) -> str:
    """Returns "" if the bribe is allowed. `rules` is None outside a game."""
    if rules is not None and Rule.BRIBERY not in rules:
        return "Bribing Followers is not in force in this game. That house rule must be chosen before the game starts."
    if not 1 <= gold <= MOST_IN_A_BRIBE:
        return f"The gold in a bribe must be from 1 to {MOST_IN_A_BRIBE}, not {gold}."
    if follower and follower.facts.hammock.animal:
        return "An Animal Follower cannot be bribed. No gold is spent."
    return ""


def follower_meant(state: PlayState, seat: int, typed: str, owner: int | None) -> tuple[int, Card] | None:
    """Finds the Follower to bribe, looking on the briber's space first. Returns (owner's seat, card), or None."""
    if owner == seat:
        raise Refusal("You cannot bribe your own Follower. No gold is spent.")
    held = [
        (other, card) for other in state.others(seat) if owner in (None, other) for card in state.load(other).followers
    ]
    named = KnownCards(taught=(card.facts for _, card in held)).named(typed)
    wanted = fold(named.name if named else typed)
    alike = (pair for pair in held if (fold(pair[1].name) == wanted if typed else not pair[1].facts.hammock.animal))
    found = list({(other, card.text): (other, card) for other, card in alike}.values())
    found = [(other, card) for other, card in found if other in state.company(seat)] or found
    found = [(other, card) for other, card in found if card.text == typed and owner is not None] or found
    if len(found) > 1:
        choices = " or ".join(f"{state.names[other]}'s {card.text}" for other, card in found[:6])
        raise Refusal(f"You could mean {choices}. Choose one with the “follower” and “owner” options.")
    return found[0] if found else None


def bribe(keeper: Scorekeeper, seat: int, offer: Bribe) -> None:
    apply_result(keeper, seat, Edit.GOLD_DOWN, offer.gold)
    _meet_character(keeper, seat)
    throwing.roll(keeper, seat, offer)


def cross(keeper: Scorekeeper, how: Crossing) -> None:
    turn = keeper.current
    seat, move = turn.seat, turn.visit.crossing
    assert move is not None
    keeper.put_visit(replace(turn.visit, crossing=None))
    if how == "evade":
        moving.cross(keeper, move)
    elif how == "fight":
        sentinel = Foe.from_board(catalogue().board.sentinel)
        fighting.start_with_creatures(keeper, seat, Fight("strength", (sentinel,), crossing=move))
    else:
        most, count = keeper.stat(seat, how), dice_against(keeper.combatant(seat), how, "portal-of-power", 2)
        assert most is not None
        throwing.roll(keeper, seat, Portal(how, most, move), count)


def finish_quest(keeper: Scorekeeper, quest: Card) -> None:
    seat, cave = keeper.current.seat, place_of("warlocks-cave")
    belongings.lose(keeper, seat, [quest])
    effects.apply(keeper, seat, quest.facts.cost or Effect())
    moving.send(keeper, seat, cave)
    if keeper.current.phase == "arrived":
        visiting.begin(keeper, ignored=True)
    # The Talisman is given even if none is left in stock, because the player was warned and chose to go ahead.
    belongings.award(keeper, seat, Card("talisman"), past_stock=True)


def _start(keeper: Scorekeeper, fight: Fight, who: Fighter, foes_armor: int | None) -> None:
    offers.meet_space(keeper, who.seat, fight.foes)
    fighting.declare(keeper, line_up(fight, who, None, keeper, foes_armor))


def _meet_character(keeper: Scorekeeper, seat: int) -> None:
    if (turn := keeper.turn_of(seat)) and turn.phase == "arrived":
        if turn.visit.met != "nothing":
            visiting.log_skipped(keeper)
        keeper.put_visit(replace(turn.visit, met="enough", crossing=None))


def _printed_fight(keeper: Scorekeeper, seat: int, foes: Sequence[Foe], stat: StatName) -> Fight | None:
    turn = keeper.turn_of(seat)
    if turn is None or len(foes) != 1:
        return None
    foe, move, sentinel = foes[0], turn.visit.crossing, catalogue().board.sentinel
    if move and move.via == "sentinel" and foe.name in ("", sentinel.name):
        keeper.put_visit(replace(turn.visit, crossing=None))
        return Fight(stat, (replace(foe, name=sentinel.name, enemy=False),), crossing=move)
    for source, offer in availability.open_offers(keeper, turn):
        its_only_foe = not foe.name and not turn.may_draw and not visiting.unfought(keeper, seat)
        if offer.kind == "fight" and offer.foe.stat != "dice" and (foe.name == offer.foe.name or its_only_foe):
            offers.mark_taken(keeper, source, offer)
            return offers.guard_fight(keeper, seat, source, offer, psychic=stat == "craft", value=foe.value)
    return None


def _matched_to_cards(keeper: Scorekeeper, seat: int, foes: Sequence[Foe], stat: StatName) -> tuple[Foe, ...]:
    place, turn, found = keeper.place(seat), keeper.turn_of(seat), []
    if not foes or place is None or turn is None or turn.phase != "arrived":
        return tuple(foes)
    # The bot has no Strength or Craft for a card such as the Haunt, so it swaps in an Enemy with the typed number.
    for lying in with_trait(keeper.pile(place.key).cards, "fought-first")[:1]:
        if foes[0].name in ("", lying.name) and foes[0].value and not visiting.unfought(keeper, seat):
            belongings.lift(keeper, place.key, [lying])
            belongings.lay(keeper, place.key, [Card.enemy(stat, foes[0].value + foes[0].weakened, lying.name)])
    waiting = visiting.unfought(keeper, seat)
    # If the player may draw no more cards, the foe must already be on the space, so Enemies fought earlier count too.
    if not turn.may_draw:
        waiting += [card for card in keeper.pile(place.key).enemies if card not in waiting]
    for foe in foes:
        printed = foe.value + foe.weakened
        card = next((card for card in waiting if card.value(stat) == printed and foe.name in ("", card.name)), None)
        if card and foe.enemy:
            waiting.remove(card)
            foe = replace(foe, card=card.number, subtype=foe.subtype or card.facts.subtype)
        elif foe.enemy and printed and keeper.current.may_draw:
            belongings.lay(keeper, place.key, [results.enemy_card(replace(foe, stat=stat))])
            visiting.count_drawn(keeper)
            foe = replace(foe, card=keeper.pile(place.key).cards[-1].number)
        found.append(foe)
    return tuple(found)
