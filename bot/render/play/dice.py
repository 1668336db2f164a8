"""A throw as the channel sees it."""

from collections.abc import Iterator

from bot.render.actions.dice import RollArmor, SpendFate
from bot.render.message import GOLD, Button, Embed, Message, Row, button_rows
from bot.render.play.calculators import percentages
from bot.render.text import bold, clip
from bot.rules.play.dice.odds import werewolf_odds
from bot.rules.play.dice.throws import Side, Throw

_TITLES = {
    "dice": "",
    "command-spell": "Command Spell",
    "bribe": "Bribe",
    "battle": "Battle",
    "psychic": "Psychic combat",
}


def show_throw(throw: Throw) -> Message:
    rows = tuple(_rows(throw))
    order = (
        "The attacker may spend fate first, then the defender"
        if len(throw.open_sides()) > 1
        else "The roller has first chance at fate"
    )
    title = "The Werewolf's Den" if throw.werewolf else _TITLES[throw.kind]
    footer = f"{order}. It stands once they roll again." if throw.open_sides() else ""
    return Message(embeds=(Embed(title, "\n".join(_lines(throw)), footer=footer, colour=GOLD),), rows=rows)


def _lines(throw: Throw) -> Iterator[str]:
    stat = "Craft" if throw.kind == "psychic" else "Strength"
    first = throw.sides[0]
    if first.roller is None:
        yield f"The Werewolf has {stat} **{first.score}** ({' + '.join(map(str, first.adds))})."
        yield "Take it on with `/talisman fight`."
        return
    for side in throw.sides:
        yield _scored(throw, side, stat)
        yield from _rerolls(side)
    if throw.werewolf:
        yield f"The chances were: {percentages(werewolf_odds(sum(first.adds)))}"
    match throw.kind:
        case "command-spell":
            effect = "**It hits:** every other character loses 1 life." if throw.succeeds else "**No effect.**"
            yield f"It needs {throw.target} to 6. {effect}"
        case "bribe":
            effect = "**The Follower changes sides.**" if throw.succeeds else "**The bribe fails,** and the turn ends."
            yield f"It needs {throw.target} or less. {effect} The {throw.target} gold is spent either way."
            if throw.unpaid:
                yield "Their sheet had less gold than that."
        case "battle" | "psychic":
            yield from _result(throw)


def _name(throw: Throw, side: Side) -> str:
    if side.roller:
        return bold(side.roller.name)
    return "The Werewolf" if throw.werewolf else "The creatures" if len(side.adds) > 1 else "The creature"


def _scored(throw: Throw, side: Side, stat: str) -> str:
    faces = " + ".join(f"🎲 **{die.face}**" for die in side.dice)
    if side.adds:
        return f"{_name(throw, side)}: {stat} {' + '.join(map(str, side.adds))} + {faces} = **{side.score}**"
    return f"{_name(throw, side)} rolls {faces}" + (f" = **{side.score}**" if len(side.dice) > 1 else "")


def _rerolls(side: Side) -> Iterator[str]:
    for die in side.dice:
        if again := die.reroll:
            fate = "☀️ light" if again.light else "🌑 dark"
            unpaid = " Their sheet had none of that side, so it is unchanged." if again.unpaid else ""
            yield f"{bold(again.by.name)} spends {fate} fate: the {again.was} becomes a {die.face}.{unpaid}"


def _result(throw: Throw) -> Iterator[str]:
    (attacker, defender), loser = throw.sides, throw.loser
    if loser is None:
        yield "**Stand-off.** Nobody is harmed, and the turn ends."
        return
    if defender.roller:
        winner = attacker if loser is defender else defender
        yield f"**Win** for {_name(throw, winner)}, who takes 1 life, 1 Object or 1 gold from {_name(throw, loser)}."
    elif loser is defender:
        yield f"**Win** for {_name(throw, attacker)}."
    else:
        yield f"**Loss.** {_name(throw, attacker)} loses 1 life" + (
            ", and no Object can save it." if throw.kind == "psychic" else ", unless something saves it."
        )
    if save := throw.save:
        spared = "no life is lost" if loser.roller else "it is not killed after all"
        outcome = f"**the armour holds,** and {spared}" if throw.succeeds else "**the armour fails**"
        yield f"Armor Rating {save.armor_rating}: 🎲 **{save.score}**, so {outcome}."
        yield from _rerolls(save)
    elif throw.may_save:
        yield f"When nobody wants to spend fate, roll {loser.armor_rating} or less for Armor Rating."


def _rows(throw: Throw) -> Iterator[Row]:
    for number, side in throw.open_sides().items():
        light, dark = (_fate_buttons(throw, number, light=light) for light in (True, False))
        yield from button_rows(light + dark) if len(side.dice) == 1 else (*button_rows(light), *button_rows(dark))
    if throw.may_save:
        yield (Button("Roll Armor Rating", RollArmor(throw.id), "success"),)


def _fate_buttons(throw: Throw, number: int, *, light: bool) -> list[Button]:
    sides = throw.open_sides()
    side = sides[number]
    whose = f": {clip(side.roller.name, 20)}'s die" if side.roller and len(sides) > 1 else ""
    return [
        Button(
            f"{'Light' if light else 'Dark'} Fate" + (f": die {place + 1}" if len(side.dice) > 1 else whose),
            SpendFate(throw.id, number, place, light),
            "primary" if light else "secondary",
            disabled=die.reroll is not None,
        )
        for place, die in enumerate(side.dice)
    ]
