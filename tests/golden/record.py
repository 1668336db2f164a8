"""Records the current storage format: `python -m tests.golden.record`. A released one is never recorded again."""

import asyncio
import shutil
import sqlite3
import sys
from contextlib import closing
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import TestCase

from bot.catalogue.adventure import AdventureCard
from bot.catalogue.cards import Cards, Character, Ending, TaughtSpace
from bot.catalogue.load import catalogue
from bot.catalogue.offers import effects_of
from bot.layout import Layout
from bot.render.actions import setup
from bot.render.actions.typing_in import OpenTypeIn
from bot.rules.game.events import Event
from bot.rules.game.state import Game
from bot.rules.play.choices import kinds
from bot.rules.setup.options import Options
from bot.store.rows.posted import Posted
from bot.store.sqlite.upgrade import revisions
from tests.chat.club import BASE, QUIET_CARDS, cards_first, controls_of, labels_of
from tests.chat.setup.test_ahead import BOARDS, ONE_EACH, queue
from tests.chat.setup.test_photos import manager_sends, send
from tests.chat.simulator import brisk
from tests.golden.formats import cards_stored_whole, describe, fields_set
from tests.golden.release import GOLDEN, Recording, open_server
from tests.golden.stopped.games import GAMES, Players
from tests.photos import RED, photo

HANDS = ("troll", "elf", "knight", "wizard", "monk", "thief", "druid", "priest", "dwarf")
DAY = 86400
JSON_COLUMNS = {
    "games.state": Game,
    "games.layout": Layout,
    "games.posted": Posted,
    "log.event": Event,
    "collections.options": Options,
    "own_cards.card": Character | Ending | TaughtSpace,
    "described_cards.card": AdventureCard,
    "card_sets.cards": Cards,
}
_ONLY_UPGRADED = tuple(f"set_aside.{name}" for name in ("game", "server", "revision", "rows"))
_MADE_IN_PLAY = {"Effect.gain", "Effect.shop", "Effect.takes"}  # A shop and a robbery make their own lists of effects.


def never_set():
    """Why no game could store each of these fields."""
    makers = (*catalogue().board.spaces.values(), *catalogue().adventure_cards.values())
    effects = [effect for maker in makers for offer in maker.offers for effect in effects_of(offer)]
    owed = [inner for effect in effects for inner in (*effect.choose, effect.one_other) if inner]
    in_use = {*fields_set([*owed, *cards_stored_whole()]), *_MADE_IN_PLAY}
    classes = describe({"card": AdventureCard}, {})["$defs"]
    unused = sorted({f"{name}.{field}" for name in classes for field in classes[name]["properties"]} - in_use)
    return {
        **dict.fromkeys(("Game.id", "Game.happened", "Table.cards", "Table.record"), "It is stored apart."),
        **dict.fromkeys(_ONLY_UPGRADED, "Only an upgrade does."),
        **dict.fromkeys(("Character.aliases", "Omen.aliases"), "No card has any."),
        **dict.fromkeys(unused, "No effect that is owed, and no card that is stored whole, has it."),
        **dict.fromkeys(("Roller.name", "Roller.user"), "Only a roll outside a game has it, and that is not stored."),
        "Ending.photo": "It is stored apart, in games.photos.",
        "Move.retreat": "Only a move past the Sentinel or the Portal is stored.",
    }


def first_menu(message):
    return next([option["label"] for option in menu["options"]] for menu in controls_of(message) if "options" in menu)


async def expired(club):
    await club.say(club.ann, "forever start")
    await club.env.advance_time(DAY + 1)


async def own_cards(club):
    numbers = {"strength": 3, "craft": 4, "life": 5, "fate": 2, "gold": 3, "spells": 1}
    words = {"alignment": "evil", "start": "Tavern", "abilities": "Sings; Dances"}
    await club.say(club.moderator, "forever cards add-character", name="Bard", **numbers, **words)
    await club.say(club.moderator, "forever cards correct-character", character="Ghoul", strength=5)
    await club.say(
        club.moderator, "forever cards add-ending", name="Tea", icon="hidden", requires="city", summary="Sip"
    )
    await manager_sends(club, "Ghoul", RED, life=4)
    crypt = TaughtSpace(id="dungeon.20", name="Crypt", draw=2, text="Enemies here add 1.")
    await club.env.bot.services.servers.save_space(club.guild.id, crypt)
    for number in range(30):  # Enough for a second page.
        await club.say(club.moderator, "forever cards add-character", name=f"Extra {number}", deck="New Character pool")
    await club.say(club.ann, "forever cards list")
    await club.press(club.moderator, "Erase me…", await club.say(club.moderator, "forever privacy"))
    await club.press(club.moderator, "Erase this server…", await club.say(club.moderator, "forever privacy"))


async def cancelled(club):
    await club.begin(2, ("The Dragon",), start_cards=cards_first("dawn-of-dragons"))
    saved = await send(club.bo, await club.press(club.bo, OpenTypeIn), photo(RED))
    await send(club.bo, await club.press(club.bo, OpenTypeIn, saved), text="Slay the King.")
    await club.confirm(club.ann, "forever cancel")


async def finished(club):
    for _ in range(5):  # Enough for a second page of history.
        await club.playing(2)
        await club.finish("Ann")
    await club.playing(2)
    await club.press(club.ann, "Close it and start anew", await club.say(club.ann, "forever start"))
    await club.confirm(club.ann, "forever cancel")
    await club.playing(3, "all", hidden_order=("demon-lord",))
    await club.finish("Ann", "Cy")
    await club.press(
        club.ann, "Confirm", await club.press(club.ann, "Strike it…", await club.say(club.ann, "forever result"))
    )
    prompt = await club.say(club.ann, "forever result", game=int(club.live.embeds[-1].footer.text.split()[1]))
    await club.press(club.ann, "Confirm", await club.choose(club.ann, "Ann", "Cy", on=prompt))
    await club.press(club.ann, "Nobody won", await club.say(club.ann, "forever result"))
    await club.say(club.ann, "forever history")


async def rematch(club):
    await club.playing(2)
    await club.finish()
    await club.say(club.bo, "forever rematch", new_characters=True)
    await club.press(club.bo, "Let last game's characters back", await club.press(club.bo, "Options"))
    await club.confirm(club.bo, "forever cancel")
    await club.say(club.bo, "forever rematch", new_characters=True)


async def question(club):
    deck = cards_first("dark-lord", "city-day", "deep-realms", "open-war", "the-lady", "revealed-endings")
    await club.begin(2, "all", start_cards=deck)
    for label in ("Add the Dungeon", "Add the City", "Remove 3 endings…"):
        await club.press(club.ann, label)
    await club.choose(club.ann, *first_menu(club.live)[:3])
    await club.press(club.ann, "Confirm")
    await club.press(club.ann, "Use Open War")
    await club.press(club.ann, "Draw an ending")
    await club.confirm(club.moderator, "forever undo")
    await club.press(club.moderator, "Draw an ending", await club.say(club.moderator, "forever act"))
    await club.say(club.ann, "forever nudge", remind_after_hours=1)
    await club.env.advance_time(3601)
    await club.say(club.ann, "forever nudge")
    await club.press(club.bo, setup.Answer)
    for command in ("forever act", "forever undo", "forever cancel", "forever start"):
        await club.say(club.moderator, command)


async def removal(club):
    await club.begin(2, "all", start_cards=cards_first("deep-realms"))
    await club.say(club.moderator, "forever act")
    await club.press(club.ann, "Remove 3 endings…")
    await club.choose(club.ann, *first_menu(club.live)[:3])


async def omen(club):
    await club.begin(2, "all", start_cards=QUIET_CARDS)
    await club.play_until("omen")


async def picking(club):
    path = f"/channels/{club.ed.user.dm_channel.id}/messages"
    club.env.inject_error("POST", path, status=403, code=50007, times=None)
    await club.begin(5, start_cards=QUIET_CARDS)
    await club.press(club.ann, "Pick for Ed", await club.say(club.ann, "forever act"))
    for member in (club.ann, club.bo, club.cy):
        await club.pick(member)
    await club.press(club.di, labels_of(club.dms(club.di)[-1])[0], club.dms(club.di)[-1])


async def hidden(club):
    await club.playing(3, "all", hidden_order=("horrible-black-void", "demon-lord"))
    await club.confirm(club.cy, "forever crown")
    await club.say(club.bo, "forever crown")


async def moved(club):
    club.channel = club.channels["no-game"]
    await club.say(club.flo, "forever start")
    club.channel = club.channels["moved"]
    prompt = await club.say(club.flo, "forever status")
    await club.press(club.flo, next(label for label in labels_of(prompt.message) if "Move" in label), prompt)
    await club.say(club.flo, "forever status", club.channels["no-game"])


async def playing(club):
    rules = ("armor-rating", "bribery", "starting-bonus", "inherited-items")
    club.stack(start_cards=(*QUIET_CARDS[:10], "revealed-endings", "the-gauntlet"), characters=HANDS)
    await club.open_lobby(4, "all", rules)
    await club.press(club.ann, "Begin")
    await club.play_until("pick")
    for member in club.members[:4]:
        await club.pick(member)
    players = Players(club)
    await players.hold("Sword", "Helmet", "Mule")
    await players.change("strength.up", "craft.up", "craft.up", "gold.up", "light.up", "lives.gain", "turn.dark")
    await players.change("align.evil", "toad.start", "strength.up", "craft.up")
    await players.hold("Sword", "Helmet", "Mule")
    await players.open_screens("talisman sheet")
    await players.change("gold.up", seat=2)
    await club.say(club.cy, "forever died")
    await club.confirm(club.ann, "forever undo")
    await club.say(club.cy, "forever died")
    await club.say(club.ann, "forever died", player="Cy")
    await players.change(*["lives.down"] * (await players.game()).play_state.sheet(3).lives, seat=3)
    await players.take(kinds.Switch, what="night")
    await club.say(club.ann, "talisman table")
    await club.confirm(club.ann, "forever seat give", to=club.ed, player="Di")
    club.load_dice(1, 6)
    await club.say(club.ann, "talisman fight", theirs="3 4", my_armor=2)
    await players.take(kinds.SpendFate, light=True, dice=[2])
    await players.take(kinds.RollArmour, dice=[3])
    club.load_dice(5, 4, 1, 6, 3)
    await club.say(club.bo, "talisman roll", dice=2)
    await club.say(club.cy, "talisman fight", theirs="9", my_armor=2)
    await club.say(club.ed, "talisman bribe", gold=1)
    await club.say(club.ann, "talisman rule", topic="Toads")
    prompt = await club.say(club.ann, "forever finish")
    await club.choose(club.ann, "Bo", on=prompt)


async def no_game(club):
    club.load_dice(4, 3, 4, 5, 1, 2)
    await club.say(club.ann, "talisman roll", special="Command Spell")
    await club.say(club.bo, "talisman roll", special="Werewolf's Den", mine=5)
    await club.say(club.cy, "talisman roll")


async def lobby(club):
    await club.open_lobby(4, "all", ("trophies-5", "hirelings"))
    panel = await club.say(club.ann, "forever options", ban="Troll")
    await club.choose(club.ann, *first_menu(panel.message), on=panel)
    await club.say(club.ann, "forever options", ban="Ice Queen")
    await club.say(club.ann, "forever options", ban="Elf")
    await club.say(club.ann, "forever options", unban="Elf")
    await club.say(club.bo, "forever seat guest", name="Gran")
    await club.say(club.ann, "forever seat remove", player="Di")
    await club.say(club.ann, "forever seat move", player="Cy", position=1)
    await club.confirm(club.bo, "forever seat give", to=club.cy, player="Gran")
    await club.say(club.ann, "forever host", to=club.bo)


async def ahead(club):
    await club.begin(3, ("The Dragon",), start_cards=cards_first("dawn-of-dragons"))
    await club.confirm(club.ann, "forever redeal")
    await club.confirm(club.ann, "forever cancel")
    await club.begin(3, BOARDS, start_cards=ONE_EACH)
    await queue(club, club.bo, "Add the Highland")
    await queue(club, club.cy, club.dms(club.cy)[-1].embeds[1].title)


async def turns(club):
    players, boxes = Players(club), (BASE, "The Reaper", "The Blood Moon")
    await players.start(
        "wizard", "troll", "thief", "elf", boxes=boxes, rules=["inherited-items"], cards=["grim-reaper"]
    )
    await players.take(kinds.Switch, what="spells")
    await club.confirm(club.di, "forever leave")
    await players.take(kinds.Cast, kinds.DrawSpell, seat=0)
    await players.come_round()
    await players.take(kinds.RollToMove, dice=[5])
    await players.undo()


async def duel(club):
    players = Players(club)
    await players.start("warrior", "thief", "monk", rules=["armor-rating"])
    await players.hold("Sword", "Helmet")
    await players.take(kinds.EndTurn)
    await club.say(club.bo, "forever died")
    await players.go("tavern")
    await players.take(kinds.Attack, dice=[6, 1, 1])


async def a_server_that_left(club):
    guild = club.env.create_guild()
    await guild.add_member(club.ann.user).slash(guild.create_text_channel("talisman"), "forever start")
    club.simulator.remove_bot(guild)
    await club.env.settle()


async def record_server(recording, database):
    scenes = (expired, own_cards, cancelled, finished, rematch, question, removal, omen, hidden, moved)
    async with open_server(database) as club:
        for scene in (*scenes, picking, playing, no_game, ahead, turns, duel, lobby):
            club.channel = club.channels.get(scene.__name__.replace("_", "-"), club.channel)
            await scene(club)
        recording.save(club)


async def record_stopped_games(recording, database):
    for module in ("fights", "turns", "sheets", "expansions", "setup"):  # Each adds its games.
        import_module(f"tests.golden.stopped.{module}")
    async with open_server(database, GAMES) as club:
        await a_server_that_left(club)
        for name, play in GAMES.items():
            with closing(sqlite3.connect(database)) as connection, connection:
                connection.execute("DELETE FROM collections")  # Or each game would inherit the last one's rules.
            club.channel = club.channels[name]
            try:
                await play(Players(club))
            except Exception as error:
                error.add_note(f"In the game {name}.")
                raise
        recording.save(club)


def record(revision=None):
    """Into a scratch folder first, so that a run that fails leaves the last recording whole."""
    revision = revision or revisions()[-1]
    assert revision == revisions()[-1], "Only the current format can be recorded."
    with (
        TemporaryDirectory() as scratch,
        brisk(),
        TestCase().assertNoLogs("bot", "ERROR"),  # A press that failed would leave a game short of its name.
    ):
        folder = Path(scratch, revision)
        server, stopped = Recording(folder, revision), Recording(folder / "stopped", revision)
        asyncio.run(record_server(server, Path(scratch, "server.db")))
        asyncio.run(record_stopped_games(stopped, Path(scratch, "stopped.db")))
        server.save_description(describe(JSON_COLUMNS, never_set()))
        shutil.copytree(folder, GOLDEN / revision, dirs_exist_ok=True)


if __name__ == "__main__":
    record(*sys.argv[1:])
