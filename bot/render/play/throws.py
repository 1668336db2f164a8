"""A throw in words: in full while it is open, and as one line of the log once it stands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.render.play.calculators import percentages
from bot.render.text import bold, counted, escape, listed, some_of
from bot.rules.play.dice.odds import werewolf_odds
from bot.rules.play.dice.outcomes import FALLS
from bot.rules.play.dice.throws import Roller, Side, Throw


@dataclass(frozen=True)
class Telling:
    throw: Throw
    names: Sequence[str] = ()  # By seat.

    def name(self, roller: Roller) -> str:
        return roller.name if roller.seat is None else self.names[roller.seat]

    def lines(self) -> Iterator[str]:
        throw, first = self.throw, self.throw.sides[0]
        if first.roller is None:
            yield f"The Werewolf has {self._stat} **{first.score}** ({' + '.join(map(str, first.adds))})."
            yield "Take it on with `/talisman fight`."
            return
        for side in throw.sides:
            yield self._scored(side)
            yield from self.rerolls(side)
        if uncounted := [item for side in throw.sides for item in side.uncounted]:
            yield f"*Not counted: {some_of(map(escape, uncounted), 300)}.*"
        if throw.werewolf and not throw.offer and _is_plain(throw):
            yield f"The chances were: {percentages(werewolf_odds(sum(first.adds)))}"
        if len(throw.sides) == 2:
            yield from self._fight_result()
        elif result := self.result():
            yield result

    def line(self) -> str:
        throw, first = self.throw, self.throw.sides[0]
        if len(throw.sides) < 2:
            return f"{self._who(first)} rolls {self.faces(first)}{self.fate_note()}. {self.result()}".strip()
        verb = {"win": "beats", "loss": "loses to", "stand-off": "is level with"}[throw.result]
        scores = " to ".join(f"{side.score} ({self.faces(side)})" for side in throw.sides)
        save = f" The armour {'holds' if throw.saved else 'fails'} ({self.faces(throw.save)})." if throw.save else ""
        foe = self._who(throw.sides[1], article="the")
        corrected = ", as corrected" if throw.verdict else ""
        return f"⚔️ {self._who(first)} {verb} {foe}, {scores}{corrected}{self.fate_note()}.{save}"

    def faces(self, side: Side) -> str:
        rolled = (" or " if side.highest_die else " + ").join(f"🎲 {face}" for face in side.faces("rolled"))
        added = (f"🎲 {face}" for face in side.faces("added"))
        return " + ".join(filter(None, (rolled, *added))) or "no die"

    def fate_note(self) -> str:
        sides = (*self.throw.sides, *filter(None, [self.throw.save]))
        spent = [die.reroll for side in sides for die in side.dice if die.reroll]
        notes = [f"{escape(self.name(r.by))}'s {'light' if r.light else 'dark'} fate rerolled a {r.was}" for r in spent]
        return f" ({listed(notes)})" if notes else ""

    def rerolls(self, side: Side) -> Iterator[str]:
        for die in side.dice:
            if again := die.reroll:
                fate = "☀️ light" if again.light else "🌑 dark"
                left = " Left: {} light, {} dark.".format(*again.left) if again.left else ""
                left = " Their sheet had none, so it is unchanged." if again.unpaid else left
                yield f"{bold(self.name(again.by))} spends {fate} fate: the {again.was} becomes a {die.face}.{left}"

    def result(self) -> str:
        """Of a throw with one side."""
        throw = self.throw
        match throw.kind:
            case "command-spell":
                effect = "**It hits:** every other character loses 1 life." if throw.succeeds else "**No effect.**"
                return f"The Command Spell needs {throw.target} to 6. {effect}"
            case "bribe":
                return self._bribe()
            case "portal":
                stat = throw.subject[0].capitalize()
                effect = "**The Portal opens.**" if throw.succeeds else f"**It stays shut,** and costs 1 {stat}."
                return f"By {stat} it needs {throw.target} or less. {effect}"
            case "chasm":
                names, dice = ("a life", *map(escape, throw.subject)), throw.sides[0].dice
                lost = [name for name, die in zip(names, dice, strict=False) if die.face <= FALLS]
                return f"**Lost in the Chasm: {listed(lost)}.**" if lost else "**Safely over the Chasm.**"
            case "fiends":
                return f"**{counted(throw.sides[0].score, 'Pit Fiend')}.**"
        if throw.row:
            left = max(0, throw.sides[0].score - throw.target)
            less = f"Less {throw.subject[0].capitalize()} {throw.target}, that is {left}. " if throw.subject else ""
            spared = f" Followers save {throw.lives_spared}." if throw.lives_spared else ""
            return f"{less}**{throw.row.text[0].upper()}{throw.row.text[1:]}.**{spared}"
        return ""

    @property
    def _stat(self) -> str:
        return "Craft" if self.throw.kind == "psychic" else "Strength"

    def _who(self, side: Side, article: str = "The") -> str:
        if side.roller:
            return bold(self.name(side.roller))
        unnamed = "Werewolf" if self.throw.werewolf else "creatures" if len(side.adds) > 1 else "creature"
        return side.name if self.throw.kind == "death" else f"{article} {escape(side.name or unnamed)}"

    def _scored(self, side: Side) -> str:
        who, corrected = self._who(side), _term("corrected", side.correction) if side.correction else ""
        if not side.adds:
            summed = (len(side.dice) > 1 or corrected) and self.throw.kind != "chasm"
            return f"{who} rolls **{self.faces(side)}**{corrected}" + (f" = **{side.score}**" if summed else "")
        labels = side.labels or ("",) * len(side.adds)
        bonuses = "".join(_term(label, amount) for label, amount in zip(labels[1:], side.adds[1:], strict=True))
        return f"{who}: {self._stat} {side.adds[0]}{bonuses} + {self.faces(side)}{corrected} = **{side.score}**"

    def _bribe(self) -> str:
        throw = self.throw
        follower = escape(throw.subject[0]) if throw.subject and throw.subject[0] else "Follower"
        whose = "The" if throw.owner is None else f"{escape(self.names[throw.owner])}'s"
        effect = f"**{whose} {follower} changes sides.**"
        if not throw.succeeds:
            effect = f"**The bribe fails,** and the turn ends. {whose} {follower} stays."
        notes = [f"The {throw.target} gold is spent either way."]
        if throw.unpaid:
            notes.append("⚠️ Their sheet had less gold than that.")
        if throw.gold_left is not None:
            notes.append(f"Left: {throw.gold_left} gold.")
        if self.names and throw.owner is None and throw.succeeds:
            notes.append("It is on no sheet, so I cannot move it.")
        return f"The bribe needs {throw.target} or less. {effect} {' '.join(notes)}"

    def _fight_result(self) -> Iterator[str]:
        throw, attacker = self.throw, self._who(self.throw.sides[0])
        level = throw.sides[0].score == throw.sides[1].score
        why = ", as corrected" if throw.verdict else ", whose ability wins ties" if level else ""
        if throw.loser is None or throw.winner is None:
            then = "Play again next turn." if throw.kind == "death" else "Nobody is harmed, and the turn ends."
            yield f"**Stand-off{', as corrected' if throw.verdict else ''}.** {then}"
        elif throw.between_characters:
            spoils = "1 life" if throw.life_claimed else escape(throw.taken) or "1 life, 1 Object or 1 gold"
            yield f"**Win** for {self._who(throw.winner)}{why}, who takes {spoils} from {self._who(throw.loser)}."
        elif throw.result == "win":
            yield f"**Win** for {attacker}{why}."
        else:
            unless = ", and no Object can save it" if throw.kind == "psychic" else ""
            unless = ", unless the armour holds" if throw.may_save or throw.save else unless
            yield f"**Loss{why}.** {attacker} loses 1 life{unless}."
        if save := throw.save:
            spared = "no life is lost" if save.roller else "it is not killed after all"
            outcome = f"**the armour holds,** and {spared}" if throw.saved else "**the armour fails**"
            armour = f"Armour, on {save.saves_on} or more" if save.saves_on else f"Armor Rating {save.armor_rating}"
            yield f"{armour}: {self.faces(save)}, so {outcome}."
            yield from self.rerolls(save)


def _is_plain(werewolf_fight: Throw) -> bool:
    """One die each and nothing else, which is what its odds are worked out for."""
    visitor, werewolf = werewolf_fight.sides
    one_die_each = all(len(side.dice_counted) == 1 and not side.correction for side in (visitor, werewolf))
    return one_die_each and not visitor.wins_ties and len(werewolf.adds) == 2 and not any(werewolf.labels)


def _term(label: str, amount: int) -> str:
    return f" {'+' if amount >= 0 else '−'} {f'{escape(label)} ' if label else ''}{abs(amount)}"
