"""Gives the names of cards, counters and decks, for the messages that are shown during play."""

from collections.abc import Sequence

from bot.catalogue.cards import TaughtSpace
from bot.catalogue.load import catalogue
from bot.catalogue.offers import Belonging, Deck, Roamer
from bot.catalogue.spells import Wording
from bot.render.text import counted, escape, some_of
from bot.rules.play.cards.card import Card, Pile, Trophy
from bot.rules.play.dice.throw import Throw
from bot.rules.play.house_rules import Rule, Rules
from bot.rules.play.moves.places import Place
from bot.rules.play.sheets.sheet import STATS
from bot.rules.play.state import owed
from bot.rules.play.state.play_state import PlayState
from bot.rules.play.state.scoreboard import TABLE

COUNTERS_ON_TABLE = "We keep our counters on the table"
ICONS: dict[Roamer, str] = {"reaper": "💀", "werewolf": "🐺", "harbinger": "🔮"}
BELONGINGS: dict[Belonging, str] = {
    "follower": "a Follower",
    "object": "an Object",
    "magic-object": "a Magic Object",
    "weapon": "a Weapon",
    "armour": "an Armour",
    "spell": "a Spell",
    "trophy": "a trophy",
    "excess": "an Object that no longer fits",
}
DECKS: dict[Deck, str] = {
    "quest": "a quest",
    "path": "a Path",
    "destiny": "a Destiny",
    "relic": "a Relic",
    "treasure": "a Treasure",
    "loot": "one card of the loot",
    "weapon": "a Weapon",
    "armour": "an Armour",
}


def roamer(figure: Roamer) -> str:
    return catalogue().board.figures[figure].name


def counters_line(state: PlayState, seat: int) -> str:
    sheet = state.sheet(seat)
    strength, craft = (known(state.stat(seat, stat)) for stat in STATS)
    fate = f"☀️ {sheet.light}" + (f"\u2002🌑 {sheet.dark}" if sheet.dark else "")
    spells = f"\u2002✨ {sheet.spells}" if sheet.spells else ""
    lives = sheet.lives if sheet.lives or state.value(seat, "life") else "?"
    return f"💪 {strength}\u2002🧠 {craft}\u2002❤️ {lives}\u2002{fate}\u2002💰 {sheet.gold}{spells}"


def known(number: int | None) -> str:
    return "?" if number is None else str(number)


def trophy_list(trophies: Sequence[Trophy]) -> str:
    by_stat = {stat: [str(trophy.value) for trophy in trophies if trophy.stat == stat] for stat in STATS}
    return " and ".join(f"{stat.capitalize()} {' + '.join(values)}" for stat, values in by_stat.items() if values)


def card_name(card: Card) -> str:
    """The caller must escape any Markdown in the returned name."""
    if card.facts.uses > 1 and not any(offer.when_drawn for offer in card.facts.offers):
        return f"{card.text} ({card.facts.uses - card.used} left)"
    values = " or ".join(f"{stat.capitalize()} {value}" for stat in STATS if (value := card.value(stat)))
    return f"{card.name} ({values})" if values and values != card.name else card.text


def pile_list(pile: Pile, room: int, *, safe: bool = True) -> str:
    names = [card_name(card) for card in sorted(pile.cards, key=lambda card: card.trophy is None)]
    names += [f"{pile.gold} gold"] if pile.gold else []
    return some_of(map(escape, names) if safe else names, room)


def lying_on(state: PlayState, key: str, room: int, *, safe: bool = True) -> str:
    """Lists the cards and gold on a space. A Terrain card is left out, because it is shown as the space's name."""
    pile = state.pile(key)
    cards = tuple(card for card in pile.cards if card is not pile.terrain or key.startswith(TABLE))
    return pile_list(Pile(cards, pile.gold), room, safe=safe)


def awaiting(state: PlayState, place: Place) -> str:
    """Lists the cards on a space, and any text that players typed in for it. The caller must escape the Markdown."""
    taught = None if state.pile(place.key).terrain else state.table.cards.spaces.get(place.key)
    return " · ".join(filter(None, [lying_on(state, place.key, 80, safe=False), taught_text(taught) if taught else ""]))


def taught_text(space: TaughtSpace) -> str:
    return f"Draw {counted(space.draw, 'card')}. {space.text}".strip() if space.draw else space.text


def what_is_owed(item: owed.Owed) -> str:
    match item:
        case Throw():
            return "the fight" if item.fight else "the result"
        case owed.GiveUp():
            return f"giving up {BELONGINGS[item.what]}"
        case owed.Gain():
            return f"taking {DECKS[item.deck]}"
        case owed.PickOne() | owed.PickVictim():
            return "the choice"
        case owed.Journey():
            return "the move"
        case owed.MoveRoamer():
            return f"moving the {roamer(item.figure)}"
        case owed.FaceRoamer():
            return f"the roll for the {roamer(item.figure)}"
        case owed.LastLife():
            return "the death"
        case owed.Surplus():
            return "discarding a surplus Spell"


def spell_name(spell_id: str) -> str:
    return catalogue().spells[spell_id].name


def spell_wording(spell_id: str, rules: Rules) -> Wording:
    spell = catalogue().spells[spell_id]
    changed = spell.hammock if Rule.CHANGED_SPELLS in rules else None
    return changed or Wording(when=spell.when, effect=spell.effect)
