"""Each card dealt in the setup asks its holder a question. A card that has nothing to ask is skipped ("passed")."""

from dataclasses import replace
from typing import assert_never

from bot.catalogue.effects import DrawEnding, DrawsNewCharacter, Offer, PutForward, PutInPlay, TurnOnRule
from bot.catalogue.start_cards import START_CARDS
from bot.rules.setup.chance import stacked
from bot.rules.setup.facts import Answered, NewCharacterDrawn, Passed, Prospect, Reason, Removed
from bot.rules.setup.phases.endings import card_that_chooses_ending, removable, revealed_pool
from bot.rules.setup.phases.omens import card_that_chooses_omen
from bot.rules.setup.state import Setup
from bot.rules.setup.table import Question, Table

DRAWN = "*"  # In a list of endings, this is a placeholder for an ending that has not been drawn yet.


def next_card(setup: Setup) -> Question | Passed | NewCharacterDrawn | None:
    table = setup.table
    decided = [fact for fact in table.record if isinstance(fact, Answered | Passed | Removed)]
    if decided and isinstance(decided[-1], Answered) and (then := removal(table, decided[-1].card)):
        return then
    if not table.undecided:
        return None
    card = table.undecided[0]
    seat = table.holders[card]
    can_draw = setup.face_down.new_character and not table.latest(NewCharacterDrawn)
    if can_draw and DrawsNewCharacter() in START_CARDS[card].when_drawn:
        return NewCharacterDrawn(seat, card)
    if passed := without_offer(table, card):
        return removal(table, card) or passed
    return Question(seat, "include", card)


def include(setup: Setup, question: Question, yes: bool) -> Answered:
    answered = Answered(question.seat, question.subject, yes)
    match offer := START_CARDS[question.subject].may if yes else None:
        case None:
            return answered
        case PutInPlay(piece):
            return replace(answered, piece=piece)
        case TurnOnRule(rule):
            return replace(answered, rule=rule)
        case PutForward(ending):
            return replace(answered, candidate=ending)
        case DrawEnding():
            top = stacked(setup.face_down.revealed_order, revealed_pool(setup.table))[0]
            return replace(answered, candidate=top, drawn=True)
        case _:
            assert_never(offer)


def removal(table: Table, card: str) -> Question | None:
    does, endings = START_CARDS[card], removable(table)
    if not (does.may_remove and endings):
        return None
    rule_is_on = isinstance(does.may, TurnOnRule) and does.may.rule in table.options.rules
    if does.may_remove.instead and (card in table.accepted or rule_is_on):
        return None
    return Question(table.holders[card], "remove", card, endings, min(does.may_remove.endings, len(endings)))


def without_offer(table: Table, card: str) -> Passed | None:
    """Returns the reason to skip this card's yes-or-no question, or None if the question should be asked."""

    def passed(why: Reason, box: str | None = None) -> Passed:
        return Passed(table.holders[card], card, why, box)

    does, plain_crown = START_CARDS[card], table.options.plain_crown
    match does.may:
        case None:
            if does.may_remove:
                return passed("plain-crown" if plain_crown else "no-endings")
            return passed(prospect(table, card))
        case PutInPlay(piece):
            if piece not in table.owned:
                return passed("nothing-to-do" if does.may_remove else "not-owned", piece)
            return passed("in-play", piece) if piece in table.in_play else None
        case TurnOnRule(rule):
            return passed("rule-is-on") if rule in (*table.options.rules, *table.rules_turned_on) else None
        case DrawEnding() | PutForward() if plain_crown:
            return passed("plain-crown")
        case DrawEnding():
            return None if revealed_pool(table) else passed("no-endings")
        case PutForward(ending):
            if ending in table.options.banned("ending"):
                return passed("banned")
            if ending in table.endings:
                return None
            wanted = table.cards.endings[ending]
            return passed("not-owned", next(box for box in (wanted.box, *wanted.requires) if box not in table.owned))
        case _:
            assert_never(does.may)


def open_offers(table: Table) -> list[tuple[int, Offer]]:
    """Lists the setup's remaining yes-or-no questions. Each item is (the seat to ask, what a yes would do)."""
    offers = ((card, START_CARDS[card].may) for card in table.undecided)
    return [(table.holders[card], offer) for card, offer in offers if offer and not without_offer(table, card)]


def possible_candidates(table: Table) -> list[str]:
    offers = [offer for _, offer in open_offers(table)]
    offered = (offer.ending for offer in offers if isinstance(offer, PutForward))
    return [] if table.settled else [*table.candidates, *offered, *(DRAWN for offer in offers if offer == DrawEnding())]


def harbinger_bringers(table: Table) -> set[int]:
    """Returns the seats that brought the Harbinger into play. If none did, returns the seats that still could."""
    if brought := {answer.seat for answer in table.accepted.values() if answer.piece == "harbinger"}:
        return brought

    def needs_him(ending: str) -> bool:
        return "harbinger" in table.cards.endings[ending].requires

    def may_bring_him(offer: Offer) -> bool:
        match offer:
            case PutForward(ending):
                return needs_him(ending)
            case DrawEnding():
                return any(map(needs_him, revealed_pool(table)))
        return offer == PutInPlay("harbinger")

    standing = (ending for ending in table.candidates if not table.settled or ending == table.ending)
    seats = {table.candidates[ending] for ending in standing if needs_him(ending)}
    return seats | {seat for seat, offer in open_offers(table) if may_bring_him(offer)}


def omen_may_be_chosen(table: Table) -> bool:
    return not table.omen and ("harbinger" in table.in_play or bool(harbinger_bringers(table)))


def prospect(table: Table, card: str) -> Prospect:
    omen = omen_may_be_chosen(table) and card == card_that_chooses_omen(table)
    if len(possible_candidates(table)) > 1 and card == card_that_chooses_ending(table):
        return "later" if omen else "ending-later"
    return "omen-later" if omen else "no-choice"
