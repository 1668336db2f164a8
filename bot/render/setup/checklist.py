"""Ready to play: what whoever has the boxes must lay out. It holds only what applies to this game."""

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

_ROOM = EMBEDS_IN_ALL - 100  # Less the footer.
# The rules whose steps make up the Adventure deck, in the order in which none undoes another.
_DECK_RULES = ("talismans-by-quest", "split-decks", "balanced-decks")


def checklist(view: PublicView, table: Table, players: Sequence[int]) -> list[Message]:
    """For the channel. A server that has played with these boxes gets only what this deal decided."""
    table, names = _at_the_reveal(table), [view.people[player].name for player in players]
    intro = f"For whoever has the boxes. {bold(names[table.turn_order[0]])} takes the first turn."
    buttons = [Button("Other rules", ShowOtherRules(view.id))]
    if view.boxes_familiar:
        intro += " Here is what this deal decided. How to lay it all out is under **Full checklist**."
        buttons.insert(0, Button("Full checklist", ShowChecklist(view.id)))
    fields = _this_deal(table, names) if view.boxes_familiar else _every_step(table, names)
    messages = _packed(Embed("Ready to play", intro, colour=GREEN), fields)
    messages[0] = replace(messages[0], picture=_scene(table, names))
    messages[-1] = replace(messages[-1], rows=(tuple(buttons),))
    return messages


def full_checklist(view: PublicView, table: Table, players: Sequence[int]) -> list[Message]:
    fields = _every_step(_at_the_reveal(table), [view.people[player].name for player in players])
    *messages, last = _packed(Embed("The full checklist", colour=GREEN), fields)
    return [*messages, replace(last, rows=((Button("Other rules", ShowOtherRules(view.id)),),))]


def _at_the_reveal(table: Table) -> Table:
    """The checklist may be posted, or asked for, long after."""
    end = next(number for number, fact in enumerate(table.record, 1) if isinstance(fact, Revealed))
    return replace(table, record=table.record[:end])


def _every_step(table: Table, names: Sequence[str]) -> list[Field]:
    in_force = rules_that_matter(table)
    rules = [words.rule_line(rule) for rule in in_force]
    rules += [f"- ⚠️ {collision}" for collision in collisions(catalogue().topics, frozenset(in_force))]
    rules.append("- The **Other rules** hold in every game. `/talisman rule` explains any rule in full.")
    fields = [
        *section("First, the Adventure deck", _adventure_deck(table)),
        *section("Boards and figures", _bullets(_boards(table))),
        *section("Decks and cards", _bullets(_decks(table))),
        *section("For the rules in force", _bullets(_rule_steps(table, in_force, names))),
        *section("The ending", _bullets(_ending(table))),
        *section("The shared supply", _bullets(_supply(table))),
        *section("Players, in placing order", _players(table, names)),
        *section("Rules in force", rules),
    ]
    return [*fields, *section("What these are", _bullets(explanations("\n".join(field.value for field in fields))))]


def _this_deal(table: Table, names: Sequence[str]) -> list[Field]:
    dealt = [rule for rule in rules_that_matter(table) if rule in card_rules(table)]
    usual = [words.rule(rule) for rule in rules_that_matter(table) if rule not in dealt]
    omen = [f"**Omen:** {table.cards.omens[table.omen].name}"] if table.omen else []
    rules = [*map(words.rule_line, dealt), f"- {'Also: ' if dealt else ''}{some_of(usual, 600)}."]
    steps = [*_rule_steps(table, dealt, names)]
    if with_steps := [words.rule(r) for r in table.options.rules if r not in dealt and catalogue().topics[r].steps]:
        steps.append(f"**Full checklist** has steps to take for {some_of(with_steps, 300)}.")
    return [
        *section("Boards and figures", [words.in_play_line(table), *omen]),
        *section("For the rules in force", _bullets(steps)),
        *section("The ending", _bullets(_ending(table))),
        *section("The shared supply", _bullets(_supply(table))),
        *section("Players, in placing order", _players(table, names)),
        *section("Rules in force", rules),
    ]


def _packed(first: Embed, fields: Sequence[Field]) -> list[Message]:
    embeds = [first]
    for field in fields:
        fuller = replace(embeds[-1], fields=(*embeds[-1].fields, field))
        if fuller.size <= _ROOM and len(fuller.fields) <= FIELDS:
            embeds[-1] = fuller
        else:
            embeds.append(Embed("The checklist, continued", fields=(field,), colour=GREEN))
    return [Message(embeds=(embed,)) for embed in embeds]


def _bullets(steps: Iterable[str]) -> list[str]:
    return [f"- {step}" for step in steps]


def _boards(table: Table) -> Iterator[str]:
    yield "Lay out the main board."
    for box in table.cards.boxes.values():
        if box.id in table.in_play:
            omen = f", with **{table.cards.omens[table.omen].name}**" if box.id == "harbinger" and table.omen else ""
            yield f"**{words.piece(box.id)}**{omen}: {' '.join(step.step for step in box.in_play)}"


def _adventure_deck(table: Table) -> list[str]:
    """Numbered steps, for a table whose house rules change it."""
    steps = [step for rule in _DECK_RULES if rule in table.options.rules for step in catalogue().topics[rule].steps]
    if steps:
        steps = ["Gather the Adventure cards of every owned box.", *steps, "Only now shuffle, each deck by itself."]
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
        yield "Where a card aims at a board that is not in play, ignore that part of it."
    yield (
        "Keep Spells secret: press **Deal Spells here** on the board below, and leave the Spell deck in its box. "
        "Or hold each Spell up to the camera unseen, while the others look away."
    )


def _rule_steps(table: Table, rules: Iterable[str], names: Sequence[str]) -> Iterator[str]:
    for rule in rules:
        if rule not in _DECK_RULES:
            yield from catalogue().topics[rule].steps
    if (remover := relic_remover(table)) is not None:
        yield f"Hostile Land: {bold(names[remover])} picks one Relic face down, and it is boxed unseen."


def _ending(table: Table) -> Iterator[str]:
    if table.face_down:
        yield "It is hidden, and I hold it. Lay no card. Use `/forever crown` when someone reaches the Crown."
    elif table.ending is None:
        yield "The plain Crown of Command, as printed on the board. Lay no card."
    else:
        ending = table.cards.endings[table.ending]
        about = (escape(ending.gist or ""), words.own_card(ending))
        yield " ".join([f"Lay {bold(ending.name)} face up on the Crown.", *filter(None, about)])
        if ending.needs:
            yield f"Fetch: {listed(ending.needs)}."
        yield from ending.setup
        if ending.basis != "card-text":
            yield "Read the card for its own setup, and for any board that it names."
    if table.removed:
        yield f"Out of this game: {words.endings(table, table.removed)}."


def _supply(table: Table) -> Iterator[str]:
    stock = supply(table)
    fate = "fate without limit" if stock.fate is None else f"{stock.fate} fate"
    yield f"{stock.strength} Strength, {stock.craft} Craft and {stock.life} life counters."
    yield f"{fate.capitalize()} and {stock.gold} gold."
    yield "Box the rest. Players take theirs from this supply."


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
