"""Lists what each start card (a card dealt in setup) does. The cards' texts are in `data/start-cards.toml`."""

from bot.catalogue.effects import (
    ArrivesWithTwin,
    BringsRule,
    ChoosesEnding,
    ChoosesOmen,
    DrawEnding,
    DrawsNewCharacter,
    Effects,
    JoinsDungeonAndCity,
    PutForward,
    PutInPlay,
    Remove,
    RevealsTogether,
    ShutsShops,
    TurnOnRule,
)

START_CARDS: dict[str, Effects] = {
    "fight-or-flight": Effects(
        may=PutInPlay("dungeon"),
        when_drawn=(BringsRule("fight-or-flight", owned=("dungeon",)),),
    ),
    "dark-lord": Effects(may=PutInPlay("dungeon")),
    "hostile-land": Effects(
        may=PutInPlay("highland"),
        when_drawn=(BringsRule("hostile-land", in_play=("highland",)),),
    ),
    "frozen-bridge": Effects(may=PutInPlay("highland")),
    "city-day": Effects(
        may=PutInPlay("city"),
        when_drawn=(
            ShutsShops(with_blood_moon="city-day-night", without="city-always-day"),
            BringsRule("total-law", owned=("city", "blood-moon"), with_card="city-night"),
        ),
    ),
    "city-night": Effects(
        may=PutInPlay("city"),
        when_drawn=(ShutsShops(with_blood_moon="city-day-night", without="city-always-night"),),
    ),
    "titanias-land": Effects(
        may=PutInPlay("woodland"),
        when_drawn=(BringsRule("titanias-land", in_play=("woodland",), cancelled_by="oberons-land"),),
    ),
    "oberons-land": Effects(
        may=PutInPlay("woodland"),
        when_drawn=(BringsRule("oberons-realm", in_play=("woodland",), cancelled_by="titanias-land"),),
    ),
    "deep-realms": Effects(may_remove=Remove(3), when_drawn=(JoinsDungeonAndCity("deep-realms"),)),
    "open-war": Effects(may=TurnOnRule("open-war"), when_drawn=(DrawsNewCharacter(), RevealsTogether())),
    "bloodbath": Effects(may=TurnOnRule("bloodbath"), may_remove=Remove(1, instead=True)),
    "grim-reaper": Effects(may=PutInPlay("reaper"), may_remove=Remove(2)),
    "revealed-endings": Effects(may=DrawEnding()),
    "dawn-of-dragons": Effects(may=PutForward("domain-of-dragons")),
    "the-gauntlet": Effects(may=PutForward("the-gauntlet")),
    "the-lady": Effects(when_drawn=(ChoosesOmen(), ChoosesEnding())),
    "doom-bringer": Effects(may=PutInPlay("harbinger")),
    "end-of-days": Effects(
        may=PutInPlay("harbinger"),
        when_drawn=(ArrivesWithTwin("harbinger", twin="doom-bringer"), ChoosesOmen(with_card="doom-bringer")),
    ),
}
