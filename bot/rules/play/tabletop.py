"""A channel's dice: who is rolling, which throws fate can still change, and what that costs a sheet."""

from dataclasses import dataclass, replace

from bot.rules.game.state import Actor, Game
from bot.rules.play.dice import throws
from bot.rules.play.dice.throws import Roll, Roller, Side, Throw
from bot.rules.play.party import Kept, Party
from bot.rules.refusal import Refusal
from bot.rules.setup.in_force import rules_in_force

_THROWS_KEPT = 30


@dataclass(frozen=True)
class Tabletop:
    """A channel as the aids see it. With no game there, the base rules hold."""

    game: Game | None
    kept: Kept
    throws: tuple[Throw, ...] = ()  # Each roller's latest, oldest first.

    @property
    def rules(self) -> tuple[str, ...]:
        if not self.game:
            return ()
        return rules_in_force(self.game.setup.table) if self.game.setup else self.game.options.rules

    @property
    def party(self) -> Party | None:
        return Party(self.game, self.kept) if self.game and self.game.stage == "playing" else None

    def playing(self, game_id: int | None = None) -> Party:
        if not self.game and game_id is None:
            raise Refusal("There is no game in this channel.")
        if not self.game or game_id not in (None, self.game.id):
            raise Refusal("That game is over, or has moved to another channel.")
        self.game.require_stage("playing")
        return Party(self.game, self.kept)

    def rollers(self, actor: Actor) -> list[Roller]:
        """The characters that someone presses for, their own first."""
        if party := self.party:
            held = party.game.seats_held_by(actor.id)
            return [self.roller_at(seat) for seat in held if seat in party.table.characters]
        return [Roller(actor.id, actor.name)]

    def roller(self, actor: Actor, seat: int | None = None) -> Roller:
        """Anyone may roll dice, seated or not."""
        theirs = [roller for roller in self.rollers(actor) if seat in (None, roller.seat)]
        if seat is not None and not theirs:
            raise Refusal("You can roll only for yourself or your guest, while they are in the game.")
        return theirs[0] if theirs else Roller(actor.id, actor.name)

    def roller_at(self, seat: int) -> Roller:
        party = self.playing()
        party.character(seat)  # Refuses someone who is out.
        game = party.game
        return Roller(game.people[game.seats[seat].holder].id or 0, game.name(seat), seat, game.id)

    def after(self, throw: Throw) -> "Tabletop":
        """A throw makes final whatever its players rolled before."""
        others = [old for old in self.throws if old.id != throw.id and not set(old.rollers) & set(throw.rollers)]
        return replace(self, throws=(*others, throw)[-_THROWS_KEPT:])

    def open_throw(self, throw_id: int) -> Throw:
        throw = next((throw for throw in self.throws if throw.id == throw_id), None)
        if throw is None:
            raise Refusal("That result stands: there has been another roll since.")
        for roller in throw.rollers:
            if roller.seat is not None and roller not in self.rollers(Actor(roller.user, roller.name)):
                raise Refusal(f"That result stands: {roller.name} no longer has that seat.")
        return throw

    def bribe(self, throw_id: int, roller: Roller, gold: int, follower: str, roll: Roll) -> "Tabletop":
        if self.game and "bribery" not in self.rules:
            raise Refusal("Bribing Followers is not in force in this game. It is a house rule, chosen before Begin.")
        throws.check_bribe(gold, follower)
        paid, short = self._pay(roller, "gold", gold)
        return paid.after(Throw(throw_id, "bribe", (Side(roller, throws.dice(1, roll)),), gold, unpaid=short))

    def spend_fate(self, throw_id: int, side: int, die: int, actor: Actor, *, light: bool, roll: Roll) -> "Tabletop":
        throw = self.open_throw(throw_id)
        target = throw.open_side(side).roller
        # A member spends a guest's fate on the guest's own die, or against the guest's opponent.
        involved = [roller for roller in throw.rollers if roller.user == actor.id and (roller == target) == light]
        if not (payers := involved or self.rollers(actor)):
            raise Refusal("Only a character in this game can spend fate.")
        paid, short = self._pay(payers[0], "light" if light else "dark", 1)
        return paid.after(throws.reroll(throw, side, die, payers[0], light=light, unpaid=short, roll=roll))

    def _pay(self, roller: Roller, what: str, amount: int) -> tuple["Tabletop", bool]:
        """Takes it off their sheet if they keep one, and says whether that fell short."""
        party, seat = self.party, roller.seat
        if party is None or seat is None or not party.keeps_sheet(seat):
            return self, False
        sheet = party.sheet(seat)
        held = getattr(sheet, what)
        paid = party.with_sheet(seat, replace(sheet, **{what: max(0, held - amount)}))
        return replace(self, kept=paid.kept), held < amount
