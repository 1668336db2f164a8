"""Telling the bot of a card, and where the card then lies."""

from bot.services import servers
from tests.chat.club import labels_of, text_of
from tests.chat.play.tables import options_of

MARKUP = "**x** @everyone <@1> [a](http://b.c) `y`: z"


async def test_a_described_card_counts_and_is_known_by_name_in_the_next_game(table, club):
    await table.start("thief", "monk")
    await table.add("Pip the Page", kind="Follower", adds="+2 in battle")
    assert "give its Strength" in await table.add("Gloom Hound", kind="Enemy")
    await table.add("Gloom Hound", kind="Enemy", adds="Strength 12")
    await club.finish()
    await table.start("thief", "monk")

    await table.add("pip the page")
    await table.go("Oasis")
    await table.draw("gloom hound")
    await table.choose("An Event")
    await table.press("Fight the Gloom Hound (Strength 12)", dice=[1, 1])

    assert "Strength 3 + Pip the Page 2 + 🎲 1 = 6" in table.card


async def test_a_cards_name_and_note_stay_text(table, club):
    await table.start()
    await table.go("Oasis")
    await table.draw(MARKUP, kind="Place", adds=MARKUP)
    shown = await table.press("Table")
    places = await table.press("Cards on the board…", on=shown)
    pile = await table.choose("Oasis", on=places)

    for message in (club.live, shown.message, pile.message):
        sent = str([embed.to_dict() for embed in message.embeds])
        assert MARKUP in text_of(message)
        assert [live for live in ("**x**", "@everyone", "<@1>", "[a](", "http://") if live in sent] == []
    assert f"{MARKUP}: {MARKUP}" in table.card


async def test_a_card_form_that_is_sent_after_its_turn_changes_nothing(table, club):
    await table.start()
    await table.go("Oasis")
    form = await table.choose("A card by name…")
    await table.press("End turn")

    assert "nothing was changed" in await table.fill(form, "Pip", by=club.ann, kind="Follower")
    assert "Pip" not in club.log
    assert await club.env.bot.services.servers.described(club.guild.id) == []


async def test_an_enemy_that_wins_stays_guards_what_is_there_and_counts_against_the_draw(table, club):
    await table.start("thief", "troll")
    await table.go("Oasis")
    await table.choose("Strength 5")
    assert not [label for label in table.labels if "Fight" in label]
    await table.draw("sword")
    await table.press("Fight the Strength 5", dice=[1, 6])
    assert not [label for label in table.labels if "Take" in label]
    await table.press("End turn")
    assert "Oasis: Strength 5, Sword" in await club.say(club.bo, "talisman table")

    await table.go("Oasis")
    assert "Draw" not in table.card
    await table.press("Fight the Strength 5", "Take the Sword", "End turn", dice=[6, 1])

    assert "Oasis: " not in await club.say(club.bo, "talisman table")
    assert "Sword\nTrophies: Strength 5" in await table.press("Sheet", by=club.bo)


async def test_what_lies_somewhere_is_moved_and_removed_from_the_table(table, club):
    await table.start()
    await table.add("Shrine")

    async def pile(name):
        places = await table.press("Cards on the board…", on=await table.press("Table"))
        return await table.choose(name, on=places)

    here = await pile("Tavern")
    where = await club.use(club.ann, here.message, here.message.components[1].children[0].to_dict())
    await table.choose("Castle", on=where)
    assert "Ann moves Shrine to the Castle" in table.card
    await table.choose("Shrine", on=await pile("Castle"))

    assert "Ann removes Shrine from the Castle" in table.card
    assert "Cards on the board…" not in labels_of((await table.press("Table")).message)


async def test_the_limit_on_a_servers_described_cards_is_named(table, monkeypatch):
    await table.start()
    monkeypatch.setattr(servers, "MOST_DESCRIBED", 0)

    assert "have described 0 cards to me" in await table.add("Pip", kind="Follower")
    assert "Pip" not in table.card


async def test_the_holy_lance_is_told_that_a_number_is_a_dragon(table):
    await table.start("thief", "troll")
    await table.add("Holy Lance")
    await table.press("Roll to move", "↺", dice=[1])
    await table.choose("Strength 7", dice=[3, 1])
    assert "Loss" in table.card
    if "Correct…" in table.labels:
        await table.press("Correct…")

    await table.choose("It is a Dragon")

    assert "Win for Ann" in table.card


async def test_equipment_is_swapped_by_a_press_at_the_start_of_a_turn(table, club):
    await table.start("troll", "thief", rules=["equipment-slots"])
    await table.gain("Sword", "Runesword")
    assert "Runesword" in options_of(club.live)

    await table.choose("Runesword")

    assert "Ann equips Runesword" in table.card
    await table.press("Roll to move", "↻", dice=[2])
    assert "Sword" not in table.options


async def test_trophies_show_what_they_buy_and_what_is_wasted(table, club):
    await table.start(rules=["trophies-for-life"])
    sheet = await table.press("Cards…", on=await table.press("Sheet"))
    sheet = await table.press("Cards…", on=await table.choose("Strength 6", on=sheet))

    await table.choose("Strength 5", on=sheet)

    assert table.options == ["Trophies → 1 Strength (5 + 6, wasting 4)", "Trophies → 1 life (5 + 6, wasting 4)"]
