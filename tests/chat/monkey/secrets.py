"""Characters and Spells with names that nothing else has, so that any public mention of one is a leak or a reveal."""

import re
import sqlite3
from contextlib import closing
from functools import partial

from bot.rules import own_cards
from bot.rules.play.state.events import SpellMoved
from bot.rules.setup.facts import Died, Revealed
from bot.rules.setup.phases.endings import hidden_ending
from tests.stored import whole_log

LIVES, FATE = 2, 1
SPELLS = ("mesmerism", "nullify", "divination")  # On top of every Spell deck.
_NAME = re.compile(r"Zqx\d+z|Mesmerism|Nullify|Divination")
# The log names every added card, dealt or not. In a message's repr, that line ends at a newline or a closing quote.
_DECK_LIST = re.compile(r"""cards that this server added: .*?(?=\\n|['"][,}]|$)""")
_ON_RELICS = "won from the Eagle King"  # Said wherever Relics are, whatever the ending.


def is_marked(text):
    return bool(_NAME.search(text))


class Secrets:
    def __init__(self, club):
        self._club, self._ids, self._revealed = club, {spell.capitalize(): spell for spell in SPELLS}, set()
        club.randomness.spells = SPELLS

    async def new_deck(self):
        """Enough for two hands, and never yet revealed."""
        servers, deck = self._club.env.bot.services.servers, []
        for _ in range(6):
            fields = {
                "name": f"Zqx{len(self._ids)}z",
                "strength": 3,
                "craft": 4,
                "life": LIVES,
                "fate": FATE,
                "gold": 1,
            }
            card = await servers.save_card(self._club.guild.id, partial(own_cards.add_character, fields=fields))
            self._ids[card.name] = card.id
            deck.append(card.id)
        return tuple(deck)

    async def require_none_in(self, public):
        for name in set(_NAME.findall(_DECK_LIST.sub("", public))) - self._revealed:
            assert self._ids[name] in await self._ever_played(), f"{name} is secret, and is in: {public}"
            self._revealed.add(name)
        game = await self._club.env.bot.services.games.in_channel(self._club.channel.id)
        if game and game.stage == "playing" and game.table.face_down:
            name = game.table.cards.endings[hidden_ending(game.setup)].name
            before, found, _ = _DECK_LIST.sub("", public).replace(_ON_RELICS, "").partition(name)
            assert not found, f"{name} is hidden, and follows: {before[-200:]}"

    async def _ever_played(self):
        games, played = self._club.env.bot.services.games, set()
        with closing(sqlite3.connect(self._club.database)) as database:
            ids = database.execute("SELECT id FROM games").fetchall()
        for (game,) in ids:
            for entry in await whole_log(games, game):
                if isinstance(entry.event, Revealed):
                    played.update(entry.event.characters)
                elif isinstance(entry.event, Died):
                    played.add(entry.event.heir)
                elif isinstance(entry.event, SpellMoved) and entry.event.how in ("cast", "discarded"):
                    played.add(entry.event.spell)
        return played
