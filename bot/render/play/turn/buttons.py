"""What can be pressed on the turn card."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.catalogue.board import FateOffer, HealOffer, Offer
from bot.layout import PanelName
from bot.render.actions.game import ChooseWinners
from bot.render.actions.sheets import EditSheet, LoseLastLife, PickUp, SetTime, ShowSheet, ShowTable
from bot.render.actions.spells import ShowSpells
from bot.render.actions.turns import (
    Attack,
    Cross,
    EndTurn,
    FinishQuest,
    MoveTo,
    OpenPanel,
    Relocate,
    RollDice,
    RollToMove,
    TakeBack,
    UseOffer,
)
from bot.render.message import Button, Row, Style, button_rows
from bot.render.play.menus import STATS, place_menus, the_place
from bot.render.play.sheet import TRADE_LABELS
from bot.render.text import clip, counted
from bot.rules.game.views import PublicView
from bot.rules.play.dice.rolls import bribable
from bot.rules.play.party import Party
from bot.rules.play.sheets.edits import Edit, trades_open
from bot.rules.play.turns import moving, spaces
from bot.rules.play.turns.movement import Move, landmark, place_of, start_of
from bot.rules.play.turns.turn import Turn

_ARROWS = {"clockwise": "↻ ", "anticlockwise": "↺ ", None: ""}
_ATTACKS_SHOWN = 2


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

    @property
    def just_undone(self) -> bool:
        return self.turn.undone_at is not None and self.turn.undone_at == self.view.last_press

    def opens(self, label: str, panel: PanelName, subject: str = "", style: Style = "secondary") -> Button:
        return Button(label, OpenPanel(*self.ids, panel, subject), style)

    def edits(self, label: str, edit: Edit, style: Style = "secondary") -> Button:
        return Button(label, EditSheet(*self.whose, edit, False), style)

    def end_turn(self, style: Style = "secondary") -> Button:
        return Button("End turn", EndTurn(*self.ids), style)

    def attacks(self) -> Iterator[Button]:
        for other in spaces.company(self.party, self.turn.seat):
            name = clip(self.view.name(other), 20)
            yield Button(f"Attack {name}", Attack(*self.ids, other, False), "danger")
            if self.party.abilities(self.turn.seat).psychic_attack:
                yield Button(f"Attack {name} by Craft", Attack(*self.ids, other, True), "danger")

    def tools(self) -> Row:
        """Undo is disabled once pressed, so that a double tap takes back one press. More… takes back another."""
        view = self.view
        spells = [Button("My Spells", ShowSpells(view.id))] if self.party.scoreboard.dealing_spells else []
        return (
            Button("Sheet", ShowSheet(view.id)),
            Button("Table", ShowTable(view.id, False)),
            *spells,
            Button(
                "Undo", TakeBack(view.id, view.last_press or 0), disabled=view.last_press is None or self.just_undone
            ),
        )

    def starts(self) -> tuple[Row, ...]:
        """The Spy starts with another character. In the first round, that means on its start space."""
        party = self.party
        outer, middle, inner = place_menus(lambda menu: Relocate(*self.ids, "put", menu), party.table.in_play).values()
        if not party.character(self.turn.seat).placed_last:
            return outer, middle, inner
        beside = {}
        for other in party.table.characters:
            place = start_of(party.character(other)) if self.turn.round == 1 else None
            if place := place or party.place(other):
                label = f"With {clip(self.view.name(other), 20)}, at {the_place(place)}"
                beside[place] = Button(label, Relocate(*self.ids, "put", place.key), "primary")
        return (*button_rows(beside.values()), outer, middle)

    def roll_to_move(self) -> Button:
        return Button("Roll to move", RollToMove(*self.ids, 1), "success")

    def destinations(self) -> Iterator[Button]:
        open_ = [move for move, obstacle in moving.routes(self.party, self.turn).items() if not obstacle]
        for move in open_:
            yield Button(self._destination(move, open_), MoveTo(*self.ids, move.to.key, move.via), "primary")

    def overdue(self) -> Iterator[Button]:
        """A death to record, or a game to finish."""
        party, seat = self.party, self.turn.seat
        yield from death_buttons(self.view, party)
        if spaces.has_won(party, seat) or (party.table.ending and party.place(seat) == moving.CROWN):
            yield Button("Finish the game…", ChooseWinners(self.view.id), "primary")

    def instead_of_rolling(self) -> Iterator[Button]:
        seat = self.turn.seat
        sheet = self.party.sheet(seat)
        yield from map(self._offer, spaces.offers(self.party, self.turn))
        if sheet.figure.next_move == "temple":
            yield Button("Ferry to the Temple", Relocate(*self.ids, "other", place_of("temple").key), "primary")
        if sheet.figure.next_move == "teleport":
            yield self.opens("Teleport…", "teleport", style="primary")
        if moving.may_raft(self.party, seat):
            yield self.opens("Cross by Raft…", "raft", style="primary")
        if sheet.figure.quest:
            yield self._quest_done()
        if sheet.bonus_waiting:
            yield self.edits("Bonus: Strength", Edit.STRENGTH_BONUS, "primary")
            yield self.edits("Bonus: Craft", Edit.CRAFT_BONUS, "primary")

    def encounters(self) -> Iterator[Button]:
        party, turn, seat = self.party, self.turn, self.turn.seat
        place, sheet = party.place(seat), party.sheet(seat)
        yield from map(self._offer, spaces.offers(party, turn))
        if place == moving.CROWN and party.table.ending:
            yield Button("Roll a die", RollDice(*self.ids, 1))
        if spaces.may_meet(turn):
            yield from self._meetings()
        if sheet.figure.quest:
            yield self._quest_done()
        if party.piles_at(place) and not sheet.toad_turns:
            yield Button("Pick it all up", PickUp(*self.whose), "primary")
        yield from (self.edits(TRADE_LABELS[trade], trade, "primary") for trade in trades_open(party, seat))

    def for_a_card(self) -> tuple[Button, ...]:
        """The flip is disabled once pressed, or a double tap would flip back. More… has it for a second Event."""
        party, place = self.party, self.party.place(self.turn.seat)
        buttons = (self.opens("Fight…", "fight"), self.opens("Gain or lose…", "gain"))
        if party.night is None or place is None or self.turn.space_closed or (place.space and not place.space.draw):
            return buttons
        flip = SetTime(self.view.id, not self.turn.night)
        label = f"Event: flip to {'Day' if self.turn.night else 'Night'}"
        return (*buttons, Button(label, flip, disabled=party.night != self.turn.night))

    def crossing(self, move: Move) -> Iterator[Button]:
        if move.via == "sentinel":
            yield Button("Fight the Sentinel", Cross(*self.ids, "fight"), "primary")
            yield Button("I can evade him", Cross(*self.ids, "evade"))
        else:
            for stat in STATS:
                value = self.party.stat(self.turn.seat, stat)
                yield Button(f"By {stat.capitalize()} {value or ''}".strip(), Cross(*self.ids, stat), "primary")

    def _destination(self, move: Move, every: list[Move]) -> str:
        here, name = self.party.place(self.turn.seat), move.to.name
        if sum(other.to.name == name and other.to != move.to for other in every):
            name = f"{name} {landmark(move.to)}".strip()
        if others := self.party.standing_on(move.to, but=self.turn.seat):
            name += f" ({clip(', '.join(map(self.view.name, others)), 16)})"
        if here and here.space is None:
            return f"Stay in the {move.to.name}" if move.to == here else f"Out to the {name}"
        return {
            "sentinel": f"Sentinel, then {'Portal, to the ' if move.then_portal else ''}{name}",
            "portal": f"Portal, to the {name}",
            "bridge": f"Bridge, to the {name}",
            "corner": f"Into the {move.to.name}, {counted(move.spaces_in, 'space')}",
            "step": f"Retreat: {name}" if move.retreat else name,
        }.get(move.via, _ARROWS[move.way] + name)

    def _quest_done(self) -> Button:
        gold = -spaces.quest_cost(self.party, self.turn.seat).gold
        return Button(f"Quest: pay {gold} gold" if gold else "Quest done", FinishQuest(*self.ids))

    def _meetings(self) -> Iterator[Button]:
        party, seat = self.party, self.turn.seat
        others, attacks = spaces.company(party, seat), list(self.attacks())
        yield from attacks if len(attacks) <= _ATTACKS_SHOWN else [self.opens("Attack…", "attack", style="danger")]
        if "bribery" in party.rules and any(owner in others for owner, _ in bribable(party, seat)):
            yield self.opens("Bribe…", "bribe")

    def _offer(self, offer: Offer) -> Button:
        if offer.kind == "heal" or offer.kind == "fate":
            return self._refill(offer)
        if offer.kind in ("shop", "sell"):
            return self.opens(offer.label, "offer", offer.id, "primary")
        fiends = self.party.sheet(self.turn.seat).figure.trial if offer.id == "pits" else 0
        label = f"Fight a Fiend ({fiends} left)" if fiends else offer.label
        return Button(label, UseOffer(*self.ids, offer.id, ""), "primary")

    def _refill(self, offer: HealOffer | FateOffer) -> Button:
        sheet, amounts = self.party.sheet(self.turn.seat), spaces.refills(self.party, self.turn.seat, offer)
        if amounts and offer.price:
            return self.opens(offer.label, "offer", offer.id, "primary")
        everything = UseOffer(*self.ids, offer.id, str(max(amounts, default=0)))
        if amounts:
            return Button(offer.label, everything, "primary")
        held, value = (sheet.lives, sheet.values.life) if offer.kind == "heal" else (sheet.fate, sheet.values.fate)
        why = "no need" if held >= (value or 0) else "no gold" if sheet.gold < offer.price else "none in the supply"
        return Button(f"{offer.label.rstrip('…')}: {why}", everything, disabled=True)


def death_buttons(view: PublicView, party: Party) -> Iterator[Button]:
    for seat in party.lifeless():
        yield Button(
            f"{clip(view.name(seat), 32)} has died", LoseLastLife(view.id, seat, party.character(seat).id), "danger"
        )
