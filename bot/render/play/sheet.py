"""Renders a character's sheet. The first page has the numbers and the common changes, and fits a phone's screen."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.catalogue.cards import StatName
from bot.render.actions.play import SheetPage, TurnSheetPage
from bot.render.cards import describe_character, photo_of
from bot.render.message import GREEN, ROWS, Button, Embed, Form, Message, Option, Photo, Row, Style
from bot.render.play.labels import Labelled, of_a_sheet
from bot.render.play.menus import Control, Controls, Label, as_rows, menus_of, offered
from bot.render.play.words import card_name, known, pile_list, trophy_list
from bot.render.text import counted, escape, reason, some_of
from bot.rules.game.views import PublicView
from bot.rules.play.cards import belongings
from bot.rules.play.cards.card import Card
from bot.rules.play.choices import kinds, sheet
from bot.rules.play.choices.kinds import SheetChoice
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


def counter_row(controls: Controls, seat: int, edits: dict[str, Edit]) -> tuple[Button, ...]:
    """A button that cannot be used is disabled and not removed, so that the other buttons do not move."""
    listed = zip(edits, sheet.changes(controls.state, seat, *edits.values()), strict=True)
    return tuple(replace(controls.button(text, one.choice), disabled=bool(one.refusal)) for text, one in listed)


class SheetMessage:
    def __init__(self, view: PublicView, state: PlayState, seat: int, editable: bool) -> None:
        self.view, self.state, self.seat, self.editable = view, state, seat, editable
        self._sheet, self._character = state.sheet(seat), state.character(seat)
        self._controls, self._ahead = Controls(view.id, state), once_standing(state)
        self._listed = list(sheet.listed(state, seat, self._ahead))

    def page(self, page: SheetPage = "numbers", card: int = 0, note: str = "") -> Message:
        back = self._to("Back", "numbers")
        if page == "abilities":
            return self._message(note, ((back,),), describe_character(self._character), photo_of(self._character))
        if not self.editable:
            return self._message(note, ((self._to("Abilities", "abilities"),),))
        if page == "card" and (held := belongings.held(self.state, self.seat, card)):
            text = f"**{escape(card_name(held))}**\n{escape(held.facts.effect or '')}"
            rows = as_rows(self._controls.of(self._for_a_card(held)))
            return self._message(note, (*rows, (self._to("Back", "cards"),)), text)
        return self._message(note, self._rows() if page == "numbers" else self._card_rows(back))

    def values_form(self, choice: kinds.SetValues) -> Form:
        numbers = list(vars(self._sheet.values).values())
        typed = "" if None in numbers else " ".join(map(str, numbers))
        action = self._controls.action(choice)
        return Form(action, "Starting values", "Strength, Craft, Life and Fate", typed, "3 3 4 3", 40)

    def _message(self, note: str, rows: tuple[Row, ...], text: str = "", photo: Photo | None = None) -> Message:
        title = f"{escape(self.view.name(self.seat))} · {escape(self._character.name)}"
        lines = [text] if text else [*self._numbers(), *self._belongings(), *self._notices()]
        embed = Embed(title, "\n".join(filter(None, lines)), colour=GREEN, photo=photo)
        return Message(f"⚠️ {reason(note)}" if note else "", (embed,), rows)

    def _numbers(self) -> Iterator[str]:
        state, seat, own = self.state, self.seat, self._sheet
        yield f"💪 {self._stat('strength')} · 🧠 {self._stat('craft')}"
        yield f"❤️ Lives **{own.lives}** of {known(state.value(seat, 'life'))} · 💰 Gold **{own.gold}**"
        yield f"☀️ Fate **{own.fate}** of {known(state.value(seat, 'fate'))}: {own.light} light, {own.dark} dark"
        alignment, over = (own.alignment or "alignment: see the card").capitalize(), " ⚠️" * bool(state.surplus(seat))
        yield f"✨ Spells **{own.spells}** of {known(state.spell_limit(seat))}{over} · {alignment}"

    def _stat(self, stat: StatName) -> str:
        bare, in_all = total(self._sheet, self._character, stat), self.state.stat(self.seat, stat)
        notes = [f"{in_all} with cards"] if in_all != bare else []
        notes += [f"cap {most}"] if (most := cap(self._sheet, stat, self.state.rules)) else []
        return f"{stat.capitalize()} **{known(bare)}**" + (f" ({', '.join(notes)})" if notes else "")

    def _belongings(self) -> Iterator[str]:
        own, load = self._sheet, self.state.load(self.seat)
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
        if Rule.ARMOR_RATING in self.state.rules:
            yield f"Armor Rating **{0 if own.toad_turns else load.armor_rating}**"
        if load.excess:
            yield f"⚠️ {load.excess} too many to carry."
        if too_heavy := some_of(_texts(load.too_weak_for), 200):
            yield f"⚠️ You are too weak to use: {too_heavy}. To use it anyway, equip it under **Cards…**."

    def _notices(self) -> Iterator[str]:
        own = self._sheet
        if own.toad_turns:
            yield f"🐸 **A Toad** for {counted(own.toad_turns, 'more turn')}. Then your own stats come back."
        if dropped := self.state.pile(f"{TABLE}.{self._character.id}"):
            yield f"🎒 Dropped: {pile_list(dropped, 200)}."
        takings = offered((one for one in self._listed if one.is_prominent), kinds.Take)
        for key in dict.fromkeys(taking.pile for taking in takings):
            if (pile := self.state.pile(key)) and pile is not dropped:
                yield f"🃏 There to take: {pile_list(pile, 120)}."
        for card in {card.id: card for card in own.carried}.values():
            if (left := belongings.left_in_stock(self.state, card) or 0) < 0:
                stock = belongings.stock_of(self.state, card)
                yield f"⚠️ {counted(-left, escape(card.name))} too many in play. The game comes with only {stock}."
        if own.bonus_waiting:
            yield "🎁 Choose your starting bonus: 1 Strength or 1 Craft."
        if own.figure.misses:
            yield f"💤 Misses {counted(own.figure.misses, 'turn')}."
        if None in vars(own.values).values():
            yield "I don't know all the values on this character's card. Press **Values…** to fill them in."
        elif not own.lives:
            yield "💀 This character has no lives left."
        if self.state.scoreboard.counters_on_table:
            yield "*You use physical counters, so I deduct no counters from this sheet.*"

    def _to(self, label: str, page: SheetPage) -> Button:
        return Button(label, TurnSheetPage(self.view.id, self.seat, page, 0))

    def _button(self, text: str, kind: type[SheetChoice], style: Style = "secondary") -> list[Button]:
        return [self._controls.button(text, choice, style) for choice in offered(self._listed, kind)]

    def _waiting(self, *, prominent: bool) -> list[Control]:
        due = sheet.pressing(self.state, self.seat, self._ahead)
        on_the_cards_page = kinds.Take | kinds.CashIn
        listed = (one for one in due if (one.is_prominent if prominent else isinstance(one.choice, on_the_cards_page)))
        return self._controls.of(of_a_sheet(as_seen_by(self.state, self.seat, self._ahead), self.seat, listed))

    def _rows(self) -> tuple[Row, ...]:
        controls, waiting = self._controls, self._waiting(prominent=True)
        buttons = [one for one in waiting if isinstance(one, Button)]
        cards = replace(self._to("Cards…", "cards"), style="primary" if len(buttons) < len(waiting) else "secondary")
        if None in vars(self._sheet.values).values():
            buttons[:0] = self._button("Values…", kinds.SetValues, "primary")
        more = [controls.option(_MORE[c.edit], c) for c in offered(self._listed, kinds.Change) if c.edit in _MORE]
        return (
            *as_rows(buttons)[:1],
            *(counter_row(controls, self.seat, edits) for edits in (_STATS, _COUNTERS)),
            (cards, self._to("Abilities", "abilities"), *self._button("Figure…", kinds.Put)),
            *controls.menus("More: fate, Spells, Toad…", more),
        )

    def _card_rows(self, back: Button) -> tuple[Row, ...]:
        cards = {card_name(card): card for card in sorted(self._sheet.cards, key=lambda card: bool(card.trophy))}
        held = [Option(name, str(card.number)) for name, card in cards.items()]
        prompt = "Ditch, discard, give or equip…" if offered(self._listed, kinds.Equip) else "Ditch, discard or give…"
        gains = offered(self._listed, kinds.GainTrophy)
        trophies = [self._controls.option(f"{gain.stat.capitalize()} {gain.value}", gain) for gain in gains]
        rows: tuple[Row, ...] = (
            *as_rows(self._waiting(prominent=False))[:2],
            *menus_of(lambda number: TurnSheetPage(self.view.id, self.seat, "card", number), prompt, held),
            *self._controls.menus("Gain a trophy", trophies),
        )
        add = self._button("Add cards…", kinds.AddCard, "primary")
        return (*rows[: ROWS - 1], (*add, *self._button("Values…", kinds.SetValues), back))

    def _for_a_card(self, card: Card) -> Iterator[Labelled]:
        labels = {"ditch": Label("Ditch it here"), "discard": Label("Discard it", style="danger")}
        yield from ((equip, Label("Equip it")) for equip in offered(self._listed, kinds.Equip, card=card.number))
        for part in offered(self._listed, kinds.PartWith, card=card.number):
            yield part, labels[part.how] if part.to is None else Label(self.view.name(part.to), "Give it to…")


def _texts(cards: Iterable[Card]) -> list[str]:
    return [escape(card.text) for card in cards]
