"""Dice at a particular table: who is rolling, with what totals, and what it costs their sheet."""

from dataclasses import dataclass, replace

from bot.rules.aids import throws
from bot.rules.aids.equipment import HIGHEST_RATING
from bot.rules.aids.numbers import HIGHEST_TOTAL, within
from bot.rules.aids.party import Kept, Party
from bot.rules.aids.sheet import Stat, total
from bot.rules.aids.throws import Roll, Roller, Side, Throw
from bot.rules.game import Actor, Game
from bot.rules.in_force import rules_in_force
from bot.rules.refusal import Refusal


@dataclass(frozen=True)
class Tabletop:
    """A channel as the aids see it. With no game there, the base rules hold."""

    game: Game | None
    kept: Kept
    throw: Throw | None = None

    @property
    def rules(self) -> tuple[str, ...]:
        if not self.game:
            return ()
        return rules_in_force(self.game.setup.table) if self.game.setup else self.game.options.rules

    @property
    def party(self) -> Party | None:
        playing = self.game and self.game.stage == "playing"
        return Party(self.game.begun("playing").table, self.kept) if self.game and playing else None

    def playing(self, game_id: int | None = None) -> tuple[Game, Party]:
        if not self.game or game_id not in (None, self.game.id):
            raise Refusal("That game is over, or has moved to another channel.")
        return self.game, Party(self.game.begun("playing").table, self.kept)

    def rollers(self, actor: Actor) -> list[Roller]:
        """The characters that someone presses for, their own first."""
        if self.game and (party := self.party):
            held = [seat for seat in self.game.seats_held_by(actor.id) if seat in party.table.characters]
            return [Roller(actor.id, self.game.name(seat), seat) for seat in held]
        return [Roller(actor.id, actor.name)]

    def roller(self, actor: Actor, seat: int | None = None) -> Roller:
        """Anyone may roll dice, seated or not."""
        theirs = [roller for roller in self.rollers(actor) if seat in (None, roller.seat)]
        if seat is not None and not theirs:
            raise Refusal("You can roll only for yourself or your guest, while they are in the game.")
        return theirs[0] if theirs else Roller(actor.id, actor.name)

    def total_of(self, roller: Roller, stat: Stat) -> int | None:
        party, seat = self.party, roller.seat
        return total(party.sheet(seat), party.character(seat), stat) if party and seat is not None else None

    def fighter(self, roller: Roller, stat: Stat, given: int | None, armor: int | None, roll: Roll) -> Side:
        """Totals come from the sheet unless they are given."""
        adds = self.total_of(roller, stat) if given is None else within(given, 0, HIGHEST_TOTAL, "A total")
        if adds is None:
            raise Refusal(f"I have no sheet with {roller.name}'s {stat.capitalize()}, so give that total.")
        if armor is None and (party := self.party) and roller.seat is not None:
            armor = party.load(roller.seat).armor_rating
        return Side(roller, throws.dice(1, roll), (adds,), self.rating(armor))

    def rating(self, armor: int | None) -> int:
        if armor and self.game and "armor-rating" not in self.rules:
            raise Refusal("Armor Rating is not in force in this game.")
        return min(HIGHEST_RATING, within(armor or 0, 0, 20, "An Armor Rating"))

    def werewolf(self, throw_id: int, roller: Roller, given: int | None, roll: Roll) -> Throw:
        """The whole fight, or the Werewolf alone for someone whose total is not known."""
        psychic = "psychic-werewolf" in self.rules
        stat: Stat = "craft" if psychic else "strength"
        werewolf = Side(None, (), (roll(), roll()))
        sides: tuple[Side, ...] = (werewolf,)
        if given is not None or self.total_of(roller, stat) is not None:
            sides = (self.fighter(roller, stat, given, None, roll), replace(werewolf, dice=throws.dice(1, roll)))
        return Throw(throw_id, "psychic" if psychic else "battle", sides, werewolf=True)

    def bribe(self, throw_id: int, roller: Roller, gold: int, follower: str, roll: Roll) -> "Tabletop":
        if self.game and "bribery" not in self.rules:
            raise Refusal("Bribing Followers is not in force in this game. It is a house rule, chosen before Begin.")
        throws.check_bribe(gold, follower)
        bribed = replace(self, throw=Throw(throw_id, "bribe", (Side(roller, throws.dice(1, roll)),), gold))
        party, seat = self.party, roller.seat
        if party and seat is not None and party.keeps_sheet(seat):
            sheet = party.sheet(seat)
            if sheet.gold < gold:
                raise Refusal(f"Your sheet has {sheet.gold} gold. If that is wrong, mend it with /talisman sheet.")
            return replace(bribed, kept=party.with_sheet(seat, replace(sheet, gold=sheet.gold - gold)).kept)
        return bribed

    def standing(self, throw_id: int) -> Throw:
        if not self.throw or self.throw.id != throw_id:
            raise Refusal("That result stands: its player has rolled again since.")
        return self.throw

    def spend_fate(
        self, throw_id: int, number: int, place: int, actor: Actor, *, light: bool, roll: Roll
    ) -> "Tabletop":
        throw = self.standing(throw_id)
        side = throw.open_sides().get(number)
        owner = side.roller if side else None
        own = owner if owner and owner.user == actor.id else None
        others = [roller for roller in self.rollers(actor) if not own or roller.seat != own.seat]
        if (payer := (own if light else None) or next(iter(others), own)) is None:
            raise Refusal("Only a character in this game can spend fate.")
        kept, unpaid = self.kept, False
        party, seat, colour = self.party, payer.seat, "light" if light else "dark"
        if party and seat is not None and party.keeps_sheet(seat):
            unpaid = not getattr(party.sheet(seat), colour)
            kept = kept if unpaid else party.step(seat, f"{colour}.down").kept
        return replace(
            self, kept=kept, throw=throws.reroll(throw, number, place, payer, light=light, unpaid=unpaid, roll=roll)
        )
