"""Writes the lines of the game's log that report a setup step, a death, or a player reaching the Crown."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from bot.catalogue.cards import BASE, Character, Ending
from bot.catalogue.load import catalogue
from bot.render import words
from bot.render.cards import takes
from bot.render.text import bold, counted, escape, listed, some_of
from bot.rules.own_cards import is_added
from bot.rules.setup import facts
from bot.rules.setup.in_force import changes_nothing, rules_in_force
from bot.rules.setup.phases.endings import SMALLEST_HIDDEN_POOL
from bot.rules.setup.table import VOID, Table

_OMEN_RIGHTS = {
    "brought-harbinger": "who brought the Harbinger in",
    "brought-ending": "whose ending brought the Harbinger in",
}
_WHY_PASSED: dict[facts.Reason, str] = {
    "not-owned": "{box} is not owned",
    "banned": "its ending is banned",
    "no-endings": "no ending is left for it",
    "nothing-to-do": "{box} is not owned, and no ending can be removed",
    "plain-crown": "this game uses the plain Crown of Command",
    "rule-is-on": "the rule is on already",
    "no-choice": "this game will have no Omen or ending for its holder to choose",
}
_CHOOSES_LATER: dict[facts.Reason, str] = {
    "later": "chooses the Omen if the Harbinger is in play, and chooses the ending if several are put forward",
    "omen-later": "chooses the Omen if the Harbinger is in play",
    "ending-later": "chooses the ending if several are put forward",
}
_PICKED = {
    "chose": "has picked a character",
    "only-card": "holds only one character, so that is their pick",
    "blind": "gets the character that they had chosen, or else a random one from their hand",
}
_OUT = {
    "bloodbath": "Under Bloodbath there is no new character",
    "crown": "The Crown has been reached, so the dead stay dead",
    "void": "The Void leaves the game with them, and the next to arrive turns over another ending",
    "empty-deck": "No character is left in the deck",
}


def fact_line(fact: facts.Fact, table: Table, names: Sequence[str]) -> str:
    """`names` has the name of the player in each seat, already escaped for Discord."""
    match fact:
        case facts.Rolled(rolls):
            is_first = len(rolls) == len(names) and fact == table.record[0]
            heading = "First turn" if is_first else "Tied players roll again"
            return f"🎲 {heading}: " + ", ".join(f"{names[seat]} {die}" for seat, die in rolls) + "."
        case facts.Dealt():
            return "\n".join(_dealt(fact, table, names))
        case facts.Arrived(what, why, cards):
            drawn = listed(map(words.card, cards))
            because = {
                "both-cards": f"{drawn} were both drawn",
                "dungeon-and-city": f"{drawn} was drawn, and the Dungeon and the City are both in play",
                "ending": "the ending requires it",
            }[why]
            return f"➕ I add the **{words.piece(what)}** to the game, because {because}."
        case facts.Passed(seat, card):
            return f"⏭️ *{words.card(card)}* ({names[seat]}) {_passed(fact, table, names[seat])}."
        case facts.Answered(seat, card, yes, candidate, rule=rule):
            text = catalogue().start_cards[card]
            choice = text.yes if yes else text.no
            assert choice is not None
            drawn = f": {words.endings(table, [candidate])} is a candidate" if candidate else ""
            idle = f", but {words.NO_TERRAIN}" if rule and changes_nothing(table, rule) else ""
            return f"{'✅' if yes else '❌'} *{text.name}*: {names[seat]} {choice.logged}{drawn}{idle}."
        case facts.Removed(seat, card, endings):
            did = f"removes {words.endings(table, endings)}" if endings else "removes no ending"
            return f"{'🗑️' if endings else '❌'} *{words.card(card)}*: {names[seat]} {did}."
        case facts.NewCharacterDrawn(seat, card):
            return f"🃏 *{words.card(card)}*: {names[seat]} secretly draws one more character, a New Character."
        case facts.OmenChosen(seat, omen, right):
            who = _OMEN_RIGHTS.get(right) or f"who holds {words.card(right)}"
            return f"☄️ {names[seat]}, {who}, chooses the Omen: **{table.cards.omens[omen].name}**."
        case facts.EndingSettled():
            return f"👑 {_ending(fact, table, names)}"
        case facts.RulesSettled():
            return _rules(fact, table)
        case facts.Picked(seat, how):
            return f"🔒 {names[seat]} {_PICKED[how]}."
        case facts.PickDropped(seat):
            return f"🔓 {names[seat]} has taken over a seat, and must pick that seat's character again."
        case facts.Revealed(characters, card=card):
            how_revealed = f"all at once, because {words.card(card)} was drawn" if card else "in turn order"
            plays = [f"- {names[seat]} plays {_character(table, characters[seat])}" for seat in table.turn_order]
            return "\n".join([f"🎭 The characters are revealed {how_revealed}:", *plays])
        case facts.CrownReached():
            return _crown(fact, table, names)
        case facts.Died():
            return _death(fact, table, names)
        case facts.Left(seat, character):
            return (
                f"🚪 {names[seat]} leaves the game, so {words.the_character(table, character)} is removed.\n"
                "Its Objects, Followers and gold stay on its space, and its Spells are discarded. The others play on."
            )
        case _:
            assert_never(fact)


def _passed(passed: facts.Passed, table: Table, holder: str) -> str:
    if later := _CHOOSES_LATER.get(passed.why):
        return f"asks nothing now. Later, {holder} {later}"
    if passed.why == "in-play" and passed.box:
        return f"is passed over, because the {words.piece(passed.box)} is in play already"
    return "is passed over, because " + _WHY_PASSED[passed.why].format(box=table.cards.boxes[passed.box or BASE].name)


def _dealt(dealt: facts.Dealt, table: Table, names: Sequence[str]) -> Iterator[str]:
    in_order = [names[seat] for seat in table.turn_order]
    shrunk = f" (not {dealt.usual_size}: too few are left in the deck)" if dealt.hand_size < dealt.usual_size else ""
    yield f"🥇 {in_order[0]} goes first. Turn order: {' → '.join(in_order)}"
    yield f"🃏 Everyone is dealt {counted(dealt.hand_size, 'secret character')}{shrunk}."
    yield "🎴 Twelve start cards are dealt face up:"
    for seat in table.turn_order:
        yield f"- {names[seat]}: {', '.join(map(words.card, table.start_cards[seat]))}"
    yield from _own_cards(dealt, table)


def _own_cards(dealt: facts.Dealt, table: Table) -> Iterator[str]:
    cards: list[Character | Ending] = [table.cards.endings[ending] for ending in dealt.own_endings]
    cards += [table.cards.characters[character] for character in dealt.own_characters]
    for how, added in (("changed or filled in", False), ("added", True)):
        if names := [escape(card.name) for card in cards if is_added(card) == added]:
            yield f"✏️ This game's decks include cards that this server {how}: {some_of(names, 500)}."


def _character(table: Table, character: str) -> str:
    return words.the_character(table, character) + _whose(table.cards.characters[character])


def _named(ending: Ending) -> str:
    return bold(ending.name) + _whose(ending)


def _whose(card: Character | Ending) -> str:
    return " (✏️ this server's version)" if card.basis == "own-card" else ""


def _rules(settled: facts.RulesSettled, table: Table) -> str:
    drawn = [catalogue().start_cards[card] for card in table.holders]
    reasons = {rule: reason for card in drawn for rule, reason in card.because.items()}
    lines = [f"📜 **{words.rule(rule)}** applies: {reasons[rule]}." for rule in settled.in_force if rule in reasons]
    if cancelled := [card.name for card in drawn if any(rule in card.because for rule in settled.lapsed)]:
        lines.append(f"📜 {listed(cancelled)} were both drawn, and cancel each other.")
    return "\n".join(lines)


def _ending(settled: facts.EndingSettled, table: Table, names: Sequence[str]) -> str:
    ending = _named(table.cards.endings[settled.ending]) if settled.ending else ""
    chooser = "" if settled.seat is None else names[settled.seat]
    card = words.card(settled.card) if settled.card else ""
    return {
        "only-candidate": f"The ending is {ending}, because it is the only proposed ending.",
        "chosen": f"{chooser}, who holds {card}, chooses the ending: {ending}.",
        "drawn": f"Nobody has the right to choose, so {chooser} draws a proposed ending at random: {ending}.",
        "hidden": f"There is no proposed ending, so I draw a **hidden ending** from {len(settled.pool)} cards. "
        "Nobody sees it until someone reaches the Crown.",
        "too-few": f"There is no proposed ending, and fewer than {SMALLEST_HIDDEN_POOL} endings are left to draw from, "
        "so the ending is the plain **Crown of Command**.",
        "plain-crown": "The ending is the plain **Crown of Command**, as set in this game's options.",
    }[settled.how]


def _crown(arrival: facts.CrownReached, table: Table, names: Sequence[str]) -> str:
    line = f"👑 {names[arrival.seat]} reaches the Crown of Command"
    if arrival.turned_over is None:
        if "sudden-death-crown" in table.options.rules:
            return f"{line}, and wins under the Sudden Death rule. Record the win with `/forever finish`."
        return f"{line}. From now on, a player whose character dies is out."
    ending = table.cards.endings[arrival.turned_over]
    line += f" and turns over {_named(ending)}. From now on, a player whose character dies is out."
    if ending.id == VOID:
        return line
    return f"{line}\nFetch that card{' and the ' + listed(ending.needs) if ending.needs else ''}. Read the card aloud."


def _death(death: facts.Died, table: Table, names: Sequence[str]) -> str:
    name = names[death.seat]
    line = f"💀 {name} loses {words.the_character(table, death.character)}."
    if death.heir is None:
        return f"{line} {_OUT[death.outcome]}. {name} is out."
    belongings = (
        "The new character inherits the Objects, Followers and gold. It may leave any of them on its start space."
        if "inherited-items" in rules_in_force(table)
        else "The dead character's Objects, Followers and gold stay on the space where it died."
    )
    heir = table.cards.characters[death.heir]
    return (
        f"{line} They start again next turn as {_character(table, heir.id)}.\n"
        f"{takes(heir)}\nThe dead character's Spells are discarded. {belongings}"
    )
