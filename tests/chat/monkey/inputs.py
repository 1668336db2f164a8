"""What the monkey types: values that should work, and values that should be refused or shown harmlessly."""

from tests.photos import photo

TEXT, INTEGER, BOOLEAN, MEMBER, NUMBER = 3, 4, 5, 6, 10
TEXT_BOX, FILE_FIELD = 4, 19

PLAIN_TEXTS = ("3 4", "5", "Sword", "Gwen", "dungeon", "ring", "Strength 4", "3 3 4 3")
PLAIN_NUMBERS = (1, 1, 2, 2, 3, 6, 90)
WILD_TEXTS = (
    " ",
    "@everyone <@1> **x** ||y|| `z",
    "🐉",
    "ﷺ",
    "*",
    "-1",
    "9" * 30,
    "a:b, (c",
    "\u202e\u200b",
    "1e9 ½ ٣",
)
WILD_FILES = ([], [("@everyone.jpg", b"")], [("cut.jpg", photo()[1][:700])])
WILD_NUMBERS = (0, -1, 7, 100, 2**53 - 1, -(2**53) + 1)


def wild_text(luck, longest):
    text = luck.choice(WILD_TEXTS)
    return (text * longest if luck.random() < 0.4 else text)[:longest]


def option_value(option, luck, people, suggestions, *, wild):
    if option.get("choices"):
        return luck.choice(option["choices"])["value"]
    if option["type"] == TEXT:
        return wild_text(luck, option["max_length"]) if wild else luck.choice(suggestions or PLAIN_TEXTS)
    if option["type"] in (INTEGER, NUMBER):
        number = luck.choice(WILD_NUMBERS) if wild else luck.choice(PLAIN_NUMBERS)
        return max(option.get("min_value", number), min(number, option.get("max_value", number)))
    if option["type"] == BOOLEAN:
        return luck.random() < 0.5
    if option["type"] == MEMBER:
        return luck.choice(people)
    raise NotImplementedError(f"Teach the monkey to fill in options of type {option['type']}.")


def menu_values(menu, luck, first=None):
    """As many as the menu allows, `first` among them."""
    offered = [option["value"] for option in menu["options"]]
    luck.shuffle(offered)
    offered.sort(key=lambda value: value != first)
    fewest, most = menu.get("min_values", 1), menu.get("max_values", 1)
    return offered[: luck.choice((max(fewest, first is not None), max(fewest, 1), most))]


def form_values(form, luck, *, wild):
    values = {}
    for row in form["components"]:
        for field in row.get("components") or [row["component"]]:
            if field["type"] == FILE_FIELD:
                values[field["custom_id"]] = luck.choice(WILD_FILES) if wild else [photo()]
            elif field["type"] != TEXT_BOX:
                values[field["custom_id"]] = menu_values(field, luck)
            elif wild:
                values[field["custom_id"]] = wild_text(luck, field.get("max_length", 4000))
            else:
                fitting = [text for text in PLAIN_TEXTS if len(text) <= field.get("max_length", 4000)]
                values[field["custom_id"]] = field.get("value") or luck.choice(fitting)
    return values
