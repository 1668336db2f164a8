"""Lists the reasons that the bot gives when it warns a player, or when it does not apply a result to a sheet.

To keep people's names out of the log, a reason is stored as a code and a seat number instead of as text.
To add a reason, add a line to `Because`, and call it: `Because.NOT_HERE(seat=rival)`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, unique
from typing import Annotated

from pydantic import BeforeValidator, PlainSerializer

from bot.rules.refusal import Refusal


@unique
class Because(Enum):
    """Lists the bot's warnings. You may reword one, but never rename or remove it, because the log stores its name.

    In a warning, `{name}` is replaced by a player's name, and each `{}` or `{0}` by one of the reason's details.
    """

    ALIGNMENT_FIXED = "This character's alignment never changes."
    ALREADY_SO = "That character is already {}."
    BELOW_START = "{} never falls below its starting value of {}."
    CONDITION_UNKNOWN = "Apply this result by hand, because it depends on a value that is missing from the sheet."
    COUNTER_FULL = "A number on a character sheet cannot be higher than {}."
    HEALED_FULLY = "Healing stops at the character's Life value of {}."
    LIVES_CAPPED = "Lives are capped at twice the starting value: {}."
    LOSE_THE_OTHER = "If a card says to lose Strength or Craft, you must therefore lose {}."
    MISSES_COUNTED = "The number of turns to miss must be from 0 to {}."
    NO_BONUS = "This character has no starting bonus of Strength or Craft left to take."
    NO_HEALING = "With this game's ending, nobody regains a life once the Crown is reached."
    NO_TOAD = "That character is not a Toad."
    NONE_LEFT = "The character cannot lose any more, because its sheet already shows 0."
    NONE_TO_LOSE = "The character has no {} to lose."
    REPLENISHED_FULLY = "Replenishing stops at the character's Fate value of {}."
    STAT_CAPPED = "{} is capped at twice its starting value: {}."
    STILL_ALIVE = "That character is not dead, because its sheet still shows a life."
    SUPPLY_EMPTY = "The shared supply of {} is empty. Nobody gains any until some comes back."

    CANNOT_PAY = "This character cannot pay what that card costs."
    CARDS_FULL = "A sheet lists at most {} cards besides its trophies."
    ENEMIES_FIRST = "The Enemies here must be beaten first."
    EQUIP_AT_START = "You can change equipment only at the start of your turn."
    NOT_FOR_ALIGNMENT = "This character's alignment forbids that card."
    NO_TERRAIN_HERE = "No Terrain may be laid on the {}."
    NONE_TO_GIVE = "There is nothing that this result can take away."
    ONE_PACK_ANIMAL = "Nobody may have more than one pack animal."
    OUT_OF_STOCK = "Every {} card is in play already. The game has only {}."
    TOO_WEAK = "You need a Strength of {} to use that Object."
    TAKE_ON_A_VISIT = "You can take cards only from your own space, after moving there in your turn."
    TALISMAN_BY_QUEST = "In this game only a quest can give a Talisman, so roll again."
    TOAD_CARRIES_NOTHING = "A Toad carries nothing."
    TROPHIES_FULL = "A sheet lists at most {} trophies."

    COMMAND_FROM_CROWN = "You must be on the Crown of Command to cast the Command Spell."
    COMMAND_ONCE = "Cast the Command Spell only once in your turn, while alone on the Crown. Some endings forbid it."
    HOLDER_CANNOT_CAST = "A character who has the {} cannot cast any {}."
    HOLDER_DISCARDS = "The player must press My Spells and choose which Spell to discard."
    NO_SPELLS_HERE = "Spells cannot be cast in the {}."
    ONE_SPELL_ONLY = "You can cast only one Spell during another player's turn."
    SPELL_LIMIT = "This character's Craft limits its number of Spells to {}."
    TOAD_CANNOT_CAST = "A Toad casts no {}."
    TOAD_GAINS_NO_SPELLS = "A Toad gains no Spells."

    ATTACK_AFTER_MOVING = "A character attacks only in its own turn, after moving."
    DEFEAT_BY_HAND = "If a card saves this character from death, apply the defeat's other penalties yourself."
    GOOD_MEETS_EVIL = "In this game a good character can encounter only an evil one."
    NO_FATE = "{name}'s sheet has no {} fate."
    NO_MEETING_HERE = "Characters cannot encounter each other on this space."
    NO_PSYCHIC_ATTACK = "You need an ability or a card to attack a character in psychic combat."
    NOT_HERE = "{name} is on another space."
    ONLY_A_LIFE = "The ability used in this attack lets the winner take only a life, not gold or an Object."
    PRIZE_PENDING = "The fight's winner has yet to choose a prize. Once they do, I will update the sheets."
    ROLLED_TOO_SOON = "The player rolled again before accepting the earlier roll's result."
    SPACE_OR_CHARACTER = "In a turn you encounter either the space or one character, never both."
    SPENDS_OTHER_FATE = "It has {0} {1} fate. If you go ahead, I spend one of those instead."
    TOTAL_UNKNOWN = "I don't know {name}'s {}. Give it in /talisman fight, or fill in the values on the sheet."

    DRAW_FIRST = "Draw all of this space's cards before you encounter any of them."
    DITCHED = "A card that you ditch cannot be taken back in the same turn."
    HELD_UP = "You cannot advance until you beat this space's challenge. You may retreat instead."
    MISSED_NOW = "There were still cards to encounter, so the rest of this turn counts as a missed turn."
    MUST_MEET = "You must encounter a character here, and not the space."
    NO_INNER_TELEPORT = "A teleport into the Inner Region ends on the Portal of Power, so choose that space."
    NO_RIVAL = "No other character is left in the game."
    NO_TALISMAN = "You need a Talisman to enter the Valley of Fire, and your sheet has none."
    NOT_ALONE = "You can do that only when no other character is on this space."
    NOT_ENCOUNTERED = "You do not encounter this space in this turn."
    NOT_TRACKED = "Turns are not being tracked."
    OFF_THE_BOARD = "{name}'s new character is off the board until its first turn."
    OUT_OF_ORDER = "That must wait until you have encountered the cards with lower encounter numbers."
    QUEST_UNFINISHED = "You must finish your quest before you try to open the Portal of Power."
    SHUT = "The {} is shut."
    TURN_OVER = "Your turn ends after a defeat or a stand-off, or when you are told to miss a turn."

    def __call__(self, *details: object, seat: int | None = None, when: object = True) -> "Reasons":
        """Returns an empty tuple if `when` is false. The log stores `details`, so never pass a person's name."""
        return (Reason(self, tuple(map(str, details)), seat),) if when else ()


@dataclass(frozen=True)
class Reason:
    code: Annotated[
        Because,
        BeforeValidator(lambda code: Because.__members__.get(code, code)),
        PlainSerializer(lambda code: code.name, return_type=str),
    ]
    details: tuple[str, ...] = ()
    seat: int | None = None


# These are the reasons against an action. An empty tuple means that the action is allowed.
Reasons = tuple[Reason, ...]


def in_words(reasons: Reasons, names: Sequence[str] = ()) -> str:
    return " ".join(
        reason.code.value.format(*reason.details, name="Someone" if reason.seat is None else names[reason.seat])
        for reason in reasons
    )


class Impossible(Refusal):
    def __init__(self, reasons: Reasons) -> None:
        super().__init__(in_words(reasons))
        self.reasons = reasons
