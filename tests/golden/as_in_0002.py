"""Puts back what revision 0003 moved, so that today's play can be compared with what format 0002 stored.

ANY marks a value that was let go, with the reason beside it.
"""

from collections import Counter
from dataclasses import replace
from unittest.mock import ANY

from pydantic_core import to_jsonable_python as plain

from bot.rules.play.cards.notes import read_card
from bot.rules.play.dice.throw import Bribe, Chart, Chasm, CommandSpell, Fight, Movement, Portal, Throw
from bot.rules.play.state.events import Moved, Thrown
from bot.rules.play.state.owed import GiveUp, LastLife


class Typed:
    """Equal to any line that reads as this card."""

    def __init__(self, card):
        self.card = replace(card, number=0)

    def __eq__(self, typed):
        return read_card(typed) == self.card

    def __hash__(self):
        return hash(self.card.text)

    def __repr__(self):
        return repr(self.card.text)


def play(now):
    board, checkpoints = now.scoreboard, []
    for checkpoint in reversed(now.checkpoints):
        changed = checkpoint.scoreboard
        board = replace(changed, sheets=board.sheets | changed.sheets, piles=board.piles | changed.piles)
        # A checkpoint never held throws or dice. Its Spell deck would have dealt a seen Spell again.
        earlier = scoreboard(board) | {"throws": ANY, "dice": ANY}
        kept = {"scoreboard": earlier, "spells": ANY, "dice": list(map(_die, checkpoint.dice))}
        checkpoints.insert(0, plain(checkpoint) | kept)
    taken_back = list(map(_die, now.taken_back))
    return plain(now) | {"scoreboard": scoreboard(now.scoreboard), "checkpoints": checkpoints, "taken_back": taken_back}


def scoreboard(board):
    cut = board.cut_short
    return plain(board) | {
        "sheets": {character: _sheet(sheet, board) for character, sheet in board.sheets.items()},
        "throws": list(map(throw, board.throws)),
        "turn": board.turn and _turn(board.turn, board.owed) | {"step": board.version},
        "cut_short": cut and plain(cut) | {"turn": _turn(cut.turn, ()) | {"step": ANY}, "next_step": board.version},
    }


def event(now):
    if not (isinstance(now, Moved | Thrown) and now.throw):
        return plain(now)
    return plain(now) | {"throw": throw(now.throw), "on_card": now.throw.on_card}


def drop_spent_turns(old):
    """One that a death cut short could no longer be taken up once the next player had begun."""
    for board in (old["scoreboard"], *(checkpoint["scoreboard"] for checkpoint in old["checkpoints"])):
        if board["cut_short"] and board["cut_short"]["next_step"] != board["turn"]["step"]:
            board["cut_short"] = None


def piles_lost(old, board):
    """What a Toad had dropped is on that space, or on the table if its place is not known."""
    for character, sheet in old.get("sheets", {}).items():
        for dropped in sheet.get("dropped", ()):
            place = "{region}.{index}".format(**dropped["place"])
            pile = board.piles.get(place) or board.piles[f"table.{character}"]
            missing = Counter(read_card(name).text for name in dropped["things"]) - Counter(c.text for c in pile.cards)
            if missing or pile.gold < dropped["gold"]:
                yield f"{character}: {dropped} became {pile}"


def throw(now):
    purpose, stage = now.purpose, now.stage
    old = {"target": 0, "subject": [], "offer": None, "owner": None, "trophies": [], "werewolf": False}
    old |= {"unpaid": False, "gold_left": None, "verdict": None, "taken": "", "lives_spared": 0}
    flags = {
        "closed": now.closed,
        "applied": ANY if isinstance(purpose, Movement | Bribe) else stage == "applied",  # These always are.
        "attacker_decided": stage != "rolled" if now.between_characters and not now.closed else ANY,
        "life_claimed": stage in ("armour", "saving") if now.between_characters and not now.closed else ANY,
        "final": ANY,  # A throw that stands now waits for its owner, and so does the turn.
    }
    return plain(now) | old | flags | _purpose(purpose)


def _purpose(purpose):
    match purpose:
        case Chart(space="pits"):
            return {"kind": "fiends", "offer": ["pits", "pits"]}
        case Chart(space, offer, less, spared):
            stat = list(filter(None, [purpose.offer.minus]))
            return {"kind": "table", "offer": [space, offer], "target": less, "subject": stat, "lives_spared": spared}
        case Portal(stat, most):
            return {"kind": "portal", "target": most, "subject": [stat]}
        case CommandSpell(least):
            return {"kind": "command-spell", "target": least, "offer": ANY}  # Only the Crown offers it.
        case Bribe():
            return plain(purpose) | {"target": purpose.gold, "subject": [purpose.follower]}
        case Chasm(followers):
            return {"kind": "chasm", "subject": [name for _, name in followers], "offer": ["chasm", "chasm"]}
        case Fight(stat, foes, guard):
            werewolf = guard == ("werewolf-den", "werewolf")
            return plain(purpose) | {
                "kind": {"strength": "battle", "craft": "psychic", None: "death"}[stat],
                "trophies": [{"stat": stat, "value": foe.value + foe.weakened} for foe in foes if foe.enemy],
                "offer": ANY if werewolf else plain(guard),  # A typed fight with him is now the Den's too.
                "werewolf": werewolf,
            }
    return {"kind": "move" if isinstance(purpose, Movement) else "dice", "target": ANY}  # Nothing read it.


def _turn(turn, owed):
    on_card = turn.move or next((item for item in owed if isinstance(item, Throw) and item.on_card), None)
    crossing = turn.visit.crossing or getattr(on_card and on_card.purpose, "crossing", None)
    visited = next((offer for _, offer in turn.visit.taken), None)
    deaths = (item for item in owed if isinstance(item, LastLife) and item.seat == turn.seat)
    return plain(turn) | {
        "moved": turn.phase == "arrived",
        "throw": on_card and throw(on_card),
        "crossing": crossing and plain(crossing) | {"spaces_in": 0},
        "visited": "pits" if visited == "fiends" else visited,
        "fought": ANY if visited or turn.visit.met == "enough" else turn.visit.met == "space",
        "space_closed": turn.visit.met == "enough",
        "owes_follower": GiveUp(turn.seat, "follower") in owed,
        "began_lifeless": any(death.turn < turn.number for death in deaths),
        "night": ANY,  # These two only worded the card.
        "undone_at": ANY,
    }


def _sheet(sheet, board):
    things = [card for card in sheet.cards if not card.trophy and card.facts.type != "Quest"]
    gold, figure = sheet.gold, sheet.figure
    if remains := sheet.remains:
        cards = {card.number: card for held in (*board.sheets.values(), *board.piles.values()) for card in held.cards}
        things, gold = [cards[number] for number in remains.cards], remains.gold
    quest = "".join(card.name for card in sheet.cards_of("Quest"))
    return plain(sheet) | {
        "things": list(map(Typed, things)),
        "gold": gold,
        "trophies": plain(sheet.trophies),
        "figure": plain(figure) | {"quest": quest, "trial": figure.foes_left + figure.foe_value},
        "dropped": ANY,  # See `piles_lost`.
        "edits": ANY,  # These three only dated forms and buttons.
        "things_before": ANY,
        "version": ANY,
    }


def _die(seen):
    """Dice with Death and a correction's dice are now a fight's own."""
    return plain(seen) | ({"purpose": ANY} if seen.purpose in ("attack", "defence", "foe") else {})
