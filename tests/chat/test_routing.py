"""Button ids, and the one handler that each has."""

import pytest

from bot.app import HANDLERS
from bot.chat.routing.routes import Routes, button_handlers
from bot.render.actions.action import Action, parse
from bot.render.actions.lobby import Join
from bot.render.actions.setup import Answer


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

    assert "no longer works" in await club.use(club.ann, club.live, {"custom_id": custom_id, "type": 2})
