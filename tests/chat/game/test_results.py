"""Correcting a result, the history's pages, and the exported log."""

from bot.catalogue.load import catalogue
from bot.catalogue.rulebook import HAMMOCK_OPTIONS
from bot.rules.game.waiting import DAY
from tests.chat.club import QUIET_CARDS, controls_of

HANDS = ("troll", "elf", "wizard", "monk")
PLAIN = (*HANDS, "thief", "druid")


async def won_by(club, *winners):
    for winner in winners:
        await club.playing(2, characters=HANDS)
        await club.finish(winner)


async def history(club):
    return (await club.say(club.stranger, "forever history")).text


async def correct(club, member, *winners, **options):
    prompt = await club.say(member, "forever result", **options)
    return await club.press(member, "Confirm", await club.choose(member, *winners, on=prompt))


async def strike(club, member, **options):
    prompt = await club.say(member, "forever result", **options)
    return await club.press(member, "Confirm", await club.press(member, "Strike it…", prompt))


async def erase(club, member):
    await club.press(
        member, "Confirm", await club.press(member, "Erase me…", await club.say(member, "forever privacy"))
    )


async def logs(club, member, **options):
    messages = (await club.say(member, "forever log", **options)).messages
    return [(await message.attachments[0].read()).decode() for message in messages]


async def test_a_wrong_winner_is_corrected_and_the_totals_follow(club):
    await won_by(club, "Ann", "Bo")
    before = await history(club)
    await club.open_lobby(2)
    lobby = club.live.id
    await club.env.advance_time(DAY / 2)
    await club.restart()

    assert "On record: Ann won" in await correct(club, club.ann, "Ann")

    after = await history(club)
    assert "History · 2 games\nWins\nAnn ×2\n" in after
    assert after.partition("Characters seen")[2] == before.partition("Characters seen")[2].replace("🏆 Bo", "🏆 Ann")
    assert "Ann corrects the result. Ann wins!" in club.log
    assert club.live.id == lobby
    assert "already recorded" in await correct(club, club.ann, "Ann")
    prompt = await club.press(club.ann, "Nobody won", await club.say(club.ann, "forever result", game=1))
    await club.press(club.ann, "Confirm", prompt)
    assert "Wins\nAnn ×1\n" in await history(club)


async def test_a_struck_game_leaves_the_history_and_can_be_put_back(club):
    await won_by(club, "Ann", "Bo", "Ann")
    before = await history(club)

    await strike(club, club.moderator, game=2)

    struck = await history(club)
    assert "History · 2 games\nWins\nAnn ×2\n" in struck
    assert "Troll ×2" in struck
    assert [f"Game {number}" in struck for number in (1, 2, 3)] == [True, False, True]
    assert "Mod removes this game from the history" in club.log
    await correct(club, club.moderator, "Bo", game=2)
    assert await history(club) == before


async def test_only_that_games_host_or_a_manager_corrects_a_played_game(club):
    assert "no result to correct" in await club.say(club.ann, "forever result")
    await won_by(club, "Bo")
    await club.say(club.bo, "forever start")

    assert "Only the host, Ann" in await club.say(club.bo, "forever result")
    assert "not over yet" in await club.say(club.bo, "forever result", game=2)
    await club.confirm(club.bo, "forever cancel")
    assert "was called off" in await club.say(club.bo, "forever result", game=2)
    for number in (0, 3, 2**53 - 1):
        assert f"has no game {number}" in await club.say(club.ann, "forever result", game=number)


async def test_a_game_that_was_never_finished_can_be_given_its_winner(club):
    await club.playing(2)
    await club.press(club.ann, "Close it and start anew", await club.say(club.ann, "forever start"))
    assert "No result recorded" in await history(club)

    await correct(club, club.ann, "Bo")

    assert "History · 1 game\nWins\nBo ×1" in await history(club)


async def test_a_correction_respects_erasure(club):
    await won_by(club, "Bo")
    await erase(club, club.bo)
    await won_by(club, "Bo")

    await correct(club, club.moderator, "Ann", game=1)
    await correct(club, club.moderator, "Someone", game=1)

    assert "Wins\nBo ×1\n" in await history(club)
    await erase(club, club.moderator)
    stored = b"".join(file.read_bytes() for file in club.database.parent.glob("club.db*"))
    assert str(club.moderator.id).encode() not in stored


async def test_finish_marks_who_is_out_and_asks_before_they_win(club):
    await club.playing(2, rules=["bloodbath"])
    await club.say(club.bo, "forever died")
    prompt = await club.say(club.ann, "forever finish")
    assert [option["label"] for option in controls_of(prompt.message)[0]["options"]] == ["Ann", "Bo (out)"]

    assert "went out" not in await club.choose(club.ann, "Ann", on=prompt)
    asked = await club.choose(club.ann, "Bo (out)", on=prompt)

    assert "Bo went out of the game before its end. Did they win all the same?" in asked
    await club.press(club.ann, "Confirm", asked)
    assert "Bo wins!" in club.log


async def test_a_page_of_the_longest_names_keeps_every_game(club):
    names = ["*" * 31 + str(number) for number in range(6)]
    club.members[:] = [club.member(f"long{number}", name) for number, name in enumerate(names)]
    club.ann = club.members[0]
    for number in range(6):
        await club.say(club.moderator, "forever cards add-character", name="_" * 39 + str(number))
    for _ in range(5):
        await club.begin(
            6, characters=[card for n in range(6) for card in (f"own-{n + 1}", PLAIN[n])], start_cards=QUIET_CARDS
        )
        for member in club.members:
            await club.pick(member)
        await club.finish(*names)

    page = await history(club)

    assert all(f"Game {number}\n" in page for number in range(1, 6))
    assert page.count("Crown of Command") == 6


async def test_the_exported_log_has_every_house_rule_in_a_rematch_too(club):
    await club.open_lobby(2)
    await club.press(club.ann, "All of Hammock's", await club.press(club.ann, "Options"))
    await club.press(club.ann, "Begin")
    await club.play_until(through_dms=False)
    await club.finish("Bo")
    await club.press(club.ann, "Rematch")
    await club.press(club.ann, "Begin")

    first, rematch = await logs(club, club.stranger)

    for rule in set(HAMMOCK_OPTIONS) - {"one-pack-animal"}:
        name = catalogue().topics[rule].name
        assert name in first.partition("turns on")[2].splitlines()[0]
        assert f"- **{name}:**" in rematch
    assert "**Bo** wins!" in first


async def test_any_earlier_log_can_be_had_in_its_channel_or_by_its_players(club):
    await won_by(club, "Ann", "Bo")
    await club.begin(2)

    (first,) = await logs(club, club.stranger, game=1)

    assert "**Ann** wins!" in first
    club.channel = club.guild.create_text_channel("general")
    assert "Only its players and host" in await club.say(club.stranger, "forever log", game=1)
    assert await logs(club, club.bo, game=1) == [first]
