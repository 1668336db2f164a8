"""Whole games, in which nothing is typed after /forever start."""

from tests.chat.play.tables import Table

MOST_PRESSES_A_TURN = 6


async def test_from_the_start_to_a_winner_on_the_crown_with_a_restart_before_every_press(club, typed):
    table = Table(club, restarts=True)
    await table.start("troll", "thief", rules=["no-alternative-endings"])
    anns_turns = [
        (("Roll to move", "↺ Sentinel"), [4]),
        (("Roll to move", "Sentinel, then Portal of Power", "Fight the Sentinel", "Cross the bridge"), [4, 6, 1]),
        (("Roll to move", "↺ Temple", "Pray at the Temple"), [4, 5, 5]),
        (("Roll to move", "Portal, to the Plain of Peril", "By Strength", "Go through"), [5, 2, 2]),
        (("Crypt", "Roll for the Crypt"), [1, 2, 3]),
        (("Death", "Dice with Death"), [6, 6, 1, 1]),
        (("Werewolf Den", "Face the Werewolf"), [1, 2, 6, 1]),
        (("Valley of Fire",), []),
    ]
    for labels, dice in anns_turns:
        await table.press(*labels, dice=dice)
        await table.come_round()
    await table.press("Confirm", on=await table.press("Crown of Command"))
    for _ in range(3):
        await table.press("Cast the Command Spell", dice=[4])
        await table.come_round()
    await table.press("Cast the Command Spell", "End turn", "Bo has died", dice=[6])
    assert "You are the last one left" in table.card

    chosen = await table.choose("Ann", on=await table.press("Finish the game…"))
    await table.press("Confirm", on=chosen)

    assert "Ann wins!" in club.log
    assert typed == ["forever start"]


async def test_an_evening_of_24_turns(table, club, typed):
    await table.start("troll", "thief", "priest", "elf", heirs=["monk"])
    await table.press("More…", "Deal Spells here")

    async def move(die, to, *then, dice=()):
        await table.press("Roll to move", to, *then, dice=[die, *dice])

    async def fight(die, to, foe, *dice):
        await move(die, to)
        await table.choose(foe, dice=dice)
        if "Roll the dice" in table.labels:  # The Priest, who has a Spell.
            await table.press("Roll the dice", dice=dice)

    async def find(die, to, card):
        await move(die, to)
        await (table.choose(card) if "gold" in card else table.draw(card))

    async def cash_in():
        await fight(1, "↻ Woods", "Strength 3", 5, 2)
        await table.press("Trophies → 1 Strength")

    async def buy():
        await move(1, "Village")
        await table.choose("Sword · 2 gold")

    async def rob():
        await move(5, "(Bo)", "Attack Bo", "Take 1 gold", dice=[6, 1])

    async def draw_and_cast():
        await move(1, "↻")
        spells = await table.press("Draw", on=await table.press("My Spells"))
        await table.press("Cast", on=spells)

    async def two_cards():
        await find(2, "↻ Ruins", "1 gold")
        await table.choose("Craft 3")
        await table.press("Fight the Craft 3", dice=[6, 1])

    async def die():
        await fight(1, "↻", "Craft 9", 1, 6)
        await table.press("Lose a life", "Cy has died")

    turns = [
        lambda: fight(1, "↻ Plains", "Strength 4", 5, 2),
        lambda: move(2, "↻ Hills"),
        lambda: fight(1, "↻ Fields", "Strength 7", 1, 6),
        lambda: find(1, "↻ Fields", "1 gold"),
        cash_in,
        lambda: find(1, "↻ Plains", "Helmet"),
        lambda: fight(2, "↻ Plains", "Strength 6", 1, 6),
        buy,
        rob,
        lambda: move(3, "↻ Tavern", "Roll for the Tavern", dice=[4]),
        lambda: fight(1, "↻ Woods", "Strength 5", 1, 6),
        draw_and_cast,
        lambda: move(3, "↺ City", "Roll for the Enchantress", dice=[1]),
        two_cards,
        die,
        lambda: fight(2, "↻ Woods", "Strength 2", 4, 3),
        lambda: table.press("↻ Fields"),
        lambda: move(2, "↻ Forest", "Roll for the Forest", dice=[6]),
        lambda: move(1, "↺ Fields"),
        lambda: find(2, "↻ Hills", "Unicorn"),
        lambda: table.press("↻ Hills"),
        lambda: move(3, "↻ Fields"),
        lambda: move(2, "↺ Plains"),
        lambda: move(1, "↻ Chapel", "Pray", dice=[5]),
    ]
    for number, turn in enumerate(turns):
        assert table.player is club.members[number % 4]
        await turn()
        if turn is not die:
            await table.press("End turn")

    log = club.log
    assert "Round 7 · Ann" in table.card
    assert log.count("⚔️") == 10
    story = (
        "gives up trophies",
        "gains Sword",
        "is a Toad",
        "Bo: gold 1 → 0",
        "draws a Spell",
        "Di casts",
        "Cy loses the",
    )
    assert [line for line in story if line not in log] == []
    assert typed == ["forever start"]
    assert table.presses == 105 <= MOST_PRESSES_A_TURN * len(turns)
