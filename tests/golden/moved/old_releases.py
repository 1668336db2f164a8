def move(game):
    """These values came only from formats 0001 and 0002."""
    for answer in (game.state.get("setup") or {"face_down": {}})["face_down"].get("queued", ()):
        answer.pop("on_offer", None)
    for throw, sent in list(game.posted.get("throws", {}).items()):
        if sent["message"] == 0:
            del game.posted["throws"][throw]
    for event in game.events:
        if event["kind"] == "figure-rolled-for":
            event["kind"], event["roll"] = "roamer-moved", event.pop("die")
            del event["night"]  # The log already says when Night fell.
