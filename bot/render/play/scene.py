"""Works out what the picture of the board shows during play."""

from bot.render.picture.scene import Figure, Mark, Scene
from bot.rules.play.cards.card import Pile
from bot.rules.play.moves.places import Place
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.scoreboard import TABLE


def scene_of(state: PlayState) -> Scene:
    table = state.table
    piles = {Place.parse(key): pile for key, pile in state.scoreboard.piles.items() if not key.startswith(TABLE)}
    characters = {seat: state.character(seat).name for seat in table.characters}
    changed = (*map(Place.parse, table.cards.spaces), *piles)
    return Scene(
        table.in_play,
        omen=None,
        ending=None,
        players=tuple((state.names[seat], characters.get(seat, "")) for seat in table.turn_order),
        figures=tuple(_figure(state, seat) for seat in table.turn_order),
        roamers=tuple(state.roamers.items()),
        marks=tuple((place, _marks(pile)) for place, pile in piles.items() if pile),
        time=None if state.night is None else "Night" if state.night else "Day",
        names=tuple((place, name) for place in changed if (name := state.short_name_of(place)) != place.name),
    )


def _figure(state: PlayState, seat: int) -> Figure:
    if seat not in state.table.characters:
        return Figure(None, out=True)
    return Figure(state.place(seat), toad=state.sheet(seat).toad_turns > 0, has_turn=state.turn_of(seat) is not None)


def _marks(pile: Pile) -> tuple[Mark, ...]:
    foes = sorted(filter(None, (card.trophy for card in pile.enemies)), key=lambda foe: -foe.value)
    others = len(pile.cards) - len(pile.enemies) - len(pile.loot) - bool(pile.terrain)
    return (
        *(Mark("Strength" if foe.stat == "strength" else "Craft", foe.value) for foe in foes),
        *([Mark("Terrain")] if pile.terrain else []),
        *([Mark("Loot")] if pile.loot or pile.gold else []),
        *([Mark("Other card")] if others else []),
    )
