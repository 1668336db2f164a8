"""Where the monkey starts. To bring a new button within its reach, add a position, or a line to one that shows it.

Each has a channel of its own. Ann hosts and has Manage Server. `secret` is a deck of characters to deal the hands from.
"""

from bot.render.actions import dice, sheets, spells, turns, typing_in
from bot.render.actions.action import parse
from bot.render.actions.ahead import OpenAhead, PickAhead, ShowAhead
from bot.render.actions.setup import Answer, OpenMenus
from bot.rules.play.sheets.edits import Edit
from tests.chat.club import actions_of, cards_first, controls_of, labels_of, text_of
from tests.chat.monkey.secrets import FATE, LIVES
from tests.photos import photo

POSITIONS = []


def position(moves, *, every_command=True):
    """The monkey presses whatever is new there, fires every command, and then makes this many more moves."""

    def add(arrange):
        POSITIONS.append((arrange, moves, every_command))
        return arrange

    return add


async def use(club, member, kind, on=None, option=None, **fields):
    """The control whose action is of this kind and has these fields. In a menu, the label that starts with `option`."""
    message = on.message if on else club.live
    for control in controls_of(message):
        action = parse(control["custom_id"]) if "custom_id" in control else None
        values = [o["value"] for o in control.get("options", ()) if option and o["label"].startswith(option)]
        if isinstance(action, kind) and fields.items() <= vars(action).items() and (values or not option):
            return await club.use(member, message, control, values[:1])
    raise AssertionError(f"No {kind.__name__} with {option or fields} among {labels_of(message)}: {text_of(message)}")


async def first_turn(club, secret, space, rules=()):
    """Turns are tracked. It is Ann's, and she stands there with an Object and a Follower."""
    await club.playing(2, rules=rules, characters=secret)
    cards = await use(club, club.ann, sheets.TurnSheetPage, await club.say(club.ann, "talisman sheet"), page="cards")
    form = await use(club, club.ann, sheets.OpenThings, cards)
    await club.ann.submit_modal(form.result, {"text": "Sword, Maiden"})
    await use(club, club.ann, turns.TrackTurns)
    await use(club, club.ann, turns.Relocate, option=space)


async def travel(club, member, space):
    if not any(panel.panel == "move" for panel in actions_of(club.live, turns.OpenPanel)):
        await use(club, member, turns.OpenPanel, panel="more")
    await use(club, member, turns.OpenPanel, panel="move")
    await use(club, member, turns.Relocate, option=space)


@position(moves=15)
async def lobby(club, secret):
    club.stack(characters=secret)
    await club.open_lobby(3, "all")
    await club.say(club.ann, "forever options", ban="Troll")
    await club.say(club.ann, "talisman rule", topic="fate")


@position(moves=3, every_command=False)
async def the_second_week(club, secret):
    for _ in range(2):
        await club.playing(2, characters=secret)
        await club.finish()
    await club.say(club.ann, "forever start")


@position(moves=20)
async def questions(club, secret):
    anns = ("dark-lord", "hostile-land", "grim-reaper", "the-lady")
    candidates = ("revealed-endings", "the-gauntlet", "dawn-of-dragons")
    await club.begin(3, "all", characters=secret, start_cards=cards_first(*anns, *candidates))
    page = (await club.press(club.ann, OpenAhead)).message
    while "Next" in labels_of(page):
        page = (await club.press(club.ann, "Next", page)).message
    await club.press(club.ann, OpenAhead)
    await club.press(club.ann, Answer)


@position(moves=3, every_command=False)
async def the_last_answer(club, secret):
    await club.begin(2, characters=secret, start_cards=cards_first("open-war"))
    await club.press(club.ann, PickAhead, await club.press(club.ann, "Next", await club.press(club.ann, OpenAhead)))
    summary = await club.press(club.bo, PickAhead, await club.press(club.bo, OpenAhead))
    await club.press(club.bo, ShowAhead, summary)
    await club.press(club.ann, Answer)


@position(moves=10, every_command=False)
async def removing_endings(club, secret):
    await club.begin(2, "all", characters=secret, start_cards=cards_first("deep-realms", "the-lady"))
    await club.press(club.ann, OpenMenus)


@position(moves=15)
async def picking(club, secret):
    await club.begin(3, characters=secret, start_cards=cards_first())


@position(moves=20)
async def playing(club, secret):
    await club.playing(4, "all", ("bribery", "armor-rating"), characters=secret)
    await club.say(club.bo, "talisman sheet")
    await club.say(club.cy, "talisman roll", dice=6)
    club.load_dice(6, 1)
    await club.say(club.ann, "talisman fight", theirs="3", mine=3, their_armor=3)


@position(moves=5, every_command=False)
async def spells_and_no_fate(club, secret):
    await club.playing(2, characters=secret)
    await use(club, club.ann, spells.DealSpells)
    await use(club, club.ann, spells.UseSpell, await use(club, club.ann, spells.ShowSpells), use="draw")
    for _ in range(FATE + 1):
        await use(club, club.ann, dice.SpendFate, await club.say(club.ann, "talisman roll"), light=True)


@position(moves=5, every_command=False)
async def last_life(club, secret):
    await club.playing(2, characters=secret)
    for _ in range(LIVES):
        await use(club, club.bo, sheets.EditSheet, await club.say(club.bo, "talisman sheet"), edit=Edit.LOSE_LIFE)
    for _ in range(2):  # The second report asks whether the heir has died as well.
        await club.say(club.ann, "forever died")
    await club.say(club.ann, "forever undo")


@position(moves=5, every_command=False)
async def a_sheet(club, secret):
    await first_turn(club, secret, "Tavern")
    for edit in ("Become a Toad", "Stop being a Toad"):  # A Toad drops everything where it stands.
        await use(club, club.ann, sheets.ChooseEdit, await club.say(club.ann, "talisman sheet"), option=edit)
    for page in ("figure", "cards"):
        await use(club, club.ann, sheets.TurnSheetPage, await club.say(club.ann, "talisman sheet"), page=page)


@position(moves=100, every_command=False)
async def any_turns(club, secret):
    await club.playing(3, "all", characters=secret)
    await use(club, club.ann, spells.DealSpells)
    for member in club.members[:3]:
        await use(club, member, spells.UseSpell, await use(club, member, spells.ShowSpells), use="draw")
    await use(club, club.ann, turns.TrackTurns)


@position(moves=20, every_command=False)
async def a_turn(club, secret):
    await first_turn(club, secret, "Sentinel")
    club.load_dice(1)
    await use(club, club.ann, turns.RollToMove)
    await use(club, club.ann, turns.MoveTo, via="sentinel")
    await use(club, club.ann, turns.OpenPanel, panel="more")
    await use(club, club.ann, turns.OpenPanel, panel="gain")


@position(moves=5, every_command=False)
async def an_attack(club, secret):
    await first_turn(club, secret, "Tavern", rules=("bribery",))
    await use(club, club.ann, turns.EndTurn)
    await use(club, club.bo, turns.Relocate, option="Village")
    await travel(club, club.bo, "Tavern")
    for panel in ("bribe", "none", "fight", "none"):
        await use(club, club.bo, turns.OpenPanel, panel=panel)
    club.load_dice(6, 1)
    await use(club, club.bo, turns.Attack)
    await use(club, club.bo, dice.KeepRoll)
    await use(club, club.bo, dice.OfferObjects)


@position(moves=5, every_command=False)
async def spaces(club, secret):
    await first_turn(club, secret, "Tavern")
    await travel(club, club.ann, "Warlock")
    await use(club, club.ann, turns.UseOffer)
    await use(club, club.ann, dice.Accept)
    cards = await use(club, club.ann, sheets.TurnSheetPage, await club.say(club.ann, "talisman sheet"), page="cards")
    await use(club, club.ann, sheets.DropCard, cards, option="Sword")
    await travel(club, club.ann, "Vampire")
    await use(club, club.ann, turns.UseOffer)
    sheet = await club.say(club.ann, "talisman sheet")
    await use(club, club.ann, sheets.EditSheet, sheet, edit=Edit.CRAFT_DOWN)


@position(moves=10, every_command=False)
async def unknown_cards(club, secret):
    await club.begin(2, "all", characters=secret, start_cards=cards_first("dawn-of-dragons"))
    page = await use(club, club.ann, typing_in.ShowCard, await club.say(club.ann, "forever cards list"))
    (opening,) = actions_of(page.message, typing_in.OpenCardForm)
    form = await use(club, club.ann, typing_in.OpenCardForm, page)
    await club.ann.submit_modal(form.result, {"photo": [photo()]})
    await club.use(club.ann, page.message, {"custom_id": typing_in.ShowCard(opening.card_id).id, "type": 2})


@position(moves=10)
async def finished(club, secret):
    await club.playing(2, characters=secret)
    await club.finish("Bo")


@position(moves=5, every_command=False)
async def rematch(club, secret):
    await club.playing(2, characters=secret)
    await club.finish()
    await club.say(club.ann, "forever history")  # By now it has a second page.
    await club.say(club.ann, "forever rematch", new_characters=True)
    await club.say(club.ann, "forever options")
    await club.say(club.ann, "forever status", club.guild.create_text_channel("wrong"))
