"""Menus that the turn card, the sheet and the dice share: spaces, cards and foes, so that nobody types."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache

from bot.catalogue.adventure import AdventureCard
from bot.catalogue.cards import BASE, StatName
from bot.catalogue.load import catalogue
from bot.render.actions.action import Action
from bot.render.message import MENU_OPTIONS, Menu, Option
from bot.render.text import clip, some_of
from bot.rules.play.dice.foes import Foe
from bot.rules.play.turns.movement import Place, landmark, places

STATS: tuple[StatName, ...] = ("strength", "craft")
_STRONGEST_FOE, _STRONGEST_OF_SEVERAL, _MOST_AT_ONCE = 20, 12, 4


def the_place(place: Place) -> str:
    return place.name if place.name == "Death" else f"the {place.name}"


def place_menus(action: Callable[[str], Action], in_play: Collection[str]) -> dict[str, Menu]:
    corners = [place for corner in catalogue().board.corners if corner in in_play for place in places(corner)]
    groups = {
        "outer": ("The Outer Region", places("outer")),
        "middle": ("The Middle Region", places("middle")),
        "inner": (
            "The Inner Region" + ", or another board" * bool(corners),
            (*places("inner"), *places("crown"), *corners),
        ),
    }
    return {
        name: Menu(action(name), prompt, tuple(Option(f"{p.name} {landmark(p)}".strip(), p.key) for p in group), 1, 1)
        for name, (prompt, group) in groups.items()
    }


def things_menu(action: Action, prompt: str, names: Sequence[str], most: int = 1, more: Iterable[Option] = ()) -> Menu:
    """A value is the name behind a number, since a sheet may list one name twice."""
    listed = names if most > 1 else dict.fromkeys(names)
    options = (*(Option(name, f"{number}:{name}") for number, name in enumerate(listed)), *more)
    if len(options) > MENU_OPTIONS:
        prompt = f"{prompt} (the first {MENU_OPTIONS})"
    return Menu(action, prompt, options[:MENU_OPTIONS], min(most, MENU_OPTIONS), 1)


def things_chosen(values: Iterable[str]) -> list[str]:
    return [value.partition(":")[2] for value in values]


@lru_cache(maxsize=16)
def card_groups(owned: tuple[str, ...]) -> list[tuple[str, tuple[Option, ...]]]:
    """The known Objects and Followers of these boxes, a menu's worth at a time. The base game's come first."""
    cards = [card for card in catalogue().adventure_cards.values() if card.type != "Enemy" and card.box in owned]
    cards.sort(key=lambda card: (not card.gold, card.name))
    groups = []
    for prompt, base, followers in (
        ("Gain gold or an Object", True, False),
        ("Gain a Follower", True, True),
        ("An expansion's Object", False, False),
        ("An expansion's Follower", False, True),
    ):
        group = [card for card in cards if (card.box == BASE, card.type == "Follower") == (base, followers)]
        for start in range(0, len(group), MENU_OPTIONS):
            part = group[start : start + MENU_OPTIONS]
            span = f" ({part[0].name[0]} to {part[-1].name[0]})" if len(group) > MENU_OPTIONS else ""
            groups.append((prompt + span, tuple(map(_card_option, part))))
    return groups


def foe_menu(action: Action, stat: StatName, *, several: bool) -> Menu:
    name = stat.capitalize()
    if several:
        twice = [(value, copy) for value in range(1, _STRONGEST_OF_SEVERAL + 1) for copy in (1, 2)]
        options = tuple(Option(f"{name} {value}" + " again" * (copy - 1), f"{value}.{copy}") for value, copy in twice)
        return Menu(action, f"Several with {name}: tick each", options, _MOST_AT_ONCE, 1)
    options = tuple(
        Option(f"{name} {value}", str(value), description=_known_foes(stat, value) or None)
        for value in range(1, _STRONGEST_FOE + 1)
    )
    return Menu(action, f"Its {name}, for {'a battle' if stat == 'strength' else 'psychic combat'}", options, 1, 1)


def foes_chosen(stat: StatName, values: Iterable[str]) -> list[Foe]:
    return [Foe("", stat, int(value.partition(".")[0])) for value in values]


def _card_option(card: AdventureCard) -> Option:
    return Option(card.name, card.id, description=card.effect and clip(card.effect, 100))


@lru_cache(maxsize=2 * _STRONGEST_FOE)
def _known_foes(stat: StatName, value: int) -> str:
    cards = catalogue().adventure_cards.values()
    return some_of((card.name for card in cards if card.box == BASE and getattr(card, stat) == value), 80)
