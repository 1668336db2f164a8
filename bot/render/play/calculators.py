"""Writes the answers to the odds, trophies and deck commands."""

from collections.abc import Collection, Iterator, Sequence

from bot.catalogue.cards import StatName
from bot.render.message import GOLD, Embed, Field, Message
from bot.render.text import counted, escape, listed, some_of
from bot.rules.play.cards.adventure_deck import MOST_IN_OUTER, AdventureDeck
from bot.rules.play.fights.odds import Fate, Odds, fight_odds
from bot.rules.play.fights.totals import Total
from bot.rules.play.house_rules import Rule
from bot.rules.play.sheets.sheet import STATS, Sheet
from bot.rules.play.sheets.trading import OTHER_REWARDS, REWARDS, best_trade, trophy_rate

_WAYS: dict[Fate, str] = {
    "never": "Without fate",
    "unless-winning": "With fate, rerolling unless you win",
    "if-losing": "With fate, rerolling only a loss",
}


def percentages(odds: Odds) -> str:
    win, stand_off, loss = (count / sum(odds) for count in odds)
    return f"win {win:.1%} · stand-off {stand_off:.1%} · loss {loss:.1%}"


def odds_table(mine: Total, theirs: int) -> Message:
    fields = []
    for fate, way in _WAYS.items():
        odds = fight_odds(mine.value - theirs, fate, dice=mine.dice, wins_ties=mine.wins_ties)
        fields.append(Field(way, f"{percentages(odds)}\n({listed(map(str, odds))} ways in {sum(odds)})"))
    title = f"Your {mine.value} against a creature's {theirs}"
    return Message(embeds=(Embed(title, " ".join(_working(mine)), tuple(fields), colour=GOLD),))


def trade_in(values: Sequence[int], rules: Collection[str]) -> Message:
    return Message("\n".join(_trade_lines(values, STATS, rules)))


def sheet_trade_in(sheet: Sheet, rules: Collection[str]) -> Message:
    if not sheet.trophies:
        return Message("Your sheet has no trophies. To count other trophies, list them in the `values` option.")
    held = (stat for stat in STATS if sheet.trophy_values(stat))
    lines = (line for stat in held for line in _trade_lines(sheet.trophy_values(stat), (stat,), rules))
    return Message("\n".join([*lines, "To trade in your trophies, use `/talisman sheet`."]))


def adventure_deck(size: int, deck: AdventureDeck) -> Message:
    enemy, bonus, gold = (MOST_IN_OUTER[measure] for measure in ("enemy", "bonus", "gold"))
    mix = (
        f"- **{deck.strength_enemies + deck.craft_enemies} Enemies:** "
        f"{deck.strength_enemies} with Strength, {deck.craft_enemies} with Craft\n"
        f"- **{deck.assets} Objects, Followers and gold:** {deck.gold[0]} to {deck.gold[1]} of them gold\n"
        f"- **{deck.others} Events, Strangers and Places,** in any mix"
    )
    fields = (
        Field("Outer Region", f"It gets the Enemies of up to {enemy}, the +{bonus} cards and the {gold}-gold cards."),
        Field(
            "Middle Region", "It gets the stronger Enemies, the cards with bigger bonuses and the richer gold cards."
        ),
        Field("Anything else", "If a card names a space, put it in that Region's deck. Otherwise, judge its power."),
    )
    credit = "A house rule by Christopher Hammock"
    return Message(embeds=(Embed(f"An Adventure deck of {size}", mix, fields, credit, GOLD),))


def _working(total: Total) -> Iterator[str]:
    if len(total.parts) > 1:
        yield f"{some_of((f'{escape(label)} {amount}' for label, amount in total.parts), 1000)}."
    if total.dice > 1:
        yield f"The highest of {total.dice} dice counts."
    if total.wins_ties:
        yield "You win ties."
    by_the_dice = (*total.added_dice, *(one.label for one in total.triggers if one.adds or one.loses))
    if uncounted := dict.fromkeys((*total.uncounted, *by_the_dice)):
        yield f"*Not counted: {some_of(map(escape, uncounted), 300)}.*"


def _trade_lines(values: Sequence[int], stats: Sequence[StatName], rules: Collection[str]) -> Iterator[str]:
    """`stats` has both Strength and Craft if the player did not say which kind the trophies are."""
    rate, kinds = trophy_rate(rules), [stat.capitalize() for stat in stats]
    trade = best_trade(values, rate)
    if not trade.points:
        yield f"You cannot gain {' or '.join(kinds)} yet: your trophies total {sum(trade.kept)}, and you need {rate}."
        return
    yield f"**{counted(trade.points, 'point')}** of {' or '.join(kinds)}. Each point costs trophies worth {rate}."
    yield f"Spend {' + '.join(map(str, trade.spent))}" + (f", wasting {trade.wasted}." if trade.wasted else ".")
    if trade.kept:
        yield f"Keep {', '.join(map(str, trade.kept))}."
    for reward, rule in OTHER_REWARDS.items():
        if rule in rules and (stat := REWARDS[reward][0]) in stats:
            bought = "Spell" if reward == "spell" else reward
            yield f"You may take a {bought} instead of a point of {stat.capitalize()}."
    if Rule.STAT_CAPS in rules:
        yield "At your maximum Strength, trophies buy a life. At your maximum Craft, they buy a Spell."
