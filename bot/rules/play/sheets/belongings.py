"""Gaining, losing and handing over cards and trophies, and filling a sheet in."""

from collections.abc import Sequence
from dataclasses import replace

from bot.catalogue.cards import Character
from bot.catalogue.load import catalogue
from bot.rules.play.keeper import Scorekeeper
from bot.rules.play.numbers import numbers_in
from bot.rules.play.sheets.differences import beyond
from bot.rules.play.sheets.edits import Edit, apply_result
from bot.rules.play.sheets.sheet import Trophy, Values, new_sheet
from bot.rules.play.sheets.things import few_enough, merged
from bot.rules.play.sheets.trophies import MOST_TROPHIES
from bot.rules.refusal import Refusal


def gain(keeper: Scorekeeper, seat: int, names: Sequence[str]) -> None:
    keeper.update_sheet(seat, things=few_enough([*keeper.sheet(seat).things, *names]))


def gain_card(keeper: Scorekeeper, seat: int, card_id: str) -> None:
    card = catalogue().adventure_cards[card_id]
    if card.gold:
        apply_result(keeper, seat, Edit.GOLD_UP, card.gold)
    else:
        gain(keeper, seat, [card.name])


def lose(keeper: Scorekeeper, seat: int, names: Sequence[str]) -> None:
    things = keeper.sheet(seat).things
    if missing := beyond(names, things):
        raise Refusal(f"{keeper.names[seat]} no longer has the {missing[0]}.")
    keeper.update_sheet(seat, things=beyond(things, names))


def hand_over(keeper: Scorekeeper, giver: int, name: str, taker: int) -> None:
    lose(keeper, giver, [name])
    gain(keeper, taker, [name])


def gain_trophies(keeper: Scorekeeper, seat: int, trophies: Sequence[Trophy]) -> None:
    held = (*keeper.sheet(seat).trophies, *trophies)
    keeper.update_sheet(seat, trophies=held[-MOST_TROPHIES:])


def lose_trophy(keeper: Scorekeeper, seat: int, trophy: Trophy) -> None:
    keeper.update_sheet(seat, trophies=beyond(keeper.sheet(seat).trophies, [trophy]))


def pick_up(keeper: Scorekeeper, seat: int) -> None:
    """All that Toads and the dead have left on this space."""
    place = keeper.place(seat)
    if not (lying := keeper.piles_at(place)):
        raise Refusal("Nothing is lying here any more.")
    for character in lying:
        owner = keeper.sheet_of(character)
        owner = replace(owner, dropped=tuple(pile for pile in owner.dropped if pile.place != place))
        if character not in keeper.table.characters.values() and owner.figure.place == place:
            owner = replace(owner, things=(), gold=0)
        keeper.update(sheets=keeper.scoreboard.sheets | {character: owner})
    piles, sheet = [pile for piles in lying.values() for pile in piles], keeper.sheet(seat)
    things = few_enough([*sheet.things, *(name for pile in piles for name in pile.things)])
    keeper.update_sheet(seat, things=things, gold=sheet.gold + sum(pile.gold for pile in piles))


def set_things(keeper: Scorekeeper, seat: int, things: tuple[str, ...], edits_seen: int) -> None:
    """`edits_seen` dates the list that they started from, so that an edit made meanwhile counts too."""
    sheet = keeper.sheet(seat)
    opened = {0: sheet.things, 1: sheet.things_before}.get(sheet.edits - edits_seen, ())
    keeper.update_sheet(seat, things=merged(things, sheet.things, opened))


def set_values(keeper: Scorekeeper, seat: int, typed: str) -> None:
    """For a card that the bot does not know, or whose values something has changed."""
    numbers = numbers_in(typed, "the values", most=4, low=0, high=20)
    if len(numbers) < 4:
        raise Refusal("Give four numbers: Strength, Craft, Life and Fate, such as 3 3 4 3.")
    sheet, (*_, life, fate) = keeper.sheet(seat), numbers
    lives = life if sheet.values.life is None and not sheet.lives else sheet.lives
    light = fate if sheet.values.fate is None and not sheet.fate else sheet.light
    keeper.update_sheet(seat, values=Values(*numbers), lives=lives, light=light)


def follow_card(keeper: Scorekeeper, seat: int, was: Character) -> None:
    """Its card has been typed in or corrected in play. What has been gained and lost since the start still counts."""
    sheet, old, new = keeper.sheet(seat), new_sheet(was), new_sheet(keeper.character(seat))
    if sheet.values == old.values:  # Otherwise they were filled in on the sheet, with the lives and fate.
        lives, light = sheet.lives + new.lives - old.lives, sheet.light + new.light - old.light
        sheet = replace(sheet, values=new.values, lives=max(0, lives), light=max(0, light))
    if sheet.alignment == old.alignment:
        sheet = replace(sheet, alignment=new.alignment)
    gold, spells = sheet.gold + new.gold - old.gold, sheet.spells + new.spells - old.spells
    keeper.put_sheet(seat, replace(sheet, gold=max(0, gold), spells=max(0, spells)))
