"""Describes the main board as the second release had it."""

from bot.store.migrations.play_0003 import Json

_REGIONS = {
    "outer": (
        *("village", "fields", "graveyard", "woods", "sentinel", "hills", "chapel", "fields", "crags", "plains"),
        *("woods", "fields", "city", "fields", "hills", "plains", "woods", "plains", "tavern", "fields", "ruins"),
        *("plains", "forest", "fields"),
    ),
    "middle": (
        *("portal-of-power", "black-knight", "hidden-valley", "hills", "cursed-glade", "runes", "chasm", "runes"),
        *("warlocks-cave", "desert", "oasis", "desert", "temple", "woods", "runes", "castle"),
    ),
    "inner": ("plain-of-peril", "mines", "vampires-tower", "pits", "valley-of-fire", "werewolf-den", "death", "crypt"),
    "crown": ("crown-of-command",),
}
DRAWS = {
    **dict.fromkeys(("cursed-glade", "desert", "fields", "hills", "plains", "portal-of-power"), 1),
    **dict.fromkeys(("runes", "sentinel", "woods"), 1),
    "oasis": 2,
    "ruins": 2,
    "hidden-valley": 3,
}
OFFERS = {
    "black-knight": ("pay-gold", "lose-life"),
    "castle": ("heal",),
    "chapel": ("heal-free", "pray", "heal", "lose-life"),
    "city": ("doctor", "alchemist", "enchantress"),
    "crown-of-command": ("command-spell",),
    "desert": ("lose-life",),
    "graveyard": ("fate-free", "pray", "fate", "lose-life"),
    "temple": ("pray",),
    "vampires-tower": ("vampire",),
    "village": ("blacksmith", "healer", "mystic"),
    "warlocks-cave": ("quest",),
    "werewolf-den": ("werewolf",),
    **{space: (space,) for space in ("chasm", "crags", "crypt", "death", "forest", "mines", "pits", "tavern")},
}


def space_at(place: Json | None) -> str:
    """Returns the space's id, or "" on an expansion's board, whose spaces the bot's second release did not know."""
    return _REGIONS[place["region"]][place["index"]] if place and place["region"] in _REGIONS else ""


def key_of(place: Json) -> str:
    return f"{place['region']}.{place['index']}"
