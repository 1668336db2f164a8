"""A photo of a card: sent once, it shows wherever that card does on that server, and gives no secret away."""

import asyncio
import json
import sqlite3
import threading
from contextlib import closing
from types import SimpleNamespace

import discord

from bot.chat.calls import now
from bot.chat.handlers import card_form
from bot.chat.photos import KeptFile, files_on
from bot.chat.publishing import picture_worker
from bot.rules.game import lifecycle
from bot.rules.game.state import Actor
from bot.rules.game.waiting import HOUR
from bot.services import photos
from bot.store.sqlite.file import back_up
from tests.chat.club import Answer, cards_first, controls_of, labels_of, open_club
from tests.chat.play.tables import Table
from tests.chat.setup.test_ahead import turn_to
from tests.chat.setup.test_typing_in import POOL, with_a_new_character
from tests.photos import BLUE, GREEN, RED, band_of, photo

DRAGONS = "Type in Domain of Dragons…"
SEND = "Send a photo, or type it in…"
GENIE = "Genie (character)"  # A Follower has the name too.


async def send(member, form, file=None, **values):
    return Answer(await member.submit_modal(form.result, values | ({"photo": [file]} if file else {})))


async def shown(*messages):
    """Returns the colour of each photo in the messages' embeds, and checks that every attached file is shown."""
    colours = []
    for message in (one.message if isinstance(one, Answer) else one for one in messages):
        files = {file.filename: file for file in message.attachments if file.filename != "table.png"}
        urls = [url for embed in message.embeds for url in (embed.image.url, embed.thumbnail.url) if url]
        names = dict.fromkeys(url.rpartition("/")[2] for url in urls)
        assert names.keys() == files.keys()
        colours += [band_of(await files[name].read()) for name in names]
    return colours


def stored(database):
    with closing(sqlite3.connect(database)) as connection:
        return [band_of(jpeg) for (jpeg,) in connection.execute("SELECT jpeg FROM photos ORDER BY id")]


async def ask_about_dragons(club, boxes=("The Dragon",)):
    await club.begin(2, boxes, start_cards=cards_first("dawn-of-dragons"))


async def manager_sends(club, card, colour, **values):
    """Uses the button under a correction, which works for any card."""
    kind = "character" if "life" in values else "ending"
    saved = await club.say(club.moderator, f"forever cards correct-{kind}", **{kind: card}, **values or {"name": card})
    return await send(club.moderator, await club.press(club.moderator, "Send a photo…", saved), photo(colour))


async def look_up(club, card, channel=None):
    return await club.say(club.bo, "talisman rule", channel, topic=card)


async def test_a_photo_alone_answers_for_an_ending_in_this_game_and_the_next(club):
    await ask_about_dragons(club)
    saved = await send(club.bo, await club.press(club.bo, DRAGONS), photo(BLUE))
    await send(club.bo, await club.press(club.bo, "Correct it…", saved), photo(RED))
    await club.restart()

    assert "Bo sends a photo of Domain of Dragons" in club.board
    assert "Domain of Dragons: The photo shows how this ending is won." in club.board
    assert DRAGONS not in labels_of(club.live)
    assert await shown(club.live) == stored(club.database) == [RED]
    await club.press(club.ann, "Put it forward")
    await club.decline_everything()
    assert await shown(club.live, club.dms(club.bo)[-1]) == [RED, RED]

    await club.confirm(club.ann, "forever cancel")
    await ask_about_dragons(club, None)
    assert await shown(club.live, await look_up(club, "Domain of Dragons")) == [RED, RED]
    await club.press(club.ann, labels_of(club.live)[-1])
    assert await shown(club.live) == []


async def test_a_photo_stays_on_its_own_server_and_is_backed_up_and_erased_with_it(club, tmp_path):
    await manager_sends(club, "Demon Lord", RED)
    other = club.env.create_guild()
    visitor = other.add_member(club.env.create_user("Vi"))
    elsewhere = await club.say(visitor, "talisman rule", other.create_text_channel("x"), topic="Demon Lord")
    to_all = await club.press(club.bo, "Show the table", await look_up(club, "Demon Lord"))
    assert await shown(elsewhere, to_all) == [RED]
    back_up(club.database, tmp_path / "copy.db")

    privacy = await club.say(club.moderator, "forever privacy")
    await club.press(club.moderator, "Confirm", await club.press(club.moderator, "Erase this server…", privacy))

    assert "photos" in privacy
    assert (stored(tmp_path / "copy.db"), stored(club.database)) == ([RED], [])
    assert not any(b"JFIF" in file.read_bytes() for file in tmp_path.glob("club.db*"))


async def test_a_hidden_ending_s_photo_shows_only_once_it_is_turned_over(club):
    await manager_sends(club, "Demon Lord", RED)
    await club.playing(2, ("The Sacred Pool", "The Highland"), hidden_order=("demon-lord",))
    assert await shown(*club.channel.history(), *club.dms(club.ann)) == []

    await club.confirm(club.ann, "forever crown")

    assert await shown(club.live) == [RED]


async def test_a_removal_shows_the_photos_of_what_is_ticked_or_asked_for(club):
    await manager_sends(club, "Demon Lord", RED)
    await manager_sends(club, "Crown and Sceptre", BLUE)
    await club.begin(2, "all", start_cards=cards_first("deep-realms"))
    await club.press(club.ann, "Remove 3 endings…")

    await club.choose(club.ann, "Demon Lord", "Crown and Sceptre")
    assert sorted(await shown(club.live)) == [BLUE, RED]
    await club.choose(club.ann, "Crown and Sceptre")
    assert await shown(club.live) == [BLUE]
    await club.choose(club.ann, "Demon Lord", "Eagle King", "Hand of Doom")
    assert [embed.title for embed in club.live.embeds if embed.image.url] == ["Demon Lord"]
    assert await shown(await club.choose(club.bo, "Demon Lord", on=await club.press(club.bo, "About the endings"))) == [
        RED
    ]


async def test_a_secret_photo_is_in_its_hand_alone_until_the_reveal(club):
    await with_a_new_character(club)
    for colour in (BLUE, RED):
        await send(club.ann.user, await club.press(club.ann, "Type in Genie…", club.dms(club.ann)[-1]), photo(colour))

    assert await shown(club.dms(club.ann)[-1], await club.press(club.ann, "My characters")) == [RED, RED]
    assert await shown(*club.channel.history(), *club.dms(club.bo), await look_up(club, GENIE)) == []
    await club.pick(club.ann, "Genie")
    await club.pick(club.bo)
    assert await shown(*club.channel.history()) == stored(club.database) == [RED]
    assert await shown(await look_up(club, GENIE, club.guild.create_text_channel("other"))) == [RED]


async def test_whoever_answers_ahead_can_photograph_the_card_and_stays_at_that_question(club):
    cards = cards_first("bloodbath", "open-war", "dawn-of-dragons")
    await club.begin(2, (POOL, "The Dragon"), start_cards=cards, new_characters=("genie",))

    async def ann_sends(label, colour):
        return await send(
            club.ann, await club.press(club.ann, label, await turn_to(club, club.ann, label)), photo(colour)
        )

    question = await ann_sends(DRAGONS, BLUE)
    assert "The photo shows how this ending is won" in question and "Put it forward" in labels_of(question.message)
    pick = await ann_sends("Type in Genie…", RED)
    assert "Genie" in labels_of(pick.message)
    assert await shown(question, pick) == [BLUE, RED]
    assert await shown(*club.channel.history(), *club.dms(club.bo), await look_up(club, GENIE)) == []


async def test_no_table_s_picture_waits_behind_a_photo(monkeypatch):
    drawn = threading.Event()
    monkeypatch.setattr(picture_worker, "_shrink_in_subprocess", lambda _: drawn.wait(timeout=30))
    monkeypatch.setattr(picture_worker, "draw", lambda _: drawn.set())

    drawn_meanwhile, _ = await asyncio.gather(picture_worker.shrink(b""), picture_worker.render(None))

    assert drawn_meanwhile


async def test_an_unpicked_character_s_photo_reaches_the_server_when_the_game_is_over(club):
    await with_a_new_character(club)
    await send(club.ann.user, await club.press(club.ann, "Type in Genie…", club.dms(club.ann)[-1]), photo())
    await club.pick(club.ann)
    await club.pick(club.bo)
    assert await shown(*club.channel.history(), await look_up(club, GENIE)) == []

    await club.finish("Bo")

    assert await shown(await look_up(club, GENIE)) == [RED]


async def test_nobody_else_can_tell_whether_a_secret_character_has_a_photo(tmp_path):
    async def as_others_see_it(held, file):
        async with open_club(tmp_path / f"{held}.db") as club:
            await with_a_new_character(club, held)
            form = await club.press(club.ann, f"Type in {held.capitalize()}…", club.dms(club.ann)[-1])
            await send(club.ann.user, form, file)
            listing = await club.say(club.moderator, "forever cards list")
            page = await club.press(club.moderator, "Go through the unknown cards", listing)
            answers = [listing, page, await look_up(club, GENIE)]
            messages = [*(answer.message for answer in answers), *club.channel.history(), *club.dms(club.bo)]
            seen = [(m.content, [e.to_dict() for e in m.embeds], controls_of(m), len(m.attachments)) for m in messages]
            return json.dumps(seen), stored(club.database)

    (one, kept), (other, none) = await as_others_see_it("genie", photo()), await as_others_see_it("martyr", None)

    assert (kept, none) == ([RED], [])
    assert one == other


async def test_a_fault_in_the_file_or_the_text_does_not_lose_the_other(club):
    await with_a_new_character(club)

    async def ann_sends(file, text):
        hand = await club.press(club.ann, "My characters")
        return await send(club.ann, await club.press(club.ann, "Type in Genie…", hand), file, text=text)

    both = await ann_sends(("genie.pdf", b"%PDF"), "Life: 99")
    assert "not a picture" in both and "from 1 to 20" in both and "You typed:\nLife: 99" in both
    too_large = await ann_sends(("genie.jpg", bytes(81 * 2**20)), "Life: 7")
    assert "The text is saved, but not the photo. That file is 81.0 MB, and my limit is 80" in too_large
    assert "The photo is saved, but not the text. Craft must" in await ann_sends(photo(), "Craft: many")

    hand = await club.press(club.ann, "My characters")
    assert "Life 7" in hand
    assert await shown(hand) == stored(club.database) == [RED]


async def test_a_manager_goes_through_every_unknown_card_in_one_sitting(club):
    assert labels_of((await club.say(club.bo, "forever cards list")).message) == []
    listing = await club.say(club.moderator, "forever cards list")
    unknown = int(listing.text.partition("I do not know what ")[2].split()[0])
    page = await club.press(club.moderator, "Go through the unknown cards", listing)
    skipped = page.message.embeds[-1].title
    page = await club.press(club.moderator, "Skip", page)

    titles = []
    while SEND in labels_of(page.message):
        titles.append(page.message.embeds[-1].title)
        page = await send(club.moderator, await club.press(club.moderator, SEND, page), photo())

    assert "That was the last unknown card." in page
    assert (len(set(titles)), len(titles), titles[-1]) == (unknown, unknown, skipped)
    assert "I do not know" not in await club.press(club.moderator, "Back to the list", page)
    await club.begin(2, "all", start_cards=cards_first("deep-realms"))
    assert "I don't know" not in await club.press(club.bo, "About the endings")
    assert "✏️" not in club.log


async def test_a_photo_that_is_replaced_or_removed_changes_in_a_game_under_way(club):
    await ask_about_dragons(club)
    await send(club.bo, await club.press(club.bo, DRAGONS), photo(RED))
    page = await club.choose(
        club.moderator, "Domain of Dragons", on=await club.say(club.moderator, "forever cards list")
    )
    stale = page.message

    page = await send(club.moderator, await club.press(club.moderator, "Replace the photo…", page), photo(GREEN))
    assert await shown(page, club.live) == [GREEN, GREEN]
    assert "replaced or removed already" in await club.press_late(club.moderator, stale, "Remove the photo")
    assert stored(club.database) == [GREEN]

    page = await club.press(club.moderator, "Remove the photo", page)
    assert await shown(page, club.live) == stored(club.database) == []
    assert "I don't know how this ending is won" in club.board


async def test_a_photo_costs_a_game_under_way_neither_its_undo_nor_its_reminder(club):
    table = Table(club)
    await table.start("warrior", "thief")
    await table.gain("Sword")
    await club.say(club.ann, "forever nudge", remind_after_hours=3)
    await club.env.advance_time(2 * HOUR)

    await manager_sends(club, "Warrior", RED, life=5)

    await club.env.advance_time(HOUR)
    assert "A reminder" in club.log
    await table.reach("Undo")
    assert "Sword" not in await club.say(club.ann, "talisman sheet")


async def test_a_server_s_own_card_has_a_photo_which_goes_with_it(club):
    added = await club.say(club.moderator, "forever cards add-character", name="Baker")
    await send(club.moderator, await club.press(club.moderator, "Send a photo…", added), photo())
    corrected = await club.say(club.moderator, "forever cards correct-character", character="Baker", life=3)
    await club.begin(2, start_cards=cards_first(), characters=("own-1",))
    assert await shown(corrected, club.dms(club.ann)[-1]) == [RED, RED]

    await club.say(club.moderator, "forever cards remove", card="Baker")

    assert await shown(club.dms(club.ann)[-1]) == stored(club.database) == []


async def test_a_full_server_takes_a_replacement_and_no_more(club, monkeypatch):
    monkeypatch.setattr(photos, "MOST_PHOTOS", 1)
    await manager_sends(club, "Demon Lord", RED)

    assert "has 1 photos, which is the limit" in await manager_sends(club, "Troll", BLUE, life=3)
    await manager_sends(club, "Demon Lord", GREEN)
    assert stored(club.database) == [GREEN]


async def test_where_discord_refuses_uploads_the_question_is_still_asked(club):
    await manager_sends(club, "Domain of Dragons", RED)
    club.stack(start_cards=cards_first("dawn-of-dragons"))
    await club.open_lobby(2, ("The Dragon",))
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=400, code=400001)

    await club.press(club.ann, "Begin")

    assert "photo is left out" in club.board
    assert "Put it forward" in labels_of(club.live)


async def test_a_game_that_closes_while_its_photo_arrives_leaves_none_behind(club, monkeypatch):
    await ask_about_dragons(club)
    form, games = await club.press(club.bo, DRAGONS), club.env.bot.services.games

    async def cancelled_meanwhile(file):
        game = await games.in_channel(club.channel.id)
        await games.change(game.id, lambda game: lifecycle.cancel(game, Actor(club.ann.id, "Ann")), now())
        return file

    monkeypatch.setattr(picture_worker, "shrink", cancelled_meanwhile)
    refusal = await send(club.bo, form, photo(), text="Slay the King")

    assert "That game is over" in refusal and "You typed:\nSlay the King" in refusal
    assert stored(club.database) == []


async def test_a_press_on_a_message_that_has_its_photo_does_not_upload_it_again(club):
    await manager_sends(club, "Demon Lord", RED)
    await club.begin(2, "all", start_cards=cards_first("deep-realms"))
    await club.press(club.ann, "Remove 3 endings…")
    await club.choose(club.ann, "Demon Lord")
    (first,) = club.live.attachments

    await club.choose(club.ann, "Demon Lord", "Crown and Sceptre")

    assert "Chosen 2 of 3" in club.board
    assert ([file.id for file in club.live.attachments], await shown(club.live)) == ([first.id], [RED])
    callback = [request.json for request in club.env.http_requests if request.path.endswith("/callback")][-1]
    assert [int(file["id"]) for file in callback["data"]["attachments"]] == [first.id]


async def test_a_photo_that_only_an_embed_names_is_kept_too(club):
    await manager_sends(club, "Domain of Dragons", RED)
    await ask_about_dragons(club)
    (file,) = club.live.attachments
    embed = discord.Embed().set_image(url=f"{file.url}?ex=1")

    assert files_on(SimpleNamespace(embeds=[embed], attachments=[])) == [KeptFile(file.id, file.filename)]


async def test_the_form_can_be_sent_with_no_file(club):
    await ask_about_dragons(club)

    field = (await club.press(club.bo, DRAGONS)).result.modal["components"][0]["component"]

    assert (field["required"], field["min_values"]) == (False, 0)


async def test_a_player_cannot_correct_a_photo_that_a_manager_has_replaced(club):
    await ask_about_dragons(club)
    saved = await send(club.bo, await club.press(club.bo, DRAGONS), photo(BLUE), text="Slay the king")
    form = await club.press(club.bo, "Correct it…", saved)
    await manager_sends(club, "Domain of Dragons", GREEN)

    assert "needs the Manage Server permission" in await send(club.bo, form, photo(RED))
    assert await shown(club.live) == stored(club.database) == [GREEN]
    assert "Slay the king. It uses" in club.board


async def test_a_file_of_twenty_megabytes_is_taken(club):
    await ask_about_dragons(club)

    await send(club.bo, await club.press(club.bo, DRAGONS), ("IMG.jpg", photo(BLUE)[1] + bytes(20 * 2**20)))

    assert await shown(club.live) == [BLUE]


async def test_a_photo_that_cannot_be_downloaded_is_logged_with_the_cause(club, monkeypatch, caplog):
    async def blocked(_):
        raise ConnectionRefusedError

    await ask_about_dragons(club)
    monkeypatch.setattr(discord.Attachment, "read", blocked)
    monkeypatch.setattr(card_form, "with_retries", lambda call: call())

    assert "could not download" in await send(club.bo, await club.press(club.bo, DRAGONS), photo())
    assert "ConnectionRefusedError" in caplog.text and "cdn.discordapp.com" in caplog.text


async def test_a_decoder_that_takes_too_long_is_stopped_and_the_text_is_kept(club, monkeypatch):
    await ask_about_dragons(club)
    monkeypatch.setattr(picture_worker, "_LONGEST_SHRINK", 0)

    answer = await send(club.bo, await club.press(club.bo, DRAGONS), photo(), text="Slay the King")

    assert "too much memory or time" in answer
    assert "Slay the King" in club.board


async def test_photos_store_no_card_set_and_typing_leaves_no_unused_one(club):
    def card_sets():
        with closing(sqlite3.connect(club.database)) as connection:
            return connection.execute("SELECT count(*) FROM card_sets").fetchone()[0]

    await ask_about_dragons(club)
    saved = await send(club.bo, await club.press(club.bo, DRAGONS), photo(BLUE))
    saved = await send(club.bo, await club.press(club.bo, "Correct it…", saved), photo(RED))
    assert card_sets() == 1

    for text in ("Slay teh King", "Slay the Kign", "Slay the King"):
        saved = await send(club.bo, await club.press(club.bo, "Correct it…", saved), text=text)
    await club.restart()

    assert card_sets() == 2  # One is the set that comes with the bot, which all servers share.
    assert "Slay the King" in club.board
    assert await shown(club.live) == [RED]


async def test_a_photo_wins_over_a_summary_that_came_with_the_bot(club):
    await club.playing(2, ("The Firelands", "The Highland"), hidden_order=("crown-of-flame",))
    await club.confirm(club.ann, "forever crown")

    await send(club.bo, await club.press(club.bo, "Type in Crown of Flame…"), photo(RED))

    answer = await look_up(club, "Crown of Flame (ending)")
    assert "If the card's photo says otherwise, follow the photo." in answer
    assert await shown(answer) == [RED]
