"""What players see of the optional and house rules. `tests/rules/rulebooks/` has the rules themselves."""


async def test_options_says_which_of_the_rules_in_use_are_followed_at_the_table(club):
    await club.open_lobby(2)
    panel = await club.press(club.ann, "Options")
    assert "You apply these yourselves" not in panel.text

    await club.press(club.ann, "All of Hammock's", panel)

    said = (await club.press(club.bo, "Options")).text.partition("You apply these yourselves")[2]
    assert "Balanced Adventure decks: Build the decks yourselves." in said
    assert "Life cap:" not in said


async def test_a_draw_names_its_deck_where_the_decks_are_split(table):
    await table.start(rules=["split-decks"])

    for space, said in (
        ("Ruins", "Draw 2 cards from the Outer deck."),
        ("Oasis", "Draw 2 cards from the Middle deck."),
    ):
        await table.go(space)
        assert said in table.card


async def test_the_black_knight_is_evaded_by_a_button(table, club):
    await table.start(rules=["evade-unfriendly"])
    await table.go("Black Knight")

    await table.press("Evade the Black Knight", "End turn")

    assert "Evade the Black Knight" in club.log
    assert "skips" not in club.log


async def test_the_finish_of_a_timed_game_shows_the_scores(table, club):
    await table.start(rules=["sudden-death-timed"])
    await table.gain("+1 gold", "Sword")

    assert "Scores: Ann 2, Bo 0." in await table.press("More…", "Finish the game…")
    await club.finish("Ann")

    assert "Scores: Ann 2, Bo 0." in club.log


async def test_the_owner_of_a_bribed_porter_is_asked_what_to_drop(table, club):
    await table.start("thief", "warrior", rules=["bribery"], boxes=("The Frostmarch",))
    await table.gain("Porter, Sword, Axe, Helmet, Shield, Armour")
    await table.press("End turn")
    await table.go("City")
    await table.choose("Porter, 1 gold", dice=[1])
    await table.press("End turn")

    assert "Ann must give up an Object that no longer fits." in table.card
    await table.choose("Give up Axe", by=club.ann)
    await table.press("Take the Axe", by=club.bo)

    assert "Bo takes Axe" in club.log
