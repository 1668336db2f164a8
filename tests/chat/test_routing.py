"""Button ids, the one handler that each has, and how its answer reaches Discord."""

import asyncio

import discord
import pytest

from bot.app import HANDLERS
from bot.chat.routing import reply
from bot.chat.routing.routes import Routes, button_handlers
from bot.render.actions.action import Action, form_id, parse
from bot.render.actions.lobby import Join
from bot.render.actions.setup import Answer
from bot.services.games import Games
from tests.chat.club import text_of
from tests.chat.play.tables import Table


def test_an_action_and_its_id_give_each_other():
    action = Answer(7, "dark-lord.include", False, "yes")

    assert action.id == "answer:7:dark-lord.include:0:yes"
    assert vars(parse(action.id)) == vars(action)


def test_a_verb_cannot_be_taken_twice():
    with pytest.raises(TypeError, match="both have the verb 'join'"):

        class JoinAgain(Action, verb="join"):
            pass


def test_an_action_with_two_handlers_or_none_stops_the_start():
    second = Routes()
    second.button(Join)(print)

    with pytest.raises(TypeError, match="'join' needs one handler, and has 2"):
        button_handlers([*(module.routes for module in HANDLERS), second])
    with pytest.raises(TypeError, match="has 0"):
        button_handlers([])


@pytest.mark.parametrize("custom_id", ["jion:1", "join", "join:one", "join:1:2", "preset:1:slow"])
async def test_an_id_that_no_action_has_is_answered(club, custom_id):
    await club.say(club.ann, "forever start")

    assert "moved on" in await club.use(club.ann, club.live, {"custom_id": custom_id, "type": 2})


def without_a_channel(payload):
    return {key: value for key, value in payload.items() if key != "channel"}


def in_a_new_kind_of_channel(payload):
    return payload | {"channel": {"id": "123", "type": 99}}


@pytest.mark.parametrize("change", [without_a_channel, in_a_new_kind_of_channel])
async def test_an_interaction_whose_channel_is_unknown_is_refused(club, change):
    await club.say(club.ann, "forever start")
    before = club.log

    with club.simulator.altering(change):
        answers = [await club.say(club.bo, command) for command in ("forever start", "forever log", "talisman roll")]
        answers.append(await club.press(club.bo, Join))
        assert await club.suggestions(club.bo, "talisman rule", "topic", "fate") == []

    assert all(answer.private and "I cannot tell what kind of channel" in answer for answer in answers)
    assert club.log == before


def slow_down(monkeypatch, method):
    """Delays a method of `Games`, so that the interaction is deferred first."""
    real = getattr(Games, method)

    async def slow(*args, **kwargs):
        await asyncio.sleep(0.02)
        return await real(*args, **kwargs)

    monkeypatch.setattr(reply, "DEFER_AFTER", 0.01)
    monkeypatch.setattr(Games, method, slow)


def follow_ups(club):
    return [request.method for request in club.env.http_requests if request.path.startswith("/webhooks")]


async def test_a_deferred_commands_private_answer_is_an_edit_of_its_response(club, monkeypatch):
    slow_down(monkeypatch, "in_channel")

    answer = await club.say(club.ann, "forever status")

    assert answer.private
    assert "no game in this channel" in answer
    assert follow_ups(club) == ["PATCH"]


async def test_a_deferred_public_buttons_private_answer_leaves_the_board_alone(club, monkeypatch):
    await club.open_lobby()
    board, earlier = club.board, len(follow_ups(club))
    slow_down(monkeypatch, "change_layout")

    answer = await club.press(club.stranger, "Begin")

    assert answer.result.deferred and answer.message.flags.ephemeral
    assert follow_ups(club)[earlier:] == ["POST"]
    assert club.board == board


async def test_a_form_has_another_id_once_its_text_differs(club):
    async def form(name):
        return (await club.press(club.ann, "Teach it…", await club.add_cards(club.ann, name))).result.modal["custom_id"]

    await club.playing(2)

    assert await form("Pip") == await form("Pip") != await form("Rex")


def test_a_forms_id_gives_its_action_with_or_without_the_suffix():
    ids = [form_id(Join(1), text) for text in ("Strength: 3", "Strength: 4")]

    assert len(set(ids)) == 2
    assert {parse(custom_id) for custom_id in (*ids, "join:1")} == {Join(1)}


async def test_a_menu_that_leads_to_a_question_is_cleared(club):
    table = Table(club)
    await table.start()

    question = await table.go("Crown of Command")

    assert question.private and "reached the Crown" in question
    cleared = question.result.response.message
    assert cleared.id == club.live.id and text_of(cleared) == club.board
    *_, callback = (request.json for request in club.env.http_requests if request.path.endswith("/callback"))
    assert callback["type"] == discord.InteractionResponseType.message_update.value
    assert not {"content", "embeds", "components", "attachments"} & callback["data"].keys()


async def test_a_menu_that_may_be_left_empty_is_not_required(club):
    await club.say(club.ann, "forever start")

    sent = (
        request.json.get("data", request.json)
        for request in club.env.http_requests
        if "components" in str(request.json)
    )
    (menu,) = (item for body in sent for row in body["components"] for item in row["components"] if "options" in item)
    assert (menu["min_values"], menu["required"]) == (0, False)
