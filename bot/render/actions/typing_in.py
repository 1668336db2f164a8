"""Reading about endings, and typing in from a card what the bot does not know."""

from bot.render.actions.action import Action


class ReadEndings(Action, verb="read-endings"):
    game_id: int
    page: int
    in_place: bool  # Turns the page of an open list. Otherwise the message with the button must stay.

    @property
    def repeats(self) -> bool:
        return self.in_place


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


class ChooseCard(Action, verb="choose-server-card"):
    pass


class ShowCard(Action, verb="server-card"):
    card_id: str


class OpenCardForm(Action, verb="open-card-form"):
    card_id: str
    then_next: bool  # Saving moves on to the next unknown card.


class FillCard(Action, verb="fill-card"):
    card_id: str
    then_next: bool


class RemovePhoto(Action, verb="remove-photo"):
    card_id: str
    photo: int
