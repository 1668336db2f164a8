"""How the rules say no."""


class Refusal(Exception):
    """An action that changes nothing. Its text is a plain reason for whoever asked, and holds no secret."""


class Late(Refusal):
    """The button, menu or form was shown for a state that has since changed, or the bot does not know it."""

    def __init__(self) -> None:
        super().__init__("The game has moved on since that was shown, so nothing was changed.")


class GameOver(Refusal):
    """What to do next depends on whether the game's channel has a newer one, which the rules cannot know."""

    def __init__(self, text: str, channel: int | None = None) -> None:
        super().__init__(text)
        self.channel = channel


def within(number: int, low: int, high: int, what: str) -> int:
    if not low <= number <= high:
        raise Refusal(f"{what} must be from {low} to {high}, not {number}.")
    return number
