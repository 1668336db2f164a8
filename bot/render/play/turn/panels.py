"""Renders panels, which are submenus. A panel replaces the turn's buttons, so that the turn stays on screen."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Literal

from bot.catalogue.load import catalogue
from bot.layout import Panel
from bot.render.actions.game import ChooseWinners
from bot.render.actions.play import FightNumbers, ShowTable
from bot.render.message import BUTTONS_A_ROW, MENU_OPTIONS, ROWS, Button, Menu, Row, button_rows
from bot.render.play import words
from bot.render.play.labels import CHANGE_ROWS, REACHES, Labelled, of_a_sheet, of_meetings
from bot.render.play.menus import Label, foe_menu
from bot.render.play.overview import switch_buttons
from bot.render.play.sheet import counter_row
from bot.render.play.turn.controls import CardControls, menu_key, my_spells, undo
from bot.render.text import bold
from bot.rules.play.choices import by_hand, dice, kinds, sheet
from bot.rules.play.house_rules import Rule
from bot.rules.play.sheets.counters import Edit
from bot.rules.play.sheets.sheet import STATS
from bot.rules.play.state.play_state import PlayState

Opened = tuple[str, tuple[Row, ...]]  # This is a submenu's text and its rows of buttons.
_FEW = 4  # The More… menu lists only this many of a space's cards, to leave room for its other options.


def opened(card: CardControls, panel: Panel, for_cards: Sequence[Button]) -> Opened | None:
    """Renders a submenu, or None if it is empty. `for_cards` holds buttons for typing in what a card says."""
    back = card.opens("Back", "none")
    match panel.name:
        case "none":
            return None
        case "move" | "teleport" | "put":
            return _moving(card, panel.name, panel.subject, back)
        case "fight":
            return _fight(card, back, several=bool(panel.subject))
        case "gain" if panel.subject:
            return _gains_of_several(card, panel.subject, back)
        case "gain":
            return "**What do you gain or lose?** For other changes, open your **Sheet**.", _gains(card, back)
        case "offer":
            menus = {menu_key(one): one for one in (*card.leading, *card.corrections) if isinstance(one, Menu)}
            return ("", (menus[panel.subject], (back,))) if panel.subject in menus else None
        case "price":
            return _price(card, panel.subject, back)
        case "more":
            return "**What else do you want to do?**", _more(card, back, for_cards)


def teleport_limits(state: PlayState, seat: int) -> Iterator[str]:
    yield "If a card depends on which way you are moving, say clockwise or anticlockwise before you teleport."
    if Rule.NO_INNER_TELEPORT in state.rules:
        yield "⚠️ By a house rule, a teleport into the Inner Region ends on the Portal of Power."
    if state.table.ending or state.table.face_down:
        yield "⚠️ If you teleport to the Crown without the cards that the ending needs, you land on the Portal of Power."
    if any(card.id == "arnkell" for card in state.sheet(seat).cards):
        yield "⚠️ Arnkell will not carry you while you have a cursed Follower."


def _moving(card: CardControls, panel: Literal["move", "teleport", "put"], board: str, back: Button) -> Opened | None:
    how = "teleport" if panel == "teleport" else "other"
    moves = card.find(kinds.Put) if panel == "put" else card.find(kinds.GoAnywhere, how=how)
    if not moves:
        return None
    rows = card.controls.place_picker(board, moves[0], lambda other: card.opens("", panel, other).action)
    if panel == "put":
        return "**Which space is your figure really on?** Correcting it does not use up your move.", (*rows, (back,))
    if panel == "teleport":
        return "\n".join(["**Where do you teleport?**", *teleport_limits(card.state, card.seat)]), (*rows, (back,))
    others = [card.controls.button(label.text, choice) for choice, label in card.labelled("move")]
    foot = (back, *others, card.opens("Teleport…", "teleport"), card.opens("Correct my place…", "put"))
    return "**Which space do you move to?** Use this when a card or ability moves you.", (*rows, foot)


def _fight(card: CardControls, back: Button, *, several: bool) -> Opened:
    stamp = card.controls.stamp(card.find(kinds.FightFoes)[0])
    menus = (foe_menu(FightNumbers(card.view.id, stamp, card.seat, stat), stat, several=several) for stat in STATS)
    other = card.opens("Only one…", "fight") if several else card.opens("Several at once…", "fight", "several")
    text = "Enemies fight together only if their encounter numbers match." if several else "Cast any Spells first."
    return f"**What do you fight?** {text}", (*menus, (back, other, *my_spells(card.view, card.state)))


def _price(card: CardControls, ware: str, back: Button) -> Opened | None:
    if not (buys := card.find(kinds.Buy, card=ware)):
        return None
    prices = card.controls.menus("Its price…", [card.controls.option(f"{buy.price} gold", buy) for buy in buys])
    name = bold(catalogue().adventure_cards[ware].name)
    return f"What is the {name}'s price on the board? I list only those that you can afford.", (*prices, (back,))


def _gains(card: CardControls, back: Button) -> tuple[Row, ...]:
    menus = []
    for how, prompt in (("ditch", "Ditch here…"), ("discard", "Discard, or use up…")):
        partings = {words.card_name(card.state.card(one.card)): one for one in card.find(kinds.PartWith, how=how)}
        options = [card.controls.option(f"{how.capitalize()} {name}", parting) for name, parting in partings.items()]
        menus += card.controls.menus(prompt, options)[:1]
    rare, _, common = (counter_row(card.for_anyone, card.seat, edits) for edits in CHANGE_ROWS)
    several = [card.opens(f"{REACHES[key]}…", "gain", key) for key in by_hand.SEVERAL if card.find(kinds.ApplyByHand)]
    return (*menus, rare, (*common, *card.button("Add cards…", kinds.AddCard)), (*card.onward(), *several, back))


def _gains_of_several(card: CardControls, chosen: str, back: Button) -> Opened | None:
    reach = next((reach for reach in by_hand.SEVERAL if reach == chosen), None)
    if reach is None or not (several := card.find(kinds.ApplyByHand)):
        return None
    counters = (
        tuple(card.controls.button(text, replace(several[0], reach=reach, edit=edit)) for text, edit in edits.items())
        for edits in CHANGE_ROWS
    )
    who = "everyone in this Region" if reach == "in_region" else REACHES[reach].lower()
    return f"**What does {who} gain or lose?**", (*counters, (*card.onward(), back))


def _more(card: CardControls, back: Button, for_cards: Sequence[Button]) -> tuple[Row, ...]:
    game, state, controls = card.view.id, card.state, card.controls
    buttons = [card.opens("Other move…", "move")] if card.find(kinds.GoAnywhere) else []
    buttons += [] if state.waiting else [card.opens("Fight…", "fight")]
    buttons += (card.opens("Gain or lose…", "gain"), *card.button("Add cards…", kinds.AddCard))
    buttons += [] if state.waiting else card.button("Roll a die", kinds.RollDice)
    buttons += (*card.correct(move=True), *card.button("Extra turn", kinds.TakeExtraTurn))
    buttons += card.button("Miss a turn", kinds.Change, edit=Edit.MISS_TURN)
    buttons += switch_buttons(controls, "omen", "night", "turns", "spells")
    buttons += (Button("Finish the game…", ChooseWinners(game)), *for_cards, *card.teach())
    rest = [controls.option(label.text, choice, label.description) for choice, label in _anything_else(card)]
    menus = [*card.unpriced_wares(shut=True), *controls.menus("Anything else…", rest[:MENU_OPTIONS])]
    foot = (back, Button("Table", ShowTable(game, False)), *undo(card.view, state))
    rows = button_rows(buttons[: BUTTONS_A_ROW * (ROWS - 2)])
    return (*rows, *menus[len(rows) + 1 - ROWS :], foot)


def _anything_else(card: CardControls) -> Iterator[Labelled]:
    state, seat = card.ahead or card.state, card.seat
    here = state.pile_for(state.character(seat).id)
    yield from card.labelled("more")
    if not state.waiting:
        warned = (one for one in sheet.pressing(card.state, seat, card.ahead) if one.warning)
        yield from islice(of_a_sheet(state, seat, (one for one in warned if isinstance(one.choice, kinds.Take))), _FEW)
        yield from ((replace(card.find(kinds.RollDice)[0], count=n), Label(f"Roll {n} dice")) for n in (2, 3))
    yield from ((death, Label("I died…")) for death in card.find(kinds.RecordDeath))
    for clear in [clear for clear in card.find(kinds.Clear, pile=here) if clear.card][:_FEW]:
        yield clear, Label(f"Remove the {words.card_name(card.state.card(clear.card))} from this space")
    if not state.waiting:
        attacks = (one for one in dice.listed(state, seat) if isinstance(one.choice, kinds.Attack) and one.warning)
        yield from of_meetings(state, attacks)
