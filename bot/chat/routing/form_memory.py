"""What the latest forms were opened with, which a form's id has no room for. A restart forgets it."""

from collections import OrderedDict

from bot.render.actions.action import Action

_FORMS = 500


class FormMemory:
    def __init__(self) -> None:
        self._lines: OrderedDict[Action, tuple[str, ...]] = OrderedDict()

    def keep(self, form: Action, lines: tuple[str, ...]) -> None:
        self._lines[form] = lines
        self._lines.move_to_end(form)
        if len(self._lines) > _FORMS:
            self._lines.popitem(last=False)

    def opened_with(self, form: Action) -> tuple[str, ...] | None:
        return self._lines.get(form)
