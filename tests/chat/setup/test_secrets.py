"""Two games that differ only in their secrets look the same to everyone who should not know them."""

import json
import logging
import re

from tests.chat.club import cards_first, labels_of, open_club
from tests.chat.setup.test_ahead import BOARDS, ONE_EACH, queue, queue_pick, turn_to


async def outsiders_view(database, characters, hidden, choice):
    """Returns every byte that reaches the channel or the host, who does not play, up to the last pick."""
    async with open_club(database) as club:
        await club.open_lobby(4, "all")
        await club.press(club.ann, "Leave")
        deck = cards_first("open-war", "deep-realms")
        club.stack(start_cards=deck, characters=characters, hidden_order=hidden, new_characters=characters)
        await club.press(club.ann, "Begin")
        await club.decline_everything()
        assert "hidden, face down" in club.board
        hands = [labels_of(club.dms(member)[-1]) for member in (club.bo, club.cy)]
        await club.pick(club.bo, hands[0][choice])
        await club.press(club.ann, "Pick for Cy", await club.say(club.ann, "forever act"))
        for command in ("forever hand", "forever crown", "forever finish", "forever undo", "talisman table"):
            await club.say(club.ann, command)
        for topic in ("Troll", "Ninja", "Ice Queen", "Demon Lord"):
            await club.say(club.ann, "talisman rule", topic=topic)
        await club.say(club.ann, "forever options", ban="Troll")
        seen = [
            await club.suggestions(club.ann, "talisman rule", "topic", "tro"),
            await club.suggestions(club.ann, "forever options", "ban", "ice"),
            (await (await club.say(club.ann, "forever log")).message.attachments[0].read()).decode(),
            [
                (m.content, [e.to_dict() for e in m.embeds], [r.to_dict() for r in m.components])
                for m in club.channel.history(viewer=club.ann)
            ],
        ]
    return json.dumps(seen), hands


async def test_secrets_make_no_difference_to_anyone_else(tmp_path, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    one, hands = await outsiders_view(tmp_path / "one.db", ("troll", "ninja"), ("ice-queen",), 0)
    other, other_hands = await outsiders_view(tmp_path / "other.db", ("elf", "pirate"), ("demon-lord",), 1)

    assert hands != other_hands
    assert one == other
    assert not re.search("troll|ninja|queen|demon", caplog.text, re.IGNORECASE)


async def public_side(database, *, answering_ahead):
    """Returns the channel and all requests except answers to presses, before any queued answer has been used."""
    async with open_club(database) as club:
        await club.begin(3, BOARDS, start_cards=ONE_EACH)
        if answering_ahead:
            for member, label in ((club.bo, "Add the Highland"), (club.cy, "Add the City"), (club.cy, "Leave it out")):
                await queue(club, member, label)
            await club.press(club.bo, "Clear", await turn_to(club, club.bo, "Add the Highland"))
            await queue_pick(club, club.cy)
        await club.say(club.ann, "forever status")
        await club.press(club.ann, "Add the Dungeon")
        await club.press(club.ann, "Undo")
        await club.press(club.moderator, "Add the Dungeon", await club.say(club.moderator, "forever act"))
        return [
            [request.method for request in club.env.http_requests if "/interactions/" not in request.path],
            await (await club.say(club.ann, "forever log")).message.attachments[0].read(),
            (await club.press(club.ann, "Answer ahead")).text,
            [
                (m.content, [e.to_dict() for e in m.embeds], [r.to_dict() for r in m.components])
                for m in (*club.channel.history(viewer=club.moderator), *club.dms(club.ann), *club.dms(club.cy))
            ],
        ]


async def test_answering_ahead_leaves_no_trace_and_costs_no_request(tmp_path):
    with_queue = await public_side(tmp_path / "one.db", answering_ahead=True)

    assert with_queue == await public_side(tmp_path / "other.db", answering_ahead=False)
