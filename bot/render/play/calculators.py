"""Odds, trophies and the Adventure deck, in words."""

from collections.abc import Collection

from bot.render.message import GOLD, Embed, Field, Message
from bot.render.text import counted, listed
from bot.rules.play.adventure_deck import MOST_IN_OUTER, AdventureDeck
from bot.rules.play.dice.odds import Fate, Odds, fight_odds
from bot.rules.play.sheets.trophies import Trade, other_rewards

_WAYS: dict[Fate, str] = {
    "never": "Without fate",
    "unless-winning": "With fate, rerolling unless you win",
    "if-losing": "With fate, rerolling only a loss",
}


def percentages(odds: Odds) -> str:
    return " · ".join(
        f"{name} {count / sum(odds):.1%}" for name, count in zip(("win", "stand-off", "loss"), odds, strict=True)
    )


def odds_table(mine: int, theirs: int) -> Message:
    fields = (
        Field(way, f"{percentages(odds)}\n({listed(map(str, odds))} ways in {sum(odds)})")
        for fate, way in _WAYS.items()
        for odds in [fight_odds(mine - theirs, fate)]
    )
    return Message(embeds=(Embed(f"Your {mine} against a creature's {theirs}", fields=tuple(fields), colour=GOLD),))


def trade_in(trade: Trade, rate: int, rules: Collection[str]) -> Message:
    if not trade.points:
        return Message(f"No point yet: you have {sum(trade.kept)}, and a point takes {rate}.")
    lines = [
        f"**{counted(trade.points, 'point')}** of Strength or Craft, at {rate} a point.",
        f"Spend {' + '.join(map(str, trade.spent))}" + (f", wasting {trade.wasted}." if trade.wasted else "."),
        f"Keep {', '.join(map(str, trade.kept))}." if trade.kept else "",
        *(f"A point of {kind} trophies can buy a {reward} instead." for kind, reward in other_rewards(rules).items()),
        "At your cap, Strength trophies buy a life and Craft trophies a Spell." if "stat-caps" in rules else "",
    ]
    return Message("\n".join(filter(None, lines)))


def adventure_deck(size: int, deck: AdventureDeck) -> Message:
    enemy, bonus, gold = (MOST_IN_OUTER[measure] for measure in ("enemy", "bonus", "gold"))
    mix = (
        f"- **{deck.strength_enemies + deck.craft_enemies} Enemies:** "
        f"{deck.strength_enemies} with Strength, {deck.craft_enemies} with Craft\n"
        f"- **{deck.assets} Objects, Followers and gold:** {deck.gold[0]} to {deck.gold[1]} of them gold\n"
        f"- **{deck.others} Events, Strangers and Places,** in any mix"
    )
    fields = (
        Field("Outer Region", f"Enemies of {enemy} or less, +{bonus} Objects and Followers, and {gold} bag of gold."),
        Field("Middle Region", f"Enemies of {enemy + 1} or more, stronger Objects and Followers, and more gold."),
        Field(
            "Anything else", "A card that names a space goes with that space's Region. Judge the rest by their power."
        ),
    )
    return Message(
        embeds=(Embed(f"An Adventure deck of {size}", mix, fields, "A house rule by Christopher Hammock", GOLD),)
    )
