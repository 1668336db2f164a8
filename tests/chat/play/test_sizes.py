"""The fullest screens stay within Discord's limits, which simcord enforces, and none needs cutting short."""

from bot.render.message import length
from bot.rules.play.cards.describing import described
from tests.chat.club import controls_of
from tests.chat.play.tables import options_of

SIX = ("prophetess", "warrior", "thief", "ghoul", "wizard", "sorceress")


def long_name(number):
    return f"{number:03} 🐉 " + "*_" * 27


def assert_ids_fit(message):
    for control in controls_of(message):
        assert length(control["custom_id"]) <= 100
        assert length(control.get("label", "")) <= 80, control
        assert all(length(text) <= 100 for one in control.get("options", ()) for text in map(str, one.values()))


async def test_the_longest_names_with_a_hundred_cards_lying(table, club):
    club.members = [club.member(f"player{number}", nick=f"{number}{'_*' * 15}🐉") for number in range(6)]
    club.ann, club.bo, *_ = club.members
    await table.start(*SIX, rules=["bribery", "equipment-slots"])
    await table.press("More…", "Deal Spells here")
    for number, member in enumerate(club.members):
        names = [long_name(20 * number + card).replace(" ", "-") for card in range(20 if number else 60)]
        for name in names:
            await club.env.bot.services.servers.save_described(club.guild.id, described(name, None, ""))
        for first in range(0, len(names), 9):
            sheet = await club.add_cards(member, "\n".join(names[first : first + 9]))
        await table.choose("Become a Toad", by=member, on=sheet)
        await table.choose("Stop being a Toad", by=member, on=await table.press("Sheet", by=member))
        await club.list_things(member, f"12x {names[0]}")
    await table.add(long_name(0), kind="Enemy", adds="Strength 99")
    await table.go("Oasis")
    await table.draw(long_name(5), kind="Place", adds="_*" * 50)
    await table.add(long_name(7), kind="Terrain", adds="_*" * 50)
    screens = [club.live, (await table.add("000 🐉")).message, (await table.add("🐉" * 60)).message]
    screens.append((await table.add(",".join(f"{number}{'*' * 58}" for number in range(10)))).message)

    await table.go("Chapel")
    screens.append(club.live)
    for panel in (("More…",), ("Gain or lose…",), ("Back", "More…", "Other move…"), ("Back",)):
        await table.press(*panel)
        screens.append(club.live)
    shown = await table.press("Table")
    places = await table.press("Cards on the board…", on=shown)
    pile = await table.choose("Chapel", on=places)
    cards = await table.press("Cards…", on=await table.press("Sheet"))
    screens += [answer.message for answer in (shown, places, pile, cards, await table.press("My Spells"))]

    for screen in screens:
        assert_ids_fit(screen)
    assert all(f"\n{place}: " in shown for place in ("Chapel", "Tavern", "City", "Graveyard"))
    assert "more" in pile


async def test_a_crowded_space_keeps_the_card_to_ten_controls_and_loses_no_choice(table, club):
    await table.start("wizard", "thief", "assassin", rules=["bribery", "equipment-slots"])
    await table.press("More…", "Deal Spells here")
    await club.list_things(club.bo, "Guide")
    await table.gain("−1 life", "Sword", "Axe")
    await table.go("City")
    await table.reach("Gain or lose…")
    await table.choose("Ditch Axe")
    await table.press("Back")
    await table.come_round()  # It cannot be taken back in the turn that it was ditched.
    await table.go("City")

    assert len(controls_of(club.live)) <= 10, table.rows
    offered = str([table.rows, options_of(club.live)])
    wanted = ("Enchantress", "Doctor", "Alchemist", "Attack", "Bribe", "Take the Axe")
    assert [choice for choice in wanted if choice not in offered] == []
