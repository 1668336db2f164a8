"""Plays a seat by reading the bot's messages, as a person would."""

from dataclasses import dataclass
from random import Random
from typing import Any

Component = dict[str, Any]

YES_RATE, REMOVAL_RATE = 0.7, 0.5


@dataclass(frozen=True)
class Move:
    custom_id: str
    values: list[str] | None = None  # For a menu.


def controls(rows: list[Component], *verbs: str) -> list[Component]:
    """The live buttons and menus with one of these verbs."""
    every = (item for row in rows for item in row["components"])
    return [item for item in every if item.get("custom_id", "").partition(":")[0] in verbs and not item.get("disabled")]


def answer(rows: list[Component], luck: Random) -> Move | None:
    """The next press on the live message, if it holds a question."""
    if confirm := controls(rows, "remove"):
        return Move(confirm[0]["custom_id"])
    if menus := controls(rows, "mark"):
        ticked = [[option["value"] for option in menu["options"] if option.get("default")] for menu in menus]
        # Endings come from anywhere in the list, so a removal may need more than one menu.
        wanted = max(menu["max_values"] for menu in menus) - sum(map(len, ticked))
        if wanted < 0:  # A press made on a stale screen has ticked too many.
            return next(Move(menu["custom_id"], []) for menu, some in zip(menus, ticked, strict=True) if some)
        free = [(n, o["value"]) for n, menu in enumerate(menus) for o in menu["options"] if not o.get("default")]
        chosen = luck.sample(free, wanted)
        number = chosen[0][0]
        return Move(menus[number]["custom_id"], ticked[number] + [value for n, value in chosen if n == number])
    if removal := controls(rows, "choose", "keep"):
        return Move(removal[luck.random() >= REMOVAL_RATE]["custom_id"])
    if buttons := controls(rows, "answer"):
        yes_or_no = buttons[0]["custom_id"].endswith(":yes")
        return Move((buttons[luck.random() >= YES_RATE] if yes_or_no else luck.choice(buttons))["custom_id"])
    return None


def pick(rows: list[Component], luck: Random) -> Move | None:
    """The next press on a character picker."""
    buttons = controls(rows, "pick")
    confirm = [button for button in buttons if button["label"] == "Confirm"]
    return Move(luck.choice(confirm or buttons)["custom_id"]) if buttons else None
