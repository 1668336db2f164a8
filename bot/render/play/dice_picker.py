"""Shows the private message on which a player picks dice to roll or a foe to fight."""

from dataclasses import replace

from bot.render.actions.play import FightNumbers, ListFoes
from bot.render.message import Button, Message, Row
from bot.render.play.labels import of_meetings
from bot.render.play.menus import Controls, foe_menu
from bot.render.text import bold, counted
from bot.rules.game.views import PublicView
from bot.rules.play.choices import dice, kinds
from bot.rules.play.sheets.sheet import STATS
from bot.rules.play.state.play_state import PlayState


def dice_picker(view: PublicView, state: PlayState, seat: int, *, several: bool) -> Message:
    controls = Controls(view.id, state, seat)
    listed = dice.allowed(state, seat)
    roll = next(one.choice for one in listed if isinstance(one.choice, kinds.RollDice))
    # The foe menus carry the same hash of the game's state as the roll buttons, so that they all expire together.
    stamp = controls.stamp(roll)
    foes = (foe_menu(FightNumbers(view.id, stamp, seat, stat), stat, several=several) for stat in STATS)
    attacks = (one for one in listed if isinstance(one.choice, kinds.Attack))
    rivals = [controls.option(label.text, choice) for choice, label in of_meetings(state, attacks)]
    buttons = (
        *(controls.button(f"Roll {counted(n, 'die', 'dice')}", replace(roll, count=n), "primary") for n in (1, 2, 3)),
        Button("Only one foe…" if several else "Several foes…", ListFoes(view.id, seat, not several)),
    )
    rows: tuple[Row, ...] = (buttons, *foes, *controls.menus("Attack another character", rivals))
    return Message(f"Roll for {bold(view.name(seat))}, or choose what to fight.", rows=rows)
