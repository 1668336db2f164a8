"""Every Event, Stranger and Place of the base game, played through the rules. The values are those of the cards."""

import pytest

from bot.rules.play.choices import kinds
from bot.rules.play.state.owed import Journey, PickOne
from tests.rules.play.keepers import Played, card, place
from tests.rules.play.visiting import state

HERE = "outer.1"  # The Fields by the Village, which draw one card.
WISHES = ["+1 Strength", "+1 Craft", "+1 life", "+1 gold", "+1 Spell", "+1 fate", "Teleport in this Region"]


def table(**sheet):
    """Ann's Thief is neutral, with Strength 3, Craft 3, 4 lives, 2 fate and 1 gold.

    Bo's good Elf is in her Region, and Cy's evil Ghoul and Di's neutral Troll are in the Middle Region.
    """
    played = Played("thief", "elf", "ghoul", "troll", **sheet)
    played.arrange(2, at="temple")
    played.arrange(3, at="castle")
    return played


def draw(played, card_id):
    played.land(HERE)
    played.take(kinds.DrawNamed(card(card_id)))
    return played


def changes(before, played):
    return {
        key: value for key, value in state(played).items() if before[key] != value and key not in ("place", "came_from")
    }


def pick(played, label):
    played.settle([effect.label for effect in played.waiting.effects].index(label))


def come_back(played, where=HERE):
    """Ann lands there in her next turn."""
    played.end(4)
    played.land(where)


@pytest.mark.parametrize(
    ("card_id", "sheet", "changed"),
    [
        ("angel", {"alignment": "good"}, {"lives": 5}),
        ("angel", {}, {}),
        ("angel", {"alignment": "evil"}, {"lives": 3}),
        ("devil", {"alignment": "good"}, {"lives": 3}),
        ("devil", {}, {}),
        ("devil", {"alignment": "evil"}, {"lives": 5}),
        ("book-of-spells", {}, {"spells": 1}),
        ("book-of-spells", {"craft": 3, "spells": 1}, {"spells": 3}),
        ("mephistopheles", {"alignment": "evil"}, {"craft": 1}),
        ("mephistopheles", {"alignment": "good"}, {"alignment": "evil"}),
        ("mephistopheles", {}, {"alignment": "evil"}),
        ("raiders", {"gold": 5}, {"gold": 0}),
        ("mage", {"alignment": "good"}, {"spells": 1}),
        ("mage", {}, {}),
        ("fountain-of-wisdom", {}, {"craft": 1}),
        ("magic-stream", {}, {"strength": 1}),
        ("marsh", {"strength": 1}, {"misses": 1}),
        ("marsh", {"strength": 1, "things": ["magic-belt"]}, {}),
        ("marsh", {"strength": 1, "things": ["sword"]}, {"misses": 1}),
        ("maze", {"craft": 1}, {"misses": 1}),
        ("maze", {"craft": 2}, {}),
    ],
)
def test_a_card_that_leaves_no_choice_is_applied_as_it_is_drawn(card_id, sheet, changed):
    played = table(**sheet)
    before = state(played)

    draw(played, card_id)

    assert (changes(before, played), played.offers()) == (changed, [])
    assert played.lying(HERE) == ([] if card(card_id).type == "Event" else [card(card_id).name])


@pytest.mark.parametrize(
    ("card_id", "what", "afterwards"),
    [
        ("storm", "misses", [1, 1, 0, 0]),
        ("siren", "misses", [1, 1, 0, 0]),
        ("evil-darkness", "misses", [1, 1, 0, 1]),
        ("pestilence", "lives", [3, 3, 4, 6]),
    ],
)
def test_an_event_reaches_a_region_or_an_alignment(card_id, what, afterwards):
    played = draw(table(), card_id)

    sheets = map(played.sheet, range(4))
    assert [sheet.lives if what == "lives" else sheet.figure.misses for sheet in sheets] == afterwards


@pytest.mark.parametrize("dealing", [False, True])
def test_the_magical_vortex_discards_every_spell(dealing):
    played = table(spells=1)
    played.arrange(2, spells=2)
    if dealing:
        played.take(kinds.Switch("spells", True))

    draw(played, "magical-vortex")

    assert [played.sheet(seat).spells for seat in range(4)] == [0, 0, 0, 0]
    assert not dealing or (len(played.game.play.spells.discards), played.hand(0), played.hand(2)) == (3, (), ())


def test_the_raiders_leave_the_gold_at_the_oasis():
    assert draw(table(gold=5), "raiders").play_state.pile(place("oasis").key).gold == 5


def test_on_market_day_everyone_with_gold_shops_in_turn_from_the_drawer():
    played = table()
    played.arrange(2, gold=0)
    played.arrange(1, gold=4)
    played.end()
    draw(played, "market-day")

    asked = []
    for label in ("Raft, 3 gold", "Sword, 1 gold", "Buy nothing", "Water Bottle, 1 gold"):
        asked.append((played.waiting.seat, len(played.offered(kinds.Settle)) - 1))
        pick(played, label)

    assert (asked, played.waiting) == ([(1, 6), (1, 3), (3, 3), (0, 3)], None)
    assert [played.held(seat) for seat in range(4)] == [["Water Bottle"], ["Raft", "Sword"], [], []]
    assert [played.sheet(seat).gold for seat in range(4)] == [0, 0, 0, 1]


@pytest.mark.parametrize(
    ("card_id", "face", "changed"),
    [
        ("witch", 1, {"toad_turns": 3, "gold": 0}),
        ("witch", 2, {"lives": 3}),
        ("witch", 3, {"strength": 1}),
        ("witch", 4, {"craft": 1}),
        ("witch", 5, {"spells": 1}),
        ("witch", 6, {"light": 2}),
        ("cave", 3, {"misses": 1}),
        ("cave", 4, {"gold": 3}),
        ("cave", 5, {"gold": 3}),
        ("cave", 6, {"gold": 4}),
        ("shrine", 1, {}),
        ("shrine", 2, {"light": 1}),
        ("shrine", 3, {"gold": 2}),
        ("shrine", 4, {"spells": 1}),
        ("shrine", 5, {"lives": 5}),
    ],
)
def test_a_cards_table_is_rolled_once_a_visit_and_the_card_stays(card_id, face, changed):
    played = draw(table(light=0), card_id)
    before = state(played)

    played.use(card_id, face)
    played.accept()

    assert (changes(before, played), played.offers(), played.lying(HERE)) == (changed, [], [card(card_id).name])


@pytest.mark.parametrize(("face", "foe", "lives"), [(1, ("Dragon", 7), 3), (2, ("Goblin", 2), 4)])
def test_the_caves_creatures_are_fought_and_leave_no_trophy(face, foe, lives):
    played = draw(table(), "cave")
    played.use("cave", face, 3, 3)
    played.accept()
    assert [(one.name, one.value) for one in played.throw.fight.foes] == [foe]

    played.accept()

    assert (played.sheet().lives, played.held(), played.lying(HERE)) == (lives, [], ["Cave"])


def test_a_6_at_the_shrine_teleports_within_the_region():
    played = draw(table(), "shrine")

    played.use("shrine", 6)
    played.accept()

    assert played.waiting == Journey(0, regions=("outer",))


@pytest.mark.parametrize(
    ("card_id", "goals"),
    [
        ("imp", ["Crags", "Forest", "Tavern", "Ruins", "Hidden Valley", "Cursed Glade"]),
        ("magic-portal", ["Crags", "Village", "City", "Warlock's Cave", "Temple", "Plain of Peril"]),
    ],
)
@pytest.mark.parametrize("face", range(1, 7))
def test_the_imp_and_the_magic_portal_teleport(card_id, goals, face):
    played = draw(table(), card_id)

    played.use(card_id, face)
    played.accept()

    assert (played.where(), played.lying(HERE)) == (goals[face - 1], [] if card_id == "imp" else ["Magic Portal"])


@pytest.mark.parametrize(
    ("card_id", "worthy"),
    [("fairy", {"alignment": "good"}), ("phantom", {"alignment": "evil"}), ("enchanter", {"craft": 1})],
)
def test_a_wish_waits_for_the_first_visitor_who_deserves_it_and_then_its_giver_leaves(card_id, worthy):
    played = draw(table(), card_id)
    assert (played.waiting, played.offers(), played.lying(HERE)) == (None, [], [card(card_id).name])
    played.arrange(0, **worthy)
    come_back(played)

    played.use(card_id)

    assert [effect.label for effect in played.waiting.effects] == WISHES
    assert played.lying(HERE) == []


@pytest.mark.parametrize("card_id", ["fairy", "phantom", "enchanter"])
@pytest.mark.parametrize(
    ("wish", "changed"),
    [
        *zip(
            WISHES,
            [{"strength": 1}, {"craft": 2}, {"lives": 5}, {"gold": 2}, {"spells": 1}, {"light": 3}, {}],
            strict=True,
        )
    ],
)
def test_each_wish_is_granted(card_id, wish, changed):
    played = draw(table(alignment="evil" if card_id == "phantom" else "good", craft=1), card_id)
    before = state(played)
    assert isinstance(played.waiting, PickOne)

    pick(played, wish)

    assert (changes(before, played), played.waiting) == (changed, None if changed else Journey(0, regions=("outer",)))


@pytest.mark.parametrize(("card_id", "stat"), [("fountain-of-wisdom", "craft"), ("magic-stream", "strength")])
def test_a_stock_of_four_counters_gives_one_a_visit_and_then_the_card_leaves(card_id, stat):
    played, seen = draw(table(), card_id), []

    for _ in range(3):
        seen.append((played.sheet().count(stat), played.lying(HERE)))
        come_back(played)
        played.use(card_id)

    assert seen == [(gained, [card(card_id).name]) for gained in (1, 2, 3)]
    assert (played.sheet().count(stat), played.lying(HERE)) == (4, [])


def test_a_visitor_who_cannot_take_a_counter_leaves_it_on_the_card():
    played = draw(table(strength=3, rules=["stat-caps"]), "magic-stream")

    assert (played.sheet().strength, [one.used for one in played.play_state.pile(HERE).cards]) == (3, [0])


def test_a_card_is_not_applied_unasked_when_the_sheet_cannot_say_whether_it_should_be():
    played = draw(table(alignment=None), "fairy")

    assert (played.waiting, played.offers()) == (None, ["fairy"])


@pytest.mark.parametrize(
    ("face", "goal"), [*enumerate(["crypt", "plain-of-peril", "cursed-glade", "oasis", "crags", "forest"], 1)]
)
def test_the_hermit_moves_and_gives_his_first_visitor_a_talisman(face, goal):
    played = draw(table(), "hermit")
    played.use("hermit-moves", face)
    played.accept()
    assert (played.lying(HERE), played.lying(goal), played.held()) == ([], ["Hermit"], [])

    come_back(played, goal)
    if played.turn.visit.to_draw:  # The Oasis draws two cards.
        played.take(kinds.Draw("gold", 1))
    else:
        played.use("hermit")

    assert (played.lying(goal), played.held()) == ([], ["Talisman"])


@pytest.mark.parametrize(("lives", "healed"), [(1, 2), (3, 1)])
def test_the_healer_heals_up_to_two_lives_for_nothing(lives, healed):
    played = draw(table(lives=lives), "healer")

    (choice,) = played.offered(kinds.Use)
    played.take(choice)

    assert (played.sheet().lives, played.sheet().gold, played.lying(HERE)) == (lives + healed, 1, ["Healer"])


def test_the_sorcerer_sells_one_spell_a_visit():
    played = draw(table(gold=3, craft=3), "sorcerer")

    played.use("sorcerer")

    assert (played.sheet().gold, played.sheet().spells, played.offers()) == (2, 1, [])


def test_the_sorcerer_takes_no_gold_from_a_visitor_with_no_room_for_a_spell():
    assert draw(table(spells=1), "sorcerer").offers() == []


def test_the_market_sells_at_its_own_prices():
    played = draw(table(gold=3), "market")
    prices = {choice.card: choice.price for choice in played.offered(kinds.Buy)}

    played.take(next(choice for choice in played.offered(kinds.Buy) if choice.card == "mule"))

    assert prices == {"sword": 1, "helmet": 1, "water-bottle": 1, "shield": 2, "mule": 2, "raft": 3}
    assert (played.held(), played.sheet().gold, played.offers()) == (["Mule"], 1, ["market"])
