"""Describes a roll or fight: in full while it can still change, and in one line once it is final."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.render.play.calculators import percentages
from bot.render.play.menus import the
from bot.render.text import bold, counted, escape, listed, some_of
from bot.rules.play.dice.throw import Bribe, Chart, Chasm, CommandSpell, Fight, Plain, Portal, Roller, Side, Throw
from bot.rules.play.fights.encounters import WEREWOLF_DEN
from bot.rules.play.fights.odds import werewolf_odds
from bot.rules.play.visits.sources import Source

COMMAND_HITS, COMMAND_MISSES = "**The Spell works:** every other character loses 1 life.", "**No effect.**"


@dataclass(frozen=True)
class ThrowText:
    throw: Throw
    names: Sequence[str] = ()  # These are the players' names, in seat order. Outside a game, there are none.

    def name(self, roller: Roller) -> str:
        return self.names[roller.seat] if self.names and roller.seat is not None else roller.name

    def title(self) -> str:
        match self.throw.purpose:
            case Fight(guard=guard) if guard == WEREWOLF_DEN:
                return "The Werewolf's Den"
            case Fight(stat=stat):
                return "Psychic combat" if stat == "craft" else "Battle"
            case CommandSpell():
                return "Command Spell"
            case Bribe():
                return "Bribe"
        return ""

    def lines(self) -> Iterator[str]:
        throw, first = self.throw, self.throw.sides[0]
        if first.roller is None:
            yield f"The Werewolf has {self._stat} **{first.score}** ({' + '.join(map(str, first.adds))})."
            yield "Fight it with `/talisman fight`."
            return
        for side in throw.sides:
            yield self._scored(side)
            yield from self.rerolls(side)
        if uncounted := dict.fromkeys(item for side in throw.sides for item in side.uncounted):
            yield f"*Not counted: {some_of(map(escape, uncounted), 300)}.*"
        if throw.left_to_players:
            yield f"*Left to you: {some_of(map(escape, throw.left_to_players), 200)}.*"
        if throw.fight and throw.was_rolled:
            yield from self._fight_result(throw.fight)
        elif result := self.result():
            yield result

    def line(self) -> str:
        throw, first = self.throw, self.throw.sides[0]
        if throw.fight is None:
            source = throw.purpose.source if isinstance(throw.purpose, Plain) else ""
            # The bot does not know what this roll does, so it names the space or card where players can look that up.
            what = f" for {the(Source.parse(source).facts.name)}" if source else ""
            return f"{self.who(first)} rolls {self.faces(first)}{what}{self.fate_note()}. {self.result()}".strip()
        attacker, foe = self.who(first), self.who(throw.sides[1], article="the")
        if throw.stage == "evaded":
            return f"💨 {foe} evades {attacker}." if throw.between_characters else f"💨 {attacker} evades {foe}."
        if not throw.was_rolled:
            return f"⚔️ {attacker} faces {foe}. No dice have been rolled."
        verb = {"win": "beats", "loss": "loses to", "stand-off": "is level with"}[throw.result]
        scores = " to ".join(f"{side.score} ({self.faces(side)})" for side in throw.sides)
        save = f" The armour {'holds' if throw.saved else 'fails'} ({self.faces(throw.save)})." if throw.save else ""
        notes = _overruled(throw) + "".join(f", with {used}" for used in throw.fight.tactics)
        return f"⚔️ {attacker} {verb} {foe}, {scores}{notes}{self.fate_note()}.{save}"

    def odds(self) -> str:
        if not _is_plain_werewolf(self.throw):
            return ""
        return f"The chances were: {percentages(werewolf_odds(sum(self.throw.sides[0].adds)))}"

    def faces(self, side: Side) -> str:
        rolled = (" or " if side.highest_die else " + ").join(f"🎲 {face or '?'}" for face in side.faces("rolled"))
        extra = (die for die in side.dice if die.use == "added")
        added = (f"🎲 {die.face or '?'}" + f" for the {escape(die.card)}" * bool(die.card) for die in extra)
        return " + ".join(filter(None, (rolled, *added))) or "no die"

    def fate_note(self) -> str:
        spent = [die.reroll for side in self.throw.all_sides for die in side.dice if die.reroll]
        notes = [f"{escape(self.name(r.by))}'s {'light' if r.light else 'dark'} fate rerolled a {r.was}" for r in spent]
        return f" ({listed(notes)})" if notes else ""

    def rerolls(self, side: Side) -> Iterator[str]:
        for die in side.dice:
            if again := die.reroll:
                fate = "☀️ light" if again.light else "🌑 dark"
                left = " Left: {} light, {} dark.".format(*again.left) if again.left else ""
                left = " Their sheet had no fate left, so I deducted none." if again.unpaid else left
                yield f"{bold(self.name(again.by))} spends {fate} fate: the {again.was} becomes a {die.face}.{left}"

    def result(self) -> str:
        side = self.throw.sides[0]
        match purpose := self.throw.purpose:
            case CommandSpell(least):
                needs = f"needs {least} to 6" if least > 1 else "cannot miss under this ending"
                return f"The Command Spell {needs}. {COMMAND_HITS if purpose.succeeds(side) else COMMAND_MISSES}"
            case Bribe():
                return self._bribe(purpose, side)
            case Portal(stat, most):
                name, opens = stat.capitalize(), purpose.succeeds(side)
                effect = "**The Portal opens.**" if opens else f"**The Portal stays shut.** You lose 1 {name}."
                return f"With {name}, you need to roll {most} or less. {effect}"
            case Chasm():
                lost = ["a life"] * purpose.costs_a_life(side) + [escape(name) for _, name in purpose.fallen(side)]
                return f"**Lost in the Chasm: {listed(lost)}.**" if lost else "**Safely over the Chasm.**"
            case Chart():
                minus, text, left = purpose.offer.minus, purpose.row(side).text, purpose.total(side)
                less = f"Your cards add {purpose.shift:+}. ".replace("-", "−") if purpose.shift else ""
                less += f"Subtracting {minus.capitalize()} {purpose.less} leaves {left}. " if minus else ""
                lives = counted(purpose.lives_spared, "life", "lives")
                spared = f" Discarding Followers has saved {lives}." if purpose.lives_spared else ""
                return f"{less}**{text[0].upper()}{text[1:]}.**{spared}"
        return ""

    @property
    def _stat(self) -> str:
        purpose = self.throw.purpose
        return "Craft" if isinstance(purpose, Fight) and purpose.stat == "craft" else "Strength"

    def who(self, side: Side, article: str = "The") -> str:
        if side.roller:
            return bold(self.name(side.roller))
        name = side.name or ("creatures" if len(side.adds) > 1 else "creature")
        return name if name in ("Death", "Mab", "Oberon", "Titania") else f"{article} {escape(name)}"

    def _scored(self, side: Side) -> str:
        who, corrected = self.who(side), _term("corrected", side.correction) if side.correction else ""
        if not side.adds:
            summed = (len(side.dice) > 1 or corrected) and not isinstance(self.throw.purpose, Chasm)
            return f"{who} rolls **{self.faces(side)}**{corrected}" + (f" = **{side.score}**" if summed else "")
        labels = side.labels or ("",) * len(side.adds)
        bonuses = "".join(_term(label, amount) for label, amount in zip(labels[1:], side.adds[1:], strict=True))
        bonuses += "".join(_term(trigger.label, trigger.adds) for trigger in side.triggered() if trigger.adds)
        if not self.throw.was_rolled:
            return f"{who}: {self._stat} {side.adds[0]}{bonuses}{corrected}" + ", with no die" * (not side.dice_counted)
        return f"{who}: {self._stat} {side.adds[0]}{bonuses} + {self.faces(side)}{corrected} = **{side.score}**"

    def _bribe(self, bribe: Bribe, side: Side) -> str:
        follower = escape(bribe.follower) or "Follower"
        whose = "The" if bribe.owner is None else f"{escape(self.names[bribe.owner])}'s"
        effect = f"**{whose} {follower} changes sides.**"
        if not bribe.succeeds(side):
            effect = f"**The bribe fails,** and the turn ends. {whose} {follower} does not change sides."
        elif self.names and bribe.owner is None:
            effect += " That Follower is not on any character sheet, so I cannot transfer it."
        return f"The bribe needs a roll of {bribe.gold} or less. {effect} The {bribe.gold} gold is spent either way."

    def _fight_result(self, fight: Fight) -> Iterator[str]:
        throw, attacker = self.throw, self.who(self.throw.sides[0])
        margin, offer = throw.sides[0].score - throw.sides[1].score, fight.offer
        why = _overruled(throw) or (", whose ability wins ties" if not margin else "")
        if throw.loser is None or throw.winner is None:
            then = "Play again next turn." if fight.stat is None and offer else "Nobody is harmed."
            yield f"**Stand-off{', as corrected' if fight.verdict else ''}.** {then}"
        elif throw.awaits_fate:
            yield f"{self.who(throw.winner)} is ahead{why}."
        elif throw.between_characters:
            chosen = throw.stage != "decided" or (fight.only_a_life and throw.result == "win")
            spoils = "1 life" if chosen else "1 life, 1 Object or 1 gold"
            yield f"**Win** for {self.who(throw.winner)}{why}, who takes {spoils} from {self.who(throw.loser)}."
        elif throw.result == "win":
            yield f"**Win** for {attacker}{why}{f', by **{margin}**' if offer and offer.rout else ''}."
        else:
            unless = ", and armour cannot save it" if fight.stat == "craft" else ""
            unless = ", unless the armour holds" if throw.may_save or throw.save else unless
            yield f"**Loss{why}.** {attacker} loses 1 life{unless}."
        if save := throw.save:
            spared = "no life is lost" if save.roller else "it is not killed after all"
            outcome = f"**the armour holds,** and {spared}" if throw.saved else "**the armour fails**"
            armour = f"Armour, on {save.saves_on} or more" if save.saves_on else f"Armor Rating {save.armor_rating}"
            yield f"{armour}: {self.faces(save)}, so {outcome}."
            yield from self.rerolls(save)


def _is_plain_werewolf(throw: Throw) -> bool:
    """Returns whether this is a Werewolf fight that no card or ability changes. Only then are its odds known."""
    if not (throw.fight and throw.fight.offer and throw.fight.offer.value_dice and throw.was_rolled):
        return False
    visitor, werewolf = throw.sides
    one_die_each = all(len(side.dice_counted) == 1 and not side.correction for side in (visitor, werewolf))
    return one_die_each and not visitor.wins_ties and len(werewolf.adds) == 2 and not any(werewolf.labels)


def _overruled(throw: Throw) -> str:
    if throw.fight and throw.fight.verdict:
        return ", as corrected"
    return f", because of the {escape(throw.loser.lost_by)}" if throw.loser and throw.loser.lost_by else ""


def _term(label: str, amount: int) -> str:
    return f" {'+' if amount >= 0 else '−'} {f'{escape(label)} ' if label else ''}{abs(amount)}"
