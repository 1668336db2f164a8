"""The message of a throw that is not on the turn card."""

from collections.abc import Iterator

from bot.render.actions.play import NO_GAME
from bot.render.message import BUTTONS_A_ROW, GOLD, ROWS, Embed, Message
from bot.render.play.menus import Controls, as_rows
from bot.render.play.throw_controls import ThrowControls
from bot.render.play.words import counters_line, spell_name, trophy_list
from bot.render.text import bold, listed, mentions
from bot.rules.game.views import PublicView
from bot.rules.play.dice.stages import open_dice
from bot.rules.play.dice.throw import Bribe, CommandSpell, Fight, Throw
from bot.rules.play.procedures import reminders
from bot.rules.play.procedures.encounters import WEREWOLF_DEN
from bot.rules.play.procedures.trading import trades_open
from bot.rules.play.state.party import Party


def throw_message(throw: Throw, view: PublicView | None = None) -> Message:
    """`view` is None outside a game."""
    party = view.party if view else None
    on_it, controls = ThrowControls(throw, party), Controls(NO_GAME)
    first_chance = (
        "*The roller has first chance at fate.*" if any(open_dice(throw)) and not throw.between_characters else ""
    )
    lines = [*on_it.telling.lines(), on_it.waits_for() or first_chance]
    if party and throw.fight:
        lines += _on_the_sheets(throw, party) if throw.closed else fight_reminders(throw, party)
    embed = Embed(_title(throw), "\n".join(filter(None, lines)), colour=GOLD)
    parts = on_it.onwards(), on_it.fate(most_buttons=2 * BUTTONS_A_ROW), on_it.corrections()
    rows = tuple(row for part in parts for row in as_rows(controls.of(part)))[:ROWS]
    content, pings = _call(throw, view)
    return Message(content, (embed,), rows, pings).marked(f"Roll {throw.id % 99991:05}")


def fight_reminders(throw: Throw, party: Party) -> Iterator[str]:
    if throw.fight and (spells := listed(map(spell_name, dict.fromkeys(party.scoreboard.spells_cast)))):
        yield f"✨ I do not count {spells}. If that changes the fight, use **Correct…**."
    if reminder := reminders.in_fight(party, throw):
        yield f"💡 {bold(party.names[throw.seat])}: {reminder}"


def attacked(view: PublicView | None, seat: int | None) -> str:
    """To follow the mention of whoever presses for the defender."""
    if view and seat is not None and view.is_guest(seat):
        return f"your guest {bold(view.name(seat))} is attacked"
    return "you are attacked"


def _title(throw: Throw) -> str:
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


def _call(throw: Throw, view: PublicView | None) -> tuple[str, tuple[int, ...]]:
    """Between characters: the words and the ping for the defender."""
    if throw.closed or not throw.between_characters:
        return "", ()
    defender = throw.rollers[1]
    pings = view.users([defender.seat]) if view and defender.seat is not None else (defender.user,)
    return f"{mentions(pings)}, {attacked(view, defender.seat)}.", pings


def _on_the_sheets(throw: Throw, party: Party) -> Iterator[str]:
    if throw.loser is None or throw.saved or party.scoreboard.counters_on_table:
        return
    if throw.stage != "applied":
        yield "*Nothing was put on the sheets.*"
        return
    for seat in (side.seat for side in throw.sides if side.seat is not None and side.seat in party.table.characters):
        yield f"📝 {bold(party.names[seat])} now has {counters_line(party, seat)}"
        if not throw.between_characters and throw.result == "win" and (held := party.sheet(seat).trophies):
            enough = " That is enough to cash in, on the **Sheet**." if any(trades_open(party, seat)) else ""
            yield f"Trophies: {trophy_list(held)}.{enough}"
