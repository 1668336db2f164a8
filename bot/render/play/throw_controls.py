"""Renders the buttons and prompts of a roll or fight that is not final yet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.render.message import BUTTONS_A_ROW, ROWS, Message
from bot.render.play import words
from bot.render.play.labels import Labelled
from bot.render.play.menus import Controls, Label, as_rows
from bot.render.play.throws import ThrowText
from bot.render.text import bold, clip, listed
from bot.rules.game.views import PublicView
from bot.rules.play.choices import kinds, throws
from bot.rules.play.choices.kinds import Listed, ThrowChoice
from bot.rules.play.dice.stages import AMOUNTS, VERDICTS, Correction
from bot.rules.play.dice.throw import Bribe, Chart, CommandSpell, Fight, Portal, Throw
from bot.rules.play.fights import fighting
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.turns import reminders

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
_WAITING = {
    "attacker-ready": "{}: before you roll, you may use a Spell, a card or an ability.",
    "defender-ready": "{}: before you roll, you may evade, or use a Spell, a card or an ability.",
    "rolled": "{} decides first: spend fate to reroll, or press **Keep my roll**.",
    "defender-fate": "Now {} may spend fate to reroll, or press **Keep my roll**.",
    "armour": "{} may roll for armour.",
}
_LONGEST_TEXT = 1900


@dataclass(frozen=True)
class ThrowControls:
    throw: Throw
    state: PlayState

    @cached_property
    def wording(self) -> ThrowText:
        return ThrowText(self.throw, self.state.names)

    @cached_property
    def _listed(self) -> Sequence[Listed[ThrowChoice]]:
        return [one for one in throws.listed(self.state, self.throw) if not one.refusal]

    def onwards(self) -> Iterator[Labelled]:
        """Yields a roll's main buttons. Accept is hidden if the roll has no effect and is not holding up the game."""
        needless = not self.throw.has_outcome and self.state.waiting != self.throw
        for one in self._listed:
            hidden = needless and isinstance(one.choice, kinds.Accept)
            if isinstance(one.choice, kinds.BeforeOrAfter) and one.is_prominent and not hidden:
                yield one.choice, self._label(one.choice)

    def fate(self, most_buttons: int) -> Iterator[Labelled]:
        payers: dict[kinds.SpendFate, list[int]] = {}
        for one in self._listed:
            if isinstance(one.choice, kinds.SpendFate) and one.is_prominent:
                payers.setdefault(one.choice, []).extend(one.seats)
        for choice, seats in payers.items():
            text = self._label(choice).text
            says_whose = choice.light and self.throw.between_characters
            if self.state.turn and self.throw.seat not in seats and not says_whose:
                text += f" ({clip(self.state.names[seats[0]], 12) if len(seats) == 1 else 'rivals'})"
            yield choice, Label(text, "Spend fate…" * (len(payers) > most_buttons), "secondary")

    def corrections(self) -> Iterator[Labelled]:
        """Yields the options of the Correct… menu. Rerolls go here if the player has no fate to pay for them."""
        shown = {one.choice for one in self._listed if one.is_prominent}
        for one in self._listed:
            choice, tucked_away = one.choice, isinstance(one.choice, kinds.Correct | kinds.NameFoe | kinds.SetAside)
            if tucked_away or (choice not in shown and not isinstance(choice, kinds.TakeSpoils)):
                yield choice, Label(self._label(choice).text + ("" if tucked_away else ", with none left"), CORRECT)

    def prompts(self) -> Iterator[str]:
        throw, state, name = self.throw, self.state, bold(self.wording.name(self.throw.decider))
        if throw.stage != "rolled" or throw.between_characters:
            yield _WAITING.get(throw.stage, "").format(name)
        if throw.fight and (spells := listed(map(words.spell_name, dict.fromkeys(state.scoreboard.spells_cast)))):
            yield f"✨ I do not count {spells} in the scores. To add a Spell's effect, use **Correct…**."
        if throw.fight and throw.fight.stat and state.scoreboard.counters_on_table:
            yield "I cannot see your counters. Add them with **Correct…**, or give your total to `/talisman fight`."
        if reminder := reminders.in_fight(state, throw):
            yield f"💡 {name}: {reminder}"

    def _label(self, choice: ThrowChoice) -> Label:
        throw, state = self.throw, self.state
        match choice:
            case kinds.SpendFate(_, number, place, light):
                side = throw.all_sides[number]
                named = throw.between_characters and not throw.save and side.roller
                whose = f"{clip(self.wording.name(named), 20)}'s " if named else ""
                which = f": {whose}die {place + 1}" if len(side.dice) > 1 else f": {whose}die" if whose else ""
                return Label(f"{'Light' if light else 'Dark'} Fate{which}")
            case kinds.Proceed():
                return Label("Keep my roll" if throw.awaits_fate else "Roll the dice")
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
                    return Label(state.card(number).text, "Take an Object…")
                texts = {"life": "Take a life", "gold": "Take 1 gold", "nothing": "Something else"}
                return Label(texts[spoils], style="secondary" if spoils == "nothing" else "primary")
            case kinds.SpareLife(_, number):
                return Label(state.card(number).text, "Discard a Follower to save a life…")
            case kinds.Correct(_, number, correction):
                roller = throw.sides[number].roller
                who = clip(self.wording.name(roller), 32) if roller else "The foe"
                return Label(_CORRECTIONS[correction].format(who))
            case kinds.NameFoe(_, kind):
                return Label(f"It is {'an' if kind[0] in 'AE' else 'a'} {kind}")
            case kinds.SetAside():
                return Label(f"Skip {words.what_is_owed(throw)}", style="secondary")


def private_throw(view: PublicView, state: PlayState, throw: Throw) -> Message:
    shown, controls = ThrowControls(throw, state), Controls(view.id, state)
    lines = [*shown.wording.lines(), shown.wording.odds(), *shown.prompts()]
    parts = shown.onwards(), shown.fate(most_buttons=2 * BUTTONS_A_ROW), shown.corrections()
    rows = tuple(row for part in parts for row in as_rows(controls.of(part)))[:ROWS]
    text = clip("\n".join(filter(None, lines)), _LONGEST_TEXT)
    return Message(f"{text}\n*Everyone sees this roll in the {'turn' if state.turn else 'status'} message.*", rows=rows)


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
