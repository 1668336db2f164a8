"""The reply to a roll or a fight outside a game. Nothing is stored, so its buttons carry the dice."""

from dataclasses import replace

from bot.render.actions.play import RerollOwn
from bot.render.message import GOLD, Button, Embed, Message, button_rows
from bot.render.play.throw_message import throw_title
from bot.render.play.throws import Telling
from bot.render.text import bold, mentions
from bot.rules.play.dice.throw import Bribe, CommandSpell, Die, Fight, Plain, Purpose, Roller, Side, Throw

_VERDICTS = {"win": "a win", "loss": "a loss", "stand-off": "a stand-off"}


def plain_roll(throw: Throw) -> Message:
    telling, own = Telling(throw), throw.sides[0]
    lines = [*telling.lines(), telling.odds()]
    for side in throw.sides if throw.fight and throw.fight.stat == "strength" else ():
        if saves := f"{side.armor_rating} or less" if side.armor_rating else side.saves_on and f"{side.saves_on}+":
            lines.append(f"{telling.who(side)} may roll a die for armour after a loss. It holds on {saves}.")
    buttons = (
        Button("Light Fate" + f": die {place + 1}" * (len(own.dice) > 1), _reroll(throw, place))
        for place in range(len(own.dice))
    )
    attacked = tuple(roller.user for roller in throw.rollers[1:])
    embed = Embed(throw_title(throw), "\n".join(filter(None, lines)), colour=GOLD)
    return Message(f"{mentions(attacked)}, you are attacked." * len(attacked), (embed,), button_rows(buttons), attacked)


def carried_throw(button: RerollOwn, roller: Roller) -> Throw:
    """Rebuilds as much of the throw as it takes to judge it again."""
    dice = tuple(Die(int(face)) for face in button.faces)
    own = Side(
        roller, dice, (button.adds,) if button.adds else (), highest_die=button.highest, wins_ties=button.ties > 0
    )
    if button.kind == "fight":
        return Throw(0, Fight(None), (own, Side(None, (), (button.target,), wins_ties=button.ties < 0)))
    purposes: dict[str, Purpose] = {"command-spell": CommandSpell(button.target), "bribe": Bribe(button.target, "")}
    return Throw(0, purposes.get(button.kind, Plain()), (own,))


def after_reroll(title: str, before: str, throw: Throw) -> Message:
    """Keeps what the message said, adds the new result under it, and leaves no button."""
    telling, own = Telling(throw), throw.sides[0]
    result = telling.result() or (f"That makes **{own.score}**." if len(own.dice) > 1 else "")
    if throw.fight:
        result = f"That makes it {own.score} to {throw.sides[1].score}: {bold(_VERDICTS[throw.result])}."
    return Message(embeds=(Embed(title, "\n".join([before, "", *telling.rerolls(own), result]).strip(), colour=GOLD),))


def _reroll(throw: Throw, place: int) -> RerollOwn:
    own, foe = throw.sides[0], throw.sides[-1]
    assert own.roller is not None
    faces = "".join(str(die.face) for die in own.dice)
    button = RerollOwn(own.roller.user, faces, place, "plain", 0, sum(own.adds), own.highest_die, 0)
    match throw.purpose:
        case Fight():
            return replace(button, kind="fight", target=foe.score, ties=own.wins_ties - foe.wins_ties)
        case CommandSpell(least):
            return replace(button, kind="command-spell", target=least)
        case Bribe(gold):
            return replace(button, kind="bribe", target=gold)
    return button
