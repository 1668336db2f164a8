"""A character's sheet. Its numbers and the common changes fit a phone together, and the rest is a press away."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.catalogue.cards import StatName
from bot.render import words
from bot.render.actions.game import Die, Dismiss
from bot.render.actions.sheets import (
    ChooseEdit,
    DropCard,
    EditAnyway,
    EditSheet,
    GainCard,
    LoseLastLife,
    OpenThings,
    OpenValues,
    PickUp,
    PutFigure,
    SetThings,
    SetValues,
    SheetPage,
    TurnSheetPage,
)
from bot.render.cards import describe_character
from bot.render.message import BUTTONS_A_ROW, GREEN, Button, Embed, Form, Menu, Message, Option, Row
from bot.render.play.event_lines import trophy_list
from bot.render.play.menus import STATS, card_groups, place_menus, things_menu
from bot.render.prompts import ask, confirm
from bot.render.text import clip, counted, escape, reason, some_of
from bot.rules.game.views import PublicView
from bot.rules.play.party import Party
from bot.rules.play.sheets.edits import Edit, trades_open
from bot.rules.play.sheets.sheet import Trophy, cap, total

TRADE_LABELS = {
    Edit.CASH_FOR_STRENGTH: "Trophies → Strength",
    Edit.CASH_FOR_CRAFT: "Trophies → Craft",
    Edit.CASH_FOR_LIFE: "Trophies → life",
    Edit.CASH_FOR_SPELL: "Trophies → Spell",
}
_TROPHY = "trophy."  # Starts a menu's value, as in "trophy.craft.4".
_CARD_MENUS, _STRONGEST_TROPHY, _LONGEST_FORM = 3, 12, 4000
_DOUBTS_SHOWN, _LONGEST_DOUBT = 4, 220


def counters_line(party: Party, seat: int) -> str:
    sheet = party.sheet(seat)
    strength, craft = (_known(party.stat(seat, stat)) for stat in STATS)
    fate = f"☀️ {sheet.light}" + (f"\u2002🌑 {sheet.dark}" if sheet.dark else "")
    spells = f"\u2002✨ {sheet.spells}" if sheet.spells else ""
    return f"💪 {strength}\u2002🧠 {craft}\u2002❤️ {sheet.lives}\u2002{fate}\u2002💰 {sheet.gold}{spells}"


def trophy_chosen(value: str) -> Trophy | None:
    stat = next((stat for stat in STATS if value.startswith(f"{_TROPHY}{stat}.")), None)
    return Trophy(stat, int(value.rpartition(".")[2])) if stat else None


def death_prompt(view: PublicView, party: Party, seat: int) -> Message:
    character = party.character(seat)
    return ask(f"Has {words.the(character.name)} died?", confirm(Die(view.id, seat, character.id)))


def doubts_note(doubts: Sequence[str]) -> str:
    """Where a typed list may have been misread."""
    shown = [clip(doubt, _LONGEST_DOUBT) for doubt in doubts[:_DOUBTS_SHOWN]]
    if unshown := len(doubts) - len(shown):
        shown.append(f"I have {counted(unshown, 'more doubt')}, so check the list.")
    return " ".join(shown)


def warning(why: str, anyway: EditAnyway) -> Message:
    """For a press on the turn card. On a sheet, the sheet itself asks."""
    buttons = (Button("Do it anyway", anyway, "danger"), Button("Never mind", Dismiss()))
    return Message(f"{reason(why)} Does a card say otherwise?", rows=(buttons,))


@dataclass(frozen=True)
class SheetMessage:
    view: PublicView
    party: Party
    seat: int
    editable: bool

    @property
    def _whose(self) -> tuple[int, int, str]:
        return self.view.id, self.seat, self.party.character(self.seat).id

    def page(self, page: SheetPage = "numbers", first_menu: int = 0, note: str = "") -> Message:
        back = self._to("Back", "numbers")
        if page == "abilities":
            return self._message(note, ((back,),), describe_character(self.party.character(self.seat)))
        if not self.editable:
            return self._message(note, ((self._to("Abilities", "abilities"),),))
        if page == "figure":
            menus = place_menus(lambda menu: PutFigure(*self._whose, menu), self.party.table.in_play)
            return self._message(note, (*menus.values(), (back,)), "Where does the figure stand?")
        return self._message(note, self._card_rows(first_menu, back) if page == "cards" else self._rows())

    def asking(self, why: str, anyway: EditAnyway) -> Message:
        """The answer lies where the sheet's menu comes back, so a second tap only opens that."""
        buttons = (Button("Do it anyway", anyway, "danger"), self._to("Never mind", "numbers"))
        return self._message(f"{why} Does a card say otherwise?", (buttons,))

    def things_form(self) -> Form:
        sheet = self.party.sheet(self.seat)
        hint = "Sword\nMule\nSquire (follower)\nOld Tome (+2 Craft)"
        label = "One a line. The first listed gets its slot"
        return Form(
            SetThings(*self._whose, sheet.edits),
            "Objects and Followers",
            label,
            "\n".join(sheet.things),
            hint,
            _LONGEST_FORM,
        )

    def values_form(self) -> Form:
        numbers = list(vars(self.party.sheet(self.seat).values).values())
        known = "" if None in numbers else " ".join(map(str, numbers))
        return Form(SetValues(*self._whose), "Starting values", "Strength, Craft, Life and Fate", known, "3 3 4 3", 40)

    def _message(self, note: str, rows: tuple[Row, ...], text: str = "") -> Message:
        title = f"{escape(self.view.name(self.seat))} · {escape(self.party.character(self.seat).name)}"
        lines = [text] if text else [*self._numbers(), *self._belongings(), *self._notices()]
        embed = Embed(title, "\n".join(filter(None, lines)), colour=GREEN)
        return Message(f"⚠️ {reason(note)}" if note else "", (embed,), rows)

    def _numbers(self) -> Iterator[str]:
        sheet, limit = self.party.sheet(self.seat), self.party.spell_limit(self.seat)
        over = " ⚠️" if limit is not None and sheet.spells > limit else ""
        yield f"💪 {self._stat('strength')} · 🧠 {self._stat('craft')}"
        yield f"❤️ Lives **{sheet.lives}** of {_known(sheet.values.life)} · 💰 Gold **{sheet.gold}**"
        yield f"☀️ Fate **{sheet.fate}** of {_known(sheet.values.fate)}: {sheet.light} light, {sheet.dark} dark"
        alignment = (sheet.alignment or "alignment: see the card").capitalize()
        yield f"✨ Spells **{sheet.spells}** of {_known(limit)}{over} · {alignment}"

    def _stat(self, stat: StatName) -> str:
        sheet = self.party.sheet(self.seat)
        own, in_all = total(sheet, self.party.character(self.seat), stat), self.party.stat(self.seat, stat)
        notes = [f"{in_all} with cards"] if in_all != own else []
        notes += [f"cap {most}"] if (most := cap(sheet, stat, self.party.rules)) else []
        return f"{stat.capitalize()} **{_known(own)}**" + (f" ({', '.join(notes)})" if notes else "")

    def _belongings(self) -> Iterator[str]:
        sheet, load = self.party.sheet(self.seat), self.party.load(self.seat)
        packed = list(load.objects)
        for name in load.equipped.values():
            packed.remove(name)
        objects = [*(f"{escape(name)} ({slot} slot)" for slot, name in load.equipped.items()), *map(escape, packed)]
        room = f"{load.carried} of {load.limit}" if load.limit is not None else str(load.carried)
        yield f"**Objects ({room}):** {some_of(objects, 1200) or 'none'}"
        if load.followers:
            yield f"**Followers:** {some_of(map(escape, load.followers), 1000)}"
        if sheet.trophies:
            yield f"**Trophies:** {trophy_list(sheet.trophies)}"
        if "armor-rating" in self.party.rules:
            yield f"Armor Rating **{0 if sheet.toad_turns else load.armor_rating}**"
        if load.see_the_card:
            yield "A carrier adds what its card says."
        if load.excess:
            yield f"⚠️ {load.excess} too many to carry."
        if too_heavy := some_of(map(escape, load.too_weak_for), 200):
            yield f"⚠️ Too weak to use: {too_heavy}. If a card makes up for it, add “(worn)” to its name."

    def _notices(self) -> Iterator[str]:
        sheet = self.party.sheet(self.seat)
        if sheet.toad_turns:
            yield f"🐸 **A Toad** for {counted(sheet.toad_turns, 'more turn')}. The character's counters wait."
        for pile in sheet.dropped[-2:]:
            left = some_of([f"{pile.gold} gold", *map(escape, pile.things)], 200)
            yield f"🎒 Dropped{f' at the {pile.place.name}' if pile.place and self.party.turn else ''}: {left}."
        if sheet.figure.misses:
            yield f"💤 Misses {counted(sheet.figure.misses, 'turn')}."
        if sheet.figure.quest:
            yield f"📜 Quest: {sheet.figure.quest}."
        if None in vars(sheet.values).values():
            yield "I don't know all of this card. Press **Values…** to fill it in."
        elif not sheet.lives:
            yield "💀 That was the last life."
        if sheet.bonus_waiting:
            yield "🎁 The starting bonus is waiting, under **More**."
        if self.party.scoreboard.counters_on_table:
            yield "*The counters are kept on the table, so nothing is charged to this sheet.*"

    def _to(self, label: str, page: SheetPage, first_menu: int = 0) -> Button:
        return Button(label, TurnSheetPage(self.view.id, self.seat, page, first_menu))

    def _edits(self, labels: dict[str, Edit]) -> tuple[Button, ...]:
        return tuple(Button(label, EditSheet(*self._whose, edit, False)) for label, edit in labels.items())

    def _rows(self) -> tuple[Row, ...]:
        more = tuple(Option(label, edit) for edit, label in self._more().items())
        stats = {"💪 −": Edit.STRENGTH_DOWN, "💪 +": Edit.STRENGTH_UP, "🧠 −": Edit.CRAFT_DOWN, "🧠 +": Edit.CRAFT_UP}
        counters = {"❤️ −": Edit.LOSE_LIFE, "❤️ +": Edit.HEAL, "💰 −": Edit.GOLD_DOWN, "💰 +": Edit.GOLD_UP}
        figure = [self._to("Figure…", "figure")] if self.party.turn else []
        rows: tuple[Row, ...] = (
            tuple(self._pressing())[:BUTTONS_A_ROW],
            self._edits(stats),
            self._edits(counters),
            (self._to("Cards…", "cards"), self._to("Abilities", "abilities"), *figure),
            Menu(ChooseEdit(*self._whose), "More: fate, Spells, Toad…", more, 1, 1),
        )
        return tuple(row for row in rows if row)

    def _pressing(self) -> Iterator[Button]:
        """What the sheet is waiting for, the most urgent first."""
        party, seat = self.party, self.seat
        sheet = party.sheet(seat)
        if seat in party.lifeless():
            yield Button("I died", LoseLastLife(*self._whose), "danger")
        if None in vars(sheet.values).values():
            yield Button("Values…", OpenValues(*self._whose), "primary")
        if sheet.toad_turns and not party.turn:
            yield from self._edits({"End Toad turn": Edit.TOAD_TURN})
        if party.piles_at(party.place(seat)) and not sheet.toad_turns:
            yield Button("Pick it all up", PickUp(*self._whose))
        yield from self._edits({TRADE_LABELS[trade]: trade for trade in trades_open(party, seat)})

    def _more(self) -> dict[Edit, str]:
        sheet, board = self.party.sheet(self.seat), self.party.scoreboard
        offered = {
            Edit.STRENGTH_BONUS: sheet.bonus_waiting and "Starting bonus: Strength",
            Edit.CRAFT_BONUS: sheet.bonus_waiting and "Starting bonus: Craft",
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
            Edit.SPELLS_DOWN: not board.dealing_spells and "Lose a Spell",
            Edit.GOOD: sheet.alignment != "good" and "Become good",
            Edit.NEUTRAL: sheet.alignment != "neutral" and "Become neutral",
            Edit.EVIL: sheet.alignment != "evil" and "Become evil",
            Edit.TOAD_START: "Become a Toad again" if sheet.toad_turns else "Become a Toad",
            Edit.TOAD_END: sheet.toad_turns > 0 and "Stop being a Toad",
            Edit.MISS_TURN: board.tracking and "Miss a turn",
            Edit.MISS_LESS: sheet.figure.misses > 0 and "Miss one turn fewer",
            Edit.QUEST_OVER: bool(sheet.figure.quest) and "Give up the quest",
        }
        return {edit: label for edit, label in offered.items() if label}

    def _card_rows(self, first: int, back: Button) -> tuple[Row, ...]:
        """A few of the menus that add a card at a time, and the one that drops any."""
        sheet = self.party.sheet(self.seat)
        every_trophy = (Trophy(stat, value) for stat in STATS for value in range(1, _STRONGEST_TROPHY + 1))
        groups = [*card_groups(self.party.table.owned), ("Gain a trophy", tuple(map(_trophy_option, every_trophy)))]
        gains = [Menu(GainCard(*self._whose, n), prompt, options, 1, 1) for n, (prompt, options) in enumerate(groups)]
        menus = gains[first : first + _CARD_MENUS]
        if sheet.things or sheet.trophies:
            held = (_trophy_option(trophy, "Trophy: ") for trophy in dict.fromkeys(sheet.trophies))
            menus.append(things_menu(DropCard(*self._whose), "Drop or lose…", sheet.things, more=held))
        following = first + _CARD_MENUS if first + _CARD_MENUS < len(gains) else 0
        more = [self._to("More cards…", "cards", following)] if len(gains) > _CARD_MENUS else []
        forms = (Button("Type a list…", OpenThings(*self._whose)), Button("Values…", OpenValues(*self._whose)))
        return (*menus, (back, *more, *forms))


def _trophy_option(trophy: Trophy, prefix: str = "") -> Option:
    return Option(prefix + trophy_list([trophy]), f"{_TROPHY}{trophy.stat}.{trophy.value}")


def _known(number: int | None) -> str:
    return "?" if number is None else str(number)
