"""Odds, trophies, the deck, and absurd input to any aid."""


async def test_odds_are_exact_without_fate_and_with_it(club):
    odds = await club.say(club.ann, "talisman odds", mine=5, theirs=5)

    assert "Without fate\nwin 41.7% · stand-off 16.7% · loss 41.7%" in odds
    assert "win 57.9% · stand-off 9.7% · loss 32.4%" in odds
    assert "110, 51 and 55 ways in 216" in odds


async def test_trophies_are_read_however_they_are_separated(club):
    for typed in ("3 4", "3,4", "3+4", " 3, 4 ", "3 and 4", "３；４"):
        assert "1 point of Strength or Craft. Each point costs trophies worth 7.\nSpend 3 + 4." in await club.say(
            club.ann, "talisman trophies", values=typed
        )


async def test_trophies_follow_the_tables_rate_and_exchanges(club):
    await club.playing(2, rules=["trophies-5", "trophies-for-life"])
    elsewhere = club.guild.create_text_channel("other")

    here = await club.say(club.ann, "talisman trophies", values="5 5 5")

    assert "3 points" in here
    assert "may take a life" in here
    assert "Spell" not in here
    assert "2 points" in await club.say(club.ann, "talisman trophies", elsewhere, values="5 5 5")


async def test_the_deck_gives_the_mix_and_the_split(club):
    deck = await club.say(club.ann, "talisman deck", size=72, mix="1:2:1")

    assert "18 Enemies: 12 with Strength, 6 with Craft" in deck
    assert "12 to 18 of them gold" in deck
    assert "Outer Region\nIt gets the Enemies of up to 6, the +1 cards and the 1-gold cards" in deck
    assert "Middle Region\nIt gets the stronger Enemies" in deck


async def test_absurd_input_gets_a_private_message_with_the_limit(club):
    for command, options, limit in (
        ("roll", {"dice": 0}, "from 1 to 10, not 0"),
        ("roll", {"dice": 10_000}, "from 1 to 10, not 10000"),
        ("trophies", {"values": "three four"}, "give numbers from 1 to 30"),
        ("trophies", {"values": "1 " * 51}, "Give 1 to 50 numbers"),
        ("fight", {"theirs": "100", "mine": 3}, "must be from 0 to 99"),
        ("fight", {"theirs": "4"}, "Give it in /talisman fight"),
        ("fight", {}, "Strength or Craft in the `theirs` option"),
        ("odds", {"mine": -1, "theirs": 3}, "from 0 to 99"),
        ("bribe", {"gold": 7}, "from 1 to 6"),
        ("deck", {"size": 3}, "from 12 to 2000"),
        ("sheet", {}, "There is no game in this channel"),
    ):
        answer = await club.say(club.ann, f"talisman {command}", **options)

        assert answer.private
        assert limit in answer
