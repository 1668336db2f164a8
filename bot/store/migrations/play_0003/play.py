"""Converts a game's state of play, called its scoreboard, and the earlier states that Undo can go back to."""

from collections import Counter
from collections.abc import Collection

from bot.store.migrations.play_0003 import Json
from bot.store.migrations.play_0003.cast import Cast
from bot.store.migrations.play_0003.sheets import Belongings, Numbering
from bot.store.migrations.play_0003.throws import new_die, new_throw
from bot.store.migrations.play_0003.turns import new_turn, owed_by_turn, unrecorded_deaths


def new_play(play: Json, cast: Cast, results: Collection[int]) -> Json:
    """Converts a game's state of play. `results` lists the log entries, by number, that ended a roll or fight."""
    numbering: Numbering = {}
    board, deck = _with_unstored_sheets(play["scoreboard"], play.get("spells"), cast), play.get("spells")
    turn, checkpoints = board.get("turn"), list[Json]()
    present = later = _scoreboard(board, deck, cast, numbering)
    # A state saved for Undo holds only what changed. The loop fills in the rest, converts it, and trims it again.
    for old in reversed(play.get("checkpoints", ())):
        board = old["scoreboard"] | {"sheets": board["sheets"] | old["scoreboard"]["sheets"], "throws": board["throws"]}
        earlier = _scoreboard(board, old["spells"] or deck, cast, numbering)
        checkpoint = {
            "by": old["by"],
            "events": old["events"],
            "scoreboard": _changed(earlier, later),
            "dice": [new_die(die, board["turn"]) for die in old["dice"]],
        }
        if old["spells"] and deck:
            first, count = old["events"]
            by_a_result = any(number in results for number in range(first, first + count))
            checkpoint |= _spells_moved(old["spells"], deck, cast, by_a_result=by_a_result)
        checkpoints.insert(0, checkpoint)
        later, deck = earlier, old["spells"] or deck
    return play | {
        "scoreboard": present | {"cards_numbered": len(numbering)},
        "checkpoints": checkpoints,
        "taken_back": [new_die(die, turn) for die in play.get("taken_back", ())],
    }


def _with_unstored_sheets(board: Json, deck: Json | None, cast: Cast) -> Json:
    """Adds the missing character sheets. The old release computed them on demand, but revision 0003 stores them."""
    stored = board.get("sheets", {})
    holders = (character for character, hand in _hands(deck).items() if hand)
    wanted = (*stored, *(fact["character"] for fact in cast.departures), *cast.inherited_from, *holders)
    return board | {"sheets": {character: cast.sheet_of(character, stored) for character in wanted}}


def _scoreboard(old: Json, deck: Json | None, cast: Cast, numbering: Numbering) -> Json:
    turn, cut = old.get("turn"), old.get("cut_short")
    belongings = Belongings(cast, numbering, tracked=turn is not None)
    belongings.read(old["sheets"], _hands(deck))
    throws = [_own_message(throw, belongings) for throw in old["throws"]]
    closed = [throw for throw in throws if throw["stage"] in ("applied", "set-aside")]
    owed = [*unrecorded_deaths(turn, belongings), *(owed_by_turn(turn, belongings) if turn else ())]
    new = {name: value for name, value in old.items() if name != "throws"} | {
        "sheets": belongings.sheets,
        "piles": belongings.piles,
        "owed": [*owed, *(throw for throw in throws if throw not in closed)],
        "turn": turn and new_turn(turn, belongings),
        "version": turn["step"] if turn else 0,
        "cut_short": None,
        "closed_throws": closed,
    }
    # If a death ended the last turn early, that turn is kept for Undo, unless the next player has already acted.
    if cut and turn and cut["next_step"] == turn["step"]:
        rest = new_turn(cut["turn"], belongings)
        new["cut_short"] = {"turn": rest, "missed": cut["missed"], "following": new["turn"]}
    return new


def _own_message(old: Json, belongings: Belongings) -> Json:
    gone = any(side["roller"] and side["roller"]["seat"] not in belongings.cast.living for side in old["sides"])
    return new_throw(old | {"closed": old.get("closed") or gone}, on_card=False, numbers=belongings.numbers)


def _changed(earlier: Json, later: Json) -> Json:
    sheets = {name: sheet for name, sheet in earlier["sheets"].items() if sheet != later["sheets"][name]}
    keys = (key for key in earlier["piles"] | later["piles"] if earlier["piles"].get(key) != later["piles"].get(key))
    return earlier | {
        "sheets": sheets,
        "piles": {key: earlier["piles"].get(key, {}) for key in keys},
        "closed_throws": [],
    }


def _spells_moved(before: Json, after: Json, cast: Cast, *, by_a_result: bool) -> Json:
    """Lists the Spells spent and won between two states, so that Undo can return them without restoring the deck."""
    face_up: Counter[str] = Counter(after["discards"]) - Counter(before["discards"])
    spent, won = list[tuple[str, str]](), list[int]()
    for seat, character in cast.living.items():
        held, holds = (Counter(deck["hands"].get(character, ())) for deck in (before, after))
        spent += ((character, spell) for spell in ((held - holds) & face_up).elements())
        won += [seat] * (holds - held).total() if by_a_result else []
    return {"spent": spent, "spells_won": won}


def _hands(deck: Json | None) -> dict[str, list[str]]:
    return deck["hands"] if deck else {}
