"""These actions show the endings, and let people type in a card that the bot does not know."""

from bot.render.actions.action import Action, GameAction


class ReadEndings(GameAction, verb="read-endings"):
    page: int
    in_place: bool  # If this is true, the button edits its own message instead of sending a new one.

    @property
    def repeats(self) -> bool:
        return self.in_place


class ListBlankCards(GameAction, verb="blank-cards"):
    pass


class ChooseBlankCard(GameAction, verb="blank-card"):
    pass


class OpenTypeIn(GameAction, verb="open-type-in"):
    card: str
    seat: int = 0
    key: str = ""  # This is the setup question to return to, if the player was answering one in advance.


class TypeIn(GameAction, verb="type-in"):
    card: str
    seat: int
    key: str


class ShowCard(Action, verb="server-card"):
    card_id: str  # This is empty when the card is picked from a menu, because the menu sends the card's id.


class OpenCardForm(Action, verb="open-card-form"):
    card_id: str
    then_next: bool  # If this is true, saving the form shows the next card whose text the bot does not know.


class FillCard(Action, verb="fill-card"):
    card_id: str
    then_next: bool


class RemovePhoto(Action, verb="remove-photo"):
    card_id: str
    photo: int
