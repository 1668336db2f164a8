"""Fate and bribes always come off the right sheet."""

from tests.chat.club import labels_of
from tests.chat.play.games import playing_as, playing_with_a_guest, sheet_of


async def test_fate_comes_off_an_untouched_sheet_and_says_what_is_left(club):
    await playing_as(club, "thief", "troll")

    assert "Left: 1 light, 0 dark" in await club.press(
        club.ann, "Light Fate", await club.say(club.ann, "talisman roll")
    )
    assert "Fate 1 of 2" in await sheet_of(club, club.ann)


async def test_with_none_of_that_side_it_asks_before_the_die_changes(club):
    await playing_as(club, "thief", "troll")
    club.load_dice(6, 1)
    await club.say(club.ann, "talisman roll")

    asked = await club.press(club.bo, "Dark Fate")
    assert asked.private
    assert "Bo's sheet has no dark fate. It has 1 light fate. If you go ahead, I spend one of those instead." in asked
    assert "Ann rolls 🎲 6" in club.log

    await club.press(club.bo, "Do it anyway", asked)
    assert "the 6 becomes a 1. Left: 0 light, 0 dark" in club.log
    assert "so nothing was changed" in await club.press_late(club.bo, asked.message, "Do it anyway")


async def test_a_group_that_keeps_its_counters_on_the_table_says_so_once(club):
    await playing_as(club, "thief", "troll", rules=["bribery"])
    club.load_dice(6, 1)
    await club.say(club.ann, "talisman roll")
    asked = await club.press(club.bo, "Dark Fate")

    await club.press(club.bo, "We keep our counters on the table", asked)

    assert "the 6 becomes a 1.\n" in club.log
    await club.say(club.bo, "talisman roll")
    assert "Ann spends 🌑" in await club.press(club.ann, "Dark Fate")
    assert "The bribe needs a roll of 4" in await club.say(club.ann, "talisman bribe", gold=4)
    assert "Gold 1\n☀️ Fate 2 of 2" in await sheet_of(club, club.ann)


async def test_a_dead_characters_roll_never_charges_the_new_one(club):
    await playing_as(club, "thief", "troll", heirs=("priest",))
    roll = await club.say(club.ann, "talisman roll")

    await club.say(club.ann, "forever died")

    assert "Light Fate" not in labels_of(club.live)
    await club.press(club.ann, "Light Fate", roll)
    assert "Fate 5 of 5" in await sheet_of(club, club.ann)


async def test_the_host_spends_an_absent_players_fate_after_being_asked_and_is_seen_to(club):
    await playing_as(club, "thief", "troll", "warrior")
    await club.say(club.bo, "talisman roll")
    assert labels_of((await club.press(club.cy, "Light Fate")).message) == []

    await club.press(club.ann, "Spend Bo's fate", await club.press(club.ann, "Light Fate"))

    assert "Bo spends ☀️ light fate" in club.board
    assert "Ann acts for Bo" in club.log
    assert "Fate 2 of 2" in await sheet_of(club, club.ann)


async def test_a_member_with_a_guest_says_whose_dark_fate_it_is(club):
    await playing_with_a_guest(club, "troll", "wizard", "thief")
    await club.say(club.ann, "talisman roll")
    asked = await club.press(club.bo, "Dark Fate")
    assert labels_of(asked.message) == ["Spend Bo's fate", "Spend Gran's fate", "Never mind"]

    await club.press(club.bo, "Do it anyway", await club.press(club.bo, "Spend Gran's fate", asked))

    assert "Gran spends 🌑 dark fate" in club.log


async def test_a_bribe_names_the_follower_and_its_owner_and_moves_it(club):
    await playing_as(club, "thief", "troll", "warrior", rules=["bribery"])
    await club.add_cards(club.bo, "Guide, Rex", kind=["Follower"], adds="animal")
    await club.list_things(club.cy, "Guide, Gnome")
    club.load_dice(1)

    async def bribe(**options):
        return await club.say(club.ann, "talisman bribe", gold=1, **options)

    assert "You could mean Bo's Guide or Cy's Guide or Cy's Gnome" in await bribe()
    assert "You could mean Bo's Guide or Cy's Guide." in await bribe(follower="guide")
    assert "Animal Follower cannot" in await bribe(follower="rex")
    assert "your own Follower" in await bribe(owner="Ann")
    made = await bribe(owner="Bo")
    assert "Bo's Guide changes sides. The 1 gold is spent either way." in made

    await club.press(club.ann, "Take the Follower", made)

    assert "Followers: Guide" in await sheet_of(club, club.ann)
    assert "Followers: Rex" in await sheet_of(club, club.bo)


async def test_a_follower_that_is_on_no_sheet_is_not_claimed_to_move(club):
    await playing_as(club, "thief", "troll", rules=["bribery"])
    club.load_dice(1)

    made = await club.say(club.ann, "talisman bribe", gold=1, follower="Guide", owner="Bo")

    assert "is not on any character sheet, so I cannot transfer it" in made
    assert "Take the Follower" not in labels_of(made.message)


async def test_with_counters_on_the_table_an_unanswered_duel_ends_at_its_fighters_next_rolls(club):
    await playing_as(club, "troll", "thief")
    await club.press(club.ann, "We keep our counters on the table", await club.press(club.ann, "Table"))
    club.load_dice(6, 1)
    duel = await club.say(club.ann, "talisman fight", opponent=club.bo, mine=9)
    assert "I cannot see your counters" in duel

    await club.say(club.ann, "talisman roll")

    assert "Ann beats Bo" in club.log
    assert ("waiting for you" in club.board, "Not put on" in club.log) == (False, False)
