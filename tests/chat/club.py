"""A server in simcord with the real bot in it, and the few things that people do there."""

import re
from contextlib import asynccontextmanager
from random import Random

import discord

from bot.app import create_bot
from bot.demo.messages import rows_of
from bot.demo.play import take_turn
from bot.demo.simulation import simulated
from bot.render.actions import setup
from bot.render.actions.action import Action, parse
from bot.render.actions.game import Finish, NoWinner
from bot.render.actions.lobby import AllBoxes, Begin, Join, ShowOptions
from bot.render.actions.setup import PickBlind
from bot.settings import Settings
from tests.chat import shortcuts
from tests.chat.simulator import Simulator, messages_of
from tests.deals import PLAYERS, StackedRandomness

_PRIMARY = discord.ButtonStyle.primary.value
BASE = "Talisman (Revised 4th Edition)"
# With the base game alone all twelve are passed, so Begin goes straight to the picks.
QUIET_CARDS = (
    *("fight-or-flight", "dark-lord", "hostile-land", "frozen-bridge", "city-day", "city-night"),
    *("titanias-land", "oberons-land", "doom-bringer", "end-of-days", "dawn-of-dragons", "the-gauntlet"),
)
_EVERY_BOARD = ("dark-lord", "hostile-land", "city-day", "titanias-land", "deep-realms", "grim-reaper", "doom-bringer")


def text_of(*messages):
    """Returns the text as it reads on the screen, without the markup."""
    parts = []
    for message in messages:
        parts.append(message.content)
        for embed in message.embeds:
            parts += [embed.title, embed.description, *(f"{f.name}\n{f.value}" for f in embed.fields)]
            parts.append(embed.footer.text)
    return re.sub(r"\\(.)|[*`\u200b]", r"\1", "\n".join(filter(None, parts)))


def controls_of(message):
    return [control for row in rows_of(message) for control in row["components"]]


def labels_of(message):
    return [control["label"] for control in controls_of(message) if "label" in control and not control.get("disabled")]


def actions_of(message, kind=Action):
    """Returns the actions of the message's buttons and menus that are not disabled."""
    live = (control for control in controls_of(message) if "custom_id" in control and not control.get("disabled"))
    return [action for control in live if isinstance(action := parse(control["custom_id"]), kind)]


def id_of(message, label):
    (found,) = (control["custom_id"] for control in controls_of(message) if control.get("label") == label)
    return found


class Answer:
    """What came back from one interaction."""

    def __init__(self, result):
        assert result.acknowledged
        self.result = result
        self.messages = messages_of(result)
        self.text = text_of(*self.messages)
        self.private = all(message.flags.ephemeral for message in self.messages)

    @property
    def message(self):
        return self.messages[-1]

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return repr(self.text)


class Club:
    def __init__(self, env, database, randomness, settings):
        self.env, self.database, self.randomness, self.simulator = env, database, randomness, Simulator(env)
        self._settings = settings
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("talisman")
        self.members = [self.member(player.name) for player in PLAYERS]
        self.ann, self.bo, self.cy, self.di, self.ed, self.flo = self.members
        self.stranger = self.member("Zed")
        role = self.guild.create_role("Moderators", permissions=discord.Permissions(manage_guild=True))
        self.moderator = self.guild.add_member(env.create_user("Mod"), roles=[role])

    def member(self, name, nick=None):
        return self.guild.add_member(self.env.create_user(name), nick=nick)

    def stack(self, seed=0, **decks):
        """Ann goes first, and these cards lie on top."""
        self.randomness.seed, self.randomness.decks = seed, decks

    def load_dice(self, *faces):
        self.randomness.dice = list(faces)

    @property
    def live(self):
        """The game's newest message, which has the board. Dice rolls and chat may come after it."""
        for message in self.simulator.newest_first(self.channel):
            if message.embeds and " · page " in (message.embeds[-1].footer.text or ""):
                return message
        raise AssertionError("The channel has no board.")

    @property
    def board(self):
        return text_of(self.live)

    @property
    def log(self):
        """All that anyone can read in the channel."""
        return text_of(*self.channel.history())

    @property
    def waiting_for(self):
        """What the live message's buttons ask for: a start card, "omen", "ending", "pick", or None after the setup."""
        if keys := [action.key for action in actions_of(self.live) if getattr(action, "key", "")]:
            return keys[0].partition(".")[0]
        urged = (control["custom_id"] for control in controls_of(self.live) if control.get("style") == _PRIMARY)
        return "pick" if any(isinstance(parse(custom_id), setup.ShowHand) for custom_id in urged) else None

    @property
    def asked(self):
        return next(member for member in self.members if member.mention in self.live.content)

    def dms(self, member):
        return member.user.dm_channel.history()

    async def say(self, member, command, channel=None, **options):
        return Answer(await member.slash(channel or self.channel, command, **options))

    async def suggestions(self, member, command, option, typed):
        return [choice["name"] for choice in await member.autocomplete(self.channel, command, option, typed)]

    async def press(self, member, label, on=None):
        """Presses the button with this label or class of action. It is on the live message, unless `on` is given."""
        message = self._message(on)
        which = {"label": label} if isinstance(label, str) else {"custom_id": actions_of(message, label)[0].id}
        return Answer(await (member if message.guild else member.user).click(message, **which))

    async def choose(self, member, *labels, on=None):
        message = self._message(on)
        for menu in controls_of(message):
            offered = {option["label"]: option["value"] for option in menu.get("options", ())}
            if labels[0] in offered:
                values = [offered[label] for label in labels]
                return Answer(await member.select(message, values, custom_id=menu["custom_id"]))
        raise AssertionError(f"No menu offers {labels[0]}.")

    async def press_late(self, member, message, label):
        """Presses a button on a screen that still shows the message as it was."""
        return await self.use(member, message, {"custom_id": id_of(message, label), "type": 2})

    async def use(self, member, message, control, values=None):
        """Uses any button or menu that a message has ever had. Without `values`, a menu gets its first option."""
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if "options" in control:
            data["values"] = [control["options"][0]["value"]] if values is None else values
        return Answer(await self.simulator.interact(member if message.guild else member.user, message, data))

    async def at_once(self, *presses):
        """Each is (member, message, label). All are delivered before the bot has handled any."""

        with self.simulator.overlapping():
            results = [await (m if on.guild else m.user).click(on, label=label) for m, on, label in presses]
        await self.env.settle()
        return [Answer(result) for result in results]

    async def confirm(self, member, command, **options):
        """Types the command, and presses the first button of the prompt that it brings."""
        return await self.press(member, Action, await self.say(member, command, **options))

    async def open_lobby(self, players=3, boxes=(BASE,), rules=()):
        await self.say(self.ann, "forever start")
        for member in self.members[1:players]:
            await self.press(member, Join)
        if boxes == "all":
            await self.press(self.ann, AllBoxes)
        elif boxes:
            await self.choose(self.ann, *boxes)
        if rules:
            panel = await self.press(self.ann, ShowOptions)
            for menu in controls_of(panel.message):
                if ticked := [option["label"] for option in menu.get("options", ()) if option["value"] in rules]:
                    await self.choose(self.ann, *ticked, on=panel)

    async def begin(self, players=3, boxes=(BASE,), rules=(), **decks):
        self.stack(**decks)
        await self.open_lobby(players, boxes, rules)
        await self.press(self.ann, Begin)

    async def play_until(self, waiting_for=None, seed=0, through_dms=True):
        luck = Random(seed)
        for _ in range(200):
            if self.waiting_for == waiting_for:
                return
            if self.waiting_for == "pick" and not through_dms:
                await self.press(self.moderator, PickBlind, await self.say(self.moderator, "forever act"))
            else:
                assert await take_turn(self.channel, self.members, luck), self.board
        raise AssertionError(f"The setup is stuck at: {self.board}")

    async def playing(self, players=3, boxes=(BASE,), rules=(), **decks):
        """Every card is declined, and everyone plays the first character in their hand."""
        await self.begin(players, boxes, rules, **{"start_cards": QUIET_CARDS} | decks)
        await self.decline_everything()
        for member in self.members[:players]:
            await self.pick(member)

    async def decline_everything(self):
        while self.waiting_for != "pick":
            await self.decline()

    async def decline(self):
        if menus := [control for control in controls_of(self.live) if "options" in control]:
            await self.choose(self.asked, menus[0]["options"][-1]["label"])
            await self.press(self.asked, setup.ConfirmChoices)
        else:
            await self.asked.click(self.live, custom_id=actions_of(self.live, setup.Answer)[-1].id)

    async def playing_with_every_board(self, players=2, rules=(), **decks):
        """The game also has the Reaper, the Harbinger and a hidden ending."""
        await self.begin(players, "all", rules, start_cards=cards_first(*_EVERY_BOARD), **decks)
        while self.waiting_for != "pick":
            adding = [label for label in labels_of(self.live) if label.startswith("Add")]
            await (self.press(self.asked, adding[0]) if adding and self.waiting_for in _EVERY_BOARD else self.decline())
        for member in self.members[:players]:
            await self.pick(member)

    async def pick(self, member, character=None):
        picker = self.dms(member)[-1]
        await self.press(member, character or labels_of(picker)[0], picker)
        picker = self.dms(member)[-1]
        if confirm := [pick for pick in actions_of(picker, setup.Pick) if pick.confirmed]:
            await member.user.click(picker, custom_id=confirm[0].id)

    async def finish(self, *winners):
        prompt = await self.say(self.ann, "forever finish")
        chosen = self.choose(self.ann, *winners, on=prompt) if winners else self.press(self.ann, NoWinner, prompt)
        await self.press(self.ann, Finish, await chosen)

    async def add_cards(self, member, text, **fields):
        """Sends the Add cards form from the member's own sheet."""
        cards = await self.press(member, "Cards…", await self.say(member, "talisman sheet"))
        form = await self.press(member, "Add cards…", cards)
        return Answer(await member.submit_modal(form.result, {"text": text} | fields))

    async def list_things(self, member, things):
        """Adds these to their sheet, whatever the bot asks about them."""
        answer = await self.add_cards(member, things)
        while asked := {"Add it as typed", "Do it anyway"} & set(labels_of(answer.message)):
            answer = await self.press(member, asked.pop(), answer)
        return answer

    async def restart(self):
        await _wind_down(self.env)
        await self.env.restart_bot(_new_bot(self.database, self.randomness, self._settings))

    def _message(self, on):
        return on.message if isinstance(on, Answer) else on or self.live


@asynccontextmanager
async def open_club(database, minutes_late=0, **settings):
    randomness = StackedRandomness()
    async with simulated(_new_bot(database, randomness, settings)) as env:
        if minutes_late:  # Ids come from the clock, so a later club's ids differ from an earlier one's.
            Simulator(env).skip(60 * minutes_late - Simulator(env).seconds)
        try:
            yield Club(env, database, randomness, settings)
        finally:
            await _wind_down(env)


def _new_bot(database, randomness, settings):
    if not database.exists():
        database.write_bytes(shortcuts.empty_database())
    bot = create_bot(Settings(database=database, **{"double_tap": 0} | settings), randomness)
    shortcuts.skip_fsync(bot)
    shortcuts.share_compiled_statements(bot)
    return bot


async def _wind_down(env):
    """simcord stops a bot by cancelling every task, even the shielded one in which SQLAlchemy returns a connection."""
    await env.settle()
    await env.bot.services.games.database.close()


def cards_first(*cards):
    """A start deck with these on top and quiet ones below."""
    return tuple(dict.fromkeys((*cards, *QUIET_CARDS)))
