"""The turn card's buttons, for each moment of a turn.

Discord holds the newest message by its foot, so the second tap of a double tap lands as high above the foot as the
first. The two lowest rows are therefore always a single button and the same tools, which wrap alike at every moment.
Above them, what acts at one moment only opens something at the next:

    row   before the roll   after it       on a space      on a result
     5                      destinations                   its outcome
     4    other choices     fate           Fight… Gain…    fate
     3    Roll to move      Other move…    what it offers  corrections
     2    the tools         the tools      the tools       the tools
     1    Other move…       End turn       End turn        End turn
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
from bot.render.message import BUTTONS_A_ROW, ROWS, Button, Menu, Row, Style, button_rows
from bot.render.play.menus import STATS, place_menus, the_place, things_menu
from bot.render.play.sheet import TRADE_LABELS
from bot.render.play.throw_buttons import fate_row, outcome_buttons, throw_rows
from bot.render.play.throws import Telling
from bot.render.text import clip, counted
from bot.rules.game.views import PublicView
from bot.rules.play.dice.rolls import bribable
from bot.rules.play.dice.throws import Throw
from bot.rules.play.party import Party
from bot.rules.play.sheets.edits import Edit, trades_open
from bot.rules.play.turns import moving, spaces
from bot.rules.play.turns.movement import Move, landmark, place_of, start_of
from bot.rules.play.turns.turn import Turn

_ARROWS = {"clockwise": "↻ ", "anticlockwise": "↺ ", None: ""}
_FREE_ROWS = ROWS - 2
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

    def rows(self, *, after_back: bool = False) -> tuple[Row, ...]:
        turn, foot = self.turn, self.end_turn()
        if self.party.place(turn.seat) is None:
            rows = self._where_to_start()
        elif turn.move_throw:
            rows = self._after_rolling(turn.move_throw)
        elif turn.throw:
            rows, foot = self._on_a_result(turn.throw), self.end_turn("success" if turn.moved else "secondary")
        elif turn.moved:
            rows, foot = self._on_a_space(), self.end_turn("success")
        else:
            return (*self._before_rolling(), self._tools(), (self.opens("Other move…", "move"),))
        # Back was at the foot, and a second tap on it must not end the turn.
        return (*rows, (foot,), self._tools()) if after_back else (*rows, self._tools(), (foot,))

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

    def _tools(self) -> Row:
        """Undo rests after it is pressed, so that a double tap takes back one press. More… takes back another."""
        view = self.view
        spells = [Button("My Spells", ShowSpells(view.id))] if self.party.scoreboard.dealing_spells else []
        resting = view.last_press is None or self.just_undone
        return (
            Button("Sheet", ShowSheet(view.id)),
            Button("Table", ShowTable(view.id, False)),
            *spells,
            Button("Undo", TakeBack(view.id, view.last_press or 0), disabled=resting),
            self.opens("More…", "more"),
        )

    def _where_to_start(self) -> tuple[Row, ...]:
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

    def _before_rolling(self) -> tuple[Row, ...]:
        """Steps that need no roll are above End turn, clear of what the next space offers."""
        choices = (*self._overdue(), *self._instead_of_rolling())
        if moving.rolls_to_move(self.party, self.turn.seat):
            above, lowest = (*choices, self.end_turn()), self._roll_to_move()
        else:
            above, lowest = (*self._destinations(), *choices), self.end_turn()
        return (*self._two_rows(above), (lowest,))

    def _after_rolling(self, throw: Throw) -> tuple[Row, ...]:
        """Fate keeps its row when it is spent, or a destination would drop into its place."""
        destinations, fate = tuple(self._destinations()), fate_row(Telling(throw, self.view.names))
        fate = fate or (Button("Fate is spent", OpenPanel(*self.ids, "none", ""), disabled=True),)
        if len(destinations) > BUTTONS_A_ROW and not isinstance(fate, Menu):
            fate = (*destinations[BUTTONS_A_ROW:], *fate)[:BUTTONS_A_ROW]
        on_a_corner = any(move.to.space is None and move.via == "walk" for move in moving.routes(self.party, self.turn))
        other = self.opens("Out, and further…" if on_a_corner else "Other move…", "move")
        return (*button_rows(destinations[:BUTTONS_A_ROW]), fate, (other,))

    def _on_a_space(self) -> tuple[Row, ...]:
        if self.turn.crossing:
            return button_rows((*self._overdue(), *self._crossing(self.turn.crossing)))[:_FREE_ROWS]
        choices = (*self._overdue(), *self._encounters())
        return (self._for_a_card(), *self._two_rows(choices))

    def _on_a_result(self, throw: Throw) -> tuple[Row, ...]:
        rows = throw_rows(Telling(throw, self.view.names), self.party)
        if followers := spaces.followers_to_discard(self.party, throw):
            return (*rows[:2], things_menu(GiveUpFollower(*self.ids), "Discard a Follower to save a life…", followers))
        choices = tuple(self._overdue())
        if not outcome_buttons(throw, self.party):  # With nothing to accept, the turn can simply go on.
            choices += tuple(self._going_on(throw))
        return (*button_rows(choices)[: _FREE_ROWS - len(rows)], *rows)

    def _going_on(self, throw: Throw) -> Iterator[Button]:
        if not self.turn.moved:
            rolls = moving.rolls_to_move(self.party, self.turn.seat)
            yield from [self._roll_to_move()] if rolls else self._destinations()
        elif not self.turn.crossing:
            yield from self._encounters()
            yield from self._for_a_card()
        elif throw.kind == "dice":  # For a card, so the crossing is still to be tried.
            yield from self._crossing(self.turn.crossing)

    def _two_rows(self, choices: tuple[Button, ...]) -> tuple[Row, ...]:
        """A choice that has no room is one of the last, which the Sheet offers as well."""
        owed = self._followers_owed()
        return (*button_rows(choices)[: 2 - len(owed)], *owed)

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
            return f"Stay in the {move.to.name}" if move.to == here else f"Out to the {name}"
        return {
            "sentinel": f"Sentinel, then {'Portal, to the ' if move.then_portal else ''}{name}",
            "portal": f"Portal, to the {name}",
            "bridge": f"Bridge, to the {name}",
            "corner": f"Into the {move.to.name}, {counted(move.spaces_in, 'space')}",
            "step": f"Retreat: {name}" if move.retreat else name,
        }.get(move.via, _ARROWS[move.way] + name)

    def _overdue(self) -> Iterator[Button]:
        """A death to record, or a game to finish."""
        party, seat = self.party, self.turn.seat
        yield from death_buttons(self.view, party)
        if spaces.has_won(party, seat) or (party.table.ending and party.place(seat) == moving.CROWN):
            yield Button("Finish the game…", ChooseWinners(self.view.id), "primary")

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
        if sheet.figure.quest:
            yield self._quest_done()
        if sheet.bonus_waiting:
            yield self.edits("Bonus: Strength", Edit.STRENGTH_BONUS, "primary")
            yield self.edits("Bonus: Craft", Edit.CRAFT_BONUS, "primary")

    def _encounters(self) -> Iterator[Button]:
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

    def _for_a_card(self) -> tuple[Button, ...]:
        """The flip rests once it is pressed, or a double tap would flip back. More… has it for a second Event."""
        party, place = self.party, self.party.place(self.turn.seat)
        buttons = (self.opens("Fight…", "fight"), self.opens("Gain or lose…", "gain"))
        if party.night is None or place is None or (place.space and not place.space.draw):
            return buttons
        flip = SetTime(self.view.id, not self.turn.night)
        label = f"Event: flip to {'Day' if self.turn.night else 'Night'}"
        return (*buttons, Button(label, flip, disabled=party.night != self.turn.night))

    def _quest_done(self) -> Button:
        gold = -spaces.quest_cost(self.party, self.turn.seat).gold
        return Button(f"Quest: pay {gold} gold" if gold else "Quest done", FinishQuest(*self.ids))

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
        others, attacks = spaces.company(party, seat), list(self.attacks())
        yield from attacks if len(attacks) <= _ATTACKS_SHOWN else [self.opens("Attack…", "attack", style="danger")]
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

    def _followers_owed(self) -> tuple[Row, ...]:
        followers = self.party.load(self.turn.seat).followers if self.turn.owes_follower else ()
        return (things_menu(GiveUpFollower(*self.ids), "Lose a Follower…", followers),) if followers else ()


def death_buttons(view: PublicView, party: Party) -> Iterator[Button]:
    for seat in party.lifeless():
        yield Button(
            f"{clip(view.name(seat), 32)} has died", LoseLastLife(view.id, seat, party.character(seat).id), "danger"
        )
