"""Makes the buttons and menus for the choices that the game's rules offer a player."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import count

from bot.catalogue.cards import BASE, StatName
from bot.catalogue.load import catalogue
from bot.render import words
from bot.render.actions.action import Action
from bot.render.actions.play import UNSAID, Choose
from bot.render.message import MENU_OPTIONS, Button, Menu, Option, Row, Style, button_rows
from bot.render.play.words import awaiting
from bot.render.text import clip, listed, some_of
from bot.rules.play.cards.card import STRONGEST_FOE
from bot.rules.play.choices.kinds import C, Choice, Listed, Placing
from bot.rules.play.choices.stamps import stamp
from bot.rules.play.dice.throw import Foe
from bot.rules.play.moves.places import Place, landmark, places
from bot.rules.play.state.play_state import PlayState

Control = Button | Menu
REGIONS = {"outer": "The Outer Region", "middle": "The Middle Region", "inner": "The Inner Region"}
_STRONGEST_OF_SEVERAL, _MOST_AT_ONCE = 12, 4


@dataclass(frozen=True)
class Label:
    text: str
    menu: str = ""  # This is the prompt of the dropdown menu that lists the label. Leave it empty to get a button.
    style: Style = "primary"
    description: str | None = None


@dataclass
class Controls:
    """Makes one message's buttons and menus. Each carries a hash of the game's state, to detect outdated presses."""

    game_id: int
    state: PlayState
    seat: int | None = None
    hand: tuple[str, ...] = ()
    _menus: Iterator[int] = field(default_factory=count)

    def stamp(self, choice: Choice) -> str:
        return stamp(self.state, choice, self.seat, self.hand)

    def action(self, choice: Choice) -> Choose:
        return self._choose(self.stamp(choice), choice.id)

    def _choose(self, stamp: str, choice: str) -> Choose:
        return Choose(self.game_id, stamp, UNSAID if self.seat is None else self.seat, False, choice)

    def option(self, text: str, choice: Choice, description: str | None = None) -> Option:
        value = "@".join(filter(None, (choice.id, self.stamp(choice))))
        return Option(text, value, description=description)

    def button(self, text: str, choice: Choice, style: Style = "secondary") -> Button:
        return Button(text, self.action(choice), style)

    def menus(self, prompt: str, options: Sequence[Option]) -> list[Menu]:
        return menus_of(lambda _: self._choose("", str(next(self._menus))), prompt, options)

    def of(self, labelled: Iterable[tuple[Choice, Label]]) -> list[Control]:
        """Makes buttons and menus in the order given. A menu takes the position of its first choice."""
        made: dict[str, Button | list[Option]] = {}
        for choice, label in labelled:
            if not label.menu:
                made[choice.id] = self.button(label.text, choice, label.style)
            elif isinstance(options := made.setdefault(label.menu, []), list):
                options.append(self.option(label.text, choice, label.description))
        return [one for key, it in made.items() for one in ([it] if isinstance(it, Button) else self.menus(key, it))]

    def place_picker(self, board: str, choice: Placing, open_board: Callable[[str], Action]) -> tuple[Row, ...]:
        corners = catalogue().board.corners
        others = (region for region in corners if region in self.state.table.in_play and region != board)
        buttons = (Button(f"{corners[region].name}…", open_board(region)) for region in others)
        return (*self.place_menus(board, choice), *button_rows(buttons))

    def place_menus(self, board: str, choice: Placing) -> Iterator[Menu]:
        if board in self.state.table.in_play and (corner := catalogue().board.corners.get(board)):
            streets = tuple(place for place in places(board) if corner.shape == "stops" and landmark(place))
            named = tuple(place for place in places(board) if place not in streets)
            groups = {f"The {corner.name}": named, f"A street of the {corner.name}": streets}
        else:
            groups = {name: places(region) for region, name in REGIONS.items()}
            groups[REGIONS["inner"]] += places("crown")
        for prompt, group in groups.items():
            labels = ((replace(choice, to=to.key), place_label(self.state, to, prompt, self.seat)) for to in group)
            yield from self.menus(prompt, [self.option(it.text, move, it.description) for move, it in labels])


def place_label(state: PlayState, place: Place, prompt: str, seat: int | None) -> Label:
    rivals = listed(clip(state.names[other], 16) for other in state.standing_on(place, but=seat))
    there = " · ".join(filter(None, [rivals and f"With {rivals}", awaiting(state, place)]))
    shut = " (shut)" if state.is_shut(state.space_at(place)) else ""
    return Label(state.name_of(place) + shut, prompt, description=there or None)


def offered(listing: Iterable[Listed[Choice]], kind: type[C], **fields: object) -> list[C]:
    choices = (one.choice for one in listing if not one.refusal)
    return [choice for choice in choices if isinstance(choice, kind) and fields.items() <= vars(choice).items()]


def menus_of(action: Callable[[int], Action], prompt: str, options: Sequence[Option]) -> list[Menu]:
    options = list({one.value: one for one in options}.values())
    parts = [tuple(options[start : start + MENU_OPTIONS]) for start in range(0, len(options), MENU_OPTIONS)]
    menus = [Menu(action(number), prompt, part, 1, 1) for number, part in enumerate(parts)]
    if len(menus) == 1:
        return menus
    return [replace(menu, prompt=f"{prompt} ({n} of {len(menus)})") for n, menu in enumerate(menus, 1)]


def as_rows(controls: Iterable[Control]) -> tuple[Row, ...]:
    every = list(controls)
    buttons = button_rows(control for control in every if isinstance(control, Button))
    menus = tuple(control for control in every if isinstance(control, Menu))
    return (*menus, *buttons) if every and isinstance(every[0], Menu) else (*buttons, *menus)


def the(name: str) -> str:
    return name if name == "Death" or "#" in name else words.the(name, str)


def the_place(state: PlayState, place: Place) -> str:
    return the(state.name_of(place))


def foe_menu(action: Action, stat: StatName, *, several: bool) -> Menu:
    name = stat.capitalize()
    if several:
        twice = [(value, copy) for value in range(1, _STRONGEST_OF_SEVERAL + 1) for copy in (1, 2)]
        options = tuple(Option(f"{name} {value}" + " again" * (copy - 1), f"{value}.{copy}") for value, copy in twice)
        return Menu(action, f"Several with {name}: tick each", options, _MOST_AT_ONCE, 1)
    values = range(1, STRONGEST_FOE + 1)
    options = tuple(Option(f"{name} {value}", str(value), description=known_foes(stat, value)) for value in values)
    return Menu(action, f"Its {name}, for {'a battle' if stat == 'strength' else 'psychic combat'}", options, 1, 1)


def foes_chosen(stat: StatName, values: Iterable[str]) -> tuple[Foe, ...]:
    return tuple(Foe("", stat, int(value.partition(".")[0])) for value in values)


@lru_cache(maxsize=2 * STRONGEST_FOE)
def known_foes(stat: StatName, value: int) -> str | None:
    cards = (card for card in catalogue().adventure_cards.values() if card.box == BASE)
    names = (card.name for card in cards if (card.strength if stat == "strength" else card.craft) == value)
    return some_of(names, 80) or None
