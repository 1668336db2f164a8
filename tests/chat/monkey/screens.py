"""Every button and menu that the bot has ever shown, and to whom."""

from dataclasses import dataclass
from functools import cached_property

from bot.render.actions.action import parse
from bot.render.actions.play import Choose
from tests.chat.simulator import dump_message

EPHEMERAL = 64
LABEL, OPTION_LABEL = 80, 100


def route_of(choice_verb):
    return f"{Choose.verb} {choice_verb}"


@dataclass(eq=False)
class Control:
    """A button, or one option of a menu."""

    spec: dict
    option: str | None
    channel: int
    message: int
    owner: int | None  # The only user who can see it, if it is private.
    pinged: str  # The content of its message.
    enabled: bool

    @cached_property
    def verb(self):
        """Its action's. Since one action carries every choice of play, it is followed by the choice's."""
        action = parse(self.spec["custom_id"])
        return route_of((self.option or action.choice).partition(":")[0]) if isinstance(action, Choose) else action.verb

    @cached_property
    def face(self):
        """What tells it from the other controls with its verb."""
        words = (part for part in self.spec["custom_id"].split(":") if not part.isdigit())
        return *words, self.option or self.spec.get("label")


class Screens:
    def __init__(self, simulator, dm_users):
        self._simulator, self._dm_users = simulator, dm_users
        self._last, self._by_message = {}, {}
        self.controls, self.public, self.clipped = [], [], []  # `public` has each new wording of a public message.

    @property
    def on_show(self):
        return [control for found in self._by_message.values() for control in found if control.enabled]

    def look(self):
        messages = self._simulator.message_states()
        if deleted := self._last.keys() - messages.keys():
            self.controls = [control for control in self.controls if control.message not in deleted]
            self._by_message = {id_: found for id_, found in self._by_message.items() if id_ not in deleted}
        changed = [dump_message(state) for id_, state in messages.items() if self._last.get(id_) != state]
        self._last = messages
        for message in changed:
            owner = self._dm_users.get(message["channel_id"])
            if message["flags"] & EPHEMERAL:
                owner = int(message["interaction_metadata"]["user"]["id"])
            self._note_controls(message, owner)
            if owner is None:
                self.public.append(message)

    def _note_controls(self, message, owner):
        self._by_message.pop(message["id"], None)  # So that the message changed last comes last.
        found = self._by_message[message["id"]] = []
        for spec in (spec for row in message["components"] for spec in row["components"] if "custom_id" in spec):
            options = spec.get("options", ())
            labels = [(spec.get("label", ""), LABEL), *((option["label"], OPTION_LABEL) for option in options)]
            self.clipped += [label for label, limit in labels if len(label) == limit and label.endswith("…")]
            # A disabled one is kept, since a slow phone may still show it enabled.
            place = message["channel_id"], message["id"], owner, message["content"], not spec.get("disabled")
            found += [Control(spec, value, *place) for value in [option["value"] for option in options] or [None]]
        self.controls += found
