"""What holds for every command: where it works, and how much can be typed into it."""

import pytest

from bot.chat.routing.commands import LONGEST_OPTION
from bot.rules.short_cache import cached_if_short
from tests.chat.club import Answer

TEXT, GUILD, BOT_DM = 3, 0, 1


async def test_commands_are_installed_on_servers_and_dice_also_work_in_the_bots_dm(club):
    places = {
        command["name"]: (command["integration_types"], command["contexts"]) for command in club.simulator.commands
    }

    assert places == {"forever": ([GUILD], [GUILD]), "talisman": ([GUILD], [GUILD, BOT_DM])}
    club.load_dice(4)
    assert "4" in Answer(await club.ann.user.slash("talisman roll"))


async def test_every_free_text_option_has_a_length(club):
    options = [option for spec in club.simulator.subcommands.values() for option in spec.get("options", ())]
    lengths = [option.get("max_length") for option in options if option["type"] == TEXT and not option.get("choices")]

    assert len(lengths) > 20
    assert all(length and length <= 300 for length in lengths)


async def test_an_overlong_option_from_an_old_list_of_commands_is_refused(club):
    await club.open_lobby()
    for option in club.simulator.subcommands["forever options"]["options"]:
        del option["max_length"]

    answer = await club.say(club.ann, "forever options", ban="ﷺ" * 6000)

    assert f"“ban” takes up to {LONGEST_OPTION} characters. You typed 6000" in answer


async def test_an_overlong_option_gets_no_suggestions_for_another(club):
    command = "forever cards correct-character"
    for option in club.simulator.subcommands[command]["options"]:
        option.pop("max_length", None)

    assert await club.ann.autocomplete(club.channel, command, "ability", "", character="Troll")
    assert not await club.ann.autocomplete(club.channel, command, "ability", "", character="Troll".ljust(6000))


def test_long_texts_are_not_cached():
    calls = []
    cached = cached_if_short(calls.append)
    long = "x" * 6000

    for text in ("abc", "abc", long, long):
        cached(text)

    assert calls == ["abc", long, long]


@pytest.mark.parametrize("command", ["forever start", "forever help"])
async def test_someone_who_sees_no_embeds_is_told_what_to_turn_on(club, command):
    answer = await club.say(club.ann, command)

    assert "link previews" in (club.live if command == "forever start" else answer.message).content


async def test_the_check_is_for_managers(club):
    assert "Manage Server" in await club.say(club.ann, "forever check")
    assert club.channel.history() == []
