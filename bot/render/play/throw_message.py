"""Writes a throw's title, its reminders and its private copy."""

from collections.abc import Iterator

from bot.render.message import BUTTONS_A_ROW, ROWS, Message
from bot.render.play.menus import Controls, as_rows
from bot.render.play.throw_controls import ThrowControls
from bot.render.play.words import spell_name
from bot.render.text import bold, clip, listed
from bot.rules.game.views import PublicView
from bot.rules.play.dice.throw import Bribe, CommandSpell, Fight, Throw
from bot.rules.play.fights.encounters import WEREWOLF_DEN
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.turns import reminders

_LONGEST_TEXT = 1900


def private_throw(view: PublicView, state: PlayState, throw: Throw) -> Message:
    """Shows an open throw with all of its controls to someone who typed it or asked to see it."""
    on_it, controls = ThrowControls(throw, state), Controls(view.id, state)
    lines = [*on_it.telling.lines(), on_it.telling.odds(), on_it.waits_for(), *fight_reminders(throw, state)]
    parts = on_it.onwards(), on_it.fate(most_buttons=2 * BUTTONS_A_ROW), on_it.corrections()
    rows = tuple(row for part in parts for row in as_rows(controls.of(part)))[:ROWS]
    text = clip("\n".join(filter(None, lines)), _LONGEST_TEXT)
    return Message(f"{text}\n*Everyone sees this on the {'turn card' if state.turn else 'board'}.*", rows=rows)


def fight_reminders(throw: Throw, state: PlayState) -> Iterator[str]:
    if throw.fight and (spells := listed(map(spell_name, dict.fromkeys(state.scoreboard.spells_cast)))):
        yield f"✨ I do not count {spells}. If that changes the fight, use **Correct…**."
    if throw.fight and throw.fight.stat and state.scoreboard.counters_on_table:
        yield "I cannot see the counters on the table. Add them with **Correct…**, or give your total as `mine:`."
    if reminder := reminders.in_fight(state, throw):
        yield f"💡 {bold(state.names[throw.seat])}: {reminder}"


def throw_title(throw: Throw) -> str:
    match throw.purpose:
        case Fight(guard=guard) if guard == WEREWOLF_DEN:
            return "The Werewolf's Den"
        case Fight(stat=stat):
            return "Psychic combat" if stat == "craft" else "Battle"
        case CommandSpell():
            return "Command Spell"
        case Bribe():
            return "Bribe"
    return ""
