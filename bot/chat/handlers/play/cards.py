"""Handles the card names that a player types after drawing or gaining cards, and asks about any unknown name."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace

from bot.catalogue.adventure import AdventureCard
from bot.chat.handlers.play.shared import DONE, ask, known_cards, on_board, play, seen, sheet_of
from bot.chat.routing.press import Press, PrivateAnswer, private_board
from bot.chat.routing.routes import Routes
from bot.render.actions.play import NameCard, PickCard
from bot.render.play import card_names
from bot.render.text import counted, escape
from bot.rules.game import playing
from bot.rules.game.playing import Request
from bot.rules.game.state import Game
from bot.rules.play.cards.card import OWN
from bot.rules.play.cards.describing import KINDS, described
from bot.rules.play.cards.lists import names_in
from bot.rules.play.cards.names import KnownCards, as_typed, unnamed_cards
from bot.rules.play.choices import kinds, stamps
from bot.rules.play.choices.taking import NeedsConfirming
from bot.rules.refusal import Late, Refusal

routes = Routes()


@routes.button(NameCard)
async def name_cards(press: Press, game_id: int, stamp: str, seat: int, drawn: bool) -> None:
    """Opens a form for card names, or adds the cards once the form is sent. The form can also describe a new card."""
    adding = await Adding.begin(press, game_id, stamp, seat, drawn=drawn)
    playing.require_current(adding.game, press.actor, press.randomness, Request(adding.choice(), seat, stamp))
    if not press.is_form:
        await press.reply.ask(card_names.form(game_id, stamp, seat, _quoted(press), drawn=drawn))
        return
    names, known = adding.names_in(press.text), adding.known
    kind, adds = next((kind for kind in KINDS if kind == press.field("kind")), None), press.field("adds").strip()
    new = [name for name in names if not known.named(name)]
    # Update a card that players described earlier only if a bonus was typed. A blank would erase the saved bonus.
    own = (one for one in map(known.named, names) if one and one.id == OWN and adds)
    taught = [one for one in own if one not in unnamed_cards().values()]
    card = None
    try:
        if new and (kind or adds):
            card = described(new[0], kind, adds)
        elif taught:
            card = described(taught[0].name, kind or taught[0].type, adds)
    except Refusal as refusal:
        await ask(press, card_names.describe_again(adding.pick, names, str(refusal)))
        return
    async with press.servers.teaching(press.server, card) if card else nullcontext():
        await adding.add(names, card)
    if adds and not card:
        await press.reply.tell(f"I already know “{escape(names[0])}”, so I did not use your description.")


@routes.button(PickCard)
async def pick_card(press: Press, game_id: int, stamp: str, seat: int, drawn: bool, anyway: bool, key: str) -> None:
    adding = await Adding.begin(press, game_id, stamp, seat, drawn=drawn)
    names = names_in(_quoted(press), adding.known)
    if anyway:
        await adding.add(names, anyway=True)
        return
    likely = {card_names.key_of(card): card for card in adding.known.likely(names[0])}
    if key != OWN and key not in likely:
        raise Late
    card = as_typed(names[0]) if key == OWN else likely[key]
    await adding.add([card.name if name == names[0] else name for name in names], card)


@dataclass(frozen=True)
class Adding:
    press: Press
    game: Game
    pick: PickCard
    known: KnownCards

    @classmethod
    async def begin(cls, press: Press, game_id: int, stamp: str, seat: int, *, drawn: bool) -> "Adding":
        game, pick = await press.game(game_id), PickCard(game_id, stamp, seat, drawn, False, "")
        game.require_playing(press.actor)
        if not drawn:
            game.require_holder_or_host(press.actor, seat, f"add a card for {game.name(seat)}")
        return cls(press, game, pick, await known_cards(press, game, drawn=drawn))

    def names_in(self, text: str) -> list[str]:
        names, turn = names_in(text, self.known), self.game.turn
        if self.pick.drawn and turn and (left := turn.visit.to_draw) is not None and left < len(names):
            named, room = counted(len(names), "card"), f"only {left} more" if left else "none"
            raise Refusal(f"You named {named}, but you can draw {room} here. I added none.")
        return names

    async def add(self, names: Sequence[str], new: AdventureCard | None = None, *, anyway: bool = False) -> None:
        same = KnownCards(taught=[new] if new else [])
        found = [new if new and same.named(name) is same.named(new.name) else self.known.named(name) for name in names]
        unknown = [name for name, card in zip(names, found, strict=True) if not card]
        cards, pick = [card for card in found if card], self.pick
        if cards:
            first, *more = map(self.choice, cards)
            request = Request(first, pick.seat, pick.stamp, anyway, tuple(more))
            try:
                stored = await play(self.press, self.game.id, request, self._answer())
                pick = self._restamped(stored.game)
            except NeedsConfirming as warned:
                pick = self._restamped(self.game, anyway=True)
                await ask(self.press, card_names.add_anyway(pick, names, str(warned)))
                return
        if unknown:
            question = card_names.which_card(pick, unknown, self.known.likely(unknown[0]))
            await (self.press.reply.tell(question) if cards else ask(self.press, question))

    def choice(self, card: AdventureCard | None = None) -> kinds.Choice:
        character = seen(self.game)[1].character(self.pick.seat).id
        return kinds.DrawNamed(card) if self.pick.drawn else kinds.AddCard(character, card)

    def _restamped(self, game: Game, *, anyway: bool = False) -> PickCard:
        """Renews the button's stamp (a checksum of the game's state), because a button with an old stamp is refused."""
        shown = stamps.stamp(seen(game)[1], self.choice(), self.pick.seat, anyway=anyway)
        return replace(self.pick, stamp=shown, anyway=anyway)

    def _answer(self) -> PrivateAnswer:
        if on_board(self.press):
            return private_board
        if self.pick.drawn:
            return DONE
        return lambda stored: sheet_of(self.press, stored.game, self.pick.seat).page()


def _quoted(press: Press) -> str:
    return card_names.quoted_in(press.interaction.message.content if press.interaction.message else "")
