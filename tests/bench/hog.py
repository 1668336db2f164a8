"""Sends the costliest input that each registered command, and each form that can be reached, allows."""

import string
from random import Random

from bot.demo.autoplayer import Move
from tests.wire import payloads
from tests.wire.table import labelled

_SUBCOMMAND, _GROUP, _STRING, _INTEGER, _BOOLEAN, _USER = 1, 2, 3, 4, 5, 6  # The types of option.
_BUTTON, _MENU, _TEXT_BOX, _DANGER = 2, 3, 4, 4
_AUTOCOMPLETE, _FORM_SENT = 4, 5  # The types of interaction.
_LONGEST_OPTION, _LONGEST_BOX, _LARGEST = 6000, 4000, 2**53 - 1  # Discord's own limits.
_DEPTH = 3  # Of presses from a command's answer or the board, in search of forms.
_OPTIONS = 5  # From the top of each menu.
_UNITS = ("elves ", "a", "9", "1 ", "1+", "9d6,", "Sword, ", "Sword\n", "Wolf 2 and ", "(*_", " \t", "ǅ́😀ﷺ")


def fillers(length, *own):
    """Texts of this length that parsers and searches are slow on. `own` are values that the field is known to take."""
    luck = Random(0)
    unknown_words = ", ".join("".join(luck.choices(string.ascii_lowercase, k=5)) for _ in range(length // 6))
    return [(unit * length)[: length - 1] + "!" for unit in (*_UNITS, unknown_words, *own) if unit] + [
        (unit * length)[:length] for unit in ("elves ", "Sword\n", *own) if unit
    ]


def subcommands(registered, path=""):
    """Each one's path and options."""
    for command in registered:
        name, options = f"{path} {command['name']}".strip(), command.get("options", [])
        if any(option["type"] in (_SUBCOMMAND, _GROUP) for option in options):
            yield from subcommands(options, name)
        else:
            yield name, options


def _moves_on(message):
    for control in (control for row in message["components"] for control in row["components"]):
        if "custom_id" in control and not control.get("disabled") and control.get("style") != _DANGER:
            for option in [None] if control["type"] == _BUTTON else control.get("options", [])[:_OPTIONS]:
                kind = control["custom_id"].partition(":")[0], (option or control).get("label")
                yield kind, Move(control["custom_id"], option and [option["value"]])


class Hog:
    """Its host has Manage Server."""

    def __init__(self, bystander):
        self._bystander = bystander
        self._prepare = self._table = self._stage = None
        self._pressed, self._plain_answers = set(), set()
        self.forms, self.sent = set(), 0

    @property
    def _host(self):
        return self._table.players[0]

    async def try_everything(self, prepare):
        """`prepare` gives a table at the stage to be tried."""
        self._prepare, self._table, self._pressed = prepare, None, set()
        await self._keep_stage()
        await self._explore(self._table.live, _DEPTH)
        for path, options in subcommands(self._table.discord.commands):
            await self._keep_stage()
            await self._try_command(path, options)

    async def _keep_stage(self):
        """Some commands and presses end a game."""
        if self._table is None or self._table.stage != self._stage or labelled(self._table.live, "Rematch"):
            self._table = await self._prepare()
            self._stage = self._table.stage
            self._table.discord.managers.add(self._host)
            await self._bystander.note("an ordinary game")

    async def _try_command(self, path, options):
        """A command that answers a plain input as it did at another stage is not filled again."""
        texts = [option for option in options if option["type"] == _STRING and not option.get("choices")]
        offered = {option["name"]: await self._complete(path, option, "") for option in texts}
        plain = {o["name"]: next(iter(offered.get(o["name"], ())), self._value(o, "min")) for o in options}
        required = {option["name"]: plain[option["name"]] for option in options if option.get("required")}
        answer = await self._command(path, required)
        await self._follow(answer, _DEPTH)
        if (seen := (path, str([said.get("content") for said in answer.said]))) in self._plain_answers:
            return
        self._plain_answers.add(seen)

        largest = {option["name"]: self._value(option, "max") for option in options if option not in texts}
        filled = {
            o["name"]: fillers(o.get("max_length", _LONGEST_OPTION), ", ".join(offered[o["name"]])) for o in texts
        }
        # Each by itself, since the first that is refused would hide the cost of the rest. Then all at once.
        attempts = [required | {name: value} for name, value in largest.items()]
        attempts += [required | {name: text} for name, every in filled.items() for text in every]
        attempts += [largest | dict(zip(filled, row, strict=True)) for row in zip(*filled.values(), strict=False)]
        for given in attempts:
            await self._command(path, given)
        for option in texts:
            for text in filled[option["name"]]:
                await self._complete(path, option, text)

    async def _command(self, path, options):
        given = {name: value for name, value in options.items() if value is not None}
        return await self._send(f"/{path}", self._table.slash(self._host, path, **given))

    def _value(self, option, end):
        """None for a file, which has a measure of its own."""
        if choices := option.get("choices"):
            return choices[0 if end == "min" else -1]["value"]
        number = option.get(f"{end}_value", 1 if end == "min" else _LARGEST)
        user = payloads.member(self._table.players[1])
        return {_STRING: "3", _INTEGER: number, _BOOLEAN: end == "max", _USER: user}.get(option["type"])

    async def _complete(self, path, option, typed):
        """The values that are offered."""
        if not option.get("autocomplete"):
            return []
        data = payloads.command(path, {option["name"]: typed}, focused=option["name"])
        asked = await self._send(f"completing /{path}", self._table.interact(self._host, data, kind=_AUTOCOMPLETE))
        return [choice["value"] for choice in asked.choices]

    async def _follow(self, answer, depth):
        if answer.form:
            await self._fill(answer.form, answer.message)
        elif depth:
            await self._explore(answer.private or self._table.live, depth - 1)

    async def _explore(self, message, depth):
        """Presses each kind of control once, but for the red ones, which destroy."""
        moves = {kind: move for kind, move in _moves_on(message) if kind not in self._pressed}
        self._pressed |= moves.keys()
        for (_, label), move in moves.items():
            answer = await self._send(f"pressing {label}", self._table.press(self._host, message, move))
            await self._follow(answer, depth)

    async def _fill(self, form, message):
        fields = [row.get("component") or row["components"][0] for row in form["components"]]
        boxes = [field for field in fields if field["type"] == _TEXT_BOX]
        kind = form["custom_id"].partition(":")[0], *(row.get("label") for row in form["components"])
        if kind in self.forms:
            return
        self.forms.add(kind)
        own = [(f"{box.get('value') or ''}\n".lstrip(), f"{box.get('placeholder') or ''}\n".lstrip()) for box in boxes]
        filled = [fillers(box.get("max_length", _LONGEST_BOX), *texts) for box, texts in zip(boxes, own, strict=True)]
        menus = [field for field in fields if field["type"] == _MENU]
        for number, texts in enumerate(zip(*filled, strict=False)):
            every = {box["custom_id"]: text for box, text in zip(boxes, texts, strict=True)}
            # The rest of a form may change what its first box means, as a card's kind spares the search for its name.
            attempts = [every] + [dict([*every.items()][:1])] * (len(fields) > 1)
            chosen = {menu["custom_id"]: [menu["options"][number % len(menu["options"])]["value"]] for menu in menus}
            for given in attempts + [every | chosen] * bool(menus):
                data = payloads.form(form["custom_id"], given)
                sending = self._table.interact(self._host, data, message, kind=_FORM_SENT)
                await self._send(f"the form “{form['title']}”", sending)

    async def _send(self, cause, sending):
        interaction = await (await sending).handled()
        answer = f"/api/interactions/{interaction.id}/"  # It may have come too late, which the bystander then shows.
        assert any(answer in path for _, path in reversed(self._table.discord.requests)), f"Nothing answered {cause}."
        assert "could not read that command" not in str(interaction.said), f"The hog misspelt {cause}."
        self.sent += 1
        await self._bystander.note(cause)
        return interaction
