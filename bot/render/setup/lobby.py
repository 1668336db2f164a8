"""Draws the lobby, where players join and the host chooses the boxes."""

from collections.abc import Iterable

from bot.catalogue.load import catalogue
from bot.render import words
from bot.render.about import LINK_PREVIEWS
from bot.render.actions.lobby import AllBoxes, Begin, ChooseBoxes, Join, Leave, SamePlayers, ShowOptions
from bot.render.message import GOLD, Button, Embed, Field, Menu, Message, Option, button_rows, section
from bot.render.setup.board import option_lines, player_name
from bot.render.text import bold, mentions, some_of
from bot.rules.game.events import Acted, Event
from bot.rules.game.views import PublicView
from bot.rules.setup.phases.deal import FEWEST_PLAYERS, MOST_PLAYERS


def lobby(view: PublicView, events: Iterable[Event]) -> Message:
    cards = catalogue().cards
    host = bold(view.people[view.host].name)
    seats = [f"{seat + 1}\\. {player_name(view, seat)}" for seat in range(len(view.seats))]
    owned = words.boxes(cards, view.boxes) if view.boxes else f"Not set yet. {host}, choose your boxes below."
    rules = [f"**Rules:** {some_of(map(words.rule, view.options.rules), 600)}"] if view.options.rules else []
    embed = Embed(
        "Forever Talisman · Lobby",
        "A few quick choices settle tonight's boards, ending and characters. Nobody needs to know the rules.\n"
        f"Press **Join** to play. A game needs {FEWEST_PLAYERS} to {MOST_PLAYERS} players. "
        f"The host, {host}, presses **Begin**.",
        (
            Field(f"Players ({len(seats)} of {MOST_PLAYERS})", "\n".join(seats) or "Nobody yet."),
            Field("Boxes owned", owned[0].upper() + owned[1:]),
            *section("Options", [*rules, *option_lines(view.options, view.left_out)]),
        ),
        colour=GOLD,
    )
    boxes = tuple(Option(box.name, box.id, box.id in (view.boxes or ())) for box in cards.boxes.values())
    same_players = [Button("Same players as last time", SamePlayers(view.id), "primary")] if view.last_game else []
    pings = _nudged(view, events)
    nudge = f"{mentions(pings)}, the lobby is waiting for {host} to press **Begin**.\n" if pings else ""
    return Message(
        nudge + LINK_PREVIEWS,
        pings=pings,
        embeds=(embed,),
        rows=(
            *button_rows(same_players),
            Menu(ChooseBoxes(view.id), "Host: which Talisman boxes do you own?", boxes),
            (Button("All boxes", AllBoxes(view.id)), Button("Options", ShowOptions(view.id))),
            (Button("Join", Join(view.id), "primary"), Button("Leave", Leave(view.id))),
            (Button("Begin", Begin(view.id), "success"),),
        ),
    )


def _nudged(view: PublicView, events: Iterable[Event]) -> tuple[int, ...]:
    """When a player uses `/forever nudge`, the host is pinged. When the host uses it, the players are pinged."""
    for event in events:
        if isinstance(event, Acted) and event.what == "nudged":
            host = view.people[view.host].id
            if event.by != view.host and host:
                return (host,)
            return tuple(user for user in view.users(range(len(view.seats))) if user != host)
    return ()
