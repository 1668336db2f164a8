"""The "Ready to play" checklist tells whoever has the boxes how to set up this game."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bot.catalogue.cards import BASE
from bot.catalogue.load import catalogue
from bot.render import words
from bot.render.actions.setup import ShowChecklist, ShowOtherRules
from bot.render.cards import takes
from bot.render.message import EMBEDS_IN_ALL, FIELDS, GREEN, Button, Embed, Field, Message, section
from bot.render.picture.scene import PLAIN_CROWN, Scene
from bot.render.setup.glossary import explanations
from bot.render.text import bold, escape, listed, some_of
from bot.rules.game.views import PublicView
from bot.rules.setup.collisions import collisions
from bot.rules.setup.facts import Revealed
from bot.rules.setup.in_force import card_rules, relic_remover, rules_that_matter, supply
from bot.rules.setup.phases.characters import placing_order
from bot.rules.setup.table import Table

_ROOM = EMBEDS_IN_ALL - 100  # The 100 characters are kept free for the footer.
# These rules change the Adventure deck. Their steps must be done in this order, or one step would undo another.
_DECK_RULES = ("talismans-by-quest", "split-decks", "balanced-decks")


def checklist(view: PublicView, table: Table, players: Sequence[int]) -> list[Message]:
    table, names = _at_the_reveal(table), [view.people[player].name for player in players]
    intro = f"This list is for whoever has the boxes. {bold(names[table.turn_order[0]])} takes the first turn."
    buttons = [Button("Other rules", ShowOtherRules(view.id))]
    if view.boxes_familiar:
        intro += " The list has only what is special to this game. Press **Full checklist** for every step."
        buttons.insert(0, Button("Full checklist", ShowChecklist(view.id)))
    fields = _this_deal(table, names) if view.boxes_familiar else _every_step(table, names)
    first, *rest = _packed(Embed("Ready to play", intro, colour=GREEN), fields, buttons)
    return [replace(first, picture=_scene(table, names)), *rest]


def full_checklist(view: PublicView, table: Table, players: Sequence[int]) -> list[Message]:
    fields = _every_step(_at_the_reveal(table), [view.people[player].name for player in players])
    return _packed(Embed("The full checklist", colour=GREEN), fields, [Button("Other rules", ShowOtherRules(view.id))])


def _at_the_reveal(table: Table) -> Table:
    """Drops what happened after the characters were revealed, because a player may open the checklist much later."""
    end = next(number for number, fact in enumerate(table.record, 1) if isinstance(fact, Revealed))
    return replace(table, record=table.record[:end])


def _every_step(table: Table, names: Sequence[str]) -> list[Field]:
    in_force = rules_that_matter(table)
    rules = [words.rule_line(rule) for rule in in_force]
    rules += [f"- ⚠️ {collision}" for collision in collisions(in_force)]
    rules.append("- Press **Other rules** for the rules that always apply. `/talisman rule` explains any rule in full.")
    fields = [
        *section("First, the Adventure deck", _adventure_deck(table)),
        *_bullets("Boards and figures", _boards(table)),
        *_bullets("Decks and cards", _decks(table)),
        *_shared_sections(table, names, _rule_steps(table, in_force, names), rules),
    ]
    return [*fields, *_bullets("What these are", explanations("\n".join(field.value for field in fields)))]


def _this_deal(table: Table, names: Sequence[str]) -> list[Field]:
    dealt = [rule for rule in rules_that_matter(table) if rule in card_rules(table)]
    usual = [words.rule(rule) for rule in rules_that_matter(table) if rule not in dealt]
    omen = [f"**Omen:** {table.cards.omens[table.omen].name}"] if table.omen else []
    rules = [*map(words.rule_line, dealt), f"- {'Also: ' if dealt else ''}{some_of(usual, 600)}."]
    steps = [*_rule_steps(table, dealt, names)]
    if with_steps := [words.rule(r) for r in table.options.rules if r not in dealt and catalogue().topics[r].steps]:
        steps.append(f"Press **Full checklist** to see how to set up {some_of(with_steps, 300)}.")
    boards = section("Boards and figures", [words.in_play_line(table), *omen])
    return [*boards, *_shared_sections(table, names, steps, rules)]


def _shared_sections(table: Table, names: Sequence[str], steps: Iterable[str], rules: list[str]) -> Iterator[Field]:
    yield from _bullets("For the rules in force", steps)
    yield from _bullets("The ending", _ending(table))
    yield from _bullets("The shared supply", _supply(table))
    yield from section("Players, in placing order", _players(table, names))
    yield from section("Rules in force", rules)


def _packed(first: Embed, fields: Sequence[Field], buttons: Iterable[Button]) -> list[Message]:
    embeds = [first]
    for field in fields:
        fuller = replace(embeds[-1], fields=(*embeds[-1].fields, field))
        if fuller.size <= _ROOM and len(fuller.fields) <= FIELDS:
            embeds[-1] = fuller
        else:
            embeds.append(Embed("The checklist, continued", fields=(field,), colour=GREEN))
    return [Message(embeds=(embed,), rows=(tuple(buttons),) if embed is embeds[-1] else ()) for embed in embeds]


def _bullets(heading: str, steps: Iterable[str]) -> Iterator[Field]:
    return section(heading, (f"- {step}" for step in steps))


def _boards(table: Table) -> Iterator[str]:
    yield "Lay out the main board."
    for box in table.cards.boxes.values():
        if box.id in table.in_play:
            omen = f", with **{table.cards.omens[table.omen].name}**" if box.id == "harbinger" and table.omen else ""
            yield f"**{words.piece(box.id)}**{omen}: {' '.join(step.step for step in box.in_play)}"


def _adventure_deck(table: Table) -> list[str]:
    steps = [step for rule in _DECK_RULES if rule in table.options.rules for step in catalogue().topics[rule].steps]
    if steps:
        steps = ["Gather the Adventure cards of every owned box.", *steps, "Last, shuffle each deck separately."]
    return [f"{number}\\. {step}" for number, step in enumerate(steps, 1)]


def _decks(table: Table) -> Iterator[str]:
    shuffle, *base_steps = (step.step for step in table.cards.boxes[BASE].always)
    if _adventure_deck(table):
        shuffle = "Shuffle the Spell deck, with the Spells of every owned box mixed in."
    yield " ".join([shuffle, *base_steps])
    for box in (table.cards.boxes[owned] for owned in table.owned if owned != BASE):
        if box.always:
            yield f"**{box.name}:** {' '.join(step.step for step in box.always)}"
    if set(table.owned) - {BASE} - table.in_play:
        yield "If a card refers to a board that is not in play, ignore that part of the card."
    yield (
        "Keep Spells secret: press **Deal Spells here** on the message below, and leave the Spell deck in its box. "
        "On a video call, you can instead show each Spell to the camera while the others look away."
    )


def _rule_steps(table: Table, rules: Iterable[str], names: Sequence[str]) -> Iterator[str]:
    for rule in rules:
        if rule not in _DECK_RULES:
            yield from catalogue().topics[rule].steps
    if (remover := relic_remover(table)) is not None:
        yield f"Hostile Land: {bold(names[remover])} puts one face-down Relic back in the box, and nobody looks at it."


def _ending(table: Table) -> Iterator[str]:
    if table.face_down:
        yield "The ending is hidden, so put no card on the Crown. Use `/forever crown` when someone reaches the Crown."
    elif table.ending is None:
        yield "You play for the plain Crown of Command, as printed on the board. No ending card is needed."
    else:
        ending = table.cards.endings[table.ending]
        about = (escape(ending.gist or ""), words.own_card(ending))
        yield " ".join([f"Lay {bold(ending.name)} face up on the Crown.", *filter(None, about)])
        if ending.needs:
            yield f"Fetch the {listed(ending.needs)}."
        yield from ending.setup
        if ending.basis != "card-text":
            yield "Read the ending card, in case it has setup steps or needs another board."
    if table.removed:
        yield f"Out of this game: {words.endings(table, table.removed)}."


def _supply(table: Table) -> Iterator[str]:
    stock = supply(table)
    fate = "fate without limit" if stock.fate is None else f"{stock.fate} fate"
    yield f"{stock.strength} Strength, {stock.craft} Craft and {stock.life} life counters."
    yield f"{fate.capitalize()} and {stock.gold} gold."
    yield "Players take their starting counters from this supply. Put all other counters back in the box."


def _players(table: Table, names: Sequence[str]) -> Iterator[str]:
    revealed = table.facts(Revealed)[0]
    for place, seat in enumerate(placing_order(table, revealed), 1):
        character = table.cards.characters[revealed.characters[seat]]
        about = f"{takes(character)} {words.own_card(character)}".strip()
        yield f"{place}\\. {bold(names[seat])}, {words.the(character.name)}. {about}"


def _scene(table: Table, names: Sequence[str]) -> Scene:
    ending = table.cards.endings[table.ending].name if table.ending else PLAIN_CROWN
    return Scene(
        in_play=table.in_play,
        omen=table.cards.omens[table.omen].name if table.omen else None,
        ending=None if table.face_down else ending,
        players=tuple((names[seat], table.cards.characters[c].name) for seat, c in table.characters.items()),
    )
