"""A button stays where it was."""

from tests.chat.club import QUIET_CARDS, cards_first, labels_of, rows_of


async def test_yes_and_no_keep_their_place_from_one_card_to_the_next(club):
    await club.begin(2, "all", start_cards=cards_first("dark-lord", "hostile-land", "city-day"))

    for yes, press in (("Add the Dungeon", 0), ("Add the Highland", 1), ("Add the City", 0)):
        foot = [button["label"] for button in rows_of(club.live)[-1]["components"]]
        assert foot == [yes, "Leave it out"]
        await club.press(club.ann, foot[press])


async def test_the_menus_can_be_left_without_answering(club):
    await club.begin(2, "all", start_cards=cards_first("deep-realms"))
    before = rows_of(club.live)
    await club.press(club.ann, "Remove 3 endings…")
    await club.choose(club.ann, "Demon Lord")

    await club.press(club.ann, "Go back")

    assert rows_of(club.live) == before


async def test_confirm_appears_without_moving_the_characters(club):
    await club.begin(2, start_cards=QUIET_CARDS)
    await club.pick(club.ann)
    before = club.dms(club.bo)[-1]
    *characters, foot = ([button["label"] for button in row["components"]] for row in rows_of(before))

    await club.press(club.bo, labels_of(before)[0], before)

    after = [[button["label"] for button in row["components"]] for row in rows_of(club.dms(club.bo)[-1])]
    assert len(foot) == 1
    assert after == [*characters, ["Confirm"]]
