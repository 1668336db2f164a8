"""Labels the choices on an open throw, and says whom it is waiting for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.render.play import words
from bot.render.play.labels import Labelled
from bot.render.play.menus import Label
from bot.render.play.throws import Telling
from bot.render.text import bold, clip
from bot.rules.play.cards import belongings
from bot.rules.play.choices import kinds, throws
from bot.rules.play.choices.kinds import Listed, ThrowChoice
from bot.rules.play.dice.stages import AMOUNTS, VERDICTS, Correction
from bot.rules.play.dice.throw import Bribe, Chart, CommandSpell, Fight, Portal, Throw
from bot.rules.play.fights import fighting
from bot.rules.play.state.play_state import PlayState

CORRECT = "A card changes it? Correct…"
_CORRECTIONS = {
    Correction.ADD_DIE: "{}: add a die",
    Correction.SECOND_DIE: "{}: another die, highest counts",
    Correction.DROP_DIE: "{}: one die fewer",
    Correction.BY_SCORES: "Go by the scores after all",
    Correction.NO_TROPHY: "It leaves no trophy",
    **{amount: "{}: " + amount.replace("-", "−") for amount in AMOUNTS},
    **{verdict: f"Make it a {verdict} for {{}}" for verdict in VERDICTS},
}


@dataclass(frozen=True)
class ThrowControls:
    throw: Throw
    play_state: PlayState

    @cached_property
    def telling(self) -> Telling:
        return Telling(self.throw, self.play_state.names)

    @cached_property
    def _listed(self) -> Sequence[Listed[ThrowChoice]]:
        return [one for one in throws.listed(self.play_state, self.throw) if not one.refusal]

    def onwards(self) -> Iterator[Labelled]:
        """Labels the next steps. A result that changes nothing gets no button, unless play is waiting for it."""
        needless = not self.throw.has_outcome and self.play_state.waiting != self.throw
        for one in self._listed:
            hidden = needless and isinstance(one.choice, kinds.Accept)
            if isinstance(one.choice, kinds.BeforeOrAfter) and one.is_prominent and not hidden:
                yield one.choice, self._label(one.choice)

    def fate(self, most_buttons: int) -> Iterator[Labelled]:
        """Labels the rerolls. If there are more than `most_buttons`, they all go in a menu."""
        payers: dict[kinds.SpendFate, list[int]] = {}
        for one in self._listed:
            if isinstance(one.choice, kinds.SpendFate) and one.is_prominent:
                payers.setdefault(one.choice, []).extend(one.seats)
        for choice, seats in payers.items():
            text = self._label(choice).text
            says_whose = choice.light and self.throw.between_characters
            if self.play_state.turn and self.throw.seat not in seats and not says_whose:
                text += f" ({clip(self.play_state.names[seats[0]], 12) if len(seats) == 1 else 'rivals'})"
            yield choice, Label(text, "Spend fate…" * (len(payers) > most_buttons), "secondary")

    def corrections(self) -> Iterator[Labelled]:
        """Labels the corrections, and also the rerolls for which the sheet has no fate left."""
        shown = {one.choice for one in self._listed if one.is_prominent}
        for one in self._listed:
            choice, tucked_away = one.choice, isinstance(one.choice, kinds.Correct | kinds.NameFoe | kinds.SetAside)
            if tucked_away or (choice not in shown and not isinstance(choice, kinds.TakeSpoils)):
                yield choice, Label(self._label(choice).text + ("" if tucked_away else ", with none left"), CORRECT)

    def waits_for(self) -> str:
        throw = self.throw
        name = bold(self.telling.name(throw.decider))
        lines = {
            "attacker-ready": f"{name}: cast a Spell or use an ability now, or roll.",
            "defender-ready": f"{name}: evade, cast a Spell or use an ability now, or roll.",
            "rolled": f"{name} decides on fate first: reroll, or **Keep my roll**." if throw.between_characters else "",
            "defender-fate": f"Now {name} may spend fate, or **Keep my roll**.",
            "armour": f"{name} may roll for armour.",
        }
        return lines.get(throw.stage, "")

    def _label(self, choice: ThrowChoice) -> Label:
        throw, state = self.throw, self.play_state
        match choice:
            case kinds.SpendFate(_, number, place, light):
                side = throw.all_sides[number]
                named = throw.between_characters and not throw.save and side.roller
                whose = f"{clip(self.telling.name(named), 20)}'s " if named else ""
                which = f": {whose}die {place + 1}" if len(side.dice) > 1 else f": {whose}die" if whose else ""
                return Label(f"{'Light' if light else 'Dark'} Fate{which}")
            case kinds.Proceed(_, rolled):
                return Label("Keep my roll" if rolled else "Roll the dice")
            case kinds.UseTactic(_, tactic):
                return Label(next(one.label for one in fighting.tactics(state, throw) if one.id == tactic))
            case kinds.Evade():
                return Label("I can evade", style="secondary")
            case kinds.RollArmour():
                assert throw.loser is not None
                rated, least = throw.loser.armor_rating, throw.loser.saves_on
                return Label("Roll Armor Rating" if rated else f"Roll for Armour ({least}+)")
            case kinds.Accept():
                return Label(_accept_label(throw), style="secondary" if throw.may_save else "primary")
            case kinds.TakeSpoils(_, spoils, number):
                if spoils == "object":
                    return Label(self._card(number), "Take an Object…")
                texts = {"life": "Take a life", "gold": "Take 1 gold", "nothing": "Something else"}
                return Label(texts[spoils], style="secondary" if spoils == "nothing" else "primary")
            case kinds.SpareLife(_, number):
                return Label(self._card(number), "Discard a Follower to save a life…")
            case kinds.Correct(_, number, correction):
                roller = throw.sides[number].roller
                who = clip(self.telling.name(roller), 32) if roller else "The foe"
                return Label(_CORRECTIONS[correction].format(who))
            case kinds.NameFoe(_, kind):
                return Label(f"It is {'an' if kind[0] in 'AE' else 'a'} {kind}")
            case kinds.SetAside():
                return Label(f"Skip {words.what_is_owed(throw)}", style="secondary")

    def _card(self, number: int) -> str:
        held = (belongings.held(self.play_state, seat, number) for seat in self.play_state.table.characters)
        return next(card.text for card in held if card)


def _accept_label(throw: Throw) -> str:
    if not throw.has_outcome:
        return "Go on"
    match purpose := throw.purpose:
        case Fight():
            if throw.loser is None or throw.saved:
                return "Go on"
            if throw.loser.roller:
                return "Lose a life"
            if purpose.crossing:
                return "Cross the bridge"
            return "Keep the trophy" if any(foe.enemy for foe in purpose.foes) else "Go on"
        case Chart() if foe := purpose.row(throw.sides[0]).effect.foe:
            return f"Fight the {foe.name}"
        case Portal() if purpose.succeeds(throw.sides[0]):
            return "Go through"
        case CommandSpell():
            return "Take their lives"
        case Bribe():
            return "Take the Follower"
    return "Accept"
