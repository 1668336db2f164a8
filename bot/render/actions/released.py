"""The buttons of play that earlier releases posted, each as today's choice."""

_NO_LIKE_OF_IT = ("offer", "fight", "bribe", "give-up", "quest-done")
_ON_A_SHEET = ("gain-card", "drop-card", "pick-up")
_ON_A_THROW = ("spoils-objects", "spoils-object")


def translated(custom_id: str) -> str:
    """Today's id for it, mostly of a `Released` action. Any other comes back as it is."""
    match custom_id.split(":"):
        case ["track" | "deal-spells" | "time" | "counters" as verb, game, on]:
            what = {"track": "turns", "deal-spells": "spells", "time": "night", "counters": "counters-on-table"}[verb]
            return _released(game, f"switch:{what}:{on}")
        case ["roll-move", game, step, dice]:
            return _released(game, f"roll:{dice}", step)
        case ["go" | "cross" as verb, game, step, *fields]:
            return _released(game, ":".join((verb, *fields)), step)
        case ["attack", game, step, defender, psychic]:
            return _released(game, f"attack:{defender}:{psychic}", step)
        case ["roll", game, step, count]:
            return _released(game, f"dice:{count}", step)
        case ["relocate", game, step, how, where]:
            moves = {"other": "anywhere:other", "raft": "instead:raft", "stay": "instead:stay"}
            return _released(game, f"{moves[how]}:{where if '.' in where else ''}" if how in moves else "", step)
        case ["extra-turn" | "hand-on" | "end-turn" as verb, game, step]:
            return _released(game, {"extra-turn": "extra", "hand-on": "hand-on:", "end-turn": "end"}[verb], step)
        case ["crown", game, seat, record_length]:
            return f"crown-from:{game}:{seat}:{record_length}:"
        case [verb, game, _, *_] if verb in _NO_LIKE_OF_IT:
            return _released(game, "")

        case ["fate" | "fate-of", throw, side, die, light, *payer]:
            return _released("0", f"fate:{throw}:{side}:{die}:{light}", seat=payer[0] if payer else "-1")
        case ["fate-menu", _]:
            return "do:0:-1:-1:0:0"  # Its options are today's choices already.
        case ["correct", throw, shown]:
            return _released("0", f"correct:{throw}:{shown}:")
        case ["keep-roll", throw]:
            return _released("0", f"proceed:{throw}:1")
        case ["save", throw]:
            return _released("0", f"armour:{throw}")
        case ["accept" | "spoils" as verb, *fields]:
            return _released("0", ":".join((verb, *fields)))
        case [verb, _, *_] if verb in _ON_A_THROW:
            return _released("0", "")
        case ["dice-roll", game, seat, count]:
            return _released(game, f"dice:{count}", seat=seat)
        case ["dice-attack", game, seat]:
            return _released(game, "attack:", seat=seat)

        case ["sheet" | "sheet-anyway", game, seat, character, edit, *_]:
            choice = (
                f"cash-in:{character}:{edit.partition('.')[2]}:1" if "trophies" in edit else f"sheet:{character}:{edit}"
            )
            return _released(game, choice, seat=seat, screen="sheet")
        case ["sheet-more" | "put-figure" as verb, game, seat, character, *_]:
            return _released(
                game, f"{'put' if verb == 'put-figure' else 'sheet'}:{character}:", seat=seat, screen="sheet"
            )
        case ["offer-death" | "last-life", game, seat, character]:
            return _released(game, f"death:{character}", seat=seat, screen="sheet")
        case [verb, game, seat, *_] if verb in _ON_A_SHEET:
            return _released(game, "", seat=seat, screen="sheet")
        case ["use-spell", game, seat, held, use, spell, _]:
            uses = {"draw": f"draw-spell:{held}", "cast": f"cast:{spell}"}
            uses |= {"discard": f"pass-spell:{spell}:discard", "give": f"pass-spell:{spell}:"}
            return _released(game, uses.get(use, ""), seat=seat, screen="hand")
    return custom_id


def _released(game: str, choice: str, version: str = "-1", seat: str = "-1", screen: str = "card") -> str:
    return f"released:{game}:{version}:{seat}:{screen}:{choice}"
