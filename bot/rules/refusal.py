"""How the rules say no."""


class Refusal(Exception):
    """An action that changes nothing. Its text is a plain reason for whoever asked, and holds no secret."""
