"""Phrases each setup question for someone who has never read the rules and has no cards."""

from collections.abc import Iterator
from typing import assert_never

from bot.catalogue.effects import DrawEnding, PutForward, TurnOnRule
from bot.catalogue.load import catalogue
from bot.catalogue.start_cards import START_CARDS
from bot.render import words
from bot.render.cards import about_ending
from bot.render.setup.glossary import explanations
from bot.render.text import counted, listed
from bot.rules.setup.in_force import changes_nothing
from bot.rules.setup.phases.deciding import DRAWN, removal
from bot.rules.setup.phases.endings import SMALLEST_HIDDEN_POOL, hidden_pool_range
from bot.rules.setup.table import Question, Table

WHATEVER_IS_DRAWN = "Whatever is drawn"


def question_title(question: Question) -> str:
    titles = {"omen": "Choose the Omen", "ending": "Choose the ending"}
    return titles.get(question.kind) or words.card(question.subject)


def question_text(table: Table, question: Question, marked: tuple[str, ...] | None, *, ahead: bool = False) -> str:
    match question.kind:
        case "include":
            lines = list(_yes_or_no(table, question.subject))
        case "remove":
            lines = list(_removal(table, question.count, marked, ahead=ahead))
        case "omen":
            omens = (table.cards.omens[omen] for omen in question.choices)
            lines = ["A game with the Harbinger uses one set of Omen cards. Which set do you want?\n"]
            lines += [f"**{omen.name}:** {omen.gist}" for omen in omens]
        case "ending":
            lines = ["Choose the ending, which decides how this game is won.\n"]
            lines += [ending_line(table, ending) for ending in endings_shown(question)]
            if DRAWN in question.choices:
                lines.append(f"**{WHATEVER_IS_DRAWN}:** If an ending is drawn at random later, it will be your choice.")
        case _:
            assert_never(question.kind)
    text = "\n".join(lines)
    return "\n\n".join([text, *(f"*{meaning}*" for meaning in explanations(text))])


def ending_line(table: Table, ending_id: str) -> str:
    ending = table.cards.endings[ending_id]
    brings = words.pieces(set(ending.requires) - table.in_play)
    line = f"{words.endings(table, [ending_id])}: {about_ending(ending)}"
    return f"{line} If this ending is played face up, I add the {listed(brings)} to the game." if brings else line


def endings_shown(question: Question) -> tuple[str, ...]:
    if question.kind == "include":
        offer = START_CARDS[question.subject].may
        return (offer.ending,) if isinstance(offer, PutForward) else ()
    return () if question.kind == "omen" else tuple(choice for choice in question.choices if choice != DRAWN)


def _yes_or_no(table: Table, card: str) -> Iterator[str]:
    text, does = catalogue().start_cards[card], START_CARDS[card]
    assert text.ask and text.yes and text.no and does.may
    ask, no = [text.ask], [text.no.means]
    notes = list(_warnings(table, does.may.rule)) if isinstance(does.may, TurnOnRule) else []
    if isinstance(does.may, PutForward):
        ask.append(ending_line(table, does.may.ending))
    if isinstance(does.may, PutForward | DrawEnding):
        no.append(_without_it(table))
    if does.may_remove and (then := removal(table, card)):
        endings = counted(then.count, "ending")
        if does.may_remove.instead:
            no.append(f"You may then remove {endings} instead.")
        else:
            notes.append(f"Whichever you choose, you may then remove {endings}.")
    yield from (f"{paragraph}\n" for paragraph in ask)
    yield f"**{text.yes.button}:** {text.yes.means}"
    yield f"**{text.no.button}:** {' '.join(no)}"
    yield from notes


def _warnings(table: Table, rule: str) -> Iterator[str]:
    if changes_nothing(table, rule):
        yield f"⚠️ Either way {words.NO_TERRAIN}."
    topics = catalogue().topics
    for other in table.options.rules:
        if warning := topics[rule].collides.get(other) or topics[other].collides.get(rule):
            yield f"⚠️ {warning}"


def _without_it(table: Table) -> str:
    """Tells the player what happens to the game's ending if they decline to propose one."""
    if table.candidates:
        return f"Endings proposed so far: {words.endings(table, table.candidates)}."
    fewest, most = hidden_pool_range(table)
    hidden = "If nobody proposes an ending, I draw one that stays hidden until someone reaches the Crown"
    plain = "you play for the plain Crown of Command"
    if most < SMALLEST_HIDDEN_POOL:
        return f"If nobody proposes an ending, {plain}. Too few endings are left to draw a hidden one."
    if fewest < SMALLEST_HIDDEN_POOL:
        return f"{hidden}. But if fewer than {SMALLEST_HIDDEN_POOL} endings are left to draw from, {plain}."
    return f"{hidden}."


def _removal(table: Table, count: int, marked: tuple[str, ...] | None, *, ahead: bool) -> Iterator[str]:
    if marked is None:
        yield f"Remove {counted(count, 'ending')} from this game? An ending says how the game is won.\n"
        how = "To remove, choose from the list below" if ahead else "**Remove:** you choose which from a list"
        yield f"{how}. A removed ending cannot be used in this game."
        yield "**Keep them all:** nothing changes."
        return
    yield f"Choose exactly {counted(count, 'ending')}, then press **Confirm**."
    if len(marked) > count:
        yield f"You have ticked too many: {words.endings(table, marked)}. Untick {len(marked) - count}."
    else:
        yield f"Chosen {len(marked)} of {count}{':' if marked else '.'}"
        yield from (ending_line(table, ending) for ending in marked)
