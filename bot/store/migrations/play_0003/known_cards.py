"""Finds a card by name among those that the bot's third release knew.

`known_cards.json` is a frozen copy of that release's catalogue. Each row has a card's names and any facts that differ
from the defaults. The file gives Enemies no Strength or Craft, because that release treated Enemies as Objects.
"""

import json
import re
import unicodedata
from functools import cache
from pathlib import Path

from bot.store.migrations.play_0003 import Json

_OF = re.compile("( of )", re.I)
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "ff"), ("men", "man"))


def fold(text: str) -> str:
    bare = unicodedata.normalize("NFKD", re.sub(r"['’‘`´ʼ]", "", text).casefold())[: max(100, 3 * len(text))]
    bare = "".join(c for c in bare if not unicodedata.combining(c)).replace("armour", "armor")
    return " ".join(re.findall(r"[^\W_]+", bare)).removeprefix("the ") or bare.strip()


def card_named(name: str) -> Json | None:
    return _cards().get(fold(name.replace("&", " and ")).replace(" ", ""))


def card_in_plural(name: str) -> Json | None:
    """Finds a card from its plural name. The plural ending is on the last word, or on the word before "of"."""
    head, *rest = _OF.split(name.strip(), maxsplit=1)
    for plural, singular in _PLURALS:
        if head.lower().endswith(plural) and (card := card_named("".join([head[: -len(plural)], singular, *rest]))):
            return card
    return None


def family_of(name: str) -> Json | None:
    """Finds the known card that an unknown name is based on. For example, "Broadsword" gives the Sword."""
    words = fold(name).partition(" of ")[0].split()
    last_word, joined = words[-1] if words else "", "".join(words)
    kin = [key for key, by in _families().items() if joined.endswith(key) and (key == last_word or by == "ending")]
    return _cards()[max(kin, key=len)] if kin else None


@cache
def _cards() -> dict[str, Json]:
    rows = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    return {key: row["facts"] for row in rows for key in row["keys"]}


@cache
def _families() -> dict[str, str]:
    return {key: family for key, card in _cards().items() if (family := card.get("hammock", {}).get("family"))}
