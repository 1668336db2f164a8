"""Plays the setup for one simulated player, by reading the bot's messages as a person would."""

from dataclasses import dataclass
from random import Random
from typing import Any

from discord import ButtonStyle

from bot.render.actions.action import Action, parse
from bot.render.actions.setup import Answer, ConfirmChoices, MarkChoices, OpenMenus, Pick

Component = dict[str, Any]

YES_RATE, REMOVAL_RATE = 0.7, 0.5


@dataclass(frozen=True)
class Move:
    custom_id: str
    values: list[str] | None = None  # These are the options to choose, if the control is a menu.


def action_of(control: Component) -> Action:
    return parse(control["custom_id"])


def controls(rows: list[Component], *kinds: type[Action]) -> list[Component]:
    live = (item for row in rows for item in row["components"] if "custom_id" in item and not item.get("disabled"))
    return [item for item in live if isinstance(action_of(item), kinds)]


def answer(rows: list[Component], luck: Random) -> Move | None:
    if confirm := controls(rows, ConfirmChoices):
        return Move(confirm[0]["custom_id"])
    if menus := controls(rows, MarkChoices):
        ticked = [[option["value"] for option in menu["options"] if option.get("default")] for menu in menus]
        # Count the ticks across all the menus, because one list of endings may be split over several menus.
        wanted = max(menu["max_values"] for menu in menus) - sum(map(len, ticked))
        if wanted < 0:  # Too many options are ticked (after a press on an outdated screen), so clear one menu.
            return next(Move(menu["custom_id"], []) for menu, some in zip(menus, ticked, strict=True) if some)
        free = [(n, o["value"]) for n, menu in enumerate(menus) for o in menu["options"] if not o.get("default")]
        chosen = luck.sample(free, wanted)
        number = chosen[0][0]
        return Move(menus[number]["custom_id"], ticked[number] + [value for n, value in chosen if n == number])
    if controls(rows, OpenMenus):
        return Move(controls(rows, OpenMenus, Answer)[luck.random() >= REMOVAL_RATE]["custom_id"])
    if buttons := controls(rows, Answer):
        yes_or_no = vars(action_of(buttons[0]))["choice"] == "yes"
        return Move((buttons[luck.random() >= YES_RATE] if yes_or_no else luck.choice(buttons))["custom_id"])
    return None


def pick(rows: list[Component], luck: Random) -> Move | None:
    """Returns the next press towards picking a character, or None if the player has already picked."""
    buttons = controls(rows, Pick)
    confirm = [button for button in buttons if vars(action_of(button))["confirmed"]]
    if not confirm and any(button["style"] == ButtonStyle.success.value for button in buttons):
        return None
    return Move(luck.choice(confirm or buttons)["custom_id"]) if buttons else None
