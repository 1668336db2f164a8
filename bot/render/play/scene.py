"""What Table's picture shows of a game in play."""

from bot.render.picture.scene import Figure, Scene
from bot.rules.play.state.party import Party


def scene_of(party: Party) -> Scene:
    table = party.table
    players = tuple(
        (party.names[seat], party.character(seat).name if seat in table.characters else "") for seat in table.turn_order
    )
    return Scene(table.in_play, None, None, players, tuple(_figure(party, seat) for seat in table.turn_order))


def _figure(party: Party, seat: int) -> Figure:
    if seat not in party.table.characters:
        return Figure(None, out=True)
    place, toad, has_turn = party.place(seat), party.sheet(seat).toad_turns > 0, party.turn_of(seat) is not None
    return Figure(place.region if place else None, place.index if place else 0, toad, has_turn)
