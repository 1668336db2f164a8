"""Typed lists, described cards, piles, deaths and Spells."""

from dataclasses import replace

from bot.rules.play.cards.card import Card
from bot.rules.play.cards.describing import described
from bot.rules.play.choices.kinds import (
    Accept,
    CashIn,
    Cast,
    DrawNamed,
    DrawSpell,
    EndTurn,
    PartWith,
    RecordDeath,
    ShowHand,
    Skip,
    Switch,
    Take,
    Use,
)
from tests.golden.formats import cards_stored_whole, fields_set
from tests.golden.stopped.games import GAMES, after, game, holder

# Sheets, piles and deaths.


def _with_an_old_note(game, *_):
    """Nothing sets these fields any more, but a card from an earlier release keeps them."""
    scoreboard, character = game.play.scoreboard, game.table.characters[0]
    *others, last = (sheet := scoreboard.sheets[character]).cards
    noted = replace(last, notes=" (in bag, +1 at night)", unread="+1 at night", packed=True)
    sheets = scoreboard.sheets | {character: replace(sheet, cards=(*others, noted))}
    return replace(game, play=replace(game.play, scoreboard=replace(scoreboard, sheets=sheets)))


@game
async def typed_lists(players):
    await players.start()
    await players.hold("Sword", "Talisman", "Rex (animal)", "Old Boot (+1 at night)")
    await players.hold("Mule", "Runesword", "Old Map (object)", "Owes Ann 2 gold", seat=1)
    await players.take(PartWith, how="ditch", seat=1, by=0)
    await players._change(_with_an_old_note, holder(await players.game(), 0))
    await players.open_screens()
    await players.open_screens("talisman table")


@game
async def card_described(players):
    await players.start()
    card = described("Swamp Thing", "Enemy", "Strength 5")
    await players.club.env.bot.services.servers.save_described(players.club.guild.id, card)
    await players.go("ruins")
    await players.take(DrawNamed, card=card)


def _with_whole_cards(game, *_):
    """Between them, these cards have every field that a card can be stored with."""
    carried = (card for card in cards_stored_whole() if card.type != "Enemy")
    by_field = {field: card for card in carried for field in fields_set(card)}
    wanted = {card.id: card.model_copy(update={"type": "Object"}) for card in by_field.values()}.values()
    scoreboard, character = game.play.scoreboard, game.table.characters[0]
    cards = tuple(Card(card.id, card, number) for number, card in enumerate(wanted, scoreboard.cards_numbered + 1))
    sheets = scoreboard.sheets | {character: replace(game.play_state.sheet(0), cards=cards)}
    scoreboard = replace(scoreboard, sheets=sheets, cards_numbered=cards[-1].number)
    return replace(game, play=replace(game.play, scoreboard=scoreboard))


@game
async def cards_changed_by_a_note(players):
    """A note could change a card in an earlier release, and such a card is still stored whole."""
    await players.start()
    await players._change(_with_whole_cards, holder(await players.game(), 0))


after("trophies-cashed-in", "trophy-kept", CashIn)


@game
async def toads_pile(players):
    """Ann is a Toad, and her Sword, Maiden and gold lie at the City."""
    await players.start("warrior", "monk")
    await players.hold("Sword", "Maiden")
    await players.go("city")
    await players.take(Use, offer="enchantress", dice=[1])
    await players.come_round()


@game
async def last_life_lost(players):
    """The Thief, with a Sword and a Maiden, at the Temple. The heir is the Priest."""
    await players.start("thief", "monk", heirs=["priest"])
    await players.change("lives.down", "lives.down")
    await players.hold("Sword", "Maiden")
    await players.go("temple")
    await players.take(Use, EndTurn, dice=[1, 1])


after("belongings-of-the-dead", "last-life-lost", RecordDeath)


@game
async def last_life_saved_by_the_host(players):
    await players.start()
    await players.change("miss.up", *["lives.down"] * 4, seat=1)
    await players.take(Skip, by=0)


@game
async def belongings_looted(players):
    await GAMES["belongings-of-the-dead"](players)
    await players.go("temple")
    await players.take(Take)


@game
async def death_undone_after_a_looting(players):
    await belongings_looted(players)
    await players.take(PartWith, how="discard", seat=1)
    await players.club.confirm(players.club.ann, "forever undo")


@game
async def death_past_a_missed_turn(players):
    """Ann's death passed the turn over Bo, who was to miss one, to Cy."""
    await players.start("thief", "monk", "troll", heirs=["priest"])
    await players.change("miss.up", seat=1)
    await players.club.say(players.club.ann, "forever died")


# Spells.


@game
async def spells_dealt(players):
    """Ann, the Wizard, has shown her two to Bo. Cy, the Prophetess, has cast one at Ann and drawn another."""
    await players.start("wizard", "thief", "prophetess")
    await players.take(Switch, what="spells")
    await players.take(ShowHand, to=1, seat=0)
    await players.take(Cast, target=0, seat=2)
    await players.take(DrawSpell, seat=2)


@game
async def spells_looked_at(players):
    await spells_dealt(players)
    await players.open_screens()


after("spells-no-longer-dealt", "spells-dealt", Switch, what="spells")


@game
async def spells_of_the_dead(players):
    await spells_dealt(players)
    await players.club.say(players.club.ann, "forever died")


@game
async def spell_won(players):
    await players.start("monk", "thief")
    await players.take(Switch, what="spells")
    await players.go("temple")
    await players.take(Use, Accept, dice=[4, 4])


@game
async def spell_kept_through_an_undo(players):
    await spell_won(players)
    await players.undo()


@game
async def spell_beyond_the_limit(players):
    await spell_won(players)
    await players.take(DrawSpell, seat=0, anyway=True)
    await players.change("craft.down")
