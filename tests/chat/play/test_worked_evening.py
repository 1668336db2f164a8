"""Five players with every box, no typed command, and each turn within its presses."""

from contextlib import asynccontextmanager

from tests.chat.club import controls_of
from tests.chat.play.tables import Table

EVERY_BOARD = ("dark-lord", "frozen-bridge", "city-day", "titanias-land", "grim-reaper", "doom-bringer")
MOST_CONTROLS = 10


class Evening(Table):
    async def begin(self, second="troll"):
        characters = ("warrior", second, "assassin", "ghoul", "dwarf")
        await self.start(*characters, boxes="all", cards=EVERY_BOARD, hidden_order=["ice-queen"])

    @asynccontextmanager
    async def turn(self, presses, start=None, board=None):
        """Putting the figure where the turn starts is not counted. End turn is, unless it has been pressed."""
        if start:
            await self.stand_at(start, board)
        before, title = self.presses, self.club.live.embeds[0].title
        yield
        if self.club.live.embeds[0].title == title:
            await self.press("End turn")
        assert self.club.live.embeds[0].title != title, self.card
        assert ", your turn" in self.card
        assert self.presses - before <= presses

    async def move(self, die, to):
        await self.press("Roll to move", to, dice=[die])

    async def _before_a_press(self):
        if "Back" not in self.labels:  # A panel is no ordinary card.
            assert len(controls_of(self.club.live)) <= MOST_CONTROLS, self.rows
        await super()._before_a_press()


async def test_cards_on_the_main_board(club, typed):
    table = Evening(club)
    await table.begin()

    async with table.turn(5):  # Ann, from the Tavern.
        await table.move(3, "↺")
        await table.draw("Inferno Spear")
    async with table.turn(4, "City"):
        await table.move(3, "↺ Plains")
        await table.choose("Strength 7", dice=[1, 6])
    assert "Bo: lives 6 → 5" in club.log
    async with table.turn(5):  # The Assassin, from the City.
        await table.move(2, "↻ Hills")
        await table.choose("Strength 4")
        assert "🎲 ?" not in table.card
        await table.press("Assassinate", dice=[3])
    assert "Cy beats the" in club.log
    async with table.turn(3):
        await table.move(2, "↻")
    async with table.turn(5, "Village"):
        await table.move(3, "↺ Plains")
        await table.draw("Pip the Page", kind="Follower", adds="+1 in battle")
    assert "Ed: gains Pip the Page" in club.log

    async with table.turn(4, "City"):
        await table.press("Roll to move", dice=[3])
        assert "Plains by the Crags: Strength 7" in table.card
        await table.press("↺ Plains")
        assert "Draw" not in table.card
        await table.press("Fight the Strength 7", dice=[6, 1, 1])
        assert "Inferno Spear 2" in table.card
    assert "Ann: a trophy of Strength 7" in club.log
    async with table.turn(4, "Village"):
        await table.move(3, "↺ Plains")
        await table.choose("An Event")
    assert "It is Night" in table.card
    assert "The Harbinger comes to the Plains" in club.log
    await table.add("Water Bottle")
    async with table.turn(5, "Chapel"):
        await table.move(2, "↺")
        await table.press("Gain or lose…")
        await table.choose("Ditch Water Bottle")
    async with table.turn(4, "Chapel"):
        await table.move(2, "↺")
        await table.press("Take the Water Bottle")
    assert "Di takes Water Bottle" in club.log
    async with table.turn(5, "Ruins"):
        await table.move(2, "↺ Tavern")
        await table.add("Barrens")
        assert "Barrens over the Tavern" in table.card
        assert "Roll for the Tavern" not in table.labels

    await table.gain("Helmet", "Mirror Shield", "Talisman")
    async with table.turn(5, "Ruins"):
        await table.move(3, "↻")
        await (table.draw if "A card by name…" in table.options else table.add)("lycanthrope")
        assert "too many" not in table.card
    assert "Objects (4 of 4)" in await table.press("Sheet", by=club.ann)
    async with table.turn(5):
        await table.move(2, "↻")
        await table.reach("Next Omen")
    assert "Bo turns the Omens. 1." in club.log
    async with table.turn(5, "City"):
        await table.move(2, "↻ Hills")
        await table.draw("blizzard")
    for _ in range(10):
        assert "🌐 Blizzard" in table.card
        await table.press("End turn")
    assert "🌐 Blizzard" not in table.card
    assert "No longer in force: Blizzard" in club.log
    assert typed == ["forever start"]


async def test_cards_that_play_themselves(club, typed):
    table = Evening(club)
    await table.begin(second="monk")

    async with table.turn(6, "Village"):
        await table.move(3, "↺ Plains")
        await table.draw("Cave")
        await table.press("Roll for the Cave", dice=[6])
    assert "Ann: gold 1 → 4" in club.log
    async with table.turn(6, "City"):
        await table.move(2, "↻ Hills")
        await table.draw("Fairy")
        await table.choose("+1 Strength")
    assert "Bo: Strength 2 → 3" in club.log
    async with table.turn(5, "Hidden Valley"):
        await table.move(2, "↺")
        await table.draw("Magic Stream")
        assert "Magic Stream (3 left)" in table.card
    async with table.turn(3, "Hidden Valley"):
        await table.move(2, "↻")
    async with table.turn(5, "Chapel"):
        await table.move(2, "↺")
        await table.draw("Storm")
    assert "Ann misses a turn" in club.log and "Bo misses a turn" in club.log
    assert table.player is club.cy
    await table.press("End turn", "End turn")
    assert "Ed misses a turn" in club.log
    assert typed == ["forever start"]


async def test_cards_and_spaces_that_the_bot_does_not_know(club, typed):
    table = Evening(club)
    await table.begin()

    async with table.turn(7, "Village"):
        await table.move(3, "↺ Plains")
        await table.choose("An Event")
        await table.press("Gain or lose…", "Everyone…", "−1 gold")
    assert "Ann: gold 1 → 0.\n📝 Bo, Cy, Di and Ed: gold 1 → 0 (by Ann)." in club.log
    await table.go("#4", "Dungeon")
    form = await table.reach("Teach this space…")
    await club.bo.submit_modal(form.result, {"name": "Kennel", "draw": "1"})
    await table.press("End turn", "End turn", "End turn")
    async with table.turn(4, "Dungeon #2", "Dungeon"):
        await table.move(2, "Kennel #4")
        await table.choose("Strength 4", dice=[6, 1])
    assert "Ed: a trophy of Strength 4" in club.log
    assert typed == ["forever start"]


async def test_the_reaper_the_warlock_and_the_corner_boards(club, typed):
    table = Evening(club)
    await table.begin()

    async with table.turn(4, "Temple"):
        await table.move(4, "Warlock's Cave")
        await table.choose("Deliver Three Gold")
    async with table.turn(4):  # Bo, from the Crags.
        await table.move(4, "Ridgeway #4")
        await table.press("Roll for the Ridgeway", dice=[6])
    assert "Bo: gold 1 → 2" in club.log
    async with table.turn(5, "Town Square", "City"):
        await table.press("Roll to move", dice=[3])
        await table.choose("Armoury")
        await table.choose("Greatsword")
        await table.choose("1 gold")
    assert "Cy: gold 1 → 0, gains Greatsword" in club.log
    async with table.turn(4, "Village"):
        await table.move(3, "Into the Woodland")
        await table.choose("Path of Folly")
    async with table.turn(3, "Portal of Power"):
        await table.move(2, "↻")

    await table.stand_at("Castle")
    await table.press("Roll to move", dice=[2])
    assert "You must finish your quest before you try to open the Portal of Power." in table.card
    assert not [label for label in table.destinations if "Portal" in label]
    await table.press("End turn")
    async with table.turn(6, "Ice Bridge #27", "Highland"):
        await table.move(5, "Eyrie #29")
        await table.press("Fight by Strength", dice=[6, 1])
        await table.choose("Arnkell")
        await table.choose("Village")
    assert "Bo: gains Arnkell" in club.log
    async with table.turn(6, "Village"):
        await table.move(1, "↻")
        await table.press("End turn", "↻", dice=[2, 1, 4])
        assert table.player is club.ed
        assert "Forever Talisman amends it" in table.card
        await table.press("Accept")
        await table.press("↻")  # The same 1 moves the Werewolf.
    assert "Path of Folly" in table.card
    async with table.turn(6):
        await table.move(6, "I have reached the end")
        await table.press("Take a Destiny")
        await table.choose("The Champion")
        await table.choose("Forest")
    assert "Di: gains The Champion" in club.log
    assert "Ed misses a turn" in club.log

    await table.gain(*["+1 Strength"] * 10)
    async with table.turn(6, "#26", "Dungeon"):  # No Treasure is known, so naming one takes the form.
        await table.move(6, "Treasure Chamber #29")
        await table.press("Fight by Strength", dice=[6, 1, 1])
        assert "Win for Ann, by 8" in table.card
        assert "Ann is about to reach the Crown" in table.card
        await table.fill(await table.press("Name a Treasure…"), "Old Crown", kind="Magic Object")
        assert "Ice Queen" in table.card

    shown = await table.press("Table")
    places = (
        "At the Crown of Command",
        "At the Village",
        "The Werewolf is at",
        "At the Forest",
        "The Grim Reaper is at",
    )
    assert [place for place in places if place not in shown] == []
    assert typed == ["forever start"]
