"""A character's sheet. Its numbers and the common changes fit a phone together, and the rest is a press away."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from bot.catalogue.cards import StatName
from bot.render.actions.action import Action
from bot.render.actions.play import SheetPage, TurnSheetPage
from bot.render.cards import describe_character, photo_of
from bot.render.message import BUTTONS_A_ROW, GREEN, ROWS, Button, Embed, Form, Message, Option, Photo, Row, Style
from bot.render.play.labels import of_a_sheet
from bot.render.play.menus import Control, Controls, Label, as_rows, menus_of
from bot.render.play.words import card_name, known, pile_list, trophy_list
from bot.render.text import counted, escape, reason, some_of
from bot.rules.game.views import PublicView
from bot.rules.play.cards import belongings
from bot.rules.play.cards.card import Card
from bot.rules.play.choices import kinds, sheet
from bot.rules.play.choices.kinds import Listed, SheetChoice
from bot.rules.play.choices.preview import as_seen_by, once_standing
from bot.rules.play.house_rules import Rule
from bot.rules.play.sheets.counters import Edit
from bot.rules.play.sheets.sheet import cap, total
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.scoreboard import TABLE

_STATS = {"💪 −": Edit.STRENGTH_DOWN, "💪 +": Edit.STRENGTH_UP, "🧠 −": Edit.CRAFT_DOWN, "🧠 +": Edit.CRAFT_UP}
_COUNTERS = {"❤️ −": Edit.LOSE_LIFE, "❤️ +": Edit.HEAL, "💰 −": Edit.GOLD_DOWN, "💰 +": Edit.GOLD_UP}
_MORE = {
    Edit.LIGHT_REPLENISH: "Replenish a light fate",
    Edit.DARK_REPLENISH: "Replenish a dark fate",
    Edit.LIGHT_DOWN: "Lose a light fate",
    Edit.DARK_DOWN: "Lose a dark fate",
    Edit.TURN_DARK: "Turn a light fate dark",
    Edit.TURN_LIGHT: "Turn a dark fate light",
    Edit.LIGHT_UP: "Gain a light fate, past the Fate value",
    Edit.DARK_UP: "Gain a dark fate, past the Fate value",
    Edit.GAIN_LIFE: "Gain a life, past the Life value",
    Edit.SPELLS_UP: "Gain a Spell",
    Edit.SPELLS_DOWN: "Lose a Spell",
    Edit.GOOD: "Become good",
    Edit.NEUTRAL: "Become neutral",
    Edit.EVIL: "Become evil",
    Edit.TOAD_START: "Become a Toad",
    Edit.TOAD_TURN: "End a Toad turn",
    Edit.TOAD_END: "Stop being a Toad",
    Edit.MISS_TURN: "Miss a turn",
    Edit.MISS_LESS: "Miss one turn fewer",
}


def counter_row(state: PlayState, seat: int, controls: Controls, edits: dict[str, Edit]) -> tuple[Button, ...]:
    """One that has nothing left to take keeps its place, since its neighbour may be tapped again and again."""
    listed = sheet.changes(state, seat, *edits.values())
    return tuple(
        replace(controls.button(text, one.choice), disabled=bool(one.refusal))
        for text, one in zip(edits, listed, strict=True)
    )


@dataclass(frozen=True)
class SheetMessage:
    view: PublicView
    play_state: PlayState
    seat: int
    editable: bool

    @cached_property
    def _controls(self) -> Controls:
        return Controls(self.view.id, self.play_state)

    @cached_property
    def _ahead(self) -> PlayState | None:
        return once_standing(self.play_state)

    @cached_property
    def _listed(self) -> list[Listed[SheetChoice]]:
        return [one for one in sheet.listed(self.play_state, self.seat, self._ahead) if not one.refusal]

    def page(self, page: SheetPage = "numbers", card: int = 0, note: str = "") -> Message:
        back, character = self._to("Back", "numbers"), self.play_state.character(self.seat)
        if page == "abilities":
            return self._message(note, ((back,),), describe_character(character), photo_of(character))
        if not self.editable:
            return self._message(note, ((self._to("Abilities", "abilities"),),))
        if page == "card" and (held := belongings.held(self.play_state, self.seat, card)):
            text = f"**{escape(card_name(held))}**\n{escape(held.facts.effect or '')}"
            return self._message(note, (*as_rows(self._for_a_card(held)), (self._to("Back", "cards"),)), text)
        return self._message(note, self._rows() if page == "numbers" else self._card_rows(back))

    def asking(self, why: str, anyway: Action) -> Message:
        buttons = (Button("Do it anyway", anyway, "danger"), self._to("Never mind", "numbers"))
        return self._message(f"{why} Does a card say otherwise?", (buttons,))

    def values_form(self, choice: kinds.SetValues) -> Form:
        numbers = list(vars(self.play_state.sheet(self.seat).values).values())
        typed = "" if None in numbers else " ".join(map(str, numbers))
        action = self._controls.action(choice)
        return Form(action, "Starting values", "Strength, Craft, Life and Fate", typed, "3 3 4 3", 40)

    def _message(self, note: str, rows: tuple[Row, ...], text: str = "", photo: Photo | None = None) -> Message:
        title = f"{escape(self.view.name(self.seat))} · {escape(self.play_state.character(self.seat).name)}"
        lines = [text] if text else [*self._numbers(), *self._belongings(), *self._notices()]
        embed = Embed(title, "\n".join(filter(None, lines)), colour=GREEN, photo=photo)
        return Message(f"⚠️ {reason(note)}" if note else "", (embed,), rows)

    def _numbers(self) -> Iterator[str]:
        state, seat, own = self.play_state, self.seat, self.play_state.sheet(self.seat)
        yield f"💪 {self._stat('strength')} · 🧠 {self._stat('craft')}"
        yield f"❤️ Lives **{own.lives}** of {known(state.value(seat, 'life'))} · 💰 Gold **{own.gold}**"
        yield f"☀️ Fate **{own.fate}** of {known(state.value(seat, 'fate'))}: {own.light} light, {own.dark} dark"
        alignment, over = (own.alignment or "alignment: see the card").capitalize(), " ⚠️" * bool(state.surplus(seat))
        yield f"✨ Spells **{own.spells}** of {known(state.spell_limit(seat))}{over} · {alignment}"

    def _stat(self, stat: StatName) -> str:
        own = self.play_state.sheet(self.seat)
        bare, in_all = total(own, self.play_state.character(self.seat), stat), self.play_state.stat(self.seat, stat)
        notes = [f"{in_all} with cards"] if in_all != bare else []
        notes += [f"cap {most}"] if (most := cap(own, stat, self.play_state.rules)) else []
        return f"{stat.capitalize()} **{known(bare)}**" + (f" ({', '.join(notes)})" if notes else "")

    def _belongings(self) -> Iterator[str]:
        own, load = self.play_state.sheet(self.seat), self.play_state.load(self.seat)
        packed = _texts(card for card in load.objects if card not in load.equipped.values())
        objects = [*(f"{escape(card.text)} ({slot} slot)" for slot, card in load.equipped.items()), *packed]
        room = f"{load.carried} of {load.limit}" if load.limit is not None else str(load.carried)
        yield f"**Objects ({room}):** {some_of(objects, 1200) or 'none'}"
        if load.followers:
            yield f"**Followers:** {some_of(_texts(load.followers), 1000)}"
        if others := [card for card in own.cards if not (card.facts.is_carried or card.trophy)]:
            yield f"**Also:** {some_of(_texts(others), 600)}"
        if own.trophies:
            yield f"**Trophies:** {trophy_list(own.trophies)}"
        if Rule.ARMOR_RATING in self.play_state.rules:
            yield f"Armor Rating **{0 if own.toad_turns else load.armor_rating}**"
        if load.excess:
            yield f"⚠️ {load.excess} too many to carry."
        if too_heavy := some_of(_texts(load.too_weak_for), 200):
            yield f"⚠️ Too weak to use: {too_heavy}. If a card makes up for it, choose it under **Cards…** and equip it."

    def _notices(self) -> Iterator[str]:
        own = self.play_state.sheet(self.seat)
        if own.toad_turns:
            yield f"🐸 **A Toad** for {counted(own.toad_turns, 'more turn')}. The character's counters wait."
        if dropped := self.play_state.pile(f"{TABLE}.{self.play_state.character(self.seat).id}"):
            yield f"🎒 Dropped: {pile_list(dropped, 200)}."
        takings = (one.choice for one in self._listed if one.is_prominent)
        for key in dict.fromkeys(choice.pile for choice in takings if isinstance(choice, kinds.Take)):
            if (pile := self.play_state.pile(key)) and pile is not dropped:
                yield f"🃏 There to take: {pile_list(pile, 120)}."
        for card in {card.id: card for card in own.carried}.values():
            if (left := belongings.left_in_stock(self.play_state, card) or 0) < 0:
                stock = belongings.stock_of(self.play_state, card)
                yield f"⚠️ {counted(-left, escape(card.name))} too many in play: the game has {stock}."
        if own.bonus_waiting:
            yield "🎁 The starting bonus is waiting: 1 Strength or 1 Craft."
        if own.figure.misses:
            yield f"💤 Misses {counted(own.figure.misses, 'turn')}."
        if None in vars(own.values).values():
            yield "I don't know all of this card. Press **Values…** to fill it in."
        elif not own.lives:
            yield "💀 That was the last life."
        if self.play_state.scoreboard.counters_on_table:
            yield "*The counters are kept on the table, so nothing is charged to this sheet.*"

    def _to(self, label: str, page: SheetPage) -> Button:
        return Button(label, TurnSheetPage(self.view.id, self.seat, page, 0))

    def _button(self, text: str, kind: type[SheetChoice], style: Style = "secondary") -> list[Button]:
        return [self._controls.button(text, one.choice, style) for one in self._listed if isinstance(one.choice, kind)]

    def _waiting(self, *, prominent: bool) -> list[Control]:
        """What is there to take, cash in or equip, and a death or a bonus that is due."""
        due = (one for one in sheet.pressing(self.play_state, self.seat, self._ahead) if not one.refusal)
        listed = (
            one for one in due if (one.is_prominent if prominent else isinstance(one.choice, kinds.Take | kinds.CashIn))
        )
        return self._controls.of(of_a_sheet(as_seen_by(self.play_state, self.seat, self._ahead), self.seat, listed))

    def _rows(self) -> tuple[Row, ...]:
        state, seat, controls = self.play_state, self.seat, self._controls
        waiting = self._waiting(prominent=True)
        buttons = [one for one in waiting if isinstance(one, Button)]
        more_under_cards = len(buttons) < len(waiting)
        if None in vars(state.sheet(seat).values).values():
            buttons[:0] = self._button("Values…", kinds.SetValues, "primary")
        edits = (one.choice for one in self._listed if isinstance(one.choice, kinds.Change))
        more = [self._controls.option(_MORE[change.edit], change) for change in edits if change.edit in _MORE]
        cards = replace(self._to("Cards…", "cards"), style="primary" if more_under_cards else "secondary")
        rows: tuple[Row, ...] = (
            tuple(buttons[:BUTTONS_A_ROW]),
            counter_row(state, seat, controls, _STATS),
            counter_row(state, seat, controls, _COUNTERS),
            (cards, self._to("Abilities", "abilities"), *self._button("Figure…", kinds.Put)),
            *controls.menus("More: fate, Spells, Toad…", more),
        )
        return tuple(row for row in rows if row)

    def _card_rows(self, back: Button) -> tuple[Row, ...]:
        game, seat = self.view.id, self.seat
        cards = {
            card_name(card): card for card in sorted(self.play_state.sheet(seat).cards, key=lambda c: bool(c.trophy))
        }
        held = [Option(name, str(card.number)) for name, card in cards.items()]
        may_equip = any(isinstance(one.choice, kinds.Equip) for one in self._listed)
        prompt = "Ditch, discard, give or equip…" if may_equip else "Ditch, discard or give…"
        trophies = (one.choice for one in self._listed if isinstance(one.choice, kinds.GainTrophy))
        rows: tuple[Row, ...] = (
            *as_rows(self._waiting(prominent=False))[:2],
            *menus_of(lambda number: TurnSheetPage(game, seat, "card", number), prompt, held),
            *self._controls.menus(
                "Gain a trophy", [self._controls.option(f"{t.stat.capitalize()} {t.value}", t) for t in trophies]
            ),
        )
        add = self._button("Add cards…", kinds.AddCard, "primary")
        return (*rows[: ROWS - 1], (*add, *self._button("Values…", kinds.SetValues), back))

    def _for_a_card(self, card: Card) -> list[Control]:
        labels = {"ditch": Label("Ditch it here"), "discard": Label("Discard it", style="danger")}
        labelled: list[tuple[kinds.Choice, Label]] = []
        for choice in (one.choice for one in self._listed):
            if isinstance(choice, kinds.Equip) and choice.card == card.number:
                labelled.append((choice, Label("Equip it")))
            elif isinstance(choice, kinds.PartWith) and choice.card == card.number:
                to = choice.to
                labelled.append(
                    (choice, labels[choice.how] if to is None else Label(self.view.name(to), "Give it to…"))
                )
        return self._controls.of(labelled)


def _texts(cards: Iterable[Card]) -> list[str]:
    return [escape(card.text) for card in cards]
