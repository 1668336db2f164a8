"""Moves cards and gold between character sheets, board spaces and the pile of cards that affect everyone."""

from collections.abc import Sequence
from dataclasses import replace

from bot.catalogue.offers import Belonging
from bot.rules.play.cards.card import Card, Pile, with_trait, without
from bot.rules.play.house_rules import Rule
from bot.rules.play.moves.places import Place
from bot.rules.play.state.events import CardsMoved, Handling, NotApplied
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.reasons import Because, Reasons, in_words
from bot.rules.play.state.scoreboard import TABLE
from bot.rules.refusal import Refusal

MOST_ON_A_SHEET, MOST_ON_A_SPACE, MOST_IN_A_GAME, MOST_TROPHIES = 60, 30, 600, 50


def _numbered(keeper: Scorekeeper, card: Card) -> Card:
    if card.number:
        return card
    if sum(1 for _ in keeper.every_card()) >= MOST_IN_A_GAME:
        raise Refusal(f"I can track at most {MOST_IN_A_GAME} cards in a game. Remove some that are no longer in play.")
    keeper.scoreboard = replace(keeper.scoreboard, cards_numbered=keeper.scoreboard.cards_numbered + 1)
    return replace(card, number=keeper.scoreboard.cards_numbered)


def stock_of(state: PlayState, card: Card) -> int | None:
    return 1 if card.id == "talisman" and Rule.BLOODBATH in state.rules else card.facts.stock


def left_in_stock(state: PlayState, card: Card) -> int | None:
    stock = stock_of(state, card)
    return None if stock is None else stock - sum(other.id == card.id for other in state.every_card())


def out_of_stock(state: PlayState, card: Card) -> Reasons:
    left = left_in_stock(state, card)
    return Because.OUT_OF_STOCK(card.name, stock_of(state, card), when=left is not None and left <= 0)


def second_pack_animal(state: PlayState, seat: int, cards: Sequence[Card]) -> Reasons:
    if Rule.ONE_PACK_ANIMAL not in state.rules:
        return ()
    animals = [card for card in (*state.sheet(seat).cards, *cards) if card.is_pack_animal]
    return Because.ONE_PACK_ANIMAL(when=len(animals) > 1 and animals[-1] in cards)


def no_room(state: PlayState, seat: int, cards: Sequence[Card]) -> str:
    return in_words(overfull(state, seat, cards))


def overfull(state: PlayState, seat: int, cards: Sequence[Card]) -> Reasons:
    after = (*state.sheet(seat).cards, *cards)
    trophies = sum(card.trophy is not None for card in after)
    if trophies > MOST_TROPHIES and any(card.trophy for card in cards):
        return Because.TROPHIES_FULL(MOST_TROPHIES)
    too_many = len(after) - trophies > MOST_ON_A_SHEET
    return Because.CARDS_FULL(MOST_ON_A_SHEET, when=too_many and not all(card.trophy for card in cards))


def gain(keeper: Scorekeeper, seat: int, cards: Sequence[Card], *, logged: bool = True) -> None:
    if why := no_room(keeper, seat, cards):
        raise Refusal(why)
    numbered = [_numbered(keeper, card) for card in cards]
    sheet = keeper.sheet(seat)
    keeper.put_sheet(seat, replace(sheet, cards=(*sheet.cards, *numbered)), logged=logged)


def award(keeper: Scorekeeper, seat: int, card: Card, *, past_stock: bool = False) -> None:
    none_left = () if card.number or past_stock else out_of_stock(keeper, card)
    if why := none_left or overfull(keeper, seat, [card]):
        keeper.events.append(NotApplied(seat, why))
    else:
        gain(keeper, seat, [card])


def lose(keeper: Scorekeeper, seat: int, cards: Sequence[Card]) -> None:
    sheet = keeper.sheet(seat)
    keeper.put_sheet(seat, replace(sheet, cards=without(sheet.cards, cards)))
    if "valkyrie" in keeper.table.characters.values() and any(card.facts.type == "Follower" for card in cards):
        keeper.recall("valkyrie-resurrect")


def held(state: PlayState, seat: int, number: int) -> Card | None:
    return next((card for card in state.sheet(seat).cards if card.number == number), None)


def at_random(keeper: Scorekeeper, cards: Sequence[Card]) -> Card:
    keeper.reversible &= len(cards) == 1  # This blocks Undo, so that nobody can retry for a better card.
    by_number = {str(card.number): card for card in cards}
    return by_number[keeper.luck.shuffled(list(by_number))[0]]


def of_kind(state: PlayState, seat: int, what: Belonging) -> list[Card]:

    def fits(card: Card) -> bool:
        facts = card.facts
        unsure = facts.is_object and facts.type_inferred
        kinds: dict[Belonging, bool] = {
            "follower": facts.type == "Follower",
            "object": facts.is_object,
            "excess": facts.is_object and facts.subtype != "Trinket",
            "trophy": facts.type == "Enemy",
            "magic-object": facts.type == "Magic Object" or unsure,
            "weapon": card.is_weapon or (unsure and not facts.subtype),
            "armour": card.is_armour or (unsure and not facts.subtype),
        }
        return kinds.get(what, False)

    return [card for card in state.sheet(seat).cards if fits(card)]


def hand_over(keeper: Scorekeeper, giver: int, card: Card, taker: int) -> None:
    sheet = keeper.sheet(giver)
    keeper.put_sheet(giver, replace(sheet, cards=without(sheet.cards, [card])))
    gain(keeper, taker, [card])
    if keeper.sheet(taker).toad_turns:
        keeper.recall("passing-cards")


def lay(keeper: Scorekeeper, key: str, cards: Sequence[Card], gold: int = 0) -> None:
    """A full pile refuses only cards that are new to the game. A card that is already in play can always be added."""
    pile = keeper.pile(key)
    if any(not card.number for card in cards) and len(pile.cards) + len(cards) > MOST_ON_A_SPACE:
        raise Refusal(f"At most {MOST_ON_A_SPACE} cards can be laid in one place. Remove some first.")
    if pile.terrain and Pile(tuple(cards)).terrain:
        remove(keeper, key, [pile.terrain])
    numbered = [_numbered(keeper, card) for card in cards]
    keeper.put_pile(key, Pile((*keeper.pile(key).cards, *numbered), pile.gold + gold))


def put_down(keeper: Scorekeeper, seat: int, how: Handling, key: str, cards: Sequence[Card], gold: int = 0) -> None:
    lay(keeper, key, cards, gold)
    tell(keeper, seat, how, key, cards, gold)


def lift(keeper: Scorekeeper, key: str, cards: Sequence[Card], gold: int = 0) -> None:
    pile = keeper.pile(key)
    keeper.put_pile(key, Pile(without(pile.cards, cards), pile.gold - gold))


def remove(keeper: Scorekeeper, key: str, cards: Sequence[Card], gold: int = 0) -> None:
    lift(keeper, key, cards, gold)
    tell(keeper, None, "removed", key, cards, gold)


def leave(keeper: Scorekeeper, seat: int, how: Handling, cards: Sequence[Card], gold: int = 0) -> None:
    if rafts := with_trait(cards, "raft"):  # A Raft cannot be left on a space, so it is discarded instead.
        lose(keeper, seat, rafts)
        cards = without(cards, rafts)
    key, sheet = keeper.pile_for(keeper.character(seat).id), keeper.sheet(seat)
    keeper.put_sheet(seat, replace(sheet, cards=without(sheet.cards, cards), gold=sheet.gold - gold), logged=False)
    put_down(keeper, seat, how, key, cards, gold)
    if how == "ditched" and (turn := keeper.turn_of(seat)):
        keeper.put_turn(replace(turn, ditched=(*turn.ditched, *(card.number for card in cards))))
    elif how == "ditched" and (turn := keeper.turn) and turn.visit.met == "enough" and Rule.BRIBERY in keeper.rules:
        keeper.put_visit(replace(turn.visit, dropped=(*turn.visit.dropped, *(card.number for card in cards))))


def leave_what_is_forbidden(keeper: Scorekeeper, seat: int) -> None:
    was, sheet = keeper.before.sheet(seat), keeper.sheet(seat)
    cards = [card for card in sheet.cards if sheet.forbids(card) and not (card in was.cards and was.forbids(card))]
    gold = max(0, sheet.gold - was.gold) if sheet.toad_turns else 0
    if cards or gold:
        leave(keeper, seat, "left", cards, gold)


def take(keeper: Scorekeeper, seat: int, key: str, cards: Sequence[Card], gold: int = 0) -> None:
    lift(keeper, key, cards, gold)
    for dead, sheet in keeper.scoreboard.sheets.items():
        if gold and sheet.remains and sheet.remains.pile == key and not sheet.remains.looter:
            keeper.put_sheet_of(dead, replace(sheet, remains=replace(sheet.remains, looter=keeper.character(seat).id)))
    kept, gold = [card for card in cards if not card.facts.gold], gold + sum(card.facts.gold for card in cards)
    gain(keeper, seat, kept, logged=False)
    keeper.put_sheet(seat, keeper.sheet(seat).plus("gold", gold), logged=False)
    tell(keeper, seat, "took", key, kept, gold)


def tell(keeper: Scorekeeper, seat: int | None, how: Handling, key: str, cards: Sequence[Card], gold: int = 0) -> None:
    if cards or gold:
        where = "" if key.startswith(TABLE) else keeper.name_of(Place.parse(key))
        # The Terrain card's name is removed from `where`, because the log entry already names that card.
        if cards and cards[0].facts.type == "Terrain":
            where = where.removeprefix(f"{cards[0].name} over the ")
        by = keeper.presser.person if seat is None else keeper.by(seat)
        keeper.events.append(CardsMoved(seat, how, tuple(card.text for card in cards), gold, where, by))


def equip(keeper: Scorekeeper, seat: int, card: Card) -> None:
    """Moves the card to the top of the sheet, because each equipment slot uses the first card that fits it."""
    sheet = keeper.sheet(seat)
    ready = replace(card, packed=False, notes="") if card.packed else card
    if card in keeper.load(seat).too_weak_for:
        light = card.facts.hammock.model_copy(update={"needs_strength": 0})
        ready = replace(ready, described=card.facts.model_copy(update={"hammock": light}))
    keeper.put_sheet(seat, replace(sheet, cards=(ready, *without(sheet.cards, [card]))))
    tell(keeper, seat, "equipped", TABLE, [ready])
