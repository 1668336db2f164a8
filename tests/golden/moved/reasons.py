def move(game):
    """A warning's sentence became codes. `tests/store/test_old_reasons.py` checks that they read the same."""
    for event in game.events:
        if key := {"overruled": "rule", "not-applied": "why"}.get(event["kind"]):
            del event[key]
