"""Lists the optional rules and house rules that change play. Each value is the rule's id in the bot's rulebook."""

from collections.abc import Collection
from enum import StrEnum

Rules = Collection[str]  # These are the ids of the rules that are in force.


class Rule(StrEnum):
    ANIMAL_FOLLOWERS = "animal-followers"
    ARMOR_RATING = "armor-rating"
    BLOODBATH = "bloodbath"
    BRIBERY = "bribery"
    CHANGED_SPELLS = "changed-spells"
    CITY_ALWAYS_DAY = "city-always-day"
    CITY_ALWAYS_NIGHT = "city-always-night"
    CITY_DAY_NIGHT = "city-day-night"
    EQUIPMENT_SLOTS = "equipment-slots"
    HIRELINGS = "hirelings"
    INHERITED_ITEMS = "inherited-items"
    LIFE_CAP = "life-cap"
    NO_INNER_TELEPORT = "no-inner-teleport"
    OBERONS_REALM = "oberons-realm"
    ONE_PACK_ANIMAL = "one-pack-animal"
    OPEN_WAR = "open-war"
    ROLEPLAYED_ALIGNMENT = "roleplayed-alignment"
    SPLIT_DECKS = "split-decks"
    STARTING_BONUS = "starting-bonus"
    STAT_CAPS = "stat-caps"
    STRENGTH_REQUIREMENTS = "strength-requirements"
    STRONGER_COMMAND_SPELL = "stronger-command-spell"
    SUDDEN_DEATH_CROWN = "sudden-death-crown"
    SUDDEN_DEATH_TIMED = "sudden-death-timed"
    TALISMANS_BY_QUEST = "talismans-by-quest"
    TITANIAS_LAND = "titanias-land"
    TOTAL_LAW = "total-law"
    TROPHIES_AT_5 = "trophies-5"
    TROPHIES_AT_6 = "trophies-6"
    TROPHIES_FOR_LIFE = "trophies-for-life"
    TROPHIES_FOR_SPELL = "trophies-for-spell"
