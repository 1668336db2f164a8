"""A character's sheet with its buttons, and everyone's at a glance."""

from collections.abc import Iterator

from bot.render.actions.game import Dismiss
from bot.render.actions.sheets import (
    ChooseEdit,
    EditSheet,
    LoseLastLife,
    OpenThings,
    OpenValues,
    SetThings,
    SetTime,
    SetValues,
    ShowTable,
)
from bot.render.message import GREEN, Button, Embed, Field, Form, Menu, Message, Option, Row, section
from bot.render.text import counted, escape, listed, some_of
from bot.rules.game.views import PublicView
from bot.rules.play.party import Party
from bot.rules.play.sheets.equipment import Load
from bot.rules.play.sheets.sheet import Stat, cap, spells_allowed, total
from bot.rules.play.sheets.things import LONGEST_THING, MOST_THINGS

_SUPPLY = {"strength": "Strength", "craft": "Craft", "life": "life", "fate": "fate", "gold": "gold"}


def sheet_message(view: PublicView, party: Party, seat: int, *, editable: bool) -> Message:
    sheet, character = party.sheet(seat), party.character(seat)
    limit = spells_allowed(sheet, character)
    lines = [
        f"🐸 **A Toad** for {counted(sheet.toad_turns, 'more turn')}. The character's counters wait."
        if sheet.toad_turns
        else "",
        _stat(party, seat, "strength"),
        _stat(party, seat, "craft"),
        f"❤️ Lives **{sheet.lives}** of {_known(sheet.values.life)}",
        f"🔮 Fate **{sheet.fate}** of {_known(sheet.values.fate)}: {sheet.light} light, {sheet.dark} dark",
        f"💰 Gold **{sheet.gold}**",
        f"📜 Spells **{sheet.spells}** of {_known(limit)}"
        + (" ⚠️ over the limit" if limit is not None and sheet.spells > limit else ""),
        f"⚖️ {(sheet.alignment or 'Alignment: see the card').capitalize()}",
        *_notices(party, seat),
    ]
    fields = (*_belongings(party.load(seat), party), Field("Shared supply", _supply(party)))
    embed = Embed(
        f"{escape(view.name(seat))} · {escape(character.name)}", "\n".join(filter(None, lines)), fields, colour=GREEN
    )
    return Message(embeds=(embed,), rows=_controls(view, party, seat) if editable else ())


def warning(game_id: int, seat: int, character: str, step: str, why: str) -> Message:
    anyway = Button("Do it anyway", EditSheet(game_id, seat, character, step, True), "danger")
    return Message(f"{why} Does a card say otherwise?", rows=((anyway, Button("Never mind", Dismiss())),))


def things_form(game_id: int, party: Party, seat: int) -> Form:
    return Form(
        SetThings(game_id, seat, party.character(seat).id, party.sheet(seat).edits),
        "Objects and Followers",
        "One a line. The first listed gets its slot",
        "\n".join(party.sheet(seat).things),
        "Sword\nMule\nSquire (follower)\nBow (weapon)",
        min(4000, MOST_THINGS * (LONGEST_THING + 20)),
    )


def values_form(game_id: int, party: Party, seat: int) -> Form:
    values = party.sheet(seat).values
    numbers = (values.strength, values.craft, values.life, values.fate)
    known = "" if None in numbers else " ".join(map(str, numbers))
    form = SetValues(game_id, seat, party.character(seat).id)
    return Form(form, "Starting values", "Strength, Craft, Life and Fate", known, "3 3 4 3", 40)


def overview(view: PublicView, party: Party) -> Message:
    has_time = "blood-moon" in party.table.owned
    lines = [("🌙 It is **Night**." if party.kept.night else "☀️ It is **Day**.") if has_time else ""]
    lines += [f"Shut in the City: {listed(party.shut_shops())}." if party.shut_shops() else ""]
    if "sudden-death-timed" in party.rules:
        lines.append(f"Leading on points: {listed(escape(view.name(seat)) for seat in party.leaders())}.")
    fields = (*(_glance(view, party, seat) for seat in party.table.turn_order), Field("Shared supply", _supply(party)))
    embed = Embed("The table", "\n".join(filter(None, lines)), fields, colour=GREEN)
    times = (
        Button("Flip to Day", SetTime(view.id, False), "primary", disabled=not party.kept.night),
        Button("Flip to Night", SetTime(view.id, True), "primary", disabled=party.kept.night),
    )
    tools = (
        Button("Refresh", ShowTable(view.id, False)),
        Button("Show the table", ShowTable(view.id, True)),
    )
    rows: tuple[Row, ...] = (times, tools) if has_time else (tools,)
    return Message(embeds=(embed,), rows=rows)


def _known(number: int | None) -> str:
    return "?" if number is None else str(number)


def _stat(party: Party, seat: int, stat: Stat) -> str:
    sheet, character = party.sheet(seat), party.character(seat)
    line = f"{'💪' if stat == 'strength' else '🧠'} {stat.capitalize()} **{_known(total(sheet, character, stat))}**"
    counters = getattr(sheet, stat)
    if sheet.toad_turns:
        return f"{line} as a Toad" + (f" ({counted(counters, 'counter')} waiting)" if counters > 0 else "")
    notes = [counted(counters, "counter") if counters >= 0 else f"{-counters} below its value"]
    if follows := character.variable.get(stat):
        notes.append(f"its value follows {follows}")
    if most := cap(sheet, stat, party.rules):
        notes.append(f"cap {most}")
    return f"{line} ({', '.join(notes)})"


def _notices(party: Party, seat: int) -> Iterator[str]:
    sheet = party.sheet(seat)
    if None in (sheet.values.strength, sheet.values.craft, sheet.values.life, sheet.values.fate):
        yield "\nI don't know all of this card. Press **Values…** to fill it in."
    elif not sheet.lives:
        yield "\n💀 That was the last life. Press **I died**, or use `/forever died`."
    if sheet.bonus_waiting:
        yield "\n🎁 The starting bonus is waiting, under **More**."


def _belongings(load: Load, party: Party) -> Iterator[Field]:
    packed = list(load.objects)
    for name in load.equipped.values():
        packed.remove(name)
    lines = [f"{slot.capitalize()}: {escape(name)}" for slot, name in load.equipped.items()]
    if "equipment-slots" in party.rules:
        lines.append(f"Packed ({load.packed} of {load.room}): {some_of(map(escape, packed), 600) or 'nothing'}")
    else:
        lines.append(some_of(map(escape, packed), 900) or "None")
    too_heavy = some_of(map(escape, load.too_weak_for), 200)
    lines += [
        "A carrier adds what its card says." if load.see_the_card else "",
        f"⚠️ {load.excess} too many to carry." if load.excess else "",
        f"⚠️ Too weak to use: {too_heavy}. If a card makes up for it, add “(worn)” to its name." if too_heavy else "",
        f"Armor Rating **{load.armor_rating}**" if "armor-rating" in party.rules else "",
    ]
    yield from section(f"Objects ({load.carried} of {load.limit or 'any number'})", filter(None, lines))
    yield from section("Followers", [some_of(map(escape, load.followers), 900)])


def _supply(party: Party) -> str:
    def left(count: int | None) -> str:
        if count is None:
            return "no limit"
        return f"⚠️ overdrawn by {-count}" if count < 0 else str(count or "empty")

    return " · ".join(f"{_SUPPLY[kind]} {left(count)}" for kind, count in party.supply_left().items())


def _glance(view: PublicView, party: Party, seat: int) -> Field:
    if seat not in party.table.characters:
        return Field(escape(view.name(seat)), "Out of the game.")
    sheet, character = party.sheet(seat), party.character(seat)
    strength, craft = (_known(total(sheet, character, stat)) for stat in ("strength", "craft"))
    lines = [
        f"Strength **{strength}** · Craft **{craft}** · Lives **{sheet.lives}**",
        f"Fate {sheet.light} light, {sheet.dark} dark · Gold {sheet.gold} · Spells {sheet.spells}",
        f"🐸 A Toad for {counted(sheet.toad_turns, 'more turn')}" if sheet.toad_turns else "",
        some_of(map(escape, sheet.things), 300),
        f"Score **{party.score(seat)}**" if "sudden-death-timed" in party.rules else "",
    ]
    alignment = f" ({sheet.alignment})" if sheet.alignment else ""
    return Field(f"{escape(view.name(seat))} · {escape(character.name)}{alignment}", "\n".join(filter(None, lines)))


def _controls(view: PublicView, party: Party, seat: int) -> tuple[Row, ...]:
    sheet, whose = party.sheet(seat), (view.id, seat, party.character(seat).id)

    def steps(*pairs: tuple[str, str]) -> tuple[Button, ...]:
        return tuple(Button(label, EditSheet(*whose, step, False)) for label, step in pairs)

    bonus = sheet.bonus_waiting
    more = {
        **({"bonus.strength": "Starting bonus: Strength", "bonus.craft": "Starting bonus: Craft"} if bonus else {}),
        "turn.dark": "Turn a light fate dark",
        "turn.light": "Turn a dark fate light",
        "light.up": "Gain light fate, past the Fate value",
        "dark.up": "Gain dark fate, past the Fate value",
        **{f"align.{side}": f"Become {side}" for side in ("good", "neutral", "evil") if side != sheet.alignment},
        "toad.start": "Become a Toad again" if sheet.toad_turns else "Become a Toad",
        **({"toad.end": "Stop being a Toad"} if sheet.toad_turns else {}),
    }
    died = [Button("I died", LoseLastLife(*whose), "danger")] if not sheet.lives and sheet.values.life else []
    forms = (Button("Objects…", OpenThings(*whose), "primary"), Button("Values…", OpenValues(*whose)))
    return (
        (
            *steps(
                ("Strength −", "strength.down"),
                ("Strength +", "strength.up"),
                ("Craft −", "craft.down"),
                ("Craft +", "craft.up"),
            ),
            *died,
        ),
        steps(
            ("Lose life", "lives.down"),
            ("Heal", "lives.heal"),
            ("Gain life", "lives.gain"),
            ("Gold −", "gold.down"),
            ("Gold +", "gold.up"),
        ),
        steps(
            ("Light −", "light.down"),
            ("Light +", "light.replenish"),
            ("Dark −", "dark.down"),
            ("Dark +", "dark.replenish"),
        ),
        (
            *steps(("Spell −", "spells.down"), ("Spell +", "spells.up")),
            *forms,
            *(steps(("End Toad turn", "toad.turn")) if sheet.toad_turns else ()),
        ),
        Menu(
            ChooseEdit(*whose),
            "More: fate, alignment, Toad",
            tuple(Option(label, step) for step, label in more.items()),
            1,
            1,
        ),
    )
