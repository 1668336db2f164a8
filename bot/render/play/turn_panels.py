"""The choices that open in place of the turn card's buttons, so that nothing pushes the card up the screen."""

from collections.abc import Iterator
from typing import assert_never

from bot.catalogue.load import catalogue
from bot.layout import Panel
from bot.render.actions.game import ChooseWinners
from bot.render.actions.sheets import GainCard, OfferDeath, SetTime
from bot.render.actions.spells import DealSpells
from bot.render.actions.turns import (
    AddExtraTurn,
    Bribe,
    FightFoe,
    HandOnTurn,
    Relocate,
    Relocation,
    RollDice,
    RollToMove,
    TrackTurns,
    UseOffer,
)
from bot.render.message import ROWS, Button, Menu, Option, Row, button_rows
from bot.render.play.menus import STATS, card_groups, foe_menu, place_menus, things_menu
from bot.render.play.situation import teleport_limits
from bot.render.play.turn_buttons import TurnButtons
from bot.render.text import clip, counted
from bot.rules.play.dice.rolls import bribable
from bot.rules.play.sheets.edits import Edit
from bot.rules.play.turns import spaces

Opened = tuple[str, tuple[Row, ...]]  # What the card says, and its rows.
_CARD_MENUS = 2


def opened(card: TurnButtons, panel: Panel) -> Opened:
    back = card.opens("Back", "none")
    match panel.name:
        case "none":
            return "", card.rows()
        case "move" | "put":
            return _other_move(card, "put" if panel.name == "put" else "other", back)
        case "raft" | "teleport":
            return _one_region(card, panel.name == "raft", back)
        case "fight":
            several = bool(panel.subject)
            menus = (foe_menu(FightFoe(*card.ids, stat), stat, several=several) for stat in STATS)
            other = card.opens("Only one…" if several else "Several at once…", "fight", "" if several else "several")
            text = "Only Enemies with the same encounter number fight as one." if several else "Cast any Spells first."
            return f"**What do you fight?** {text}", (*menus, (back, other))
        case "gain":
            return "**What do you gain or lose?** The rest is on your **Sheet**.", _gains(
                card, int(panel.subject or 0), back
            )
        case "offer":
            text, rows = _offer(card, panel.subject)
            return text, (*rows, (back, card.end_turn()))
        case "bribe":
            return "**Whom do you bribe, and with how much?** The gold is spent either way.", (*_bribes(card), (back,))
        case "more":
            return "**Cards break every rule.** What does yours do?", _more(card, back)
        case _:
            assert_never(panel.name)


def _other_move(card: TurnButtons, how: Relocation, back: Button) -> Opened:
    party, turn = card.party, card.turn
    menus = place_menus(lambda menu: Relocate(*card.ids, how, menu), party.table.in_play).values()
    if how == "put":
        return "**Where does your figure really stand?** This is not your move.", (*menus, (back,))
    place = party.place(turn.seat)
    others = (
        *([Button("Roll 2 dice", RollToMove(*card.ids, 2))] if not (turn.moved or turn.throw) else []),
        *([Button("Stay here", Relocate(*card.ids, "stay", place.key))] if place else []),
        card.opens("Correct my place…", "put"),
    )
    return "\n".join(["**Where does a card take you?**", *teleport_limits(party)]), (*menus, others, (back,))


def _one_region(card: TurnButtons, raft: bool, back: Button) -> Opened:
    place = card.party.place(card.turn.seat)
    menus = place_menus(lambda menu: Relocate(*card.ids, "raft" if raft else "other", menu), ())
    outer = place is not None and place.region == "outer"
    text = "**Which space lies directly opposite, over the river?**" if raft else "**Where in this Region?**"
    return text, (menus["outer" if outer != raft else "middle"], (back,))


def _gains(card: TurnButtons, first: int, back: Button) -> tuple[Row, ...]:
    groups = list(enumerate(card_groups(card.party.table.owned)))
    menus = (
        Menu(GainCard(*card.whose, n), prompt, options, 1, 1) for n, (prompt, options) in groups[first:][:_CARD_MENUS]
    )
    following = first + _CARD_MENUS if first + _CARD_MENUS < len(groups) else 0
    more = [card.opens("More cards…", "gain", str(following))] if len(groups) > _CARD_MENUS else []
    counters = (
        {"+1 gold": Edit.GOLD_UP, "−1 gold": Edit.GOLD_DOWN, "+1 life": Edit.GAIN_LIFE, "−1 life": Edit.LOSE_LIFE},
        {
            "+1 Strength": Edit.STRENGTH_UP,
            "+1 Craft": Edit.CRAFT_UP,
            "+1 fate": Edit.LIGHT_UP,
            "+1 Spell": Edit.SPELLS_UP,
        },
    )
    rows = (tuple(card.edits(label, edit) for label, edit in row.items()) for row in counters)
    return (*rows, *menus, (back, *more, card.end_turn("success")))


def _offer(card: TurnButtons, offer_id: str) -> Opened:
    party, seat = card.party, card.turn.seat
    offer = next((offer for offer in spaces.offers(party, card.turn) if offer.id == offer_id), None)

    def choice(label: str, value: object, price: int) -> Button:
        unaffordable = price > party.sheet(seat).gold and not party.scoreboard.counters_on_table
        return Button(f"{label} · {price} gold", UseOffer(*card.ids, offer_id, str(value)), "primary", unaffordable)

    if offer and offer.kind == "shop":
        wares = [(catalogue().adventure_cards[ware], price) for ware, price in offer.prices.items()]
        text = "\n".join(f"**{ware.name}:** {ware.effect}" for ware, _ in wares)
        return text, button_rows(choice(ware.name, ware.id, price) for ware, price in wares)
    if offer and (offer.kind == "heal" or offer.kind == "fate"):
        one, many = ("life", "lives") if offer.kind == "heal" else ("fate", "fate")
        prices = spaces.refills(party, seat, offer).items()
        return "**How many?**", button_rows(choice(counted(n, one, many), n, price) for n, price in prices)[: ROWS - 1]
    if offer and offer.kind == "sell" and (objects := party.load(seat).objects):
        menu = things_menu(UseOffer(*card.ids, offer_id, ""), "Sell…", objects, most=len(objects))
        return f"**Which Objects do you sell,** at {offer.price} gold each?", (menu,)
    return "Your sheet has nothing to sell." if offer else "That is no longer on offer.", ()


def _bribes(card: TurnButtons) -> Iterator[Row]:
    party, seat = card.party, card.turn.seat
    here = [found for found in dict.fromkeys(bribable(party, seat)) if found[0] in spaces.company(party, seat)]
    for number, (owner, name) in enumerate(here[: ROWS - 1]):
        options = tuple(Option(f"{gold} gold: {gold} in 6", f"{owner}:{gold}:{name}") for gold in range(1, 7))
        yield Menu(Bribe(*card.ids, number), f"{card.view.name(owner)}'s {name}", options, 1, 1)


def _more(card: TurnButtons, back: Button) -> tuple[Row, ...]:
    view, party, turn = card.view, card.party, card.turn
    dice = tuple(Button(f"Roll {counted(n, 'die', 'dice')}", RollDice(*card.ids, n)) for n in (1, 2, 3))
    turns = (
        card.edits("Miss a turn", Edit.MISS_TURN),
        Button("Extra turn", AddExtraTurn(*card.ids)),
        card.opens("Other move…", "move") if turn.moved else card.opens("Fight…", "fight"),
        card.opens("Gain or lose…", "gain"),
        *(
            []
            if party.night is None
            else [Button(f"Flip to {'Day' if party.night else 'Night'}", SetTime(view.id, not party.night))]
        ),
    )
    dealing = party.scoreboard.dealing_spells
    game = (
        Button("Stop dealing Spells" if dealing else "Deal Spells here", DealSpells(view.id, not dealing)),
        Button("Stop tracking", TrackTurns(view.id, False)),
        Button("I died…", OfferDeath(*card.whose)),
        Button("Finish the game…", ChooseWinners(view.id)),
    )
    players = tuple(Option(clip(view.name(seat), 100), str(seat)) for seat in party.table.characters)
    return dice, turns, Menu(HandOnTurn(*card.ids), "Hand the turn to…", players, 1, 1), game, (back, *card.for_cards)
