"""A character or an ending in words. What is not known is never guessed."""

from bot.catalogue.cards import NEW_CHARACTERS, Character, Ending
from bot.render import words
from bot.render.text import counted, escape, listed
from bot.rules.own_cards import is_added
from bot.rules.setup.phases.endings import NEVER_USED, icon

_ICONS = {"standard": "Face up or hidden", "revealed": "Face up only", "hidden": "Hidden only"}


def describe_character(character: Character) -> str:
    stats = {
        "Strength": character.strength,
        "Craft": character.craft,
        "Life": character.life,
        "Fate": character.fate,
    }
    facts = [character.alignment.capitalize()] if character.alignment else []
    facts += [f"Starts: {escape(character.start)}"] if character.start else []
    facts += [f"{character.gold} gold"] if character.gold is not None else []
    facts += [counted(character.spells, "Spell")] if character.spells else []
    lines = [
        " · ".join(f"{name} **{value}**" for name, value in stats.items() if value is not None),
        " · ".join(facts),
        f"Takes: {listed(character.takes)}" if character.takes else "",
        character.setup or "",
        *(f"- {escape(ability)}" for ability in character.abilities),
    ]
    if None in stats.values() or not (character.abilities and character.start):
        download = character.box == NEW_CHARACTERS and not is_added(character)
        lines.append("For the rest, see the card" + (": Talisman Island has it to download." if download else "."))
    if character.amended and character.basis != "own-card":
        lines.append("Forever Talisman has an amended version, whose numbers may differ.")
    lines.append(words.own_card(character))
    return "\n".join(filter(None, lines))


def takes(character: Character) -> str:
    """What its player takes, and where the figure goes."""
    amounts = (
        (character.life, "life", "lives"),
        (character.fate, "fate", "fate"),
        (character.gold, "gold", "gold"),
    )
    things = [counted(number, one, many) for number, one, many in amounts if number]
    things += [counted(character.spells, "Spell")] if character.spells else []
    things += character.takes
    numbers = (character.life, character.fate, character.gold, character.spells)
    sentences = [
        f"Take {listed(things)}." if things else "",
        f"Start: {escape(character.start)}." if character.start else "",
        character.setup or "",
    ]
    known = " ".join(filter(None, sentences))
    if None not in (*numbers, character.start):
        return known
    return f"{known} For the rest, see the card." if known else "For what to take and where to start, see the card."


def about_ending(ending: Ending) -> str:
    """All that is known of how it plays, in one paragraph."""
    sentences = [
        escape(ending.gist) if ending.gist else "I don't know how it is won. Whoever has the card can read it out.",
        *ending.setup,
        f"It uses the {listed(ending.needs)}." if ending.needs else "",
        words.own_card(ending),
    ]
    return " ".join(filter(None, sentences))


def describe_ending(ending: Ending) -> str:
    lines = [
        escape(ending.gist) if ending.gist else "For how it plays, see the card.",
        "Forever Talisman never uses it." if ending.id in NEVER_USED else f"{_ICONS[icon(ending)]}.",
        f"Requires the {listed(words.pieces(ending.requires))}." if ending.requires else "",
        words.own_card(ending),
    ]
    return "\n".join(filter(None, lines))
