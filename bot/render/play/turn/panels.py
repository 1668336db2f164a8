"""The choices that open in place of the turn card's buttons, so that nothing pushes the card up the screen."""

from collections.abc import Iterator, Sequence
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
from bot.render.play.turn.controls import CardControls, has_spells, menu_key
from bot.render.text import bold, counted
from bot.rules.play.choices import dice, kinds, sheet
from bot.rules.play.house_rules import Rule
from bot.rules.play.procedures import belongings
from bot.rules.play.procedures.counters import Edit
from bot.rules.play.sheets.sheet import STATS
from bot.rules.play.state.party import Party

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


def teleport_limits(party: Party, seat: int) -> Iterator[str]:
    yield "If your direction matters, say which way before you go."
    if Rule.NO_INNER_TELEPORT in party.rules:
        yield "⚠️ By Hammock's rule, a teleport into the Inner Region ends on the Portal of Power."
    if party.table.ending or party.table.face_down:
        yield "⚠️ Teleporting to the Crown without the cards that its ending needs ends on the Portal of Power."
    if any(card.id == "arnkell" for card in party.sheet(seat).cards):
        yield "⚠️ Arnkell will not carry you while you have a cursed Follower."


def _moving(card: CardControls, panel: Literal["move", "teleport", "put"], board: str, back: Button) -> Opened:
    def to(key: str) -> kinds.Choice:
        if panel == "put":
            return kinds.Put(card.party.character(card.seat).id, key)
        return kinds.GoAnywhere("teleport" if panel == "teleport" else "other", key)

    rows = card.controls.place_picker(card.party, board, to, lambda other: card.opens("", panel, other).action)
    if panel == "put":
        return "**Where does your figure really stand?** This is not your move.", (*rows, (back,))
    if panel == "teleport":
        return "\n".join(["**Where do you teleport?**", *teleport_limits(card.party, card.seat)]), (*rows, (back,))
    ways = (
        one for one in card.listed if isinstance(one.choice, kinds.RollToMove | kinds.GoInstead) and not card.leads(one)
    )
    others = [card.controls.button(label.text, choice) for choice, label in card.labelled(ways)]
    foot = (back, *others, card.opens("Teleport…", "teleport"), card.opens("Correct my place…", "put"))
    return "**Where does a card take you?**", (*rows, foot)


def _fight(card: CardControls, back: Button, *, several: bool) -> Opened:
    game, stamp = card.view.id, card.controls.stamp(kinds.FightFoes())
    menus = (foe_menu(FightNumbers(game, stamp, card.seat, stat), stat, several=several) for stat in STATS)
    other = card.opens("Only one…", "fight") if several else card.opens("Several at once…", "fight", "several")
    spells = [Button("My Spells", ShowSpells(game))] if has_spells(card.party) else []
    text = "Only Enemies with the same encounter number fight as one." if several else "Cast any Spells first."
    return f"**What do you fight?** {text}", (*menus, (back, other, *spells))


def _price(card: CardControls, ware: str, back: Button) -> Opened | None:
    buys = [one.choice for one in card.listed if isinstance(one.choice, kinds.Buy) and one.choice.card == ware]
    if not buys:
        return None
    prices = card.controls.menus("Its price…", [card.controls.option(f"{buy.price} gold", buy) for buy in buys])
    name = bold(catalogue().adventure_cards[ware].name)
    return f"What does the board ask for the {name}? I list what you can pay.", (*prices, (back,))


def _gains(card: CardControls, back: Button) -> tuple[Row, ...]:
    party, seat, controls = card.party, card.seat, card.controls
    partings = [one.choice for one in sheet.partings(party, seat) if isinstance(one.choice, kinds.PartWith)]
    menus = []
    for how, prompt in (("ditch", "Ditch here…"), ("discard", "Discard, or use up…")):
        held = ((belongings.held(party, seat, one.card), one) for one in partings if one.how == how)
        options = {
            words.card_name(it): card.controls.option(f"{how.capitalize()} {words.card_name(it)}", one)
            for it, one in held
            if it
        }
        menus += controls.menus(prompt, list(options.values()))[:1]
    counters = (counter_row(party, seat, card.for_counters, edits) for edits in (_RARE, _COMMON))
    add = controls.button("Add cards…", kinds.AddCard(party.character(seat).id))
    several = [] if party.waiting else [card.opens("Everyone…", "gain", "everyone")]
    return (*menus, *counters, (*card.onward(), add, *several, back))


def _gains_of_several(card: CardControls, chosen: str, back: Button) -> Opened | None:
    reach = next((reach for reach in _REACHES if reach == chosen), None)
    if reach is None or card.party.waiting:
        return None
    others = tuple(card.opens(f"{name}…", "gain", other) for other, (name, _) in _REACHES.items() if other != reach)
    counters = (
        tuple(card.controls.button(text, kinds.ChangeSeveral(reach, edit)) for text, edit in edits.items())
        for edits in (_RARE, _RARE_LOSSES, _COMMON)
    )
    return f"**What does {_REACHES[reach][1]} gain or lose?**", (others, *counters, (*card.onward(), back))


def _more(card: CardControls, back: Button, for_cards: Sequence[Button]) -> tuple[Row, ...]:
    game, controls, character = card.view.id, card.controls, card.party.character(card.seat).id
    playing = [card.opens("Gain or lose…", "gain"), controls.button("Add cards…", kinds.AddCard(character))]
    if not card.party.waiting:
        playing[:0] = card.opens("Other move…", "move"), card.opens("Fight…", "fight")
        playing += (
            controls.button("Roll a die", kinds.RollDice(1)),
            controls.button("Extra turn", kinds.TakeExtraTurn()),
        )
    playing.append(card.for_counters.button("Miss a turn", kinds.Change(character, Edit.MISS_TURN)))
    switches = (pair for pair in switch_labels(card.party) if not _only_on_the_table(pair[0]))
    playing += (controls.button(label.text, choice) for choice, label in switches)
    playing += (Button("Finish the game…", ChooseWinners(game)), *for_cards, *card.teach())
    rest = [card.controls.option(label.text, choice, label.description) for choice, label in _anything_else(card)][
        :MENU_OPTIONS
    ]
    menus = [*card.stock(shut=True), *controls.menus("Anything else…", rest)]
    foot = (back, Button("Table", ShowTable(game, False)), *card.undo())
    rows = button_rows(playing[: BUTTONS_A_ROW * (ROWS - 2)])
    return (*rows, *menus[len(rows) + 1 - ROWS :], foot)


def _only_on_the_table(choice: kinds.Choice) -> bool:
    about_counters = isinstance(choice, kinds.Switch) and choice.what == "counters-on-table"
    return about_counters or isinstance(choice, kinds.PutRoamer)


def _anything_else(card: CardControls) -> Iterator[Labelled]:
    """What a rule forbids but a card may allow, and what is seldom wanted."""
    party, seat = card.ahead or card.party, card.seat
    character = party.character(seat).id
    here = party.pile_for(character)
    if not party.waiting:
        rare = (one for one in card.listed if not card.leads(one))
        yield from card.labelled(one for one in rare if isinstance(one.choice, kinds.Go | kinds.FightHere | kinds.Use))
        doubted = (one for one in sheet.pressing(party, seat) if one.doubt and isinstance(one.choice, kinds.Take))
        yield from of_a_sheet(party, seat, [one for one in doubted if not one.bar][:_OF_A_PILE])
        yield from ((kinds.RollDice(count), Label(f"Roll {counted(count, 'die', 'dice')}")) for count in (2, 3))
        yield from card.labelled(one for one in card.listed if isinstance(one.choice, kinds.HandOn))
    yield kinds.RecordDeath(character), Label("I died…")
    for lying in card.party.pile(here).cards[:_OF_A_PILE]:
        yield kinds.Clear(here, lying.number), Label(f"Remove the {words.card_name(lying)} from this space")
    if not party.waiting:
        attacks = (one for one in dice.listed(party, seat) if isinstance(one.choice, kinds.Attack) and one.doubt)
        yield from of_meetings(party, attacks)
