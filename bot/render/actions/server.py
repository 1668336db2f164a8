"""These actions do not belong to any one game."""

from typing import Literal

from bot.render.actions.action import Action

HelpTopic = Literal["start", "setup", "trouble", "play", "after"]


class ShowHelp(Action, verb="help"):
    topic: HelpTopic


class HistoryPage(Action, verb="history", repeats=True):
    page: int


class OwnCardsPage(Action, verb="own-cards", repeats=True):
    page: int


class DescribedPage(Action, verb="described-cards", repeats=True):
    page: int


class RemoveDescribed(Action, verb="remove-described"):
    page: int


class SpacesPage(Action, verb="taught-spaces", repeats=True):
    page: int


class TeachSpace(Action, verb="teach-space"):
    place: str  # This identifies a board space. It is empty when the player picks the space from a menu.
    draw_stamp: str  # If this is not empty, the form also asks which cards the player drew on this space.


class OpenRule(Action, verb="open-rule"):
    kind: str
    record: str


class ShowRule(Action, verb="show-rule"):
    kind: str
    record: str


class EraseMe(Action, verb="erase-me"):
    pass


class ConfirmEraseMe(Action, verb="erase-me-confirmed"):
    pass


class EraseServer(Action, verb="erase-server"):
    pass


class ConfirmEraseServer(Action, verb="erase-server-confirmed"):
    pass
