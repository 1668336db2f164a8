"""Says whether a given game uses a card, board or space. The answers reveal no secret information."""

from collections.abc import Iterator

from bot.catalogue.adventure import AdventureCard, OmenCard
from bot.catalogue.board import Space
from bot.catalogue.cards import NEW_CHARACTERS, Box, Character, Ending, Omen, StartCard
from bot.catalogue.effects import JoinsDungeonAndCity, PutForward, PutInPlay
from bot.catalogue.load import catalogue
from bot.catalogue.rulebook import Topic
from bot.catalogue.spells import Spell
from bot.catalogue.start_cards import START_CARDS
from bot.lookup.entries import Entry, board_of
from bot.render import words
from bot.render.rulebook.descriptions import box_name, hammock_figures
from bot.render.rulebook.rule_status import changes_to, not_in_play, not_owned, rule_status, stands
from bot.render.text import bold
from bot.rules.game.views import PublicView
from bot.rules.setup.facts import Answered, CrownReached
from bot.rules.setup.phases.endings import NEVER_USED
from bot.rules.setup.table import VOID, Table


def status(entry: Entry, view: PublicView) -> list[str]:
    """The first line says whether the rule or card applies in this game. The rest say how other rules change it."""
    match record := entry.record:
        case Topic():
            return rule_status(record, view)
        case StartCard():
            return list(_start_card(entry, view))
        case Ending():
            line = _ending(record, view)
        case Character():
            line = _character(record, view)
        case Omen():
            line = _omen(record.id, "✅ In force. This game uses this Omen set.", view)
        case OmenCard():
            line = _omen(record.set, _in_the_stack(record, view), view)
        case Box():
            line = _piece(record.id, view)
        case Space():
            line = _space(record, view)
        case Spell():
            line = not_owned([record.box], view) or "✅ In play, in the Spell deck."
        case AdventureCard():
            line = _adventure_card(record, view)
    return [line, *(f"- {change}" for change in _changes(entry, view))] if line.startswith("✅") else [line]


def _piece(piece: str, view: PublicView) -> str:
    return not_owned([piece], view) or ("✅ In play." if piece in view.in_play else not_in_play(view))


def _space(space: Space, view: PublicView) -> str:
    if board := board_of(space.id):
        return "✅ In play, on the main board." if board == "main" else _piece(board, view)
    figure = next(name for name, figure in catalogue().board.figures.items() if figure.card == space.id)
    # Unlike the other figures, the Werewolf is in play whenever the players own The Blood Moon.
    return (not_owned(["blood-moon"], view) or "✅ In play.") if figure == "werewolf" else _piece(figure, view)


def _start_card(entry: Entry, view: PublicView) -> Iterator[str]:
    card, table = entry.record.id, view.table
    if not table:
        yield "⏳ Not in play so far. The start cards are dealt when the host presses **Begin**."
    elif card not in table.holders:
        yield "❌ Not in play. It was not dealt."
    else:
        answer = next((answer for answer in table.facts(Answered) if answer.card == card), None)
        said = f" The answer was {'yes' if answer.yes else 'no'}." if answer else ""
        yield f"🃏 Dealt to {bold(view.name(table.holders[card]))}.{said}"
    for effect in (START_CARDS[card].may, *START_CARDS[card].when_drawn):
        if isinstance(effect, PutInPlay | JoinsDungeonAndCity):
            yield f"The {words.piece(effect.piece)}: {_piece(effect.piece, view)}"
        if isinstance(effect, PutForward) and (ending := (table or catalogue()).cards.endings.get(effect.ending)):
            yield f"Its ending: {_ending(ending, view)}"
    for topic in catalogue().topics.values():
        if entry.key in topic.covers:
            yield f"Its rule: {' '.join(rule_status(topic, view))}"


def _ending(ending: Ending, view: PublicView) -> str:
    if ending.id in view.options.banned("ending"):
        return "🚫 Banned."
    if lacking := not_owned([ending.box, *ending.requires], view):
        return lacking
    if ending.id in NEVER_USED:
        return "❌ Not in play. Forever Talisman never uses this ending."
    if view.options.plain_crown:
        return "❌ Not in play. This game has no ending card."
    if view.table and (fate := _what_became_of(ending.id, view.table)):
        return fate
    if any(card.may == PutForward(ending.id) for card in START_CARDS.values()):
        return not_in_play(view, "A player can propose this ending only if their start card names it.")
    return not_in_play(view, "" if view.ending_settled else "It is in the endings deck.")


def _what_became_of(ending: str, table: Table) -> str:
    if ending == table.ending:
        return "✅ In force. This is the game's ending."
    if ending in table.removed:
        return "❌ Not in play. This ending was removed during the setup."
    if ending == VOID and any(arrival.turned_over == VOID for arrival in table.facts(CrownReached)):
        return "❌ Not in play. This ending was revealed on the Crown, and then discarded."
    if table.settled and table.face_down and ending in table.settled.pool:
        return f"❔ This may be the hidden ending, which was drawn from {len(table.settled.pool)} possible endings."
    if ending in table.candidates and not table.settled:
        return "⏳ Not in force so far. A player has proposed this ending."
    return ""


def _character(character: Character, view: PublicView) -> str:
    if character.id in view.options.banned("character"):
        return "🚫 Banned."
    if lacking := not_owned([character.box], view):
        return lacking
    if any(ban.id == character.id for ban in view.left_out):
        return "🚫 This character is left out, because it was played in the last game."
    where = "the New Character pool" if character.box == NEW_CHARACTERS else "the character deck"
    table = view.table
    if not (table and table.revealed):
        return f"⏳ Not in play so far. It can be dealt from {where}."
    if seats := [seat for seat, played in table.characters.items() if played == character.id]:
        return f"✅ In play. Played by {bold(view.name(seats[0]))}."
    return "❌ Not in play. " + ("It has left the game." if character.id in table.played else f"It is in {where}.")


def _omen(omen_set: str, if_chosen: str, view: PublicView) -> str:
    if chosen := view.table and view.table.omen:
        return if_chosen if omen_set == chosen else "❌ Not in play. Another Omen was chosen."
    if "harbinger" in view.in_play:
        return "⏳ Not in play so far. The Omen is still to be chosen."
    return not_owned(["harbinger"], view) or not_in_play(view, "It needs the Harbinger.")


def _in_the_stack(omen: OmenCard, view: PublicView) -> str:
    turned = view.play_state.scoreboard.omens_turned if view.play_state else 0
    if omen.number < turned:
        return "❌ No longer in force. It has been discarded."
    if omen.number == turned:
        return "✅ In force. It is on top of the Omen stack."
    return "✅ In play. It is in this game's Omen stack."


def _adventure_card(card: AdventureCard, view: PublicView) -> str:
    if card.basis == "own-card":
        return "✅ Someone on this server taught me this card. When you draw it, choose **A card by name…**."
    if card.box is None:
        return "❔ Not known. I cannot tell which box this card comes from."
    owned = [box for box in card.boxes or [card.box] if not not_owned([box], view)]
    if not owned:
        return not_owned([card.box], view)
    if any(box not in catalogue().board.corners or box in view.in_play for box in owned):
        return "✅ In play."
    why = f"The board of {box_name(owned[0])} is not in play, so the decks for that board are not used."
    # If the bot only guessed the card's type, the bot cannot tell which deck holds the card.
    return f"❔ Not known. {why}" if card.type_inferred else not_in_play(view, why)


def _changes(entry: Entry, view: PublicView) -> Iterator[str]:
    record, rules = entry.record, view.rules_in_force
    if isinstance(record, Spell) and record.hammock and "changed-spells" in rules:
        yield f"With {words.rule('changed-spells')}, cast it: {record.hammock.when}. {record.hammock.effect}"
    if isinstance(record, AdventureCard):
        yield from (figure for rule, figure in hammock_figures(record).items() if rule in rules)
    for topic in catalogue().topics.values():
        if entry.key in topic.changes and stands(topic, view).in_force:
            yield topic.changes[entry.key]
        if isinstance(record, Space) and entry.key in topic.covers:
            yield from changes_to(topic, view)
