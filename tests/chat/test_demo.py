"""The demo's page takes every press, through the requests that a browser makes on loopback."""

import asyncio
from itertools import count
from random import Random

import aiohttp
import pytest

from bot.demo import browser
from bot.demo.play import move_others, take_turn
from bot.rules.play.cards.card import OWN
from tests.chat.club import text_of
from tests.chat.game.test_plans_change import begin_with_a_guest
from tests.chat.setup.test_ahead import BOARDS, ONE_EACH


class Tab:
    def __init__(self, session):
        self.session, self.sequence, self.screen = session, count(1), None

    async def open(self):
        self.screen = await (await self.session.post("/api/pages", json={})).json()
        self.session.headers["X-Simcord-Context"] = self.screen["context"]["id"]

    async def look(self):
        self.screen = await (await self.session.get("/api/state")).json()

    async def press(self, label):
        """Presses a button on the screen as it was when the page was last read."""
        rows = (row for message in self.screen["messages"].values() for row in message["components"])
        *_, key = (item["control_key"] for row in rows for item in row["components"] if item.get("label") == label)
        sequence = next(self.sequence)
        request = {
            "protocol_version": 3,
            "sequence": sequence,
            "request_id": str(sequence),
            "generation": self.screen["context"]["generation"],
            "bot_generation": self.screen["botGeneration"],
            "published_revision": self.screen["publishedRevision"],
            "kind": "click",
            "control_key": key,
            "target_id": key.split(":")[1],
        }
        assert not (await (await self.session.post("/api/action", json=request)).json())["rejected"]


@pytest.fixture
async def demo(club, monkeypatch):
    """Opens the demo's page for Ann, who is asked first. No real time passes."""
    monkeypatch.setattr(browser, "monotonic", lambda: 0)
    await club.begin(3, BOARDS, start_cards=ONE_EACH)
    preview = club.env.preview(club.channel, viewers=[club.ann], layout="channel")
    page = browser.Browser(preview, club.ann)
    async with preview:
        origin, _, capability = preview.url.partition("/#")
        async with aiohttp.ClientSession(
            origin, headers={"X-Simcord-Capability": capability, "Origin": origin}
        ) as http:
            tab = Tab(http)
            await tab.open()
            yield tab, lambda: move_others(page, club.env.bot.services.games, club.channel, [club.bo, club.cy])


def private_to_ann(club):
    return text_of(*(message for message in club.channel.history(viewer=club.ann) if message.flags.ephemeral))


async def test_the_others_hold_back_for_an_undo(club, demo):
    tab, others_move = demo
    await tab.press("Add the Dungeon")

    await others_move()
    await tab.look()
    await tab.press("Undo")

    assert "Ann undoes this: The Dark Lord" in club.log


async def test_no_press_is_lost_during_a_move_or_on_the_screen_from_before_it(club, demo, monkeypatch):
    monkeypatch.setattr(browser, "UNDO_TIME", 0)
    tab, others_move = demo
    await tab.press("Add the Dungeon")
    presses = 0
    while club.waiting_for != "pick":
        await tab.look()
        await asyncio.gather(others_move(), tab.press("My characters"))
        presses += 1

    assert private_to_ann(club).count("Your characters") == presses >= 2


async def test_a_button_that_has_gone_is_still_answered(club, demo, monkeypatch):
    monkeypatch.setattr(browser, "UNDO_TIME", 0)
    tab, others_move = demo
    await tab.press("Add the Dungeon")
    await tab.look()
    await others_move()

    await tab.press("Undo")

    assert "Undo this, and whatever followed" in private_to_ann(club)


async def test_the_page_is_served_with_its_menus_mended(demo):
    tab, _ = demo

    script = await (await tab.session.get("/select-drafts.js")).text()

    assert script.count("state.drafts.delete(key)") == 1


async def test_the_bots_clock_follows_the_real_one(club, demo, monkeypatch):
    tab, _ = demo
    before = club.simulator.seconds
    monkeypatch.setattr(browser, "monotonic", lambda: 90)

    await tab.press("My characters")

    assert club.simulator.seconds == pytest.approx(before + 90)


async def test_the_others_take_their_turns_and_leave_the_viewers_alone(club):
    await club.playing()
    await club.press(club.ann, "Track turns")
    luck, others = Random(1), [club.bo, club.cy]

    async def play(players, while_):
        for _ in range(40):
            if not club.live.content.startswith(tuple(player.mention for player in while_)):
                return
            await take_turn(club.channel, players, luck)

    await play([club.ann], while_=[club.ann])
    await play(club.members[:3], while_=others)

    assert club.live.content.startswith(club.ann.mention)
    assert "· Bo, the" in club.log and "· Cy, the" in club.log  # A card may have cost them a round.
    assert not await take_turn(club.channel, others, luck)


async def test_the_others_name_cards_enter_corner_boards_and_move_the_figures_without_stalling(club):
    await club.playing_with_every_board()
    await club.press(club.ann, "Track turns")
    luck, games, seen = Random(1), club.env.bot.services.games, set()

    for _ in range(400):
        for _ in range(5):  # A press that brings a question is given up, and another is tried.
            if await take_turn(club.channel, club.members[:2], luck):
                break
        else:
            pytest.fail(f"They are stuck at: {club.board}")
        state = (await games.in_channel(club.channel.id)).play_state
        seen |= {"named" for card in state.every_card() if card.facts.type in ("Enemy", "Place") and card.id != OWN}
        seen |= {"corner" for seat in state.table.characters if state.place(seat) and state.place(seat).corner}
        seen |= state.scoreboard.roamers.keys() & {"reaper"}
        if len(seen) == 3:
            break

    assert seen == {"named", "corner", "reaper"}


async def test_a_simulated_player_picks_for_their_guest_too(club):
    await begin_with_a_guest(club)
    await club.play_until("pick")

    pressed = [await take_turn(club.channel, club.members, Random(1)) for _ in range(5)]

    assert pressed == [True] * 5  # There are four picks, and the last is confirmed.
    assert "Ready to play" in club.log


async def test_a_simulated_player_who_was_removed_stays_away(club):
    await club.open_lobby(3)
    await club.say(club.ann, "forever seat remove", player="Bo")
    await club.say(club.ann, "forever status")
    preview = club.env.preview(club.channel, viewers=[club.ann], layout="channel")
    page = browser.Browser(preview, club.ann)

    async with preview:
        for _ in range(3):
            await move_others(page, club.env.bot.services.games, club.channel, [club.bo, club.cy, club.di])

    assert "Players (3 of 6)\n1. Ann\n2. Cy\n3. Di" in club.board
