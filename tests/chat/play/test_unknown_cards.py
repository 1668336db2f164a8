"""Events, Strangers and Places that the bot does not know, which the players carry out themselves."""

import pytest

from tests.chat.club import controls_of
from tests.chat.play.tables import Table


async def start(club):
    table = Table(club)
    await table.start("warrior", "troll", "dwarf")
    return table


@pytest.mark.parametrize(("reach", "richer"), [("Everyone else…", ["Bo", "Cy"]), ("This Region…", ["Ann", "Cy"])])
async def test_an_unknown_event_is_rolled_for_and_reaches_those_whom_it_names(club, reach, richer):
    table = await start(club)
    await table.press("End turn")
    await table.stand_at("Temple")
    await table.press("End turn", "End turn")
    await table.go("Ruins")
    assert "Roll a die" not in table.labels
    await table.choose("An Event")
    await table.press("Roll a die", "Gain or lose…", reach, "+1 gold")
    await table.press("End turn")
    gains = " ".join(line.partition(":")[0] for line in club.log.splitlines() if ": gold 1 → 2" in line)
    assert [name for name in ("Ann", "Bo", "Cy") if name in gains] == richer


@pytest.mark.parametrize(
    ("effect", "poorer"),
    [("You", ["Ann"]), ("Everyone", ["Ann", "Bo", "Cy"]), ("Everyone else", ["Bo", "Cy"])],
)
async def test_one_menu_carries_out_an_unknown_event(club, effect, poorer):
    table = await start(club)
    await table.go("Hills near the City")
    await table.choose("An Event")
    await table.choose(f"{effect}: −1 gold")
    await table.press("End turn")
    losses = " ".join(line.partition(":")[0] for line in club.log.splitlines() if ": gold 1 → 0" in line)
    assert [name for name in ("Ann", "Bo", "Cy") if name in losses] == poorer


async def test_an_event_waits_for_the_rest_of_the_draw_and_a_missed_turn_ends_the_visit(club):
    table = await start(club)
    await table.go("Ruins")
    await table.choose("An Event")
    assert "You: Miss a turn" not in table.options
    await table.choose("Strength 3")
    await table.choose("You: Miss a turn")
    assert "Your turn is over." in table.card and not table.options
    assert "Fight the Strength 3" not in table.labels
    await table.press("End turn", "End turn", "End turn")
    assert table.player is club.ann  # The Enemy was still to be met, so that turn counted as the missed one.


async def test_a_turn_is_missed_if_the_unknown_card_was_the_last_to_be_met(club):
    table = await start(club)
    await table.go("Ruins")
    await table.draw("Bog, Witch", kind="Place")
    await table.press("Roll for the Witch", dice=[4])
    await table.choose("You: Miss a turn")
    await table.press("End turn", "End turn", "End turn")
    assert table.player is club.bo


@pytest.mark.parametrize(("cards", "kind"), [("Old Crone, Sword", "Stranger"), ("event, Sword", None)])
@pytest.mark.parametrize(("effect", "takes"), [("It changes no sheet", True), ("You: Miss a turn", False)])
async def test_an_object_waits_for_an_unknown_card_that_comes_before_it(club, cards, kind, effect, takes):
    table = await start(club)
    await table.go("Ruins")
    await table.draw(cards, kind=kind)
    assert "Take the Sword" in table.labels
    await table.choose(effect)
    assert ("Ann takes Sword" in table.card) == takes


async def test_a_missed_turn_ends_a_visit_whose_cards_are_not_all_named_yet(club):
    table = await start(club)
    await table.go("Ruins")
    await table.choose("An Event")
    await table.press("Gain or lose…", "Everyone…", "Miss a turn")
    assert "Ann: There were still cards to encounter" in club.log


async def test_the_menu_names_the_kind_of_card_and_reminds_a_rival_who_may_ignore_an_event(club):
    table = Table(club)
    await table.start("troll", "gypsy", boxes="all")
    await table.go("Ruins")
    await table.draw("Standing Stones, event", kind="Place")
    assert table.rows[0] == ["What does the Event do?"]
    await table.choose("Everyone: −1 gold")
    assert "For the Gypsy: You may ignore any Event" in table.card
    assert table.rows[0] == ["What does the Place do?"]


async def test_a_loss_of_fate_that_cannot_be_paid_names_no_side(club):
    table = await start(club)  # The Warrior has 1 fate.
    await table.go("Ruins")
    await table.draw("2 events")
    await table.choose("You: −1 fate")
    await table.choose("You: −1 fate")
    assert "has no fate to lose" in table.card


async def test_two_people_who_choose_the_same_effect_apply_it_once(club):
    table = await start(club)
    await table.press("End turn")
    await table.go("Hills near the City")
    await table.choose("An Event")
    shown, menu = club.live, controls_of(club.live)[0]
    same = [option["value"] for option in menu["options"] if option["label"] == "Everyone: −1 life"]
    await table.choose("Everyone: −1 life")
    assert "moved on" in await club.use(club.ann, shown, menu, same)
    assert "❤️ 5" in table.card  # The Troll began with 6.


async def test_whoever_meets_an_unknown_card_cannot_also_attack(club):
    table = await start(club)
    await table.go("Hills near the City")
    await table.draw("Old Crone", kind="Stranger")
    await table.press("End turn")
    await table.go("Hills near the City")
    assert "Attack Ann" in table.labels
    await table.choose("You: +1 Craft")
    assert "Attack Ann" not in table.labels


@pytest.mark.parametrize(
    ("typed", "logged"),
    [
        *((typed, "draws an Enemy, Strength 3") for typed in ("Strength 3", "3 strength", "Str 3", "Enemy Strength 3")),
        *((typed, "draws an Event") for typed in ("An Event", "event", "2 events")),
        ("2 gold", "draws Two Bags of Gold"),
    ],
)
async def test_what_the_menu_offers_can_be_typed_too(club, typed, logged):
    table = await start(club)
    await table.go("Ruins")
    await table.draw(typed)
    assert logged in table.card


async def test_describing_a_card_never_redefines_a_plain_enemy(club):
    table = await start(club)
    await table.go("Ruins")
    await table.draw("Strength 3, Sword", kind="Weapon", adds="+2 in battle")
    assert "Fight the Strength 3" in table.labels


async def test_an_unknown_place_is_offered_after_the_enemies_and_again_to_the_next_visitor(club):
    table = await start(club)
    await table.go("Ruins")
    await table.draw("Standing Stones, Craft 1", kind="Place")
    assert "You: +1 Craft" not in table.options
    await table.press("Fight the Craft 1", "Keep the trophy", dice=[6, 1])
    assert "You: +1 Craft" in table.options
    await table.press("End turn")

    await table.go("Ruins")
    await table.choose("1 gold")
    await table.press("Roll a die")
    await table.choose("You: +1 Craft")
    assert "Bo: Craft 1 → 2" in table.card


@pytest.mark.parametrize(("card", "kind"), [("Blizzard", None), ("Cave", None), ("Bone Charm", "Object")])
async def test_nobody_is_asked_what_a_known_card_or_an_object_does(club, card, kind):
    table = await start(club)
    await table.go("Hills near the City")
    await table.draw(card, kind=kind)
    assert card in table.card and "You: +1 Craft" not in table.options
