"""A hand of Spells, for its holder alone."""

from dataclasses import dataclass

from bot.catalogue.load import catalogue
from bot.render.actions.spells import OpenSpell, SpellUse, UseSpell
from bot.render.message import PURPLE, Button, Embed, Field, Menu, Message, Option, Row, button_rows
from bot.render.play.event_lines import spell_wording
from bot.render.text import counted, escape, reason
from bot.rules.game.views import PublicView, SpellsView
from bot.rules.play.party import Party


@dataclass(frozen=True)
class SpellsMessage:
    view: PublicView
    party: Party
    own: SpellsView

    def hand(self, note: str = "") -> Message:
        held, dealing = dict.fromkeys(self.own.hand), self.party.scoreboard.dealing_spells
        casts = button_rows(Button(f"Cast {_name(spell)}", self._use("cast", spell), "primary") for spell in held)
        rows: list[Row] = [*casts, *([(Button("Draw", self._use("draw")),)] if dealing else [])]
        if held:
            options = tuple(Option(_name(spell), spell) for spell in held)
            rows.append(Menu(OpenSpell(self.view.id, self.own.seat), "Discard, give or show…", options, 1, 1))
        others = [
            Option(f"Take one at random from {name}", f"take:{seat}") for seat, name in self._others(holding=True)
        ]
        others += [Option(f"Show them all to {name}", f"show:{seat}") for seat, name in self._others() if held]
        if others and dealing:
            rows.append(Menu(self._use("take"), "With another player…", tuple(others), 1, 1))
        return self._message(note, self.own.hand, tuple(rows))

    def one(self, spell: str) -> Message:
        uses = (("give", "Give it to"), ("show", "Show it to"))
        others = tuple(Option(f"{verb} {name}", f"{use}:{seat}") for use, verb in uses for seat, name in self._others())
        menu = (Menu(self._use("give", spell), "Give it, or show it…", others, 1, 1),) if others else ()
        return self._message(
            "", (spell,), (*menu, (Button("Discard it", self._use("discard", spell), "danger"), self._back("Back")))
        )

    def asking(self, why: str, use: SpellUse, spell: str) -> Message:
        buttons = (Button("Do it anyway", self._use(use, spell, anyway=True), "danger"), self._back("Never mind"))
        return self._message(f"{why} Does a card say otherwise?", self.own.hand, (buttons,))

    def _use(self, use: SpellUse, spell: str = "", *, anyway: bool = False) -> UseSpell:
        return UseSpell(self.view.id, self.own.seat, len(self.own.hand), use, spell, anyway)

    def _back(self, label: str) -> Button:
        return Button(label, OpenSpell(self.view.id, self.own.seat))

    def _others(self, *, holding: bool = False) -> list[tuple[int, str]]:
        seats = (seat for seat in self.party.table.characters if seat != self.own.seat)
        return [(seat, self.view.name(seat)) for seat in seats if self.party.sheet(seat).spells or not holding]

    def _message(self, note: str, spells: tuple[str, ...], rows: tuple[Row, ...]) -> Message:
        seat, limit = self.own.seat, self.party.spell_limit(self.own.seat)
        title = (
            f"The Spells of your guest, {escape(self.view.name(seat))}" if self.view.is_guest(seat) else "Your Spells"
        )
        text = f"You hold {counted(len(self.own.hand), 'Spell')}" + (
            "." if limit is None else f", and may hold {limit}."
        )
        if limit is not None and len(self.own.hand) > limit:
            text += " ⚠️ Discard the rest."
        if not self.party.scoreboard.dealing_spells:
            text += " They are no longer dealt here, so take these from the deck on the table."
        embeds = [Embed(title, text, self._fields(spells), "Summaries: the card has the last word", PURPLE)]
        if shown := self.own.shown:
            embeds.append(
                Embed(f"Last shown to you, by {escape(self.view.name(shown.by))}", fields=self._fields(shown.spells))
            )
        return Message(f"⚠️ {reason(note)}" if note else "", tuple(embeds), rows)

    def _fields(self, spells: tuple[str, ...]) -> tuple[Field, ...]:
        wordings = ((spell, spell_wording(spell, self.party.rules)) for spell in spells)
        return tuple(Field(_name(spell), f"*{wording.when}.* {wording.effect}") for spell, wording in wordings)


def _name(spell: str) -> str:
    return catalogue().spells[spell].name
