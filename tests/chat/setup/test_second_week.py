"""A group that has played here before."""

from dataclasses import replace
from random import Random
from statistics import median

from bot.render.setup.checklist import checklist
from bot.rules.game.views import public_view
from tests.chat.club import QUIET_CARDS, labels_of, text_of
from tests.chat.play.games import playing_with_a_guest
from tests.deals import EVERYTHING, begun, lobby_of, played_out

SAME_PLAYERS = "Same players as last time"
USUAL_STEP = "Shuffle the Adventure and Spell decks"


def ready_to_play(club):
    return [message for message in club.channel.history() if message.embeds[0].title == "Ready to play"][-1]


async def test_the_last_players_are_seated_in_one_press_and_get_their_hands_and_a_short_checklist(club):
    await club.open_lobby(3)
    assert SAME_PLAYERS not in labels_of(club.live)
    await club.say(club.bo, "forever seat guest", name="Gran")
    club.stack(start_cards=QUIET_CARDS)
    await club.press(club.ann, "Begin")
    await club.play_until(through_dms=False)
    assert USUAL_STEP in text_of(ready_to_play(club))

    await club.confirm(club.ann, "forever start")  # Nobody finished the last one.
    await club.press(club.di, "Join")
    assert "Only the host" in await club.press(club.bo, SAME_PLAYERS)
    await club.press(club.ann, SAME_PLAYERS)
    assert "1. Ann\n2. Bo\n3. Gran (guest of Bo)\n4. Cy\n5. Di" in club.board
    assert SAME_PLAYERS not in labels_of(club.live)
    await club.press(club.ann, "Begin")
    assert "Game 2 · seat 4 · pick" in text_of(club.dms(club.cy)[-1])
    await club.play_until(through_dms=False)
    await club.finish()

    short = ready_to_play(club)
    assert USUAL_STEP not in text_of(short)
    assert "5. Di, the " in text_of(short)
    full = await club.press(club.stranger, "Full checklist", short)
    assert (full.private, USUAL_STEP in full, "5. Di, the " in full) == (True, True, True)


async def test_other_boxes_or_a_deal_that_was_called_off_leave_the_checklist_whole(club):
    await club.playing(2)
    await club.finish()
    await club.begin(2, ("The Dragon",))
    await club.confirm(club.ann, "forever cancel")

    await club.playing(2, ("The Dragon",))

    assert USUAL_STEP in text_of(ready_to_play(club))
    assert labels_of(ready_to_play(club)) == ["Other rules"]


def test_a_later_checklist_has_350_words_or_fewer_at_the_median():
    def words(seed):
        game = replace(played_out(begun(lobby_of(4, EVERYTHING), seed), Random(seed)), boxes_familiar=True)
        embeds = [embed for message in checklist(public_view(game), game.table, range(4)) for embed in message.embeds]
        texts = (text for e in embeds for text in (e.title, e.description, *(f"{f.name} {f.value}" for f in e.fields)))
        return len(" ".join(texts).split())

    assert median(map(words, range(41))) <= 350


async def test_someone_who_has_never_joined_here_gets_no_dm_however_often_they_are_seated(club):
    await club.open_lobby(2)
    await club.confirm(club.bo, "forever seat give", to=club.cy)
    await club.press(club.ann, "Begin")
    await club.confirm(club.ann, "forever cancel")
    await club.say(club.ann, "forever start")
    await club.press(club.ann, SAME_PLAYERS)
    await club.press(club.ann, "Begin")
    await club.decline_everything()
    assert club.dms(club.cy) == []
    assert "Cy: I have not sent you a DM, so press My characters" in club.board

    await club.confirm(club.ann, "forever seat give", to=club.bo, player="Cy")

    assert "Game 2 · seat 2" in text_of(club.dms(club.bo)[-1])


async def test_whoever_has_left_the_lobby_is_not_seated_again(club):
    await club.playing(3)
    await club.finish()
    await club.say(club.ann, "forever start")
    await club.press(club.ann, "Leave")

    await club.press(club.ann, SAME_PLAYERS)

    assert "(2 of 6)\n1. Bo\n2. Cy" in club.board


async def test_the_other_rules_are_those_that_the_boxes_can_meet(club):
    every = await club.press(club.bo, "Other rules", await club.say(club.bo, "talisman rule"))
    await club.playing(2, ("The Blood Moon",))

    here = await club.press(club.bo, "Other rules", ready_to_play(club))

    assert every.text.count("\n- ") == 24
    assert all(rule in here for rule in ("No take-backs", "Feral Hunger", "Garbled"))
    assert not any(rule in here for rule in ("Valkyrie", "Nether", "Battle Royale"))
    assert (await club.press(club.bo, "Other rules", await club.say(club.bo, "talisman rule"))).text == here.text


async def test_a_rematch_leaves_out_a_leaver_and_says_that_an_erased_members_guest_has_no_seat(club):
    await club.open_lobby(4)
    await club.say(club.bo, "forever seat guest", name="Gran")
    club.stack(start_cards=QUIET_CARDS)
    await club.press(club.ann, "Begin")
    await club.play_until(through_dms=False)
    await club.confirm(club.cy, "forever leave")
    await club.finish("Ann")
    await club.press(club.bo, "Confirm", await club.confirm(club.bo, "forever privacy"))

    await club.say(club.ann, "forever rematch")

    assert "(2 of 6)\n1. Ann\n2. Di" in club.board
    assert "Gran has no seat" in club.board
    history = (await club.say(club.ann, "forever history")).text
    assert history.count("left early") == 1
    assert history.partition("Cy (")[2].partition(")")[0].endswith(", left early")


async def test_a_refusal_does_not_name_an_erased_host(club):
    await club.playing(2)
    await club.finish("Bo")
    await club.press(club.ann, "Confirm", await club.confirm(club.ann, "forever privacy"))

    assert "Only someone with Manage Server can correct" in await club.say(club.bo, "forever result")
    assert "Someone" not in await club.say(club.stranger, "forever rematch")


async def test_leaving_twice_does_not_take_the_hosts_guest_out(club):
    await club.open_lobby(2)
    await club.say(club.ann, "forever seat guest", name="Gran")
    await club.press(club.ann, "Leave")

    assert "no seat to leave" in await club.press(club.ann, "Leave")
    assert "no seat to leave" in await club.say(club.ann, "forever leave")
    assert "Gran (guest of Ann)" in club.board


async def test_nobody_sits_down_beside_a_guest_of_their_own_name(club):
    await club.open_lobby(2)
    await club.say(club.ann, "forever seat guest", name="cy")

    assert "A guest called cy has a seat already" in await club.press(club.cy, "Join")
    assert "A guest called cy" in await club.say(club.bo, "forever seat give", to=club.cy)
    await club.confirm(club.ann, "forever seat give", to=club.cy, player="cy")
    assert "1. Ann\n2. Cy\n3. Bo" in club.board


async def test_a_short_checklist_names_the_house_rules_whose_steps_it_leaves_out(club):
    await club.playing(2)
    await club.finish()

    await club.playing(2, rules=["split-decks"])

    assert "Full checklist to see how to set up Split" in text_of(ready_to_play(club))


async def test_only_the_host_names_a_leaver_as_the_winner(club):
    await playing_with_a_guest(club, "troll", "wizard", "thief")
    await club.press(club.bo, "Let the guests play on", await club.say(club.bo, "forever leave"))
    await club.say(club.ann, "forever host", to=club.di)

    assert "Only the host" in await club.choose(club.ann, "Bo (out)", on=await club.say(club.ann, "forever finish"))
    assert "Press Confirm" in await club.choose(club.ann, "Gran", on=await club.say(club.ann, "forever finish"))
