"""Seats the same people again, for a rematch, a new deal or a new lobby in the same channel."""

from collections.abc import Collection
from dataclasses import replace

from bot.rules.game.events import Acted
from bot.rules.game.lobby import open_lobby
from bot.rules.game.seats import is_name_taken, require_no_guest_called
from bot.rules.game.state import Actor, Game, Person, Seat
from bot.rules.names import fold
from bot.rules.refusal import Refusal
from bot.rules.setup.options import Ban
from bot.rules.setup.phases.deal import MOST_PLAYERS


def rematch(old: Game, actor: Actor, channel: int, *, new_characters: bool) -> Game:
    old.require_at_table(actor, "call a rematch")
    left_out: tuple[Ban, ...] = ()
    if new_characters and old.setup:
        table = old.setup.table
        left_out = tuple(Ban("character", id_, table.cards.characters[id_].name) for id_ in table.played)
    game = replace(open_lobby(old.server, channel, actor, old.boxes, old.options), seats=(), left_out=left_out)
    return _seat_again(game.log(Acted(game.host, "rematch")), old)


def offer_players_of(game: Game, last: Game | None) -> Game:
    if last and len(_seat_again(replace(game, seats=()), last).seats) > 1:
        return replace(game, last_game=last.id)
    return game


def seat_same_players(game: Game, actor: Actor, last: Game) -> Game:
    """Anyone who has already joined this lobby keeps their seat, and anyone who has left it is not seated again."""
    game.require_stage("lobby")
    game.require_host(actor, "seat other people. To play, press Join")
    if not game.last_game:  # The button was pressed twice, and the first press has already seated the players.
        return game
    return _seat_again(replace(game, last_game=0).log_act(actor, "same-players"), last)


def _seat_again(game: Game, old: Game) -> Game:
    gone, joined = old.people_gone(), {game.people[seat.player].id for seat in game.seats}
    stayed = {person.id for place, person in enumerate(old.people) if place not in gone}
    staying_out = {game.people[person].id for person in game.left_lobby}
    coming = {member for member in (stayed - staying_out) | joined if member is not None}
    circle: list[Seat] = []
    for seat in old.seats:
        player, member = old.people[seat.player], old.people[seat.holder]
        if seat.is_guest:
            if _has_guest_called(game, player.name):
                continue
            game, guest = replace(game, people=(*game.people, player)), len(game.people)
            if seat.player in gone:
                game = game.log(Acted(game.host, "left-last-game", guest))
            elif is_name_taken(game, player.name):
                game = game.log(Acted(game.host, "name-taken", guest))
            elif member.id in coming or member.id == game.people[game.host].id:
                game, holder = _with_member(game, member)
                circle.append(Seat(guest, holder))
            else:
                game = game.log(Acted(game.host, "guest-left-out", guest))
        elif member.id:  # A member whose data was erased has no id, and is skipped.
            game, place = _with_member(game, member)
            if member.id in coming:
                require_no_guest_called(game, member.name)
                circle.append(Seat(place, place))
            else:
                game = game.log(Acted(game.host, "left-last-game" if seat.player in gone else "left-this-lobby", place))
    seats = (*circle, *(seat for seat in game.seats if seat not in circle))
    if len(seats) > MOST_PLAYERS:
        way_on = "If you are hosting but not playing, press Leave to free your seat."
        raise Refusal(f"That would make {len(seats)} players, and there are {MOST_PLAYERS} seats. {way_on}")
    return replace(game, seats=seats)


def _has_guest_called(game: Game, name: str) -> bool:
    return any(seat.is_guest and fold(game.people[seat.player].name) == fold(name) for seat in game.seats)


def _with_member(game: Game, member: Person) -> tuple[Game, int]:
    assert member.id is not None
    known = any(person.id == member.id for person in game.people)
    return game.include(Actor(member.id, "" if known else member.name), present=False)


def recognise(game: Game, regulars: Collection[int]) -> Game:
    """Marks the people who have joined an earlier game on this server, so that the bot may send them DMs."""
    return replace(game, people=tuple(replace(p, present=True) if p.id in regulars else p for p in game.people))


def deal_again(old: Game, actor: Actor) -> Game:
    gone = old.people_gone()
    seats = tuple(seat for seat in old.seats if seat.player not in gone)
    game = replace(
        open_lobby(old.server, old.channel, actor, old.boxes, old.options),
        people=old.people,
        host=old.host,
        seats=seats,
        left_out=old.left_out,
        left_lobby=old.left_lobby,
        reminder_hours=old.reminder_hours,
    )
    return game.log_act(actor, "dealt-again")
