"""Writes the reply to a roll or a fight outside a game. The dice are saved only in the reply's button ids."""

from dataclasses import replace

from bot.render.actions.play import RerollOwn
from bot.render.message import GOLD, Button, Embed, Message, button_rows
from bot.render.play.throws import COMMAND_HITS, COMMAND_MISSES, ThrowText
from bot.render.text import bold, mentions
from bot.rules.play.dice.throw import Bribe, CommandSpell, Throw
from bot.rules.play.fights.odds import FACES

# The keys are single letters, because a reroll button's id must hold six results, one for each face of the die.
_VERDICTS = {
    "w": "The scores are now {} to {}: **a win**.",
    "s": "The scores are now {} to {}: **a stand-off**.",
    "l": "The scores are now {} to {}: **a loss**.",
    "h": COMMAND_HITS,
    "m": COMMAND_MISSES,
    "b": "**The Follower changes sides.**",
    "f": "**The bribe fails,** and the turn ends.",
    "d": "That makes **{}**.",
}


def plain_roll(throw: Throw) -> Message:
    wording, own = ThrowText(throw), throw.sides[0]
    lines = [*wording.lines(), wording.odds()]
    for side in throw.sides if throw.fight and throw.fight.stat == "strength" else ():
        if saves := f"{side.armor_rating} or less" if side.armor_rating else side.saves_on and f"{side.saves_on}+":
            lines.append(f"{wording.who(side)} may roll for armour after a loss. A roll of {saves} saves the life.")
    buttons = (
        Button("Light Fate" + f": die {place + 1}" * (len(own.dice) > 1), _reroll(throw, place))
        for place in range(len(own.dice))
    )
    attacked = tuple(roller.user for roller in throw.rollers[1:])
    embed = Embed(wording.title(), "\n".join(filter(None, lines)), colour=GOLD)
    return Message(f"{mentions(attacked)}, you are attacked." * len(attacked), (embed,), button_rows(buttons), attacked)


def after_reroll(title: str, before: str, name: str, button: RerollOwn, face: int) -> Message:
    made = button.scores.split(",")[face - 1]
    spent = f"{bold(name)} spends ☀️ light fate: the {button.was} becomes a {face}."
    result = "" if made == f"{face}d" else _VERDICTS[made[-1]].format(made[:-1], button.against)
    return Message(embeds=(Embed(title, f"{before}\n\n{spent}\n{result}".strip(), colour=GOLD),))


def _reroll(throw: Throw, place: int) -> RerollOwn:
    own = throw.sides[0]
    tried = (throw.with_side(0, own.with_die(place, replace(own.dice[place], face=face))) for face in FACES)
    scores = ",".join(f"{one.sides[0].score}{_verdict(one)}" for one in tried)
    return RerollOwn(throw.rollers[0].user, place, own.dice[place].face, scores, throw.sides[-1].score)


def _verdict(throw: Throw) -> str:
    if isinstance(purpose := throw.purpose, CommandSpell):
        return "h" if purpose.succeeds(throw.sides[0]) else "m"
    if isinstance(purpose, Bribe):
        return "b" if purpose.succeeds(throw.sides[0]) else "f"
    return throw.result[0] if throw.fight else "d"
