"""The choices that open in place of the turn card's buttons, so that nothing pushes the card up the screen."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Literal, assert_never

from bot.catalogue.load import catalogue
from bot.layout import Panel
from bot.render.actions.game import ChooseWinners
from bot.render.actions.play import FightNumbers, ShowSpells, ShowTable
from bot.render.message import BUTTONS_A_ROW, MENU_OPTIONS, ROWS, Button, Menu, Row, button_rows
from bot.render.play import words
from bot.render.play.labels import Labelled, of_a_sheet, of_meetings
from bot.render.play.menus import Label, foe_menu
from bot.render.play.overview import switch_labels
from bot.render.play.sheet import counter_row
from bot.render.play.turn.controls import CardControls, has_spells, is_unpriced, menu_key
from bot.render.text import bold
from bot.rules.play.cards import belongings
from bot.rules.play.choices import dice, kinds, sheet
from bot.rules.play.house_rules import Rule
from bot.rules.play.sheets.counters import Edit
from bot.rules.play.sheets.sheet import STATS
from bot.rules.play.state.play_state import PlayState

Opened = tuple[str, tuple[Row, ...]]  # What the card says, and its rows.
_OF_A_PILE = 4  # So that a large one crowds nothing out of More…. The Sheet and the Table have the rest.
_COMMON = {"+1 gold": Edit.GOLD_UP, "−1 gold": Edit.GOLD_DOWN, "+1 life": Edit.GAIN_LIFE, "−1 life": Edit.LOSE_LIFE}
_RARE = {
    "+1 Strength": Edit.STRENGTH_UP,
    "+1 Craft": Edit.CRAFT_UP,
    "+1 fate": Edit.LIGHT_UP,
    "+1 Spell": Edit.SPELLS_UP,
}
_RARE_LOSSES = {
    "−1 Strength": Edit.STRENGTH_DOWN,
    "−1 Craft": Edit.CRAFT_DOWN,
    "−1 fate": Edit.LIGHT_DOWN,
    "Miss a turn": Edit.MISS_TURN,
}
_REACHES: dict[kinds.Reach, tuple[str, str]] = {
    "everyone": ("Everyone", "everyone"),
    "others": ("Everyone else", "everyone else"),
    "in_region": ("This Region", "everyone in this Region"),
}


def opened(card: CardControls, panel: Panel, for_cards: Sequence[Button]) -> Opened | None:
    """None for one that no longer has anything to offer. `for_cards` type in a card that the bot does not know."""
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
            return "**What do you gain or lose?** The rest is on your **Sheet**.", _gains(card, back)
        case "offer":
            menus = {menu_key(one): one for one in (*card.leading, *card.corrections) if isinstance(one, Menu)}
            return ("", (menus[panel.subject], (back,))) if panel.subject in menus else None
        case "price":
            return _price(card, panel.subject, back)
        case "more":
            return "**Cards break every rule.** What does yours do?", _more(card, back, for_cards)
        case _:
            assert_never(panel.name)


def teleport_limits(state: PlayState, seat: int) -> Iterator[str]:
    yield "If your direction matters, say which way before you go."
    if Rule.NO_INNER_TELEPORT in state.rules:
        yield "⚠️ By Hammock's rule, a teleport into the Inner Region ends on the Portal of Power."
    if state.table.ending or state.table.face_down:
        yield "⚠️ Teleporting to the Crown without the cards that its ending needs ends on the Portal of Power."
    if any(card.id == "arnkell" for card in state.sheet(seat).cards):
        yield "⚠️ Arnkell will not carry you while you have a cursed Follower."


def _moving(card: CardControls, panel: Literal["move", "teleport", "put"], board: str, back: Button) -> Opened | None:
    how = "teleport" if panel == "teleport" else "other"
    move = next(card.find(kinds.Put), None) if panel == "put" else next(card.find(kinds.GoAnywhere, how=how), None)
    if move is None:
        return None
    rows = card.controls.place_picker(board, move, lambda other: card.opens("", panel, other).action)
    if panel == "put":
        return "**Where does your figure really stand?** This is not your move.", (*rows, (back,))
    if panel == "teleport":
        return "\n".join(["**Where do you teleport?**", *teleport_limits(card.play_state, card.seat)]), (*rows, (back,))
    ways = (
        one for one in card.listed if isinstance(one.choice, kinds.RollToMove | kinds.GoInstead) and not card.leads(one)
    )
    others = [card.controls.button(label.text, choice) for choice, label in card.labelled(ways)]
    foot = (back, *others, card.opens("Teleport…", "teleport"), card.opens("Correct my place…", "put"))
    return "**Where does a card take you?**", (*rows, foot)


def _fight(card: CardControls, back: Button, *, several: bool) -> Opened:
    game, stamp = card.view.id, card.controls.stamp(next(card.find(kinds.FightFoes)))
    menus = (foe_menu(FightNumbers(game, stamp, card.seat, stat), stat, several=several) for stat in STATS)
    other = card.opens("Only one…", "fight") if several else card.opens("Several at once…", "fight", "several")
    spells = [Button("My Spells", ShowSpells(game))] if has_spells(card.play_state) else []
    text = "Only Enemies with the same encounter number fight as one." if several else "Cast any Spells first."
    return f"**What do you fight?** {text}", (*menus, (back, other, *spells))


def _price(card: CardControls, ware: str, back: Button) -> Opened | None:
    buys = list(card.find(kinds.Buy, card=ware))
    if not buys:
        return None
    prices = card.controls.menus("Its price…", [card.controls.option(f"{buy.price} gold", buy) for buy in buys])
    name = bold(catalogue().adventure_cards[ware].name)
    return f"What does the board ask for the {name}? I list what you can pay.", (*prices, (back,))


def _gains(card: CardControls, back: Button) -> tuple[Row, ...]:
    state, seat, controls = card.play_state, card.seat, card.controls
    menus = []
    for how, prompt in (("ditch", "Ditch here…"), ("discard", "Discard, or use up…")):
        held = ((belongings.held(state, seat, one.card), one) for one in card.find(kinds.PartWith, how=how))
        options = {
            words.card_name(it): card.controls.option(f"{how.capitalize()} {words.card_name(it)}", one)
            for it, one in held
            if it
        }
        menus += controls.menus(prompt, list(options.values()))[:1]
    counters = (counter_row(state, seat, card.for_counters, edits) for edits in (_RARE, _COMMON))
    several = [card.opens("Everyone…", "gain", "everyone") for _ in card.find(kinds.ChangeSeveral)]
    return (*menus, *counters, (*card.onward(), *card.button("Add cards…", kinds.AddCard), *several, back))


def _gains_of_several(card: CardControls, chosen: str, back: Button) -> Opened | None:
    reach = next((reach for reach in _REACHES if reach == chosen), None)
    change = next(card.find(kinds.ChangeSeveral), None)
    if reach is None or change is None:
        return None
    others = tuple(card.opens(f"{name}…", "gain", other) for other, (name, _) in _REACHES.items() if other != reach)
    counters = (
        tuple(card.controls.button(text, replace(change, reach=reach, edit=edit)) for text, edit in edits.items())
        for edits in (_RARE, _RARE_LOSSES, _COMMON)
    )
    return f"**What does {_REACHES[reach][1]} gain or lose?**", (others, *counters, (*card.onward(), back))


def _more(card: CardControls, back: Button, for_cards: Sequence[Button]) -> tuple[Row, ...]:
    game, controls = card.view.id, card.controls
    playing = [card.opens("Other move…", "move") for _ in card.find(kinds.GoAnywhere, how="other")]
    playing += [] if card.play_state.waiting else [card.opens("Fight…", "fight")]
    playing += (card.opens("Gain or lose…", "gain"), *card.button("Add cards…", kinds.AddCard))
    playing += [] if card.play_state.waiting else card.button("Roll a die", kinds.RollDice)
    playing += (*card.correct(move=True), *card.button("Extra turn", kinds.TakeExtraTurn))
    playing += card.button("Miss a turn", kinds.Change, edit=Edit.MISS_TURN)
    switches = (pair for pair in switch_labels(card.play_state) if not _only_on_the_table(pair[0]))
    playing += (controls.button(label.text, choice) for choice, label in switches)
    playing += (Button("Finish the game…", ChooseWinners(game)), *for_cards, *card.teach())
    rest = [controls.option(label.text, choice, label.description) for choice, label in _anything_else(card)]
    menus = [*card.stock(shut=True), *controls.menus("Anything else…", rest[:MENU_OPTIONS])]
    foot = (back, Button("Table", ShowTable(game, False)), *card.undo())
    rows = button_rows(playing[: BUTTONS_A_ROW * (ROWS - 2)])
    return (*rows, *menus[len(rows) + 1 - ROWS :], foot)


def _only_on_the_table(choice: kinds.Choice) -> bool:
    about_counters = isinstance(choice, kinds.Switch) and choice.what == "counters-on-table"
    return about_counters or isinstance(choice, kinds.PutRoamer)


def _anything_else(card: CardControls) -> Iterator[Labelled]:
    """What a rule forbids but a card may allow, and what is seldom wanted."""
    state, seat = card.ahead or card.play_state, card.seat
    here = state.pile_for(state.character(seat).id)
    yield from card.labelled(one for one in card.listed if not card.leads(one) and _has_no_place(card, one.choice))
    if not state.waiting:
        takings = (
            one for one in sheet.pressing(card.play_state, seat, card.ahead) if isinstance(one.choice, kinds.Take)
        )
        yield from of_a_sheet(state, seat, [one for one in takings if one.warning and not one.refusal][:_OF_A_PILE])
        for roll in card.find(kinds.RollDice):
            yield from ((replace(roll, count=count), Label(f"Roll {count} dice")) for count in (2, 3))
    yield from ((death, Label("I died…")) for death in card.find(kinds.RecordDeath))
    names = {lying.number: words.card_name(lying) for lying in card.play_state.pile(here).cards}
    for clear in islice((one for one in card.find(kinds.Clear, pile=here) if one.card), _OF_A_PILE):
        yield clear, Label(f"Remove the {names[clear.card]} from this space")
    if not state.waiting:
        attacks = (one for one in dice.listed(state, seat) if isinstance(one.choice, kinds.Attack) and one.warning)
        yield from of_meetings(state, (one for one in attacks if not one.refusal))


def _has_no_place(card: CardControls, choice: kinds.TurnChoice) -> bool:
    """Whether no button or panel of its own shows it."""
    if isinstance(choice, kinds.Buy):
        return not is_unpriced(choice)
    if isinstance(choice, kinds.Skip):
        return not card.play_state.waiting
    in_a_panel = kinds.RollToMove | kinds.GoInstead | kinds.GoAnywhere | kinds.ChangeSeveral
    return not isinstance(choice, in_a_panel | kinds.TakeExtraTurn | kinds.EndTurn)
