"""Reading about endings, and typing in from a card what the bot does not know."""

from bot.render.actions.action import Action


class ReadEndings(Action, verb="read-endings"):
    game_id: int
    page: int
    in_place: bool  # Turns the page of an open list. Otherwise the message with the button must stay.


class ListBlankCards(Action, verb="blank-cards"):
    game_id: int


class ChooseBlankCard(Action, verb="blank-card"):
    game_id: int


class OpenTypeIn(Action, verb="open-type-in"):
    game_id: int
    card: str


class TypeIn(Action, verb="type-in"):
    game_id: int
    card: str
