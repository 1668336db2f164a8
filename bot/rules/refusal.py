"""How the rules say no."""


class Refusal(Exception):
    """An action that changes nothing. Its text is a plain reason for whoever asked, and holds no secret."""


def within(number: int, low: int, high: int, what: str) -> int:
    if not low <= number <= high:
        raise Refusal(f"{what} must be from {low} to {high}, not {number}.")
    return number
