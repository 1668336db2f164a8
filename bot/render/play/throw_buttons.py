"""What can be pressed on an open throw, and the message of one that is not on the turn card."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from zlib import crc32

from bot.render.actions.dice import (
    Accept,
    ChooseFate,
    Correct,
    KeepRoll,
    OfferObjects,
    RollArmor,
    SpendFate,
    SpendFateOf,
    TakeObject,
    TakeSpoils,
)
from bot.render.actions.game import Dismiss
from bot.render.message import BUTTONS_A_ROW, GOLD, Button, Embed, Menu, Message, Option, Row, button_rows
from bot.render.play.event_lines import trophy_list
from bot.render.play.menus import things_menu
from bot.render.play.sheet import counters_line
from bot.render.play.throws import Telling
from bot.render.text import bold, clip, mentions, reason
from bot.rules.game.views import PublicView
from bot.rules.play.dice.rerolls import Correction
from bot.rules.play.dice.throws import Side, Throw
from bot.rules.play.party import Party
from bot.rules.play.sheets.edits import trades_open
from bot.rules.refusal import Refusal

_TITLES = {"command-spell": "Command Spell", "bribe": "Bribe", "battle": "Battle", "psychic": "Psychic combat"}
_AMOUNTS = (Correction.PLUS_1, Correction.PLUS_2, Correction.PLUS_3, Correction.MINUS_1, Correction.MINUS_2)
_DICE = {
    Correction.ADD_DIE: "add a die",
    Correction.SECOND_DIE: "another die, highest counts",
    Correction.DROP_DIE: "one die fewer",
}
_VERDICTS = {Correction.WIN: "win", Correction.STAND_OFF: "stand-off", Correction.LOSS: "loss"}


def throw_message(throw: Throw, view: PublicView | None = None) -> Message:
    """`view` is None outside a game."""
    telling, party = Telling(throw, view.names if view else ()), view.party if view else None
    lines = [*telling.lines(), fate_line(telling)]
    if party and throw.is_fight:
        lines += _on_the_sheets(telling, party) if throw.closed else _abilities(telling, party)
    title = "The Werewolf's Den" if throw.werewolf else _TITLES.get(throw.kind, "")
    embed = Embed(title, "\n".join(filter(None, lines)), colour=GOLD)
    content, pings = _call(telling, view)
    return Message(content, (embed,), throw_rows(telling, party), pings).marked(f"Roll {throw.id % 99991:05}")


def fate_line(telling: Telling) -> str:
    throw = telling.throw
    if not throw.open_sides():
        return ""
    if throw.attacker_to_decide:
        return f"{bold(telling.name(throw.rollers[0]))} decides on fate first: reroll, or **Keep my roll**."
    if throw.between_characters and not throw.save:
        return f"Now {bold(telling.name(throw.rollers[1]))} may spend fate."
    return "*The roller has first chance at fate.*"


def throw_rows(telling: Telling, party: Party | None) -> tuple[Row, ...]:
    """Three at most: the outcome, fate and corrections."""
    throw = telling.throw
    if throw.closed:
        return ()
    return tuple(row for row in (outcome_buttons(throw, party), fate_row(telling), _corrections(telling)) if row)


def outcome_buttons(throw: Throw, party: Party | None) -> tuple[Button, ...]:
    return tuple(_outcomes(throw, party))


def fate_row(telling: Telling) -> Row:
    throw = telling.throw
    choices: list[Button] = []
    sides = throw.open_sides()
    for number, side in sides.items():
        for light in (True, False):
            attackers_own = throw.between_characters and light and number == 0
            if attackers_own == throw.attacker_to_decide:
                choices += _fate_buttons(telling, number, side, named=len(sides) > 1, light=light)
    live = [button for button in choices if not button.disabled]
    if len(choices) <= BUTTONS_A_ROW:
        return tuple(choices) if live else ()
    options = tuple(Option(button.label, button.action.id) for button in live)
    return Menu(ChooseFate(throw.id), "Spend fate…", options, 1, 1) if live else ()


def whose_fate(why: str, choices: Mapping[int, SpendFateOf], names: Sequence[str]) -> Message:
    """`choices` are by seat."""
    buttons = [Button(f"Spend {clip(names[seat], 32)}'s fate", spend, "primary") for seat, spend in choices.items()]
    return Message(reason(why), rows=button_rows((*buttons, Button("Never mind", Dismiss()))))


def no_fate(why: str, spend: SpendFateOf) -> Message:
    rows = (
        (Button("Reroll anyway", replace(spend, if_none="anyway"), "danger"), Button("Never mind", Dismiss())),
        (Button("We keep our counters on the table", replace(spend, if_none="on-table")),),
    )
    return Message(f"{reason(why)} Reroll the die all the same?", rows=rows)


def objects_to_take(throw: Throw, party: Party) -> Message:
    seat = throw.loser.seat if throw.loser else None
    if seat is None or not (objects := party.load(seat).objects):
        raise Refusal("There is no Object on their sheet to take.")
    return Message("Which Object do you take?", rows=(things_menu(TakeObject(throw.id), "Take…", objects),))


def attacked(view: PublicView | None, seat: int | None) -> str:
    """To follow the mention of whoever presses for the defender."""
    if view and seat is not None and view.is_guest(seat):
        return f"your guest {bold(view.name(seat))} is attacked"
    return "you are attacked"


def _call(telling: Telling, view: PublicView | None) -> tuple[str, tuple[int, ...]]:
    """Between characters: the words and the ping for the defender, or for whoever a finished fight waits for."""
    throw = telling.throw
    called = throw.waiting_for if throw.final else throw.sides[-1].roller
    if throw.closed or not throw.between_characters or called is None:
        return "", ()
    pings = view.users([called.seat]) if view and called.seat is not None else (called.user,)
    why = f"this fight waits for {bold(telling.name(called))}" if throw.final else attacked(view, called.seat)
    return f"{mentions(pings)}, {why}.", pings


def _seats(throw: Throw, party: Party) -> list[int]:
    return [side.seat for side in throw.sides if side.seat is not None and side.seat in party.table.characters]


def _abilities(telling: Telling, party: Party) -> Iterator[str]:
    """Those that are a choice, and so were not counted."""
    for seat in _seats(telling.throw, party):
        if reminder := party.abilities(seat).reminders.get("fight"):
            yield f"💡 {bold(telling.names[seat])}: {reminder}"


def _on_the_sheets(telling: Telling, party: Party) -> Iterator[str]:
    throw = telling.throw
    if throw.loser is None or throw.saved or party.scoreboard.counters_on_table:
        return
    if not throw.applied:
        yield "*Nothing was put on the sheets.*"
        return
    for seat in _seats(throw, party):
        yield f"📝 {bold(telling.names[seat])} now has {counters_line(party, seat)}"
        if throw.trophies and throw.result == "win" and (held := party.sheet(seat).trophies):
            enough = " That is enough to cash in, on the **Sheet**." if trades_open(party, seat) else ""
            yield f"Trophies: {trophy_list(held)}.{enough}"


def _fate_buttons(telling: Telling, number: int, side: Side, *, named: bool, light: bool) -> Iterator[Button]:
    for place, die in enumerate(side.dice):
        whose = f"{clip(telling.name(side.roller), 20)}'s " if named and side.roller else ""
        which = f": {whose}die {place + 1}" if len(side.dice) > 1 else f": {whose}die" if whose else ""
        action = SpendFate(telling.throw.id, number, place, light)
        spent = die.reroll is not None or die.use == "dropped"
        yield Button(f"{'Light' if light else 'Dark'} Fate{which}", action, disabled=spent)


def _outcomes(throw: Throw, party: Party | None) -> Iterator[Button]:
    loser = throw.loser
    if throw.attacker_to_decide:
        yield Button("Keep my roll", KeepRoll(throw.id), "primary")
    elif party and loser and loser.seat is not None and throw.between_characters and not throw.life_claimed:
        yield Button("Take a life", TakeSpoils(throw.id, "life"), "primary")
        if party.sheet(loser.seat).gold or party.scoreboard.counters_on_table:
            yield Button("Take 1 gold", TakeSpoils(throw.id, "gold"), "primary")
        if party.load(loser.seat).objects:
            yield Button("Take an Object…", OfferObjects(throw.id), "primary")
        yield Button("Something else", TakeSpoils(throw.id, "nothing"))
    else:
        if loser and throw.may_save:
            label = "Roll Armor Rating" if loser.armor_rating else f"Roll for Armour ({loser.saves_on}+)"
            yield Button(label, RollArmor(throw.id), "primary")
        if party and (label := _accept_label(throw, party)):
            yield Button(label, Accept(throw.id), "secondary" if throw.may_save else "primary")


def _accept_label(throw: Throw, party: Party) -> str:
    crossing = party.turn.crossing if party.turn and party.turn.throw == throw else None
    if len(throw.sides) == 2:
        if throw.loser is None or throw.saved:
            return ""
        if throw.loser.roller:
            return "Lose a life"
        if crossing:
            return "Cross the bridge"
        return "Keep the trophy" if throw.trophies else "Go on" if throw.offer else ""
    if throw.row:
        foe = throw.row.effect.foe
        return f"Fight the {foe.name}" if foe else "Accept" if throw.row.effect.model_fields_set else ""
    labels = {
        "portal": "Go through" if throw.succeeds else "Accept",
        "command-spell": "Take their lives" if throw.succeeds else "",
        "bribe": "Take the Follower" if throw.succeeds and throw.owner is not None else "",
        "chasm": "Accept",
        "fiends": "Accept",
    }
    return labels.get(throw.kind, "")


def _corrections(telling: Telling) -> Row:
    throw = telling.throw
    if throw.kind in ("dice", "chasm", "bribe") or throw.save or throw.life_claimed or not throw.rollers:
        return ()
    options = []
    for number, side in enumerate(throw.sides):
        who = clip(telling.name(side.roller), 32) if side.roller else "The foe"
        changes = {amount: amount.value.replace("-", "−") for amount in _AMOUNTS} | (_DICE if throw.is_fight else {})
        options += [Option(f"{who}: {change}", f"{number}:{value}") for value, change in changes.items()]
    if throw.is_fight:
        who = clip(telling.name(throw.rollers[0]), 32)
        options += [Option(f"Make it a {word} for {who}", f"0:{value}") for value, word in _VERDICTS.items()]
    if throw.verdict:
        options.append(Option("Go by the scores after all", f"0:{Correction.BY_SCORES}"))
    if throw.trophies:
        options.append(Option("It leaves no trophy", f"0:{Correction.NO_TROPHY}"))
    return Menu(Correct(throw.id, fingerprint(throw)), "A card changes it? Correct…", tuple(options), 1, 1)


def fingerprint(throw: Throw) -> int:
    """It changes with either side's score or number of dice."""
    return crc32(repr([(side.score, len(side.dice_counted)) for side in throw.sides]).encode())
