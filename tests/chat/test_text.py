"""People's text stays text, and the most of it still fits. The fixtures fail any message that is cut short."""

import re

import pytest

from bot.catalogue.rulebook import BASE_OPTIONS, HAMMOCK_OPTIONS
from bot.rules import own_cards
from tests.chat.club import cards_first, controls_of, labels_of

HOSTILE = ("@everyone", "<@&1> <#2> </a:3>", "**x** ||y|| `z", "[a](https://b.c) discord.gg/d", "# big\u202e", "> _q_")


def rename(club, names):
    club.members[:] = [club.member(f"user{n}", name) for n, name in enumerate(names)]
    club.ann = club.members[0]


async def test_names_stay_text_and_only_players_being_asked_are_pinged(club):
    rename(club, HOSTILE)
    await club.begin(6, "all")
    await club.play_until()

    players = {str(member.id) for member in club.members}
    for request in club.env.http_requests:
        body = request.json.get("data", request.json) if isinstance(request.json, dict) else {}
        if "content" in body or "embeds" in body:
            allowed = body["allowed_mentions"]
            assert allowed["parse"] == []
            assert (
                {*map(str, allowed.get("users", ()))}
                == {*re.findall(r"<@(\d+)>", body.get("content") or "")}
                <= players
            )
    raw = "\n".join(e.description or "" for message in club.channel.history() for e in message.embeds)
    assert not any(live in raw for live in ("@everyone", "<@&", "||", "://", "discord.gg/", "\u202e", "[a]("))
    assert "||y||" in club.log


@pytest.mark.parametrize("letter", ["*", "🐉"])
async def test_the_longest_of_everything_fits(club, letter):
    def longest(start, length):
        return start.ljust(length, letter)

    rename(club, [longest(str(n), 32) for n in range(6)])
    servers = club.env.bot.services.servers
    for n in range(own_cards.MOST_ENDINGS):
        fields = {"name": longest(f"E{n}", 40), "gist": longest("", 300)}
        await servers.save_card(club.guild.id, lambda cards, number, f=fields: own_cards.add_ending(cards, number, f))
    for n in range(30):
        fields = {"name": longest(f"C{n}", 40), "start": longest("", 40), "abilities": longest("", 300), "life": 20}
        await servers.save_card(
            club.guild.id, lambda cards, number, f=fields: own_cards.add_character(cards, number, f)
        )
    rules = {*BASE_OPTIONS, *HAMMOCK_OPTIONS} - {"trophies-6", "sudden-death-crown", "no-alternative-endings"}
    own = [f"own-{number}" for number in range(41, 71)]
    await club.open_lobby(6, "all", rules)
    for character in own[-8:]:
        await club.say(club.ann, "forever options", ban=character)
    club.stack(
        start_cards=cards_first("deep-realms", "grim-reaper", "revealed-endings", "open-war"),
        characters=own,
        revealed_order=("own-9",),
    )
    await club.press(club.ann, "Begin")
    await club.press(club.ann, "Remove 3 endings…")
    assert [len(control["options"]) for control in controls_of(club.live) if "options" in control] == [23, 23, 23]
    assert "My characters" in labels_of(club.live)
    await club.play_until(seed=1)
    await club.say(club.members[1], "forever died")
    for command in ("talisman rule", "talisman table", "talisman sheet", "forever options", "forever cards list"):
        assert (await club.say(club.ann, command)).message.embeds
    await club.finish()

    assert "History · 1 game" in await club.say(club.ann, "forever history")
    assert "Four changed Spells:" in club.log
