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
    TakeBack,
    TrackTurns,
    UseOffer,
)
from bot.render.message import MENU_OPTIONS, ROWS, Button, Menu, Option, Row, button_rows
from bot.render.play.menus import STATS, card_groups, foe_menu, place_menus, things_menu
from bot.render.play.turn.buttons import TurnButtons
from bot.render.play.turn.situation import teleport_limits
from bot.render.text import counted
from bot.rules.play.dice.rolls import bribable
from bot.rules.play.sheets.edits import Edit
from bot.rules.play.turns import spaces

Opened = tuple[str, tuple[Row, ...]]  # What the card says, and its rows.
_CARD_MENUS = 2
_COMMON = {"+1 gold": Edit.GOLD_UP, "−1 gold": Edit.GOLD_DOWN, "+1 life": Edit.GAIN_LIFE, "−1 life": Edit.LOSE_LIFE}
_RARE = {
    "+1 Strength": Edit.STRENGTH_UP,
    "+1 Craft": Edit.CRAFT_UP,
    "+1 fate": Edit.LIGHT_UP,
    "+1 Spell": Edit.SPELLS_UP,
}


def opened(card: TurnButtons, panel: Panel) -> Opened | None:
    back = card.opens("Back", "none")
    match panel.name:
        case "none":
            return None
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
            rows = _gains(card, int(panel.subject or 0), back)
            return "**What do you gain or lose?** The rest is on your **Sheet**.", rows
        case "offer":
            text, rows = _offer(card, panel.subject)
            return text, (*rows, (back,))
        case "attack":
            return "**Whom do you attack?**", (*button_rows(card.attacks()), (back,))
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
    others = []
    if not (turn.moved or turn.move_throw):
        others.append(Button("Roll 2 dice", RollToMove(*card.ids, 2)))
    if place:
        others.append(Button("Stay here", Relocate(*card.ids, "stay", place.key)))
    others.append(card.opens("Correct my place…", "put"))
    coming_out = place is not None and place.space is None
    asked = "**Where do you come out?**" if coming_out else "**Where does a card take you?**"
    return "\n".join([asked, *teleport_limits(party)]), (*menus, tuple(others), (back,))


def _one_region(card: TurnButtons, raft: bool, back: Button) -> Opened:
    place = card.party.place(card.turn.seat)
    menus = place_menus(lambda menu: Relocate(*card.ids, "raft" if raft else "other", menu), ())
    outer = place is not None and place.region == "outer"
    text = "**Which space lies directly opposite, over the river?**" if raft else "**Where in this Region?**"
    return text, (menus["outer" if outer != raft else "middle"], (back,))


def _gains(card: TurnButtons, first: int, back: Button) -> tuple[Row, ...]:
    """The menus are in the middle, where the button that opens this was."""
    groups = list(enumerate(card_groups(card.party.table.owned)))
    shown = groups[first : first + _CARD_MENUS]
    menus = (Menu(GainCard(*card.whose, number), prompt, options, 1, 1) for number, (prompt, options) in shown)
    following = first + _CARD_MENUS if first + _CARD_MENUS < len(groups) else 0
    more = [card.opens("More cards…", "gain", str(following))] if len(groups) > _CARD_MENUS else []
    rare, common = (tuple(card.edits(label, edit) for label, edit in row.items()) for row in (_RARE, _COMMON))
    return rare, *menus, common, (back, *more, card.end_turn("success"))


def _offer(card: TurnButtons, offer_id: str) -> Opened:
    party, seat = card.party, card.turn.seat
    offer = next((offer for offer in spaces.offers(party, card.turn) if offer.id == offer_id), None)
    use = UseOffer(*card.ids, offer_id, "")
    if offer and offer.kind == "shop":
        wares = ((catalogue().adventure_cards[ware], price) for ware, price in offer.prices.items())
        options = tuple(
            Option(f"{ware.name} · {price} gold", f"0:{ware.id}", description=ware.effect) for ware, price in wares
        )
        return "**What do you buy?**", (Menu(use, "Buy…", options, 1, 1),)
    if offer and (offer.kind == "heal" or offer.kind == "fate"):
        one, many = ("life", "lives") if offer.kind == "heal" else ("fate", "fate")
        amounts = (
            Button(
                f"{counted(number, one, many)} · {price} gold", UseOffer(*card.ids, offer_id, str(number)), "primary"
            )
            for number, price in spaces.refills(party, seat, offer).items()
        )
        return "**How many?**", button_rows(amounts)[: ROWS - 1]
    if offer and offer.kind == "sell" and (objects := party.load(seat).objects):
        menu = things_menu(use, "Sell…", objects, most=min(len(objects), MENU_OPTIONS))
        return f"**Which Objects do you sell,** at {offer.price} gold each?", (menu,)
    return "Your sheet has nothing to sell." if offer else "That is no longer on offer.", ()


def _bribes(card: TurnButtons) -> Iterator[Row]:
    party, seat = card.party, card.turn.seat
    here = [found for found in dict.fromkeys(bribable(party, seat)) if found[0] in spaces.company(party, seat)]
    for number, (owner, name) in enumerate(here[: ROWS - 1]):
        options = tuple(Option(f"{gold} gold: {gold} in 6", f"{owner}:{gold}:{name}") for gold in range(1, 7))
        yield Menu(Bribe(*card.ids, number), f"{card.view.name(owner)}'s {name}", options, 1, 1)


def _more(card: TurnButtons, back: Button) -> tuple[Row, ...]:
    """More… was in one of the two lowest rows, so a second tap only opens something there."""
    view, party = card.view, card.party
    dealing = party.scoreboard.dealing_spells
    game = (
        Button("Stop dealing Spells" if dealing else "Deal Spells here", DealSpells(view.id, not dealing)),
        Button("Stop tracking", TrackTurns(view.id, False)),
        Button("I died…", OfferDeath(*card.whose)),
        Button("Finish the game…", ChooseWinners(view.id)),
    )
    turns = [
        card.edits("Miss a turn", Edit.MISS_TURN),
        Button("Extra turn", AddExtraTurn(*card.ids)),
        card.opens("Other move…", "move") if card.turn.moved else card.opens("Fight…", "fight"),
        card.opens("Gain or lose…", "gain"),
    ]
    if party.night is not None:
        turns.append(Button(f"Flip to {'Day' if party.night else 'Night'}", SetTime(view.id, not party.night)))
    dice = [Button(f"Roll {counted(count, 'die', 'dice')}", RollDice(*card.ids, count)) for count in (1, 2, 3)]
    if card.just_undone and view.last_press is not None:
        dice.append(Button("Undo another", TakeBack(view.id, view.last_press)))
    players = tuple(Option(view.name(seat), str(seat)) for seat in party.table.characters)
    hand_on = Menu(HandOnTurn(*card.ids), "Hand the turn to…", players, 1, 1)
    return game, tuple(turns), tuple(dice), hand_on, (back, *card.for_cards)
