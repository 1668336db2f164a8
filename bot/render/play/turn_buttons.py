"""The turn card's buttons, for each moment of a turn.

The bottom row is harmless after every press that was made on it, so a double tap costs nothing.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.catalogue.board import Offer
from bot.layout import PanelName
from bot.render.actions.game import ChooseWinners
from bot.render.actions.sheets import EditSheet, LoseLastLife, PickUp, SetTime, ShowSheet, ShowTable
from bot.render.actions.spells import ShowSpells
from bot.render.actions.turns import (
    Attack,
    Cross,
    EndTurn,
    FinishQuest,
    GiveUpFollower,
    MoveTo,
    OpenPanel,
    Relocate,
    RollDice,
    RollToMove,
    TakeBack,
    UseOffer,
)
from bot.render.message import ROWS, Button, Row, Style, button_rows
from bot.render.play.menus import STATS, place_menus, things_menu
from bot.render.play.sheet import TRADE_LABELS
from bot.render.play.throw_buttons import fate_row, outcome_buttons, throw_rows
from bot.render.play.throws import Telling
from bot.render.text import clip
from bot.rules.game.views import PublicView
from bot.rules.play.dice.rolls import bribable
from bot.rules.play.dice.throws import Throw
from bot.rules.play.party import Party
from bot.rules.play.sheets.edits import Edit, trades_open
from bot.rules.play.turns import moving, spaces
from bot.rules.play.turns.movement import Move, landmark, place_of
from bot.rules.play.turns.turn import Turn

_ARROWS = {"clockwise": "↻ ", "anticlockwise": "↺ ", None: ""}


@dataclass(frozen=True)
class TurnButtons:
    view: PublicView
    party: Party
    turn: Turn
    for_cards: tuple[Button, ...]  # To type in a card that the bot does not know.

    @property
    def ids(self) -> tuple[int, int]:
        return self.view.id, self.turn.step

    @property
    def whose(self) -> tuple[int, int, str]:
        return self.view.id, self.turn.seat, self.party.character(self.turn.seat).id

    def rows(self) -> tuple[Row, ...]:
        turn, party = self.turn, self.party
        if party.place(turn.seat) is None:
            menus = place_menus(lambda menu: Relocate(*self.ids, "put", menu), party.table.in_play)
            return (*menus.values(), (self.end_turn(),), self._tools())
        if turn.throw and turn.throw.kind != "move":
            return self._open_throw(turn.throw)
        if turn.moved:
            return self._fitted(
                tuple(self._encounters()), *self._followers_owed(), self._tools(), (self.end_turn("success"),)
            )
        others = (self.opens("Other move…", "move"), self.end_turn())
        if turn.throw:
            fate = fate_row(Telling(turn.throw, self.view.names))
            return self._fitted(tuple(self._destinations()), fate, others, self._tools())
        choices = (*self._destinations(), *self._instead_of_rolling())
        if moving.rolls_to_move(party, turn.seat):
            return self._fitted(choices, others, self._tools(), (self._roll_to_move(),))
        return self._fitted(choices, others, self._tools())

    def opens(self, label: str, panel: PanelName, subject: str = "", style: Style = "secondary") -> Button:
        return Button(label, OpenPanel(*self.ids, panel, subject), style)

    def edits(self, label: str, edit: Edit, style: Style = "secondary") -> Button:
        return Button(label, EditSheet(*self.whose, edit, False), style)

    def end_turn(self, style: Style = "secondary") -> Button:
        return Button("End turn", EndTurn(*self.ids), style)

    def _fitted(self, choices: tuple[Button, ...], *below: Row) -> tuple[Row, ...]:
        """Deaths come first among the choices. What has no room is still under More… or Other move…."""
        below = tuple(row for row in below if row)
        return (*button_rows((*death_buttons(self.view, self.party), *choices))[: ROWS - len(below)], *below)

    def _tools(self) -> Row:
        view = self.view
        return (
            Button("Sheet", ShowSheet(view.id)),
            Button("Table", ShowTable(view.id, False)),
            *([Button("My Spells", ShowSpells(view.id))] if self.party.scoreboard.dealing_spells else []),
            *([] if view.last_press is None else [Button("Undo", TakeBack(view.id, view.last_press))]),
            self.opens("More…", "more"),
        )

    def _open_throw(self, throw: Throw) -> tuple[Row, ...]:
        rows = throw_rows(Telling(throw, self.view.names), self.party)
        offer, followers = throw.space_offer, self.party.load(self.turn.seat).followers
        if offer and offer.kind == "roll" and offer.followers_save_lives and followers:
            rows = (*rows[:2], things_menu(GiveUpFollower(*self.ids), "Discard a Follower to save a life…", followers))
        if self.turn.moved:
            choices = () if self.turn.crossing else tuple(self._encounters())
        elif moving.rolls_to_move(self.party, self.turn.seat):
            choices = (self._roll_to_move(),)
        else:
            choices = tuple(self._destinations())
        below = (self._tools(), (self.end_turn("success"),))
        waits = bool(outcome_buttons(throw, self.party))  # Otherwise the turn can simply go on.
        further = button_rows((*death_buttons(self.view, self.party), *(() if waits else choices)))
        return (*(*rows, *further)[: ROWS - len(below)], *below)

    def _roll_to_move(self) -> Button:
        return Button("Roll to move", RollToMove(*self.ids, 1), "success")

    def _destinations(self) -> Iterator[Button]:
        open_ = [move for move, obstacle in moving.routes(self.party, self.turn).items() if not obstacle]
        for move in open_:
            yield Button(self._destination(move, open_), MoveTo(*self.ids, move.to.key, move.via), "primary")

    def _destination(self, move: Move, every: list[Move]) -> str:
        here, name = self.party.place(self.turn.seat), move.to.name
        if sum(other.to.name == name and other.to != move.to for other in every):
            name = f"{name} {landmark(move.to)}".strip()
        if others := self.party.standing_on(move.to, but=self.turn.seat):
            name += f" ({clip(', '.join(map(self.view.name, others)), 16)})"
        if here and here.space is None:
            return f"Stay in the {name}" if move.to == here else f"Out to the {name}"
        return {
            "sentinel": f"Sentinel, then {name}",
            "portal": f"Portal, to the {name}",
            "bridge": f"Bridge, to the {name}",
            "corner": f"Into the {name}",
            "step": f"Retreat: {name}" if move.retreat else name,
        }.get(move.via, _ARROWS[move.way] + name)

    def _instead_of_rolling(self) -> Iterator[Button]:
        seat = self.turn.seat
        sheet = self.party.sheet(seat)
        yield from map(self._offer, spaces.offers(self.party, self.turn))
        if sheet.figure.next_move == "temple":
            yield Button("Ferry to the Temple", Relocate(*self.ids, "other", place_of("temple").key), "primary")
        if sheet.figure.next_move == "teleport":
            yield self.opens("Teleport…", "teleport", style="primary")
        if moving.may_raft(self.party, seat):
            yield self.opens("Cross by Raft…", "raft", style="primary")
        if sheet.bonus_waiting:
            yield self.edits("Bonus: Strength", Edit.STRENGTH_BONUS, "primary")
            yield self.edits("Bonus: Craft", Edit.CRAFT_BONUS, "primary")

    def _encounters(self) -> Iterator[Button]:
        party, turn, seat = self.party, self.turn, self.turn.seat
        if turn.crossing:
            yield from self._crossing(turn.crossing)
            return
        place = party.place(seat)
        if place == moving.CROWN and (
            party.table.ending or len(party.table.characters) == 1 or "sudden-death-crown" in party.rules
        ):
            yield Button("Finish the game…", ChooseWinners(self.view.id), "primary")
            yield Button("Roll a die", RollDice(*self.ids, 1))
        yield from map(self._offer, spaces.offers(party, turn))
        if not (turn.space_closed or turn.visited):
            yield from self._meetings()
        yield from (self.edits(TRADE_LABELS[trade], trade, "primary") for trade in trades_open(party, seat))
        if party.piles_at(place) and not party.sheet(seat).toad_turns:
            yield Button("Pick it all up", PickUp(*self.whose), "primary")
        yield self.opens("Fight…", "fight")
        yield self.opens("Gain or lose…", "gain")
        if party.sheet(seat).figure.quest:
            yield Button("Quest done", FinishQuest(*self.ids))
        if party.night is not None and place and (place.space is None or place.space.draw):
            yield Button(f"Event: flip to {'Day' if party.night else 'Night'}", SetTime(self.view.id, not party.night))

    def _crossing(self, move: Move) -> Iterator[Button]:
        if move.via == "sentinel":
            yield Button("Fight the Sentinel", Cross(*self.ids, "fight"), "primary")
            yield Button("I can evade him", Cross(*self.ids, "evade"))
        else:
            for stat in STATS:
                value = self.party.stat(self.turn.seat, stat)
                yield Button(f"By {stat.capitalize()} {value or ''}".strip(), Cross(*self.ids, stat), "primary")

    def _meetings(self) -> Iterator[Button]:
        party, seat = self.party, self.turn.seat
        others = spaces.company(party, seat)
        for other in others:
            name = clip(self.view.name(other), 20)
            yield Button(f"Attack {name}", Attack(*self.ids, other, False), "danger")
            if party.abilities(seat).psychic_attack:
                yield Button(f"Attack {name} by Craft", Attack(*self.ids, other, True), "danger")
        if "bribery" in party.rules and any(owner in others for owner, _ in bribable(party, seat)):
            yield self.opens("Bribe…", "bribe")

    def _offer(self, offer: Offer) -> Button:
        party, seat = self.party, self.turn.seat
        if offer.kind == "heal" or offer.kind == "fate":
            amounts = spaces.refills(party, seat, offer)
            if offer.price and amounts:
                return self.opens(offer.label, "offer", offer.id, "primary")
            everything = UseOffer(*self.ids, offer.id, str(max(amounts, default=0)))
            return Button(offer.label.rstrip("…"), everything, "primary", disabled=not amounts)
        if offer.kind in ("shop", "sell"):
            return self.opens(offer.label, "offer", offer.id, "primary")
        fiends = party.sheet(seat).figure.trial if offer.kind == "trial" and offer.trial == "pits" else 0
        return Button(
            f"Fight a Fiend ({fiends} left)" if fiends else offer.label, UseOffer(*self.ids, offer.id, ""), "primary"
        )

    def _followers_owed(self) -> Iterator[Row]:
        if self.turn.owes_follower and (followers := self.party.load(self.turn.seat).followers):
            yield things_menu(GiveUpFollower(*self.ids), "Lose a Follower…", followers)


def death_buttons(view: PublicView, party: Party) -> Iterator[Button]:
    for seat in party.lifeless():
        yield Button(
            f"{clip(view.name(seat), 32)} has died", LoseLastLife(view.id, seat, party.character(seat).id), "danger"
        )
