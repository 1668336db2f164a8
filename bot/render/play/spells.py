"""Renders a hand of Spells, which only its holder may see."""

from collections.abc import Iterator

from bot.render.actions.play import OpenSpell
from bot.render.message import PURPLE, ROWS, Button, Embed, Field, Menu, Message, Option, Row
from bot.render.play.labels import Labelled
from bot.render.play.menus import Controls, Label, as_rows, offered
from bot.render.play.words import spell_name, spell_wording
from bot.render.text import counted, escape, reason
from bot.rules.game.views import PublicView, SpellsView
from bot.rules.play.choices import kinds, spells
from bot.rules.play.state.play_state import PlayState


class SpellsMessage:
    def __init__(self, view: PublicView, state: PlayState, own: SpellsView) -> None:
        self.view, self.state, self.own = view, state, own
        self._controls, self._open = Controls(view.id, state, own.seat, own.hand), OpenSpell(view.id, own.seat)
        self._listed = [one for one in spells.listed(state, own.seat, own.hand) if not one.refusal]

    def hand(self, note: str = "") -> Message:
        rows = as_rows(self._controls.of(self._for_the_hand()))
        if held := tuple(Option(spell_name(spell), spell) for spell in dict.fromkeys(self.own.hand)):
            rows = (*rows[: ROWS - 1], Menu(self._open, "Cast at someone, discard, give or show…", held, 1, 1))
        return self._message(note, self.own.hand, rows)

    def one(self, spell: str) -> Message:
        rows = as_rows(self._controls.of(self._for_one(spell)))
        return self._message("", (spell,), (*rows, (Button("Back", self._open),)))

    def _for_the_hand(self) -> Iterator[Labelled]:
        name, must_discard = self.view.name, self.state.surplus(self.own.seat) > 0
        for choice in (one.choice for one in self._listed):
            match choice:
                case kinds.Cast(spell, None):
                    yield choice, Label(f"Cast {spell_name(spell)}")
                case kinds.PassSpell(spell, "discard") if must_discard:
                    yield choice, Label(f"Discard {spell_name(spell)}", style="danger")
                case kinds.DrawSpell():
                    yield choice, Label("Draw", style="secondary")
                case kinds.TakeSpell(victim):
                    yield choice, Label(f"Take one at random from {name(victim)}", "With another player…")
                case kinds.ShowHand(viewer):
                    yield choice, Label(f"Show them all to {name(viewer)}", "With another player…")

    def _for_one(self, spell: str) -> Iterator[Labelled]:
        for cast in offered(self._listed, kinds.Cast, spell=spell):
            if cast.target is not None:
                yield cast, Label(f"Cast it at {self.view.name(cast.target)}", "Cast it at…")
        for one in offered(self._listed, kinds.PassSpell, spell=spell):
            if one.to is None:
                yield one, Label("Discard it", style="danger")
            else:
                yield one, Label(f"{one.how.capitalize()} it to {self.view.name(one.to)}", "Give it, or show it…")

    def _message(self, note: str, shown: tuple[str, ...], rows: tuple[Row, ...]) -> Message:
        seat, limit = self.own.seat, self.state.spell_limit(self.own.seat)
        name, held = escape(self.view.name(seat)), self.state.sheet(seat).spells
        title = f"The Spells of your guest, {name}" if self.view.is_guest(seat) else "Your Spells"
        text = f"You hold {counted(held, 'Spell')}" + ("." if limit is None else f", and may hold {limit}.")
        if self.state.surplus(seat):
            text += " ⚠️ Discard the rest."
        if not self.state.scoreboard.dealing_spells:
            text += " I have stopped dealing Spells. You can still cast those that I have already dealt you."
        footer = "If the printed card differs from my summary, follow the card."
        embeds = [Embed(title, text, self._fields(shown), footer, PURPLE)]
        if last := self.own.shown:
            heading = f"Last shown to you, by {escape(self.view.name(last.by))}"
            embeds.append(Embed(heading, fields=self._fields(last.spells)))
        return Message(f"⚠️ {reason(note)}" if note else "", tuple(embeds), rows)

    def _fields(self, shown: tuple[str, ...]) -> tuple[Field, ...]:
        wordings = ((spell, spell_wording(spell, self.state.rules)) for spell in shown)
        return tuple(Field(spell_name(spell), f"*{wording.when}.* {wording.effect}") for spell, wording in wordings)
