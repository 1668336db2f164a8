"""Records the current storage format: `python -m tests.golden.record 0003`. A released one is never recorded again."""

import asyncio
import sqlite3
import sys
from contextlib import closing
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import TestCase

from bot.catalogue.cards import Cards, Character, Ending
from bot.layout import Layout
from bot.render.actions import setup
from bot.render.actions.spells import UseSpell
from bot.rules.game.events import Event
from bot.rules.game.state import Game
from bot.rules.play.dice.loose import Throws
from bot.rules.setup.options import Options
from bot.store.rows.posted import Posted, Sent
from bot.store.sqlite.upgrade import revisions
from tests.chat.club import QUIET_CARDS, cards_first, controls_of, labels_of
from tests.chat.play.tables import Table
from tests.chat.setup.test_ahead import BOARDS, ONE_EACH, queue
from tests.chat.simulator import brisk
from tests.golden.formats import describe
from tests.golden.release import GOLDEN, Recording, open_server
from tests.golden.stopped.games import GAMES

HANDS = ("troll", "elf", "knight", "wizard", "monk", "thief", "druid", "priest", "dwarf")
DAY = 86400
JSON_COLUMNS = {
    "games.state": Game,
    "games.layout": Layout,
    "games.posted": Posted,
    "log.event": Event,
    "throws.state": Throws,
    "throws.posted": dict[int, Sent],
    "collections.options": Options,
    "own_cards.card": Character | Ending,
    "card_sets.cards": Cards,
}
NEVER_SET = {
    **dict.fromkeys(("Game.id", "Game.happened", "Table.cards", "Table.record"), "It is stored apart."),
    **dict.fromkeys((f"set_aside.{name}" for name in ("game", "server", "revision", "rows")), "Only an upgrade does."),
    **dict.fromkeys(("Character.aliases", "Omen.aliases"), "No card has any."),
    **dict.fromkeys(("Move.retreat", "Move.spaces_in"), "Only a move past the Sentinel or the Portal is stored."),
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
    for number in range(30):  # Enough for a second page.
        await club.say(club.moderator, "forever cards add-character", name=f"Extra {number}", deck="New Character pool")
    await club.say(club.ann, "forever cards list")
    await club.press(club.moderator, "Erase me…", await club.say(club.moderator, "forever privacy"))
    await club.press(club.moderator, "Erase this server…", await club.say(club.moderator, "forever privacy"))


async def cancelled(club):
    await club.begin(2, start_cards=QUIET_CARDS)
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
    await club.list_things(club.ann, "Sword")
    await club.list_things(club.ann, "Sword, Helmet, Mule")
    sheet = await club.say(club.ann, "talisman sheet")
    for label in ("💪 +", "🧠 +", "🧠 +", "💰 +"):
        await club.press(club.ann, label, sheet)
    await club.choose(club.ann, "Gain a light fate, past the Fate value", on=sheet)
    for label in ("Gain a life, past the Life value", "Turn a light fate dark", "Become evil", "Become a Toad"):
        await club.choose(club.ann, label, on=sheet)
    for label in ("💪 +", "🧠 +"):
        await club.press(club.ann, label, sheet)
    sheet = await club.say(club.cy, "talisman sheet")
    await club.press(club.cy, "💰 +", sheet)
    await club.say(club.cy, "forever died")
    await club.confirm(club.ann, "forever undo")
    await club.say(club.cy, "forever died")
    await club.say(club.ann, "forever died", player="Cy")
    sheet = await club.say(club.di, "talisman sheet")
    for _ in range(4):
        await club.press(club.di, "❤️ −", sheet)
    await club.press(club.ann, "Flip to Night", await club.say(club.ann, "talisman table"))
    await club.confirm(club.ann, "forever seat give", to=club.ed, player="Di")
    club.load_dice(1, 6, 2, 3, 5, 4, 1, 6, 3)
    fight = await club.say(club.ann, "talisman fight", theirs="3 4", my_armor=2)
    await club.press(club.ann, "Light Fate", fight)
    await club.press(club.ann, "Roll Armor Rating", fight)
    await club.say(club.bo, "talisman roll", dice=2)
    await club.say(club.cy, "talisman fight", theirs="9", my_armor=2)
    await club.say(club.ed, "talisman bribe", gold=5)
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
    form = await club.press(club.bo, "Type in Domain of Dragons…")
    await club.bo.submit_modal(form.result, {"text": "Slay the King."})
    await club.confirm(club.ann, "forever redeal")
    await club.confirm(club.ann, "forever cancel")
    await club.begin(3, BOARDS, start_cards=ONE_EACH)
    await queue(club, club.bo, "Add the Highland")
    await queue(club, club.cy, club.dms(club.cy)[-1].embeds[1].title)


async def turns(club):
    table = Table(club)
    boxes = ("The Reaper", "The Blood Moon")
    await table.start("wizard", "troll", "thief", "elf", boxes=boxes, rules=["inherited-items"], cards=["grim-reaper"])
    await table.press("More…", "Deal Spells here")
    await club.confirm(club.di, "forever leave")
    await club.press(club.ann, UseSpell, await table.press("My Spells"))
    spells = await table.press("Draw", on=await table.press("My Spells"))
    await table.choose("Show them all to Bo", on=spells)
    await table.press("Roll to move", "↻", "Fight…", dice=[1])
    await table.choose("Strength 1", dice=[6, 1])
    await table.press("Keep the trophy", "More…", "Extra turn", "End turn", "More…", "Miss a turn", "End turn")
    await table.go("Chapel")
    await table.press("End turn")
    await table.go("Chapel")
    await table.press("Attack Bo", "Keep my roll", dice=[1, 6])
    await table.press("Take 1 gold", by=club.bo)
    await table.press("End turn")
    await table.go("Temple")
    await table.press("Pray at the Temple", dice=[4, 4])
    await table.press("End turn", "Roll to move", "Undo", dice=[5])


async def duel(club):
    table = Table(club)
    await table.start("warrior", "thief", "monk", rules=["armor-rating"])
    await table.gain("Sword", "Helmet")
    await club.press(club.ann, "Sheet")
    await table.press("End turn")
    await club.say(club.bo, "forever died")
    await table.go("Tavern")
    await table.press("Attack Ann", dice=[6, 1, 1])


async def a_server_that_left(club):
    guild = club.env.create_guild()
    await guild.add_member(club.ann.user).slash(guild.create_text_channel("talisman"), "talisman roll")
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
    for module in ("fights", "turns", "sheets", "setup"):  # Each adds its games, in the order that they need.
        import_module(f"tests.golden.stopped.{module}")
    async with open_server(database, GAMES) as club:
        await a_server_that_left(club)
        for name, play in GAMES.items():
            with closing(sqlite3.connect(database)) as connection, connection:
                connection.execute("DELETE FROM collections")  # Or each game would inherit the last one's rules.
            club.channel = club.channels[name]
            await play(Table(club))
        recording.save(club)


async def record(revision):
    assert revision == revisions()[-1], "Only the current format can be recorded."
    folder = GOLDEN / revision
    with (
        TemporaryDirectory() as scratch,
        brisk(),
        TestCase().assertNoLogs("bot", "ERROR"),  # A press that failed would leave a game short of its name.
    ):
        await record_server(Recording(folder, revision), Path(scratch, "server.db"))
        await record_stopped_games(Recording(folder / "stopped", revision), Path(scratch, "stopped.db"))
    Recording(folder, revision).save_description(describe(JSON_COLUMNS, NEVER_SET))


if __name__ == "__main__":
    asyncio.run(record(sys.argv[1]))
