"""Lists and carries out the rolls and fights that a player may start at any time, by a button or a command."""

from collections.abc import Iterator

from bot.rules.play.choices import kinds
from bot.rules.play.choices.kinds import DiceChoice, Listed
from bot.rules.play.choices.preview import as_seen_by, once_standing
from bot.rules.play.dice import throwing
from bot.rules.play.dice.throw import Bribe, Plain, Roller
from bot.rules.play.fights import encounters, fighting
from bot.rules.play.fights.fighters import Fighter, total_missing
from bot.rules.play.house_rules import Rule
from bot.rules.play.moves.places import CROWN
from bot.rules.play.state.keeper import Scorekeeper
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.reasons import Because
from bot.rules.play.visits import offers


def listed(state: PlayState, seat: int, given: DiceChoice | None = None) -> Iterator[Listed[DiceChoice]]:
    seats = (seat,)
    total, their_total = (given.total, given.their_total) if isinstance(given, kinds.Attack) else (None, None)
    yield from (Listed(choice, seats) for choice in (kinds.RollDice(), kinds.FightFoes(), kinds.FaceWerewolf()))
    by_craft = Because.NO_PSYCHIC_ATTACK(when=not state.abilities(seat).psychic_attack)
    for other in state.others(seat):
        warning = encounters.attack_warnings(state, seat, other)
        fighters = Fighter(Roller(seat), total), Fighter(Roller(other), their_total)
        yield Listed(kinds.Attack(other), seats, warning, total_missing(state, "strength", *fighters))
        psychic = kinds.Attack(other, psychic=True)
        yield Listed(psychic, seats, warning + by_craft, total_missing(state, "craft", *fighters))
    yield from _bribes(state, seat)
    warnings = fighting.spell_warnings(state, seat, "Command Spell")
    if state.turn and not offers.command_offers(state, seat):
        warnings += Because.COMMAND_ONCE() if state.place(seat) == CROWN else Because.COMMAND_FROM_CROWN()
    yield Listed(kinds.CastCommandSpell(), seats, warnings)


def allowed(state: PlayState, seat: int) -> list[Listed[DiceChoice]]:
    return [one for one in listed(as_seen_by(state, seat, once_standing(state)), seat) if not one.refusal]


def carry_out(keeper: Scorekeeper, choice: DiceChoice, seat: int) -> None:
    match choice:
        case kinds.RollDice(count):
            throwing.roll(keeper, seat, Plain(), count, name="dice")
        case kinds.FightFoes(foes, psychic, total, armor, their_armor):
            encounters.fight_foes(keeper, Fighter(Roller(seat), total, armor), foes, psychic=psychic, armor=their_armor)
        case kinds.FaceWerewolf(total):
            encounters.face_werewolf(keeper, seat, total)
        case kinds.Attack(rival, psychic, total, armor, their_total, their_armor):
            attacker, defender = Fighter(Roller(seat), total, armor), Fighter(Roller(rival), their_total, their_armor)
            encounters.attack(keeper, attacker, defender, psychic=psychic)
        case kinds.OfferBribe(gold, number, name):
            held = ((other, card) for other in keeper.others(seat) for card in keeper.sheet(other).cards)
            found = (Bribe(gold, card.text, other, number) for other, card in held if card.number == number)
            encounters.bribe(keeper, seat, next(found, Bribe(gold, name)))
        case kinds.CastCommandSpell():
            offers.cast_command_spell(keeper, seat)


def _bribes(state: PlayState, seat: int) -> Iterator[Listed[DiceChoice]]:
    if Rule.BRIBERY not in state.rules:
        return
    held = state.spendable(seat, "gold")
    followers = [(other, card) for other in state.others(seat) for card in state.load(other).followers]
    for owner, card in (*followers, (None, None)):
        warning = () if owner is None else encounters.attack_warnings(state, seat, owner)
        if card and (sheet := state.sheet(seat)).forbids(card):
            warning += Because.TOAD_CARRIES_NOTHING() if sheet.toad_turns else Because.NOT_FOR_ALIGNMENT()
        for gold in range(1, encounters.MOST_IN_A_BRIBE + 1):
            short = f"That bribe costs {gold} gold, and you have {held}." if gold > held else ""
            refusal = encounters.bribe_refusal(gold, card, state.rules) or short
            yield Listed(kinds.OfferBribe(gold, card.number if card else None), (seat,), warning, refusal)
