"""Says whether a rule is in force in a given game, and how that game's other rules change it."""

from collections.abc import Iterable, Iterator

from bot.catalogue.cards import BASE
from bot.catalogue.load import catalogue
from bot.catalogue.rulebook import Topic
from bot.render import words
from bot.render.rulebook.descriptions import box_name, describe
from bot.render.text import bold, escape, listed
from bot.rules.game.views import PublicView
from bot.rules.setup.collisions import Standing, standing
from bot.rules.setup.facts import CrownReached
from bot.rules.setup.table import Table

_NO_BOXES_YET = "❔ Not known yet: the host has not chosen the boxes."


def stands(topic: Topic, view: PublicView) -> Standing:
    return standing(topic, view.rules_in_force, frozenset(view.boxes or ()), view.in_play)


def not_owned(boxes: Iterable[str], view: PublicView) -> str:
    missing = [box for box in dict.fromkeys(boxes) if box != BASE and box not in (view.boxes or ())]
    if missing and view.boxes is None:
        return _NO_BOXES_YET
    return f"❌ Not owned. You need {listed(map(box_name, missing))}." if missing else ""


def not_in_play(view: PublicView, why: str = "") -> str:
    return f"{'❌ Not in play.' if view.ending_settled else '⏳ Not in play so far.'} {why}".strip()


def rule_status(topic: Topic, view: PublicView) -> list[str]:
    if topic.source == "bot":
        return ["❔ Optional. The players turn it on or off with the buttons on the game's status message."]
    ruling = _ruling(topic, view)
    if lacking := not_owned(topic.needs, view) or _lacks_piece(topic, view) or _lacks_ending(topic, view):
        return [lacking, f"This table's ruling: {ruling}"] if ruling else [lacking]
    if not stands(topic, view).in_force:
        return [_not_in_force(topic, view)]
    if topic.id == "this-ending" and view.table:
        return _the_ending(view.table)
    if topic.id == "this-omen":
        return _the_omen(view)
    if ruling:
        return [f"✅ In force. {ruling}"]
    notes = changes_to(topic, view)
    return ["✅ In force, with changes:" if notes else "✅ In force.", *(f"- {note}" for note in notes)]


def changes_to(topic: Topic, view: PublicView) -> tuple[str, ...]:
    notes, topics = stands(topic, view).notes, catalogue().topics
    if topic.id == "open-war" and not stands(topics["terrain-cards"], view).in_force:
        return (*notes, "You own no box with Terrain cards, so this rule changes nothing.")
    if view.table and view.table.settled:
        # This game's ending is already chosen, so a note about that ending replaces the note about all endings.
        in_general = topics["endings"].overrides.get(topic.id)
        return (*_as_it_stands(topic, view.table), *(note for note in notes if note != in_general))
    return notes


def _lacks_piece(topic: Topic, view: PublicView) -> str:
    if topic.kind != "reference" or stands(topic, view).in_force:
        return ""
    if view.boxes is None:
        return _NO_BOXES_YET
    if wanted := topic.needs_in_play or [piece for piece in topic.needs_any_in_play if piece in view.boxes]:
        joined = listed if topic.needs_in_play else " or ".join
        return not_in_play(view, f"It needs the {joined(words.pieces(wanted))}.")
    return f"❌ Not owned. You need {' or '.join(map(box_name, (*topic.needs_any, *topic.needs_any_in_play)))}."


def _lacks_ending(topic: Topic, view: PublicView) -> str:
    if not topic.needs_ending:
        return ""
    settled = view.table.settled if view.table else None
    if settled is None and not view.options.plain_crown:
        return "⏳ Not in force so far. This rule depends on the ending, which is not chosen yet."
    if settled and settled.how == "hidden":
        return "❌ Not in force. This game's ending was drawn face down." if topic.needs_ending == "face-up" else ""
    if settled and settled.ending:
        return "❌ Not in force. This game's ending is face up." if topic.needs_ending == "hidden" else ""
    return "❌ Not in force. This game has no ending card."


def _not_in_force(topic: Topic, view: PublicView) -> str:
    from_a_card = topic.kind == "card" or topic.id in catalogue().start_cards
    if topic.kind == "option" and not view.table:
        return "❌ Not in force. The host can turn it on under **Options**."
    return "⏳ Not in force so far." if from_a_card and not view.ending_settled else "❌ Not in force."


def _ruling(topic: Topic, view: PublicView) -> str | None:
    field = topic.id.replace("-", "_")
    if not (ruling := words.RULINGS.get(field)):
        return None
    return ruling.other_way if getattr(view.options.rulings, field) == ruling.other_value else ruling.by_default


def _the_ending(table: Table) -> list[str]:
    if not table.ending:
        return ["❔ The ending lies face down on the Crown until someone gets there."]
    text, _ = describe(table.cards.endings[table.ending])
    return [f"✅ The ending is {words.endings(table, [table.ending])}.", *text.splitlines()]


def _the_omen(view: PublicView) -> list[str]:
    if not (view.table and view.table.omen):
        return ["⏳ The Omen set is still to be chosen."]
    stack, turned = (view.play_state.omens, view.play_state.scoreboard.omens_turned) if view.play_state else ([], 0)
    if not turned:
        omen_set = view.table.cards.omens[view.table.omen]
        return [f"✅ The Omen set is {bold(omen_set.name)}. Its Prophecy card is on top."]
    if turned > len(stack):
        return ["❌ The Omens have run out, so everybody loses."]
    text, _ = describe(stack[turned - 1])
    return [f"✅ The Omen is {bold(stack[turned - 1].name)}.", *text.splitlines()]


def _as_it_stands(topic: Topic, table: Table) -> Iterator[str]:
    if topic.id in ("winning", "crown", "command-spell"):
        if table.ending:
            gist = escape(table.cards.endings[table.ending].gist or "")
            yield f"The ending is {words.endings(table, [table.ending])}, and its card has priority. {gist}".strip()
        elif table.face_down:
            yield "A hidden ending lies on the Crown. Once revealed, that ending may override this rule."
    if topic.id in ("replacement-characters", "lives") and table.facts(CrownReached):
        yield "The Crown has been reached, so a player whose character dies is out."
