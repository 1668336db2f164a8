"""A hand of Spells, for its holder alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import assert_never

from bot.render.actions.action import Action
from bot.render.actions.play import OpenSpell
from bot.render.message import PURPLE, ROWS, Button, Embed, Field, Menu, Message, Option, Row
from bot.render.play.labels import Labelled
from bot.render.play.menus import Controls, Label, as_rows
from bot.render.play.words import spell_name, spell_wording
from bot.render.text import counted, escape, reason
from bot.rules.game.views import PublicView, SpellsView
from bot.rules.play.choices import kinds, spells
from bot.rules.play.state.play_state import PlayState


@dataclass(frozen=True)
class SpellsMessage:
    view: PublicView
    play_state: PlayState
    own: SpellsView

    def hand(self, note: str = "") -> Message:
        rows = as_rows(self._controls().of(self._labelled(None)))
        if held := tuple(Option(spell_name(spell), spell) for spell in dict.fromkeys(self.own.hand)):
            one = Menu(OpenSpell(self.view.id, self.own.seat), "Cast at someone, discard, give or show…", held, 1, 1)
            rows = (*rows[: ROWS - 1], one)
        return self._message(note, self.own.hand, rows)

    def one(self, spell: str) -> Message:
        return self._message(
            "", (spell,), (*as_rows(self._controls().of(self._labelled(spell))), (self._back("Back"),))
        )

    def asking(self, why: str, anyway: Action) -> Message:
        buttons = (Button("Do it anyway", anyway, "danger"), self._back("Never mind"))
        return self._message(f"{why} Does a card say otherwise?", self.own.hand, (buttons,))

    def _controls(self) -> Controls:
        return Controls(self.view.id, self.play_state, self.own.seat, self.own.hand)

    def _labelled(self, spell: str | None) -> Iterator[Labelled]:
        """For one Spell's own page, or else for the hand's."""
        name, must_discard = self.view.name, self.play_state.surplus(self.own.seat) > 0
        for choice in (
            one.choice for one in spells.listed(self.play_state, self.own.seat, self.own.hand) if not one.refusal
        ):
            match choice:
                case kinds.Cast(which, target):
                    if target is None and spell is None:
                        yield choice, Label(f"Cast {spell_name(which)}")
                    elif target is not None and spell == which:
                        yield choice, Label(f"Cast it at {name(target)}", "Cast it at…")
                case kinds.PassSpell(which, how, to):
                    if to is None and (spell == which or (spell is None and must_discard)):
                        yield choice, Label("Discard it" if spell else f"Discard {spell_name(which)}", style="danger")
                    elif to is not None and spell == which:
                        yield choice, Label(f"{how.capitalize()} it to {name(to)}", "Give it, or show it…")
                case kinds.DrawSpell() | kinds.TakeSpell() | kinds.ShowHand() if spell:
                    pass
                case kinds.DrawSpell():
                    yield choice, Label("Draw", style="secondary")
                case kinds.TakeSpell(victim):
                    yield choice, Label(f"Take one at random from {name(victim)}", "With another player…")
                case kinds.ShowHand(viewer):
                    yield choice, Label(f"Show them all to {name(viewer)}", "With another player…")
                case _:
                    assert_never(choice)

    def _back(self, label: str) -> Button:
        return Button(label, OpenSpell(self.view.id, self.own.seat))

    def _message(self, note: str, shown: tuple[str, ...], rows: tuple[Row, ...]) -> Message:
        seat, limit = self.own.seat, self.play_state.spell_limit(self.own.seat)
        title = (
            f"The Spells of your guest, {escape(self.view.name(seat))}" if self.view.is_guest(seat) else "Your Spells"
        )
        held = self.play_state.sheet(seat).spells
        text = f"You hold {counted(held, 'Spell')}" + ("." if limit is None else f", and may hold {limit}.")
        if self.play_state.surplus(seat):
            text += " ⚠️ Discard the rest."
        if not self.play_state.scoreboard.dealing_spells:
            text += f" No more are dealt here. I dealt {len(self.own.hand)} of yours, which you cast or discard here."
        embeds = [Embed(title, text, self._fields(shown), "Summaries: the card has the last word", PURPLE)]
        if last := self.own.shown:
            embeds.append(
                Embed(f"Last shown to you, by {escape(self.view.name(last.by))}", fields=self._fields(last.spells))
            )
        return Message(f"⚠️ {reason(note)}" if note else "", tuple(embeds), rows)

    def _fields(self, shown: tuple[str, ...]) -> tuple[Field, ...]:
        wordings = ((spell, spell_wording(spell, self.play_state.rules)) for spell in shown)
        return tuple(Field(spell_name(spell), f"*{wording.when}.* {wording.effect}") for spell, wording in wordings)
