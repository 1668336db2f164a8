"""Defines the exceptions with which the rules refuse an action."""


class Refusal(Exception):
    """A refused action changes nothing. The exception's text is shown to the player, so it must hold no secret."""


class Late(Refusal):
    """Refuses a button, menu or form that is out of date, or that the bot does not recognise."""

    def __init__(self) -> None:
        super().__init__("The game has moved on since that was shown, so nothing was changed.")


class GameOver(Refusal):
    """Refuses an action in a finished game. The caller can use `channel` to look for a newer game there."""

    def __init__(self, text: str, channel: int | None = None) -> None:
        super().__init__(text)
        self.channel = channel


def within(number: int, low: int, high: int, what: str) -> int:
    if not low <= number <= high:
        raise Refusal(f"{what} must be from {low} to {high}, not {number}.")
    return number
