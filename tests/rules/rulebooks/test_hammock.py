"""Hammock's house rules, in his order. Unless a test says otherwise, Ann is the Thief and Bo is the Elf."""

import pytest

from bot.catalogue.abilities import Abilities
from bot.catalogue.load import catalogue
from bot.rules.play.cards.adventure_deck import MOST_IN_OUTER, AdventureDeck, balanced_deck
from bot.rules.play.cards.card import Card
from bot.rules.play.cards.equipment import load_of
from bot.rules.play.cards.names import KnownCards, as_typed
from bot.rules.play.choices import kinds
from bot.rules.play.choices.taking import NeedsConfirming
from bot.rules.play.dice.throw import Bribe, Die, Fight, Roller, Side, Throw
from bot.rules.play.fights.foes import read_foes
from bot.rules.play.fights.odds import FACES
from bot.rules.play.state.events import LeftUndone, Overruled
from bot.rules.play.state.owed import GiveUp
from bot.rules.refusal import Refusal
from tests.rules.play.keepers import Played, card, cards_in, place, texts
from tests.rules.play.visiting import landed

ANN = Roller(0)

NO_ABILITIES = Abilities(id="anyone")


def with_slots(things):
    return load_of(cards_in(things), 9, ["equipment-slots"], NO_ABILITIES)


def meeting(rule, *their_things, theirs="neutral", **sheet):
    """Ann has landed on Bo, at the Crags."""
    played = Played(rules=[rule], **sheet)
    played.arrange(1, at="crags", things=their_things, alignment=theirs)
    played.land("crags")
    return played


def bribe(played, follower, gold=1, face=1):
    played.take(kinds.OfferBribe(gold, played.number(follower)), 0, dice=[face])
    played.accept()


# Adventure deck construction


def test_the_outer_deck_has_enemies_up_to_6_bonuses_of_1_and_single_bags_of_gold():
    assert MOST_IN_OUTER == {"enemy": 6, "bonus": 1, "gold": 1}


def test_a_deck_is_one_part_enemies_one_or_two_parts_assets_and_one_part_the_rest():
    assert balanced_deck(72, 1) == AdventureDeck(16, 8, 24, (8, 12), 24)
    assert balanced_deck(72, 2) == AdventureDeck(12, 6, 36, (12, 18), 18)
    assert balanced_deck(50, 2) == AdventureDeck(9, 4, 24, (8, 12), 13)


# Equipping Objects


def test_five_slots_each_take_one_object_of_their_type():
    load = with_slots("Helmet, Magic Ring, Sword, Armour, Shield, Axe, Water Bottle")

    assert (sorted(load.equipped), load.carried) == (["armor", "helmet", "ring", "shield", "weapon"], 7)


@pytest.mark.parametrize(("things", "craft"), [(["Solomon's Crown", "Helmet"], 5), (["Helmet", "Solomon's Crown"], 3)])
def test_an_object_with_a_slot_counts_only_from_it(things, craft):
    assert Played(rules=["equipment-slots"], things=things).play_state.stat(0, "craft") == craft


def test_equipment_is_swapped_only_before_the_roll_to_move():
    played = Played(rules=["equipment-slots"], things=("Sword", "Axe"))

    played.take(*played.offered(kinds.Equip))
    assert played.play_state.load(0).equipped["weapon"].name == "Axe"
    played.roll(2)

    with pytest.raises(NeedsConfirming, match="start of your turn"):
        played.take(kinds.Equip("thief", played.number("Sword")))


def test_a_new_object_is_equipped_at_once_only_if_its_slot_is_empty():
    played = landed("crags", rules=["equipment-slots"], things=["Sword"])

    for new in ("axe", "helmet"):
        played.take(kinds.AddCard("thief", card(new)))

    assert texts(played.play_state.load(0).equipped.values()) == ("Sword", "Helmet")


@pytest.mark.parametrize(("name", "slot"), [("Ring of Wishes", "ring"), ("Iron Helmet", "helmet"), ("Herring", None)])
def test_a_ring_or_a_helmet_goes_by_its_name(name, slot):
    assert as_typed(name).hammock.slot == slot


@pytest.mark.parametrize("things", ["Two-Handed Sword, Shield", "Shield, Two-Handed Sword"])
def test_a_two_handed_weapon_and_a_shield_are_not_held_together(things):
    assert texts(with_slots(things).equipped.values()) == (things.split(",")[0],)


@pytest.mark.parametrize(
    ("things", "room"), [("", 4), ("Bag of Carrying", 10), ("Bag of Carrying, Bag of Carrying", 10)]
)
def test_a_backpack_holds_four_or_ten_with_a_bag_of_carrying(things, room):
    assert with_slots(things).room == room


@pytest.mark.parametrize(("things", "room"), [("Porter, Porter", 12), ("Porter, Bag of Carrying, Bag of Carrying", 20)])
def test_each_porter_carries_four_or_ten_with_a_bag(things, room):
    assert with_slots(things).room == room


@pytest.mark.parametrize(("things", "room"), [("Mule", 12), ("Horse and Cart", 16), ("Mule, Horse and Cart", 24)])
def test_a_mule_carries_eight_and_a_horse_and_cart_twelve(things, room):
    assert with_slots(things).room == room


@pytest.mark.parametrize(
    ("things", "limit"), [("", 9), ("Two-Handed Sword", 8), ("Mule", 17), ("Bag of Carrying, Porter, Mule", 27)]
)
def test_the_slots_the_pack_and_the_carriers_add_up(things, limit):
    assert with_slots(things).limit == limit


@pytest.mark.parametrize("way", ["drawn", "added", "given"])
def test_a_second_pack_animal_asks_first(way):
    played = landed("fields", rules=["one-pack-animal"], things=["horse-and-cart"])
    if way == "drawn":
        played.take(kinds.DrawNamed(card("mule")))
        choice = kinds.Take("thief", place("fields").key, played.number("Mule"))
    elif way == "given":
        played.arrange(1, things=["mule"])
        choice = kinds.PartWith("troll", played.number("Mule"), "give", 0)
    else:
        choice = kinds.AddCard("thief", card("mule"))

    with pytest.raises(NeedsConfirming, match="one pack animal"):
        played.take(choice)
    played.take(choice, anyway=True)

    assert played.held() == ["Horse and Cart", "Mule"]


def test_an_animal_that_carries_nothing_and_a_porter_are_no_pack_animals():
    played = Played(rules=["one-pack-animal"], things=["warhorse", "porter"])

    played.take(kinds.AddCard("thief", card("mule")))

    assert "Mule" in played.held()


# Strength requirements


@pytest.mark.parametrize(
    ("needs", "things"),
    [
        (2, "Helmet, Magic Helmet, Sword"),
        (3, "Axe, Lance"),
        (4, "Shield, Full-Face Helm, Magic Shield, Two-Handed Sword, Mace"),
        (5, "Greataxe"),
        (6, "Armour, Kite Shield, Dragonscale Shirt, Morning Star"),
        (8, "Plate Mail"),
    ],
)
def test_each_weapon_and_armour_takes_its_strength_to_use_and_a_staff_takes_none(needs, things):
    cards = cards_in(f"{things}, Staff")
    weak, strong = (load_of(cards, n, ["strength-requirements"], NO_ABILITIES) for n in (needs - 1, needs))

    assert (", ".join(texts(weak.too_weak_for)), strong.too_weak_for) == (things, ())


def test_a_special_weapon_takes_the_strength_of_its_ordinary_kind():
    special = cards_in("Runesword, Holy Lance, Grimnir's Axe")

    assert [one.facts.hammock.needs_strength for one in special] == [2, 3, 3]


# Armor Rating


@pytest.mark.parametrize(
    ("things", "rating"),
    [("Helmet, Shield", 2), ("Helmet, Shield, Armor", 4), ("Full-Face Helm, Kite Shield, Plate Mail", 5)],
)
def test_armor_ratings_add_up_to_5_at_most(things, rating):
    assert load_of(cards_in(things), 5, ["armor-rating"], NO_ABILITIES).armor_rating == rating


@pytest.mark.parametrize(
    ("rating", "things"),
    [
        (1, "Helmet, Shield"),
        (2, "Armour, Full-Face Helm, Kite Shield, Magic Helmet, Magic Shield"),
        (3, "Plate Mail, Dragonscale Shirt"),
    ],
)
def test_each_piece_has_its_armor_rating(rating, things):
    assert {load_of([one], 5, ["armor-rating"], NO_ABILITIES).armor_rating for one in cards_in(things)} == {rating}


def test_armour_that_is_too_heavy_adds_no_rating():
    rules = ["armor-rating", "strength-requirements"]
    assert load_of(cards_in("Helmet, Shield, Armor"), 5, rules, NO_ABILITIES).armor_rating == 2


@pytest.mark.parametrize("rating", range(1, 6))
def test_a_roll_of_the_rating_or_less_saves_the_life(rating):
    saves = (Side(ANN, (Die(face),), armor_rating=rating) for face in FACES)

    assert [Throw(1, Fight("strength"), (), save=save).saved for save in saves] == [face <= rating for face in FACES]


def test_armor_rating_never_saves_in_psychic_combat():
    lost = (Side(ANN, (Die(1),), (1,), armor_rating=5), Side(None, (Die(6),), (6,)))

    assert [Throw(1, Fight(stat), lost).may_save for stat in ("strength", "craft")] == [True, False]


@pytest.mark.parametrize(("save", "trophies"), [(3, 0), (4, 1)])
def test_an_enemys_armor_rating_can_keep_it_alive(save, trophies):
    played = Played(rules=["armor-rating"])
    played.take(kinds.FightFoes(read_foes("2"), their_armor=3), 0, dice=(6, 1, save))

    played.take(kinds.RollArmour(played.throw.id))
    played.accept()

    assert len(played.sheet().trophies) == trophies


# Hirelings


def test_a_hireling_is_a_follower():
    played = Played(rules=["hirelings"])

    for facts in (KnownCards(played.game.table).named("hireling"), as_typed("Dwarf Hireling")):
        played.take(kinds.AddCard("thief", facts))

    assert (texts(played.play_state.load(0).followers), played.play_state.load(0).carried) == (
        ("Hireling", "Dwarf Hireling"),
        0,
    )


# Bribing Followers


def test_a_bribe_is_for_a_character_that_you_land_on():
    played = landed("fields", rules=["bribery"])
    played.arrange(1, things=["Guide"])

    with pytest.raises(NeedsConfirming, match="another space"):
        bribe(played, "Guide")


@pytest.mark.parametrize("gold", range(1, 7))
def test_a_bribe_succeeds_on_a_roll_of_its_gold_or_less(gold):
    assert [face for face in FACES if Bribe(gold, "Guide").succeeds(Side(ANN, (Die(face),)))] == [*range(1, gold + 1)]


@pytest.mark.parametrize(("face", "held"), [(2, ["Guide"]), (3, [])])
def test_a_bribe_costs_its_gold_and_the_turns_encounter_either_way(face, held):
    played = meeting("bribery", "Guide", gold=3)

    bribe(played, "Guide", 2, face)

    assert (played.sheet().gold, played.held(), len(played.held(1))) == (1, held, 1 - len(held))
    assert played.offered(kinds.Use | kinds.Attack) == []


@pytest.mark.parametrize("animal", ["Mule", "Horse", "Warhorse", "Horse and Cart"])
def test_a_mule_or_any_horse_is_an_animal_follower_and_cannot_be_bribed(animal):
    with pytest.raises(Refusal, match="Animal Follower"):
        bribe(meeting("bribery", animal), animal)


def test_a_follower_that_you_may_not_have_cannot_be_bribed():
    with pytest.raises(NeedsConfirming, match="alignment"):
        bribe(meeting("bribery", "Homunculus", alignment="good"), "Homunculus")


def test_whoever_loses_a_porter_drops_the_excess_at_once_and_the_briber_may_take_that_alone():
    played = meeting("bribery", "Porter", "Sword", "Axe", "Helmet", "Shield", "Armour", "Water Bottle")
    played.lay("crags", "Wand")
    bribe(played, "Porter")

    assert played.waiting == GiveUp(1, "excess")
    played.settle(played.number("Axe"))
    assert played.waiting == GiveUp(1, "excess")
    played.take(kinds.PartWith("elf", played.number("Helmet"), "ditch"))

    assert (played.waiting, played.lying("crags")) == (None, ["Wand", "Axe", "Helmet"])
    for taking in played.offered(kinds.Take):
        played.take(taking)
    assert (played.held(), played.lying("crags")) == (["Porter", "Axe", "Helmet"], ["Wand"])


# Roleplaying alignment


@pytest.mark.parametrize("theirs", ["good", "neutral"])
def test_a_good_character_neither_attacks_nor_bribes_one_who_is_not_evil(theirs):
    played = Played(rules=["roleplayed-alignment", "bribery"], alignment="good")
    played.arrange(1, at="crags", things=["Guide"], alignment=theirs)
    played.land("crags")

    for choice in (kinds.Attack(1), kinds.OfferBribe(1, played.number("Guide"))):
        with pytest.raises(NeedsConfirming, match="only an evil one"):
            played.take(choice, 0)
    played.take(kinds.Attack(1), 0, anyway=True)

    assert len(played.logged(Overruled)) == 1


@pytest.mark.parametrize(("own", "theirs"), [("good", "evil"), ("neutral", "good")])
def test_good_may_meet_evil_and_neutral_anyone_or_else_the_space(own, theirs):
    played = meeting("roleplayed-alignment", alignment=own, theirs=theirs)

    assert (played.offered(kinds.Attack), played.offers()) == ([kinds.Attack(1)], ["crags"])


@pytest.mark.parametrize("space", ["crags", "fields"])
def test_an_evil_character_must_encounter_whoever_it_lands_on(space):
    played = Played(rules=["roleplayed-alignment"], alignment="evil")
    played.arrange(1, at=space)
    played.land(space)

    with pytest.raises(NeedsConfirming, match="must encounter a character"):
        played.use("crags") if space == "crags" else played.take(kinds.DrawNamed(card("sword")))
    played.end()

    assert played.logged(LeftUndone)[0].stages[0] == "character"


def test_on_the_crown_even_good_characters_encounter_each_other():
    played = Played(rules=["roleplayed-alignment"], alignment="good")
    played.reach_crown(1)
    played.land("crown-of-command")

    assert played.offered(kinds.Attack) == [kinds.Attack(1)]


# Miscellaneous rules


def test_strength_trophies_buy_a_life_or_a_strength():
    played = Played(rules=["trophies-for-life"], things=[Card.enemy("strength", 7)] * 2)

    played.take(kinds.CashIn("thief", "life", 1))
    played.take(kinds.CashIn("thief", "strength", 1))

    assert (played.sheet().lives, played.play_state.stat(0, "strength"), played.held()) == (5, 4, [])


def test_craft_trophies_buy_a_spell_or_a_craft():
    played = Played(rules=["trophies-for-spell"], things=[Card.enemy("craft", 7)] * 2)

    played.take(kinds.CashIn("thief", "spell", 1))
    played.take(kinds.CashIn("thief", "craft", 1))

    assert (played.sheet().spells, played.play_state.stat(0, "craft"), played.held()) == (1, 4, [])


@pytest.mark.parametrize("first", ["strength.up", "bonus.strength"])
def test_a_starting_4_is_capped_at_8_bonus_or_not(first):
    played = Played("warrior", "elf", rules=["stat-caps", "starting-bonus"])
    played.edit(first, *["strength.up"] * 3)

    with pytest.raises(NeedsConfirming, match="capped at twice its starting value: 8"):
        played.edit("strength.up")


def test_objects_and_followers_add_beyond_the_cap():
    assert Played(rules=["stat-caps"], strength=3, things=["Magic Belt", "Unicorn"]).play_state.stat(0, "strength") == 8


@pytest.mark.parametrize(
    ("stat", "counters", "cards", "offered"),
    [("craft", 2, 2, "craft"), ("craft", 3, 2, "spell"), ("strength", 3, 1, "life")],
)
def test_at_the_cap_trophies_buy_a_life_or_a_spell(stat, counters, cards, offered):
    played = Played(rules=["stat-caps"], spells=2, things=[Card.enemy(stat, 7)] * cards, **{stat: counters})

    assert played.offered(kinds.CashIn) == [kinds.CashIn("thief", offered, 1)]


def test_lives_are_capped_at_twice_the_start():
    with pytest.raises(NeedsConfirming, match="capped at twice the starting value: 8"):
        Played(rules=["life-cap"], lives=8).edit("lives.gain")


@pytest.mark.parametrize(("kind", "stat"), [("Monster", "craft"), ("Spirit", "strength")])
def test_an_enemy_fights_by_the_stat_on_its_card_whatever_its_type(kind, stat):
    played = landed("fields", rules=["enemy-types"])

    played.take(kinds.DrawNamed(Card.enemy(stat, 3, "Mind Eater", kind).facts))

    assert played.throw.fight.stat == stat


def test_a_roll_for_a_talisman_is_made_again_and_nothing_else_on_the_space_is():
    played = Played(rules=["talismans-by-quest"])
    played.lay("temple", "witch")
    played.land("temple")
    played.use("witch", 3)
    played.use("pray", 5, 5)

    played.end()

    assert (played.turn.seat, played.held(), played.offers()) == (0, [], ["pray"])


def test_the_warlock_still_gives_a_talisman_for_a_quest():
    quest = next(one for one in catalogue().adventure_cards.values() if one.type == "Quest" and not one.cost)
    played = Played(rules=["talismans-by-quest"], things=[quest.id])

    played.take(*played.offered(kinds.FinishQuest))

    assert played.held() == ["Talisman"]


def test_a_teleport_enters_the_inner_region_only_from_inside_it():
    played = Played(rules=["no-inner-teleport"])

    with pytest.raises(NeedsConfirming, match="ends on the Portal of Power"):
        played.take(kinds.GoAnywhere("teleport", place("plain-of-peril").key))
    played.take(kinds.GoAnywhere("teleport", place("plain-of-peril").key), anyway=True)
    played.take(kinds.GoAnywhere("teleport", place("mines").key))

    assert played.where() == "Mines"


def test_a_card_that_sends_you_into_the_inner_region_offers_the_portal():
    played = Played(rules=["no-inner-teleport"])
    played.lay("fields", "magic-portal")
    played.land("fields")
    played.use("magic-portal", 6)
    played.accept()

    with pytest.raises(NeedsConfirming, match="ends on the Portal of Power"):
        played.settle(place("plain-of-peril").key)
    played.settle(place("portal-of-power").key)

    assert played.where() == "Portal of Power"


def test_the_werewolf_fights_in_psychic_combat_with_two_dice_for_its_craft():
    played = landed("werewolf-den", 3, 4, rules=["psychic-werewolf"])

    played.use("werewolf")

    assert (played.throw.fight.stat, sum(foe.value for foe in played.throw.fight.foes)) == ("craft", 7)
