"""Several people who try everything, and most of all whatever has been tried least."""

from collections import Counter, defaultdict
from random import Random

from bot.render.actions.game import Cancel, Finish, MoveHere
from bot.render.actions.lobby import Begin, ReplaceGame
from bot.render.actions.server import ConfirmEraseServer
from tests.chat.club import Answer
from tests.chat.monkey import inputs
from tests.chat.monkey.screens import Screens
from tests.chat.monkey.secrets import Secrets, is_marked

# Kept for last, since nothing of the position is left to try after one of them.
FINAL_VERBS = tuple(action.verb for action in (MoveHere, Begin, Cancel, ReplaceGame, Finish, ConfirmEraseServer))
TRIES = 3  # In one position, for a route that has not worked anywhere yet.


class Monkey:
    """A route is a command's path, an action's verb or a kind of choice. It has worked once it has not been refused."""

    def __init__(self, club, seed, caplog):
        self.club, self.luck, self._caplog = club, Random(seed), caplog
        self.people = [*club.members[:4], club.stranger, club.moderator]
        self._dm_users = {member.user.dm_channel.id: member.id for member in club.members + self.people}
        self.screens, self.secrets = Screens(club.simulator, self._dm_users), Secrets(club)
        self.reached, self.worked, self.last_to_work = set(), set(), None
        self.tries, self.faces = Counter(), Counter()  # Of each route in this position, and of each face anywhere.
        self.upsetting = set()  # Routes seen to upset a position. They wait until all else has been tried in one.
        self.trail, self._arrange, self._position = [], None, None

    async def explore(self, arrange, moves, *, every_command):
        """`arrange` sets the position up, and does so again whenever a move upsets it too soon."""
        self.tries.clear()
        self._arrange = arrange
        await self._set_up()
        await self._try_new_verbs()
        every = list(self.club.simulator.subcommands)
        commands = self.luck.sample(every, len(every)) if every_command else []
        for path in commands:
            if path not in self.upsetting:
                await self._try_command(path)
        for _ in range(moves):
            await self._random_move([path for path in every if path not in self.upsetting])
            await self._try_new_verbs()

        self._position = None
        for path in commands:
            if not self.tries[path]:
                await self._try_command(path)
        for control in {control.verb: control for control in self._controls(live=True)}.values():
            if control.verb in self.upsetting and control in self.screens.controls:
                await self.press(control, self.club.ann)

    async def press_the_rest(self):
        """The newest control of each verb that has never worked, however old or final it is."""
        await self._inspect()
        verbs = sorted({control.verb for control in self.screens.controls} - self.worked - {*FINAL_VERBS})
        for verb in (*verbs, *FINAL_VERBS):
            if controls := [control for control in self.screens.controls if control.verb == verb]:
                await self.press(controls[-1], self.club.ann)

    async def command(self, path, person, *, wild):
        options = {}
        for option in self.club.simulator.subcommands[path].get("options", ()):
            if option.get("required") or (self.tries[path] and self.luck.random() < 0.4):
                suggestions = await self._suggestions(path, option, person)
                is_wild = wild and self.luck.random() < 0.6
                options[option["name"]] = inputs.option_value(option, self.luck, self.people, suggestions, wild=is_wild)
        self._count(path, person, options)
        await self._after(path, await person.slash(self.club.channel, path, **options), person, wild)

    async def press(self, control, person, *, wild=False):
        person = next((other for other in self.people if other.id == control.owner), person)
        data = {"custom_id": control.spec["custom_id"], "component_type": control.spec["type"]}
        if control.option is not None:
            data["values"] = inputs.menu_values(control.spec, self.luck, control.option)
        self._count(control.verb, person, data)
        self.faces[control.face] += 1
        actor = person.user if control.channel in self._dm_users else person
        result = await self.club.simulator.interact_by_id(actor, control.channel, control.message, data)
        await self._after(control.verb, result, actor, wild)

    async def _random_move(self, commands):
        chance = self.luck.random()
        if chance < 0.35:
            await self.command(self.luck.choice(commands), self.luck.choice(self.people), wild=True)
        elif chance < 0.8 and (control := self._rarest(self._controls(live=True))):
            await self.press(control, self._entitled(control))
        elif control := self._rarest(self._controls()):
            await self.press(control, self.luck.choice(self.people), wild=True)

    async def _try_command(self, path):
        """By the host, who may do most. One that has worked nowhere yet is tried again with more options."""
        await self.command(path, self.club.ann, wild=False)
        while path not in self.worked and self.tries[path] < TRIES - 1:
            await self.command(path, self.club.ann, wild=False)
        await self._try_new_verbs()

    async def _try_new_verbs(self):
        """Newest first. One that another press has just replaced may well work still."""
        while fresh := [
            control
            for control in self.screens.controls
            if control.verb not in self.worked and self.tries[control.verb] < TRIES and control.enabled
            if self._is_here(control) and control.verb not in self._held_back
        ]:
            control = self.luck.choice([control for control in fresh if control.message == fresh[-1].message])
            await self.press(control, self._entitled(control))

    def _controls(self, live=False):
        """Live ones belong to this position, and are still on show."""
        controls = filter(self._is_here, self.screens.on_show) if live else self.screens.controls
        held_back = self._held_back
        return [control for control in controls if control.verb not in held_back]

    @property
    def _held_back(self):
        return {*FINAL_VERBS, *(self.upsetting if self._position else ())}

    def _is_here(self, control):
        channel = self.club.channel.id
        return control.channel == channel or (control.channel in self._dm_users and control.message > channel)

    def _rarest(self, controls):
        """A rare verb, then a rare face of it, on the newest message that has one."""
        by_verb = defaultdict(dict)
        for control in controls:
            by_verb[control.verb][control.face] = control
        if not by_verb:
            return None
        untried = {verb: sum(not self.faces[face] for face in faces) for verb, faces in by_verb.items()}
        weights = [(1 + min(untried[verb], 8)) / (1 + self.tries[verb]) for verb in by_verb]
        (faces,) = self.luck.choices(list(by_verb.values()), weights)
        return min(faces.values(), key=lambda control: (self.faces[control.face], self.luck.random()))

    def _entitled(self, control):
        """Most often whoever is pinged, or the host. Otherwise each of the others in turn."""
        pinged = [person for person in self.people if person.mention in control.pinged]
        likely = [*pinged[:1], self.club.ann, self.club.bo, self.club.stranger]
        return likely[self.tries[control.verb] % len(likely) if control.verb not in self.worked else 0]

    async def _suggestions(self, path, option, person):
        if not option.get("autocomplete"):
            return []
        typed = self.luck.choice(("", "", "a", inputs.wild_text(self.luck, 100)))
        choices = await person.autocomplete(self.club.channel, path, option["name"], typed)
        return [choice["value"] for choice in choices if not is_marked(choice["name"])]

    def _count(self, route, person, given):
        self.reached.add(route)
        self.last_to_work = None
        self.tries[route] += 1
        self.trail.append(f"{person.name}: {route} {given}"[:300])

    async def _after(self, route, result, actor, wild):
        if self.last_to_work == route:
            self.worked.add(route)
        assert not any(message.flags.loading for message in Answer(result).messages), "It is left thinking."
        await self._inspect()
        if result.modal:
            verb = result.modal["custom_id"].partition(":")[0]
            is_wild = (wild or self.luck.random() < 0.3) and verb in self.worked  # A rare form may not open again.
            values = inputs.form_values(result.modal, self.luck, wild=is_wild)
            self._count(verb, actor, values)
            await self._after(verb, await actor.submit_modal(result, values), actor, wild)
        elif self._position and self._position != await self._position_now():
            self.upsetting.add(route)
            await self._set_up()

    async def _set_up(self):
        self.trail.append("(The position is set up.)")
        await self._arrange()
        self._position = await self._position_now()
        await self._inspect()

    async def _position_now(self):
        """The stage, the characters, and whether the host still has a seat from which to try things."""
        game = await self.club.env.bot.services.games.in_channel(self.club.channel.id)
        if game is None:
            return ("no game",)
        return game.stage, game.table.characters if game.table else {}, bool(game.seats_held_by(self.club.ann.id))

    async def _inspect(self):
        assert not self._caplog.text, self._caplog.text  # A message past Discord's limits shows as a warning.
        assert self.screens.clipped == []
        while self.screens.public:
            await self.secrets.require_none_in(str(self.screens.public.pop()))
