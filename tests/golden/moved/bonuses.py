def move(game):
    """The Holy Lance's 3 against Dragons is now its usual 1 in battle and a bonus of 2."""
    for card in lances_in([game.state, game.events]):
        assert card["gives"].pop("against") == {"Dragon": 3}
        card["bonuses"] = [{"when": ["battle"], "against": ["Dragon"], "adds": 3 - card["gives"]["battle"]}]


def lances_in(value):
    if isinstance(value, dict) and isinstance(value.get("gives"), dict) and "against" in value["gives"]:
        return [value]
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [card for part in parts for card in lances_in(part)]
